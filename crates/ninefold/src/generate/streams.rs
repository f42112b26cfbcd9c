//! The random streams of a run.

use crate::logic::Level;
use crate::random::Random;

/// The low bits of a stream's number hold the level.
const LEVEL_BITS: u32 = 8;

/// Every attempt has streams of its own, so it does not matter which attempts are made together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Streams {
    pub seed: u64,
    /// The levels of one book share a seed, but should not share their grids.
    level: u64,
}

impl Streams {
    pub(super) fn new(seed: u64, level: Option<Level>) -> Self {
        Self { seed, level: level.map_or(0, |level| level as u64 + 1) }
    }

    /// For the grid of an attempt at puzzle `index`.
    pub(super) fn for_grid(self, index: u64, attempt: u64) -> Random {
        self.stream(index, 2 * attempt)
    }

    /// For the clues of a classic attempt, whose grid is made apart.
    pub(super) fn for_clues(self, index: u64, attempt: u64) -> Random {
        self.stream(index, 2 * attempt + 1)
    }

    fn stream(self, index: u64, number: u64) -> Random {
        let seed = Random::for_item(self.seed, number << LEVEL_BITS | self.level).next();
        Random::for_item(seed, index)
    }
}
