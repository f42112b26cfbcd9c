//! A smallest set of clues that cannot all hold.
//!
//! Dropping clues one by one gives a set from which none can go. To find a smaller one, it collects
//! *escapes*: sets of clues whose removal leaves a solution. A conflict has a clue from each escape.
//! So the fewest clues that meet all the known escapes either conflict, and are the answer, or lead
//! to a new escape. The method is from Ignatiev, Previti, Liffiton and Marques-Silva, "Smallest MUS
//! extraction with minimal hitting set dualization" (2015).

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::clues::{Clue, Clues, clues_of, keeping};
use super::hitting_set::{GaveUp, hitting_set};
use crate::board::sealed::Parts;
use crate::board::{Constraint, Layout, Puzzle, Relation};
use crate::cancel::Cancelled;
use crate::search::{Outcome, Solver, WORK_PER_MILLISECOND};

/// A search may take this long. Fewer clues can be far harder to refute than all of them.
const SEARCH_WORK: u64 = 200 * WORK_PER_MILLISECOND;
/// The look for a smaller conflict ends after this many searches, or this much work in all.
const MOST_SEARCHES: u32 = 1000;
const MOST_WORK: u64 = 300 * WORK_PER_MILLISECOND;

/// Clues that leave a puzzle with no solution, whatever the others are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Conflict {
    /// There are none if the houses themselves cannot be filled.
    #[serde(flatten)]
    pub clues: Clues,
    /// Whether it is proved that no fewer clues conflict.
    pub smallest: bool,
}

/// The fewest clues of `puzzle` that conflict, as far as a bounded search can tell. `None` if the
/// puzzle has a solution.
///
/// ```
/// use ninefold::{Layout, Puzzle, Solver, setting};
///
/// let lines = ["killer 3 r1c1 r1c2", "killer 4 r1c4 r1c5", "thermo r5c1 r5c2"];
/// let layout = Layout::classic().with_constraints(lines.map(|line| line.parse().unwrap()))?;
/// let conflict = setting::conflict(&Puzzle::empty(layout), &mut Solver::new())?.unwrap();
/// assert_eq!(conflict.clues.constraints.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn conflict(puzzle: &Puzzle, solver: &mut Solver) -> Result<Option<Conflict>, Cancelled> {
    if solver.count(puzzle, 1)? > 0 {
        return Ok(None);
    }
    let mut trials = Trials { puzzle, solver, leanings: leanings(puzzle), searches: 0, work: 0 };
    let mut clues = trials.without_needless(broken_outright(puzzle))?;
    let smallest = trials.look_for_fewer(&mut clues)?;
    // A rule for the whole board is understood to come with its clues. A clue is not.
    for &(clue, other) in &trials.leanings {
        let Clue::Constraint(place) = clue else { continue };
        if clues.contains(&clue) && puzzle.layout().constraints()[place].kind().has_clues() {
            clues.push(other);
        }
    }
    clues.sort_unstable();
    clues.dedup();
    Ok(Some(Conflict { clues: Clues::of(puzzle, &clues), smallest }))
}

/// The clues that break a rule at sight, or else all of them.
fn broken_outright(puzzle: &Puzzle) -> Vec<Clue> {
    let layout = puzzle.layout();
    let given = |&cell| Clue::Given(layout.index(cell));
    if let Some(clash) = puzzle.clash() {
        clash.cells.iter().map(given).collect()
    } else if let Some(violation) = puzzle.violation() {
        let broken = layout.constraints().iter().position(|it| *it == violation.constraint);
        violation.cells.iter().map(given).chain(broken.map(Clue::Constraint)).collect()
    } else {
        clues_of(puzzle)
    }
}

/// Each constraint whose meaning depends on another, with that other. "All dots are given" would say
/// something else without one of the dots, so they go wherever it goes.
fn leanings(puzzle: &Puzzle) -> Vec<(Clue, Clue)> {
    let constraints = puzzle.layout().constraints();
    let meaning = |layout: &Layout, constraint: &Constraint| -> Vec<Relation> {
        let mut relations = layout.relations();
        relations.retain(|it| layout.constraints()[it.constraint] == *constraint);
        relations.into_iter().map(|it| it.relation).collect()
    };
    let (in_full, mut leanings) = (puzzle.layout().relations(), Vec::new());
    for (place, constraint) in constraints.iter().enumerate() {
        let beside = |other| {
            meaning(&puzzle.layout().retaining(|it| it == constraint || it == other), constraint)
        };
        let alone = beside(constraint);
        if in_full.iter().filter(|it| it.constraint == place).map(|it| &it.relation).eq(&alone) {
            continue;
        }
        let others = (0..constraints.len()).filter(|&other| beside(&constraints[other]) != alone);
        leanings.extend(others.map(|other| (Clue::Constraint(place), Clue::Constraint(other))));
    }
    leanings
}

/// Solves the puzzle with only some of its clues.
struct Trials<'a> {
    puzzle: &'a Puzzle,
    solver: &'a mut Solver,
    leanings: Vec<(Clue, Clue)>,
    searches: u32,
    work: u64,
}

impl Trials<'_> {
    fn board(&self, clues: &[Clue]) -> Puzzle {
        let mut kept: FxHashSet<Clue> = clues.iter().copied().collect();
        // A clue that comes along may lean on a further one.
        while let Some(&(_, other)) =
            self.leanings.iter().find(|(clue, other)| kept.contains(clue) && !kept.contains(other))
        {
            kept.insert(other);
        }
        keeping(self.puzzle, |clue| kept.contains(&clue))
    }

    fn solve(&mut self, clues: &[Clue]) -> Result<Outcome, Cancelled> {
        let board = self.board(clues);
        self.searches += 1;
        if self.puzzle.layout().is_classic() {
            let solution = self.solver.first_solution(&board)?;
            return Ok(
                solution.map_or(Outcome::NoSolution, |it| Outcome::Found(it.values().into()))
            );
        }
        let (outcome, work) =
            self.solver.find_one(board.layout(), &board.allowed(), SEARCH_WORK)?;
        self.work += work;
        Ok(outcome)
    }

    /// Drops each of the conflicting `clues` that the others are known to conflict without.
    fn without_needless(&mut self, mut clues: Vec<Clue>) -> Result<Vec<Clue>, Cancelled> {
        for place in (0..clues.len()).rev() {
            let clue = clues.remove(place);
            if self.solve(&clues)? != Outcome::NoSolution {
                clues.insert(place, clue);
            }
        }
        Ok(clues)
    }

    /// Replaces the conflicting `clues` by fewer, if it can. Returns whether none could be fewer.
    fn look_for_fewer(&mut self, clues: &mut Vec<Clue>) -> Result<bool, Cancelled> {
        (self.searches, self.work) = (0, 0);
        let (mut escapes, mut size) = (Vec::new(), 0);
        while size < clues.len() {
            let fewest = match hitting_set(&escapes, size) {
                Ok(Some(fewest)) => fewest,
                Ok(None) => {
                    size += 1;
                    continue;
                }
                Err(GaveUp) => return Ok(false),
            };
            match self.solve(&fewest)? {
                Outcome::NoSolution => *clues = fewest,
                Outcome::Undecided => return Ok(false),
                Outcome::Found(_) if self.is_spent() => return Ok(false),
                Outcome::Found(solution) => escapes.push(self.escape_beside(fewest, solution)?),
            }
        }
        Ok(true)
    }

    fn is_spent(&self) -> bool {
        self.searches >= MOST_SEARCHES || self.work >= MOST_WORK
    }

    /// Adds clues to `kept`, which `solution` keeps, while they have a solution, and gives the rest.
    fn escape_beside(
        &mut self,
        mut kept: Vec<Clue>,
        mut solution: Vec<u8>,
    ) -> Result<Vec<Clue>, Cancelled> {
        let mut escape = Vec::new();
        for clue in clues_of(self.puzzle) {
            if kept.contains(&clue) {
                continue;
            }
            kept.push(clue);
            if matches!(clue, Clue::Given(cell) if solution[cell] == self.puzzle.values()[cell]) {
                continue;
            }
            let outcome = if self.is_spent() { Outcome::Undecided } else { self.solve(&kept)? };
            match outcome {
                Outcome::Found(found) => solution = found,
                _ => escape.extend(kept.pop()),
            }
        }
        Ok(escape)
    }
}
