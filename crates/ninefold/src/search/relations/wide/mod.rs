//! Plain backtracking on 32 boards at once, for the puzzles that need many guesses.
//!
//! It learns nothing, but a dead end costs it a small part of what it costs the learning search. The
//! number of boards is the same on every machine, so the order of the solutions is too.

mod impacts;
mod kernel;
mod plan;

use fearless_simd::{Level, Simd, dispatch};

use self::impacts::{Choice, Impacts};
use self::kernel::Column;
use self::plan::Plan;
use super::Search;
use super::digits::Digits;
use super::network::Network;
use super::trail::Claim;
use crate::bits::ones;
use crate::search::general::meter::{Meter, Stop};

const LANES: usize = 32;
/// The [`Meter`]'s unit, in the reads of [`Plan::cost`].
const READS_PER_WORK: u64 = 5;
/// What a narrower that rounds leave out costs on one board.
const LEFT_OUT_WORK: usize = 100;

/// Each spell between restarts is this many times the one before.
const RESTART_GROWTH: u64 = 3;
/// It restarts only if more than this share of the search is thought to be left.
const UNSEEN_FOR_RESTART: f32 = 0.6;

/// How a board came from its parent.
#[derive(Clone, Copy, Debug)]
struct Origin {
    placed: Option<Claim>,
    /// How many candidates the parent had.
    candidates: u16,
    /// How much of the whole search lies under it, at a guess.
    share: f32,
}

impl Origin {
    const ROOT: Self = Self { placed: None, candidates: 0, share: 1.0 };
}

#[derive(Debug)]
pub(super) struct Wide {
    level: Level,
    plan: Plan,
    round_work: u64,
    columns: Vec<Column>,
    /// The lanes that hold a board.
    busy: u32,
    origins: [Origin; LANES],
    /// The boards that wait for a lane, end to end.
    waiting: Vec<Digits>,
    waiting_origins: Vec<Origin>,
    /// A copy of one lane's board.
    board: Vec<Digits>,
    own: Vec<Digits>,
    impacts: Impacts,
    /// Those of the latest round that have yet to be shown.
    solutions: Vec<Vec<Digits>>,
    found: u64,
    turns: u64,
    next_restart: u64,
}

impl Search for Wide {
    fn next(
        &mut self,
        network: &Network,
        until: u64,
        meter: &mut Meter,
    ) -> Result<Option<&[Digits]>, Stop> {
        loop {
            if let Some(solution) = self.solutions.pop() {
                self.found += 1;
                self.board = solution;
                return Ok(Some(&self.board));
            }
            self.fill_idle_lanes();
            if self.busy == 0 {
                return Err(Stop::Exhausted);
            }
            if meter.spent() >= until {
                return Ok(None);
            }
            let work = dispatch!(self.level, simd => self.round(simd, network));
            meter.spend(work)?;
        }
    }

    fn found(&self) -> u64 {
        self.found
    }
}

impl Wide {
    /// `root` must have had all its consequences drawn.
    pub(super) fn new(network: &Network, root: &[Digits]) -> Self {
        let plan = Plan::new(network, root);
        let mut wide = Self {
            level: Level::new(),
            round_work: plan.cost() / READS_PER_WORK,
            columns: vec![Column::default(); 2 * root.len() + plan.most_states],
            plan,
            busy: 0,
            origins: [Origin::ROOT; LANES],
            waiting: Vec::new(),
            waiting_origins: Vec::new(),
            board: root.to_vec(),
            own: Vec::new(),
            impacts: Impacts::new(root.len()),
            solutions: Vec::new(),
            found: 0,
            turns: 0,
            next_restart: 1,
        };
        wide.start_from(root);
        wide
    }

    /// The first guesses matter most, and were made before anything was known of their impacts. So
    /// after ever longer spells it starts again, unless it has made good progress.
    pub(super) fn consider_restart(&mut self, root: &[Digits]) {
        self.turns += 1;
        if self.turns == self.next_restart {
            self.next_restart *= RESTART_GROWTH;
            let unseen =
                self.waiting_origins.iter().chain(ones(self.busy).map(|it| &self.origins[it]));
            if unseen.map(|origin| origin.share).sum::<f32>() > UNSEEN_FOR_RESTART {
                self.start_from(root);
            }
        }
    }

    /// Turns to a new search, among candidates that it had at first. It keeps the impacts.
    pub(super) fn begin(&mut self, start: &[Digits]) {
        (self.turns, self.next_restart) = (0, 1);
        self.solutions.clear();
        self.start_from(start);
    }

    fn start_from(&mut self, root: &[Digits]) {
        self.busy = 0;
        self.waiting = root.to_vec();
        self.waiting_origins = vec![Origin::ROOT];
    }

    /// Returns the work that it took.
    #[inline(always)]
    fn round<S: Simd>(&mut self, simd: S, network: &Network) -> u64 {
        let round = kernel::round(simd, &self.plan, &mut self.columns);
        ones(self.busy & round.failed).for_each(|lane| self.fail(lane));
        let still = self.busy & round.still;
        for lane in ones(still) {
            for (digits, column) in self.board.iter_mut().zip(&self.columns) {
                *digits = Digits(column.0[lane]);
            }
            match self.narrow_the_rest(network, lane) {
                None => self.fail(lane),
                Some(true) => {}
                Some(false) => {
                    let (origin, candidates) = (self.origins[lane], round.candidates[lane]);
                    if let Some(placed) = origin.placed {
                        self.impacts
                            .record(placed, Some(origin.candidates.saturating_sub(candidates)));
                    }
                    match self.impacts.choose(simd, &self.board, &network.houses) {
                        Some(choice) => self.split(lane, choice, candidates),
                        None => {
                            self.solutions.push(self.board.clone());
                            self.busy &= !(1 << lane);
                        }
                    }
                }
            }
        }
        let visit_work = self.board.len() + LEFT_OUT_WORK * self.plan.left_out.len();
        self.round_work + u64::from(still.count_ones()) * visit_work as u64
    }

    fn fill_idle_lanes(&mut self) {
        for lane in ones(!self.busy) {
            let Some(origin) = self.waiting_origins.pop() else { break };
            let start = self.waiting.len() - self.board.len();
            for (column, digits) in self.columns.iter_mut().zip(self.waiting.drain(start..)) {
                column.0[lane] = digits.0;
            }
            self.origins[lane] = origin;
            self.busy |= 1 << lane;
        }
    }

    fn fail(&mut self, lane: usize) {
        self.busy &= !(1 << lane);
        if let Some(placed) = self.origins[lane].placed {
            self.impacts.record(placed, None);
        }
    }

    /// Applies what a round leaves out to the board of `lane`, and tells whether it changed.
    fn narrow_the_rest(&mut self, network: &Network, lane: usize) -> Option<bool> {
        let mut has_changed = false;
        for narrower in self.plan.left_out.iter().map(|&number| &network.narrowers[number]) {
            let cells = narrower.cells.iter().map(|&cell| usize::from(cell));
            self.own.clear();
            self.own.extend(cells.clone().map(|cell| self.board[cell]));
            narrower.narrow(&mut self.own)?;
            for (cell, &kept) in cells.zip(&self.own) {
                has_changed |= self.board[cell] != kept;
                self.board[cell] = kept;
                self.columns[cell].0[lane] = kept.0;
            }
        }
        Some(has_changed)
    }

    /// Makes the guess in `lane`, and leaves its opposite waiting.
    fn split(&mut self, lane: usize, Choice { guess, otherwise, part }: Choice, candidates: u16) {
        self.columns[guess.cell()].0[lane] = guess.digits.0;
        let share = self.origins[lane].share;
        self.origins[lane] = Origin { placed: Some(guess), candidates, share: share * part };
        self.board[guess.cell()] -= guess.digits;
        if let Some(placed) = otherwise {
            self.board[placed.cell()] = placed.digits;
        }
        self.waiting.extend_from_slice(&self.board);
        self.waiting_origins.push(Origin {
            placed: otherwise,
            candidates,
            share: share * (1.0 - part),
        });
    }
}
