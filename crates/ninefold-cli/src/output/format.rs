//! The values of `--format`.

use std::fmt;

use clap::ValueEnum;
use ninefold::format::{FileFormat, SourceFormat};
use ninefold::{Layout, RuleKind};

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One character a cell
    Line,
    /// One line of numbers, with 0 for a blank
    Numbers,
    /// A drawn board
    Grid,
    /// One JSON object a line
    Json,
    /// A row under a header
    Csv,
    /// A SudoCue file (`convert` only)
    Sdk,
    /// A Simple Sudoku file (`convert` only)
    Ss,
    /// OpenSudoku XML (`convert` only)
    Opensudoku,
    /// One f-puzzles JSON object a line (`convert` only)
    Fpuzzles,
    /// A SudokuPad address that holds the whole puzzle (`convert` only)
    Link,
    /// A pencil-mark grid (`convert` only)
    Candidates,
    /// A graph to colour, in DIMACS form (`convert` only)
    Dimacs,
    /// A graph for Graphviz (`convert` only)
    Dot,
    /// Clauses for a SAT solver (`convert` only)
    Cnf,
}

impl Format {
    /// Whether it can hold results, where the others hold only puzzles.
    pub(super) fn holds_results(self) -> bool {
        matches!(self, Self::Line | Self::Numbers | Self::Grid | Self::Json | Self::Csv)
    }

    pub(super) fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Numbers)
    }

    pub(super) fn is_drawn(self) -> bool {
        matches!(self, Self::Grid | Self::Candidates)
    }

    pub(super) fn has_fields(self) -> bool {
        matches!(self, Self::Json | Self::Csv)
    }

    pub(super) fn holds_titles(self) -> bool {
        !self.is_one_line() && self != Self::Ss
    }

    /// Whether it holds a player's entries and candidates.
    pub(super) fn holds_progress(self) -> bool {
        self.has_fields() || self.is_drawn()
    }

    pub(super) fn holds_symbols(self) -> bool {
        self.file().is_none()
    }

    /// Why a puzzle with this rule is not written on one line.
    pub(super) fn cannot_hold(self, rule: RuleKind) -> String {
        format!("the {self} format cannot hold the {rule} rule; --format json can")
    }

    /// The format in which a file of `source` stays the same kind of file, if there is one.
    pub(super) fn like(source: SourceFormat) -> Option<Self> {
        match source {
            SourceFormat::Line => Some(Self::Line),
            SourceFormat::Numbers => Some(Self::Numbers),
            SourceFormat::Table { .. } => Some(Self::Csv),
            SourceFormat::JsonLines => Some(Self::Json),
            _ => None,
        }
    }

    /// The other program's file that this is.
    pub fn file(self) -> Option<FileFormat> {
        match self {
            Self::Sdk => Some(FileFormat::Sdk),
            Self::Ss => Some(FileFormat::SimpleSudoku),
            Self::Opensudoku => Some(FileFormat::OpenSudoku),
            Self::Fpuzzles => Some(FileFormat::FPuzzles),
            Self::Link => Some(FileFormat::Link),
            _ => None,
        }
    }
}

/// The first rule without which one line of `layout` would be another puzzle altogether.
pub(super) fn rule_beyond_a_line(layout: &Layout) -> Option<RuleKind> {
    match layout.constraints() {
        [] if layout.is_overlapping() => layout.kinds().first().copied(),
        constraints => Some(constraints.first()?.kind()),
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}
