//! The links between a board's candidates, which chains and almost locked sets are made of.

mod almost_locked;
mod graph;
mod search;
mod subsets;

pub(super) use almost_locked::{AlmostLockedSet, AlmostLockedSets};
pub(super) use graph::{
    Exclusion, Graph, LinkReason, Links, NodeId, StrongLink, both_ways, conjugate_pairs,
};
pub(super) use search::ChainSearch;
pub(super) use subsets::{Subset, SubsetSearch, most_cells};
