//! Sets of digits as numbers, for the clues that add them up or compare them.

use smallvec::SmallVec;

use crate::board::{Digit, DigitSet};
use crate::logic::DigitMask;

/// The digits that each cell of a rule may hold, in the order of its cells.
pub(crate) type Masks = SmallVec<[DigitMask; 10]>;

/// The highest digit of any board with clues.
pub(crate) const HIGHEST: i32 = crate::board::Layout::MAX_CONSTRAINED_SIZE as i32;

pub(crate) fn value(digit: Digit) -> i32 {
    digit.get().into()
}

impl DigitMask {
    pub(crate) fn of_set(digits: DigitSet) -> Self {
        Self::from_bits(digits.bits() as u32)
    }

    /// The digits up to `greatest`, which may be any number.
    #[inline]
    pub(crate) fn up_to(greatest: i32) -> Self {
        Self::lowest(greatest.clamp(0, HIGHEST) as usize)
    }

    #[inline]
    pub(crate) fn is_single(self) -> bool {
        self.only().is_some()
    }

    #[inline]
    pub(crate) fn least(self) -> i32 {
        self.bits().trailing_zeros() as i32 + 1
    }

    #[inline]
    pub(crate) fn greatest(self) -> i32 {
        (u32::BITS - self.bits().leading_zeros()) as i32
    }

    #[inline]
    pub(crate) fn total(self) -> i32 {
        self.iter().map(value).sum()
    }

    /// The lowest digit swapped with the highest, and so on, so that one routine serves both ends.
    #[inline]
    pub(crate) fn mirrored(self) -> Self {
        Self::from_bits((self.bits() as u16).reverse_bits().into())
    }

    /// Whether no digit is missing between its least and its greatest.
    pub(crate) fn is_run(self) -> bool {
        self.greatest() - self.least() + 1 == self.len() as i32
    }
}

/// The digits that any of `masks` has.
#[inline]
pub(crate) fn union(masks: impl IntoIterator<Item = DigitMask>) -> DigitMask {
    masks.into_iter().fold(DigitMask::EMPTY, |all, mask| all | mask)
}
