//! Listing the chains of a graph, by a breadth-first search from each node.

use std::collections::VecDeque;

use super::kind::{ChainKind, FULL_POINTS};
use super::pattern::{Chain, Conclusion};
use crate::cancel::Cancel;
use crate::logic::links::{Graph, LinkReason, Links, NodeId, StrongLink, both_ways};
use crate::logic::techniques::shortlist::Shortlist;
use crate::logic::{Board, CellSet, Flow, GO_ON, Sink, poll, poll_every};

const CHAINS_BETWEEN_POLLS: usize = 1024;

/// The most links that one listing follows. Only the largest boards come near it.
const MOST_WORK: usize = 100_000_000;

/// The most links that the search for further loops follows.
const MOST_LOOP_WORK: usize = 100_000;

/// Reports the simplest chain of `kind` for each effect.
pub(super) fn list<S: CellSet>(
    board: &Board<S>,
    graph: &Graph<S>,
    kind: ChainKind,
    cancel: &Cancel,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let mut strong = vec![Vec::new(); graph.nodes.len()];
    both_ways(&graph.strong).for_each(|link| strong[link.from as usize].push(link));
    let weak = graph.weak_neighbours();
    let looped = vec![false; graph.nodes.len()];
    let mut listing = Listing { board, graph, kind, strong, weak, looped, found: Shortlist::new() };
    let starts = MOST_WORK / (1 + graph.strong.len() + graph.weak.len());
    for start in (0..graph.nodes.len().min(starts)).map(|start| start as NodeId) {
        poll(cancel)?;
        listing.chains_from(start, cancel)?;
    }
    if matches!(kind, ChainKind::Alternating | ChainKind::Grouped) {
        listing.further_loops(cancel)?;
    }
    listing.found.report(sink)
}

/// The last link of a chain, and where the rest of it is.
#[derive(Clone, Copy)]
struct ChainEnd {
    link: StrongLink,
    before: Option<usize>,
    /// See [`FULL_POINTS`].
    points: usize,
}

struct Listing<'a, S: CellSet> {
    board: &'a Board<'a, S>,
    graph: &'a Graph<S>,
    kind: ChainKind,
    strong: Vec<Vec<StrongLink>>,
    weak: Vec<Vec<NodeId>>,
    /// Whether each node is on a loop that has been met.
    looped: Vec<bool>,
    found: Shortlist<S, Chain<'a, S>>,
}

impl<S: CellSet> Listing<'_, S> {
    /// Supposes that `start` is false, and offers the chain to each node that is then true.
    fn chains_from(&mut self, start: NodeId, cancel: &Cancel) -> Flow {
        let (graph, kind) = (self.graph, self.kind);
        let end = |link: StrongLink, before, points| ChainEnd {
            link,
            before,
            points: kind.add_points(graph, points, &link),
        };
        let mut ends: Vec<ChainEnd> =
            self.strong[start as usize].iter().map(|&link| end(link, None, 0)).collect();
        let mut falsified = vec![[false; FULL_POINTS + 1]; graph.nodes.len()];
        let mut extended = falsified.clone();
        let mut at = 0;
        while let Some(&ChainEnd { link, points, .. }) = ends.get(at) {
            poll_every(CHAINS_BETWEEN_POLLS, at, cancel)?;
            let worth_offering = points == FULL_POINTS
                && (graph.may_share_targets(start, link.to) || graph.exclude(start, link.to));
            let is_new = link.to != start
                && !std::mem::replace(&mut extended[link.to as usize][points], true);
            if worth_offering || is_new {
                let links = links_to(&ends, at);
                let next_nodes = if is_new { &self.weak[link.to as usize][..] } else { &[] };
                for &next in next_nodes {
                    if !falsified[next as usize][points] && is_fresh(&links, next) {
                        falsified[next as usize][points] = true;
                        let onward = (self.strong[next as usize].iter())
                            .filter(|link| link.to == start || is_fresh(&links, link.to));
                        ends.extend(onward.map(|&link| end(link, Some(at), points)));
                    }
                }
                if worth_offering {
                    self.offer(links);
                }
            }
            at += 1;
        }
        GO_ON
    }

    fn offer(&mut self, links: Links) {
        let (graph, board) = (self.graph, self.board);
        let chain = |conclusion| Chain { graph, links: links.clone(), conclusion };
        let cost = self.cost(&links);
        let open = chain(self.kind.conclusion(&links));
        if self.kind.has_loops() && open.is_closed() {
            for id in links.iter().flat_map(|link| [link.from, link.to]) {
                self.looped[id as usize] = true;
            }
            self.offer_loop(&links);
        }
        let effect = open.effect(board);
        if self.found.offer(cost, &effect, || open) && self.kind.has_loops() {
            // Each elimination is also a loop of its own, which starts and ends at that candidate.
            for candidate in effect.eliminated() {
                let single = chain(Conclusion::Refutes(candidate));
                self.found.offer(cost + 1, &single.effect(board), || single);
            }
        }
    }

    fn offer_loop(&mut self, links: &[StrongLink]) {
        let chain = Chain { graph: self.graph, links: links.into(), conclusion: Conclusion::Loop };
        self.found.offer(self.cost(links), &chain.effect(self.board), || chain);
    }

    /// A detour can make a loop eliminate more, or less, so the shortest loops are not all of them.
    fn further_loops(&mut self, cancel: &Cancel) -> Flow {
        let looped =
            |link: &StrongLink| self.looped[link.from as usize] && self.looped[link.to as usize];
        let firsts =
            both_ways(&self.graph.strong).filter(|link| looped(link) && link.from < link.to);
        let mut queue: VecDeque<Links> = firsts.map(|link| Links::from_slice(&[link])).collect();
        let mut work = 0;
        while let Some(mut links) = queue.pop_front() {
            let (first, last) = (links[0].from, links[links.len() - 1].to);
            if links.len() > 1
                && self.kind.fits(self.graph, &links)
                && self.graph.exclude(first, last)
            {
                poll(cancel)?;
                self.offer_loop(&links);
            }
            // Each loop is followed from its lowest node only.
            let is_free = |links: &Links, id: NodeId| {
                id > first && self.looped[id as usize] && is_fresh(links, id)
            };
            for &link in self.weak[last as usize].iter().flat_map(|&id| &self.strong[id as usize]) {
                if work < MOST_LOOP_WORK && is_free(&links, link.from) && is_free(&links, link.to) {
                    links.push(link);
                    queue.push_back(links.clone());
                    links.pop();
                    work += 1;
                }
            }
        }
        GO_ON
    }

    /// Two for each link, or for each cell of a set.
    fn cost(&self, links: &[StrongLink]) -> usize {
        let weight = |link: &StrongLink| match link.reason {
            LinkReason::Set(set) => self.graph.sets[set as usize].len(),
            LinkReason::Cell | LinkReason::House(_) | LinkReason::Rectangle(_) => 1,
        };
        2 * links.iter().map(weight).sum::<usize>()
    }
}

/// A chain that meets a node twice holds a shorter chain, so only fresh nodes may extend one.
fn is_fresh(links: &[StrongLink], id: NodeId) -> bool {
    links.iter().all(|link| link.from != id && link.to != id)
}

fn links_to(ends: &[ChainEnd], last: usize) -> Links {
    let path = std::iter::successors(Some(last), |&at| ends[at].before);
    let mut links: Links = path.map(|at| ends[at].link).collect();
    links.reverse();
    links
}
