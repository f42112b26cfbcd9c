//! Unbranched chains and cycles, measured by their nodes.
//!
//! A hop leads from a true candidate, by way of one that it rules out, to the only candidate left
//! in that one's cell or house. The search from each candidate is breadth first, and stops at the
//! length of the easiest finding so far.

use super::candidates::{
    ALL_DIGITS, Board, CANDIDATES, CandidateSet, PencilMarks, Unit, houses_of, number_of,
};
use super::closing::Closing;
use super::findings::{Difficulty, Findings};
use crate::bits::ones;
use crate::logic::cell_set::Small;
use crate::logic::{CandidateId, CellSet, DigitMask, Workspace};

/// The nodes of the shortest cycle.
pub(super) const FEWEST_NODES: u32 = 4;

/// The links that a chain may use, in order of preference.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    OneDigit,
    BivalueCells,
    Mixed,
}

impl Family {
    pub(super) fn cycle_rating(self) -> u8 {
        if self == Self::Mixed { 70 } else { 65 }
    }

    /// The scale has no rating of its own for an open chain of bivalue cells.
    pub(super) fn chain_rating(self) -> Option<u8> {
        match self {
            Self::OneDigit => Some(66),
            Self::BivalueCells => None,
            Self::Mixed => Some(70),
        }
    }
}

pub(super) fn search(
    board: &Board,
    work: &mut Workspace<Small>,
    closing: &mut Closing,
    findings: &mut Findings,
) {
    let marks = PencilMarks::new(board);
    let (unsettled, bivalue) =
        (board.open_cells() - board.cells_with::<1>(), board.cells_with::<2>());
    // The strong links in houses come first, and then those in cells.
    let mut links = conjugate_pairs(board, unsettled);
    let in_houses = links.len();
    links.extend(bivalue.iter().filter_map(|cell| {
        Some(marks.digits(cell).pair()?.map(|digit| CandidateId { cell, digit }))
    }));
    let dead_places = &mut work.failed_searches.dead_places;
    let promising: DigitMask =
        board.digits().filter(|&digit| dead_places.may_have_any(board, digit)).collect();
    let mut one_digit_links = links[..in_houses].to_vec();
    one_digit_links.retain(|[end, _]| promising.contains(end.digit));
    for (family, cells, digits, links) in [
        (Family::OneDigit, unsettled, promising, &one_digit_links[..]),
        (Family::BivalueCells, bivalue, ALL_DIGITS, &links[in_houses..]),
        (Family::Mixed, unsettled, ALL_DIGITS, &links[..]),
    ] {
        if links.is_empty()
            || !findings.wants(Difficulty::new(family.cycle_rating(), FEWEST_NODES, 0))
        {
            continue;
        }
        let mut sources = Vec::with_capacity(256);
        for cell in cells.iter() {
            sources.extend(marks.in_cell(cell).filter(|it| digits.contains(it.digit)));
        }
        let mut search = None;
        for (source, nodes) in closing.search(&sources, links, family, findings) {
            let order = order(family, source);
            if findings.wants(Difficulty::new(family.cycle_rating(), nodes, order)) {
                let new = || Search::new(board, &marks, family, links);
                search.get_or_insert_with(new).explore(source, findings);
            }
        }
    }
}

/// The two places of a digit in each house where it has just two, both among `cells`.
fn conjugate_pairs(board: &Board, cells: Small) -> Vec<[CandidateId; 2]> {
    let (houses, mut pairs) = (board.geometry().houses(), Vec::with_capacity(256));
    for digit in board.open_digits() {
        let places = board.places(digit);
        // Gathering the houses as bits first spares a branch for each.
        let paired = houses.iter().rev().fold(0_u32, |paired, &house| {
            let rest = (places & house).without_first();
            paired << 1 | u32::from(!rest.is_empty() & !rest.has_several())
        });
        let pairs_of_digit =
            ones(paired).filter_map(|house| (places & houses[house] & cells).pair());
        pairs.extend(pairs_of_digit.map(|pair| pair.map(|cell| CandidateId { cell, digit })));
    }
    pairs
}

/// Ties go to the family, then to the source. The lowest bit puts a cycle before a chain.
fn order(family: Family, source: CandidateId) -> u32 {
    (family as u32) << 16 | (number_of(source) as u32) << 1
}

#[derive(Clone, Copy)]
struct Hop {
    off: CandidateId,
    on: CandidateId,
    /// What holds just those two.
    unit: Unit,
}

#[derive(Clone, Copy)]
struct Visit {
    hop: Hop,
    parent: u16,
    /// The nodes of a chain or cycle that closes straight after this visit.
    nodes: u16,
}

struct Search<'a> {
    board: &'a Board<'a>,
    marks: &'a PencilMarks<'a>,
    family: Family,
    /// The candidates that have a strong link.
    linked: CandidateSet,
    hops: Vec<Hop>,
    /// Where each candidate's hops start and end, once they are listed.
    hops_of: [Option<(u16, u16)>; CANDIDATES],
    visits: Vec<Visit>,
    /// The number of the last search to reach each candidate.
    visitor: [u16; CANDIDATES],
    searches: u16,
}

impl<'a> Search<'a> {
    fn new(
        board: &'a Board,
        marks: &'a PencilMarks,
        family: Family,
        strong_links: &[[CandidateId; 2]],
    ) -> Self {
        let mut linked = CandidateSet::default();
        strong_links.as_flattened().iter().for_each(|&candidate| linked.insert(candidate));
        Self {
            board,
            marks,
            family,
            linked,
            hops: Vec::with_capacity(512),
            hops_of: [None; CANDIDATES],
            visits: Vec::with_capacity(128),
            visitor: [0; CANDIDATES],
            searches: 0,
        }
    }

    /// Where the hops from `candidate` start and end.
    fn hops_from(&mut self, candidate: CandidateId) -> (u16, u16) {
        if let Some(listed) = self.hops_of[number_of(candidate)] {
            return listed;
        }
        let (start, marks) = (self.hops.len(), self.marks);
        if self.family == Family::Mixed {
            marks.each_rival(candidate, Unit::Cell, |off| self.add_hops(candidate, off));
        }
        let mut rivals = self.linked[candidate.digit] - Small::single(candidate.cell);
        for house in houses_of(candidate.cell).map(|house| self.board.geometry().house(house)) {
            for cell in (rivals & house).iter() {
                self.add_hops(candidate, CandidateId::new(cell, candidate.digit));
            }
            rivals -= house;
        }
        *self.hops_of[number_of(candidate)].insert((start as u16, self.hops.len() as u16))
    }

    /// Lists the hops from `candidate` by way of its rival `off`.
    fn add_hops(&mut self, candidate: CandidateId, off: CandidateId) {
        let (start, family) = (self.hops.len(), self.family);
        let mut add = |unit| match self.marks.sole_rival(off, unit) {
            Some(on) if on != candidate && self.hops[start..].iter().all(|hop| hop.on != on) => {
                self.hops.push(Hop { off, on, unit });
            }
            _ => {}
        };
        if family != Family::OneDigit {
            add(Unit::Cell);
        }
        if family != Family::BivalueCells {
            houses_of(off.cell).map(Unit::House).into_iter().for_each(add);
        }
    }

    /// Supposes `source` true, and looks for a way back to it or to a candidate that rules it out.
    fn explore(&mut self, source: CandidateId, findings: &mut Findings) {
        let (family, order) = (self.family, order(self.family, source));
        let peers = self.board.geometry().peers(source.cell);
        let rules_out_source = |candidate: CandidateId| {
            if candidate.digit == source.digit {
                peers.contains(candidate.cell)
            } else {
                candidate.cell == source.cell
            }
        };
        self.searches += 1;
        self.visits.clear();
        // Of this first hop, only where it leads is ever read.
        let hop = Hop { off: source, on: source, unit: Unit::Cell };
        self.visits.push(Visit { hop, parent: 0, nodes: 2 });
        let (mut index, mut wanted_nodes) = (0, 2);
        while let Some(&Visit { hop: Hop { on, .. }, nodes, .. }) = self.visits.get(index) {
            let cycle_difficulty = || Difficulty::new(family.cycle_rating(), nodes.into(), order);
            if nodes > wanted_nodes && !findings.wants(cycle_difficulty()) {
                return;
            }
            wanted_nodes = nodes;
            if let Some(base) = family.chain_rating()
                && rules_out_source(on)
            {
                let difficulty = Difficulty::new(base, nodes.into(), order + 1);
                if findings.wants_for(source, difficulty) {
                    findings.offer(difficulty, source.into(), || self.support(self.path_to(index)));
                }
            }
            let (start, end) = self.hops_from(on);
            for place in start..end {
                let hop = self.hops[usize::from(place)];
                if hop.on == source {
                    self.close_cycle(index, hop, cycle_difficulty(), findings);
                } else if self.visitor[number_of(hop.on)] != self.searches {
                    self.visitor[number_of(hop.on)] = self.searches;
                    self.visits.push(Visit { hop, parent: index as u16, nodes: nodes + 2 });
                }
            }
            index += 1;
        }
    }

    /// A cycle holds one way round or the other, so what both ways rule out in other cells goes.
    fn close_cycle(
        &self,
        index: usize,
        last: Hop,
        difficulty: Difficulty,
        findings: &mut Findings,
    ) {
        if self.path_to(index).any(|hop| hop.off == last.off) {
            return;
        }
        let cycle = || self.path_to(index).chain([last]);
        let (mut forward, mut backward, mut cells) =
            (CandidateSet::default(), CandidateSet::default(), Small::EMPTY);
        for Hop { on, off, .. } in cycle() {
            forward[on.digit] |= self.board.geometry().peers(on.cell);
            backward[off.digit] |= self.board.geometry().peers(off.cell);
            cells |= Small::of([on.cell, off.cell]);
        }
        let removed = (forward & backward & self.marks.all).without_cells(cells);
        if !removed.is_empty() {
            findings.offer(difficulty, removed, || self.support(cycle()));
        }
    }

    /// The hops that lead to a visit, last first.
    fn path_to(&self, index: usize) -> impl Iterator<Item = Hop> {
        std::iter::successors(Some(index), |&index| Some(self.visits[index].parent.into()))
            .take_while(|&index| index != 0)
            .map(|index| self.visits[index].hop)
    }

    fn support(&self, hops: impl Iterator<Item = Hop>) -> CandidateSet {
        let mut support = CandidateSet::default();
        hops.for_each(|hop| support |= self.marks.span(hop.on, hop.unit));
        support
    }
}
