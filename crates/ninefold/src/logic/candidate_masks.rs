//! A board's candidates as small masks, cell by cell and house by house.

use super::{Board, CellId, CellSet, DigitMask, HouseId, SlotMask};
use crate::board::Digit;

/// The form that subsets and fish search in.
#[derive(Debug, Default)]
pub(crate) struct CandidateMasks<S: CellSet> {
    /// The places of each digit that the masks stand for.
    places: S::PerDigit,
    size: usize,
    by_cell: Vec<DigitMask>,
    by_house: Vec<SlotMask>,
}

impl<S: CellSet> CandidateMasks<S> {
    /// The masks of `board`. Only the candidates that differ from the last board's cost anything.
    pub(crate) fn of(&mut self, board: &Board<S>) -> &Self {
        let (geometry, size) = (board.geometry(), board.geometry().size());
        self.size = size;
        self.by_cell.resize(geometry.cell_count(), DigitMask::EMPTY);
        self.by_house.resize(geometry.houses().len() * size, SlotMask::EMPTY);
        for digit in board.digits() {
            let changed = self.places[digit.index()] ^ board.places(digit);
            for cell in changed.iter() {
                self.by_cell[cell.index()] ^= digit.into();
                for &(house, slot) in geometry.slots_of(cell) {
                    self.by_house[house.index() * size + digit.index()] ^= slot.into();
                }
            }
            self.places[digit.index()] = board.places(digit);
        }
        self
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: CellId) -> DigitMask {
        self.by_cell[cell.index()]
    }

    /// The places of `digit` in `house`.
    #[inline]
    pub(crate) fn places(&self, digit: Digit, house: HouseId) -> SlotMask {
        self.by_house[house.index() * self.size + digit.index()]
    }

    /// Each digit with its places in `house`.
    #[inline]
    pub(crate) fn in_house(&self, house: HouseId) -> impl Iterator<Item = (Digit, SlotMask)> {
        let by_digit = &self.by_house[house.index() * self.size..][..self.size];
        by_digit.iter().enumerate().map(|(index, &places)| (Digit::from_index(index), places))
    }
}
