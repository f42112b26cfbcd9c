//! What a step changes.

use super::{CandidateId, CellId, CellSet, DigitMask};
use crate::board::Digit;

/// Candidates that go, and at most one cell that is filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effect<S: CellSet> {
    placement: Option<CandidateId>,
    /// The digits that have eliminations.
    digits: DigitMask,
    eliminations: S::PerDigit,
}

impl<S: CellSet> Effect<S> {
    pub(crate) fn placing(cell: CellId, digit: Digit) -> Self {
        Self { placement: Some(CandidateId { cell, digit }), ..Self::default() }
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

    pub(crate) fn placement(&self) -> Option<CandidateId> {
        self.placement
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
