use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

use super::Layout;
use crate::bits::ones;

/// What a cell holds: a number from 1 to the size of the board, whatever symbol shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit `value`; `None` for 0 and past [`Layout::MAX_SIZE`].
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() as usize <= Layout::MAX_SIZE => Some(Self(value)),
            _ => None,
        }
    }

    /// The number, from 1.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Layout::MAX_SIZE);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The number less one: its bit in a mask.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of digits, such as the candidates of a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u128);

impl DigitSet {
    /// No digits.
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `size`.
    #[inline]
    pub(crate) const fn up_to(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u128) -> Self {
        Self(bits)
    }

    /// Bit 0 is the digit 1.
    #[inline]
    pub(crate) const fn bits(self) -> u128 {
        self.0
    }

    /// Shows `found` each set of these digits that adds up to `total`.
    pub(crate) fn each_subset_with_total(self, total: u32, found: &mut impl FnMut(Self)) {
        /// `rest` is the sum of `offered`.
        fn extend(
            chosen: u128,
            offered: u128,
            rest: u32,
            total: u32,
            found: &mut impl FnMut(DigitSet),
        ) {
            if total == 0 {
                found(DigitSet(chosen));
            } else if total <= rest {
                let digit = offered.ilog2() + 1;
                let (bit, rest) = (1 << (digit - 1), rest - digit);
                if digit <= total {
                    extend(chosen | bit, offered ^ bit, rest, total - digit, found);
                }
                extend(chosen, offered ^ bit, rest, total, found);
            }
        }
        extend(0, self.0, self.iter().map(|digit| u32::from(digit.get())).sum(), total, found);
    }

    /// Whether `digit` is in the set.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// How many digits there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits in rising order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        ones(self.0).map(Digit::from_index)
    }
}

impl From<Digit> for DigitSet {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | digit.into())
    }
}

impl BitOr for DigitSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}

impl serde::Serialize for DigitSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
