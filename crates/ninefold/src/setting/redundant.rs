//! The clues that a puzzle does not need.

use super::clues::{Clue, Clues, given_places, keeping, values_with};
use crate::board::{Grid, Puzzle};
use crate::cancel::Cancelled;
use crate::search::{Solver, Verdict};

/// Every clue that can go alone, leaving the same one solution. A puzzle that is not unique has none.
///
/// ```
/// use ninefold::{Puzzle, Solver, setting};
///
/// let puzzle: Puzzle = "1234.4.22..3.3..".parse()?;
/// let spare = setting::redundant(&puzzle, &mut Solver::new())?;
/// assert_eq!(spare.givens[0].cell.to_string(), "r1c1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn redundant(puzzle: &Puzzle, solver: &mut Solver) -> Result<Clues, Cancelled> {
    match solver.solve(puzzle)? {
        Verdict::Unique(solution) => redundant_for(puzzle, &solution, solver),
        _ => Ok(Clues::default()),
    }
}

pub(super) fn redundant_for(
    puzzle: &Puzzle,
    solution: &Grid,
    solver: &mut Solver,
) -> Result<Clues, Cancelled> {
    let boards: Vec<Vec<u8>> = given_places(puzzle).map(|it| values_with(puzzle, it, 0)).collect();
    let counts = solver.count_each(puzzle.layout(), &boards, 2)?;
    let mut spare: Vec<Clue> = Vec::new();
    for (index, counted) in given_places(puzzle).zip(counts) {
        if counted.count == 1 {
            spare.push(Clue::Given(index));
        }
    }
    for clue in (0..puzzle.layout().constraints().len()).map(Clue::Constraint) {
        if has_only(solution, &keeping(puzzle, |kept| kept != clue), solver)? {
            spare.push(clue);
        }
    }
    Ok(Clues::of(puzzle, &spare))
}

/// Whether `solution` is the one solution of `puzzle`.
///
/// Counting is not enough: under a negative rule, taking a dot away says that its digits differ.
pub(super) fn has_only(
    solution: &Grid,
    puzzle: &Puzzle,
    solver: &mut Solver,
) -> Result<bool, Cancelled> {
    let filled = Puzzle::from_valid(puzzle.layout().clone(), solution.values());
    Ok(solver.count(puzzle, 2)? == 1 && filled.violation().is_none())
}
