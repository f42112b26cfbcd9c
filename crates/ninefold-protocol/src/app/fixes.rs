//! Which cell of a puzzle was copied wrongly.

use std::cmp::Reverse;

use ninefold::generate::Symmetry;
use ninefold::{Cancel, Cell, Digit, Puzzle, Solver, setting};
use serde::Serialize;

use super::arrays::playable;
use crate::board::Board;
use crate::failure::Failure;
use crate::response::Response;

/// A cell, and each clue that would leave the puzzle with one solution if it stood there.
#[derive(Debug, Serialize)]
pub(crate) struct CellFix {
    #[serde(flatten)]
    cell: Cell,
    /// The likeliest first. 0 takes the cell's clue out.
    digits: Vec<u8>,
    /// Whether the first of them gives the clues a symmetry that they lack.
    restores_symmetry: bool,
}

/// Most published puzzles are symmetric, so a change that leaves the clues so is the likeliest. Next,
/// a clue is more often left out than misread. Beyond that, a cell counts for as many clues as it has.
pub(crate) fn fixes(board: Board, cancel: &Cancel) -> Result<Response, Failure> {
    let puzzle = playable(board)?.puzzle().clone();
    let fixes = setting::fixes(&puzzle, &mut Solver::new().with_cancel(cancel.clone()))?;
    let was_symmetric = is_symmetric(&puzzle);
    let mut ranked = Vec::new();
    for in_one_cell in fixes.chunk_by(|one, other| one.cell == other.cell) {
        let cell = in_one_cell[0].cell;
        let mut digits: Vec<u8> =
            in_one_cell.iter().map(|fix| fix.digit.map_or(0, Digit::get)).collect();
        let ends_symmetric = |digit| is_symmetric(&with(&puzzle, cell, digit));
        if digits[0] == 0 && (was_symmetric || !ends_symmetric(0)) {
            digits.rotate_left(1);
        }
        let is_symmetric = ends_symmetric(digits[0]);
        let clue_count = digits.iter().filter(|&&digit| digit != 0).count();
        let likelihood = (is_symmetric, puzzle.given(cell).is_none(), clue_count);
        let fix = CellFix { cell, restores_symmetry: is_symmetric && !was_symmetric, digits };
        ranked.push((likelihood, fix));
    }
    ranked.sort_by_key(|&(likelihood, _)| Reverse(likelihood));
    Ok(Response::Fixes(ranked.into_iter().map(|(_, fix)| fix).collect()))
}

fn is_symmetric(puzzle: &Puzzle) -> bool {
    Symmetry::ALL.iter().any(|&symmetry| symmetry != Symmetry::None && symmetry.holds(puzzle))
}

fn with(puzzle: &Puzzle, cell: Cell, digit: u8) -> Puzzle {
    let cells = puzzle.layout().cells().zip(puzzle.values());
    let values: Vec<u8> = cells.map(|(at, &old)| if at == cell { digit } else { old }).collect();
    Puzzle::new(puzzle.layout().clone(), &values).expect("a fix fits its own board")
}
