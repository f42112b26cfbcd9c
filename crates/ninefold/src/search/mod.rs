//! Finding and counting solutions by search.
//!
//! [`Solver`] is the way in. It gives classic 9x9 puzzles to the SIMD lanes, and everything else,
//! with the 9x9 grids that would stall a backtracker, to a solver that learns from its dead ends.

mod batch;
mod coverage;
mod engine;
pub(crate) mod general;
pub(crate) mod lanes;
mod listing;
mod needed_clues;
mod pencil_marks;
#[cfg(test)]
pub(crate) mod reference;
mod relations;
mod solver;

pub use batch::{BatchError, Solved};
pub(crate) use coverage::{Coverage, Quota};
pub(crate) use engine::{Counted, Outcome, WORK_PER_MILLISECOND};
#[doc(hidden)]
pub use lanes::Backend;
pub(crate) use needed_clues::{ClueAsker, ClueQuestion};
pub use solver::{Solver, Verdict};
