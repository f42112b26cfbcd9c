//! Taking clues out of a full grid, an orbit at a time, for as long as the puzzle has one solution.

use super::attempt::Attempt;
use super::plan::Plan;
use super::tools::{Tools, ask_about_clue, is_box};
use crate::board::{Digit, DigitSet, Geometry};
use crate::cancel::Cancelled;
use crate::logic::{Level, Technique};
use crate::search::lanes::Goal;
use crate::search::{ClueAsker, ClueQuestion};

/// What filling a classic grid, removing its clues and grading it costs, in microseconds.
const CLASSIC_ATTEMPT_WORK: u64 = 10;

/// An easy puzzle keeps a random number of clues above the least: up to one for every so many cells.
const CELLS_PER_SPARE_CLUE: usize = 8;
const CELLS_PER_SPARE_BEGINNER_CLUE: usize = 16;

/// Removes the clues of many classic attempts at once.
pub(super) fn remove_classic_clues(
    tools: &mut Tools,
    plan: &Plan,
    attempts: impl Iterator<Item = Attempt>,
) -> Result<Vec<Attempt>, Cancelled> {
    let mut removals: Vec<Removal> =
        attempts.map(|attempt| Removal::new(plan, &tools.geometry, attempt)).collect();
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
    let mut removal = Removal::new(plan, geometry, attempt);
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
struct Removal<'a> {
    plan: &'a Plan,
    geometry: &'a Geometry,
    attempt: Attempt,
    /// The orbits still to try. The last is the one in hand.
    untried: Vec<u16>,
    /// How many cells of that orbit are out.
    taken: usize,
    /// The cell that was last taken out.
    last_taken: usize,
    clues: usize,
    /// It stops at this many clues.
    fewest_clues: usize,
    /// The digits that are clues in each house.
    in_house: Vec<DigitSet>,
}

impl ClueAsker for Removal<'_> {
    /// Takes out clues, up to the next that does not plainly follow from the rest.
    fn advance(&mut self) -> bool {
        while let Some(orbit) = self.orbit() {
            let leaves_too_few = self.taken == 0 && self.clues < self.fewest_clues + orbit.len();
            if self.taken == orbit.len() || leaves_too_few {
                self.next_orbit();
                continue;
            }
            let cell = usize::from(orbit[self.taken]);
            self.take_out(cell);
            if self.has_emptied_box(cell) {
                self.attempt.is_minimal = false;
                self.keep_clue();
            } else if !self.is_single(cell) {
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
            let digit = self.digit_of(cell);
            for house in self.houses_of(cell) {
                self.in_house[house] = self.in_house[house] | digit;
            }
        }
        self.clues += self.taken;
        self.next_orbit();
    }
}

impl<'a> Removal<'a> {
    fn new(plan: &'a Plan, geometry: &'a Geometry, mut attempt: Attempt) -> Self {
        let orbits = if plan.pattern.is_some() { 0 } else { plan.orbits.len() as u16 };
        let mut untried: Vec<u16> = (0..orbits).collect();
        attempt.random.shuffle(&mut untried);
        let clues = attempt.values.len();
        let fewest_clues = fewest_clues(plan, &mut attempt);
        // A clue that had to stay is still needed once others have gone.
        attempt.is_minimal = usize::from(orbits) == clues && fewest_clues == 0;
        let in_house = vec![geometry.layout().digits(); geometry.houses().len()];
        let (taken, last_taken) = (0, 0);
        Self { plan, geometry, attempt, untried, taken, last_taken, clues, fewest_clues, in_house }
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
        Some(&self.plan.orbits[usize::from(*self.untried.last()?)])
    }

    fn next_orbit(&mut self) {
        self.untried.pop();
        self.taken = 0;
    }

    #[inline]
    fn take_out(&mut self, cell: usize) {
        self.attempt.values[cell] = 0;
        let digit = self.digit_of(cell);
        for house in self.houses_of(cell) {
            self.in_house[house] = self.in_house[house] - digit;
        }
        self.taken += 1;
        self.clues -= 1;
        self.last_taken = cell;
    }

    /// The digit that the solution has in `cell`.
    #[inline]
    fn digit_of(&self, cell: usize) -> DigitSet {
        Digit::from_index(usize::from(self.attempt.solution[cell]) - 1).into()
    }

    #[inline]
    fn houses_of(&self, cell: usize) -> impl Iterator<Item = usize> + use<'a> {
        self.geometry.houses_of(cell).iter().map(|&house| usize::from(house))
    }

    /// Whether a box of `cell` is left with no clue, where the plan forbids that.
    #[inline]
    fn has_emptied_box(&self, cell: usize) -> bool {
        let is_empty_box =
            |house: usize| self.in_house[house].is_empty() && is_box(self.geometry, house);
        self.plan.has_clue_in_every_box && self.houses_of(cell).any(is_empty_box)
    }

    /// The clues in the houses of the blank `cell`.
    #[inline]
    fn seen_in_houses(&self, cell: usize) -> DigitSet {
        self.houses_of(cell).fold(DigitSet::EMPTY, |seen, house| seen | self.in_house[house])
    }

    /// Whether the clues alone make the blank `cell` a single.
    fn is_single(&self, cell: usize) -> bool {
        let (digit, all_digits) = (self.digit_of(cell), self.geometry.layout().digits());
        if self.plan.is_classic() {
            // A lane finds a hidden single sooner than the code below can.
            return self.seen_in_houses(cell) | digit == all_digits;
        }
        let allows_naked = self.plan.recipe.level != Some(Level::Beginner)
            && self.plan.recipe.needs != Some(Technique::HiddenSingle);
        let is_hidden_in = |house| {
            (self.geometry.cells_of(house).iter().map(|&other| usize::from(other)))
                .filter(|&other| self.attempt.values[other] == 0 && other != cell)
                .all(|other| self.seen_in_houses(other) & digit == digit)
        };
        (allows_naked && self.seen_in_houses(cell) | digit == all_digits)
            || self.houses_of(cell).any(is_hidden_in)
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
