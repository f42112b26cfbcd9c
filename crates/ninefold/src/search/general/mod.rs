//! The solver for layouts without constraints, and for 9x9 grids that stall the lanes.
//!
//! Singles come first. What they leave becomes an exact cover for clause learning, and if that
//! does not end at once, it is reduced by matching and shared with local search and belief
//! propagation.

mod belief;
mod candidates;
pub(crate) mod cover;
mod houses;
mod local;
pub(crate) mod matching;
pub(crate) mod meter;
mod pattern;
pub(crate) mod portfolio;
mod reduce;
mod sat;
mod solutions;
mod swaps;
mod symmetry;
#[cfg(test)]
mod tests;

use self::candidates::Candidates;
use self::houses::Houses;
use self::meter::{Meter, Stop};
pub(crate) use self::sat::luby;
use self::solutions::Solutions;
use self::symmetry::Interchangeable;
use crate::board::{DigitSet, Layout};

use crate::random::Random;

/// The seed of every search that is not meant to be random.
const FIXED_SEED: u64 = 0;

/// Keeps the tables of a layout from one search to the next.
#[derive(Debug, Default)]
pub(crate) struct General {
    houses: Option<Houses>,
}

impl General {
    /// Shows each solution to `wants_more`, until that returns false. `random` varies their order.
    ///
    /// It heeds the houses alone, so `layout` must have no constraints.
    pub(super) fn list(
        &mut self,
        layout: &Layout,
        allowed: &[DigitSet],
        random: Option<&mut Random>,
        meter: &mut Meter,
        wants_more: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<(), Stop> {
        debug_assert!(layout.constraints().is_empty());
        let seed = random.map_or(FIXED_SEED, Random::next);
        meter.spend(0)?;
        self.houses.take_if(|houses| houses.layout != *layout);
        let houses = self.houses.get_or_insert_with(|| Houses::new(layout));
        let mut candidates = Candidates::new(houses, allowed)?;
        let alike = Interchangeable::pin(&mut candidates)?;
        let mut show = |values: &[u8], meter: &mut Meter| {
            alike.each_relabelling(values, |values| {
                if !wants_more(values) {
                    return Ok(false);
                }
                meter.spend(layout.size() as u64)?;
                Ok(true)
            })
        };
        if candidates.open.is_empty() {
            return show(&candidates.values(), meter).map(drop);
        }
        let mut solutions;
        if seed == FIXED_SEED
            && allowed.iter().all(|&digits| digits == layout.digits())
            && let Some(values) = pattern::fill(&candidates, meter)?
        {
            if !show(&values, meter)? {
                return Ok(());
            }
            solutions = Solutions::from_known(candidates, values);
            solutions.find_next(meter)?;
        } else {
            solutions = Solutions::first(candidates, seed, meter)?;
        }
        while show(solutions.values(), meter)? {
            solutions.find_next(meter)?;
        }
        Ok(())
    }
}
