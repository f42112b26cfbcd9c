//! What making a puzzle of one layout takes: its geometry, a solver and a grader.

use super::plan::Plan;
use crate::board::{Geometry, House, Layout};
use crate::cancel::Cancelled;
use crate::logic::Grader;
use crate::search::{ClueQuestion, Solver, WORK_PER_MILLISECOND};

pub(super) const MICROSECONDS_PER_MILLISECOND: u64 = 1000;

/// Grading costs about the square of the cells over this, in microseconds, and a little more.
const SQUARED_CELLS_PER_MICROSECOND: u64 = 800;
const LEAST_STEP_WORK: u64 = 2;

/// How long to search for proof that a clue is needed or not. Without it the clue stays, which only
/// a minimal puzzle minds.
const PROOF_MILLISECONDS: u64 = 1;
const MINIMAL_PROOF_MILLISECONDS: u64 = 3000;

/// The tables of a large board outgrow the processor's cache, so its searches take up to this many
/// times as long as their work says.
const LARGE_BOARD_SLOWDOWN: u64 = 2;

pub(super) struct Tools {
    pub geometry: Geometry,
    pub solver: Solver,
    /// `None` for a board too large for the techniques.
    pub grader: Option<Grader>,
    /// The work of slow ratings that no search has been charged for yet.
    pub rating_work: u64,
}

/// What a search made of a [`ClueQuestion`].
pub(super) struct ClueAnswer {
    /// `None` if a search of fair length cannot tell.
    pub is_needed: Option<bool>,
    /// What it adds to the work of the attempt.
    pub work: u64,
}

impl Tools {
    pub(super) fn new(layout: &Layout, solver: Solver) -> Self {
        let grader = Grader::new(layout, solver.cancel()).ok();
        Self { geometry: Geometry::new(layout), solver, grader, rating_work: 0 }
    }

    /// Makes these the tools for `layout`.
    pub(super) fn set_layout(&mut self, layout: &Layout) {
        if layout != self.geometry.layout() {
            *self = Self::new(layout, std::mem::take(&mut self.solver));
        }
    }

    pub(super) fn check_cancel(&self) -> Result<(), Cancelled> {
        self.solver.cancel().check()
    }

    /// What one grading, or one easy search, costs on this board, in rough microseconds.
    pub(super) fn step_work(&self) -> u64 {
        let cells = self.geometry.layout().cell_count() as u64;
        LEAST_STEP_WORK + cells * cells / SQUARED_CELLS_PER_MICROSECOND
    }
}

/// Asks `solver` whether a clue is needed, for as long as the plan allows.
pub(super) fn ask_about_clue(
    solver: &mut Solver,
    plan: &Plan,
    layout: &Layout,
    question: ClueQuestion,
) -> Result<ClueAnswer, Cancelled> {
    solver.cancel().check()?;
    let milliseconds =
        if plan.recipe.minimal { MINIMAL_PROOF_MILLISECONDS } else { PROOF_MILLISECONDS };
    let (is_needed, spent) =
        solver.is_clue_needed(layout, question, milliseconds * WORK_PER_MILLISECOND)?;
    let work = if plan.has_long_proofs() {
        LARGE_BOARD_SLOWDOWN * spent * MICROSECONDS_PER_MILLISECOND / WORK_PER_MILLISECOND
    } else if is_needed.is_none() {
        milliseconds * MICROSECONDS_PER_MILLISECOND
    } else {
        0
    };
    Ok(ClueAnswer { is_needed, work })
}

/// Whether `house` is one of those that tile the board, besides the rows and columns.
pub(super) fn is_box(geometry: &Geometry, house: usize) -> bool {
    matches!(geometry.houses()[house], House::Box(_) | House::Region(_))
}
