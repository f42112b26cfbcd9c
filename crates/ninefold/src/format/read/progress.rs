//! Entries and candidates that a file keeps apart from its givens.

use crate::board::{BoardError, Digit, DigitSet, Puzzle};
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
