//! Why a record could not be read.

use std::{fmt, io};

use super::{AlphabetError, Field, Record, Remedy, limits};
use crate::board::{BoardError, Cell, LayoutError};

/// Why a record could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: u64,
    cause: Box<Cause>,
}

impl ReadError {
    pub(super) fn new(line: u64, cause: Cause) -> Self {
        Self { line, cause: Box::new(cause) }
    }

    /// For a picture that gives no record, which another crate finds out.
    #[doc(hidden)]
    pub fn of_picture(cause: impl fmt::Display) -> Self {
        Self::new(0, Cause::Picture(cause.to_string()))
    }

    /// Whether it stands in the place of a record, as against a fault of the input as a whole.
    #[doc(hidden)]
    pub fn is_of_a_record(&self) -> bool {
        self.line > 0 || matches!(*self.cause, Cause::Picture(_))
    }

    /// The line at fault, from 1; `None` if the fault lies with the input as a whole.
    pub fn line(&self) -> Option<u64> {
        Some(self.line).filter(|&line| line > 0)
    }

    /// What is wrong, without the line.
    pub fn cause(&self) -> impl fmt::Display + '_ {
        &self.cause
    }

    /// What the user could state so that the record can be read.
    pub fn remedy(&self) -> Option<Remedy> {
        self.cause.remedy()
    }

    /// The other columns or fields of the record, as [`Record::fields`] gives them.
    pub fn fields(&self) -> &[Field] {
        self.cause.fields()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line() {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(0, error.into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("no puzzle found")]
    NoPuzzle,
    #[error("found more than one puzzle")]
    SeveralPuzzles,
    #[error("cannot read: {0}")]
    Io(String),
    #[error("{0}")]
    Picture(String),
    #[error("this is not text: it looks like {0}")]
    NotText(&'static str),
    #[error("{0} is longer than the limit of {1} MB")]
    TooLong(&'static str, usize),
    #[error("the JSON is nested deeper than the limit of {} levels", limits::JSON_DEPTH)]
    TooDeep,
    #[error("{0} holds more than the limit of {max} values", max = limits::VALUES)]
    TooManyValues(&'static str),

    #[error("found {found} cells, but a {size}x{size} board has {}", size * size)]
    CellCount { found: usize, size: usize },
    #[error(
        "found {0} cells, but a 9x9 board has 81; if a spreadsheet has dropped leading zeros, \
         format the column as text"
    )]
    LostZeros(usize),
    #[error(
        "found the number {0} in place of a puzzle: a spreadsheet has rounded its digits away; \
         format the column as text and export it again"
    )]
    Rounded(String),
    #[error("found '{0}' in place of a puzzle")]
    Placeholder(String),
    #[error("found only a solution: the puzzle beside it is missing or damaged")]
    LoneSolution,
    #[error("the row has {found} columns, but the header has {wanted}")]
    ColumnCount { found: usize, wanted: usize },
    #[error("the column '{0}' is empty")]
    EmptyColumn(String),
    #[error("row {row} has {found} cells, but the grid is {size} wide")]
    RowWidth { row: usize, found: usize, size: usize },
    #[error("found {rows} rows of {size} cells, but a {size}x{size} grid has {size} rows")]
    RowCount { rows: usize, size: usize },
    #[error("found {0} cells, which is neither a whole puzzle nor a row of a whole grid")]
    StrayRow(usize),
    #[error(
        "cannot tell which of these {rows} rows and {columns} columns are the grid and which are \
         empty margin: remove the margin, or write 0 in the blank cells"
    )]
    Margins { rows: usize, columns: usize },
    #[error(
        "found {0} rows with spaces for blanks, which do not line up as one grid: write . or 0 in \
         the blank cells"
    )]
    Misaligned(usize),
    #[error("this lists cells one by one, which is not read: write the board as a grid or a line")]
    CellList,
    #[error("this link holds no puzzle that Ninefold can read")]
    EmptyLink,
    #[error("the count says {stated} grids, but {found} follow")]
    GridCount { stated: u64, found: u64 },
    #[error("the input must start with the number of grids")]
    NoCount,

    #[error("{cell} holds '{symbol}', which is not a digit of this {size}x{size} board")]
    Symbol { cell: Cell, symbol: String, size: usize },
    #[error("0 could be a digit or a blank here")]
    AmbiguousZero,
    #[error("found {found} different symbols on a board that takes {size}")]
    SymbolCount { found: usize, size: usize },
    #[error("there are {symbols} symbols, but the board is {size}x{size}")]
    AlphabetSize { symbols: usize, size: usize },
    #[error("{0} has no candidate left")]
    NoCandidate(Cell),

    #[error("the rule '{0}' is not supported")]
    UnsupportedRule(String),
    #[error("the jigsaw has no regions")]
    NoRegions,
    #[error(
        "this is a jigsaw's region map, but its puzzle has been answered: send the two together"
    )]
    LateRegions,
    #[error("this rule stands below the last puzzle, and was not applied: put it above")]
    RuleBelow,
    #[error("the puzzle carries its own boxes, and they are not the ones asked for")]
    OtherBoxes,
    #[error("the record has version {0}, but this program reads version {v}", v = Record::VERSION)]
    Version(u64),
    #[error("this is {0}, which is not read")]
    NotRead(&'static str),
    #[error(
        "this short link holds no puzzle, only an ID that needs the site, and Ninefold fetches \
         nothing: {0}"
    )]
    ShortLink(&'static str),
    #[error("bad {0}: {1}")]
    Malformed(&'static str, String),
    #[error("{0}: {1}")]
    Within(String, Box<Cause>),
    #[error("{0}")]
    WithFields(Box<Cause>, Vec<Field>),
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Alphabet(#[from] AlphabetError),
}

impl Cause {
    pub fn malformed(what: &'static str, why: impl ToString) -> Self {
        Self::Malformed(what, why.to_string())
    }

    /// The same fault, in the part of the record that `place` names.
    pub fn within(self, place: impl ToString) -> Self {
        Self::Within(place.to_string(), Box::new(self))
    }

    fn fields(&self) -> &[Field] {
        match self {
            Self::WithFields(_, fields) => fields,
            Self::Within(_, cause) => cause.fields(),
            _ => &[],
        }
    }

    fn remedy(&self) -> Option<Remedy> {
        match self {
            Self::AmbiguousZero | Self::SymbolCount { .. } => Some(Remedy::Symbols),
            Self::NoRegions => Some(Remedy::Regions),
            Self::Within(_, cause) | Self::WithFields(cause, _) => cause.remedy(),
            _ => None,
        }
    }

    pub fn unsupported(rule: &str) -> Self {
        Self::UnsupportedRule(excerpt(rule))
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

/// The start of `text`, safe to quote on a terminal.
pub(super) fn excerpt(text: &str) -> String {
    let mut characters = text.trim().chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let start: String = characters.by_ref().take(40).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
