//! Entries and candidates that a file keeps apart from its givens.

use crate::board::{BoardError, Cell, Digit, DigitSet, Position, Puzzle};
use crate::format::Record;
use crate::format::error::Cause;

/// Enters the digits of `state`, which may repeat the givens.
pub(super) fn enter(record: &mut Record, state: &Puzzle) -> Result<(), Cause> {
    check_count(record, state.values().len())?;
    for cell in state.layout().cells() {
        let digit = state.given(cell);
        if digit.is_some() && digit != record.position.puzzle().given(cell) {
            record.position.set_entry(cell, digit)?;
        }
    }
    Ok(())
}

/// Notes each cell's list of values in it, if it is open. `None` is a list that could not be read.
pub(super) fn note(record: &mut Record, lists: &[Option<Vec<u8>>]) -> Result<(), Cause> {
    check_count(record, lists.len())?;
    for (cell, list) in record.position.layout().cells().zip(lists) {
        let digits = list.as_ref().and_then(|list| list.iter().map(|&v| Digit::new(v)).collect());
        let digits: DigitSet = digits.ok_or_else(|| {
            Cause::malformed("candidates", format!("{cell} has one that is not a digit"))
        })?;
        if !digits.is_empty() && record.position.filled().given(cell).is_none() {
            record.position.set_notes(cell, digits)?;
        }
    }
    Ok(())
}

fn check_count(record: &Record, found: usize) -> Result<(), BoardError> {
    let wanted = record.position.layout().cell_count();
    if found == wanted { Ok(()) } else { Err(BoardError::CellCount { found, wanted }) }
}

/// Whether `state` has every given of `puzzle`, which has some.
pub(super) fn extends(state: &Puzzle, puzzle: &Puzzle) -> bool {
    let mut pairs = puzzle.values().iter().zip(state.values());
    pairs.all(|(&given, &value)| given == 0 || given == value)
        && state.layout() == puzzle.layout()
        && puzzle.clue_count() > 0
}

/// Takes the candidates of `marks`, a pencil-mark grid of the same puzzle.
///
/// Its lone digits may be entries or last candidates. `state` tells which, if the file has one.
pub(super) fn resume(
    record: &mut Record,
    state: Option<&Puzzle>,
    marks: &Position,
) -> Result<(), Cause> {
    for cell in marks.layout().cells().filter(|&cell| marks.notes(cell).is_empty()) {
        let Some(digit) = marks.filled().given(cell) else { continue };
        let is_placed = state.map_or_else(
            || !is_noted_nearby(marks, cell, digit),
            |state| state.given(cell).is_some(),
        );
        match record.position.puzzle().given(cell) {
            Some(_) => {}
            None if is_placed => record.position.set_entry(cell, Some(digit))?,
            None => record.position.set_notes(cell, digit.into())?,
        }
    }
    for cell in marks.layout().cells().filter(|&cell| !marks.notes(cell).is_empty()) {
        record.position.set_notes(cell, marks.notes(cell))?;
    }
    Ok(())
}

/// Whether `digit` is still a candidate in the row or column of `cell`, and so not yet placed there.
pub(super) fn is_noted_nearby(position: &Position, cell: Cell, digit: Digit) -> bool {
    let (row, col) = (cell.row() as u8, cell.col() as u8);
    let mut nearby =
        (0..position.layout().size() as u8).flat_map(|at| [Cell::new(row, at), Cell::new(at, col)]);
    nearby.any(|other| position.notes(other).contains(digit))
}
