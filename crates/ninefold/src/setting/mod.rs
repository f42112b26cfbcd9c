//! Tools for people who set puzzles, collect them, or copy them out by hand.

mod analysis;
mod clues;
mod conflict;
mod fixes;
mod hitting_set;
mod minimize;
mod neighbours;
mod redundant;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, analyze, true_candidates};
pub use clues::Clues;
pub use conflict::{Conflict, conflict};
pub use fixes::{Fix, fixes};
pub use minimize::{Minimizing, SettingError, minimize};
pub use neighbours::neighbours;
pub use redundant::redundant;
