//! Solve, explain, rate and generate Sudoku of any size.
//!
//! The engine uses no files, clocks or threads, so it runs unchanged as WebAssembly, and every
//! result is the same on every machine.
//!
//! ```
//! use ninefold::generate::{Generator, Recipe};
//! use ninefold::logic::{Explainer, Level};
//! use ninefold::{Puzzle, Solver};
//!
//! let puzzle: Puzzle =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! assert_eq!(Solver::new().solve(&puzzle)?.name(), "unique");
//!
//! let made = Generator::new(&Recipe::from(Level::Hard), 5)?.puzzle(0)?;
//! println!("{}", Explainer::new().hint(&made.puzzle.into())?.steps[0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What these pages show is kept in every later release. Hidden items serve the `ninefold`
//! command, and are not.

mod bits;
mod board;
mod cancel;
mod first_load;
mod random;

pub mod format;
pub mod search;

pub mod logic;

pub mod canon;

pub mod generate;
pub mod setting;
#[doc(hidden)]
pub mod stats;

pub mod census;
pub mod graph;
pub mod latin;

#[cfg(test)]
mod testing;

pub use board::figure;
pub use board::{
    BoardError, Boxes, Cell, Clash, ClueForm, Constraint, Digit, DigitSet, Grid, House, Layout,
    LayoutError, Position, Puzzle, RuleKind, Rules, Solvable, Violation,
};
pub use cancel::{Cancel, Cancelled};
pub use search::{Solver, Verdict};
