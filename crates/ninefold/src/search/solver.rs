use std::collections::VecDeque;

use super::general::General;
use super::lanes::{Backend, Goal, Lanes, Start, Tally};
use crate::board::{DigitSet, Grid, Layout, Puzzle, Solvable};
use crate::cancel::{Cancel, Cancelled};

/// How many puzzles of a stream are read ahead, to keep the lanes full.
const STREAM_CHUNK: usize = 1024;

/// What a [`Verdict`] needs.
const UNIQUENESS: Goal = Goal::new(2, 2);

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It cannot be completed.
    None,
    /// It has this solution and no other.
    Unique(Grid),
    /// It has these two solutions, and perhaps more.
    Multiple(Grid, Grid),
}

impl Verdict {
    /// `none`, `unique` or `multiple`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique(_) => "unique",
            Self::Multiple(..) => "multiple",
        }
    }

    /// The only solution, or the first of several.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::None => None,
            Self::Unique(first) | Self::Multiple(first, _) => Some(first),
        }
    }

    fn of_classic(tally: &Tally) -> Self {
        let grid = |values: &[u8; 81]| Grid::from_valid(Layout::classic(), values);
        Self::of(tally.kept(UNIQUENESS).iter().map(grid))
    }

    fn of(mut solutions: impl Iterator<Item = Grid>) -> Self {
        match (solutions.next(), solutions.next()) {
            (Some(first), Some(second)) => Self::Multiple(first, second),
            (Some(only), None) => Self::Unique(only),
            _ => Self::None,
        }
    }
}

/// Solves puzzles of any layout, choosing the engine itself. Keep one for each thread.
///
/// ```
/// use ninefold::{Puzzle, Solver, Verdict};
///
/// let puzzle: Puzzle =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let Verdict::Unique(solution) = Solver::new().solve(&puzzle)? else { unreachable!() };
/// assert!(solution.to_string().starts_with("534678912"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Solver {
    pub(super) lanes: Lanes,
    pub(super) general: General,
    pub(super) cancel: Cancel,
}

impl Solver {
    /// A solver that runs until it has the answer.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes every search give up when `cancel` says so.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Uses another instruction set than the fastest. No answer changes.
    #[must_use]
    #[doc(hidden)]
    pub fn with_backend(mut self, backend: Backend) -> Self {
        self.lanes.backend = backend;
        self
    }

    /// Solves `puzzle` and proves whether the solution is the only one.
    pub fn solve(&mut self, puzzle: &impl Solvable) -> Result<Verdict, Cancelled> {
        if puzzle.parts().0.layout().is_classic() {
            return Ok(Verdict::of_classic(&self.search_classic(puzzle, UNIQUENESS)?));
        }
        Ok(Verdict::of(self.solutions(puzzle, 2)?.into_iter()))
    }

    /// A solution, with no proof that it is the only one. It is the first that [`Self::solve`] gives.
    pub fn first_solution(&mut self, puzzle: &impl Solvable) -> Result<Option<Grid>, Cancelled> {
        Ok(self.solutions(puzzle, 1)?.pop())
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub fn count(&mut self, puzzle: &impl Solvable, limit: u64) -> Result<u64, Cancelled> {
        let layout = puzzle.parts().0.layout();
        if limit == 0 {
            Ok(0)
        } else if layout.is_classic() {
            Ok(self.search_classic(puzzle, Goal::new(limit, 0))?.count)
        } else {
            self.search(layout, &puzzle.allowed(), limit, &mut |_| {})
        }
    }

    /// Up to `limit` solutions.
    pub fn solutions(
        &mut self,
        puzzle: &impl Solvable,
        limit: u64,
    ) -> Result<Vec<Grid>, Cancelled> {
        let mut grids = Vec::new();
        self.for_each_solution(puzzle, limit, |grid| grids.push(grid))?;
        Ok(grids)
    }

    /// Solves a stream of puzzles in order, in bounded memory. For classic puzzles this is
    /// quicker than a call for each.
    ///
    /// ```
    /// use ninefold::format::{ReadOptions, Reader};
    /// use ninefold::Solver;
    ///
    /// let file = "\
    /// 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
    /// 53..7....6..195..................................................................
    /// ";
    /// let records = Reader::new(file.as_bytes(), ReadOptions::default());
    /// let puzzles = records.map(|record| record.unwrap().position.puzzle().clone());
    /// let mut verdicts = Vec::new();
    /// for (_puzzle, verdict) in Solver::new().solve_each(puzzles) {
    ///     verdicts.push(verdict?.name());
    /// }
    /// assert_eq!(verdicts, ["unique", "multiple"]);
    /// # Ok::<(), ninefold::Cancelled>(())
    /// ```
    pub fn solve_each(
        &mut self,
        puzzles: impl IntoIterator<Item = Puzzle>,
    ) -> impl Iterator<Item = (Puzzle, Result<Verdict, Cancelled>)> {
        let mut puzzles = puzzles.into_iter().fuse();
        let mut ahead = VecDeque::new();
        std::iter::from_fn(move || {
            if ahead.is_empty() {
                ahead = self.solve_classics(puzzles.by_ref().take(STREAM_CHUNK).collect());
            }
            let (puzzle, verdict) = ahead.pop_front()?;
            let verdict = verdict.map_or_else(|| self.solve(&puzzle), Ok);
            Some((puzzle, verdict))
        })
    }

    /// Pairs each puzzle with its verdict, if the lanes can give it.
    fn solve_classics(&mut self, puzzles: Vec<Puzzle>) -> VecDeque<(Puzzle, Option<Verdict>)> {
        let (places, boards): (Vec<usize>, Vec<[u8; 81]>) = (puzzles.iter().enumerate())
            .filter_map(|(place, puzzle)| Some((place, *puzzle.classic_values()?)))
            .unzip();
        let mut paired: VecDeque<_> = puzzles.into_iter().map(|puzzle| (puzzle, None)).collect();
        // What a cancelled batch leaves open is asked again one by one, and reported then.
        let _ = self.search_boards(&boards, UNIQUENESS, |index, tally| {
            paired[places[index]].1 = Some(Verdict::of_classic(tally));
        });
        paired
    }

    pub(super) fn search_classic(
        &mut self,
        puzzle: &impl Solvable,
        goal: Goal,
    ) -> Result<Tally, Cancelled> {
        let (Some(values), []) = (puzzle.parts().0.classic_values(), puzzle.parts().1) else {
            return self.search_pencil_marks(&puzzle.allowed(), goal);
        };
        let mut tally = self.lanes.run_one(Start::Values(values), goal, &self.cancel)?;
        if tally.gave_up {
            self.take_over(&puzzle.allowed(), goal, &mut tally)?;
        }
        Ok(tally)
    }

    /// Finishes a search that spent its budget in the lanes. Solutions found there stay in front.
    pub(super) fn take_over(
        &mut self,
        allowed: &[DigitSet],
        goal: Goal,
        tally: &mut Tally,
    ) -> Result<(), Cancelled> {
        let mut kept = tally.kept(goal).len();
        let mut keep = |values: &[u8]| {
            if kept < goal.keep && !tally.solutions[..kept].iter().any(|known| known == values) {
                tally.solutions[kept].copy_from_slice(values);
                kept += 1;
            }
        };
        let layout = Layout::classic();
        tally.count = self.search(&layout, allowed, goal.limit, &mut keep)?;
        tally.gave_up = false;
        Ok(())
    }
}
