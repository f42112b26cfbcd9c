//! The search that learns a nogood from each dead end.
//!
//! After the first few solutions it lists the rest by backtracking, after Gebser, Kaufmann, Neumann
//! and Schaub, "Conflict-driven answer set enumeration" (2007).

use super::Search;
use super::activity::Activity;
use super::analysis::Analysis;
use super::digits::Digits;
use super::network::Network;
use super::nogoods::Nogoods;
use super::propagate::Propagator;
use super::trail::{Claim, Conflict, Reason, Trail};
use crate::random::Random;
use crate::search::general::luby;
use crate::search::general::meter::{Meter, Stop};

/// The [`Meter`]'s units for one step of propagation.
const WORK_PER_STEP: u64 = 8;
/// So many solutions are shut out by nogoods, which leaves the search free to restart.
const SOLUTIONS_SHUT_OUT: u64 = 4;
/// Dead ends between restarts, times the Luby sequence.
const RESTART_UNIT: u64 = 100;
/// Half of the nogoods are forgotten when there are this many, and then a few more each time.
const FIRST_NOGOOD_LIMIT: usize = 300;
const NOGOOD_LIMIT_STEP: usize = 20;

#[derive(Debug)]
pub(super) struct Learning {
    trail: Trail,
    propagator: Propagator,
    nogoods: Nogoods,
    analysis: Analysis,
    activity: Activity,
    /// Guesses up to this level record which solutions have been listed, so no backjump undoes them.
    floor: usize,
    /// If there is one, it is always the first guess, and the search pauses once it is false.
    target: Option<Claim>,
    found: u64,
    is_at_solution: bool,
    restarts: u64,
    next_restart: u64,
    nogood_limit: usize,
}

impl Search for Learning {
    fn next(
        &mut self,
        network: &Network,
        until: u64,
        meter: &mut Meter,
    ) -> Result<Option<&[Digits]>, Stop> {
        if std::mem::take(&mut self.is_at_solution) {
            self.leave_solution(network)?;
        }
        loop {
            let outcome = self.propagator.run(network, &mut self.nogoods, &mut self.trail);
            meter.spend(WORK_PER_STEP * std::mem::take(&mut self.propagator.steps))?;
            if let Err(conflict) = outcome {
                self.recover_from(conflict, network)?;
            } else if meter.spent() >= until {
                return Ok(None);
            } else if self.analysis.conflicts >= self.next_restart {
                self.restart();
            } else if let Some(target) = self.unmet_target() {
                if !self.trail.candidates[target.cell()].meets(target.digits) {
                    return Ok(None);
                }
                self.trail.guess(target);
            } else if let Some(guess) = self.activity.next_guess(&self.trail.candidates) {
                self.trail.guess(guess);
            } else {
                self.found += 1;
                self.is_at_solution = true;
                return Ok(Some(&self.trail.candidates));
            }
        }
    }

    fn found(&self) -> u64 {
        self.found
    }
}

impl Learning {
    pub(super) fn new(
        network: &Network,
        candidates: Vec<Digits>,
        random: Option<&mut Random>,
    ) -> Self {
        let mut propagator = Propagator::default();
        propagator.wake_all(network);
        Self {
            trail: Trail::new(candidates),
            propagator,
            nogoods: Nogoods::default(),
            analysis: Analysis::default(),
            activity: Activity::new(network, random.map(|random| Random::new(random.next()))),
            floor: 0,
            target: None,
            found: 0,
            is_at_solution: false,
            restarts: 0,
            next_restart: RESTART_UNIT,
            nogood_limit: FIRST_NOGOOD_LIMIT,
        }
    }

    /// While it is paused: candidates that hold every solution that it has yet to find, with their
    /// consequences drawn.
    pub(super) fn root(&self) -> &[Digits] {
        if self.trail.level() == 0 { &self.trail.candidates } else { self.trail.at_level(0) }
    }

    /// Starts again, on a `network` that has gained narrowers.
    pub(super) fn restart_with(&mut self, network: &Network) {
        self.trail.back_to(self.floor);
        self.propagator.wake_all(network);
    }

    /// Turns to the solutions that have one of the `wanted` candidates, and says which. `None` if
    /// none of them is left. From then on its guesses prefer those candidates.
    pub(super) fn aim_at_one_of(
        &mut self,
        wanted: &[Digits],
        network: &Network,
    ) -> Result<Option<Claim>, Stop> {
        self.is_at_solution = false;
        self.trail.back_to(0);
        if self.propagator.run(network, &mut self.nogoods, &mut self.trail).is_err() {
            return Err(Stop::Exhausted);
        }
        self.activity.prefer(wanted);
        self.target = self.activity.next_preferred(&self.trail.candidates);
        Ok(self.target)
    }

    /// Takes it as known that no solution that it has yet to find has `claim`.
    pub(super) fn rule_out(&mut self, claim: Claim, network: &Network) -> Result<(), Stop> {
        self.trail.back_to(0);
        self.enforce(Claim { digits: !claim.digits, ..claim }, Reason::Guess, network)
    }

    fn unmet_target(&self) -> Option<Claim> {
        let target = self.target?;
        if self.trail.candidates[target.cell()] == target.digits { None } else { Some(target) }
    }

    fn restart(&mut self) {
        self.trail.back_to(self.floor);
        self.restarts += 1;
        self.next_restart = self.analysis.conflicts + RESTART_UNIT * luby(self.restarts);
        if self.nogoods.len() > self.nogood_limit {
            self.nogoods.keep_best(self.nogood_limit / 2, self.analysis.conflicts);
            self.nogood_limit += NOGOOD_LIMIT_STEP;
        }
    }

    fn recover_from(&mut self, conflict: Conflict, network: &Network) -> Result<(), Stop> {
        let Self { analysis, nogoods, trail, activity, floor, .. } = self;
        if trail.level() == *floor
            || !analysis.run(conflict, *floor, (network, nogoods, trail), activity)
        {
            trail.back_to(*floor);
            return self.try_other_branch(network);
        }
        activity.fade();
        let nogood = nogoods.add(
            &analysis.claims,
            analysis.span(),
            analysis.conflicts,
            trail.candidates.len(),
        );
        self.jump_back_for(nogood, network)
    }

    /// Undoes guesses until only the first claim of a new `nogood` is not false, and enforces that.
    fn jump_back_for(&mut self, nogood: u32, network: &Network) -> Result<(), Stop> {
        let claims = self.nogoods.claims(nogood);
        let level = claims.get(1).map_or(0, |&second| self.trail.level_of_failure(second));
        self.trail.back_to(level.max(self.floor));
        self.enforce(claims[0], Reason::Nogood(nogood), network)
    }

    fn enforce(&mut self, claim: Claim, reason: Reason, network: &Network) -> Result<(), Stop> {
        self.trail.enforce(claim, reason).or_else(|conflict| self.recover_from(conflict, network))
    }

    fn opposite_of_guess(&self, level: usize) -> Claim {
        let guess = self.trail.changes[self.trail.start_of(level)].claim;
        Claim { digits: !guess.digits, ..guess }
    }

    /// Everything under the latest guess has been seen, so goes on with its opposite.
    fn try_other_branch(&mut self, network: &Network) -> Result<(), Stop> {
        self.floor = self.trail.level().checked_sub(1).ok_or(Stop::Exhausted)?;
        let opposite = self.opposite_of_guess(self.floor + 1);
        self.trail.back_to(self.floor);
        self.enforce(opposite, Reason::Guess, network)
    }

    fn leave_solution(&mut self, network: &Network) -> Result<(), Stop> {
        let level = self.trail.level();
        let is_backtracking = self.target.is_none() && self.found > SOLUTIONS_SHUT_OUT;
        if is_backtracking || level <= self.floor + 1 {
            return self.try_other_branch(network);
        }
        // Each guess filled a cell of its own, and they may not all be made again.
        let claims: Vec<Claim> =
            (1..=level).rev().map(|level| self.opposite_of_guess(level)).collect();
        let nogood = self.nogoods.add(&claims, Nogoods::FOR_GOOD, 0, self.trail.candidates.len());
        self.jump_back_for(nogood, network)
    }
}
