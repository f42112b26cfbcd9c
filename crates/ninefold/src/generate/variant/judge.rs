//! Whether a variant is still fair, and how hard it is.

use crate::board::Layout;
use crate::cancel::Cancelled;
use crate::generate::verdicts::Verdicts;
use crate::logic::{Grader, Level};

/// Grading up to `hard` costs about the square of the cells over this, in microseconds.
const SQUARED_CELLS_PER_MICROSECOND: u64 = 25;
/// The techniques above `hard` cost so many times as much.
const COST_ABOVE_HARD: u64 = 8;

/// How hard a puzzle may become as it loses its clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    UpTo(Level),
    /// Any puzzle with one solution will do, and it is not graded.
    Unique,
}

pub(super) struct Judge<'a> {
    pub verdicts: Verdicts<'a>,
    /// The cells that take a digit.
    cell_count: u64,
    /// For the layout that was last judged.
    grader: Option<(Layout, Grader)>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(verdicts: Verdicts<'a>, cell_count: usize) -> Self {
        Self { verdicts, cell_count: cell_count as u64, grader: None }
    }

    /// The level of givens that have a solution; `None` if they have another or pass `bound`. One
    /// that is not graded counts as extreme.
    pub(super) fn level(
        &mut self,
        layout: &Layout,
        givens: &[u8],
        bound: Bound,
    ) -> Result<Option<Level>, Cancelled> {
        let Bound::UpTo(cap) = bound else {
            let is_unique = self.verdicts.is_unique(layout, givens)? == Some(true);
            return Ok(is_unique.then_some(Level::Extreme));
        };
        let mut cost = self.cell_count.pow(2) / SQUARED_CELLS_PER_MICROSECOND;
        // Techniques that finish a puzzle prove that it has one solution, but the harder ones are
        // far slower to fail than a search is to find a second.
        if cap > Level::Hard {
            match self.verdicts.is_unique(layout, givens)? {
                Some(false) => return Ok(None),
                None if cap == Level::Extreme => return Ok(None),
                _ => cost *= COST_ABOVE_HARD,
            }
        }
        *self.verdicts.work += cost;
        let level = self.grader(layout).and_then(|grader| grader.level(givens, cap));
        // A cancelled grader answers as if it had stalled.
        self.verdicts.solver.cancel().check()?;
        Ok(level)
    }

    pub(super) fn grader(&mut self, layout: &Layout) -> Option<&mut Grader> {
        if self.grader.as_ref().is_none_or(|(known, _)| known != layout) {
            let grader = Grader::new(layout, self.verdicts.solver.cancel()).ok()?;
            self.grader = Some((layout.clone(), grader));
        }
        self.grader.as_mut().map(|(_, grader)| grader)
    }
}
