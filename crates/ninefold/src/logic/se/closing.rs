//! Which candidates begin a chain or a cycle at all.
//!
//! The hops are followed from many candidates at once, a bit for each. That is far quicker than a
//! search apiece, which then only has to trace the few that close.

use super::candidates::{CELLS, SIZE, houses_of};
use super::chains::{FEWEST_NODES, Family};
use super::findings::{Difficulty, Findings};
use crate::bits::ones;
use crate::logic::CandidateId;

/// A bit for each of the sources in hand.
type Sources = u128;

/// Those of `sources` that could give one of `findings`. `hops` lead from one to another, by place.
///
/// Two hops lead most sources back the way they came, so `has_short_cycle` tells those apart.
pub(super) fn closing(
    sources: &[CandidateId],
    hops: &[[u16; 2]],
    has_short_cycle: impl Fn(CandidateId) -> bool,
    family: Family,
    findings: &mut Findings,
) -> Vec<CandidateId> {
    let (mut closing, mut has_chain) = (Vec::new(), false);
    let at_once = Sources::BITS as usize;
    for (first, in_hand) in (0..).step_by(at_once).zip(sources.chunks(at_once)) {
        let mut own: Vec<Sources> = vec![0; sources.len()];
        (0..in_hand.len()).for_each(|bit| own[first + bit] = 1 << bit);
        let ruled_out = ruled_out_by_each(sources, &own);
        let (mut reached, mut latest, mut next) = (own.clone(), own.clone(), own.clone());
        let mut closed: Sources = 0;
        for nodes in (FEWEST_NODES..).step_by(2) {
            next.fill(0);
            hops.iter().for_each(|&[from, to]| next[usize::from(to)] |= latest[usize::from(from)]);
            let (mut cycles, mut chains, mut going_on): (Sources, _, _) = (0, 0, 0);
            for place in 0..sources.len() {
                cycles |= next[place] & own[place];
                chains |= next[place] & ruled_out[place];
                latest[place] = next[place] & !reached[place];
                reached[place] |= next[place];
                going_on |= latest[place];
            }
            for bit in ones(cycles) {
                if nodes > FEWEST_NODES + 2 || has_short_cycle(in_hand[bit]) {
                    closed |= 1 << bit;
                }
            }
            if let (Some(rating), 1..) = (family.chain_rating(), chains) {
                (closed, has_chain) = (closed | chains, true);
                findings.expect(Difficulty::new(rating, nodes, u32::MAX));
            }
            // One more hop would close a cycle of this many nodes.
            if going_on == 0 || !findings.wants(Difficulty::new(family.cycle_rating(), nodes, 0)) {
                break;
            }
        }
        closing.extend(ones(closed).map(|bit| in_hand[bit]));
    }
    // Whatever a cycle removes also begins a chain, if the family has any.
    if has_chain || family.chain_rating().is_none() { closing } else { Vec::new() }
}

/// For each of `sources`, the bits of those that it rules out.
fn ruled_out_by_each(sources: &[CandidateId], bits: &[Sources]) -> Vec<Sources> {
    let (mut in_cell, mut in_house) = ([0; CELLS], [[0; 3 * SIZE]; SIZE]);
    for (source, bit) in sources.iter().zip(bits) {
        in_cell[source.cell.index()] |= bit;
        for house in houses_of(source.cell) {
            in_house[source.digit.index()][house.index()] |= bit;
        }
    }
    let rivals = |(source, own): (&CandidateId, &Sources)| {
        let houses = houses_of(source.cell).into_iter();
        let same_digit = houses.map(|house| in_house[source.digit.index()][house.index()]);
        same_digit.fold(in_cell[source.cell.index()], |all: Sources, more| all | more) & !own
    };
    sources.iter().zip(bits).map(rivals).collect()
}
