//! What finders keep between calls.

use super::candidate_masks::CandidateMasks;
use super::clues::ClueSteps;
use super::failed_searches::FailedSearches;
use super::links::{AlmostLockedSets, ChainSearch, Graph};
use super::{CellSet, TechniqueSet};
use crate::cancel::Cancel;

/// Caches and buffers. They serve one layout, and many boards of that layout.
#[derive(Debug, Default)]
pub(crate) struct Workspace<S: CellSet> {
    pub(crate) cancel: Cancel,
    pub(crate) failed_searches: FailedSearches<S>,
    pub(crate) masks: CandidateMasks<S>,
    pub(crate) graph: Graph<S>,
    pub(crate) chain_search: ChainSearch,
    pub(crate) almost_locked: AlmostLockedSets<S>,
    /// `None` on a board without clues.
    pub(crate) clues: Option<Box<ClueSteps<S>>>,
}

impl<S: CellSet> Workspace<S> {
    /// Those of `techniques` that can find anything on this layout.
    #[inline]
    pub(crate) fn usable(&self, techniques: TechniqueSet) -> TechniqueSet {
        if self.clues.is_some() { techniques } else { techniques - TechniqueSet::OF_CLUES }
    }
}
