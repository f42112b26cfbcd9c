//! Which cells must differ: the houses, and each cell's peers.

use smallvec::SmallVec;

use super::rows::{self, BitRows};

/// A set of cells. That of a samurai board needs no allocation.
pub(super) type CellSet = SmallVec<[u64; 8]>;

#[derive(Debug)]
pub(super) struct Houses {
    /// The number of digits.
    pub top: usize,
    pub peers: BitRows,
    /// The cells of each house, end to end. Constraints may add to those of the layout.
    cells: Vec<u16>,
    /// The same as sets, end to end.
    sets: Vec<u64>,
    count: usize,
}

impl Houses {
    pub(super) fn new(top: usize, cell_count: usize) -> Self {
        let (peers, cells) =
            (BitRows::new(cell_count, cell_count), Vec::with_capacity(4 * cell_count));
        Self { top, peers, cells, sets: Vec::with_capacity(cell_count), count: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }

    pub(super) fn cells_of(&self, house: usize) -> &[u16] {
        &self.cells[house * self.top..][..self.top]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[u16]> {
        self.cells.chunks_exact(self.top)
    }

    pub(super) fn set_of(&self, cells: impl IntoIterator<Item = u16>) -> CellSet {
        let mut set = CellSet::from_elem(0, self.peers.row(0).len());
        cells.into_iter().for_each(|cell| rows::insert(&mut set, cell.into()));
        set
    }

    /// The cells of the last house that has the most of `set`.
    pub(super) fn fullest(&self, set: &[u64]) -> &[u16] {
        let shared = |house: &[u64]| -> u32 {
            house.iter().zip(set).map(|(house, set)| (house & set).count_ones()).sum()
        };
        let houses = self.sets.chunks_exact(set.len()).map(shared).zip(0..);
        houses.max().map_or(&[], |(_, house)| self.cells_of(house))
    }

    pub(super) fn all_see_each_other(&self, cells: &[u16]) -> bool {
        let sees = |cell: u16, other: u16| self.peers.contains(cell.into(), other.into());
        (1..cells.len()).all(|at| cells[..at].iter().all(|&earlier| sees(earlier, cells[at])))
    }

    /// Makes `cells` each other's peers, and if they are enough, a house.
    pub(super) fn add_distinct(&mut self, cells: &[u16]) {
        if let [one, other] = *cells {
            self.add_peers(one.into(), other.into());
        } else {
            let set = self.set_of(cells.iter().copied());
            for &cell in cells {
                let peers = self.peers.row_mut(cell.into());
                rows::add_all(peers, &set);
                rows::remove(peers, cell.into());
            }
        }
        if cells.len() == self.top {
            self.cells.extend_from_slice(cells);
            let set = self.set_of(cells.iter().copied());
            self.sets.extend_from_slice(&set);
            self.count += 1;
        }
    }

    pub(super) fn add_peers(&mut self, one: usize, other: usize) {
        rows::insert(self.peers.row_mut(one), other);
        rows::insert(self.peers.row_mut(other), one);
    }

    /// A cell that equals another differs from all that the other sees.
    pub(super) fn share_peers(&mut self, cell: usize, equal: usize) {
        let peers = CellSet::from_slice(self.peers.row(equal));
        rows::members(&peers)
            .filter(|&peer| peer != cell)
            .for_each(|peer| self.add_peers(cell, peer));
    }
}
