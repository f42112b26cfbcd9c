//! Puzzles of f-puzzles and SudokuPad.
//!
//! f-puzzles names most rules by a key. SudokuPad holds only a drawing, with the rules in prose. Both
//! are read into a [`draft::Draft`], to which [`infer`] adds the rules that only the shapes and the
//! prose state. Whatever is left over becomes a warning.

mod draft;
mod drawing;
mod fpuzzles;
mod houses;
mod infer;
mod lz;
mod prose;
mod scalar;
mod sudokupad;

pub(in crate::format) use self::fpuzzles::write as write_fpuzzles;
use super::Found;
use crate::format::error::Cause;
use crate::format::stated::Stated;
use crate::format::{Record, WriteError};

/// Megabytes of JSON in one puzzle, packed or not. A real one has under a hundredth of that.
const LIMIT_MB: usize = 1;

/// `None` if it is an object that only has a puzzle somewhere inside it.
pub(super) fn read(found: Found, stated: &Stated) -> Option<Result<Record, Cause>> {
    match found {
        Found::FPuzzles(json) => fpuzzles::read(json, stated),
        Found::SudokuPad(text) => sudokupad::read(text, stated),
        Found::Packed(base64) => Some(lz::unpack(base64).and_then(|text| {
            // The content says which site's it is, whatever the link's prefix.
            let found = Found::in_object(&text).unwrap_or(Found::SudokuPad(&text));
            read(found, stated).unwrap_or_else(|| Err(Cause::malformed("link", "it holds no grid")))
        })),
    }
}

/// A SudokuPad address that holds the whole puzzle.
pub(in crate::format) fn write_link(record: &Record) -> Result<String, WriteError> {
    let packed = lz_str::compress_to_base64(&write_fpuzzles(record)?);
    // Escaped, these survive forms and servers that would make a space of `+` or one slash of two.
    let payload = packed.trim_end_matches('=').replace('+', "%2B").replace('/', "%2F");
    // SudokuPad takes a row of the whole board for a house, and would mark right digits as wrong.
    let is_overlapping = record.position.layout().is_overlapping();
    let settings = if is_overlapping { "?setting-conflictchecker=0" } else { "" };
    Ok(format!("https://sudokupad.app/fpuzzles{payload}{settings}"))
}
