//! Tools for people who set puzzles, or copy them out by hand.

mod fixes;
#[cfg(test)]
mod tests;

pub use fixes::{Fix, fixes};
