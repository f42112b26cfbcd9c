//! Lists regular bipartite graphs, one from each class, by growing their matrices a row at a time.

use rustc_hash::FxHashSet;

use super::Census;
use super::canonical::canonical;
use super::matrix::{Lines, MASKS, MAX_ORDER, Matrix, for_each_subset, full_line};
use crate::cancel::Cancelled;

const BATCH_SIZE: usize = 256;

/// Each further column that two rows share multiplies their score by this.
const OVERLAP_BASE: u32 = 7;

/// What two rows score for the columns that they share. Unlike overlaps seldom sum to a tie.
static OVERLAP_SCORES: [u32; MASKS] = {
    let mut scores = [0; MASKS];
    let mut shared = 0;
    while shared < MASKS {
        scores[shared] = OVERLAP_BASE.pow(shared.count_ones());
        shared += 1;
    }
    scores
};

/// The square matrices with `degree` ones in every row and every column.
#[derive(Clone, Copy, Debug)]
pub(super) struct Regular {
    pub(super) order: usize,
    pub(super) degree: usize,
}

impl Regular {
    /// The canonical forms of the first `height` rows of these matrices, in no fixed order.
    pub(super) fn classes(self, height: usize, census: &Census) -> Result<Vec<Matrix>, Cancelled> {
        let (mut classes, mut filled) = (vec![Matrix::default()], 0);
        while filled < height {
            // The last row is forced, so the largest list, that of one row fewer, is never made.
            let added = if filled + 2 == self.order && height == self.order { 2 } else { 1 };
            let mut grown = FxHashSet::default();
            let grow = |parents: &[Matrix]| {
                let mut children = Vec::new();
                for &parent in parents {
                    self.extend(parent, filled, filled + added, &mut children);
                }
                Ok(children)
            };
            let gather = |children| grown.extend(children);
            census.run_stage("partial graphs grown", (&classes, BATCH_SIZE), grow, gather)?;
            (classes, filled) = (grown.into_iter().collect(), filled + added);
        }
        Ok(classes)
    }

    /// Adds the forms of the ways to grow `parent` from `filled` rows to `height`.
    ///
    /// Every class can be built with its highest-scoring rows last, so only such children are kept.
    /// That spares most repeats the cost of a canonical form.
    fn extend(self, parent: Matrix, filled: usize, height: usize, children: &mut Vec<Matrix>) {
        let rows = parent.rows();
        let mut parent_scores = [0; MAX_ORDER];
        (0..filled).for_each(|row| add_scores(&rows, row, &mut parent_scores));
        let (mut needed, mut free) = self.open_columns(parent, filled);
        let adds_two = height == filled + 2;
        let shared = needed;
        if adds_two {
            // The two rows could be swapped, so the first may as well take this column.
            needed |= free & free.wrapping_neg();
        }
        let either = free;
        free &= !needed;
        for_each_subset(free, self.degree as u32 - needed.count_ones(), needed, &mut |row| {
            let (mut rows, mut scores) = (rows, parent_scores);
            rows[filled] = row;
            add_scores(&rows, filled, &mut scores);
            if adds_two {
                rows[filled + 1] = shared | either & !row;
                add_scores(&rows, filled + 1, &mut scores);
            }
            if scores[..filled].iter().max() <= scores[filled..height].iter().min() {
                children.push(canonical(Matrix::from_rows(&rows), height, self.order).form);
            }
        });
    }

    /// The columns that every later row must have, and the others that still have room.
    fn open_columns(self, parent: Matrix, filled: usize) -> (u16, u16) {
        let (mut needed, mut full) = (0, 0);
        for (index, column) in parent.transposed().rows()[..self.order].iter().enumerate() {
            let room = self.degree - column.count_ones() as usize;
            needed |= u16::from(room == self.order - filled) << index;
            full |= u16::from(room == 0) << index;
        }
        (needed, full_line(self.order) ^ needed ^ full)
    }
}

/// A row's score sums its overlaps with the other rows. This adds those of `new` with the earlier.
fn add_scores(rows: &Lines, new: usize, scores: &mut [u32; MAX_ORDER]) {
    let mut total = 0;
    for (score, &row) in scores.iter_mut().zip(&rows[..new]) {
        let weight = OVERLAP_SCORES[usize::from(row & rows[new]) % MASKS];
        *score += weight;
        total += weight;
    }
    scores[new] = total;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::census::factorial;

    fn classes(order: usize, degree: usize) -> Vec<Matrix> {
        Regular { order, degree }.classes(order, &Census::new()).unwrap()
    }

    #[test]
    fn finds_the_published_numbers_of_classes() {
        assert_eq!([2, 3, 4].map(|degree| classes(9, degree).len()), [8, 224, 3529]);
        assert_eq!([2, 3].map(|degree| classes(10, degree).len()), [12, 1165]);
    }

    #[test]
    #[ignore = "takes several seconds when optimised"]
    fn finds_the_published_numbers_of_large_classes() {
        assert_eq!([4, 5].map(|degree| classes(10, degree).len()), [121_790, 601_055]);
    }

    #[test]
    fn the_classes_hold_every_matrix_once() {
        for (order, degree, matrices) in [(4, 2, 90), (6, 3, 297_200), (8, 4, 116_963_796_250)] {
            let size = |&form| {
                factorial(order).pow(2) / u128::from(canonical(form, order, order).automorphisms)
            };
            assert_eq!(classes(order, degree).iter().map(size).sum::<u128>(), matrices);
        }
    }
}
