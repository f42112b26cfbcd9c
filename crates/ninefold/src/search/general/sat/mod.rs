//! Conflict-driven clause learning on an exact cover.
//!
//! Groups propagate through bit masks, so only what is learnt is stored as clauses. Solutions are
//! listed by backtracking over the decisions, with no blocking clauses, after Gebser, Kaufmann,
//! Neumann and Schaub, "Conflict-driven answer set enumeration" (2007).

mod branch;
mod clauses;
mod learn;
mod trail;

use self::branch::Brancher;
use self::clauses::Clauses;
use self::learn::Learner;
use self::trail::{Literal, Reason, Trail};
use super::cover::Cover;
use super::meter::{Meter, Stop};

/// Conflicts between restarts, times the Luby sequence.
const RESTART_UNIT: u64 = 64;

/// Each solution buys this many conflicts of plain backtracking, and no more than the most.
const PLAIN_CONFLICTS_PER_SOLUTION: u32 = 4;
const MOST_PLAIN_CONFLICTS: u32 = 256;

#[derive(Debug)]
pub(crate) struct Sat {
    trail: Trail,
    clauses: Clauses,
    learner: Learner,
    brancher: Brancher,
    /// The choices of the caller's cover, which come before those added to narrow its groups.
    own_choices: u32,
    /// Levels up to this one record which solutions have been listed, so no backjump undoes them.
    floor: usize,
    at_solution: bool,
    /// How many more conflicts to meet with plain backtracking. Learning only slows the search
    /// where solutions lie thick.
    plain_conflicts_left: u32,
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
}

impl Sat {
    /// `seed` breaks the ties between choices.
    pub(crate) fn new(cover: Cover, seed: u64) -> Self {
        let own_choices = cover.choices as u32;
        let cover = cover.narrowed(trail::GROUP_WIDTH);
        Self {
            clauses: Clauses::new(cover.choices),
            learner: Learner::new(cover.choices),
            brancher: Brancher::new(&cover, seed),
            trail: Trail::new(cover),
            own_choices,
            floor: 0,
            at_solution: false,
            plain_conflicts_left: 0,
            conflicts: 0,
            restarts: 0,
            next_restart: RESTART_UNIT,
        }
    }

    /// Searches for about `work`, and says whether it stands at a solution not seen before.
    pub(crate) fn advance(&mut self, work: u64, meter: &mut Meter) -> Result<bool, Stop> {
        let pause = meter.spent().saturating_add(work);
        if std::mem::take(&mut self.at_solution) {
            self.plain_conflicts_left = (self.plain_conflicts_left + PLAIN_CONFLICTS_PER_SOLUTION)
                .min(MOST_PLAIN_CONFLICTS);
            self.take_other_branch()?;
            if self.plain_conflicts_left == MOST_PLAIN_CONFLICTS {
                self.clauses.forget_all(&mut self.trail);
            }
        }
        while meter.spent() < pause {
            if let Some(conflict) = self.propagate() {
                self.resolve(conflict)?;
            } else if self.conflicts >= self.next_restart {
                self.restart();
            } else if let Some(choice) =
                self.brancher.pick(&mut self.trail, self.plain_conflicts_left > 0)
            {
                self.trail.decide(Literal::taken(choice));
            } else {
                self.at_solution = true;
                return Ok(true);
            }
            meter.spend(std::mem::take(&mut self.trail.work))?;
        }
        Ok(false)
    }

    /// Moves to `solution`, taking its choices in order, and lists the others from there.
    /// The search must not have gone past a first solution.
    pub(crate) fn adopt(&mut self, solution: &[u32], meter: &mut Meter) -> Result<(), Stop> {
        self.backtrack(0);
        for &choice in solution {
            // Whatever is learnt holds in every solution, so nothing here can conflict.
            let conflict = self.propagate();
            debug_assert!(conflict.is_none());
            if self.trail.is_open(choice) {
                self.trail.decide(Literal::taken(choice));
            }
            meter.spend(std::mem::take(&mut self.trail.work))?;
        }
        self.at_solution = true;
        Ok(())
    }

    /// The choices of the present solution, less some of those it shares with the one last read.
    pub(crate) fn new_choices(&mut self) -> impl Iterator<Item = u32> {
        let own_choices = self.own_choices;
        self.trail.newly_taken().filter(move |&choice| choice < own_choices)
    }

    /// Starts afresh, keeping what is learnt, and prefers the choices for which `favoured` is true.
    pub(super) fn restart_towards(&mut self, favoured: impl Iterator<Item = bool>) {
        self.backtrack(self.floor);
        self.brancher.prefer(favoured);
    }

    fn propagate(&mut self) -> Option<Reason> {
        loop {
            if let Some(conflict) = self.trail.take_singles() {
                return Some(conflict);
            }
            match self.clauses.propagate(&mut self.trail) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(conflict) => return Some(conflict),
            }
        }
    }

    fn resolve(&mut self, conflict: Reason) -> Result<(), Stop> {
        if self.trail.level() == self.floor || self.plain_conflicts_left > 0 {
            self.plain_conflicts_left = self.plain_conflicts_left.saturating_sub(1);
            return self.take_other_branch();
        }
        self.conflicts += 1;
        let analysis =
            self.learner.analyse(conflict, &mut self.trail, &mut self.clauses, &mut self.brancher);
        self.backtrack(analysis.level.max(self.floor));
        let clause = self.learner.clause();
        let reason = match clause {
            [_] => Reason::Fact,
            _ => Reason::Clause(self.clauses.add(clause, analysis.glue)),
        };
        self.trail.assign(clause[0], reason);
        Ok(())
    }

    /// Everything under the present decisions is done: reverses the last that has another side.
    fn take_other_branch(&mut self) -> Result<(), Stop> {
        let (level, decision) = self.trail.last_open_branch().ok_or(Stop::Exhausted)?;
        self.backtrack(level - 1);
        self.trail.decide(!decision);
        self.floor = level;
        Ok(())
    }

    fn restart(&mut self) {
        self.restarts += 1;
        self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts);
        self.backtrack(self.floor);
        self.clauses.forget_if_crowded(&mut self.trail);
    }

    fn backtrack(&mut self, level: usize) {
        self.brancher.backtrack(level, &self.trail);
        self.trail.backtrack(level);
    }
}

/// Term `index` of 1, 1, 2, 1, 1, 2, 4, ..., counted from 1.
pub(crate) fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
