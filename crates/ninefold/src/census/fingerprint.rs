//! A hash of a matrix that no reordering of its rows or columns changes.
//!
//! It is far cheaper than a canonical form, but two classes may share one. It has no branches, so
//! many matrices are hashed at once, one a lane.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x32};

use super::matrix::{MAX_ORDER, Matrix};

pub(super) const LANES: usize = 32;

type Lanes<S> = u16x32<S>;

/// The fingerprints of up to [`LANES`] matrices.
pub(super) fn fingerprints(matrices: &[Matrix]) -> [u32; LANES] {
    dispatch!(Level::new(), simd => in_lanes(simd, matrices))
}

#[inline(always)]
fn in_lanes<S: Simd>(simd: S, matrices: &[Matrix]) -> [u32; LANES] {
    let zero = Lanes::splat(simd, 0);
    let mut rows = [zero; MAX_ORDER];
    for (lane, matrix) in matrices.iter().take(LANES).enumerate() {
        for (index, row) in rows.iter_mut().enumerate() {
            row[lane] = matrix.row(index);
        }
    }
    let colours = row_colours(simd, &rows);
    let (mut high, mut low) = (zero, zero);
    for column in 0..MAX_ORDER as u32 {
        let mut sum = zero;
        for row in 0..MAX_ORDER {
            sum += (rows[row] >> column & 1) * colours[row];
        }
        let colour = mix(simd, sum);
        high += colour;
        low += mix(simd, colour);
    }
    let mut hashes = [0; LANES];
    for (lane, fingerprint) in hashes.iter_mut().enumerate() {
        *fingerprint = u32::from(high[lane]) << 16 | u32::from(low[lane]);
    }
    hashes
}

/// Colours each pair of rows by how far the two overlap every row, then each row by its pairs.
#[inline(always)]
fn row_colours<S: Simd>(simd: S, rows: &[Lanes<S>; MAX_ORDER]) -> [Lanes<S>; MAX_ORDER] {
    let zero = Lanes::splat(simd, 0);
    let mut overlaps = [[zero; MAX_ORDER]; MAX_ORDER];
    for a in 0..MAX_ORDER {
        for b in 0..=a {
            let shared = (rows[a] & rows[b]).count_ones();
            overlaps[a][b] = mix(simd, mix(simd, shared));
            overlaps[b][a] = overlaps[a][b];
        }
    }
    let mut colours = [zero; MAX_ORDER];
    for a in 0..MAX_ORDER {
        for b in 0..=a {
            let mut pair = zero;
            for (&with_a, &with_b) in overlaps[a].iter().zip(&overlaps[b]) {
                pair += with_a * with_b;
            }
            let pair = mix(simd, pair);
            colours[a] += pair;
            colours[b] += pair;
        }
    }
    for colour in &mut colours {
        *colour = mix(simd, *colour);
    }
    colours
}

/// A cheap hash of each lane, which keeps 0. No result depends on its quality, only speed.
#[inline(always)]
pub(super) fn mix<S: Simd, V: SimdInt<S, Element = u16>>(simd: S, lanes: V) -> V {
    const MULTIPLIER: u16 = 0x9e35;
    const SHIFT: u32 = 7;
    let product = lanes * V::splat(simd, MULTIPLIER);
    product ^ product >> SHIFT
}
