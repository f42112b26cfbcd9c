//! What each cell may still hold before any guess, and the singles that follow.

use super::cover::{Cover, Lists};
use super::houses::Houses;
use crate::board::{Digit, DigitSet};

/// The candidates admit no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Contradiction;

/// A digit in a cell, which is given by its place in reading order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub(super) cell: u16,
    pub(super) digit: Digit,
}

#[derive(Debug)]
pub(super) struct Candidates<'a> {
    pub(super) houses: &'a Houses,
    /// One set a cell. Call [`Self::place_singles`] after narrowing any.
    pub(super) digits: Vec<DigitSet>,
    /// The cells with a choice left, in reading order.
    pub(super) open: Vec<u32>,
    /// The digits placed in each house.
    pub(super) placed: Vec<DigitSet>,
}

impl<'a> Candidates<'a> {
    pub(super) fn new(houses: &'a Houses, allowed: &[DigitSet]) -> Result<Self, Contradiction> {
        let all = houses.layout.digits();
        let mut candidates = Self {
            houses,
            digits: allowed.iter().map(|&digits| digits & all).collect(),
            open: (0..allowed.len() as u32).collect(),
            placed: vec![DigitSet::EMPTY; houses.cells.len()],
        };
        candidates.place_singles()?;
        Ok(candidates)
    }

    pub(super) fn place_singles(&mut self) -> Result<(), Contradiction> {
        while self.place_naked_singles()? || self.expose_hidden_singles()? {}
        Ok(())
    }

    fn place_naked_singles(&mut self) -> Result<bool, Contradiction> {
        let (before, mut kept) = (self.open.len(), 0);
        for index in 0..before {
            let cell = self.open[index];
            let houses = self.houses.of_cell.get(cell);
            let placed = houses.iter().map(|&house| self.placed[house as usize]);
            let left = placed.fold(self.digits[cell as usize], |left, placed| left - placed);
            self.digits[cell as usize] = left;
            if left.is_empty() {
                return Err(Contradiction);
            } else if !has_several(left) {
                for &house in houses {
                    self.placed[house as usize] = self.placed[house as usize] | left;
                }
            } else {
                self.open[kept] = cell;
                kept += 1;
            }
        }
        self.open.truncate(kept);
        Ok(kept < before)
    }

    fn expose_hidden_singles(&mut self) -> Result<bool, Contradiction> {
        let all = self.houses.layout.digits();
        let mut exposed = false;
        for (cells, &placed) in self.houses.cells.iter().zip(&self.placed) {
            if placed == all {
                continue;
            }
            let (mut once, mut twice) = (DigitSet::EMPTY, placed);
            for &cell in cells {
                twice = twice | (once & self.digits[cell as usize]);
                once = once | self.digits[cell as usize];
            }
            if once != all {
                return Err(Contradiction);
            }
            if twice == all {
                continue;
            }
            exposed = true;
            for &cell in cells {
                let only_here = self.digits[cell as usize] - twice;
                if has_several(only_here) {
                    return Err(Contradiction);
                } else if !only_here.is_empty() {
                    self.digits[cell as usize] = only_here;
                }
            }
        }
        Ok(exposed)
    }

    /// Each cell's least candidate: its digit, unless it is open.
    pub(super) fn values(&self) -> Vec<u8> {
        self.digits.iter().map(|digits| digits.iter().next().map_or(0, Digit::get)).collect()
    }

    /// The candidates of the open cells, in the order of the choices of [`Self::cover`].
    pub(super) fn placements(&self) -> Vec<Placement> {
        let mut placements = Vec::with_capacity(4 * self.open.len());
        for &cell in &self.open {
            let placement = |digit| Placement { cell: cell as u16, digit };
            placements.extend(self.digits[cell as usize].iter().map(placement));
        }
        placements
    }

    /// What is left to solve. The first groups are the open cells.
    pub(super) fn cover(&self, placements: &[Placement]) -> Cover {
        let size = self.houses.size();
        let all = self.houses.layout.digits();
        let mut group_count = self.open.len();
        let mut group_of = vec![0; self.placed.len() * size];
        for (house, &placed) in self.placed.iter().enumerate() {
            for digit in (all - placed).iter() {
                group_of[house * size + digit.index()] = group_count as u32;
                group_count += 1;
            }
        }
        let mut groups_of = Lists::with_capacity(placements.len(), 4 * placements.len());
        for (own, in_cell) in (0..).zip(placements.chunk_by(|a, b| a.cell == b.cell)) {
            for &Placement { cell, digit } in in_cell {
                let houses = self.houses.of_cell.get(cell.into()).iter();
                let in_house = |&house| group_of[house as usize * size + digit.index()];
                groups_of.push(std::iter::once(own).chain(houses.map(in_house)));
            }
        }
        let groups = groups_of.transposed(group_count);
        Cover { choices: placements.len(), groups, required: vec![true; group_count] }
    }
}

/// Quicker than counting the digits.
#[inline]
fn has_several(digits: DigitSet) -> bool {
    digits.iter().nth(1).is_some()
}
