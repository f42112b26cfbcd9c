//! Unbranched chains and cycles, measured by their nodes.
//!
//! A hop leads from a true candidate, by way of one that it rules out, to the only candidate left
//! in that one's cell or house. The search from each candidate is breadth first, and stops at the
//! length of the easiest finding so far.

use super::candidates::{Board, CANDIDATES, CandidateSet, PencilMarks, Unit, houses_of, number_of};
use super::closing::closing;
use super::findings::{Difficulty, Findings};
use crate::logic::cell_set::Small;
use crate::logic::{CandidateId, CellSet};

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

pub(super) fn search(board: &Board, findings: &mut Findings) {
    let marks = PencilMarks::new(board);
    let unsettled = board.open_cells() - board.cells_with::<1>();
    let mut search = Search {
        board,
        marks: &marks,
        family: Family::OneDigit,
        hops: Vec::with_capacity(1024),
        hops_of: [(0, 0); CANDIDATES],
        visits: Vec::with_capacity(256),
        visitor: [0; CANDIDATES],
        searches: 0,
    };
    for family in [Family::OneDigit, Family::BivalueCells, Family::Mixed] {
        if findings.wants(Difficulty::new(family.cycle_rating(), FEWEST_NODES, 0)) {
            let cells =
                if family == Family::BivalueCells { board.cells_with::<2>() } else { unsettled };
            search.link(family, cells);
            let sources: Vec<CandidateId> = cells.iter().flat_map(|it| marks.in_cell(it)).collect();
            let hops = search.hops_among(&sources);
            for source in
                closing(&sources, &hops, |it| search.has_short_cycle(it), family, findings)
            {
                search.explore(source, findings);
            }
        }
    }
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
    hops: Vec<Hop>,
    /// Where each candidate's hops start and end.
    hops_of: [(u16, u16); CANDIDATES],
    visits: Vec<Visit>,
    /// The number of the last search to reach each candidate.
    visitor: [u16; CANDIDATES],
    searches: u16,
}

impl Search<'_> {
    /// Lists the hops of `family` among `cells`.
    fn link(&mut self, family: Family, cells: Small) {
        let marks = self.marks;
        let (mut strong, mut strong_of) = (Vec::with_capacity(512), [(0, 0); CANDIDATES]);
        let mut linked = CandidateSet::default();
        for off in cells.iter().flat_map(|cell| marks.in_cell(cell)) {
            let start = strong.len();
            let mut add = |unit| match marks.sole_rival(off, unit) {
                Some(on) if strong[start..].iter().all(|hop: &Hop| hop.on != on) => {
                    strong.push(Hop { off, on, unit });
                    linked.insert(off);
                }
                _ => {}
            };
            if family != Family::OneDigit {
                add(Unit::Cell);
            }
            if family != Family::BivalueCells {
                houses_of(off.cell).map(Unit::House).into_iter().for_each(add);
            }
            strong_of[number_of(off)] = (start as u16, strong.len() as u16);
        }
        self.family = family;
        self.hops.clear();
        for candidate in cells.iter().flat_map(|cell| marks.in_cell(cell)) {
            let start = self.hops.len();
            let mut follow = |off: CandidateId| {
                let (from, to) = strong_of[number_of(off)];
                let hops = strong[from.into()..to.into()].iter();
                self.hops.extend(hops.filter(|hop| hop.on != candidate));
            };
            if family == Family::Mixed {
                marks.each_rival(candidate, Unit::Cell, &mut follow);
            }
            let mut rivals = linked[candidate.digit] - Small::single(candidate.cell);
            for house in houses_of(candidate.cell).map(|house| self.board.geometry().house(house)) {
                (rivals & house)
                    .iter()
                    .for_each(|cell| follow(CandidateId::new(cell, candidate.digit)));
                rivals -= house;
            }
            self.hops_of[number_of(candidate)] = (start as u16, self.hops.len() as u16);
        }
    }

    fn hops_from(&self, candidate: CandidateId) -> &[Hop] {
        let (start, end) = self.hops_of[number_of(candidate)];
        &self.hops[start.into()..end.into()]
    }

    /// Whether two hops lead from `source` back to it, by different ways.
    fn has_short_cycle(&self, source: CandidateId) -> bool {
        self.hops_from(source).iter().any(|out| {
            self.hops_from(out.on).iter().any(|back| back.on == source && back.off != out.off)
        })
    }

    /// Each hop, as the places among `sources` that it leads from and to.
    fn hops_among(&self, sources: &[CandidateId]) -> Vec<[u16; 2]> {
        let mut place_of = [0; CANDIDATES];
        (0..).zip(sources).for_each(|(place, &source)| place_of[number_of(source)] = place);
        let mut hops = Vec::with_capacity(self.hops.len());
        for (from, &source) in (0..).zip(sources) {
            hops.extend(
                self.hops_from(source).iter().map(|hop| [from, place_of[number_of(hop.on)]]),
            );
        }
        hops
    }

    /// Supposes `source` true, and looks for a way back to it or to a candidate that rules it out.
    fn explore(&mut self, source: CandidateId, findings: &mut Findings) {
        let family = self.family;
        // Ties go to the family, then to the source, then to a cycle before a chain.
        let order = (family as u32) << 16 | (number_of(source) as u32) << 1;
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
            let (start, end) = self.hops_of[number_of(on)];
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
