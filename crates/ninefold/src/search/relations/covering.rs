//! Asking of one candidate after another whether some solution has it.
//!
//! The two searches are kept from question to question, with all that they have learnt. Each
//! solution answers for all its digits, so the guesses prefer digits that still need one.

use super::digits::Digits;
use super::learning::Learning;
use super::network::Network;
use super::trail::Claim;
use super::wide::Wide;
use super::{LEARNING_WORK, Search, WIDE_WORK, holes, implied, prepare, write_values};
use crate::board::{DigitSet, Layout};
use crate::search::coverage::Coverage;
use crate::search::general::meter::{Meter, Stop};

/// Adds solutions to `coverage` until no other would add to it.
pub(crate) fn cover(
    layout: &Layout,
    allowed: &[DigitSet],
    meter: &mut Meter,
    coverage: &mut Coverage,
) -> Result<(), Stop> {
    cover_in_turns(layout, allowed, LEARNING_WORK, meter, coverage)
}

/// `learning_work` is the length of a turn of the learning search.
pub(super) fn cover_in_turns(
    layout: &Layout,
    allowed: &[DigitSet],
    learning_work: u64,
    meter: &mut Meter,
    coverage: &mut Coverage,
) -> Result<(), Stop> {
    let (relations, holes) = (layout.relations(), holes(layout));
    let (mut network, candidates) = prepare(layout, &relations, allowed, &holes)?;
    let mut learning = Learning::new(&network, candidates, None);
    let mut found = Found::new(coverage, holes, layout.cell_count());
    // With no work to spend, this only draws the consequences of the clues.
    learning.next(&network, 0, meter)?;
    network.add_narrowers(implied::sums(layout, &relations, &network.houses, learning.root()));
    learning.restart_with(&network);
    let mut wide = None;
    while let Some(target) = learning.aim_at_one_of(&found.wanted, &network)? {
        let mut is_wide_started = false;
        while found.seek(target, &mut learning, &network, learning_work, meter)?
            && learning.root()[target.cell()].meets(target.digits)
        {
            let wide = wide.get_or_insert_with(|| Wide::new(&network, learning.root()));
            let mut start = learning.root().to_vec();
            start[target.cell()] = target.digits;
            if std::mem::replace(&mut is_wide_started, true) {
                wide.consider_restart(&start);
            } else {
                wide.begin(&start);
            }
            match found.seek(target, wide, &network, WIDE_WORK, meter) {
                Ok(true) => continue,
                Ok(false) => {}
                Err(Stop::Exhausted) => learning.rule_out(target, &network)?,
                Err(stop) => return Err(stop),
            }
            break;
        }
    }
    Ok(())
}

/// The solutions so far.
struct Found<'a> {
    coverage: &'a mut Coverage,
    /// For each cell, the digits that need a further solution.
    wanted: Vec<Digits>,
    holes: Vec<usize>,
    values: Vec<u8>,
}

impl<'a> Found<'a> {
    fn new(coverage: &'a mut Coverage, holes: Vec<usize>, cells: usize) -> Self {
        let mut wanted = vec![Digits::ALL; cells];
        holes.iter().for_each(|&hole| wanted[hole] = Digits::NONE);
        Self { coverage, wanted, holes, values: Vec::new() }
    }

    fn add(&mut self, solution: &[Digits]) {
        write_values(solution, &self.holes, &mut self.values);
        self.coverage.add(&self.values);
        for (wanted, &settled) in self.wanted.iter_mut().zip(self.coverage.settled()) {
            *wanted -= settled.into();
        }
    }

    /// Gives `search` some `work`. Returns whether `target` is still wanted.
    fn seek(
        &mut self,
        target: Claim,
        search: &mut dyn Search,
        network: &Network,
        work: u64,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let until = meter.spent() + work;
        while let Some(solution) = search.next(network, until, meter)? {
            self.add(solution);
            if !self.wanted[target.cell()].meets(target.digits) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
