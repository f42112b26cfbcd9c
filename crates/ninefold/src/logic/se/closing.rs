//! Which candidates begin a chain or a cycle, and how short it could be.
//!
//! The links are followed from many candidates at once, a bit for each. That is far quicker than a
//! search apiece, which then only has to trace the few that could be the easiest.

use super::candidates::{CANDIDATES, CELLS, SIZE, houses_of, number_of};
use super::chains::{FEWEST_NODES, Family};
use super::findings::{Difficulty, Findings};
use crate::bits::BitSet;
use crate::logic::CandidateId;

/// The sources in hand. Those of a usual position all fit.
type Sources = BitSet<4>;

/// The cells, and then each digit in each house.
const UNITS: usize = CELLS + SIZE * 3 * SIZE;
const ABSENT: u16 = u16::MAX;

/// A candidate at the end of a strong link, and the sources that concern it.
#[derive(Default)]
struct Node {
    /// Its cell, box, row and column, as places in [`Closing::tallies`].
    units: [u16; 4],
    itself: Sources,
    rivals: Sources,
    /// Those that make it true, and those of them that did so only with the last hop.
    reached: Sources,
    latest: Sources,
    /// Those that make it false with the hop in hand, and true.
    off: Sources,
    on: Sources,
}

/// The sources that make a node of one unit true, and those that make several.
#[derive(Clone, Copy, Default)]
struct Tally {
    once: Sources,
    twice: Sources,
}

/// The buffers of the search.
#[derive(Default)]
pub(super) struct Closing {
    nodes: Vec<Node>,
    links: Vec<[u16; 2]>,
    tallies: Vec<Tally>,
    /// The place in `nodes` of each candidate, and in `tallies` of each unit.
    node_of: Vec<u16>,
    tally_of: Vec<u16>,
}

/// The sources that some number of hops lead back to, and those that they lead to a rival of.
struct Closed {
    first_source: usize,
    hops: u32,
    cycles: Sources,
    chains: Sources,
}

impl Closing {
    /// Those of `sources` that could give one of `findings`, each with the fewest nodes it could take.
    pub(super) fn search(
        &mut self,
        sources: &[CandidateId],
        strong_links: &[[CandidateId; 2]],
        family: Family,
        findings: &mut Findings,
    ) -> Vec<(CandidateId, u32)> {
        self.number(strong_links);
        let (mut closed, mut shortest_chain) = (Vec::new(), u32::MAX);
        for first_source in (0..sources.len()).step_by(Sources::CAPACITY) {
            self.begin(&sources[first_source..], family);
            for hops in 1.. {
                let (cycles, chains, goes_on) = self.cross_strong_links();
                closed.push(Closed { first_source, hops, cycles, chains });
                let nodes = 2 * hops + 2;
                if let Some(rating) = family.chain_rating()
                    && !chains.is_empty()
                {
                    shortest_chain = shortest_chain.min(nodes);
                    findings.expect(Difficulty::new(rating, nodes, u32::MAX));
                }
                // One more hop would close a cycle of this many nodes.
                if !goes_on || !findings.wants(Difficulty::new(family.cycle_rating(), nodes, 0)) {
                    break;
                }
                self.cross_weak_links(family);
            }
        }
        // Whatever a cycle removes begins a chain of two nodes more, if the family has any.
        let shortest_cycle = match family.chain_rating() {
            Some(_) => FEWEST_NODES.max(shortest_chain - 2),
            None => FEWEST_NODES,
        };
        let mut closing = Vec::new();
        for Closed { first_source, hops, cycles, chains } in closed {
            if 2 * hops >= shortest_cycle {
                closing.extend(cycles.iter().map(|bit| (sources[first_source + bit], 2 * hops)));
            }
            if family.chain_rating().is_some() {
                let nodes = 2 * hops + 2;
                closing.extend(chains.iter().map(|bit| (sources[first_source + bit], nodes)));
            }
        }
        closing.sort_unstable();
        closing.dedup_by_key(|&mut (source, _)| source);
        closing
    }

    /// Numbers the ends of the links, and their units.
    fn number(&mut self, strong_links: &[[CandidateId; 2]]) {
        let Self { nodes, links, tallies, node_of, tally_of } = self;
        nodes.clear();
        links.clear();
        for (table, length) in [(&mut *node_of, CANDIDATES), (&mut *tally_of, UNITS)] {
            table.clear();
            table.resize(length, ABSENT);
        }
        let mut tally_count = 0;
        let mut tally = |unit: usize| {
            // The least of the two is the new number only if there was none, and takes no branch.
            let number = tally_of[unit].min(tally_count);
            tally_of[unit] = number;
            tally_count += u16::from(number == tally_count);
            number
        };
        let mut node = |candidate| {
            let node = &mut node_of[number_of(candidate)];
            if *node == ABSENT {
                *node = nodes.len() as u16;
                nodes.push(Node { units: units_of(candidate).map(&mut tally), ..Node::default() });
            }
            *node
        };
        links.extend(strong_links.iter().map(|link| link.map(&mut node)));
        // One more gathers the units that have no node.
        tallies.resize(usize::from(tally_count) + 1, Tally::default());
    }

    /// Supposes each of the first `sources` true, which makes its rivals false.
    fn begin(&mut self, sources: &[CandidateId], family: Family) {
        self.tallies.fill(Tally::default());
        self.nodes.iter_mut().for_each(|node| node.itself = Sources::EMPTY);
        let spare = self.tallies.len() - 1;
        for (bit, &source) in sources.iter().take(Sources::CAPACITY).enumerate() {
            for &unit in &units_of(source)[first_weak_unit(family)..] {
                self.tallies[usize::from(self.tally_of[unit]).min(spare)].once.insert(bit);
            }
            if let Some(node) = self.nodes.get_mut(usize::from(self.node_of[number_of(source)])) {
                node.itself.insert(bit);
            }
        }
        for node in &mut self.nodes {
            let [cell, a, b, c] = node.units.map(|unit| self.tallies[usize::from(unit)].once);
            node.rivals = (cell | a | b | c) - node.itself;
            (node.reached, node.off) = (node.itself, node.rivals);
        }
    }

    /// Returns the sources of the cycles and chains that this closes, and whether any goes on.
    fn cross_strong_links(&mut self) -> (Sources, Sources, bool) {
        for link in &self.links {
            let [one, other] = link.map(usize::from);
            let (one_off, other_off) = (self.nodes[one].off, self.nodes[other].off);
            self.nodes[one].on |= other_off;
            self.nodes[other].on |= one_off;
        }
        let [mut cycles, mut chains, mut going_on] = [Sources::EMPTY; 3];
        for node in &mut self.nodes {
            let on = std::mem::take(&mut node.on);
            cycles |= on & node.itself;
            chains |= on & node.rivals;
            node.latest = on - node.reached;
            node.reached |= on;
            going_on |= node.latest;
        }
        (cycles, chains, !going_on.is_empty())
    }

    /// Makes the rivals of the latest true nodes false.
    fn cross_weak_links(&mut self, family: Family) {
        self.tallies.fill(Tally::default());
        let tallies = &mut self.tallies[..];
        for &Node { units, latest, .. } in &self.nodes {
            for &unit in &units[first_weak_unit(family)..] {
                let Tally { once, twice } = tallies[usize::from(unit)];
                tallies[usize::from(unit)] =
                    Tally { once: once | latest, twice: twice | once & latest };
            }
        }
        for node in &mut self.nodes {
            let [cell, a, b, c] = node.units.map(|unit| &self.tallies[usize::from(unit)]);
            let once = cell.once | a.once | b.once | c.once;
            node.off = (once - node.latest) | cell.twice | a.twice | b.twice | c.twice;
        }
    }
}

/// Only a mixed chain has weak links within a cell, which is the first of a candidate's units.
fn first_weak_unit(family: Family) -> usize {
    usize::from(family != Family::Mixed)
}

#[inline]
fn units_of(CandidateId { cell, digit }: CandidateId) -> [usize; 4] {
    let [a, b, c] = houses_of(cell).map(|house| CELLS + digit.index() * 3 * SIZE + house.index());
    [cell.index(), a, b, c]
}
