//! The solver for layouts with constraints or overlapping grids.
//!
//! It knows no kind of rule, only their [relations](crate::board::Relation). Most puzzles fall at
//! once to the search in [`learning`]. On the rest it takes turns with the one in [`wide`], which is
//! far quicker at each guess but learns nothing.

mod activity;
mod analysis;
mod covering;
mod digits;
mod houses;
mod implied;
mod learning;
mod narrow;
mod network;
mod nogoods;
mod partners;
mod propagate;
mod rows;
#[cfg(test)]
mod tests;
mod trail;
mod wide;

use rustc_hash::FxHashSet;

pub(super) use self::covering::cover;
use self::digits::Digits;
use self::learning::Learning;
use self::network::Network;
use self::wide::Wide;
use super::general::meter::{Meter, Stop};
use crate::board::{DigitSet, Layout, Lowered};
use crate::random::Random;

// The work of each turn. 200,000 is about a millisecond.
/// Before the implied sums are worked out.
const OPENING_WORK: u64 = 8_000;
const LEARNING_WORK: u64 = 40_000;
const WIDE_WORK: u64 = 400_000;
/// On boards with more cells than this, learning gains, and its turns are as long as the other's.
const SMALL_BOARD: usize = 81;

/// Both searches list the same solutions, so those shown are remembered. Past this many, the search
/// that has found more goes on alone.
const MOST_REMEMBERED: usize = 4096;

/// Whether `layout` is one for this solver.
pub(super) fn serves(layout: &Layout) -> bool {
    !layout.constraints().is_empty() || layout.is_overlapping()
}

/// Shows each solution to `wants_more`, until that returns false. With `random`, digits are tried
/// in a random order.
pub(crate) fn list(
    layout: &Layout,
    allowed: &[DigitSet],
    random: Option<&mut Random>,
    meter: &mut Meter,
    wants_more: &mut dyn FnMut(&[u8]) -> bool,
) -> Result<(), Stop> {
    meter.spend(0)?;
    let relations = layout.relations();
    let mut listing = Listing::new(layout, wants_more);
    let (mut network, candidates) = prepare(layout, &relations, allowed, &listing.holes)?;
    let is_random = random.is_some();
    let mut learning = Learning::new(&network, candidates, random);
    if !listing.take_turn(&mut learning, &network, OPENING_WORK, meter)? {
        return Ok(());
    }
    network.add_narrowers(implied::sums(layout, &relations, &network.houses, learning.root()));
    learning.restart_with(&network);
    let work = if is_random { u64::MAX } else { LEARNING_WORK };
    if !listing.take_turn(&mut learning, &network, work, meter)? {
        return Ok(());
    }
    let mut wide = Wide::new(&network, learning.root());
    let learning_work = if layout.cell_count() > SMALL_BOARD { WIDE_WORK } else { LEARNING_WORK };
    while !listing.is_full() {
        if !(listing.take_turn(&mut wide, &network, WIDE_WORK, meter)?
            && listing.take_turn(&mut learning, &network, learning_work, meter)?)
        {
            return Ok(());
        }
        if !listing.is_full() {
            wide.consider_restart(learning.root());
        }
    }
    let alone: &mut dyn Search =
        if wide.found() > learning.found() { &mut wide } else { &mut learning };
    listing.take_turn(alone, &network, u64::MAX, meter).map(drop)
}

/// The tables of a search, and the candidates that it starts from.
fn prepare(
    layout: &Layout,
    relations: &[Lowered],
    allowed: &[DigitSet],
    holes: &[usize],
) -> Result<(Network, Vec<Digits>), Stop> {
    let mut candidates: Vec<Digits> = allowed.iter().map(|&digits| digits.into()).collect();
    // A hole is in no house, so it can pass for a filled cell.
    holes.iter().for_each(|&hole| candidates[hole] = Digits::only(0));
    let network = Network::new(layout, relations, &mut candidates);
    if candidates.contains(&Digits::NONE) {
        Err(Stop::Exhausted)
    } else {
        Ok((network, candidates))
    }
}

/// The places of the square that overlapping grids leave out.
fn holes(layout: &Layout) -> Vec<usize> {
    if !layout.is_overlapping() {
        return Vec::new();
    }
    (0..layout.cell_count()).filter(|&index| !layout.has_cell(layout.cell(index))).collect()
}

fn write_values(solution: &[Digits], holes: &[usize], values: &mut Vec<u8>) {
    values.clear();
    values.extend(solution.iter().map(|digits| digits.least() as u8));
    holes.iter().for_each(|&hole| values[hole] = 0);
}

/// A search that can be run a little at a time.
trait Search {
    /// Goes on to the next solution, or with `None` pauses once `meter` has spent `until`.
    fn next(
        &mut self,
        network: &Network,
        until: u64,
        meter: &mut Meter,
    ) -> Result<Option<&[Digits]>, Stop>;

    /// How many solutions it has found.
    fn found(&self) -> u64;
}

/// The solutions on their way to the caller.
struct Listing<'a> {
    wants_more: &'a mut dyn FnMut(&[u8]) -> bool,
    holes: Vec<usize>,
    values: Vec<u8>,
    shown: FxHashSet<Vec<u8>>,
}

impl<'a> Listing<'a> {
    fn new(layout: &Layout, wants_more: &'a mut dyn FnMut(&[u8]) -> bool) -> Self {
        Self { wants_more, holes: holes(layout), values: Vec::new(), shown: FxHashSet::default() }
    }

    fn is_full(&self) -> bool {
        self.shown.len() >= MOST_REMEMBERED
    }

    /// Gives `search` some `work`. Returns whether more solutions are wanted.
    fn take_turn(
        &mut self,
        search: &mut dyn Search,
        network: &Network,
        work: u64,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let until = meter.spent().saturating_add(work);
        while let Some(solution) = search.next(network, until, meter)? {
            write_values(solution, &self.holes, &mut self.values);
            if self.shown.contains(&self.values) {
                continue;
            }
            if !(self.wants_more)(&self.values) {
                return Ok(false);
            }
            // A turn with no end has no other search after it.
            if until < u64::MAX {
                self.shown.insert(self.values.clone());
            }
        }
        Ok(true)
    }
}
