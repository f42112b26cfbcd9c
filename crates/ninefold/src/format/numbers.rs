//! The `numbers` format.

use std::fmt::Write;

use crate::board::Puzzle;

/// The givens of `puzzle` in the `numbers` format: one line, with spaces between cells and 0 for a blank.
///
/// ```
/// let puzzle: ninefold::Puzzle = "1..4.4......4..1".parse()?;
/// assert_eq!(ninefold::format::numbers(&puzzle), "1 0 0 4 0 4 0 0 0 0 0 0 4 0 0 1");
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
pub fn numbers(puzzle: &Puzzle) -> String {
    let mut text = String::with_capacity(puzzle.values().len() * 3);
    for value in puzzle.values() {
        let _ = write!(text, "{value} ");
    }
    text.pop();
    text
}
