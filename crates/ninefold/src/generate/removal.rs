//! Taking clues out of a full grid, an orbit at a time, for as long as the puzzle has one solution.

use super::attempt::Attempt;
use super::clue_marks::{ClassicMarks, ClueMarks, HouseMarks};
use super::plan::Plan;
use super::tools::{Tools, ask_about_clue};
use super::unavoidable::{Sets, UnavoidableSets};
use crate::board::Digit;
use crate::cancel::Cancelled;
use crate::logic::Level;
use crate::search::lanes::Goal;
use crate::search::{ClueAsker, ClueQuestion};

/// What filling a classic grid, removing its clues and grading it costs, in microseconds.
const CLASSIC_ATTEMPT_WORK: u64 = 10;

/// An easy puzzle keeps a random number of clues above the least: up to one for every so many cells.
const CELLS_PER_SPARE_CLUE: usize = 8;
const CELLS_PER_SPARE_BEGINNER_CLUE: usize = 16;

/// Removes the clues of many classic attempts at once.
pub(super) fn remove_classic_clues<'a>(
    tools: &mut Tools,
    plan: &Plan,
    attempts: impl Iterator<Item = (Attempt, &'a UnavoidableSets)>,
) -> Result<Vec<Attempt>, Cancelled> {
    let mut removals: Vec<_> = attempts
        .map(|(attempt, sets)| Removal::new(plan, ClassicMarks::FULL, sets, attempt))
        .collect();
    tools.solver.answer_classics(&mut removals)?;
    let mut attempts: Vec<Attempt> = removals.into_iter().map(|removal| removal.attempt).collect();
    for attempt in &mut attempts {
        attempt.work = CLASSIC_ATTEMPT_WORK;
    }
    if let Some(least) = plan.least_guesses() {
        let boards: Vec<[u8; 81]> =
            attempts.iter().filter_map(|attempt| attempt.values.first_chunk().copied()).collect();
        tools.solver.search_boards(&boards, Goal::new(2, 0), |index, tally| {
            attempts[index].is_promising = tally.guesses() >= least;
        })?;
    }
    Ok(attempts)
}

/// Removes the clues of an attempt on any layout.
pub(super) fn remove_clues(
    tools: &mut Tools,
    plan: &Plan,
    attempt: Attempt,
) -> Result<Attempt, Cancelled> {
    let step_work = tools.step_work();
    let Tools { geometry, solver, grader, .. } = tools;
    let mut removal =
        Removal::new(plan, HouseMarks::new(plan, geometry), &UnavoidableSets::NONE, attempt);
    // Where the techniques must finish the puzzle anyway, they prove that it has one solution. On a
    // large board that is far quicker than a search.
    if !plan.recipe.minimal
        && let (Some(techniques), Some(grader)) = (plan.finishing_techniques(), grader)
    {
        removal.attempt.is_minimal = false;
        while removal.advance_by_whole_orbit() {
            solver.cancel().check()?;
            removal.attempt.work += step_work;
            if !grader.finishes(&removal.attempt.values, techniques) {
                removal.keep_clue();
            }
        }
        return Ok(removal.attempt);
    }
    while removal.advance() {
        let answer = ask_about_clue(solver, plan, geometry.layout(), removal.question())?;
        removal.attempt.work += step_work + answer.work;
        let is_out_of_work = removal.attempt.work > plan.budget;
        if is_out_of_work || answer.is_needed.is_none() {
            removal.attempt.is_minimal = false;
        }
        if is_out_of_work || answer.is_needed != Some(false) {
            removal.keep_clue();
        }
        if is_out_of_work {
            // To judge it would only repeat the proofs that took all the work.
            removal.attempt.is_promising = !plan.has_long_proofs();
            break;
        }
    }
    Ok(removal.attempt)
}

/// An attempt that is losing its clues. It only asks questions, so that the same steps serve the
/// lanes, where many go side by side, and every other layout.
struct Removal<'a, Marks> {
    plan: &'a Plan,
    marks: Marks,
    attempt: Attempt,
    /// The orbits still to try. The last is the one in hand.
    untried: Vec<Untried<'a>>,
    /// The unavoidable sets that no clue which has been kept is in.
    unmet: Sets,
    /// How many cells of that orbit are out.
    taken: usize,
    /// The cell that was last taken out.
    last_taken: usize,
    clues: usize,
    /// It stops at this many clues.
    fewest_clues: usize,
}

struct Untried<'a> {
    cells: &'a [u16],
    /// The unavoidable sets that it has a cell of.
    meets: Sets,
    /// Those of them that no orbit to be tried after it meets.
    last_of: Sets,
}

impl<Marks: ClueMarks> ClueAsker for Removal<'_, Marks> {
    /// Takes out clues, up to the next that does not plainly follow from the rest.
    fn advance(&mut self) -> bool {
        while let Some(&Untried { cells: orbit, last_of, .. }) = self.untried.last() {
            if self.taken == orbit.len() {
                self.next_orbit();
                continue;
            }
            let leaves_too_few = self.taken == 0 && self.clues < self.fewest_clues + orbit.len();
            if leaves_too_few || last_of & self.unmet != 0 {
                self.keep_clue();
                continue;
            }
            let cell = usize::from(orbit[self.taken]);
            let digit = self.take_out(cell);
            if self.has_emptied_box(cell) {
                self.attempt.is_minimal = false;
                self.keep_clue();
            } else if !self.marks.is_single(cell, digit, &self.attempt.values) {
                return true;
            }
        }
        false
    }

    fn question(&self) -> ClueQuestion<'_> {
        let Attempt { values, solution, .. } = &self.attempt;
        ClueQuestion { values, cell: self.last_taken, digit: solution[self.last_taken] }
    }

    /// Puts the whole orbit back, for good.
    fn keep_clue(&mut self) {
        for &cell in &self.orbit().unwrap_or_default()[..self.taken] {
            let cell = usize::from(cell);
            self.attempt.values[cell] = self.attempt.solution[cell];
            self.marks.toggle(cell, self.digit_of(cell));
        }
        self.clues += self.taken;
        self.unmet &= !self.untried.last().map_or(0, |orbit| orbit.meets);
        self.next_orbit();
    }
}

impl<'a, Marks: ClueMarks> Removal<'a, Marks> {
    fn new(plan: &'a Plan, marks: Marks, sets: &UnavoidableSets, mut attempt: Attempt) -> Self {
        let orbits = if plan.pattern.is_some() { 0 } else { plan.orbits.len() as u16 };
        let mut order: Vec<u16> = (0..orbits).collect();
        attempt.random.shuffle(&mut order);
        let mut met_later = 0;
        let untried = |&number: &u16| {
            let cells = &plan.orbits[usize::from(number)];
            let meets = sets.meeting(cells);
            let last_of = meets & !met_later;
            met_later |= meets;
            Untried { cells, last_of, meets }
        };
        let untried = order.iter().map(untried).collect();
        let clues = attempt.values.len();
        let fewest_clues = fewest_clues(plan, &mut attempt);
        // A clue that had to stay is still needed once others have gone.
        attempt.is_minimal = usize::from(orbits) == clues && fewest_clues == 0;
        let (taken, last_taken) = (0, 0);
        Self {
            plan,
            marks,
            attempt,
            untried,
            unmet: Sets::MAX,
            taken,
            last_taken,
            clues,
            fewest_clues,
        }
    }

    /// As [`Self::advance`], but with the rest of the orbit out too, for a test of the whole puzzle.
    fn advance_by_whole_orbit(&mut self) -> bool {
        'orbits: while self.advance() {
            for &cell in &self.orbit().unwrap_or_default()[self.taken..] {
                self.take_out(cell.into());
                if self.has_emptied_box(cell.into()) {
                    self.keep_clue();
                    continue 'orbits;
                }
            }
            return true;
        }
        false
    }

    fn orbit(&self) -> Option<&'a [u16]> {
        Some(self.untried.last()?.cells)
    }

    fn next_orbit(&mut self) {
        self.untried.pop();
        self.taken = 0;
    }

    /// Returns the digit that was there.
    #[inline]
    fn take_out(&mut self, cell: usize) -> Digit {
        let digit = self.digit_of(cell);
        self.attempt.values[cell] = 0;
        self.marks.toggle(cell, digit);
        self.taken += 1;
        self.clues -= 1;
        self.last_taken = cell;
        digit
    }

    /// The digit that the solution has in `cell`.
    #[inline]
    fn digit_of(&self, cell: usize) -> Digit {
        Digit::from_index(usize::from(self.attempt.solution[cell]) - 1)
    }

    /// Whether a box of `cell` is left with no clue, where the plan forbids that.
    #[inline]
    fn has_emptied_box(&self, cell: usize) -> bool {
        self.plan.has_clue_in_every_box && self.marks.is_in_empty_box(cell)
    }
}

/// Where to stop removing. Hard puzzles lose every clue that can go, and get some back if need be.
fn fewest_clues(plan: &Plan, attempt: &mut Attempt) -> usize {
    let (least, most, cells) = (*plan.clues.start(), *plan.clues.end(), attempt.values.len());
    let recipe = &plan.recipe;
    if !plan.suits_many_clues() {
        0
    } else if recipe.clues.is_some() || recipe.score.is_some() {
        least + attempt.random.below((most - least).min(cells / CELLS_PER_SPARE_CLUE) + 1)
    } else if recipe.level == Some(Level::Beginner) {
        least + attempt.random.below(cells / CELLS_PER_SPARE_BEGINNER_CLUE + 1)
    } else {
        0
    }
}
