//! The finders, one family to a file, each with its patterns and their sentences.

pub(crate) mod als;
pub(crate) mod chains;
pub(crate) mod coloring;
mod cover;
pub(crate) mod extra;
pub(crate) mod fish;
pub(crate) mod intersections;
pub(crate) mod nets;
mod shortlist;
pub(crate) mod single_digit;
pub(crate) mod singles;
pub(crate) mod subsets;
mod through_constraints;
mod twins;
pub(crate) mod uniqueness;
pub(crate) mod wings;
