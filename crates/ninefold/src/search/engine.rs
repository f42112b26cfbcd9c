//! The searches that serve any layout, each given to the engine that suits it.

use super::general::General;
use super::general::meter::{Meter, SLICE, Stop};
use super::lanes::Goal;
use super::{Solver, relations};
use crate::board::sealed::Parts;
use crate::board::{DigitSet, Layout, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use crate::random::Random;

/// The budget that buys about a millisecond of search.
pub(crate) const WORK_PER_MILLISECOND: u64 = SLICE;

/// The answer of a search on a budget.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// A solution, in reading order.
    Found(Vec<u8>),
    NoSolution,
    /// The budget ran out.
    Undecided,
}

/// The solutions of a board, counted up to a limit.
#[derive(Clone, Debug, Default)]
pub(crate) struct Counted {
    pub count: u64,
    /// One of them, if there are some and fewer than the limit.
    pub solution: Vec<u8>,
}

impl Solver {
    /// What stops this solver's searches.
    pub(crate) fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    /// Counts solutions up to `limit`, and shows each to `found`, always in the same order.
    pub(crate) fn search(
        &mut self,
        layout: &Layout,
        allowed: &[DigitSet],
        limit: u64,
        found: &mut dyn FnMut(&[u8]),
    ) -> Result<u64, Cancelled> {
        let meter = &mut Meter::new(u64::MAX, &self.cancel);
        count_solutions(&mut self.general, layout, allowed, limit, meter, found)
    }

    /// Counts the solutions of each of `boards` up to `limit`. A board is its cells, 0 for a blank.
    pub(crate) fn count_each(
        &mut self,
        layout: &Layout,
        boards: &[Vec<u8>],
        limit: u64,
    ) -> Result<Vec<Counted>, Cancelled> {
        let mut counted = vec![Counted::default(); boards.len()];
        if layout.is_classic() {
            let boards: Vec<[u8; 81]> =
                boards.iter().filter_map(|board| board.first_chunk().copied()).collect();
            self.search_boards(&boards, Goal::new(limit, 1), |index, tally| {
                counted[index].count = tally.count;
                if (1..limit).contains(&tally.count) {
                    counted[index].solution = tally.solutions[0].to_vec();
                }
            })?;
        } else {
            for (board, Counted { count, solution }) in boards.iter().zip(&mut counted) {
                let allowed = Puzzle::from_valid(layout.clone(), board).allowed();
                let mut keep = |values: &[u8]| values.clone_into(solution);
                *count = self.search(layout, &allowed, limit, &mut keep)?;
            }
        }
        Ok(counted)
    }

    /// Counts solutions up to `limit`; `None` if that takes more than `budget` of work.
    pub(crate) fn count_within(
        &mut self,
        layout: &Layout,
        allowed: &[DigitSet],
        limit: u64,
        budget: u64,
    ) -> Result<Option<Counted>, Cancelled> {
        let (meter, mut counted) = (&mut Meter::new(budget, &self.cancel), Counted::default());
        let ending =
            each_solution(&mut self.general, layout, allowed, None, meter, &mut |values| {
                values.clone_into(&mut counted.solution);
                counted.count += 1;
                counted.count < limit
            });
        match ending {
            Ok(()) | Err(Stop::Exhausted) => Ok(Some(counted)),
            Err(Stop::OverBudget) => Ok(None),
            Err(Stop::Cancelled) => Err(Cancelled),
        }
    }

    /// Looks for one solution, for at most `budget` of work. Also gives the work that it spent.
    pub(crate) fn find_one(
        &mut self,
        layout: &Layout,
        allowed: &[DigitSet],
        budget: u64,
    ) -> Result<(Outcome, u64), Cancelled> {
        let meter = &mut Meter::new(budget, &self.cancel);
        let outcome = first_solution(&mut self.general, layout, allowed, None, meter)?;
        Ok((outcome, meter.spent()))
    }

    /// Fills the empty `layout` at random, for at most `budget` of work.
    pub(crate) fn random_grid(
        &mut self,
        layout: &Layout,
        random: &mut Random,
        budget: u64,
    ) -> Result<Outcome, Cancelled> {
        let mut allowed = Vec::new();
        // Where digits only have to differ, any first row does as well as any other. Choosing it
        // here spares a proof that there is no grid from trying every order of the digits.
        if layout.rule_beyond_peers().is_none() {
            allowed.extend(layout.digits().iter().map(DigitSet::from));
            random.shuffle(&mut allowed);
        }
        allowed.resize(layout.cell_count(), layout.digits());
        let meter = &mut Meter::new(budget, &self.cancel);
        first_solution(&mut self.general, layout, &allowed, Some(random), meter)
    }
}

/// As [`Solver::search`], but `meter` alone says when to give up.
pub(super) fn count_solutions(
    general: &mut General,
    layout: &Layout,
    allowed: &[DigitSet],
    limit: u64,
    meter: &mut Meter,
    found: &mut dyn FnMut(&[u8]),
) -> Result<u64, Cancelled> {
    if limit == 0 {
        return Ok(0);
    }
    let mut count = 0;
    let ending = each_solution(general, layout, allowed, None, meter, &mut |values| {
        found(values);
        count += 1;
        count < limit
    });
    if ending == Err(Stop::Cancelled) { Err(Cancelled) } else { Ok(count) }
}

fn first_solution(
    general: &mut General,
    layout: &Layout,
    allowed: &[DigitSet],
    random: Option<&mut Random>,
    meter: &mut Meter,
) -> Result<Outcome, Cancelled> {
    let mut outcome = Outcome::NoSolution;
    let ending = each_solution(general, layout, allowed, random, meter, &mut |values| {
        outcome = Outcome::Found(values.to_vec());
        false
    });
    match ending {
        Ok(()) | Err(Stop::Exhausted) => Ok(outcome),
        Err(Stop::OverBudget) => Ok(Outcome::Undecided),
        Err(Stop::Cancelled) => Err(Cancelled),
    }
}

/// Shows each solution to `wants_more`, until that returns false. `random` varies their order.
pub(super) fn each_solution(
    general: &mut General,
    layout: &Layout,
    allowed: &[DigitSet],
    random: Option<&mut Random>,
    meter: &mut Meter,
    wants_more: &mut dyn FnMut(&[u8]) -> bool,
) -> Result<(), Stop> {
    if relations::serves(layout) {
        relations::list(layout, allowed, random, meter, wants_more)
    } else {
        general.list(layout, allowed, random, meter, wants_more)
    }
}
