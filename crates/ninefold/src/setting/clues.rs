//! Some of a puzzle's clues.

use serde::Serialize;

use crate::board::{Constraint, Digit, Layout, Puzzle};
use crate::logic::Candidate;

/// Some of the givens and constraints of a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clues {
    /// In reading order.
    pub givens: Vec<Candidate>,
    /// Cages, lines, dots and the like, and rules for the whole board.
    pub constraints: Vec<Constraint>,
}

/// A given or a constraint, by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Clue {
    /// A place among the cells.
    Given(usize),
    /// A place in [`Layout::constraints`].
    Constraint(usize),
}

impl Clues {
    /// `clues` must be in order.
    pub(super) fn of(puzzle: &Puzzle, clues: &[Clue]) -> Self {
        let mut named = Self::default();
        for &clue in clues {
            match clue {
                Clue::Given(index) => named.givens.extend(candidate(puzzle, index)),
                Clue::Constraint(index) => {
                    named.constraints.push(puzzle.layout().constraints()[index].clone());
                }
            }
        }
        named
    }
}

/// The digit at `index`, with its cell.
pub(super) fn candidate(board: &Puzzle, index: usize) -> Option<Candidate> {
    Some(Candidate { cell: board.layout().cell(index), digit: Digit::new(board.values()[index])? })
}

/// Every clue of `puzzle`, in order.
pub(super) fn clues_of(puzzle: &Puzzle) -> Vec<Clue> {
    let constraints = (0..puzzle.layout().constraints().len()).map(Clue::Constraint);
    given_places(puzzle).map(Clue::Given).chain(constraints).collect()
}

pub(super) fn given_places(puzzle: &Puzzle) -> impl Iterator<Item = usize> {
    (0..puzzle.values().len()).filter(|&index| puzzle.values()[index] != 0)
}

/// `puzzle` with only the clues that `keep` accepts.
pub(super) fn keeping(puzzle: &Puzzle, keep: impl Fn(Clue) -> bool) -> Puzzle {
    let mut places = 0..;
    let layout: Layout =
        puzzle.layout().retaining(|_| places.next().is_some_and(|it| keep(Clue::Constraint(it))));
    let mut kept = Puzzle::from_valid(layout, puzzle.values());
    for index in given_places(puzzle).filter(|&index| !keep(Clue::Given(index))) {
        kept.values_mut()[index] = 0;
    }
    kept
}

/// The cells of `puzzle` with `value` at `index`.
pub(super) fn values_with(puzzle: &Puzzle, index: usize, value: u8) -> Vec<u8> {
    let mut values = puzzle.values().to_vec();
    values[index] = value;
    values
}
