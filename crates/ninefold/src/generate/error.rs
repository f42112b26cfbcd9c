//! Why a recipe is refused, and why a puzzle was not made.

use crate::board::RuleKind;
use crate::cancel::Cancelled;

/// Why a recipe is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// A part of it cannot be understood, or is not offered for this board.
    #[error("{0}")]
    Malformed(String),
    /// No puzzle meets it, for this reason.
    #[error("no puzzle meets this recipe: {0}")]
    Impossible(String),
    /// The board has a rule that puzzles cannot be made for.
    #[error("puzzles with the {0} rule cannot be generated")]
    UnsupportedRule(RuleKind),
}

/// Why a puzzle was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The search spent the recipe's effort.
    #[error("found no puzzle that meets the recipe within the effort allowed")]
    OutOfReach,
    /// No grid keeps all of the layout's rules.
    #[error("these rules have no solution, so they have no puzzle")]
    NoSolution,
    /// The generator's [`Cancel`](crate::Cancel) stopped it.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
