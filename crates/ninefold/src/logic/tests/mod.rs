mod advice;
mod clues;
mod constraints;
mod eureka;
mod short;
mod soundness;

use super::cell_set::Small;
use super::explainer::every_step;
use super::{BitGeometry, Board, Step, TechniqueSet, Workspace};
use crate::board::{Layout, Position, Puzzle};
use crate::format::Alphabet;
use crate::random::Random;

/// Every step of `techniques` in `position`, however many solutions it has.
fn steps_of(position: &Position, techniques: TechniqueSet) -> Vec<Step> {
    let geometry = BitGeometry::<Small>::new(position.layout());
    let board = Board::from_position(&geometry, position);
    every_step(&board, &mut Workspace::default(), techniques, &Alphabet::default()).unwrap()
}

/// A random symmetry of the plain 9x9 board: where each cell goes, and what each value becomes.
pub(super) fn random_symmetry(random: &mut Random) -> ([usize; 81], [u8; 10]) {
    let mut lines = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        random.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| random.shuffle(band));
        bands.concat()
    };
    let (rows, columns) = (lines(), lines());
    let [down, across] = [[9, 1], [1, 9]][random.below(2)];
    let mut values = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    random.shuffle(&mut values[1..]);
    (std::array::from_fn(|cell| rows[cell / 9] * down + columns[cell % 9] * across), values)
}

pub(super) fn scrambled(puzzle: &Puzzle, (cells, digits): &([usize; 81], [u8; 10])) -> Puzzle {
    let mut values = [0; 81];
    for (&cell, &value) in cells.iter().zip(puzzle.values()) {
        values[cell] = digits[usize::from(value)];
    }
    Puzzle::new(Layout::classic(), &values).unwrap()
}
