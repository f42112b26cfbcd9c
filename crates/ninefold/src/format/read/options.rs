//! What a caller can tell the reader.

use crate::board::Rules;
use crate::format::Alphabet;

/// What the user said about the input.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The rules, besides any that a puzzle carries.
    pub rules: Rules,
    /// The symbols; by default they are recognised from each puzzle.
    pub alphabet: Alphabet,
    /// The format; by default it is recognised from the content.
    pub format: Option<InputFormat>,
    /// Leaves the title and the fields of each record empty, so that
    /// [`Reader::read_plain`](super::Reader::read_plain) can take puzzles that have them.
    #[doc(hidden)]
    pub skip_titles: bool,
}

/// A family of formats, for input that could be taken for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputFormat {
    /// One puzzle a line, whatever its notation, with or without a CSV header.
    Line,
    /// One row of a grid a line.
    Grid,
    /// JSON values.
    Json,
    /// OpenSudoku XML.
    OpenSudoku,
    /// A count, then that many 9x9 grids in any white space. A wrong count is an error.
    Contest,
}
