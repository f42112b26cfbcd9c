//! Why a set of rules describes no board.

use std::fmt;

use super::{Cell, Constraint, Layout, RuleKind};

/// Why a set of rules describes no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the variant's documentation")]
pub enum LayoutError {
    #[error("a size of {size} is out of range: this kind of board takes 1 to {max}")]
    Size { size: usize, max: usize },
    #[error("'{0}' is not a box shape: write its height and width, such as 2x3")]
    BoxShape(String),
    #[error("the {rule} asks for a {wanted}x{wanted} board, but the board is {found}x{found}")]
    SizeMismatch { rule: &'static str, wanted: usize, found: usize },
    #[error("{0} and {1} exclude each other")]
    Conflict(&'static str, &'static str),
    #[error("the region map has {0} cells, which is not a square number")]
    RegionMapLength(usize),
    #[error("region '{label}' has {cells} cells, but each needs {size}")]
    RegionSize { label: char, cells: usize, size: usize },
    #[error("region '{label}' is in pieces: {apart} is cut off from {first}")]
    RegionApart { label: char, first: Cell, apart: Cell },
    #[error("a {0}x{0} board has no room for windows")]
    NoWindows(usize),
    #[error("'{0}' is not a rule that Ninefold knows")]
    UnknownRule(String),
    #[error("the {0} rule needs its clues, which its name alone does not give")]
    NeedsClues(RuleKind),
    #[error("the {0} rule is part of the board's shape, and cannot be listed as a constraint")]
    NotAConstraint(RuleKind),
    #[error("the {kind} rule takes boards of up to {max} digits, but this one has {size}")]
    TooLargeFor { kind: RuleKind, size: usize, max: usize },
    #[error("'{clue}': {cause}")]
    Clue { clue: String, cause: String },
    #[error("found {0} constraints, but a board takes at most {max}", max = Constraint::MAX_COUNT)]
    ConstraintCount(usize),
    #[error("an overlapping board has 2 to {max} grids, not {0}", max = Layout::MAX_GRIDS)]
    GridCount(usize),
    #[error("no grid can start at {0}: grids overlap in whole boxes")]
    GridCorner(Cell),
}

impl LayoutError {
    /// Names a faulty clue by the start of its text.
    pub(crate) fn clue(clue: impl fmt::Display, cause: String) -> Self {
        const MOST_SHOWN: usize = 60;
        let mut clue = clue.to_string();
        if let Some((end, _)) = clue.char_indices().nth(MOST_SHOWN) {
            clue.replace_range(end.., "…");
        }
        Self::Clue { clue, cause }
    }
}
