use std::io;

use ninefold::{Cancelled, Cell, RuleKind};

/// Why something cannot be drawn or typeset.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the variant's documentation")]
pub enum PrintError {
    #[error("the font {font} has no '{}' (U+{:04X})", character.escape_debug(), u32::from(*character))]
    MissingCharacter { font: String, character: char },
    #[error("the {part} holds the control character U+{:04X}", u32::from(*character))]
    ControlCharacter { part: &'static str, character: char },
    #[error("the font cannot be used: {0}")]
    Font(String),
    #[error("the {0} is too long for its place on the page")]
    TooLong(&'static str),
    #[error("there are {most} {kind}, too few for a {size}x{size} board")]
    TooFewSymbols { kind: &'static str, most: usize, size: usize },
    #[error("there is no step {number}: {cause}")]
    NoStep { number: usize, cause: String },
    #[error("the squares are {0}x{0} and {1}x{1}, but a pair must be of one size")]
    PairSizes(usize, usize),
    #[error("the squares are not orthogonal: {0} and {1} hold the same pair")]
    NotOrthogonal(Cell, Cell),
    #[error("a graph is drawn for boards up to {most}x{most}, and this is {size}x{size}")]
    GraphTooLarge { size: usize, most: usize },
    #[error("a picture of {width}x{height} pixels is out of range: each side takes 16 to {most}")]
    Pixels { width: u32, height: u32, most: u32 },
    #[error("the picture cannot be encoded: {0}")]
    Encoding(String),
    #[error("'{0}' is not a paper size: choose from a4, a5, letter, 6x9 or 8x10")]
    Paper(String),
    #[error(
        "'{0}' is not a paper size: give a name, such as a4, a5, letter or legal, or a width and a height, such as 8.5x11 or 148x210mm"
    )]
    Trim(String),
    #[error("'{0}' is out of range: each side takes 3 to 24 in, and millimetres need 'mm'")]
    TrimSides(String),
    #[error("'{name}' is not a language that books have: choose from {known}")]
    Language { name: String, known: String },
    #[error("the phrase '{key}' cannot be used: {cause}")]
    Phrase { key: String, cause: String },
    #[error("the picture cannot be used: {0}")]
    Picture(String),
    #[error("the {0} rule is about the digits' values, so nothing else can stand for them")]
    NeedsDigits(RuleKind),
    #[error("a printed width takes 0.5 to 48 in")]
    PrintedWidth,
    #[error("a book takes at most {0} sections")]
    Sections(usize),
    #[error("a page takes 1, 2, 4, 6, 9 or 12 answers, not {0}")]
    AnswersPerPage(usize),
    #[error("the puzzle is excluded, or is a disguised copy of one that is")]
    Excluded,
    #[error("a page takes 1, 2, 4 or 6 puzzles, not {0}")]
    PerPage(usize),
    #[error("the gutter takes 0 to {0} mm")]
    Gutter(f32),
    #[error("a {size}x{size} puzzle is too large {wanted}: {advice}")]
    DoesNotFit { size: usize, wanted: String, advice: String },
    #[error("puzzle {} of the book is the same puzzle, perhaps in disguise", .0 + 1)]
    Repeat(usize),
    #[error("the book would hold neither a puzzle nor an answer")]
    Empty,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("{message}")]
    Output { kind: io::ErrorKind, message: String },
}

impl PrintError {
    /// The error for a write that failed, or that was cancelled.
    pub(crate) fn of_output(error: io::Error) -> Self {
        match error.downcast::<Cancelled>() {
            Ok(cancelled) => cancelled.into(),
            Err(error) => Self::Output { kind: error.kind(), message: error.to_string() },
        }
    }
}
