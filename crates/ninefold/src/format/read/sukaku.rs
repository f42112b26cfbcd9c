//! Sukaku: nine characters a cell, each its own digit or a blank.

use crate::board::{Digit, DigitSet, Position, Puzzle};
use crate::format::Record;
use crate::format::characters::is_blank_char;
use crate::format::error::Cause;
use crate::format::stated::Stated;

/// `None` if `word` is not one. A 27x27 board is as long, but has letters or is mostly blank.
pub(super) fn read(word: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    let is_digit_or_blank = |c: char| c.is_ascii_digit() || (c.is_ascii() && is_blank_char(c));
    if word.len() != 729 || stated.size == Some(27) || !word.chars().all(is_digit_or_blank) {
        return None;
    }
    let digit = |byte: &u8| matches!(byte, b'1'..=b'9').then(|| usize::from(byte - b'1'));
    let cells: Vec<DigitSet> = (word.as_bytes().chunks(9))
        .map(|cell| cell.iter().filter_map(digit).map(Digit::from_index).collect())
        .collect();
    let noted = cells.iter().filter(|notes| !notes.is_empty()).count();
    (noted > 72 || stated.size.is_some()).then(|| record(&cells, stated))
}

fn record(cells: &[DigitSet], stated: &Stated) -> Result<Record, Cause> {
    let layout = stated.layout(cells.len())?;
    let mut position = Position::from(Puzzle::empty(layout.clone()));
    for (cell, &notes) in layout.cells().zip(cells) {
        if notes.is_empty() {
            return Err(Cause::NoCandidate(cell));
        }
        position.set_notes(cell, notes)?;
    }
    Ok(position.into())
}
