//! Which candidates stand in some solution, and which in more than one.

use rustc_hash::FxHashSet;

use super::general::meter::{Meter, Stop};
use super::{Solver, relations};
use crate::board::sealed::Parts;
use crate::board::{Digit, DigitSet, Puzzle};
use crate::cancel::Cancelled;

/// How many solutions are wanted of each candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quota {
    One,
    Two,
}

/// The candidates of the solutions that have been found.
#[derive(Debug)]
pub(crate) struct Coverage {
    /// For each cell, its digits in at least one solution.
    pub in_some: Vec<DigitSet>,
    /// Those in at least two. Complete only at [`Quota::Two`].
    pub in_several: Vec<DigitSet>,
    quota: Quota,
    solutions: FxHashSet<Vec<u8>>,
}

impl Coverage {
    pub(super) fn new(cells: usize, quota: Quota) -> Self {
        let none = vec![DigitSet::EMPTY; cells];
        Self { in_some: none.clone(), in_several: none, quota, solutions: FxHashSet::default() }
    }

    /// For each cell, the digits that need no further solution.
    pub(super) fn settled(&self) -> &[DigitSet] {
        match self.quota {
            Quota::One => &self.in_some,
            Quota::Two => &self.in_several,
        }
    }

    /// Takes note of a solution, unless it has been here before.
    pub(super) fn add(&mut self, values: &[u8]) {
        if self.quota == Quota::Two && !self.solutions.insert(values.to_vec()) {
            return;
        }
        for (cell, &value) in values.iter().enumerate() {
            let digit: DigitSet = Digit::new(value).into_iter().collect();
            self.in_several[cell] = self.in_several[cell] | (self.in_some[cell] & digit);
            self.in_some[cell] = self.in_some[cell] | digit;
        }
    }
}

impl Solver {
    /// Finds `quota` solutions with each candidate of `puzzle`, or as many as it has.
    pub(crate) fn cover(&mut self, puzzle: &Puzzle, quota: Quota) -> Result<Coverage, Cancelled> {
        let layout = puzzle.layout();
        let mut coverage = Coverage::new(layout.cell_count(), quota);
        if layout.is_classic() {
            self.cover_in_lanes(puzzle, &mut coverage)?;
        } else if relations::serves(layout) {
            let meter = &mut Meter::new(u64::MAX, &self.cancel);
            let ending = relations::cover(layout, &puzzle.allowed(), meter, &mut coverage);
            if ending == Err(Stop::Cancelled) {
                return Err(Cancelled);
            }
        } else {
            self.cover_one_by_one(puzzle, &mut coverage)?;
        }
        Ok(coverage)
    }

    /// The lanes count for every candidate sooner than one search could skip any.
    fn cover_in_lanes(
        &mut self,
        puzzle: &Puzzle,
        coverage: &mut Coverage,
    ) -> Result<(), Cancelled> {
        let layout = puzzle.layout();
        let mut trials: Vec<(usize, Digit)> = Vec::new();
        for (cell, digits) in puzzle.digits_left().into_iter().enumerate() {
            trials.extend(digits.iter().map(|digit| (cell, digit)));
        }
        let with_clue = |&(cell, digit): &(usize, Digit)| {
            let mut board = puzzle.values().to_vec();
            board[cell] = digit.get();
            board
        };
        let boards: Vec<Vec<u8>> = trials.iter().map(with_clue).collect();
        let counts = self.count_each(layout, &boards, coverage.quota.count())?;
        for ((cell, digit), counted) in trials.into_iter().zip(counts) {
            let sets = [&mut coverage.in_some[cell], &mut coverage.in_several[cell]];
            for digits in sets.into_iter().take(counted.count as usize) {
                *digits = *digits | digit.into();
            }
        }
        Ok(())
    }

    fn cover_one_by_one(
        &mut self,
        puzzle: &Puzzle,
        coverage: &mut Coverage,
    ) -> Result<(), Cancelled> {
        let (mut allowed, limit) = (puzzle.digits_left(), coverage.quota.count());
        for cell in 0..allowed.len() {
            for digit in allowed[cell].iter() {
                if !coverage.settled()[cell].contains(digit) {
                    allowed[cell] = digit.into();
                    self.search(puzzle.layout(), &allowed, limit, &mut |it| coverage.add(it))?;
                }
            }
            allowed[cell] = coverage.in_some[cell];
            if allowed[cell].is_empty() {
                break;
            }
        }
        Ok(())
    }
}

impl Quota {
    fn count(self) -> u64 {
        match self {
            Self::One => 1,
            Self::Two => 2,
        }
    }
}
