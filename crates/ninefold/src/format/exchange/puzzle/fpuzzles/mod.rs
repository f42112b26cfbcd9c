//! The JSON of f-puzzles, which SudokuPad and most solvers of variants also read.

mod clues;
mod document;
mod keys;
mod looks;
mod read;
mod shapes;
mod write;

pub(in crate::format::exchange) use read::read;
pub(in crate::format) use write::write;

/// Starts a line of the rule text that lists the clues for which f-puzzles has no key, each as a
/// [`Constraint`](crate::Constraint)'s line. There they outlive an editor that drops unknown keys.
const LISTED_CLUES: &str = "Clues for Ninefold 1: ";
