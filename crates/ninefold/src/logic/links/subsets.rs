//! Stepping through the subsets of a house's open cells.

use crate::logic::candidate_masks::CandidateMasks;
use crate::logic::{CellId, CellSet, DigitMask, MAX_SIZE};

/// The most cells in a subset. A house of a large board has too many subsets to try them all.
pub(crate) fn most_cells(board_size: usize) -> usize {
    match board_size {
        ..=9 => 8,
        10..=16 => 4,
        _ => 3,
    }
}

/// Some cells of one house, and the candidates that they have between them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Subset<S> {
    pub(crate) cells: S,
    pub(crate) digits: DigitMask,
    /// The number of cells.
    pub(crate) size: usize,
}

/// Some open cells to take subsets of, each with its candidates.
pub(crate) struct SubsetSearch {
    cells: [(CellId, DigitMask); MAX_SIZE],
    len: usize,
    most_cells: usize,
    most_digits: usize,
}

impl SubsetSearch {
    /// For subsets of `cells`, which lie in one house, with no more cells and digits than these.
    pub(crate) fn new<S: CellSet>(
        masks: &CandidateMasks<S>,
        cells: S,
        most_cells: usize,
        most_digits: usize,
    ) -> Self {
        let mut search = Self { cells: Default::default(), len: 0, most_cells, most_digits };
        for cell in cells.iter() {
            if masks.candidates(cell).len() <= most_digits {
                search.cells[search.len] = (cell, masks.candidates(cell));
                search.len += 1;
            }
        }
        search
    }

    /// Visits each subset but the empty one.
    pub(crate) fn each_subset<S: CellSet>(&self, visit: &mut impl FnMut(Subset<S>)) {
        self.extend(Subset::default(), 0, visit);
    }

    /// Visits each way to add to `subset` some of the cells from place `from` on.
    fn extend<S: CellSet>(
        &self,
        subset: Subset<S>,
        from: usize,
        visit: &mut impl FnMut(Subset<S>),
    ) {
        for (place, &(cell, candidates)) in self.cells[..self.len].iter().enumerate().skip(from) {
            let digits = subset.digits | candidates;
            if digits.len() <= self.most_digits {
                let cells = subset.cells | S::single(cell);
                let larger = Subset { cells, digits, size: subset.size + 1 };
                visit(larger);
                if larger.size < self.most_cells {
                    self.extend(larger, place + 1, visit);
                }
            }
        }
    }
}
