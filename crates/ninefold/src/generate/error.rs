//! Why a recipe is refused, and why a puzzle was not made.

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
}

/// Why a puzzle was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The search spent the recipe's effort.
    #[error("found no puzzle that meets the recipe within the effort allowed")]
    OutOfReach,
    /// As [`Self::OutOfReach`], for a variant, with what was wrong with the nearest misses.
    #[error("found no puzzle that meets the recipe within the effort allowed: {0}")]
    FellShort(String),
    /// The recipe leaves just one puzzle, which does not meet it, for this reason.
    #[error("no puzzle meets this recipe: {0}")]
    Impossible(String),
    /// No grid keeps all of the layout's rules.
    #[error("these rules have no solution, so they have no puzzle")]
    NoSolution,
    /// The generator's [`Cancel`](crate::Cancel) stopped it.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
