//! Everything that follows from one assumption, with the reason for each fact.

use super::candidates::{CANDIDATES, CandidateSet, PencilMarks, Unit, houses_of, number_of};
use crate::logic::cell_set::Small;
use crate::logic::{CandidateId, CellSet};

/// A candidate that is true or false.
#[derive(Clone, Copy)]
pub(super) struct KnownFact {
    pub(super) candidate: CandidateId,
    pub(super) holds: bool,
    reason: Reason,
    /// No more than the number of facts in its proof, and exactly that once `measured`.
    nodes: u16,
    measured: bool,
}

#[derive(Clone, Copy)]
enum Reason {
    Assumed,
    /// The true fact at this place rules it out.
    Rival(u16),
    /// All else in the unit is false.
    Last(Unit),
    /// By the lemma at this place.
    Lemma(u16),
}

/// A pattern or an inner chain that holds once its premises are false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Lemma {
    premises: CandidateSet,
    removed: CandidateSet,
    /// The nodes of an inner chain; a pattern counts for none.
    pub(super) nodes: u32,
}

/// Which inferences a trail may draw.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    /// Whether it may pass from one digit to another within a cell.
    pub(super) cells: bool,
    /// Whether a false candidate stays off the board, so that later links may rest on that.
    pub(super) remembers: bool,
}

pub(super) struct Trail {
    facts: Vec<KnownFact>,
    lemmas: Vec<Lemma>,
    /// The candidates known to be false, and those known to be true.
    known: [CandidateSet; 2],
    /// The place in `facts` of each known candidate.
    places: [u16; CANDIDATES],
    /// The next fact to follow up among the false ones, and among the true.
    due: [usize; 2],
    /// The places of two facts that contradict each other.
    contradiction: Option<[usize; 2]>,
}

impl Trail {
    pub(super) fn new() -> Self {
        let (lemmas, known, due, contradiction) = Default::default();
        let (facts, places) = (Vec::with_capacity(128), [0; CANDIDATES]);
        Self { facts, lemmas, known, places, due, contradiction }
    }

    /// Starts afresh.
    pub(super) fn assume(&mut self, candidate: CandidateId, holds: bool) {
        self.facts.clear();
        self.lemmas.clear();
        (self.known, self.due, self.contradiction) = Default::default();
        self.add(candidate, holds, Reason::Assumed, 1);
    }

    pub(super) fn known(&self, holds: bool) -> CandidateSet {
        self.known[usize::from(holds)]
    }

    pub(super) fn contradiction(&self) -> Option<[usize; 2]> {
        self.contradiction
    }

    /// Where the fact about a known candidate is.
    pub(super) fn place_of(&self, candidate: CandidateId) -> usize {
        self.places[number_of(candidate)].into()
    }

    /// Follows up every fact, the true ones first, until none is left or two contradict.
    pub(super) fn follow(&mut self, marks: &mut PencilMarks, scope: Scope) {
        while self.contradiction.is_none() {
            if let Some(place) = self.next_due(true) {
                self.rule_out_rivals(place, marks, scope);
            } else if let Some(place) = self.next_due(false) {
                self.find_last_left(self.facts[place], marks, scope);
            } else {
                break;
            }
        }
    }

    #[inline]
    fn next_due(&mut self, holds: bool) -> Option<usize> {
        let due = &mut self.due[usize::from(holds)];
        while let Some(fact) = self.facts.get(*due) {
            *due += 1;
            if fact.holds == holds {
                return Some(*due - 1);
            }
        }
        None
    }

    fn rule_out_rivals(&mut self, place: usize, marks: &PencilMarks, scope: Scope) {
        let KnownFact { candidate, nodes, .. } = self.facts[place];
        let reason = Reason::Rival(place as u16);
        if scope.cells {
            marks.each_rival(candidate, Unit::Cell, |rival| {
                self.add(rival, false, reason, nodes + 1)
            });
        }
        for house in houses_of(candidate.cell) {
            let settled =
                self.known[usize::from(false)][candidate.digit] | Small::single(candidate.cell);
            for cell in (marks.places(candidate.digit, house) - settled).iter() {
                self.add(CandidateId::new(cell, candidate.digit), false, reason, nodes + 1);
            }
        }
    }

    fn find_last_left(
        &mut self,
        KnownFact { candidate, nodes, .. }: KnownFact,
        marks: &mut PencilMarks,
        scope: Scope,
    ) {
        let mut look_in = |unit| {
            if let Some(last) = marks.sole_rival(candidate, unit) {
                self.add(last, true, Reason::Last(unit), nodes + 1);
            }
        };
        if scope.cells {
            look_in(Unit::Cell);
        }
        houses_of(candidate.cell).into_iter().for_each(|house| look_in(Unit::House(house)));
        if scope.remembers {
            marks.remove(candidate);
        }
    }

    #[inline]
    fn add(&mut self, candidate: CandidateId, holds: bool, reason: Reason, nodes: u16) {
        if self.known[usize::from(holds)].contains(candidate) || self.contradiction.is_some() {
            return;
        }
        if self.known[usize::from(!holds)].contains(candidate) {
            self.contradiction = Some([self.place_of(candidate), self.facts.len()]);
        } else {
            self.known[usize::from(holds)].insert(candidate);
            self.places[number_of(candidate)] = self.facts.len() as u16;
        }
        self.facts.push(KnownFact { candidate, holds, reason, nodes, measured: false });
    }

    /// Takes on a finding that rests on some of this trail's facts. Returns whether it is news.
    pub(super) fn adopt(
        &mut self,
        removed: CandidateSet,
        premises: CandidateSet,
        nodes: u32,
    ) -> bool {
        let known = self.facts.len();
        let deepest =
            premises.iter().map(|candidate| self.facts[self.place_of(candidate)].nodes).max();
        if let Some(deepest) = deepest {
            let reason = Reason::Lemma(self.lemmas.len() as u16);
            removed.iter().for_each(|candidate| self.add(candidate, false, reason, deepest + 1));
        }
        let is_news = self.facts.len() > known;
        if is_news {
            self.lemmas.push(Lemma { premises, removed, nodes });
        }
        is_news
    }

    /// A quick lower bound on [`Self::nodes`].
    pub(super) fn least_nodes(&self, place: usize) -> u32 {
        self.facts[place].nodes.into()
    }

    /// How many facts the proof of one has, on the board that the trail started from.
    pub(super) fn nodes(&mut self, place: usize, start: &PencilMarks) -> u32 {
        if !self.facts[place].measured {
            let mut nodes = 0;
            self.each_in_proof(place, start, |_| nodes += 1);
            self.facts[place] = KnownFact { nodes, measured: true, ..self.facts[place] };
        }
        self.least_nodes(place)
    }

    /// Adds to `lemmas` the inner chains in the proof of a fact that are not there yet.
    pub(super) fn gather_lemmas(&self, place: usize, start: &PencilMarks, lemmas: &mut Vec<Lemma>) {
        if self.lemmas.iter().all(|lemma| lemma.nodes == 0) {
            return;
        }
        self.each_in_proof(place, start, |fact| {
            if let Reason::Lemma(index) = fact.reason {
                let lemma = self.lemmas[usize::from(index)];
                if !lemmas.contains(&lemma) {
                    lemmas.push(lemma);
                }
            }
        });
    }

    /// The candidates whose absence the links in the proof of a fact may rest on.
    pub(super) fn support(&self, place: usize, start: &PencilMarks) -> CandidateSet {
        let mut support = CandidateSet::default();
        self.each_in_proof(place, start, |fact| {
            if let Reason::Last(unit) = fact.reason {
                support |= start.span(fact.candidate, unit);
            }
        });
        support
    }

    /// Visits each fact of a proof once. Premises come before what they prove, so it runs backwards.
    fn each_in_proof(&self, place: usize, start: &PencilMarks, mut visit: impl FnMut(&KnownFact)) {
        let mut needed = [0u64; (CANDIDATES + 1).div_ceil(64)];
        needed[place / 64] = 1 << (place % 64);
        for word in (0..=place / 64).rev() {
            while let Some(bit) = needed[word].checked_ilog2() {
                needed[word] ^= 1 << bit;
                let fact = &self.facts[word * 64 + bit as usize];
                let mut need = |place: usize| needed[place / 64] |= 1 << (place % 64);
                match fact.reason {
                    Reason::Assumed => {}
                    Reason::Rival(place) => need(place.into()),
                    Reason::Last(unit) => {
                        start.each_rival(fact.candidate, unit, |m| need(self.place_of(m)))
                    }
                    Reason::Lemma(index) => {
                        let premises = &self.lemmas[usize::from(index)].premises;
                        premises.iter().for_each(|candidate| need(self.place_of(candidate)));
                    }
                }
                visit(fact);
            }
        }
    }
}
