//! Unequal, which is futoshiki: `4:0,0D,0,4,...`. With `4a:` the letters mark consecutive digits.

use super::{Game, leading_number, size_and_flags};
use crate::board::{Constraint, Layout, Rules};
use crate::format::error::{Cause, excerpt};

pub(super) fn read(params: &str, description: &str) -> Option<Result<Game, Cause>> {
    let (size, flags) = size_and_flags(params)?;
    let is_side = |c: char| "URDL".contains(c);
    // Without a letter or the closing comma, it is a list of numbers after a label.
    let is_unequal = description.contains(',')
        && (description.ends_with(',') || description.contains(is_side))
        && description.chars().all(|c| c == ',' || c.is_ascii_digit() || is_side(c));
    is_unequal.then(|| game(size, flags.starts_with('a'), description))
}

fn game(size: usize, marks_consecutive: bool, description: &str) -> Result<Game, Cause> {
    let layout = Layout::latin(size)?;
    let entries = description.split_terminator(',');
    let found = entries.clone().count();
    if found != layout.cell_count() {
        return Err(Cause::CellCount { found, size });
    }
    let mut rules = Rules::from(&layout);
    if marks_consecutive {
        rules.add("non-consecutive".parse()?)?;
    }
    let mut givens = Vec::new();
    for (cell, entry) in layout.cells().zip(entries) {
        let fault = || Cause::malformed("Unequal ID", format!("{cell} has '{}'", excerpt(entry)));
        // Three digits and four sides are the most that a cell can have.
        if entry.len() > 7 {
            return Err(fault());
        }
        let (given, sides) = leading_number(entry).ok_or_else(fault)?;
        givens.push(u8::try_from(given).map_err(|_| fault())?);
        for side in sides.bytes() {
            let step = match side {
                b'U' => (-1, 0),
                b'R' => (0, 1),
                b'D' => (1, 0),
                b'L' => (0, -1),
                _ => return Err(fault()),
            };
            let kind = if marks_consecutive { "kropki" } else { "inequality" };
            let mut clue = Constraint::new(kind.parse()?)?;
            clue.cells.extend([layout.step(cell, step).ok_or_else(fault)?, cell]);
            clue.sign = marks_consecutive.then_some("white");
            rules.constraints.push(clue);
        }
    }
    Ok((rules, givens))
}
