//! Patterns that would give the puzzle a second solution, and so cannot come true.

mod avoidable;
mod bug;
mod loops;
mod rectangle;
mod unique;
mod ways_out;

pub(crate) use avoidable::avoidable_rectangle;
pub(crate) use bug::bug_plus_one;
pub(crate) use loops::unique_loop;
pub(crate) use unique::{hidden_rectangle, unique_rectangle};
pub(crate) use ways_out::add_rectangles;
