//! The candidates of one cell, in 16 bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use crate::bits::ones;
use crate::board::{DigitSet, Layout};

pub(super) const MOST_DIGITS: usize = Layout::MAX_CONSTRAINED_SIZE;

/// A [`DigitSet`] for boards of up to 16 digits. Bit 0 is the digit 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Digits(pub u16);

/// For each byte, how many bits are set, and the sum of their places counted from 1. The baseline
/// x86-64 has no instruction for either.
static COUNT_AND_TOTAL: [(u8, u8); 256] = {
    let mut table = [(0, 0); 256];
    let mut byte = 1;
    while byte < 256 {
        let (count, total) = table[byte & (byte - 1)];
        table[byte] = (count + 1, total + byte.trailing_zeros() as u8 + 1);
        byte += 1;
    }
    table
};

impl Digits {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(u16::MAX);

    /// The digit whose bit is `index`.
    pub(super) fn only(index: usize) -> Self {
        Self(1 << index)
    }

    /// The digits from 1 to `top`, which may be any number.
    pub(super) fn up_to(top: i32) -> Self {
        Self(((1_u32 << top.clamp(0, MOST_DIGITS as i32)) - 1) as u16)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub(super) fn len(self) -> usize {
        let [low, high] = self.0.to_le_bytes().map(|byte| COUNT_AND_TOTAL[usize::from(byte)].0);
        usize::from(low + high)
    }

    /// The digits added up.
    pub(super) fn total(self) -> i32 {
        let [low, high] = self.0.to_le_bytes().map(|byte| COUNT_AND_TOTAL[usize::from(byte)]);
        i32::from(low.1) + i32::from(high.1) + 8 * i32::from(high.0)
    }

    /// The least digit, of a set that has some.
    pub(super) fn least(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The greatest digit.
    pub(super) fn greatest(self) -> i32 {
        (u16::BITS - self.0.leading_zeros()) as i32
    }

    /// The least digit alone.
    pub(super) fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// Each digit `d` becomes `17 - d`.
    pub(super) fn mirrored(self) -> Self {
        Self(self.0.reverse_bits())
    }

    /// Each digit raised by `amount`. Those that leave the range are lost.
    pub(super) fn raised(self, amount: i32) -> Self {
        let shift = amount.clamp(-16, 16) + 16;
        Self((u64::from(self.0) << shift >> 16) as u16)
    }

    /// The bit of each digit, lowest first.
    pub(super) fn indices(self) -> impl Iterator<Item = usize> {
        ones(self.0)
    }

    /// Each digit alone, lowest first.
    pub(super) fn each(self) -> impl Iterator<Item = Self> {
        self.indices().map(Self::only)
    }

    /// The set itself if `keep`, and otherwise none, without a branch.
    pub(super) fn when(self, keep: bool) -> Self {
        Self(self.0 & u16::from(keep).wrapping_neg())
    }
}

impl From<DigitSet> for Digits {
    fn from(digits: DigitSet) -> Self {
        Self(digits.bits() as u16)
    }
}

impl Not for Digits {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $operator for Digits {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for Digits {
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |one, other| one & other);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |one, other| one | other);
set_operator!(Sub sub, SubAssign sub_assign, |one, other| one & !other);
