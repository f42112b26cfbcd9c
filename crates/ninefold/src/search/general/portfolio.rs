//! The engines take turns by work done, so that the winner is the same on every machine.

use super::belief::Belief;
use super::cover::Cover;
use super::local::LocalSearch;
use super::meter::{Meter, SLICE, Stop};
use super::sat::Sat;

/// At this mean width of a group, local search gets as much work as clause learning. Its share
/// doubles with each member more, up to the second figure's number of times, and likewise halves.
const EVEN_WIDTH: usize = 7;
const MOST_DOUBLINGS: usize = 3;
/// With only three groups to a choice, as in a Latin square, it often wins on tight grids too. So
/// there it gets at least half as much.
const LATIN_DOUBLINGS: usize = 2;
/// From this mean width on, beliefs are too even to say anything.
const VAGUE_WIDTH: usize = 9;
/// From this mean width on, local search starts at once.
const LOOSE_WIDTH: usize = 5;
/// On a tight grid clause learning usually ends within this many turns, or takes very many more.
const TURNS_ALONE: u64 = 32;
/// Beliefs start afresh at this turn, and at each double of it.
const FIRST_FRESH_BELIEF: u64 = 512;

/// A search for one solution of a cover.
pub(crate) struct Portfolio {
    sat: Sat,
    /// Whether `sat` stands at a solution.
    solved_by_sat: bool,
    /// The cover, if it suits the engines that only guess.
    cover: Option<Cover>,
    local: Option<LocalSearch>,
    belief: Option<Belief>,
    seed: u64,
    turn: u64,
}

impl Portfolio {
    pub(crate) fn new(cover: Cover, seed: u64) -> Self {
        let is_exact = cover.choices > 0 && !cover.required.contains(&false);
        let kept = if is_exact { Some(cover.clone()) } else { None };
        let sat = Sat::new(cover, seed);
        Self { sat, solved_by_sat: false, cover: kept, local: None, belief: None, seed, turn: 0 }
    }

    /// Gives each engine a turn, and returns the choices of a solution if one finds it.
    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<Option<Vec<u32>>, Stop> {
        self.turn += 1;
        if self.sat.advance(SLICE, meter)? {
            self.solved_by_sat = true;
            return Ok(Some(self.sat.new_choices().collect()));
        }
        let Some(cover) = &self.cover else { return Ok(None) };
        let width = cover.groups.total() / cover.groups.len();
        if self.turn <= TURNS_ALONE && width < LOOSE_WIDTH {
            return Ok(None);
        }
        if self.turn > TURNS_ALONE && width < VAGUE_WIDTH {
            // Some starts are luckier than others, and some need long to settle.
            if self.turn >= FIRST_FRESH_BELIEF && self.turn.is_power_of_two() {
                self.belief = None;
            }
            let belief =
                self.belief.get_or_insert_with(|| Belief::new(cover, self.seed ^ self.turn));
            belief.advance(SLICE, meter)?;
            self.sat.restart_towards(belief.favoured());
        }
        let is_latin = cover.groups.total() <= 3 * cover.choices;
        let least = if is_latin { LATIN_DOUBLINGS } else { 0 };
        // They are counted from the least share.
        let doublings =
            (width + MOST_DOUBLINGS).saturating_sub(EVEN_WIDTH).clamp(least, 2 * MOST_DOUBLINGS);
        let local = self.local.get_or_insert_with(|| LocalSearch::new(cover, self.seed));
        local.advance((SLICE >> MOST_DOUBLINGS) << doublings, meter)
    }

    /// The engine that can list the other solutions, and whether it stands at the one found.
    pub(super) fn into_sat(self) -> (Sat, bool) {
        (self.sat, self.solved_by_sat)
    }
}
