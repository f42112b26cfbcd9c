//! The single changes that leave a puzzle with one solution.

use serde::{Serialize, Serializer};

use crate::board::{Cell, Digit, Grid, Puzzle};
use crate::cancel::Cancelled;
use crate::search::{Solver, Verdict};

/// A change to one cell of a puzzle. In JSON: `row`, `col` and `digit`, which is 0 for a removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub struct Fix {
    /// Where.
    #[serde(flatten)]
    pub cell: Cell,
    /// The cell's new clue, or `None` to take its clue out.
    #[serde(serialize_with = "zero_for_none")]
    pub digit: Option<Digit>,
}

fn zero_for_none<S: Serializer>(digit: &Option<Digit>, json: S) -> Result<S::Ok, S::Error> {
    json.serialize_u8(digit.map_or(0, Digit::get))
}

/// Every single change that gives `puzzle` exactly one solution, by cell and then digit.
///
/// For a puzzle with several solutions these are the clues to add. For one with none, they are the
/// givens to take out or to change. A puzzle that has one solution already needs no fix.
///
/// ```
/// use ninefold::{Puzzle, Solver, setting};
///
/// let puzzle: Puzzle = "1.3..4.22..3.3.3".parse()?;
/// let fixes = setting::fixes(&puzzle, &mut Solver::new())?;
/// assert_eq!((fixes[0].cell.to_string(), fixes[0].digit), ("r4c4".into(), None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fixes(puzzle: &Puzzle, solver: &mut Solver) -> Result<Vec<Fix>, Cancelled> {
    match solver.count(puzzle, 2)? {
        0 => corrections(puzzle, solver),
        1 => Ok(Vec::new()),
        _ => {
            let blanks = puzzle.layout().cells().filter(|&cell| puzzle.given(cell).is_none());
            additions(puzzle, blanks, solver)
        }
    }
}

/// To change a given is to take it out and then add a clue in its place.
fn corrections(puzzle: &Puzzle, solver: &mut Solver) -> Result<Vec<Fix>, Cancelled> {
    let mut fixes = Vec::new();
    for cell in puzzle.layout().cells().filter(|&cell| puzzle.given(cell).is_some()) {
        let without = changed(puzzle, Fix { cell, digit: None });
        match solver.solve(&without)? {
            Verdict::None => {}
            Verdict::Unique(solution) => {
                fixes.extend([None, solution.digit(cell)].map(|digit| Fix { cell, digit }));
            }
            Verdict::Multiple(..) => fixes.extend(additions(&without, [cell], solver)?),
        }
    }
    Ok(fixes)
}

/// The clues in `blanks` that only one solution of `puzzle` has.
fn additions(
    puzzle: &Puzzle,
    blanks: impl IntoIterator<Item = Cell>,
    solver: &mut Solver,
) -> Result<Vec<Fix>, Cancelled> {
    let (mut fixes, mut known) = (Vec::new(), Vec::<Grid>::new());
    for cell in blanks {
        for digit in puzzle.layout().digits().iter() {
            // Two known solutions that share the clue rule it out, which spares most searches.
            let mut sharing = known.iter().filter(|grid| grid.digit(cell) == Some(digit));
            if sharing.nth(1).is_some() {
                continue;
            }
            let fix = Fix { cell, digit: Some(digit) };
            let solutions = solver.solutions(&changed(puzzle, fix), 2)?;
            if solutions.len() == 1 {
                fixes.push(fix);
            }
            for solution in solutions {
                if !known.contains(&solution) {
                    known.push(solution);
                }
            }
        }
    }
    Ok(fixes)
}

fn changed(puzzle: &Puzzle, fix: Fix) -> Puzzle {
    let value_in = |cell| if cell == fix.cell { fix.digit } else { puzzle.given(cell) };
    let values = puzzle.layout().cells().map(|cell| value_in(cell).map_or(0, Digit::get));
    Puzzle::from_valid(puzzle.layout().clone(), &values.collect::<Vec<u8>>())
}
