//! One attempt at a puzzle: a full grid, and the clues that are left of it.

use super::plan::Plan;
use crate::random::Random;

#[derive(Clone, Debug)]
pub(super) struct Attempt {
    /// The clues in reading order, with 0 for a blank.
    pub values: Vec<u8>,
    pub solution: Vec<u8>,
    /// The attempt's own stream.
    pub random: Random,
    /// Whether it is already known that no single clue can go.
    pub is_minimal: bool,
    /// False if it is not worth grading.
    pub is_promising: bool,
    /// The work that it has cost, in rough microseconds.
    pub work: u64,
}

impl Attempt {
    /// The whole grid, or just the pattern's cells if the plan has one.
    pub(super) fn new(plan: &Plan, solution: Vec<u8>, random: Random) -> Self {
        let values = match &plan.pattern {
            Some(pattern) => {
                solution.iter().zip(pattern).map(|(digit, has_clue)| digit * has_clue).collect()
            }
            None => solution.clone(),
        };
        Self { values, solution, random, is_minimal: false, is_promising: true, work: 0 }
    }
}
