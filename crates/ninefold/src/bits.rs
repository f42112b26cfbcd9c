//! Sets of small numbers as bits, and the one way to step through them.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// An unsigned number that stands for a set: bit `n` says whether `n` is in it.
pub(crate) trait Bits: Copy {
    /// Clears the lowest bit that is set, and gives its place.
    fn pop_lowest(&mut self) -> Option<usize>;
}

macro_rules! impl_bits {
    ($($number:ty),*) => {$(
        impl Bits for $number {
            #[inline(always)]
            fn pop_lowest(&mut self) -> Option<usize> {
                if *self == 0 {
                    return None;
                }
                let lowest = self.trailing_zeros() as usize;
                *self &= *self - 1;
                Some(lowest)
            }
        }
    )*};
}
impl_bits!(u8, u16, u32, u64, u128);

/// The places of the ones in `mask`, lowest first.
#[inline(always)]
pub(crate) fn ones(mut mask: impl Bits) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(
        #[inline(always)]
        move || mask.pop_lowest(),
    )
}

/// A set of numbers below `64 * WORDS`. `a - b` is those of `a` that are not in `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(crate) struct BitSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> BitSet<WORDS> {
    pub(crate) const CAPACITY: usize = 64 * WORDS;
    pub(crate) const EMPTY: Self = Self([0; WORDS]);
    pub(crate) const FULL: Self = Self([u64::MAX; WORDS]);

    #[inline]
    pub(crate) fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, number: usize) {
        self.0[number / 64] &= !(1 << (number % 64));
    }

    #[inline]
    pub(crate) fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The members, lowest first.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| ones(self.0[word]).map(move |bit| 64 * word + bit))
    }
}

impl<const WORDS: usize> Default for BitSet<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

macro_rules! bit_set_operator {
    ($Op:ident $op:ident: |$a:ident, $b:ident| $bits:expr) => {
        impl<const WORDS: usize> $Op for BitSet<WORDS> {
            type Output = Self;
            #[inline]
            fn $op(self, other: Self) -> Self {
                Self(from_fn(|word| {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    $bits
                }))
            }
        }
    };
}
bit_set_operator!(BitAnd bitand: |a, b| a & b);
bit_set_operator!(BitOr bitor: |a, b| a | b);
bit_set_operator!(Sub sub: |a, b| a & !b);

impl<const WORDS: usize> BitOrAssign for BitSet<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
