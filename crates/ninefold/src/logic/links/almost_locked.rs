//! Finding the almost locked sets of a board, and the links between them.

use super::graph::{Exclusion, Graph, GraphNode, Links, NodeId};
use super::search::ChainSearch;
use super::subsets::{Subset, SubsetSearch, most_cells};
use crate::board::Digit;
use crate::cancel::Cancel;
use crate::logic::candidate_masks::CandidateMasks;
use crate::logic::{Board, CellSet, Flow, GO_ON, poll_every};

const HOUSES_BETWEEN_POLLS: usize = 16;

/// Cells of one house that have one candidate more between them than there are cells.
pub(crate) type AlmostLockedSet<S> = Subset<S>;

/// The sets of one board, smallest first. AlmostLockedSets are named by their place in that order.
#[derive(Debug, Default)]
pub(crate) struct AlmostLockedSets<S: CellSet> {
    /// The candidates that all this was worked out from.
    source: Option<S::PerDigit>,
    pub(crate) all: Vec<AlmostLockedSet<S>>,
    pub(crate) graph: Graph<S>,
    /// The shortest chain of sets that eliminates anything. One search serves three techniques.
    pub(crate) shortest: Option<Links>,
    search: ChainSearch,
    /// The node of each digit of each set, end to end, and where those of each set start.
    nodes: Vec<NodeId>,
    starts: Vec<usize>,
    /// The sets that each node belongs to.
    owners: Vec<Vec<usize>>,
}

impl<S: CellSet> AlmostLockedSets<S> {
    pub(crate) fn update(
        &mut self,
        board: &Board<S>,
        masks: &mut CandidateMasks<S>,
        cancel: &Cancel,
    ) -> Flow {
        if self.source.as_ref() == Some(board.all_places()) {
            return GO_ON;
        }
        self.source = None;
        self.find_all(board, masks.of(board), cancel)?;
        self.graph.reset(board, Exclusion::Peers);
        self.nodes.clear();
        self.starts.clear();
        for set in &self.all {
            self.starts.push(self.nodes.len());
            self.graph.add_set(board, set.cells, set.digits, &mut self.nodes);
        }
        self.graph.link_weakly(cancel)?;
        self.shortest = self.search.shortest(board, &self.graph, &self.graph.strong, cancel)?;
        self.owners.iter_mut().for_each(Vec::clear);
        self.owners.resize_with(self.owners.len().max(self.graph.node_count()), Vec::new);
        for (at, set) in self.all.iter().enumerate() {
            for &node in &self.nodes[self.starts[at]..][..=set.size] {
                self.owners[node as usize].push(at);
            }
        }
        self.source = Some(*board.all_places());
        GO_ON
    }

    fn find_all(&mut self, board: &Board<S>, masks: &CandidateMasks<S>, cancel: &Cancel) -> Flow {
        let geometry = board.geometry();
        let most = most_cells(geometry.size());
        self.all.clear();
        for (house, members) in geometry.each_house() {
            poll_every(HOUSES_BETWEEN_POLLS, house.index(), cancel)?;
            let subsets = SubsetSearch::new(masks, members & board.open_cells(), most, most + 1);
            subsets.each_subset(&mut |set: Subset<S>| {
                // A set that lies in several houses is kept for the first.
                if set.digits.len() == set.size + 1
                    && geometry.houses_holding(set.cells).next() == Some(house)
                {
                    self.all.push(set);
                }
            });
        }
        self.all.sort_by_key(|set| set.size);
        GO_ON
    }

    /// The node of each digit of `set`, in rising order of digit.
    #[inline]
    pub(crate) fn nodes_of(&self, set: usize) -> &[NodeId] {
        &self.nodes[self.starts[set]..][..=self.all[set].size]
    }

    /// The places of `digit`, which must be one of its digits, in `set`.
    #[inline]
    pub(crate) fn part(&self, set: usize, digit: Digit) -> &GraphNode<S> {
        let lower = self.all[set].digits.below(digit);
        self.graph.node(self.nodes[self.starts[set] + lower.len()])
    }

    #[inline]
    pub(crate) fn owners(&self, node: NodeId) -> &[usize] {
        &self.owners[node as usize]
    }
}
