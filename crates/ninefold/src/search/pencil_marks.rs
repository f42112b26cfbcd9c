//! Classic puzzles that are given as candidates.
//!
//! With givens, clause learning soon settles whatever stalls the lanes. With few candidates removed
//! and no givens it can be the one that stalls, so here the two take turns of growing length.
//! The variant solver is far quicker than either on the very hardest, but finds solutions in
//! another order, so its word is taken only where the order cannot matter.

use std::sync::atomic::{AtomicU32, Ordering};

use super::engine::count_solutions;
use super::general::meter::{Meter, Stop};
use super::lanes::{Goal, Start, Tally};
use super::{Solver, relations};
use crate::board::{DigitSet, Layout};
use crate::cancel::{Cancel, Cancelled};

/// The guesses that a lane makes in the time between two polls of the clause-learning solver.
const GUESSES_A_POLL: u32 = 500;
/// How many times longer each turn is than the last.
const GROWTH: u32 = 4;
/// The variant solver is asked when the turns have grown so often.
const TURNS_BEFORE_VARIANT_SOLVER: u32 = 2;
/// Two tallies are added when lanes share a search, and their sum must fit.
const MOST_PATIENCE: u32 = u32::MAX / 4;

impl Solver {
    pub(super) fn search_pencil_marks(
        &mut self,
        allowed: &[DigitSet],
        mut goal: Goal,
    ) -> Result<Tally, Cancelled> {
        // In order of discovery, so that the first does not depend on the limit.
        let mut found: Vec<Vec<u8>> = Vec::new();
        let mut keep = |solution: &[u8]| {
            if found.len() < 2 && !found.iter().any(|known| known == solution) {
                found.push(solution.to_vec());
            }
        };
        let mut turns = 0;
        let count = loop {
            let tally = self.lanes.run_one(Start::Allowed(allowed), goal, &self.cancel)?;
            tally.kept(goal).iter().for_each(|solution| keep(solution));
            if !tally.gave_up {
                break tally.count;
            }
            let turn = after_polls(goal.patience / GUESSES_A_POLL, self.cancel.clone());
            let (layout, meter) = (Layout::classic(), &mut Meter::new(u64::MAX, &turn));
            match count_solutions(&mut self.general, &layout, allowed, goal.limit, meter, &mut keep)
            {
                Ok(count) => break count,
                Err(Cancelled) => self.cancel.check()?,
            }
            turns += 1;
            if turns == TURNS_BEFORE_VARIANT_SOLVER {
                let solutions = self.first_two_in_any_order(allowed)?;
                if solutions.len() < 2 {
                    solutions.iter().for_each(|solution| keep(solution));
                    break solutions.len() as u64;
                }
            }
            goal.patience = goal.patience.saturating_mul(GROWTH).min(MOST_PATIENCE);
        };
        let mut tally = Tally::EMPTY;
        tally.count = count;
        for (place, solution) in tally.solutions.iter_mut().zip(&found) {
            place.copy_from_slice(solution);
        }
        Ok(tally)
    }

    fn first_two_in_any_order(&self, allowed: &[DigitSet]) -> Result<Vec<Vec<u8>>, Cancelled> {
        crate::first_load::needs_full_engine();
        let (meter, mut solutions) = (&mut Meter::new(u64::MAX, &self.cancel), Vec::new());
        let ending = relations::list(&Layout::classic(), allowed, None, meter, &mut |values| {
            solutions.push(values.to_vec());
            solutions.len() < 2
        });
        if ending == Err(Stop::Cancelled) { Err(Cancelled) } else { Ok(solutions) }
    }
}

/// Polls come by work done, so this ends a turn at the same point on every machine.
fn after_polls(polls: u32, outer: Cancel) -> Cancel {
    let made = AtomicU32::new(0);
    Cancel::when(move || made.fetch_add(1, Ordering::Relaxed) >= polls || outer.check().is_err())
}
