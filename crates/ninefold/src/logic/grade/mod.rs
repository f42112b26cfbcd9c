//! Ratings without explanations, fast enough to steer a generator.

mod bands;
mod closure;
#[cfg(test)]
mod fit;
mod hard_steps;
mod minutes;
mod path;
mod singles;

use std::collections::BTreeMap;

pub(super) use self::closure::exhaust;
use self::path::Path;
use super::tables::with_tables;
use super::{
    Board, CellId, CellSet, Level, LogicError, Tables, Technique, TechniqueSet, Workspace,
};
use crate::board::Layout;
use crate::cancel::{Cancel, Cancelled};

/// How hard a puzzle is, on several scales.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// The easiest level whose techniques finish it.
    pub level: Level,
    /// The summed costs of the simplest-first path with the classic fourteen; `None` if they stall.
    pub score: Option<u32>,
    /// The time that a typical player takes, to a hundredth of a minute; `None` off plain 9x9.
    pub minutes: Option<f64>,
    /// The hardest technique on the simplest-first path; `None` for a full grid.
    pub hardest: Option<Technique>,
    /// How often that path uses each technique.
    pub techniques: BTreeMap<Technique, u32>,
}

/// Rates puzzles of one layout, each given as its cells in reading order with 0 for a blank.
///
/// Every puzzle must have exactly one solution. Once its [`Cancel`] fires, a method that returns no
/// `Result` answers as if the techniques had stalled, so ask the `Cancel` before trusting that.
#[derive(Debug)]
pub(crate) struct Grader {
    tables: Tables,
    /// The last puzzle whose level was found, since its minutes are often asked for next.
    graded: (Vec<u8>, Level),
}

impl Grader {
    pub(crate) fn new(layout: &Layout, cancel: &Cancel) -> Result<Self, LogicError> {
        Ok(Self { tables: Tables::new(layout, cancel)?, graded: (Vec::new(), Level::Easy) })
    }

    /// The puzzle's level, or `None` if that is above `cap`. No technique above the cap is tried.
    pub(crate) fn level(&mut self, values: &[u8], cap: Level) -> Option<Level> {
        let level = with_tables!(&mut self.tables, |geometry, work| {
            closure::level(Board::new(geometry, values), work, cap).ok().flatten()
        })?;
        values.clone_into(&mut self.graded.0);
        self.graded.1 = level;
        Some(level)
    }

    /// How many candidates are left when `techniques` can do no more: 0 if they finish the puzzle.
    pub(crate) fn remaining(&mut self, values: &[u8], techniques: TechniqueSet) -> usize {
        with_tables!(&mut self.tables, |geometry, work| {
            let mut board = Board::new(geometry, values);
            let _ = closure::exhaust(&mut board, work, techniques);
            board.candidate_count()
        })
    }

    /// The cells that are still open when `techniques` can do no more, in reading order.
    pub(crate) fn stalled_cells(&mut self, values: &[u8], techniques: TechniqueSet) -> Vec<usize> {
        with_tables!(&mut self.tables, |geometry, work| {
            let mut board = Board::new(geometry, values);
            let _ = closure::exhaust(&mut board, work, techniques);
            board.open_cells().iter().map(CellId::index).collect()
        })
    }

    pub(crate) fn finishes(&mut self, values: &[u8], techniques: TechniqueSet) -> bool {
        self.remaining(values, techniques) == 0
    }

    /// For one of the classic fourteen: those before it cannot finish the puzzle, and with it they
    /// can. For any other, and on a board with clues: the simplest-first path uses it.
    pub(crate) fn needs(&mut self, values: &[u8], technique: Technique) -> bool {
        with_tables!(&mut self.tables, |geometry, work| {
            let board = Board::new(geometry, values);
            if TechniqueSet::CLASSIC.contains(technique) && work.clues.is_none() {
                closure::needs(board, work, technique) == Ok(true)
            } else {
                let set = if technique.assumes_uniqueness() {
                    TechniqueSet::WITHOUT_EXTRAS
                } else {
                    TechniqueSet::STANDARD
                } | technique.into();
                Path::new(board)
                    .follow(work, set, Some(technique))
                    .is_ok_and(|path| path.uses(technique))
            }
        })
    }

    /// See [`Rating::score`].
    pub(crate) fn score(&mut self, values: &[u8]) -> Option<u32> {
        with_tables!(&mut self.tables, |geometry, work| {
            let mut path = Path::new(Board::new(geometry, values));
            path.follow(work, TechniqueSet::CLASSIC, None).ok()?.score()
        })
    }

    /// [`Rating::minutes`], but without the cost of an extreme puzzle's hard steps. It is quick, and
    /// the seeds of the levels rest on it.
    pub(crate) fn search_minutes(&mut self, values: &[u8]) -> Option<f64> {
        let (last_values, last_level) = &self.graded;
        with_tables!(&mut self.tables, |geometry, work| {
            let board = Board::new(geometry, values);
            if !board.is_classic() {
                return None;
            }
            let level = if last_values == values {
                *last_level
            } else {
                closure::level(board, work, Level::Extreme).ok()??
            };
            Some(minutes::minutes(&board, level))
        })
    }

    /// Every rating. On an extreme puzzle this runs the slowest techniques.
    pub(crate) fn rating(&mut self, values: &[u8]) -> Result<Rating, Cancelled> {
        self.rating_at(values, None)
    }

    /// As [`Self::rating`], and quicker if the puzzle's level is `known`.
    pub(crate) fn rating_at(
        &mut self,
        values: &[u8],
        known: Option<Level>,
    ) -> Result<Rating, Cancelled> {
        with_tables!(&mut self.tables, |geometry, work| rating(
            Board::new(geometry, values),
            work,
            known
        ))
    }
}

pub(super) fn level<S: CellSet>(
    board: Board<S>,
    work: &mut Workspace<S>,
) -> Result<Level, Cancelled> {
    Ok(closure::level(board, work, Level::Extreme)?.unwrap_or(Level::Extreme))
}

/// Whether the simplest-first path from `board` cannot end without `technique` or a harder one.
pub(super) fn path_needs<S: CellSet>(
    board: Board<S>,
    work: &mut Workspace<S>,
    technique: Technique,
) -> Result<bool, Cancelled> {
    let mut path = Path::new(board);
    Ok(!path.follow(work, TechniqueSet::STANDARD.before(technique), None)?.is_solved())
}

pub(super) fn rating<S: CellSet>(
    board: Board<S>,
    work: &mut Workspace<S>,
    known_level: Option<Level>,
) -> Result<Rating, Cancelled> {
    // Without clues, the classic path and the standard one are the same until the first needs a chain.
    let mut classic = Path::new(board);
    if work.clues.is_none() {
        classic.follow(work, TechniqueSet::CLASSIC.before(Technique::ForcingChain), None)?;
    }
    let techniques = classic.clone().follow(work, TechniqueSet::STANDARD, None)?.counts();
    let hardest = techniques.keys().next_back().copied();
    // On a plain board a step never spoils another of its level, so any path shows the level. With
    // other rules it can, and only the order-free search gives an answer that survives relabelling.
    let level = if board.is_classic() {
        closure::least_level(&board).max(hardest.map_or(Level::Beginner, Technique::level))
    } else {
        known_level.map_or_else(|| level(board, work), Ok)?
    };
    let score = match level {
        Level::Extreme => None,
        _ => classic.follow(work, TechniqueSet::CLASSIC, None)?.score(),
    };
    let mut minutes = board.is_classic().then(|| minutes::minutes(&board, level));
    if let (Some(minutes), Level::Extreme) = (&mut minutes, level) {
        *minutes = minutes::rounded(*minutes + hard_steps::minutes(board, work, &techniques)?);
    }
    Ok(Rating { level, score, minutes, hardest, techniques })
}

#[cfg(test)]
mod tests;
