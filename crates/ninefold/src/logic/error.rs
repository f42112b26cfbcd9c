use super::words::list;
use crate::board::{Cell, Clash, Violation};
use crate::cancel::Cancelled;

/// Why a puzzle cannot be explained, hinted at or rated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LogicError {
    /// The board has this many rows, which is more than [`MAX_SIZE`](super::MAX_SIZE).
    #[error(
        "the board is {0}x{0}, but solving techniques work on boards up to {max}x{max}",
        max = super::MAX_SIZE
    )]
    TooLarge(usize),
    /// Two givens repeat a digit in a house.
    #[error("the puzzle has no solution: {0}")]
    Clash(Clash),
    /// The puzzle cannot be completed, though no two givens clash.
    #[error("the puzzle has no solution: {}", describe_conflict(.0))]
    NoSolution(
        /// Givens that cannot all be right; none if the fault lies in the candidates or the layout.
        Vec<Cell>,
    ),
    /// The puzzle has more than one solution.
    #[error("the puzzle has several solutions: two of them differ in {}", some_of(.0))]
    SeveralSolutions(
        /// The cells in which two of the solutions differ.
        Vec<Cell>,
    ),
    /// The work was stopped.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// Some givens break a constraint.
    #[error("the puzzle has no solution: {0}")]
    Violation(Box<Violation>),
}

fn describe_conflict(givens: &[Cell]) -> String {
    match givens {
        [] => "no grid fits its rules and candidates".into(),
        _ => format!("the givens in {} cannot all be right", some_of(givens)),
    }
}

/// A list that stays readable on a large board.
fn some_of(cells: &[Cell]) -> String {
    const SHOWN: usize = 30;
    let mut names: Vec<String> = cells.iter().take(SHOWN).map(Cell::to_string).collect();
    if cells.len() > SHOWN {
        names.push(format!("{} more", cells.len() - SHOWN));
    }
    list(names, "and")
}

/// A name that is not that of a level or a technique.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{name}' is not a {kind}: choose from {choices}")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    choices: String,
}

impl UnknownName {
    pub(super) fn new(
        kind: &'static str,
        name: &str,
        choices: impl IntoIterator<Item = &'static str>,
    ) -> Self {
        Self { kind, name: name.into(), choices: list(choices, "or") }
    }
}
