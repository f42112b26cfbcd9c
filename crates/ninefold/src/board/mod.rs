//! The words of the game: cells, digits, houses, layouts, puzzles, grids and positions.
//!
//! Inside the engine a cell is its index in reading order, and its value a byte with 0 for a blank.

mod cell;
mod constraint;
mod digit;
pub mod figure;
mod geometry;
mod grid;
mod kind;
#[cfg(ninefold_first_load)]
mod kind_names;
mod kinds;
mod layout;
mod layout_error;
mod overlapping;
mod position;
mod puzzle;
mod relation;
mod rules;
#[cfg(test)]
mod tests;
mod turn;
mod violation;

pub use cell::Cell;
pub(crate) use constraint::{Cells, Place, Proposal, Spread};
pub use constraint::{ClueForm, Constraint};
pub use digit::{Digit, DigitSet};
pub(crate) use geometry::Geometry;
pub use grid::Grid;
pub use kind::RuleKind;
pub(crate) use kind::names_a_rule;
pub use layout::{Boxes, House, Layout};
pub use layout_error::LayoutError;
pub(crate) use position::sealed;
pub use position::{Position, Solvable};
pub use puzzle::{BoardError, Clash, Puzzle};
pub(crate) use relation::{Automaton, Lowered, PairTable, Relation};
pub use rules::Rules;
pub(crate) use turn::Turn;
pub use violation::Violation;

/// One byte a cell. A 9x9 board needs no allocation.
type Values = smallvec::SmallVec<[u8; 81]>;
