//! Solving as a person does: techniques, explanations, hints and ratings.
//!
//! To add a technique, write a finder and its pattern in `techniques/`, and give it a line in the
//! table in `technique.rs`. `techniques/intersections.rs` is a short model. The techniques that argue
//! from cages, lines and other clues are in `clues/`.

mod board;
mod candidate_masks;
mod cell_set;
mod clues;
mod dead_places;
mod diagnosis;
mod effect;
mod error;
mod eureka;
mod explainer;
mod failed_searches;
mod finders;
mod finding;
mod flow;
mod geometry;
mod grade;
mod ids;
mod level;
mod links;
mod mask;
mod notes;
mod se;
mod short;
mod simplest;
mod step;
mod step_builder;
mod tables;
mod technique;
mod technique_set;
mod techniques;
mod words;
mod workspace;

use board::Board;
use cell_set::CellSet;
pub use diagnosis::{Mistake, MistakeKind};
use effect::Effect;
pub use error::{LogicError, UnknownName};
pub use eureka::Notation;
pub use explainer::{Explainer, Explanation, Hint};
use finding::{Outline, Pattern, Sink, Want, build_step};
use flow::{CANCELLED, ENOUGH, Flow, GO_ON, Stop, poll, poll_every};
use geometry::{BitGeometry, Crossing};
pub(crate) use grade::Grader;
pub use grade::Rating;
use ids::{CandidateId, CellId, Direction, HouseId, Slot};
pub use level::Level;
use mask::{DigitMask, SlotMask};
pub use notes::with_candidates;
pub(crate) use se::se_up_to;
pub use se::{SeRatings, se_rating, se_ratings};
pub use step::{
    Argument, Candidate, Consequence, Contradiction, Fact, Link, MarkedCandidate, MarkedHouse,
    Node, Role, Step,
};
use step_builder::StepBuilder;
use tables::Tables;
pub use technique::Technique;
pub use technique_set::TechniqueSet;
use workspace::Workspace;

/// The most rows that a board may have for the techniques to work on it.
pub const MAX_SIZE: usize = 25;

#[cfg(test)]
mod tests;
