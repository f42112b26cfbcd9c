//! What a step changes.

use super::{Board, CandidateId, CellId, CellSet, DigitMask};
use crate::board::Digit;

/// Candidates that go, and cells that are filled, all with one digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effect<S: CellSet> {
    placement: Option<(Digit, S)>,
    /// The digits that have eliminations.
    digits: DigitMask,
    eliminations: S::PerDigit,
}

impl<S: CellSet> Effect<S> {
    pub(crate) fn placing(cell: CellId, digit: Digit) -> Self {
        Self { placement: Some((digit, S::single(cell))), ..Self::default() }
    }

    pub(crate) fn placing_all(cells: S, digit: Digit) -> Self {
        Self { placement: (!cells.is_empty()).then_some((digit, cells)), ..Self::default() }
    }

    /// The part that is still to be done on `board`.
    pub(crate) fn left_on(&self, board: &Board<S>) -> Self {
        let placing = |(digit, cells)| Self::placing_all(cells & board.places(digit), digit);
        let mut left = self.placement.map_or_else(Self::default, placing);
        for (digit, cells) in self.eliminations() {
            left.eliminate(digit, cells & board.places(digit));
        }
        left
    }

    /// How many placements and eliminations the two have in common.
    pub(crate) fn shared_with(&self, other: &Self) -> usize {
        let placed = self.placed().filter(|&own| other.placed().any(|it| it == own)).count();
        let lost = self.eliminations().map(|(digit, cells)| (cells & other.losing(digit)).len());
        placed + lost.sum::<usize>()
    }

    /// Adds eliminations. Each of `cells` must have `digit` as a candidate.
    #[inline]
    pub(crate) fn eliminate(&mut self, digit: Digit, cells: S) {
        self.digits |= DigitMask::single_if(!cells.is_empty(), digit);
        self.eliminations[digit.index()] |= cells;
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.digits.is_empty() && self.placement.is_none()
    }

    /// The digit that is placed, with its cells.
    pub(crate) fn placement(&self) -> Option<(Digit, S)> {
        self.placement
    }

    pub(crate) fn placed(&self) -> impl Iterator<Item = CandidateId> {
        (self.placement.into_iter())
            .flat_map(|(digit, cells)| cells.iter().map(move |cell| CandidateId { cell, digit }))
    }

    /// Each digit that loses places, with those places.
    #[inline]
    pub(crate) fn eliminations(&self) -> impl Iterator<Item = (Digit, S)> {
        self.digits.iter().map(|digit| (digit, self.eliminations[digit.index()]))
    }

    /// The cells that lose `digit`.
    pub(crate) fn losing(&self, digit: Digit) -> S {
        self.eliminations[digit.index()]
    }

    /// The cells that lose a candidate.
    pub(crate) fn targets(&self) -> S {
        self.eliminations().fold(S::EMPTY, |all, (_, cells)| all | cells)
    }

    /// The candidates that go, by digit and then cell.
    pub(crate) fn eliminated(&self) -> impl Iterator<Item = CandidateId> {
        self.eliminations()
            .flat_map(|(digit, cells)| cells.iter().map(move |cell| CandidateId { cell, digit }))
    }
}
