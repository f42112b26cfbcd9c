//! Applying techniques until they find nothing, when only the end matters and not the path.
//!
//! Each round applies every finding of one technique at once. No choice is made, so the end cannot
//! depend on how cells and digits are numbered.
//!
//! Two facts spare work here, and the tests check both on every kind of layout: nets always finish,
//! so whatever chains cannot is extreme; and alternating chains do all that the other chains do,
//! but for those through clues.

use super::{bands, singles};
use crate::cancel::Cancelled;
use crate::logic::finders::find;
use crate::logic::{
    Board, CANCELLED, CellSet, Effect, Flow, GO_ON, Level, Pattern, Sink, Technique, TechniqueSet,
    Want, Workspace,
};

pub(super) fn level<S: CellSet>(
    mut board: Board<S>,
    work: &mut Workspace<S>,
    cap: Level,
) -> Result<Option<Level>, Cancelled> {
    let first = least_level(&board);
    // The techniques that are known to find nothing on the board as it stands.
    let mut spent = TechniqueSet::EMPTY;
    for level in Level::ALL.into_iter().filter(|level| (first..=cap).contains(level)) {
        if level == Level::Extreme {
            return Ok(Some(level));
        }
        let techniques = TechniqueSet::up_to(level);
        resume(&mut board, work, techniques, spent)?;
        if board.is_solved() {
            return Ok(Some(level));
        }
        spent = techniques;
    }
    Ok(None)
}

/// The level of a puzzle that hidden singles finish.
pub(super) fn least_level<S: CellSet>(board: &Board<S>) -> Level {
    let cells = board.geometry().all_cells().len();
    if board.givens().len() >= Level::beginner_givens(cells) {
        Level::Beginner
    } else {
        Level::Easy
    }
}

pub(super) fn needs<S: CellSet>(
    mut board: Board<S>,
    work: &mut Workspace<S>,
    technique: Technique,
) -> Result<bool, Cancelled> {
    let simpler = TechniqueSet::CLASSIC.before(technique);
    exhaust(&mut board, work, simpler)?;
    if board.is_solved() {
        return Ok(false);
    }
    resume(&mut board, work, simpler | technique.into(), simpler)?;
    Ok(board.is_solved())
}

pub(crate) fn exhaust<S: CellSet>(
    board: &mut Board<S>,
    work: &mut Workspace<S>,
    techniques: TechniqueSet,
) -> Result<(), Cancelled> {
    resume(board, work, techniques, TechniqueSet::EMPTY)
}

/// As [`exhaust`], where `spent` are known to find nothing on the board as it stands.
fn resume<S: CellSet>(
    board: &mut Board<S>,
    work: &mut Workspace<S>,
    techniques: TechniqueSet,
    mut spent: TechniqueSet,
) -> Result<(), Cancelled> {
    let (hidden, naked) = (Technique::HiddenSingle, Technique::NakedSingle);
    let techniques = work.usable(techniques);
    let medium = work.usable(TechniqueSet::up_to(Level::Medium));
    let has_medium_in_bulk = board.is_classic() && medium - techniques == TechniqueSet::EMPTY;
    while !board.is_solved()
        && let Some(technique) = next_to_try(techniques, spent)
    {
        let before = *board;
        let mut now_spent = TechniqueSet::from(technique);
        if has_medium_in_bulk && technique.level() <= Level::Medium {
            bands::exhaust(board, Technique::MultipleLines);
            now_spent = medium;
        } else if (technique == hidden || technique == naked) && techniques.contains(hidden) {
            singles::exhaust(board, techniques.contains(naked));
            now_spent = TechniqueSet::from(hidden) | naked.into();
        } else if find(technique, &before, work, &mut ApplyAll(board)) == CANCELLED {
            return Err(Cancelled);
        } else if before.all_places() != board.all_places() {
            now_spent = TechniqueSet::EMPTY;
        }
        let changed = before.all_places() != board.all_places();
        spent = if changed { now_spent } else { spent | now_spent };
    }
    Ok(())
}

/// The simplest technique that is not spent, but for one short cut. Alternating chains do all that
/// the other chains do, and one search for them costs less than one for all the fixed patterns.
fn next_to_try(techniques: TechniqueSet, spent: TechniqueSet) -> Option<Technique> {
    let mut untried = (techniques - spent).iter();
    if !techniques.contains(Technique::Aic) {
        return untried.next();
    }
    match untried.find(|technique| technique.level() != Level::Master || technique.needs_clues()) {
        Some(simple) if simple.level() <= Level::Medium => Some(simple),
        _ if !spent.contains(Technique::Aic) => Some(Technique::Aic),
        other => other,
    }
}

struct ApplyAll<'a, 'b, S: CellSet>(&'a mut Board<'b, S>);

impl<S: CellSet> Sink<S> for ApplyAll<'_, '_, S> {
    fn take(&mut self, effect: &Effect<S>, _: &dyn Pattern<S>) -> Flow {
        self.0.apply(effect);
        GO_ON
    }

    fn want(&self) -> Want {
        Want::Effects
    }
}
