//! What finders keep between calls.

use super::CellSet;
use super::candidate_masks::CandidateMasks;
use super::failed_searches::FailedSearches;
use super::links::{AlmostLockedSets, ChainSearch, Graph};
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
}
