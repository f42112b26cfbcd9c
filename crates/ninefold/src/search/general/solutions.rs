//! From candidates to their solutions.

use std::cmp::Reverse;

use super::candidates::{Candidates, Placement};
use super::meter::{Meter, Stop};
use super::portfolio::Portfolio;
use super::sat::Sat;
use super::swaps;

/// Most grids fall to this much plain search, which costs less than preparing for a long one.
const QUICK_WORK: u64 = 60_000;
/// With more open cells than this, a quick search would not even reach its first guess.
const QUICK_CELLS: usize = 400;

/// The solutions of some candidates, one at a time.
pub(super) struct Solutions<'a> {
    candidates: Candidates<'a>,
    values: Vec<u8>,
    placements: Vec<Placement>,
    sat: Sat,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// `sat` can go on from where it stands.
    Listing,
    /// `sat` found the first solution, at the end of a long search.
    FoundBySat,
    /// `sat` has yet to hear of the first solution.
    FoundElsewhere,
}

impl<'a> Solutions<'a> {
    /// Finds the first solution.
    pub(super) fn first(
        mut candidates: Candidates<'a>,
        seed: u64,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        if candidates.open.len() <= QUICK_CELLS {
            let mut quick = Self::unsolved(candidates, seed);
            if quick.advance(QUICK_WORK, meter)? {
                return Ok(quick);
            }
            candidates = quick.candidates;
        }
        candidates.reduce(meter)?;
        let (mut values, placements) = (candidates.values(), candidates.placements());
        let mut portfolio = Portfolio::new(candidates.cover(&placements), seed);
        loop {
            if let Some(choices) = portfolio.advance(meter)? {
                write(&mut values, &placements, choices.into_iter());
                let (sat, at_solution) = portfolio.into_sat();
                let stage = if at_solution { Stage::FoundBySat } else { Stage::FoundElsewhere };
                return Ok(Self { candidates, values, placements, sat, stage });
            }
        }
    }

    /// Starts from a solution that is already known.
    pub(super) fn from_known(candidates: Candidates<'a>, values: Vec<u8>) -> Self {
        Self { values, stage: Stage::FoundElsewhere, ..Self::unsolved(candidates, 0) }
    }

    fn unsolved(candidates: Candidates<'a>, seed: u64) -> Self {
        let (values, placements) = (candidates.values(), candidates.placements());
        let sat = Sat::new(candidates.cover(&placements), seed);
        Self { candidates, values, placements, sat, stage: Stage::Listing }
    }

    /// The present solution.
    pub(super) fn values(&self) -> &[u8] {
        &self.values
    }

    /// Moves on to a solution not seen before.
    pub(super) fn find_next(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        if self.stage != Stage::Listing {
            self.start_listing(meter)?;
        }
        self.advance(u64::MAX, meter).map(drop)
    }

    /// Retraces the first solution, leaving to the last the cells that are easiest to change.
    fn start_listing(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let trades = swaps::least_trades(&self.candidates, &self.values);
        let stage = std::mem::replace(&mut self.stage, Stage::Listing);
        if stage == Stage::FoundBySat && trades.iter().all(Option::is_none) {
            // It may be the only one, and the solver's own guesses make the shorter proof.
            return Ok(());
        }
        let placement = |choice: u32| self.placements[choice as usize];
        let cell = |choice: u32| usize::from(placement(choice).cell);
        let is_taken = |&choice: &u32| self.values[cell(choice)] == placement(choice).digit.get();
        let mut taken: Vec<u32> = (0..self.placements.len() as u32).filter(is_taken).collect();
        taken.sort_by_key(|&choice| trades[cell(choice)].map(Reverse));
        self.sat.adopt(&taken, meter)
    }

    fn advance(&mut self, work: u64, meter: &mut Meter) -> Result<bool, Stop> {
        let solved = self.sat.advance(work, meter)?;
        if solved {
            write(&mut self.values, &self.placements, self.sat.new_choices());
        }
        Ok(solved)
    }
}

fn write(values: &mut [u8], placements: &[Placement], choices: impl Iterator<Item = u32>) {
    for choice in choices {
        let Placement { cell, digit } = placements[choice as usize];
        values[usize::from(cell)] = digit.get();
    }
}
