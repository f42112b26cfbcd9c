//! The 9x9 solver: one search node in each SIMD lane.
//!
//! The board is 81 vectors, and each 16-bit lane of them holds a different node. Rounds of
//! propagation advance all lanes together. When enough of them are dead, solved or stuck, the nodes
//! are copied out to a store, where each lane guesses, backtracks or takes another puzzle.
//!
//! A single search would leave most lanes idle, so it begins with one node spread across the vectors.

mod alone;
mod backend;
mod branch;
mod listing;
mod node;
mod round;
mod scheduler;
mod spread;
mod tally;
#[cfg(test)]
mod tests;
mod vector;

use std::fmt;

use self::alone::Alone;
pub use self::backend::Backend;
use self::node::Node;
use self::scheduler::{Scheduler, lanes_in};
use self::spread::Saved;
pub(crate) use self::tally::{Goal, Tally};
use self::vector::{Plain, Vector};
use crate::board::DigitSet;
use crate::cancel::{Cancel, Cancelled};

/// About a millisecond of work.
const STOPS_BETWEEN_POLLS: u64 = 2048;

/// A stop costs about as much as a round, so it waits until this many eighths of the lanes need it.
const fn waiting_eighths(lanes: usize) -> u32 {
    if lanes == 16 { 4 } else { 3 }
}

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
    Node(&'a Node),
}

/// Supplies searches, each under a ticket of its choosing, and takes their answers in any order.
pub(crate) trait Feed {
    /// `None` means nothing for now: the feed is asked again until every search is answered.
    fn next(&mut self) -> Option<(usize, Start<'_>)>;
    /// Sees each solution that is written down: under [`Goal::LISTING`], all of them, in order.
    fn list(&mut self, _ticket: usize, _solution: &[u8; 81]) {}
    fn answer(&mut self, ticket: usize, tally: &Tally);
}

pub(crate) struct Lanes {
    scheduler: Box<Scheduler>,
    untried: Vec<Saved>,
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
        self.backend.run(Run { scheduler: &mut self.scheduler, goal, begun: None, feed, cancel })
    }

    /// The answer that [`Self::run`] would give to a feed of one search.
    pub(crate) fn run_one(
        &mut self,
        start: Start,
        goal: Goal,
        cancel: &Cancel,
    ) -> Result<Tally, Cancelled> {
        let (mut tally, untried) = (Tally::EMPTY, &mut self.untried);
        untried.clear();
        if self.backend.has_vectors() {
            let (start, tally) = (Some(start), &mut tally);
            self.backend.run(Alone { start, goal, tally, untried, parts: None });
        } else {
            untried.push(Saved::of(&Node::new::<Plain<8>>((), start)));
        }
        if tally.is_closed(goal) || untried.is_empty() {
            return Ok(tally);
        }
        let (begun, mut answer) = (Some((&tally, &untried[..])), Answer(Tally::EMPTY));
        let feed = &mut answer;
        self.backend.run(Run { scheduler: &mut self.scheduler, goal, begun, feed, cancel })?;
        Ok(answer.0)
    }
}

impl Default for Lanes {
    fn default() -> Self {
        Self {
            scheduler: Box::new(Scheduler::new()),
            untried: Vec::new(),
            backend: Backend::default(),
        }
    }
}

impl fmt::Debug for Lanes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lanes").field("backend", &self.backend).finish_non_exhaustive()
    }
}

/// Has no search to give, and waits for the answer to the one that was begun.
struct Answer(Tally);

impl Feed for Answer {
    fn next(&mut self) -> Option<(usize, Start<'_>)> {
        None
    }

    fn answer(&mut self, _: usize, tally: &Tally) {
        self.0 = *tally;
    }
}

/// What is compiled for each instruction set and vector width.
trait Work {
    type Output;
    fn on<V: Vector>(self, token: V::Token) -> Self::Output;
}

struct Run<'a> {
    scheduler: &'a mut Scheduler,
    goal: Goal,
    /// What an [`Alone`] has left.
    begun: Option<(&'a Tally, &'a [Saved])>,
    feed: &'a mut dyn Feed,
    cancel: &'a Cancel,
}

impl Work for Run<'_> {
    type Output = Result<(), Cancelled>;

    #[inline(always)]
    fn on<V: Vector>(self, token: V::Token) -> Result<(), Cancelled> {
        let Self { scheduler, goal, begun, feed, cancel } = self;
        let none = V::load(token, &[0; node::MAX_LANES]);
        let mut cells = [none; node::WORDS];
        let (mut weight, mut with_same_node) = (none, 0);
        scheduler.begin(V::LANES, goal);
        if let Some((tally, untried)) = begun {
            scheduler.take_up(V::LANES, tally, untried);
        }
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
                if waiting.count_ones() * 8
                    >= scheduler.busy.count_ones() * waiting_eighths(V::LANES)
                {
                    break (status, waiting);
                }
            };
            scheduler.store.unload(&cells);
            let mut stuck = waiting & !(status.dead | status.solved);
            if goal.is_long_count() && stuck != 0 {
                let counted = stuck & round::with_two_solutions(&cells);
                stuck &= !counted;
                for lane in lanes_in(counted).flat_map(|lane| [lane; 2]) {
                    if scheduler.is_busy(lane) {
                        scheduler.record_solution::<V>(token, lane, feed);
                    }
                }
            }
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
