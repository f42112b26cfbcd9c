//! All that a setter wants to know of a puzzle, in one report.

use serde::Serialize;

use super::clues::{candidate, values_with};
use super::conflict::{Conflict, conflict};
use super::fixes::{Fix, additions, corrections};
use super::redundant::redundant_for;
use crate::board::{Constraint, DigitSet, Grid, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::{Candidate, Grader, Technique, TechniqueSet};
use crate::search::{Quota, Solver, Verdict};

/// What [`analyze`] found. A field is `None`, and left out of JSON, where it does not apply.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// `none`, `unique` or `multiple`.
    pub verdict: &'static str,
    /// The number of solutions, up to the limit.
    pub count: u64,
    /// Whether that is all of them.
    pub exact: bool,
    /// For each cell in reading order, the digits that it has in some solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub true_candidates: Option<Vec<DigitSet>>,
    /// With one solution: every given that can go alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redundant: Option<Vec<Candidate>>,
    /// With one solution, for a puzzle with constraints: every one that can go alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redundant_constraints: Option<Vec<Constraint>>,
    /// With one solution, on a board that can be explained: every clue whose addition lets naked and
    /// hidden singles finish the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backdoors: Option<Vec<Candidate>>,
    /// With several solutions: every clue whose addition makes it unique. With none: every change or
    /// removal of one given that does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fixes: Option<Vec<Fix>>,
    /// With no solution: clues that cannot all hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<Conflict>,
    /// Whether the solver was cancelled after the count, so that some fields are missing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unfinished: bool,
}

/// Counts the solutions of `puzzle` up to `limit`, or to 2 if that is less, and says what it needs.
///
/// It fails only if the solver is cancelled during the count. See [`Analysis::unfinished`].
///
/// ```
/// use ninefold::{Puzzle, Solver, setting};
///
/// let puzzle: Puzzle = "12343412........".parse()?;
/// let analysis = setting::analyze(&puzzle, 1000, &mut Solver::new())?;
/// assert_eq!((analysis.verdict, analysis.count), ("multiple", 4));
/// assert_eq!(analysis.true_candidates.unwrap()[8].len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn analyze(puzzle: &Puzzle, limit: u64, solver: &mut Solver) -> Result<Analysis, Cancelled> {
    let (verdict, limit) = (solver.solve(puzzle)?, limit.max(2));
    let count = match verdict {
        Verdict::None => 0,
        Verdict::Unique(_) => 1,
        Verdict::Multiple(..) => solver.count(puzzle, limit)?,
    };
    let mut analysis =
        Analysis { verdict: verdict.name(), count, exact: count < limit, ..Analysis::default() };
    let ending = match &verdict {
        Verdict::None => analysis.add_for_none(puzzle, solver),
        Verdict::Unique(solution) => analysis.add_for_unique(puzzle, solution, solver),
        Verdict::Multiple(..) => analysis.add_for_multiple(puzzle, solver),
    };
    analysis.unfinished = ending.is_err();
    Ok(analysis)
}

/// For each cell in reading order, the digits that it has in some solution.
pub fn true_candidates(puzzle: &Puzzle, solver: &mut Solver) -> Result<Vec<DigitSet>, Cancelled> {
    Ok(solver.cover(puzzle, Quota::One)?.in_some)
}

impl Analysis {
    fn add_for_none(&mut self, puzzle: &Puzzle, solver: &mut Solver) -> Result<(), Cancelled> {
        self.conflict = conflict(puzzle, solver)?;
        self.fixes = Some(corrections(puzzle, solver)?);
        Ok(())
    }

    fn add_for_unique(
        &mut self,
        puzzle: &Puzzle,
        solution: &Grid,
        solver: &mut Solver,
    ) -> Result<(), Cancelled> {
        let digits = puzzle.layout().cells().map(|cell| solution.digit(cell).into_iter().collect());
        self.true_candidates = Some(digits.collect());
        self.backdoors = backdoors(puzzle, solution, solver.cancel())?;
        let spare = redundant_for(puzzle, solution, solver)?;
        self.redundant = Some(spare.givens);
        if !puzzle.layout().constraints().is_empty() {
            self.redundant_constraints = Some(spare.constraints);
        }
        Ok(())
    }

    fn add_for_multiple(&mut self, puzzle: &Puzzle, solver: &mut Solver) -> Result<(), Cancelled> {
        let coverage = solver.cover(puzzle, Quota::Two)?;
        self.fixes = Some(additions(puzzle, &coverage));
        self.true_candidates = Some(coverage.in_some);
        Ok(())
    }
}

fn backdoors(
    puzzle: &Puzzle,
    solution: &Grid,
    cancel: &Cancel,
) -> Result<Option<Vec<Candidate>>, Cancelled> {
    let Ok(mut grader) = Grader::new(puzzle.layout(), cancel) else { return Ok(None) };
    let singles: TechniqueSet =
        [Technique::HiddenSingle, Technique::NakedSingle].into_iter().collect();
    let mut backdoors = Vec::new();
    for (index, (&given, &value)) in puzzle.values().iter().zip(solution.values()).enumerate() {
        if given != value && grader.finishes(&values_with(puzzle, index, value), singles) {
            backdoors.extend(candidate(solution.as_puzzle(), index));
        }
    }
    cancel.check()?;
    Ok(Some(backdoors))
}
