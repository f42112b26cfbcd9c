//! Sets of cells as bitboards, in three widths. Bit `i` is the cell at index `i` in reading order.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Index, IndexMut, Sub, SubAssign};

use super::CellId;
use crate::bits::{Bits, ones};

/// The one thing that a technique is generic over. `a - b` is the cells of `a` that are not in `b`.
pub(crate) trait CellSet:
    Copy
    + Debug
    + Default
    + Eq
    + Hash
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + SubAssign
    + 'static
{
    const EMPTY: Self;
    /// The largest board that fits.
    const MAX_SIZE: usize;

    /// One set for each digit of the largest board that fits.
    type PerDigit: Copy
        + Debug
        + Default
        + Eq
        + Send
        + Sync
        + AsRef<[Self]>
        + Index<usize, Output = Self>
        + IndexMut<usize>;

    fn single(cell: CellId) -> Self;
    fn contains(self, cell: CellId) -> bool;
    fn is_empty(self) -> bool;
    /// Slower than the other tests on processors with no bit-count instruction.
    fn len(self) -> usize;
    fn first(self) -> Option<CellId>;
    fn without_first(self) -> Self;

    /// The first 128 cells as bits, for the code that serves the plain 9x9 board alone.
    fn low_bits(self) -> u128;
    fn from_low_bits(bits: u128) -> Self;

    fn of(cells: impl IntoIterator<Item = CellId>) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::single(cell))
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !self.misses(other)
    }

    #[inline]
    fn misses(self, other: Self) -> bool {
        (self & other).is_empty()
    }

    #[inline]
    fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    /// For a small `count` this is quicker than [`Self::len`].
    #[inline]
    fn has_more_than(self, count: usize) -> bool {
        !(0..count).fold(self, |rest, _| rest.without_first()).is_empty()
    }

    /// The cell, if there is exactly one.
    #[inline]
    fn only(self) -> Option<CellId> {
        if self.has_several() { None } else { self.first() }
    }

    /// The cells, if there are exactly two.
    #[inline]
    fn pair(self) -> Option<[CellId; 2]> {
        let second = self.without_first().only()?;
        Some([self.first()?, second])
    }

    /// The cells in reading order.
    #[inline]
    fn iter(self) -> Cells<Self> {
        Cells(self)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Cells<S>(S);

impl<S: CellSet> Iterator for Cells<S> {
    type Item = CellId;

    #[inline]
    fn next(&mut self) -> Option<CellId> {
        let cell = self.0.first()?;
        self.0 = self.0.without_first();
        Some(cell)
    }
}

/// For boards up to 11x11.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Small(u128);

/// For boards up to 16x16.
pub(crate) type Medium = Wide<4, 16>;

/// For boards up to 25x25.
#[cfg(not(ninefold_first_load))]
pub(crate) type Large = Wide<10, 25>;
/// The app's first engine meets no such board, and is spared a third copy of every technique.
#[cfg(ninefold_first_load)]
pub(crate) type Large = Medium;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wide<const WORDS: usize, const SIZE: usize>([u64; WORDS]);

impl CellSet for Small {
    const EMPTY: Self = Self(0);
    const MAX_SIZE: usize = 11;
    type PerDigit = [Self; 11];

    #[inline]
    fn low_bits(self) -> u128 {
        self.0
    }

    #[inline]
    fn from_low_bits(bits: u128) -> Self {
        Self(bits)
    }

    #[inline]
    fn single(cell: CellId) -> Self {
        Self(1 << cell.index())
    }

    #[inline]
    fn contains(self, cell: CellId) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    fn first(self) -> Option<CellId> {
        ones(self.0).next().map(CellId::new)
    }

    #[inline]
    fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }
}

/// Changes in place and a walk by words, which are much quicker than the trait's on a wide set.
impl<const WORDS: usize, const SIZE: usize> Wide<WORDS, SIZE> {
    pub(crate) fn of_cells(cells: &[CellId]) -> Self {
        let mut set = Self::default();
        cells.iter().for_each(|&cell| set.insert(cell));
        set
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: CellId) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: CellId) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    #[inline]
    pub(crate) fn toggle(&mut self, cell: CellId) {
        self.0[cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    /// The cells in reading order.
    #[inline]
    pub(crate) fn cells(self) -> impl Iterator<Item = CellId> {
        let (mut at, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.0.get(at)?;
            }
            word.pop_lowest().map(|bit| CellId::new(at * 64 + bit))
        })
    }
}

impl<const WORDS: usize, const SIZE: usize> Default for Wide<WORDS, SIZE> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl<const WORDS: usize, const SIZE: usize> CellSet for Wide<WORDS, SIZE>
where
    [Self; SIZE]: Default,
{
    const EMPTY: Self = Self([0; WORDS]);
    const MAX_SIZE: usize = SIZE;
    type PerDigit = [Self; SIZE];

    fn low_bits(self) -> u128 {
        u128::from(self.0[1]) << 64 | u128::from(self.0[0])
    }

    fn from_low_bits(bits: u128) -> Self {
        let mut words = [0; WORDS];
        words[..2].copy_from_slice(&[bits as u64, (bits >> 64) as u64]);
        Self(words)
    }

    #[inline]
    fn single(cell: CellId) -> Self {
        let mut words = [0; WORDS];
        words[cell.index() / 64] = 1 << (cell.index() % 64);
        Self(words)
    }

    #[inline]
    fn contains(self, cell: CellId) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    fn first(self) -> Option<CellId> {
        let at = self.0.iter().position(|&word| word != 0)?;
        Some(CellId::new(at * 64 + self.0[at].trailing_zeros() as usize))
    }

    #[inline]
    fn without_first(mut self) -> Self {
        let mut borrow = true;
        for word in &mut self.0 {
            let less;
            (less, borrow) = word.overflowing_sub(borrow.into());
            *word &= less;
        }
        self
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident $(, $Assign:ident $assign:ident)?: |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for Small {
            type Output = Self;
            #[inline]
            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl<const WORDS: usize, const SIZE: usize> $Op for Wide<WORDS, SIZE> {
            type Output = Self;
            #[inline]
            fn $op(mut self, other: Self) -> Self {
                for (word, $b) in self.0.iter_mut().zip(other.0) {
                    let $a = *word;
                    *word = $bits;
                }
                self
            }
        }

        $(impl $Assign for Small {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }

        impl<const WORDS: usize, const SIZE: usize> $Assign for Wide<WORDS, SIZE> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        })?
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign: |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign: |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign: |a, b| a & !b);
set_operator!(BitXor bitxor: |a, b| a ^ b);

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::random::Random;

    fn behaves_as_a_set<S: CellSet>() {
        let mut random = Random::new(1);
        let mut draw = || -> BTreeSet<CellId> {
            let count = random.below(5) * random.below(5);
            (0..count).map(|_| CellId::new(random.below(S::MAX_SIZE * S::MAX_SIZE))).collect()
        };
        for _ in 0..500 {
            let (a, b) = (draw(), draw());
            let (x, y) = (S::of(a.iter().copied()), S::of(b.iter().copied()));
            assert!((x | y).iter().eq(&a | &b));
            assert!((x & y).iter().eq(&a & &b));
            assert!((x - y).iter().eq(&a - &b));
            assert!((x ^ y).iter().eq(&a ^ &b));
            assert_eq!(x.len(), a.len());
            assert_eq!(x.only().is_some(), a.len() == 1);
            assert_eq!(x.pair().is_some(), a.len() == 2);
            assert!(b.iter().all(|&cell| x.contains(cell) == a.contains(&cell)));
        }
    }

    #[test]
    fn every_width_behaves_as_a_set() {
        behaves_as_a_set::<Small>();
        behaves_as_a_set::<Medium>();
        behaves_as_a_set::<Large>();
    }
}
