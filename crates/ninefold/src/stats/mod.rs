//! Patterns in a collection of puzzles, found in one pass and in memory that does not grow with it.
//!
//! A [`Survey`] examines puzzles and counts them in a [`Tally`]. Tallies merge, so each thread can
//! keep its own, and a tally ends as a [`Summary`].

mod chance;
mod summary;
mod tally;
#[cfg(test)]
mod tests;
mod text;

pub use chance::{Outlier, Spread};
pub use summary::{Digits, Summary, Usage, Verdicts};
pub use tally::Tally;

use crate::board::{Grid, Layout, Position, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::{Explainer, LogicError};
use crate::search::{BatchError, Solver, Verdict};

/// Solves and rates puzzles for a [`Tally`]. Keep one for each thread.
///
/// ```
/// use ninefold::Puzzle;
/// use ninefold::stats::{Survey, Tally};
///
/// let (mut survey, mut tally) = (Survey::new(), Tally::default());
/// for text in ["1.3..4.22..3.3..", "1..............."] {
///     survey.add(&text.parse::<Puzzle>()?.into(), &mut tally)?;
/// }
/// let summary = tally.summary();
/// assert_eq!((summary.verdicts.unique, summary.verdicts.multiple), (1, 1));
/// println!("{summary}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Survey {
    solver: Solver,
    explainer: Explainer,
    skips_ratings: bool,
}

impl Survey {
    /// A survey that rates every puzzle with one solution, however long that takes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the work on a puzzle give up when `cancel` says so.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        let solver = self.solver.with_cancel(cancel.clone());
        Self { solver, explainer: self.explainer.with_cancel(cancel), ..self }
    }

    /// Leaves out levels and techniques, which take nearly all the time.
    #[must_use]
    pub fn without_ratings(self) -> Self {
        Self { skips_ratings: true, ..self }
    }

    /// Counts the puzzle that `position` started from: its givens, or for a Sukaku its candidates.
    ///
    /// If the work is cancelled the puzzle still counts, with its verdict unknown or with no rating.
    pub fn add(&mut self, position: &Position, tally: &mut Tally) -> Result<(), Cancelled> {
        let puzzle = position.puzzle();
        let verdict = match self.solver.solve(puzzle) {
            Ok(Verdict::Multiple(..)) if position.has_notes() => self.solver.solve(position),
            verdict => verdict,
        };
        let (solutions, solution) = match &verdict {
            Ok(Verdict::None) => (Some(0), None),
            Ok(Verdict::Unique(solution)) => (Some(1), Some(solution)),
            Ok(Verdict::Multiple(..)) => (Some(2), None),
            Err(Cancelled) => (None, None),
        };
        tally.count(puzzle.layout().size(), puzzle.values(), solutions, solution.map(Grid::values));
        match verdict? {
            Verdict::Unique(_) if !self.skips_ratings => self.rate(position, tally),
            _ => Ok(()),
        }
    }

    /// Counts classic 9x9 puzzles, given as for [`Solver::solve_batch`]. On an error none counts.
    pub fn add_batch(&mut self, boards: &[[u8; 81]], tally: &mut Tally) -> Result<(), BatchError> {
        let mut batch = Tally::default();
        for (board, solved) in boards.iter().zip(self.solver.solve_batch(boards, 2)?) {
            let solution = if solved.count() == 1 { solved.solution() } else { None };
            batch.count(9, board, Some(solved.count()), solution.map(|values| &values[..]));
            if solution.is_some() && !self.skips_ratings {
                self.rate(&Puzzle::from_valid(Layout::classic(), board).into(), &mut batch)?;
            }
        }
        tally.merge(&batch);
        Ok(())
    }

    fn rate(&mut self, position: &Position, tally: &mut Tally) -> Result<(), Cancelled> {
        match self.explainer.rate(position) {
            Ok(rating) => tally.count_rating(&rating),
            Err(LogicError::Cancelled(cancelled)) => return Err(cancelled),
            // A board that the techniques do not work on stays unrated, which the summary shows.
            Err(_) => {}
        }
        Ok(())
    }
}
