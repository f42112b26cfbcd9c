//! Vectors as plain arrays: the scalar back end, and a way to test any width on any machine.
//!
//! Forcing these methods inline gains nothing, and adds minutes to a build.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not};

use super::super::node::candidates_of;
use super::{Rows, Vector, round_from};

#[derive(Clone, Copy)]
pub(crate) struct Plain<const LANES: usize>(pub [u16; LANES]);

impl<const LANES: usize> Plain<LANES> {
    #[inline]
    fn each(word: impl Fn(usize) -> u16) -> Self {
        let mut words = [0; LANES];
        for (lane, place) in words.iter_mut().enumerate() {
            *place = word(lane);
        }
        Self(words)
    }
}

macro_rules! lane_by_lane {
    ($operator:ident, $method:ident, $on_words:ident) => {
        impl<const LANES: usize> $operator for Plain<LANES> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::each(|lane| self.0[lane].$on_words(other.0[lane]))
            }
        }
    };
}
lane_by_lane!(BitAnd, bitand, bitand);
lane_by_lane!(BitOr, bitor, bitor);
lane_by_lane!(BitXor, bitxor, bitxor);
lane_by_lane!(Add, add, wrapping_add);

impl<const LANES: usize> Not for Plain<LANES> {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self::each(|lane| !self.0[lane])
    }
}

impl<const LANES: usize> Vector for Plain<LANES> {
    type Token = ();
    const LANES: usize = LANES;
    type Rows = Plain<16>;

    #[inline]
    fn enable<T>((): (), work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline]
    fn load((): (), words: &[u16]) -> Self {
        Self::each(|lane| words[lane])
    }

    #[inline]
    fn words(&self) -> &[u16] {
        &self.0
    }

    #[inline]
    fn all(self, word: u16) -> Self {
        Self([word; LANES])
    }

    #[inline]
    fn least(self, other: Self) -> Self {
        Self::each(|lane| self.0[lane].min(other.0[lane]))
    }

    #[inline]
    fn bit_counts(self) -> Self {
        Self::each(|lane| self.0[lane].count_ones() as u16)
    }

    /// As with the native vectors, so that tests of each width take the same path.
    #[inline]
    fn counts_bits(self) -> bool {
        LANES == 32
    }

    #[inline]
    fn less(self, other: Self) -> Self {
        Self::each(|lane| self.0[lane].saturating_sub(other.0[lane]))
    }

    #[inline]
    fn if_empty(self, then: Self, otherwise: Self) -> Self {
        self.if_below(self.all(1), then, otherwise)
    }

    #[inline]
    fn if_below(self, bound: Self, then: Self, otherwise: Self) -> Self {
        let below = Self::each(|lane| u16::from(self.0[lane] < bound.0[lane]).wrapping_neg());
        then & below | otherwise & !below
    }

    #[inline]
    fn empty_lanes(self) -> u32 {
        self.0.iter().rfold(0, |lanes, &word| lanes << 1 | u32::from(word == 0))
    }

    #[inline]
    fn zip_blocks(self, other: Self) -> (Self, Self) {
        let zip = |half: usize| {
            Self::each(|lane| [&self, &other][lane % 2].0[lane / 8 * 8 + half + lane % 8 / 2])
        };
        (zip(0), zip(4))
    }

    #[inline]
    fn candidates_of((): (), values: &[u8; 16]) -> [u16; 16] {
        values.map(candidates_of)
    }

    #[inline]
    fn values_of((): (), cells: &[u16; 16]) -> [u8; 16] {
        cells.map(|cell| cell.trailing_zeros() as u8 + 1)
    }
}

impl Rows for Plain<16> {
    #[inline]
    fn turned<const STEPS: usize>(self) -> Self {
        Self::each(|lane| self.0[round_from(lane, STEPS)])
    }

    #[inline]
    fn of_band<const STEPS: usize>(self) -> Self {
        Self::each(|lane| self.0[round_from(lane / 4, STEPS) * 4 + lane % 4])
    }

    #[inline]
    fn boxes(self) -> [u64; 3] {
        let join = |lanes: &[u16]| lanes.iter().rfold(0, |all, &word| all << 16 | u64::from(word));
        [0, 4, 8].map(|first| join(&self.0[first..first + 4]))
    }

    #[inline]
    fn to_words(self) -> [u16; 16] {
        self.0
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0 == [0; 16]
    }
}
