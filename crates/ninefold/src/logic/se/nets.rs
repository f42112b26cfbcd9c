//! Forcing chains that branch: from Nishio to nets that have nets inside them.
//!
//! Each candidate is assumed in turn. It goes if that leads to a contradiction, and whatever follows
//! from every candidate of a cell or house, or from one being both true and false, is so.

use smallvec::SmallVec;

use super::candidates::{
    ALL_DIGITS, Board, CANDIDATES, CandidateSet, PencilMarks, Unit, houses_of, number_of,
};
use super::closing::Closing;
use super::findings::{Difficulty, Findings};
use super::trail::{Scope, Trail};
use super::{chains, patterns};
use crate::board::Digit;
use crate::cancel::Cancelled;
use crate::logic::cell_set::Small;
use crate::logic::{CandidateId, CellId, CellSet, DigitMask, Workspace};

/// The rank that settles ties packs, from the top: the form of the argument, its number, whether the
/// conclusion is a denial, and the conclusion's place on its trail. These are their lowest bits.
const FORM_SHIFT: u32 = 28;
const ARGUMENT_SHIFT: u32 = 11;
const DENIAL_SHIFT: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NetKind {
    /// Contradictions on one digit.
    Nishio,
    /// An unbranched chain from each candidate of a cell or house.
    Multiple,
    Dynamic(InnerMethod),
}

/// What a dynamic chain may turn to when singles run out. Each kind of chain comes after patterns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum InnerMethod {
    None,
    Patterns,
    Chains,
    /// Plain chains, and then multiple ones.
    MultipleChains,
    /// Dynamic chains that have this inner method themselves.
    Nets(&'static InnerMethod),
}

impl NetKind {
    fn rating(self) -> u8 {
        match self {
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic(InnerMethod::None) => 85,
            Self::Dynamic(InnerMethod::Patterns) => 90,
            Self::Dynamic(InnerMethod::Chains) => 95,
            Self::Dynamic(InnerMethod::MultipleChains) => 100,
            Self::Dynamic(InnerMethod::Nets(_)) => 105,
        }
    }
}

/// The forms of argument, in order of preference among equals.
#[derive(Clone, Copy)]
enum Form {
    EitherWay,
    Cell,
    House,
    Contradiction,
}

/// Room for the trails of one depth of nesting.
#[derive(Default)]
pub(super) struct Nets {
    trails: Vec<Trail>,
    closing: Closing,
    inner: Option<Box<Nets>>,
}

impl Nets {
    pub(super) fn search(
        &mut self,
        board: &Board,
        kind: NetKind,
        work: &mut Workspace<Small>,
        findings: &mut Findings,
    ) -> Result<(), Cancelled> {
        let start = &PencilMarks::new(board);
        let (trail_of, trails_used, cases) = ([DENIAL; CANDIDATES], 1, 0);
        let mut search =
            Search { nets: self, board, start, kind, work, findings, trail_of, trails_used, cases };
        let mut cells = board.open_cells() - board.cells_with::<1>();
        if kind == NetKind::Multiple {
            cells -= board.cells_with::<2>();
        }
        cells.iter().try_for_each(|cell| search.argue_from(cell))
    }
}

/// The trail that is lent to each assumption that a candidate is false, and to all of Nishio's.
const DENIAL: u16 = 0;

/// The trails of the cases of an argument.
type Cases = SmallVec<[usize; 9]>;

struct Search<'a> {
    nets: &'a mut Nets,
    board: &'a Board<'a>,
    start: &'a PencilMarks<'a>,
    kind: NetKind,
    work: &'a mut Workspace<Small>,
    findings: &'a mut Findings,
    /// The trail on which each candidate is true; [`DENIAL`] until that is made.
    trail_of: [u16; CANDIDATES],
    trails_used: u16,
    /// How many arguments have been tried.
    cases: u32,
}

impl Search<'_> {
    fn argue_from(&mut self, cell: CellId) -> Result<(), Cancelled> {
        self.work.cancel.check()?;
        let mut candidates = self.start.in_cell(cell);
        if self.kind == NetKind::Nishio {
            return candidates.try_for_each(|candidate| self.argue_on_one_digit(candidate));
        }
        for candidate in candidates.clone() {
            let affirmed = self.affirm(candidate)?;
            if self.kind != NetKind::Multiple {
                self.refute(affirmed, candidate, false);
                self.trace(DENIAL.into(), candidate, false)?;
                self.refute(DENIAL.into(), candidate, true);
            }
            if self.kind != NetKind::Multiple && candidates.clone().count() > 2 {
                self.agree(Form::EitherWay, &[affirmed, DENIAL.into()], None);
            }
            for house in houses_of(cell) {
                let places = self.start.places(candidate.digit, house);
                if places.first() == Some(cell) && places.only().is_none() {
                    let cases = places
                        .iter()
                        .map(|cell| self.affirm(CandidateId::new(cell, candidate.digit)));
                    let cases = cases.collect::<Result<Cases, _>>()?;
                    self.agree(Form::House, &cases, Some((candidate, Unit::House(house))));
                }
            }
        }
        let cases =
            candidates.map(|candidate| self.affirm(candidate)).collect::<Result<Cases, _>>()?;
        self.agree(
            Form::Cell,
            &cases,
            Some((CandidateId::new(cell, Digit::from_index(0)), Unit::Cell)),
        );
        Ok(())
    }

    /// Nishio can only show that a place is dead, or that all its rivals are.
    fn argue_on_one_digit(&mut self, candidate: CandidateId) -> Result<(), Cancelled> {
        let CandidateId { cell, digit } = candidate;
        let dead = self.work.failed_searches.dead_places.of(self.board, digit);
        let rivals = self.board.places(digit) & self.board.geometry().peers(cell);
        for (holds, may_fail) in [(true, dead.contains(cell)), (false, rivals.is_within(dead))] {
            if may_fail {
                self.trace(DENIAL.into(), candidate, holds)?;
                self.refute(DENIAL.into(), candidate, !holds);
            }
        }
        Ok(())
    }

    /// The trail on which `candidate` is true.
    fn affirm(&mut self, candidate: CandidateId) -> Result<usize, Cancelled> {
        if self.trail_of[number_of(candidate)] == DENIAL {
            self.trail_of[number_of(candidate)] = self.trails_used;
            self.trace(self.trails_used.into(), candidate, true)?;
            self.trails_used += 1;
        }
        Ok(self.trail_of[number_of(candidate)].into())
    }

    fn trace(
        &mut self,
        trail_number: usize,
        candidate: CandidateId,
        holds: bool,
    ) -> Result<(), Cancelled> {
        let Nets { trails, inner, .. } = &mut *self.nets;
        trails.resize_with(trails.len().max(trail_number + 1), Trail::new);
        let (trail, mut marks) = (&mut trails[trail_number], *self.start);
        let scope = Scope {
            cells: self.kind != NetKind::Nishio,
            remembers: self.kind != NetKind::Multiple,
        };
        trail.assume(candidate, holds);
        trail.follow(&mut marks, scope);
        if let NetKind::Dynamic(method) = self.kind {
            while method != InnerMethod::None
                && trail.contradiction().is_none()
                && use_inner_method(
                    trail,
                    *self.board,
                    method,
                    inner.get_or_insert_default(),
                    self.work,
                )?
            {
                trail.follow(&mut marks, scope);
            }
        }
        Ok(())
    }

    /// If the trail ends in a contradiction, `candidate` is the opposite of what it assumed.
    fn refute(&mut self, trail_number: usize, candidate: CandidateId, holds: bool) {
        if let Some(ends) = self.nets.trails[trail_number].contradiction() {
            let order = self.next_order(Form::Contradiction);
            self.conclude(candidate, holds, &ends.map(|place| (trail_number, place)), order, None);
        }
    }

    /// Concludes whatever all the cases agree on. They are those of `source`, if they have one.
    fn agree(&mut self, form: Form, cases: &[usize], source: Option<(CandidateId, Unit)>) {
        let order = self.next_order(form);
        for holds in [true, false] {
            let known =
                cases.iter().map(|&trail_number| self.nets.trails[trail_number].known(holds));
            let agreed = known.fold(self.start.all, |agreed, known| agreed & known);
            for candidate in agreed.iter() {
                let ends = cases.iter().map(|&trail_number| {
                    (trail_number, self.nets.trails[trail_number].place_of(candidate))
                });
                let ends: SmallVec<[_; 9]> = ends.collect();
                let order = order | u32::from(!holds) << DENIAL_SHIFT | ends[0].1 as u32;
                self.conclude(candidate, holds, &ends, order, source);
            }
        }
    }

    /// Ranks an argument among its equals.
    fn next_order(&mut self, form: Form) -> u32 {
        self.cases += 1;
        (form as u32) << FORM_SHIFT | self.cases << ARGUMENT_SHIFT
    }

    /// Offers a conclusion whose proof is those of `ends`: each a trail and a place on it.
    fn conclude(
        &mut self,
        candidate: CandidateId,
        holds: bool,
        ends: &[(usize, usize)],
        order: u32,
        source: Option<(CandidateId, Unit)>,
    ) {
        let (start, trails) = (self.start, &mut self.nets.trails);
        let difficulty = |nodes| Difficulty::new(self.kind.rating(), nodes, order);
        let rivals = || start.in_cell(candidate.cell).filter(|&rival| rival != candidate);
        let is_wanted = |nodes| {
            if holds {
                rivals().any(|rival| self.findings.wants_for(rival, difficulty(nodes)))
            } else {
                self.findings.wants_for(candidate, difficulty(nodes))
            }
        };
        if !is_wanted(
            ends.iter().map(|&(trail_number, place)| trails[trail_number].least_nodes(place)).sum(),
        ) {
            return;
        }
        let outer: u32 = ends
            .iter()
            .map(|&(trail_number, place)| trails[trail_number].nodes(place, start))
            .sum();
        if !is_wanted(outer) {
            return;
        }
        let mut lemmas = Vec::new();
        ends.iter().for_each(|&(trail_number, place)| {
            trails[trail_number].gather_lemmas(place, start, &mut lemmas)
        });
        let nodes = outer + lemmas.iter().map(|lemma| lemma.nodes).sum::<u32>();
        let own = DigitMask::from(candidate.digit);
        let digits = if holds { ALL_DIGITS - own } else { own };
        let removed = CandidateSet::spread(digits, Small::single(candidate.cell)) & start.all;
        self.findings.offer(difficulty(nodes), removed, || {
            let mut support =
                source.map(|(candidate, unit)| start.span(candidate, unit)).unwrap_or_default();
            ends.iter().for_each(|&(trail_number, place)| {
                support |= trails[trail_number].support(place, start)
            });
            support
        });
    }
}

/// Gives a stalled trail all the findings of the first technique that has any for it.
fn use_inner_method(
    trail: &mut Trail,
    mut board: Board,
    method: InnerMethod,
    inner: &mut Nets,
    work: &mut Workspace<Small>,
) -> Result<bool, Cancelled> {
    work.cancel.check()?;
    let absent = trail.known(false);
    absent.take_from(&mut board);
    let mut helped = false;
    for techniques in patterns::IN_NETS {
        for &technique in techniques {
            patterns::each_with_support(technique, &board, work, |removed, support| {
                helped |= trail.adopt(removed, support & absent, 0);
            });
        }
        if helped {
            return Ok(true);
        }
    }
    let kinds: &[Option<NetKind>] = match method {
        InnerMethod::None | InnerMethod::Patterns => &[],
        InnerMethod::Chains => &[None],
        InnerMethod::MultipleChains => &[None, Some(NetKind::Multiple)],
        InnerMethod::Nets(&method) => &[Some(NetKind::Dynamic(method))],
    };
    for &kind in kinds {
        let mut findings = Findings::easiest_for_each();
        match kind {
            None => chains::search(&board, work, &mut inner.closing, &mut findings),
            Some(kind) => inner.search(&board, kind, work, &mut findings)?,
        }
        for finding in findings.into_sorted() {
            helped |=
                trail.adopt(finding.removed, finding.support & absent, finding.difficulty.nodes);
        }
        if helped {
            break;
        }
    }
    Ok(helped)
}
