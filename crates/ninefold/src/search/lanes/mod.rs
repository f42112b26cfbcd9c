//! The 9x9 solver: one search node in each SIMD lane.
//!
//! The board is 81 vectors, and each 16-bit lane of them holds a different node. Rounds of
//! propagation advance all lanes together. When enough of them are dead, solved or stuck, the nodes
//! are copied out to a store, where each lane guesses, backtracks or takes another puzzle.

mod backend;
mod branch;
mod node;
mod round;
mod scheduler;
mod tally;
#[cfg(test)]
mod tests;
mod vector;

use std::fmt;

pub use self::backend::Backend;
use self::scheduler::{Scheduler, lanes_in};
pub(crate) use self::tally::{Goal, Tally};
use self::vector::Vector;
use crate::board::DigitSet;
use crate::cancel::{Cancel, Cancelled};

/// About a millisecond of work.
const STOPS_BETWEEN_POLLS: u64 = 2048;

/// A stop costs about as much as a round, so it waits until this many eighths of the lanes need it.
const WAITING_EIGHTHS: u32 = 3;

/// Where a search begins. Values run from 0, for a blank, to 9.
#[derive(Clone, Copy)]
pub(crate) enum Start<'a> {
    Values(&'a [u8; 81]),
    /// The values, but with anything except `digit` in `cell`.
    Differing {
        values: &'a [u8; 81],
        cell: usize,
        digit: u8,
    },
    Allowed(&'a [DigitSet]),
}

/// Supplies searches, each under a ticket of its choosing, and takes their answers in any order.
pub(crate) trait Feed {
    /// `None` means nothing for now: the feed is asked again until every search is answered.
    fn next(&mut self) -> Option<(usize, Start<'_>)>;
    fn answer(&mut self, ticket: usize, tally: &Tally);
}

pub(crate) struct Lanes {
    scheduler: Box<Scheduler>,
    pub backend: Backend,
}

impl Lanes {
    /// Answers every search of `feed`, in the same way on every back end and in any company.
    pub(crate) fn run(
        &mut self,
        goal: Goal,
        feed: &mut dyn Feed,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        self.backend.run(Run { scheduler: &mut self.scheduler, goal, feed, cancel })
    }
}

impl Default for Lanes {
    fn default() -> Self {
        Self { scheduler: Box::new(Scheduler::new()), backend: Backend::default() }
    }
}

impl fmt::Debug for Lanes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lanes").field("backend", &self.backend).finish_non_exhaustive()
    }
}

struct Run<'a> {
    scheduler: &'a mut Scheduler,
    goal: Goal,
    feed: &'a mut dyn Feed,
    cancel: &'a Cancel,
}

impl Run<'_> {
    /// Compiles the whole search for one instruction set and one vector width.
    fn on<V: Vector>(self, token: V::Token) -> Result<(), Cancelled> {
        V::enable(
            token,
            #[inline(always)]
            || self.search::<V>(token),
        )
    }

    #[inline(always)]
    fn search<V: Vector>(self, token: V::Token) -> Result<(), Cancelled> {
        let Self { scheduler, goal, feed, cancel } = self;
        let none = V::load(token, &[0; node::MAX_LANES]);
        let mut cells = [none; node::WORDS];
        let (mut weight, mut with_same_node) = (none, 0);
        scheduler.begin(V::LANES, goal);
        for stop in 1_u64.. {
            scheduler.assign_idle_lanes::<V>(token, feed);
            if scheduler.busy == 0 {
                break;
            }
            if stop % STOPS_BETWEEN_POLLS == 0 {
                cancel.check()?;
            }
            scheduler.store.load(token, &mut cells);
            let (status, waiting) = loop {
                round::propagate(&mut cells);
                let status = round::status(&cells);
                // A lane's last weight means nothing once it has been given another node.
                let stuck = (status.weight ^ weight).empty_lanes() & with_same_node;
                let waiting = (status.dead | status.solved | stuck) & scheduler.busy;
                (weight, with_same_node) = (status.weight, u32::MAX);
                if waiting.count_ones() * 8 >= scheduler.busy.count_ones() * WAITING_EIGHTHS {
                    break (status, waiting);
                }
            };
            scheduler.store.unload(&cells);
            let stuck = waiting & !(status.dead | status.solved);
            if stuck != 0 {
                let guess = branch::choose(&cells);
                for lane in lanes_in(stuck) {
                    if scheduler.is_busy(lane) {
                        scheduler.guess(
                            lane,
                            guess.triad.words()[lane],
                            guess.digit.words()[lane],
                            feed,
                        );
                    }
                }
            }
            for lane in lanes_in(waiting & status.solved) {
                if scheduler.is_busy(lane) {
                    scheduler.record_solution::<V>(token, lane, feed);
                }
            }
            for lane in lanes_in(waiting & !stuck & scheduler.busy) {
                if scheduler.is_busy(lane) {
                    scheduler.backtrack(lane, feed);
                }
            }
            with_same_node = scheduler.busy & !waiting;
        }
        Ok(())
    }
}
