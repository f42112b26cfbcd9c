//! Making puzzles to order.
//!
//! An attempt begins as a random full grid. Clues are removed, a symmetry's orbit at a time, while
//! the solution stays unique, and the result is graded. A near miss is improved by changing a few
//! clues at a time; anything else makes way for the next attempt. Puzzles with constraints or
//! overlapping grids take another way, in `variant`.

mod attempt;
mod chosen_grid;
mod clue_marks;
mod distance;
mod error;
mod feasible;
mod fill;
mod generator;
mod improve;
mod neighbour;
mod plan;
mod recipe;
mod regions;
mod removal;
mod streams;
mod swaps;
mod symmetry;
#[cfg(test)]
mod tests;
mod tools;
mod unavoidable;
mod variant;
mod verdicts;

pub use error::{GenerateError, RecipeError};
pub use generator::{Generated, Generator};
pub use recipe::Recipe;
pub use symmetry::Symmetry;

/// A recipe, a seed and an index give the same puzzle for as long as this number stays the same.
pub const VERSION: u32 = 1;
