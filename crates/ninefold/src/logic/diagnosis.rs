//! What is wrong with a puzzle or with a player's work on it. This alone uses the solution.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::Serialize;

use super::{Candidate, LogicError};
use crate::board::{Cell, Digit, Geometry, Grid, Position, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use crate::format::Alphabet;
use crate::search::{Solver, Verdict};

/// How often the solver may poll, about once a millisecond, while it narrows down a conflict.
const CONFLICT_BUDGET: u32 = 200;

/// Something in a player's position that the solution contradicts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// What went wrong.
    pub kind: MistakeKind,
    /// The wrong entry, or the true candidate that is missing.
    #[serde(flatten)]
    pub candidate: Candidate,
    /// The mistake as a sentence.
    pub text: String,
}

/// The kinds of [`Mistake`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// A cell holds the wrong digit.
    WrongEntry,
    /// A cell has notes, and its true digit is not among them.
    MissingCandidate,
}

/// A puzzle that is fit to be explained.
pub(super) struct Diagnosis {
    solution: Grid,
    /// Whether the notes are part of the puzzle.
    pub(super) is_sukaku: bool,
}

pub(super) fn diagnose(
    position: &Position,
    solver: &mut Solver,
    cancel: &Cancel,
) -> Result<Diagnosis, LogicError> {
    let puzzle = position.puzzle();
    let mut verdict = solver.solve(puzzle)?;
    // A player's entries and notes can make an unsound puzzle look sound, so notes count as part of
    // the puzzle only where no entry stands beside the givens.
    let is_sukaku = matches!(verdict, Verdict::Multiple(..))
        && position.has_notes()
        && (puzzle.clue_count() == 0 || position.filled() == puzzle);
    if is_sukaku {
        verdict = solver.solve(position)?;
    }
    match verdict {
        Verdict::Unique(solution) => Ok(Diagnosis { solution, is_sukaku }),
        Verdict::Multiple(one, other) => {
            let cells =
                puzzle.layout().cells().filter(|&cell| one.digit(cell) != other.digit(cell));
            Err(LogicError::SeveralSolutions(cells.collect()))
        }
        Verdict::None if is_sukaku => Err(LogicError::NoSolution(Vec::new())),
        Verdict::None => Err(match (puzzle.clash(), puzzle.violation()) {
            (Some(clash), _) => LogicError::Clash(clash),
            (None, Some(violation)) => LogicError::Violation(Box::new(violation)),
            (None, None) => LogicError::NoSolution(conflict(puzzle, cancel)?),
        }),
    }
}

/// Givens that have no solution by themselves: all but those that the budget shows to be innocent.
fn conflict(puzzle: &Puzzle, cancel: &Cancel) -> Result<Vec<Cell>, Cancelled> {
    let (polls, outer) = (Arc::new(AtomicU32::new(0)), cancel.clone());
    let budget = Cancel::when(move || {
        polls.fetch_add(1, Ordering::Relaxed) >= CONFLICT_BUDGET || outer.check().is_err()
    });
    let mut solver = Solver::new().with_cancel(budget);
    let (layout, mut values) = (puzzle.layout(), puzzle.values().to_vec());
    for index in (0..values.len()).filter(|&index| puzzle.values()[index] != 0) {
        values[index] = 0;
        let solution = solver.first_solution(&Puzzle::from_valid(layout.clone(), &values));
        if solution != Ok(None) {
            values[index] = puzzle.values()[index];
        }
        if solution.is_err() {
            break;
        }
    }
    cancel.check()?;
    Ok(layout.cells().zip(values).filter(|&(_, value)| value != 0).map(|(cell, _)| cell).collect())
}

impl Diagnosis {
    /// Wrong entries first, then missing candidates, each in reading order.
    pub(super) fn mistakes(&self, position: &Position, alphabet: &Alphabet) -> Vec<Mistake> {
        let cells = position.layout().cells();
        let mut mistakes: Vec<Mistake> =
            cells.filter_map(|cell| self.mistake_in(cell, position, alphabet)).collect();
        mistakes.sort_by_key(|mistake| mistake.kind);
        mistakes
    }

    fn mistake_in(&self, cell: Cell, position: &Position, alphabet: &Alphabet) -> Option<Mistake> {
        let truth = self.solution.digit(cell)?;
        let symbol = |digit| alphabet.symbol(digit, position.layout().digit_count());
        if let Some(digit) = position.entry(cell)
            && digit != truth
        {
            let reason = repeat_of(position, cell, digit).map(|reason| format!(": {reason}"));
            let text =
                format!("The {} in {cell} is wrong{}.", symbol(digit), reason.unwrap_or_default());
            let candidate = Candidate { cell, digit };
            return Some(Mistake { kind: MistakeKind::WrongEntry, candidate, text });
        }
        let notes = position.notes(cell);
        if notes.is_empty() || notes.contains(truth) {
            return None;
        }
        Some(Mistake {
            kind: MistakeKind::MissingCandidate,
            candidate: Candidate { cell, digit: truth },
            text: format!("The notes in {cell} lack {}, which cannot be ruled out.", symbol(truth)),
        })
    }
}

/// A clause that names a peer of `cell` which holds `digit` too, if there is one.
fn repeat_of(position: &Position, cell: Cell, digit: Digit) -> Option<String> {
    let (layout, values) = (position.layout(), position.filled().values());
    let (geometry, index) = (Geometry::new(layout), layout.index_of(cell)?);
    let repeats = |&other: &usize| other != index && values[other] == digit.get();
    for house in geometry.houses_of(index).iter().map(|&house| usize::from(house)) {
        let mut cells = geometry.cells_of(house).iter().map(|&other| usize::from(other));
        if let Some(other) = cells.find(repeats) {
            let (house, other) = (geometry.houses()[house], layout.cell(other));
            return Some(format!("{house} already has one, in {other}"));
        }
    }
    let other = geometry.extra_peers(index).map(usize::from).find(repeats)?;
    let wording = geometry.constraint_between(index, other)?.peer_is();
    Some(format!("it is {wording} the one in {}", layout.cell(other)))
}
