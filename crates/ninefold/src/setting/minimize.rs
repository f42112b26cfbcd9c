//! Taking clues away until none can go.

use std::collections::BTreeMap;

use super::clues::{Clue, clues_of, keeping};
use super::redundant::has_only;
use crate::board::{Grid, Puzzle};
use crate::cancel::Cancelled;
use crate::generate::Symmetry;
use crate::logic::{Grader, Level, LogicError};
use crate::random::Random;
use crate::search::{Solver, Verdict};

/// So many orders of removal are tried for a puzzle that must become harder.
const MOST_ORDERS: u64 = 300;

/// How [`minimize`] chooses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minimizing {
    /// Settles the order in which the clues are tried.
    pub seed: u64,
    /// Clues that this maps onto each other go together or not at all.
    pub symmetry: Option<Symmetry>,
    /// The level of the result. A clue stays if the puzzle would be harder without it.
    pub level: Option<Level>,
}

/// Why a puzzle was not minimized.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    /// It has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It has more than one.
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
    /// Its givens lack the symmetry that was to be kept.
    #[error("the givens do not have the symmetry {0}, so it cannot be kept")]
    NotSymmetric(Symmetry),
    /// It is harder than this level already.
    #[error("the puzzle is harder than {0} already, and fewer clues cannot make it easier")]
    TooHard(Level),
    /// No order of removal that was tried made it as hard as this.
    #[error("{MOST_ORDERS} ways of taking clues out left the puzzle easier than {0}")]
    TooEasy(Level),
    /// It has no level.
    #[error(transparent)]
    Unrated(LogicError),
    /// The work was stopped.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// `puzzle` less some clues, such that no other can go. Givens are tried first, and then cages, lines
/// and the like. Rules for the whole board stay.
///
/// ```
/// use ninefold::setting::{self, Minimizing};
/// use ninefold::{Puzzle, Solver};
///
/// let (grid, mut solver): (Puzzle, _) = ("1234341221434321".parse()?, Solver::new());
/// let puzzle = setting::minimize(&grid, &Minimizing::default(), &mut solver)?;
/// assert!(puzzle.clue_count() <= 6);
/// assert!(setting::redundant(&puzzle, &mut solver)?.givens.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn minimize(
    puzzle: &Puzzle,
    how: &Minimizing,
    solver: &mut Solver,
) -> Result<Puzzle, SettingError> {
    let solution = match solver.solve(puzzle)? {
        Verdict::None => return Err(SettingError::NoSolution),
        Verdict::Multiple(..) => return Err(SettingError::SeveralSolutions),
        Verdict::Unique(solution) => solution,
    };
    let symmetry = how.symmetry.unwrap_or(Symmetry::None);
    if !symmetry.holds(puzzle) {
        return Err(SettingError::NotSymmetric(symmetry));
    }
    let groups = groups(puzzle, symmetry);
    let mut removal = Removal { puzzle, solution, cap: how.level, solver };
    let Some(level) = how.level else {
        return removal.in_random_order(groups, Random::for_item(how.seed, 0));
    };
    if removal.level_within(puzzle, level)?.is_none() {
        return Err(SettingError::TooHard(level));
    }
    for order in 0..MOST_ORDERS {
        let left = removal.in_random_order(groups.clone(), Random::for_item(how.seed, order))?;
        if removal.level_within(&left, level)? == Some(level) {
            return Ok(left);
        }
    }
    Err(SettingError::TooEasy(level))
}

/// The clues that go together: those of one kind whose cells `symmetry` maps onto each other's.
fn groups(puzzle: &Puzzle, symmetry: Symmetry) -> Vec<Vec<Clue>> {
    let layout = puzzle.layout();
    let mut orbit_of = vec![0; layout.cell_count()];
    for (number, orbit) in symmetry.orbits(layout.size()).iter().enumerate() {
        orbit.iter().for_each(|&cell| orbit_of[usize::from(cell)] = number);
    }
    let mut groups: BTreeMap<_, Vec<Clue>> = BTreeMap::new();
    for clue in clues_of(puzzle) {
        let (kind, mut orbits): (_, Vec<usize>) = match clue {
            Clue::Given(cell) => (None, vec![orbit_of[cell]]),
            Clue::Constraint(place) => {
                let constraint = &layout.constraints()[place];
                let cells = constraint.cells().iter().chain(&constraint.partners);
                (Some(constraint.kind()), cells.map(|&it| orbit_of[layout.index(it)]).collect())
            }
        };
        orbits.sort_unstable();
        // With no symmetry, two clues on the same cells must still be free to go one by one.
        let own = if symmetry == Symmetry::None { Some(clue) } else { None };
        if !orbits.is_empty() {
            groups.entry((kind, orbits, own)).or_default().push(clue);
        }
    }
    groups.into_values().collect()
}

struct Removal<'a> {
    puzzle: &'a Puzzle,
    solution: Grid,
    cap: Option<Level>,
    solver: &'a mut Solver,
}

impl Removal<'_> {
    /// One pass is enough, since a clue that is needed stays needed as others go.
    fn in_random_order(
        &mut self,
        mut groups: Vec<Vec<Clue>>,
        mut random: Random,
    ) -> Result<Puzzle, SettingError> {
        random.shuffle(&mut groups);
        groups.sort_by_key(|group| matches!(group[0], Clue::Constraint(_)));
        let (mut gone, mut left) = (Vec::new(), self.puzzle.clone());
        for group in groups {
            let fewer = keeping(self.puzzle, |it| !gone.contains(&it) && !group.contains(&it));
            if self.will_do(&fewer)? {
                gone.extend(group);
                left = fewer;
            }
        }
        Ok(left)
    }

    fn will_do(&mut self, puzzle: &Puzzle) -> Result<bool, SettingError> {
        let is_unique = has_only(&self.solution, puzzle, self.solver)?;
        match self.cap {
            Some(cap) if is_unique => Ok(self.level_within(puzzle, cap)?.is_some()),
            _ => Ok(is_unique),
        }
    }

    /// `None` if it is above `cap`.
    fn level_within(&self, puzzle: &Puzzle, cap: Level) -> Result<Option<Level>, SettingError> {
        let cancel = self.solver.cancel();
        let mut grader = Grader::new(puzzle.layout(), cancel).map_err(SettingError::Unrated)?;
        let level = grader.level(puzzle.values(), cap);
        cancel.check()?;
        Ok(level)
    }
}
