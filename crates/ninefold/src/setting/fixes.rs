//! The single changes that leave a puzzle with one solution.

use serde::{Serialize, Serializer};

use super::clues::{given_places, values_with};
use crate::board::{Cell, Digit, Puzzle};
use crate::cancel::Cancelled;
use crate::search::{Coverage, Quota, Solver};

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
/// For a puzzle with no solution these are the givens to take out or to change. For one with several,
/// they are the clues to add and the givens to change. One that is unique already needs no fix.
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
            let mut fixes = additions(puzzle, &solver.cover(puzzle, Quota::Two)?);
            fixes.extend(corrections(puzzle, solver)?);
            fixes.sort_unstable();
            Ok(fixes)
        }
    }
}

/// The givens to take out or change, for a puzzle that is not unique.
pub(super) fn corrections(puzzle: &Puzzle, solver: &mut Solver) -> Result<Vec<Fix>, Cancelled> {
    let layout = puzzle.layout();
    let withouts: Vec<Vec<u8>> =
        given_places(puzzle).map(|it| values_with(puzzle, it, 0)).collect();
    let mut fixes = Vec::new();
    for (index, without) in given_places(puzzle).zip(solver.count_each(layout, &withouts, 1)?) {
        if without.count == 0 {
            continue;
        }
        let values = 0..=layout.digit_count() as u8;
        let boards: Vec<_> = values.clone().map(|it| values_with(puzzle, index, it)).collect();
        for (value, changed) in values.zip(solver.count_each(layout, &boards, 2)?) {
            if changed.count == 1 {
                fixes.push(Fix { cell: layout.cell(index), digit: Digit::new(value) });
            }
        }
    }
    Ok(fixes)
}

/// The clues that only one solution has, for a puzzle with several.
pub(super) fn additions(puzzle: &Puzzle, coverage: &Coverage) -> Vec<Fix> {
    let mut fixes = Vec::new();
    for (index, cell) in puzzle.layout().cells().enumerate() {
        let in_just_one = coverage.in_some[index] - coverage.in_several[index];
        fixes.extend(in_just_one.iter().map(|digit| Fix { cell, digit: Some(digit) }));
    }
    fixes
}
