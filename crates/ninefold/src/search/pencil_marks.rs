//! Classic puzzles that are given as candidates.
//!
//! With givens, clause learning soon settles whatever stalls the lanes. With few candidates removed
//! and no givens it can be the one that stalls, so here the two take turns of growing length.

use std::sync::atomic::{AtomicU32, Ordering};

use super::Solver;
use super::engine::count_solutions;
use super::general::meter::Meter;
use super::lanes::{Goal, Start, Tally};
use crate::board::{DigitSet, Layout};
use crate::cancel::{Cancel, Cancelled};

/// The guesses that a lane makes in the time between two polls of the clause-learning solver.
const GUESSES_A_POLL: u32 = 500;
/// How many times longer each turn is than the last.
const GROWTH: u32 = 4;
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
        let count = loop {
            let tally = self.search_one(Start::Allowed(allowed), goal)?;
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

            goal.patience = goal.patience.saturating_mul(GROWTH).min(MOST_PATIENCE);
        };
        let mut tally = Tally::EMPTY;
        tally.count = count;
        for (place, solution) in tally.solutions.iter_mut().zip(&found) {
            place.copy_from_slice(solution);
        }
        Ok(tally)
    }
}

/// Polls come by work done, so this ends a turn at the same point on every machine.
fn after_polls(polls: u32, outer: Cancel) -> Cancel {
    let made = AtomicU32::new(0);
    Cancel::when(move || made.fetch_add(1, Ordering::Relaxed) >= polls || outer.check().is_err())
}
