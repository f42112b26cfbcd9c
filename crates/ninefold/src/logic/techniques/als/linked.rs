//! Almost locked sets in a row, each sharing with the next a digit that only one of them can hold.

use std::collections::VecDeque;
use std::ops::{ControlFlow, RangeInclusive};

use smallvec::smallvec;

use super::set_chain::SetChain;
use crate::board::Digit;
use crate::cancel::Cancel;
use crate::logic::links::{AlmostLockedSets, LinkReason, NodeId};
use crate::logic::techniques::shortlist::Shortlist;
use crate::logic::{
    CellSet, Flow, GO_ON, Pattern, Sink, StepBuilder, Stop, Want, poll, poll_every,
};

const LINKS_BETWEEN_POLLS: usize = 4096;

/// The most sets that one listing visits. Only the largest boards come near it.
const MOST_WORK: usize = 50_000_000;

/// Reports each two sets that share one such digit, or two.
pub(super) fn pairs<S: CellSet>(
    sets: &AlmostLockedSets<S>,
    cancel: &Cancel,
    sink: &mut dyn Sink<S>,
) -> Flow {
    // Two sets with two links make a chain of three, with one of them at both ends.
    if sets.shortest.as_ref().is_none_or(|links| links.len() > 3) {
        return GO_ON;
    }
    let (mut found, mut most_cells) = (Shortlist::new(), usize::MAX);
    let only_simplest = sink.want() == Want::Simplest;
    for (at, &[node, other_node]) in sets.graph.weak.iter().enumerate() {
        poll_every(LINKS_BETWEEN_POLLS, at, cancel)?;
        let link = sets.graph.node(node).digit;
        for &one in sets.owners(node) {
            for &other in sets.owners(other_node) {
                let cost = sets.all[one].size + sets.all[other].size;
                if cost >= most_cells {
                    break;
                }
                let common = (sets.all[one].digits & sets.all[other].digits) - link.into();
                let share_targets =
                    |&digit: &Digit| sets.part(one, digit).sees.meets(sets.part(other, digit).sees);
                let is_link_too = |&digit: &Digit| {
                    sets.part(one, digit).cells.is_within(sets.part(other, digit).sees)
                };
                if !common.iter().any(|digit| share_targets(&digit) || is_link_too(&digit)) {
                    continue;
                }
                let chain = SetChain {
                    sets,
                    members: smallvec![one, other],
                    links: smallvec![link],
                    closing: None,
                };
                let closed = common
                    .iter()
                    .find(is_link_too)
                    .map(|digit| SetChain { closing: Some(digit), ..chain.clone() });
                for chain in closed.into_iter().chain([chain]) {
                    if found.offer(cost, &chain.effect(), || chain) && only_simplest {
                        most_cells = cost;
                    }
                }
            }
        }
    }
    found.report(sink)
}

/// Reports chains of sets whose number is in `lengths`, which starts at 3 or 4.
pub(super) fn chains<S: CellSet>(
    sets: &AlmostLockedSets<S>,
    lengths: RangeInclusive<usize>,
    cancel: &Cancel,
    sink: &mut dyn Sink<S>,
) -> Flow {
    if sink.want() == Want::Simplest {
        let graph = &sets.graph;
        let Some(strong) = &sets.shortest else { return GO_ON };
        if strong.len() > *lengths.end() {
            return GO_ON;
        }
        if lengths.contains(&strong.len()) {
            let members = strong.iter().filter_map(|link| match link.reason {
                LinkReason::Set(set) => Some(set as usize),
                _ => None,
            });
            let links = strong[1..].iter().map(|link| graph.node(link.from).digit).collect();
            let chain = SetChain { sets, members: members.collect(), links, closing: None };
            sink.report(&chain.effect(), &Plainest { chain, lengths: lengths.clone(), cancel })?;
        }
    }
    list(sets, lengths, cancel)?.report(sink)
}

fn list<'a, S: CellSet>(
    sets: &'a AlmostLockedSets<S>,
    lengths: RangeInclusive<usize>,
    cancel: &Cancel,
) -> ControlFlow<Stop, Shortlist<S, SetChain<'a, S>>> {
    let weak = sets.graph.weak_neighbours();
    let mut listing = Listing { sets, weak, lengths, work: 0, found: Shortlist::new() };
    for first in 0..sets.all.len() {
        for &exit in sets.nodes_of(first) {
            if listing.work < MOST_WORK {
                poll(cancel)?;
                listing.chains_from(first, exit);
            }
        }
    }
    ControlFlow::Continue(listing.found)
}

/// A chain that, if it is nested, is told by another with the same effect. Only a step that is shown
/// pays for that search.
struct Plainest<'a, S: CellSet> {
    chain: SetChain<'a, S>,
    lengths: RangeInclusive<usize>,
    cancel: &'a Cancel,
}

impl<S: CellSet> Pattern<S> for Plainest<'_, S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        if self.chain.is_nested()
            && let ControlFlow::Continue(all) =
                list(self.chain.sets, self.lengths.clone(), self.cancel)
            && let Some(plainer) = all.get(step.effect)
        {
            return plainer.describe(step);
        }
        self.chain.describe(step)
    }
}

/// A breadth-first search for chains of sets.
struct Listing<'a, S: CellSet> {
    sets: &'a AlmostLockedSets<S>,
    weak: Vec<Vec<NodeId>>,
    lengths: RangeInclusive<usize>,
    work: usize,
    found: Shortlist<S, SetChain<'a, S>>,
}

impl<'a, S: CellSet> Listing<'a, S> {
    /// Offers the chains that start with the set `first` holding its node `exit`.
    fn chains_from(&mut self, first: usize, exit: NodeId) {
        let (sets, fewest) = (self.sets, *self.lengths.start());
        // A node counts as seen apart for each length of chain that is still too short.
        let mut held = vec![0u8; sets.graph.node_count()];
        let mut lost = held.clone();
        let is_new = |seen: &mut [u8], node: NodeId, length: usize| {
            let bit = 1 << length.min(fewest - 1);
            let before = seen[node as usize];
            seen[node as usize] |= bit;
            before & bit == 0
        };
        let start = SetChain { sets, members: smallvec![first], links: smallvec![], closing: None };
        let mut queue = VecDeque::from([(start, exit)]);
        while let Some((mut chain, exit)) = queue.pop_front() {
            let length = chain.members.len();
            chain.links.push(sets.graph.node(exit).digit);
            self.work += self.weak[exit as usize].len();
            for &entry in &self.weak[exit as usize] {
                if !is_new(&mut lost, entry, length) {
                    continue;
                }
                for &next in sets.owners(entry) {
                    if chain.members.contains(&next) {
                        continue;
                    }
                    self.work += 1;
                    chain.members.push(next);
                    if length + 1 >= fewest && !chain.end_digits().is_empty() {
                        self.found.offer(chain.cost(), &chain.effect(), || chain.clone());
                    }
                    for &onward in sets.nodes_of(next) {
                        if length + 1 < *self.lengths.end()
                            && onward != entry
                            && is_new(&mut held, onward, length + 1)
                        {
                            queue.push_back((chain.clone(), onward));
                        }
                    }
                    chain.members.pop();
                }
            }
        }
    }
}
