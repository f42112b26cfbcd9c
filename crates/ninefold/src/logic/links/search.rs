//! What every node of a graph eliminates, worked out for all nodes at once on bitsets.
//!
//! Each node starts with the candidates that it excludes, and each round passes those back along
//! one more strong link. A candidate that reaches both ends of a strong link is false. That link is
//! the middle of a chain, so `k` rounds find every chain of up to `2k + 1` strong links.

use std::ops::ControlFlow;

use super::graph::{Exclusion, Graph, Links, NodeId, StrongLink, both_ways};
use crate::bits::BitSet;
use crate::cancel::Cancel;
use crate::logic::{Board, CandidateId, CellSet, Effect, Flow, GO_ON, Stop, poll};

/// The candidates that are followed at a time. One batch holds those of a usual 9x9 position.
type Targets = BitSet<4>;
const BATCH: usize = Targets::CAPACITY;

/// A round over fewer links than this is too quick to be worth a look at the `Cancel`.
const POLLED_LINKS: usize = 4096;

/// The buffers of the search.
#[derive(Debug, Default)]
pub(crate) struct ChainSearch {
    /// Every candidate of the board, by digit and then cell.
    candidates: Vec<CandidateId>,
    /// The place in `candidates` of each candidate, by cell and then digit.
    numbers: Vec<u16>,
    in_cell: Vec<Targets>,
    /// The targets that are nodes themselves, so that their loss uncovers a single.
    linked: Targets,
    /// What each node eliminates if it is true: one layer of nodes for each round so far.
    if_true: Vec<Targets>,
    if_false: Vec<Targets>,
}

impl ChainSearch {
    /// Everything that is eliminated by a chain of any length through one of `middles`.
    pub(crate) fn effect<S: CellSet>(
        &mut self,
        board: &Board<S>,
        graph: &Graph<S>,
        middles: &[StrongLink],
        cancel: &Cancel,
    ) -> ControlFlow<Stop, Effect<S>> {
        let mut effect = Effect::default();
        for start in self.batches(board) {
            self.begin(board, graph, start);
            self.saturate(graph, cancel)?;
            for target in common_targets(middles, &self.if_true, &self.if_true).iter() {
                let CandidateId { cell, digit } = self.candidates[start + target];
                effect.eliminate(digit, S::single(cell));
            }
        }
        ControlFlow::Continue(effect)
    }

    /// The chain that eliminates something with the fewest links to either side of one of `middles`.
    pub(crate) fn shortest<S: CellSet>(
        &mut self,
        board: &Board<S>,
        graph: &Graph<S>,
        middles: &[StrongLink],
        cancel: &Cancel,
    ) -> ControlFlow<Stop, Option<Links>> {
        let mut max_rounds = usize::MAX;
        let mut best: Option<(usize, Links)> = None;
        for start in self.batches(board) {
            self.begin(board, graph, start);
            for round in 0..=max_rounds {
                if round > 0 && !self.add_layer(graph, cancel)? {
                    break;
                }
                if let Some(found) = self.trace(graph, middles, round) {
                    let is_shorter = best.as_ref().is_none_or(|(best_round, links)| {
                        (round, found.len()) < (*best_round, links.len())
                    });
                    if is_shorter {
                        best = Some((round, found));
                    }
                    max_rounds = round;
                    break;
                }
            }
        }
        ControlFlow::Continue(best.map(|(_, links)| links))
    }

    /// For each candidate that a chain through one of `middles` eliminates, a shortest such chain.
    pub(crate) fn shortest_for_each<S: CellSet>(
        &mut self,
        board: &Board<S>,
        graph: &Graph<S>,
        middles: &[StrongLink],
        cancel: &Cancel,
    ) -> ControlFlow<Stop, Vec<Links>> {
        let mut chains = Vec::new();
        for start in self.batches(board) {
            self.begin(board, graph, start);
            let (mut round, mut traced) = (0, Targets::default());
            while round == 0 || self.add_layer(graph, cancel)? {
                for other_round in 0..=round {
                    let [long, short] = [round, other_round].map(|it| self.layer(graph, it));
                    for target in (common_targets(middles, long, short) - traced).iter() {
                        traced.insert(target);
                        chains.extend(self.chain(graph, middles, [other_round, round], target));
                    }
                }
                round += 1;
            }
        }
        ControlFlow::Continue(chains)
    }

    /// Numbers the candidates, and gives the first number of each batch.
    fn batches<S: CellSet>(&mut self, board: &Board<S>) -> impl Iterator<Item = usize> + use<S> {
        let size = board.geometry().size();
        self.numbers.resize(board.geometry().candidate_count(), 0);
        self.candidates.clear();
        for digit in board.digits() {
            for cell in board.places(digit).iter() {
                let candidate = CandidateId { cell, digit };
                self.numbers[candidate.index(size)] = self.candidates.len() as u16;
                self.candidates.push(candidate);
            }
        }
        (0..self.candidates.len()).step_by(BATCH)
    }

    /// Makes the first layer: what each node excludes directly.
    fn begin<S: CellSet>(&mut self, board: &Board<S>, graph: &Graph<S>, start: usize) {
        let size = board.geometry().size();
        let target_at = |cell, digit| {
            let number = usize::from(self.numbers[CandidateId { cell, digit }.index(size)]);
            let target = number.wrapping_sub(start);
            if target < BATCH { Some(target) } else { None }
        };
        self.in_cell.clear();
        if graph.exclusion == Exclusion::PeersAndCell {
            self.in_cell.resize(board.geometry().cell_count(), Targets::default());
            for (target, candidate) in self.candidates[start..].iter().take(BATCH).enumerate() {
                self.in_cell[candidate.cell.index()].insert(target);
            }
        }
        self.linked = Targets::default();
        self.if_true.clear();
        self.if_true.resize(graph.nodes.len(), Targets::default());
        for (node, excluded) in graph.nodes.iter().zip(&mut self.if_true) {
            if let Some(cell) = node.cell {
                *excluded = self.in_cell.get(cell.index()).copied().unwrap_or_default();
                if let Some(itself) = target_at(cell, node.digit) {
                    excluded.remove(itself);
                    self.linked.insert(itself);
                }
            }
            for target in node.sees.iter().filter_map(|cell| target_at(cell, node.digit)) {
                excluded.insert(target);
            }
        }
        self.if_false.clear();
        self.if_false.resize(graph.nodes.len(), Targets::default());
    }

    /// Runs rounds on the first layer itself until nothing changes.
    fn saturate<S: CellSet>(&mut self, graph: &Graph<S>, cancel: &Cancel) -> Flow {
        while self.add_layer(graph, cancel)? {
            self.if_true.drain(..graph.nodes.len());
        }
        GO_ON
    }

    /// Runs one round into a new layer, and tells whether it differs from the last.
    fn add_layer<S: CellSet>(
        &mut self,
        graph: &Graph<S>,
        cancel: &Cancel,
    ) -> ControlFlow<Stop, bool> {
        if graph.weak.len() >= POLLED_LINKS {
            poll(cancel)?;
        }
        let count = graph.nodes.len();
        let from = self.if_true.len() - count;
        self.if_true.extend_from_within(from..);
        let (last, next) = self.if_true[from..].split_at_mut(count);
        let if_false = &mut self.if_false[..count];
        for link in &graph.strong {
            let (one, other) = (link.from as usize, link.to as usize);
            if_false[one] |= last[other];
            if_false[other] |= last[one];
        }
        for link in &graph.weak {
            let [one, other] = link.map(|id| id as usize);
            next[one] |= if_false[other];
            next[other] |= if_false[one];
        }
        ControlFlow::Continue(last != next)
    }

    fn layer<S>(&self, graph: &Graph<S>, round: usize) -> &[Targets] {
        &self.if_true[round * graph.nodes.len()..][..graph.nodes.len()]
    }

    /// The shortest chain whose longer branch has `round` strong links, if there is one.
    fn trace<S: CellSet>(
        &self,
        graph: &Graph<S>,
        middles: &[StrongLink],
        round: usize,
    ) -> Option<Links> {
        let long = self.layer(graph, round);
        if common_targets(middles, long, long).is_empty() {
            return None;
        }
        let (other_round, target) = (0..=round).find_map(|other_round| {
            let hits = common_targets(middles, long, self.layer(graph, other_round));
            Some((other_round, (hits & self.linked).iter().chain(hits.iter()).next()?))
        })?;
        self.chain(graph, middles, [other_round, round], target)
    }

    /// A chain that eliminates `target`, with so many strong links to either side of its middle.
    fn chain<S: CellSet>(
        &self,
        graph: &Graph<S>,
        middles: &[StrongLink],
        [other_round, round]: [usize; 2],
        target: usize,
    ) -> Option<Links> {
        let [short, long] = [other_round, round].map(|it| self.layer(graph, it));
        let middle = both_ways(middles).find(|link| {
            short[link.from as usize].contains(target) && long[link.to as usize].contains(target)
        })?;
        let back = self.branch(graph, middle.from, other_round, target)?;
        let mut links: Links = back.iter().rev().map(|link| link.reversed()).collect();
        links.push(middle);
        links.extend(self.branch(graph, middle.to, round, target)?);
        Some(links)
    }

    /// The links by which `node`, if true, eliminates `target` within `rounds`.
    fn branch<S: CellSet>(
        &self,
        graph: &Graph<S>,
        mut node: NodeId,
        rounds: usize,
        target: usize,
    ) -> Option<Links> {
        let mut links = Links::new();
        for round in (0..rounds).rev() {
            let layer = self.layer(graph, round);
            if !layer[node as usize].contains(target) {
                let link = both_ways(&graph.strong).find(|link| {
                    layer[link.to as usize].contains(target) && graph.exclude(node, link.from)
                })?;
                links.push(link);
                node = link.to;
            }
        }
        Some(links)
    }
}

/// The targets that one end of a link eliminates by layer `one`, and its other end by `other`.
fn common_targets(links: &[StrongLink], one: &[Targets], other: &[Targets]) -> Targets {
    let mut hits = Targets::default();
    for link in links {
        hits |= one[link.from as usize] & other[link.to as usize];
        hits |= one[link.to as usize] & other[link.from as usize];
    }
    hits
}
