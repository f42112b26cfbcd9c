//! A plain backtracker, too simple to be wrong, to which tests hold every other solver.
//!
//! It knows constraints by their `holds` alone, and so checks how each is lowered to relations.

use crate::board::{Digit, DigitSet, Geometry, Layout, Puzzle};

/// Up to `limit` solutions in which each cell holds one of its `allowed` digits.
pub(crate) fn solutions(layout: &Layout, allowed: &[DigitSet], limit: u64) -> Vec<Vec<u8>> {
    let geometry = Geometry::new(layout);
    let mut search = Search {
        used: vec![DigitSet::EMPTY; geometry.houses().len()],
        board: Puzzle::empty(layout.clone()),
        found: Vec::new(),
        geometry,
        allowed,
        limit,
    };
    search.extend();
    search.found
}

struct Search<'a> {
    geometry: Geometry,
    allowed: &'a [DigitSet],
    used: Vec<DigitSet>,
    board: Puzzle,
    found: Vec<Vec<u8>>,
    limit: u64,
}

impl Search<'_> {
    fn options(&self, cell: usize) -> DigitSet {
        let houses = self.geometry.houses_of(cell).iter();
        houses.fold(self.allowed[cell], |left, &house| left - self.used[usize::from(house)])
    }

    fn extend(&mut self) {
        let open = (0..self.allowed.len()).filter(|&cell| self.board.values()[cell] == 0);
        let Some(cell) = open.min_by_key(|&cell| self.options(cell).len()) else {
            return self.found.push(self.board.values().to_vec());
        };
        for digit in self.options(cell).iter() {
            if (self.found.len() as u64) < self.limit {
                self.toggle(cell, digit);
                if self.board.layout().constraints().iter().all(|it| it.holds(&self.board)) {
                    self.extend();
                }
                self.toggle(cell, digit);
            }
        }
    }

    fn toggle(&mut self, cell: usize, digit: Digit) {
        self.board.values_mut()[cell] ^= digit.get();
        for &house in self.geometry.houses_of(cell) {
            let used = &mut self.used[usize::from(house)];
            *used = DigitSet::from_bits(used.bits() ^ DigitSet::from(digit).bits());
        }
    }
}
