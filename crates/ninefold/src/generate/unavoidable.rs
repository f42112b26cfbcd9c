//! Some unavoidable sets of a classic grid: cells whose digits could be rearranged, so that a puzzle
//! with one solution has a clue among them.
//!
//! Most clues that cannot go are the last in one of the simple sets found here, and seeing that costs
//! far less than a search for a second solution.

use super::symmetry::Orbit;
use crate::bits::ones;

/// A bit for each set. A grid seldom has more, and the solver makes up for any that are left out.
pub(super) type Sets = u128;

/// A bit for each of nine rows, or of nine places along a line.
type Nine = u16;
const ALL_NINE: Nine = 0x1ff;

#[derive(Debug)]
pub(super) struct UnavoidableSets {
    /// The sets that each cell is in.
    of_cell: [Sets; 81],
    count: u32,
}

impl UnavoidableSets {
    pub(super) const NONE: Self = Self { of_cell: [0; 81], count: 0 };

    pub(super) fn of(grid: &[u8; 81]) -> Self {
        let mut sets = Self::NONE;
        sets.add_line_swaps(grid, |row, column| 9 * row + column);
        sets.add_line_swaps(grid, |column, row| 9 * row + column);
        sets.add_digit_swaps(grid);
        sets
    }

    /// The sets that have a cell of `orbit`. On a larger board, only [`Self::NONE`] is asked.
    #[inline]
    pub(super) fn meeting(&self, orbit: &Orbit) -> Sets {
        orbit.iter().fold(0, |sets, &cell| sets | self.of_cell.get(usize::from(cell)).unwrap_or(&0))
    }

    /// Adds the set that has these two cells for each of `members`.
    fn add(&mut self, members: Nine, cells_of: impl Fn(usize) -> [usize; 2]) {
        let bit = Sets::unbounded_shl(1, self.count);
        for [one, other] in ones(members).map(cells_of) {
            self.of_cell[one] |= bit;
            self.of_cell[other] |= bit;
        }
        self.count += 1;
    }

    /// Two parallel lines can trade their digits in places where both have the same ones.
    fn add_line_swaps(&mut self, grid: &[u8; 81], cell_at: impl Fn(usize, usize) -> usize) {
        let digit_at = |line, place| usize::from(grid[cell_at(line, place)]);
        for one in 0..9 {
            let mut place_of = [0; 10];
            (0..9).for_each(|place| place_of[digit_at(one, place)] = place);
            for other in one / 3 * 3..one {
                let next = std::array::from_fn(|place| 1 << place_of[digit_at(other, place)]);
                // A trade in two places is also a swap of two digits.
                for places in connected(&next).filter(|places| places.count_ones() > 2) {
                    self.add(places, |place| [cell_at(one, place), cell_at(other, place)]);
                }
            }
        }
    }

    /// Two digits can swap in some rows, if those hold both in the same columns and the same boxes.
    fn add_digit_swaps(&mut self, grid: &[u8; 81]) {
        let box_of = |cell: usize| cell / 27 * 3 + cell % 9 / 3;
        let (mut cell_in_row, mut row_in_column, mut row_in_box) =
            ([[(0, 0, 0); 9]; 10], [[0; 9]; 10], [[0; 9]; 10]);
        for (cell, &digit) in grid.iter().enumerate() {
            let (digit, row) = (usize::from(digit), cell / 9);
            cell_in_row[digit][row] = (cell, cell % 9, box_of(cell));
            row_in_column[digit][cell % 9] = 1 << row;
            row_in_box[digit][box_of(cell)] = 1 << row;
        }
        for one in 1..=9 {
            for other in 1..one {
                let next = cell_in_row[one].map(|(_, column, nth_box)| {
                    row_in_column[other][column] | row_in_box[other][nth_box]
                });
                for rows in connected(&next) {
                    self.add(rows, |row| [cell_in_row[one][row].0, cell_in_row[other][row].0]);
                }
            }
        }
    }
}

/// Splits nine things into the least parts that hold the `next` of each of their members.
fn connected(next: &[Nine; 9]) -> impl Iterator<Item = Nine> {
    let mut left = ALL_NINE;
    std::iter::from_fn(move || {
        let (mut part, mut followed): (Nine, Nine) = (1 << ones(left).next()?, 0);
        while let Some(member) = ones(part & !followed).next() {
            part |= next[member];
            followed |= 1 << member;
        }
        left &= !part;
        Some(part)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Generator, Recipe};
    use crate::logic::Level;
    use crate::{Layout, Puzzle, Solver};

    #[test]
    fn a_grid_less_any_one_set_has_several_solutions() {
        let mut generator = Generator::new(&Recipe::from(Level::Easy), 1).unwrap();
        for index in 0..20 {
            let grid: [u8; 81] = generator.grid(index).unwrap().values().try_into().unwrap();
            let sets = UnavoidableSets::of(&grid);
            assert!(sets.count >= 36);
            for set in 0..sets.count.min(Sets::BITS) {
                let is_clue = |cell: usize| sets.of_cell[cell] >> set & 1 == 0;
                let values: Vec<u8> = (0..81).map(|it| grid[it] * u8::from(is_clue(it))).collect();
                let puzzle = Puzzle::new(Layout::classic(), &values).unwrap();
                assert_eq!(Solver::new().count(&puzzle, 2), Ok(2));
            }
        }
    }
}
