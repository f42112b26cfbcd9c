//! What a stretch of the search has found, in a form that lets stretches be joined in order.
//!
//! Lanes share a puzzle by taking stretches of its depth-first order. Joining their tallies gives
//! just what one lane alone would have found, so sharing never changes an answer.

/// The hardest known puzzles take a few hundred guesses.
const PATIENCE: u32 = 2_000;

/// When a search may stop.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    /// Stop at this many solutions; at least 1.
    pub limit: u64,
    /// How many of them to write down, at most 2.
    pub keep: usize,
    /// Give up after more guesses than this without a new solution.
    pub patience: u32,
    /// Whether the feed is given every solution. To keep them in order, lanes then share no search.
    pub is_listing: bool,
}

impl Goal {
    /// For searches that are too small to stall.
    pub(super) const LISTING: Self =
        Self { limit: u64::MAX, keep: 0, patience: u32::MAX, is_listing: true };

    pub(crate) const fn new(limit: u64, keep: usize) -> Self {
        Self { limit, keep, patience: PATIENCE, is_listing: false }
    }

    /// Whether solutions may be counted without being found.
    pub(super) const fn is_long_count(self) -> bool {
        self.keep == 0 && self.limit > 2 && !self.is_listing
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tally {
    /// Solutions found, up to the limit.
    pub count: u64,
    /// Whether the budget ran out, so that there may be more.
    pub gave_up: bool,
    guesses_before_first: u32,
    guesses_since_last: u32,
    /// The first solutions, as many as the goal keeps.
    pub solutions: [[u8; 81]; 2],
}

impl Tally {
    pub(crate) const EMPTY: Self = Self {
        count: 0,
        gave_up: false,
        guesses_before_first: 0,
        guesses_since_last: 0,
        solutions: [[0; 81]; 2],
    };

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        (self.count, self.gave_up) = (0, false);
        (self.guesses_before_first, self.guesses_since_last) = (0, 0);
    }

    /// The solutions that were written down.
    pub(crate) fn kept(&self, goal: Goal) -> &[[u8; 81]] {
        &self.solutions[..self.count.min(goal.keep as u64) as usize]
    }

    /// How often the search of a puzzle with one solution had to guess.
    pub(crate) fn guesses(&self) -> u32 {
        self.guesses_before_first + self.guesses_since_last
    }

    /// Whether nothing that comes later can matter.
    #[inline(always)]
    pub(super) fn is_closed(&self, goal: Goal) -> bool {
        self.gave_up || self.count >= goal.limit
    }

    #[inline(always)]
    pub(super) fn add_guesses(&mut self, guesses: u32, goal: Goal) {
        self.guesses_since_last += guesses;
        self.gave_up |= self.guesses_since_last > goal.patience;
    }

    /// Counts a solution, and gives the place to write it if it is kept.
    #[inline(always)]
    pub(super) fn add_solution(&mut self, goal: Goal) -> Option<&mut [u8; 81]> {
        if self.count == 0 {
            self.guesses_before_first = self.guesses_since_last;
        }
        self.guesses_since_last = 0;
        self.count += 1;
        if self.count > goal.keep as u64 {
            return None;
        }
        Some(&mut self.solutions[self.count as usize - 1])
    }

    /// Adds the stretch that comes straight after this one.
    pub(super) fn append(&mut self, later: &Self, goal: Goal) {
        if self.is_closed(goal) {
            return;
        }
        let leading =
            if later.count == 0 { later.guesses_since_last } else { later.guesses_before_first };
        self.add_guesses(leading, goal);
        if self.gave_up || later.count == 0 {
            return;
        }
        let count = self.count.saturating_add(later.count).min(goal.limit);
        for solution in &later.solutions[..later.count.min(2) as usize] {
            if let Some(place) = self.add_solution(goal) {
                *place = *solution;
            }
        }
        self.count = count;
        self.guesses_since_last = later.guesses_since_last;
        self.gave_up = later.gave_up && count < goal.limit;
    }
}
