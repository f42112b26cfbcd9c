//! Vectors in the machine's own registers.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u16x8, u16x16, u16x32, u64x4};

use super::{Rows, Vector, round_from};

macro_rules! native_vector {
    ($vector:ident, $lanes:literal, $zip_blocks:ident) => {
        impl<S: Simd> Vector for $vector<S> {
            type Token = S;
            const LANES: usize = $lanes;
            type Rows = u16x16<S>;

            #[inline(always)]
            fn enable<T>(simd: S, work: impl FnOnce() -> T) -> T {
                simd.vectorize(work)
            }

            #[inline(always)]
            fn load(simd: S, words: &[u16]) -> Self {
                Self::from_slice(simd, &words[..$lanes])
            }

            #[inline(always)]
            fn words(&self) -> &[u16] {
                self.as_slice()
            }

            #[inline(always)]
            fn all(self, word: u16) -> Self {
                Self::splat(self.simd, word)
            }

            #[inline(always)]
            fn least(self, other: Self) -> Self {
                self.min(other)
            }

            #[inline(always)]
            fn less(self, other: Self) -> Self {
                self.saturating_sub(other)
            }

            #[inline(always)]
            fn bit_counts(self) -> Self {
                self.count_ones()
            }

            #[inline(always)]
            fn counts_bits(self) -> bool {
                #[cfg(target_arch = "x86_64")]
                return self.simd.level().as_avx512().is_some();
                #[cfg(not(target_arch = "x86_64"))]
                cfg!(target_arch = "aarch64")
            }

            #[inline(always)]
            fn if_empty(self, then: Self, otherwise: Self) -> Self {
                self.simd_eq(0).select(then, otherwise)
            }

            #[inline(always)]
            fn if_below(self, bound: Self, then: Self, otherwise: Self) -> Self {
                self.simd_lt(bound).select(then, otherwise)
            }

            #[inline(always)]
            fn empty_lanes(self) -> u32 {
                self.simd_eq(0).to_bitmask() as u32
            }

            #[inline(always)]
            fn zip_blocks(self, other: Self) -> (Self, Self) {
                $zip_blocks(self, other)
            }

            #[inline(always)]
            fn candidates_of(simd: S, values: &[u8; 16]) -> [u16; 16] {
                candidates_of(simd, values)
            }

            #[inline(always)]
            fn values_of(simd: S, cells: &[u16; 16]) -> [u8; 16] {
                // The bits below a digit's own fit in a byte, even for 9.
                let (first, second) = (u16x16::simd_from(simd, *cells) - 1).split();
                *(first.narrow(second).count_ones() + 1)
            }
        }
    };
}
native_vector!(u16x8, 8, zip_one_block);
native_vector!(u16x16, 16, zip_two_blocks);
native_vector!(u16x32, 32, zip_four_blocks);

impl<S: Simd> Rows for u16x16<S> {
    #[inline(always)]
    fn turned<const STEPS: usize>(self) -> Self {
        let bytes = const {
            let (mut bytes, mut byte) = ([0; 32], 0);
            while byte < 32 {
                // The last group reads its copy of the first row. If all four were alike, the compiler
                // would use two shuffles in place of one.
                let lane = match round_from(byte / 2, STEPS) {
                    12 => 15,
                    lane => lane,
                };
                bytes[byte] = (lane % 8 * 2 + byte % 2) as u8;
                byte += 1;
            }
            bytes
        };
        self.swizzle_dyn_within_blocks(u8x32::simd_from(self.simd, bytes))
    }

    #[inline(always)]
    fn of_band<const STEPS: usize>(self) -> Self {
        let bands = self.boxes();
        let [first, second, third] = [bands[STEPS], bands[(STEPS + 1) % 3], bands[(STEPS + 2) % 3]];
        u64x4::simd_from(self.simd, [first, second, third, first]).bitcast()
    }

    #[inline(always)]
    fn boxes(self) -> [u64; 3] {
        let [first, second, third, _] = *self.bitcast::<u64x4<S>>();
        [first, second, third]
    }

    #[inline(always)]
    fn to_words(self) -> [u16; 16] {
        *self
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.bitcast::<u64x4<S>>().simd_eq(0).all_true()
    }
}

#[inline(always)]
fn candidates_of<S: Simd>(simd: S, values: &[u8; 16]) -> [u16; 16] {
    let low_bytes = u8x16::simd_from(simd, [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0]);
    let high_bytes = u8x16::simd_from(simd, [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    let values = u8x16::simd_from(simd, *values);
    let low = low_bytes.swizzle_dyn(values).widen();
    let high = high_bytes.swizzle_dyn(values).widen();
    *(low.0 | high.0 << 8).combine(low.1 | high.1 << 8)
}

#[inline(always)]
fn zip_one_block<S: Simd>(a: u16x8<S>, b: u16x8<S>) -> (u16x8<S>, u16x8<S>) {
    a.interleave(b)
}

/// The compiler joins the halves back into whole instructions.
#[inline(always)]
fn zip_two_blocks<S: Simd>(a: u16x16<S>, b: u16x16<S>) -> (u16x16<S>, u16x16<S>) {
    let (a, b) = (a.split(), b.split());
    let (first, second) = (a.0.interleave(b.0), a.1.interleave(b.1));
    (first.0.combine(second.0), first.1.combine(second.1))
}

#[inline(always)]
fn zip_four_blocks<S: Simd>(a: u16x32<S>, b: u16x32<S>) -> (u16x32<S>, u16x32<S>) {
    // At this width it does not, so the instructions are named.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = a.simd.level().as_avx512() {
        let (low, high) = zip_avx512(avx512, *a, *b);
        return (low.simd_into(a.simd), high.simd_into(a.simd));
    }
    let (a, b) = (a.split(), b.split());
    let (first, second) = (zip_two_blocks(a.0, b.0), zip_two_blocks(a.1, b.1));
    (first.0.combine(second.0), first.1.combine(second.1))
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn zip_avx512(avx512: Avx512, a: [u16; 32], b: [u16; 32]) -> ([u16; 32], [u16; 32]) {
        use std::arch::x86_64::{_mm512_unpackhi_epi16, _mm512_unpacklo_epi16};
        let (a, b) = (u16x32::simd_from(avx512, a).into(), u16x32::simd_from(avx512, b).into());
        let low = u16x32::simd_from(avx512, _mm512_unpacklo_epi16(a, b));
        let high = u16x32::simd_from(avx512, _mm512_unpackhi_epi16(a, b));
        (*low, *high)
    }
);
