//! Sets of digits, and of a house's slots, in one machine word.

use std::fmt::Debug;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use super::ids::Slot;
use crate::bits::ones;
use crate::board::Digit;

/// Digits, such as the candidates of a cell. A [`DigitSet`](crate::DigitSet) is four times as wide.
pub(crate) type DigitMask = Mask<Digit>;

/// Slots of one house, such as the places of a digit in it.
pub(crate) type SlotMask = Mask<Slot>;

/// What a [`Mask`] can hold. Each has a bit of its own, below 32.
pub(crate) trait Member: Copy + Debug + Eq {
    fn from_bit(bit: usize) -> Self;
    fn bit(self) -> usize;
}

impl Member for Digit {
    #[inline]
    fn from_bit(bit: usize) -> Self {
        Self::from_index(bit)
    }

    #[inline]
    fn bit(self) -> usize {
        self.index()
    }
}

impl Member for Slot {
    #[inline]
    fn from_bit(bit: usize) -> Self {
        Self::new(bit)
    }

    #[inline]
    fn bit(self) -> usize {
        self.index()
    }
}

/// A small set. `a - b` is the members of `a` that are not in `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mask<T>(u32, PhantomData<T>);

impl<T: Member> Mask<T> {
    pub(crate) const EMPTY: Self = Self::from_bits(0);

    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits, PhantomData)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    /// The lowest `count` members that there are.
    #[inline]
    pub(crate) const fn lowest(count: usize) -> Self {
        Self::from_bits((1 << count) - 1)
    }

    /// `member` if it is `wanted`, and otherwise nothing. It takes no branch.
    #[inline]
    pub(crate) fn single_if(wanted: bool, member: T) -> Self {
        Self::from_bits(u32::from(wanted) << member.bit())
    }

    #[inline]
    pub(crate) fn contains(self, member: T) -> bool {
        self.0 >> member.bit() & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) fn misses(self, other: Self) -> bool {
        (self & other).is_empty()
    }

    #[inline]
    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// For a small `count` this is quicker than [`Self::len`].
    #[inline]
    pub(crate) fn has_at_most(self, count: usize) -> bool {
        (0..count).fold(self, |rest, _| rest.without_first()).is_empty()
    }

    #[inline]
    pub(crate) fn first(self) -> Option<T> {
        self.iter().next()
    }

    #[inline]
    pub(crate) fn without_first(self) -> Self {
        Self::from_bits(self.0 & self.0.wrapping_sub(1))
    }

    /// The member, if there is exactly one.
    #[inline]
    pub(crate) fn only(self) -> Option<T> {
        if self.has_at_most(1) { self.first() } else { None }
    }

    /// The members, if there are exactly two.
    #[inline]
    pub(crate) fn pair(self) -> Option<[T; 2]> {
        let second = self.without_first().only()?;
        Some([self.first()?, second])
    }

    /// The members that come before `member`.
    #[inline]
    pub(crate) fn below(self, member: T) -> Self {
        self & Self::lowest(member.bit())
    }

    /// The members that come after `member`.
    #[inline]
    pub(crate) fn above(self, member: T) -> Self {
        self - Self::lowest(member.bit() + 1)
    }

    /// The members in rising order.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = T> + Clone + use<T> {
        ones(self.0).map(T::from_bit)
    }
}

impl<T: Member> Default for Mask<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Member> From<T> for Mask<T> {
    #[inline]
    fn from(member: T) -> Self {
        Self::single_if(true, member)
    }
}

impl<T: Member> FromIterator<T> for Mask<T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |mask, member| mask | member.into())
    }
}

macro_rules! mask_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident: |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Member> $Op for Mask<T> {
            type Output = Self;
            #[inline]
            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self::from_bits($bits)
            }
        }

        impl<T: Member> $Assign for Mask<T> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

mask_operator!(BitAnd bitand, BitAndAssign bitand_assign: |a, b| a & b);
mask_operator!(BitOr bitor, BitOrAssign bitor_assign: |a, b| a | b);
mask_operator!(BitXor bitxor, BitXorAssign bitxor_assign: |a, b| a ^ b);
mask_operator!(Sub sub, SubAssign sub_assign: |a, b| a & !b);
