//! What the clues that are left show at a glance, which spares the solver many questions.

use super::plan::Plan;
use super::tools::is_box;
use crate::board::{Digit, DigitSet, Geometry};
use crate::logic::{Level, Technique};

/// Begins with a clue in every cell.
pub(super) trait ClueMarks {
    /// Takes the clue `digit` out of `cell`, or puts it back.
    fn toggle(&mut self, cell: usize, digit: Digit);
    fn is_in_empty_box(&self, cell: usize) -> bool;
    /// Whether the clues alone, which are `values`, make `digit` a single in the blank `cell`.
    fn is_single(&self, cell: usize, digit: Digit, values: &[u8]) -> bool;
}

/// For any layout.
pub(super) struct HouseMarks<'a> {
    geometry: &'a Geometry,
    allows_naked_singles: bool,
    /// The digits that are clues in each house.
    in_house: Vec<DigitSet>,
}

impl<'a> HouseMarks<'a> {
    pub(super) fn new(plan: &Plan, geometry: &'a Geometry) -> Self {
        Self {
            geometry,
            allows_naked_singles: plan.recipe.level != Some(Level::Beginner)
                && plan.recipe.needs != Some(Technique::HiddenSingle),
            in_house: vec![geometry.layout().digits(); geometry.houses().len()],
        }
    }

    fn houses_of(&self, cell: usize) -> impl Iterator<Item = usize> + use<'a> {
        self.geometry.houses_of(cell).iter().map(|&house| usize::from(house))
    }

    /// The clues in the houses of `cell`.
    fn seen_from(&self, cell: usize) -> DigitSet {
        self.houses_of(cell).fold(DigitSet::EMPTY, |seen, house| seen | self.in_house[house])
    }
}

impl ClueMarks for HouseMarks<'_> {
    fn toggle(&mut self, cell: usize, digit: Digit) {
        for house in self.houses_of(cell) {
            let clues = &mut self.in_house[house];
            *clues =
                if clues.contains(digit) { *clues - digit.into() } else { *clues | digit.into() };
        }
    }

    fn is_in_empty_box(&self, cell: usize) -> bool {
        (self.houses_of(cell))
            .any(|house| self.in_house[house].is_empty() && is_box(self.geometry, house))
    }

    fn is_single(&self, cell: usize, digit: Digit, values: &[u8]) -> bool {
        let is_naked = || self.seen_from(cell) | digit.into() == self.geometry.layout().digits();
        let is_hidden_in = |house| {
            (self.geometry.cells_of(house).iter().map(|&other| usize::from(other)))
                .filter(|&other| values[other] == 0 && other != cell)
                .all(|other| self.seen_from(other).contains(digit))
        };
        (self.allows_naked_singles && is_naked()) || self.houses_of(cell).any(is_hidden_in)
    }
}

/// A bit for each cell of the plain 9x9 board.
type Cells = u128;

/// Each cell by itself, and then the other cells of its row, its column and its box.
static AROUND: [[Cells; 4]; 81] = {
    let (mut around, mut pair) = ([[0; 4]; 81], 0);
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        let mut kind = 0;
        while kind < 3 && cell != other {
            let is_shared = classic_houses(cell)[kind] == classic_houses(other)[kind];
            around[cell][kind + 1] |= (is_shared as Cells) << other;
            kind += 1;
        }
        around[cell][0] = 1 << cell;
        pair += 1;
    }
    around
};

/// The numbers of a cell's row, column and box.
const fn classic_houses(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// For the plain 9x9 board, where it has to be quicker than a lane of the solver.
pub(super) struct ClassicMarks {
    blanks: Cells,
    /// A bit for each digit that a house has no clue of.
    lacking: [u16; 27],
    /// For each digit, the cells whose row has no clue of it; and likewise by column and by box.
    unseen: [[Cells; 3]; 9],
}

impl ClassicMarks {
    pub(super) const FULL: Self = Self { blanks: 0, lacking: [0; 27], unseen: [[0; 3]; 9] };
}

impl ClueMarks for ClassicMarks {
    #[inline]
    fn toggle(&mut self, cell: usize, digit: Digit) {
        let [itself, houses @ ..] = &AROUND[cell];
        self.blanks ^= itself;
        for (kind, house) in classic_houses(cell).into_iter().enumerate() {
            self.lacking[house] ^= 1 << digit.index();
            self.unseen[digit.index()][kind] ^= houses[kind] | itself;
        }
    }

    #[inline]
    fn is_in_empty_box(&self, cell: usize) -> bool {
        AROUND[cell][3] & !self.blanks == 0
    }

    #[inline]
    fn is_single(&self, cell: usize, digit: Digit, _: &[u8]) -> bool {
        let [in_row, in_column, in_box] = classic_houses(cell).map(|house| self.lacking[house]);
        let is_naked = in_row & in_column & in_box == 1 << digit.index();
        let places = self.unseen[digit.index()].iter().fold(self.blanks, |all, cells| all & cells);
        AROUND[cell][1..].iter().fold(is_naked, |is_single, rest| is_single | (rest & places == 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Layout;
    use crate::generate::Recipe;
    use crate::random::Random;
    use crate::testing::random_grid;

    #[test]
    fn the_marks_for_plain_boards_agree_with_those_for_any() {
        let (plan, geometry) =
            (Plan::new(&Recipe::from(Level::Hard)).unwrap(), Geometry::new(&Layout::classic()));
        let mut random = Random::new(1);
        for _ in 0..20 {
            let grid = random_grid(&Layout::classic(), &mut random);
            let (mut classic, mut any) = (ClassicMarks::FULL, HouseMarks::new(&plan, &geometry));
            let mut values = grid.values().to_vec();
            for _ in 0..300 {
                let cell = random.below(81);
                // Most blanks stay, so that the board grows sparse.
                if values[cell] == 0 && random.below(4) > 0 {
                    continue;
                }
                let digit = Digit::new(grid.values()[cell]).unwrap();
                values[cell] ^= digit.get();
                classic.toggle(cell, digit);
                any.toggle(cell, digit);
                if values[cell] == 0 {
                    assert_eq!(classic.is_in_empty_box(cell), any.is_in_empty_box(cell));
                    let singles = [&classic as &dyn ClueMarks, &any]
                        .map(|it| it.is_single(cell, digit, &values));
                    assert_eq!(singles[0], singles[1]);
                }
            }
        }
    }
}
