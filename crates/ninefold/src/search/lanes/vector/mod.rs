//! The few vector operations that the kernel needs.

mod native;
mod plain;

use std::ops::{Add, BitAnd, BitOr, BitXor, Not};

pub(super) use plain::Plain;

/// Repeats `$body` for each value. The kernel's arrays stay in registers only if every index is a
/// constant, and the compiler does not unroll loops this large by itself.
macro_rules! unrolled {
    ($name:ident in [$($value:literal),*] $body:block) => {{
        $({
            const $name: usize = $value;
            $body
        })*
    }};
}
pub(super) use unrolled;

/// Adding it takes 1 from a set of digits, and sets a high bit that no digit has. With all bits set,
/// the compiler would make the constant anew for each use.
const MINUS_ONE: u16 = 0x7fff;

/// A 16-bit set of digits in each lane. Addition wraps.
pub(super) trait Vector:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
{
    /// Proof that the machine has the instructions.
    type Token: Copy;
    /// A multiple of 8.
    const LANES: usize;
    /// The vector of 16 lanes for the same instructions.
    type Rows: Rows<Token = Self::Token>;

    /// Runs `work`, which must be inlined, with the instructions switched on.
    fn enable<T>(token: Self::Token, work: impl FnOnce() -> T) -> T;
    fn load(token: Self::Token, words: &[u16]) -> Self;
    fn words(&self) -> &[u16];
    /// A vector of this kind with `word` in every lane.
    fn all(self, word: u16) -> Self;
    fn least(self, other: Self) -> Self;
    /// Subtracts, but stops at 0.
    fn less(self, other: Self) -> Self;
    fn bit_counts(self) -> Self;
    /// Whether counting a lane's bits is quicker than clearing them one by one.
    fn counts_bits(self) -> bool;
    fn if_empty(self, then: Self, otherwise: Self) -> Self;
    fn if_below(self, bound: Self, then: Self, otherwise: Self) -> Self;
    /// A bit for each lane that is empty.
    fn empty_lanes(self) -> u32;
    /// Interleaves the low halves, and the high halves, of each block of eight lanes.
    fn zip_blocks(self, other: Self) -> (Self, Self);
    /// The candidates of cells with these values, none above 9: any digit for a 0.
    fn candidates_of(token: Self::Token, values: &[u8; 16]) -> [u16; 16];
    /// The values of cells that have one candidate each.
    fn values_of(token: Self::Token, cells: &[u16; 16]) -> [u8; 16];

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self + self.all(MINUS_ONE))
    }

    /// Keeps only `digits`, unless there are none.
    #[inline(always)]
    fn within_any(self, digits: Self) -> Self {
        if self.counts_bits() {
            return digits.if_empty(self, self & digits);
        }
        self & (digits | digits.if_empty(self.all(u16::MAX), self.all(0)))
    }

    /// The set where it has one digit, and nothing elsewhere.
    #[inline(always)]
    fn if_single(self) -> Self {
        if self.counts_bits() {
            return self.without_lowest().if_empty(self, self.all(0));
        }
        // This is twice the lowest digit's bit, less the set: below 0 if it has a higher one.
        let below = self + self.all(MINUS_ONE);
        (self ^ below).less(below)
    }

    #[inline(always)]
    fn if_at_most<const DIGITS: u16>(self, then: Self, otherwise: Self) -> Self {
        if self.counts_bits() {
            return self.bit_counts().if_below(self.all(DIGITS + 1), then, otherwise);
        }
        let mut rest = self;
        for _ in 0..DIGITS {
            rest = rest.without_lowest();
        }
        rest.if_empty(then, otherwise)
    }
}

/// A lane for each row: four groups of four lanes, for three bands of three rows. The fourth of
/// each is a copy of the first, so that no lane needs a mask.
pub(super) trait Rows: Vector {
    /// Each lane takes the row that is `STEPS` further round its band.
    fn turned<const STEPS: usize>(self) -> Self;
    /// Each lane takes the same row of the band that is `STEPS` further round the board.
    fn of_band<const STEPS: usize>(self) -> Self;
    /// The four lanes of each band, the first in the low bits.
    fn boxes(self) -> [u64; 3];
    fn to_words(self) -> [u16; 16];
    fn is_empty(self) -> bool;
}

/// The place that lies `steps` round from `place`, in a group of three and a copy.
#[inline(always)]
const fn round_from(place: usize, steps: usize) -> usize {
    place / 4 * 4 + (place % 4 + steps) % 3
}

/// Transposes each 8x8 block of words in these eight vectors. Doing it twice restores them.
#[inline(always)]
pub(super) fn transpose<V: Vector>(mut rows: [V; 8]) -> [V; 8] {
    unrolled!(_STAGE in [0, 1, 2] {
        let before = rows;
        unrolled!(PAIR in [0, 1, 2, 3] {
            (rows[2 * PAIR], rows[2 * PAIR + 1]) = before[PAIR].zip_blocks(before[PAIR + 4]);
        });
    });
    rows
}
