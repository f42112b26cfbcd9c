//! One chosen matrix for each class under reordering of rows and of columns.
//!
//! Rows get colours that no reordering can change. Once they all differ, sorting the rows by colour
//! and then the columns by value gives the form. While some tie, each of them is singled out in
//! turn, and the least outcome wins.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16};

use super::fingerprint::mix;
use super::matrix::{MAX_ORDER, Matrix, full_line};
use crate::bits::ones;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Canonical {
    pub(super) form: Matrix,
    /// The pairs of a row order and a column order that leave the matrix as it is.
    pub(super) automorphisms: u64,
}

/// One number for each row, or for each column. The lanes past the last mean nothing.
type Vector<S> = u16x16<S>;

/// Rows that were singled out are coloured by their turn. Refined colours all have this bit.
const REFINED: u16 = 1 << 15;

pub(super) fn canonical(matrix: Matrix, height: usize, width: usize) -> Canonical {
    let (least, row_orders) = dispatch!(Level::new(), simd => search(simd, matrix, height, width));
    let columns = least.rows();
    let (mut equal, mut column_orders) = (1, 1);
    for pair in columns[..width].windows(2) {
        equal = if pair[0] == pair[1] { equal + 1 } else { 1 };
        column_orders *= equal;
    }
    Canonical { form: Matrix::from_columns(&columns), automorphisms: row_orders * column_orders }
}

/// The transpose of the form, and how many orders of the rows give it.
#[inline(always)]
fn search<S: Simd>(simd: S, matrix: Matrix, height: usize, width: usize) -> (Matrix, u64) {
    let mut rows = [0; 16];
    rows[..MAX_ORDER].copy_from_slice(&matrix.rows());
    let rows = Vector::from_slice(simd, &rows);
    let zeros = [Vector::splat(simd, 0); MAX_ORDER];
    let mut search = Search {
        simd,
        rows,
        height,
        width,
        across: zeros,
        down: zeros,
        overlaps: zeros,
        least: Matrix(u128::MAX),
        row_orders: 0,
    };
    let mut colours = zeros[0];
    for index in 0..MAX_ORDER {
        search.across[index] = Vector::splat(simd, rows[index]) >> lane_numbers(simd) & 1;
        search.down[index] = rows >> index as u32 & 1;
        search.overlaps[index] = mix(simd, (rows & rows[index]).count_ones());
        colours += search.overlaps[index];
    }
    search.explore(mix(simd, colours) | REFINED, 0, 1);
    (search.least, search.row_orders)
}

struct Search<S: Simd> {
    simd: S,
    rows: Vector<S>,
    height: usize,
    width: usize,
    /// The zeros and ones of each row, and of each column.
    across: [Vector<S>; MAX_ORDER],
    down: [Vector<S>; MAX_ORDER],
    /// For each two rows, a hash of how many ones they share.
    overlaps: [Vector<S>; MAX_ORDER],
    least: Matrix,
    row_orders: u64,
}

impl<S: Simd> Search<S> {
    /// `copies` is the number of branches that this one stands for.
    fn explore(&mut self, colours: Vector<S>, turn: u16, copies: u64) {
        // A recursive function cannot be inlined into the one that chose the instruction set.
        self.simd.vectorize(
            #[inline(always)]
            || {
                let (colours, ranks, used) = self.settled(colours);
                if used == full_line(self.height) {
                    return self.offer(ranks, copies);
                }
                // Rows that tie share a rank and leave the next one unused.
                let tied_rank = used.trailing_ones() as u16 - 1;
                let mut tied =
                    ranks.simd_eq(tied_rank).to_bitmask() as u16 & full_line(self.height);
                while let Some(row) = ones(tied).next() {
                    let twins = tied & self.rows.simd_eq(self.rows[row]).to_bitmask() as u16;
                    tied ^= twins;
                    let chosen = lane_numbers(self.simd).simd_eq(row as u16);
                    let colours = chosen.select(Vector::splat(self.simd, turn), colours);
                    self.explore(colours, turn + 1, copies * u64::from(twins.count_ones()));
                }
            },
        );
    }

    /// Refines the colours while that splits rows. Also gives their ranks, and the set of those.
    #[inline(always)]
    fn settled(&self, mut colours: Vector<S>) -> (Vector<S>, Vector<S>, u16) {
        let mut before = 0;
        loop {
            colours = self.refined(colours);
            let ranks = ranks(self.simd, colours, self.height);
            let used =
                ranks.as_slice()[..self.height].iter().fold(0_u16, |used, rank| used | 1 << rank);
            if used == full_line(self.height) || used.count_ones() <= before {
                return (colours, ranks, used);
            }
            before = used.count_ones();
        }
    }

    /// Recolours each row by the colours of the rows that it overlaps, and of its columns.
    #[inline(always)]
    fn refined(&self, colours: Vector<S>) -> Vector<S> {
        let weights = mix(self.simd, !colours);
        let of_columns = mix(self.simd, weighted_sum(&self.across, weights));
        let sums = weighted_sum(&self.overlaps, weights) + weighted_sum(&self.down, of_columns);
        colours.simd_lt(REFINED).select(colours, mix(self.simd, sums + colours) | REFINED)
    }

    #[inline(always)]
    fn offer(&mut self, row_ranks: Vector<S>, copies: u64) {
        let columns = weighted_sum(&self.across, Vector::splat(self.simd, 1) << (row_ranks & 15));
        let ranks = ranks(self.simd, columns << 4 | lane_numbers(self.simd), self.width);
        let mut sorted = [0; MAX_ORDER];
        for column in 0..self.width {
            sorted[usize::from(ranks[column])] = columns[column];
        }
        let outcome = Matrix::from_rows(&sorted);
        if outcome < self.least {
            (self.least, self.row_orders) = (outcome, copies);
        } else if outcome == self.least {
            self.row_orders += copies;
        }
    }
}

#[inline(always)]
fn lane_numbers<S: Simd>(simd: S) -> Vector<S> {
    Vector::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
}

/// The vectors of lines that the matrix lacks are zero, so their weights do no harm.
#[inline(always)]
fn weighted_sum<S: Simd>(vectors: &[Vector<S>; MAX_ORDER], weights: Vector<S>) -> Vector<S> {
    let mut sum = vectors[0] * weights[0];
    for index in 1..MAX_ORDER {
        sum += vectors[index] * weights[index];
    }
    sum
}

/// How many of the first `length` keys are below each key: a sort without branches.
#[inline(always)]
fn ranks<S: Simd>(simd: S, keys: Vector<S>, length: usize) -> Vector<S> {
    let keys =
        lane_numbers(simd).simd_lt(length as u16).select(keys, Vector::splat(simd, u16::MAX));
    let mut ranks = Vector::splat(simd, 0);
    for index in 0..MAX_ORDER {
        ranks = keys.simd_gt(keys[index]).select(ranks + 1, ranks);
    }
    ranks
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::census::matrix::Lines;
    use crate::random::Random;

    #[test]
    fn each_class_of_3x5_matrices_has_the_size_that_its_automorphisms_say() {
        let mut sizes = BTreeMap::new();
        for bits in 0..1_u128 << 15 {
            let matrix = Matrix(bits & 31 | (bits >> 5 & 31) << 10 | (bits >> 10) << 20);
            let Canonical { form, automorphisms } = canonical(matrix, 3, 5);
            *sizes.entry((form, automorphisms)).or_insert(0) += 1;
        }
        assert_eq!(sizes.len(), 190);
        for ((form, automorphisms), size) in sizes {
            assert_eq!(size * automorphisms, 6 * 120, "{form:?}");
        }
    }

    #[test]
    fn shuffling_rows_and_columns_changes_nothing() {
        let mut random = Random::new(1);
        for _ in 0..300 {
            // Circulant matrices tie in every colour.
            let first = (random.next() as u16 & full_line(MAX_ORDER - 1)) | 3;
            let rows: Lines =
                std::array::from_fn(|i| (first << i | first >> (10 - i)) & full_line(MAX_ORDER));
            if first.count_ones() > 7 {
                continue;
            }
            let mut shuffled = rows;
            for _ in 0..2 {
                random.shuffle(&mut shuffled);
                shuffled = Matrix::from_columns(&shuffled).rows();
            }
            let [a, b] = [rows, shuffled].map(|rows| canonical(Matrix::from_rows(&rows), 10, 10));
            assert_eq!(a, b);
        }
    }
}
