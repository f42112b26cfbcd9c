//! How chains are measured, and which of them are kept.

use super::candidates::{CANDIDATES, CandidateSet, number_of};
use crate::logic::CandidateId;

/// What a step removes, and its rating.
pub(super) struct RatedStep {
    pub(super) rating: u8,
    pub(super) removed: CandidateSet,
}

impl RatedStep {
    /// `None` if nothing is removed.
    pub(super) fn new(rating: u8, removed: CandidateSet) -> Option<Self> {
        if removed.is_empty() { None } else { Some(Self { rating, removed }) }
    }
}

/// How hard a chain is. The least is taken, so the later fields settle ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Difficulty {
    rating: u8,
    pub(super) nodes: u32,
    order: u32,
}

impl Difficulty {
    const ENDLESS: Self = Self { rating: u8::MAX, nodes: 0, order: 0 };

    /// Adds a tenth to `base` for each of 4, 6, 8, 12, 16, 24... that `nodes` less two exceeds.
    pub(super) fn new(base: u8, nodes: u32, order: u32) -> Self {
        // The thresholds are the numbers from 4 whose bits after the top two are all 0.
        let exceeded = nodes.saturating_sub(3).max(3);
        let top = exceeded.ilog2();
        let tenths = 2 * top + (exceeded >> (top - 1) & 1) - 3;
        Self { rating: base + tenths as u8, nodes, order }
    }

    #[cfg(test)]
    pub(super) fn rating(self) -> u8 {
        self.rating
    }
}

pub(super) struct Finding {
    pub(super) difficulty: Difficulty,
    pub(super) removed: CandidateSet,
    /// The candidates whose absence the proof may rest on.
    pub(super) support: CandidateSet,
}

/// Keeps the easiest finding, or inside a net the easiest one for each candidate.
pub(super) struct Findings {
    kept: Vec<Finding>,
    bound: Difficulty,
    /// Empty unless each candidate has its own contest.
    bound_for: Vec<Difficulty>,
}

impl Findings {
    pub(super) fn easiest() -> Self {
        Self { kept: Vec::new(), bound: Difficulty::ENDLESS, bound_for: Vec::new() }
    }

    pub(super) fn easiest_for_each() -> Self {
        Self { bound_for: vec![Difficulty::ENDLESS; CANDIDATES], ..Self::easiest() }
    }

    /// Takes the word that something easier than `difficulty` will be offered.
    pub(super) fn expect(&mut self, difficulty: Difficulty) {
        if self.bound_for.is_empty() {
            self.bound = self.bound.min(difficulty);
        }
    }

    /// Whether a finding of this difficulty could be kept.
    pub(super) fn wants(&self, difficulty: Difficulty) -> bool {
        difficulty < self.bound
    }

    /// Whether a finding of this difficulty could be kept for removing `target`.
    pub(super) fn wants_for(&self, target: CandidateId, difficulty: Difficulty) -> bool {
        difficulty < *self.bound_for.get(number_of(target)).unwrap_or(&self.bound)
    }

    pub(super) fn offer(
        &mut self,
        difficulty: Difficulty,
        removed: CandidateSet,
        support: impl FnOnce() -> CandidateSet,
    ) {
        if !removed.iter().any(|target| self.wants_for(target, difficulty)) {
            return;
        }
        if self.bound_for.is_empty() {
            self.bound = difficulty;
            self.kept.clear();
            self.kept.push(Finding { difficulty, removed, support: CandidateSet::default() });
            return;
        }
        for target in removed.iter() {
            let bound = &mut self.bound_for[number_of(target)];
            *bound = difficulty.min(*bound);
        }
        self.kept.push(Finding { difficulty, removed, support: support() });
    }

    /// The easiest first.
    pub(super) fn into_sorted(mut self) -> Vec<Finding> {
        self.kept.sort_by_key(|finding| finding.difficulty);
        self.kept
    }

    pub(super) fn into_step(self) -> Option<RatedStep> {
        let easiest = self.into_sorted().into_iter().next()?;
        RatedStep::new(easiest.difficulty.rating, easiest.removed)
    }
}
