//! Digits that the candidates do not tell apart, such as all those of an empty grid.
//!
//! Pinning their order in one house divides the search by the number of their orders, and each
//! solution found then stands for that many.

use super::candidates::{Candidates, Contradiction};
use super::meter::Stop;
use crate::board::{Digit, DigitSet};

/// Digits, from 1, of which every permutation turns a solution into another.
#[derive(Debug, Default)]
pub(super) struct Interchangeable(Vec<u8>);

impl Interchangeable {
    /// Pins the digits that no cell tells apart, if some house has just enough cells for them.
    pub(super) fn pin(candidates: &mut Candidates) -> Result<Self, Contradiction> {
        let houses = candidates.houses;
        let unused =
            candidates.placed.iter().fold(houses.layout.digits(), |left, &used| left - used);
        let is_alike = |&digits: &DigitSet| [DigitSet::EMPTY, unused].contains(&(digits & unused));
        if unused.len() < 2 || !candidates.digits.iter().all(is_alike) {
            return Ok(Self::default());
        }
        let cells_for_them = |cells: &[u32]| -> Vec<u32> {
            let may_hold_them =
                |&cell: &u32| !(candidates.digits[cell as usize] & unused).is_empty();
            cells.iter().copied().filter(may_hold_them).collect()
        };
        let just_enough = |cells: &Vec<u32>| cells.len() == unused.len();
        let Some(cells) = houses.cells.iter().map(cells_for_them).find(just_enough) else {
            return Ok(Self::default());
        };
        for (cell, digit) in cells.into_iter().zip(unused.iter()) {
            candidates.digits[cell as usize] = digit.into();
        }
        candidates.place_singles()?;
        Ok(Self(unused.iter().map(Digit::get).collect()))
    }

    /// Shows `solution` under each order of the digits, itself first, while `show` returns true.
    /// Returns its last answer.
    pub(super) fn each_relabelling(
        &self,
        solution: &[u8],
        mut show: impl FnMut(&[u8]) -> Result<bool, Stop>,
    ) -> Result<bool, Stop> {
        let wants_more = show(solution)?;
        if !wants_more || self.0.is_empty() {
            return Ok(wants_more);
        }
        let (mut values, mut order) = (solution.to_vec(), self.0.clone());
        // Heap's algorithm: each order is one swap from the last.
        let mut counters = vec![0; order.len()];
        let mut index = 1;
        while index < order.len() {
            if counters[index] == index {
                counters[index] = 0;
                index += 1;
                continue;
            }
            let partner = if index % 2 == 0 { 0 } else { counters[index] };
            order.swap(index, partner);
            let (one, other) = (order[index], order[partner]);
            // A pass over every cell vectorises, and is quicker than a visit to those that change.
            for value in &mut values {
                *value ^= if (*value == one) | (*value == other) { one ^ other } else { 0 };
            }
            if !show(&values)? {
                return Ok(false);
            }
            counters[index] += 1;
            index = 1;
        }
        Ok(true)
    }
}
