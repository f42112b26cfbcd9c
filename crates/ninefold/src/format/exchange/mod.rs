//! The formats in which other programs exchange puzzles with their rules.
//!
//! The reader offers text to each function here before it tries its own rules. `None` declines it.
//!
//! Recognising f-puzzles and SudokuPad takes little code, and reading them takes much. All of that
//! is behind [`puzzle::read`].

mod address;
mod puzzle;
mod tatham;
#[cfg(test)]
mod tests;

pub(super) use self::puzzle::{write_fpuzzles, write_link};
use super::Record;
use super::error::Cause;
use super::stated::Stated;

/// A puzzle of f-puzzles or SudokuPad that has been recognised, but not yet read.
enum Found<'a> {
    FPuzzles(&'a str),
    SudokuPad(&'a str),
    /// Either, in the Base64 of a link.
    Packed(&'a str),
}

impl<'a> Found<'a> {
    /// Whose puzzle the object `text` may be.
    fn in_object(text: &'a str) -> Option<Self> {
        let has = |key: &str| memchr::memmem::find(text.as_bytes(), key.as_bytes()).is_some();
        let has_rows_of_objects = |key: &str| {
            memchr::memmem::find_iter(text.as_bytes(), key).any(|at| {
                let marks = text[at + key.len()..].bytes().filter(|it| !it.is_ascii_whitespace());
                marks.take(4).eq(*b":[[{")
            })
        };
        if has_rows_of_objects("\"grid\"") {
            Some(Self::FPuzzles(text))
        } else if has_rows_of_objects("\"cells\"") && has("\"regions\"")
            || !text.starts_with("{\"") && has("ce:[[")
        {
            Some(Self::SudokuPad(text))
        } else {
            None
        }
    }
}

/// The puzzle in a JSON object. `text` starts with `{` and ends with `}`, but is not yet known to
/// be valid. Every object is offered, so declining must be cheap.
pub(super) fn json_object(text: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    puzzle::read(Found::in_object(text)?, stated)
}

/// The puzzle of the f-puzzles or SudokuPad link, or bare ID, that stands anywhere in `text`.
pub(super) fn link(text: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    match address::payload(text)? {
        Ok(payload) => puzzle::read(Found::Packed(&payload), stated),
        Err(cause) => Some(Err(cause)),
    }
}

/// The puzzle in a game ID of Simon Tatham's collection, bare or in a link, at the start of `text`.
pub(super) fn game_id(text: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    tatham::read(text, stated)
}
