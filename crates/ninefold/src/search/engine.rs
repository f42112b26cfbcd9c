//! The searches that serve any layout, each given to the engine that suits it.

use super::general::Attempt;
use super::general::meter::{Meter, Stop};
use super::{Solver, relations};
use crate::board::{DigitSet, Layout};
use crate::cancel::Cancelled;
use crate::random::Random;

impl Solver {
    /// Counts solutions up to `limit`, and shows each to `found`, always in the same order.
    pub(crate) fn search(
        &mut self,
        layout: &Layout,
        allowed: &[DigitSet],
        limit: u64,
        found: &mut dyn FnMut(&[u8]),
    ) -> Result<u64, Cancelled> {
        if layout.constraints().is_empty() || limit == 0 {
            return self.general.search(layout, allowed, limit, &self.cancel, found);
        }
        let mut count = 0;
        let meter = &mut Meter::new(u64::MAX, &self.cancel);
        let ending = relations::list(layout, allowed, None, meter, &mut |values| {
            found(values);
            count += 1;
            count < limit
        });
        if ending == Err(Stop::Cancelled) { Err(Cancelled) } else { Ok(count) }
    }

    /// Looks for one solution, for at most `budget` of work.
    #[allow(dead_code, reason = "the generator takes it up next")]
    pub(crate) fn attempt(
        &mut self,
        layout: &Layout,
        allowed: &[DigitSet],
        budget: u64,
    ) -> Result<Attempt, Cancelled> {
        if layout.constraints().is_empty() {
            return self.general.attempt(layout, allowed, budget, &self.cancel);
        }
        self.attempt_with_constraints(layout, allowed, None, budget)
    }

    /// Fills the empty `layout` at random, for at most `budget` of work.
    #[allow(dead_code, reason = "the generator takes it up next")]
    pub(crate) fn random_grid(
        &mut self,
        layout: &Layout,
        random: &mut Random,
        budget: u64,
    ) -> Result<Attempt, Cancelled> {
        if layout.constraints().is_empty() {
            return self.general.random_grid(layout, random, budget, &self.cancel);
        }
        let allowed = vec![layout.digits(); layout.cell_count()];
        self.attempt_with_constraints(layout, &allowed, Some(random), budget)
    }

    fn attempt_with_constraints(
        &mut self,
        layout: &Layout,
        allowed: &[DigitSet],
        random: Option<&mut Random>,
        budget: u64,
    ) -> Result<Attempt, Cancelled> {
        let mut attempt = Attempt::None;
        let meter = &mut Meter::new(budget, &self.cancel);
        let ending = relations::list(layout, allowed, random, meter, &mut |values| {
            attempt = Attempt::Found(values.to_vec());
            false
        });
        match ending {
            Ok(()) | Err(Stop::Exhausted) => Ok(attempt),
            Err(Stop::OverBudget) => Ok(Attempt::Undecided),
            Err(Stop::Cancelled) => Err(Cancelled),
        }
    }
}
