//! Chains that all end by ruling out one candidate, each from one case of several.
//!
//! They are found backwards. If the target being true makes a candidate false, then that candidate
//! being true makes the target false. So one search from the target serves every case.

use smallvec::SmallVec;

use crate::board::Digit;
use crate::logic::{Board, CandidateId, CellSet, Effect, HouseId, Role, StepBuilder};

/// The candidates that are true if `candidate` is false, each with its house, or none for the cell.
pub(super) fn only_alternatives<S: CellSet>(
    board: &Board<S>,
    CandidateId { cell, digit }: CandidateId,
) -> impl Iterator<Item = (CandidateId, Option<HouseId>)> {
    let geometry = board.geometry();
    let in_cell = (board.candidates(cell) - digit.into()).only();
    let in_houses = geometry.houses_of(cell).filter_map(move |house| {
        let other = ((geometry.house(house) & board.places(digit)) - S::single(cell)).only()?;
        Some((CandidateId::new(other, digit), Some(house)))
    });
    in_cell.map(|other| (CandidateId::new(cell, other), None)).into_iter().chain(in_houses)
}

/// A strong link, as a branch reads it: `off` is false, so `on` is true.
#[derive(Clone, Copy)]
struct Hop {
    off: CandidateId,
    on: CandidateId,
    house: Option<HouseId>,
}

type Alternatives = SmallVec<[(CandidateId, Option<HouseId>); 4]>;

/// What follows from one candidate by chains that never branch.
pub(super) struct Implications<'a, S: CellSet> {
    board: &'a Board<'a, S>,
    /// By cell and then digit, as are the next.
    alternatives: Vec<Alternatives>,
    /// For a false candidate, the first hop of its way back, and how many there are.
    ways_back: Vec<(Option<Hop>, usize)>,
    target: CandidateId,
    ruled_out: S::PerDigit,
}

impl<'a, S: CellSet> Implications<'a, S> {
    /// Visits what follows from each candidate of `board` in turn.
    pub(super) fn of_each(board: &'a Board<'a, S>, mut visit: impl FnMut(&Self)) {
        let (size, count) = (board.geometry().size(), board.geometry().candidate_count());
        let of_digit =
            |digit| board.places(digit).iter().map(move |it| CandidateId::new(it, digit));
        let candidates: Vec<CandidateId> = board.digits().flat_map(of_digit).collect();
        let Some(&target) = candidates.first() else { return };
        let mut alternatives = vec![SmallVec::new(); count];
        for &candidate in &candidates {
            alternatives[candidate.index(size)] = only_alternatives(board, candidate).collect();
        }
        let (ways_back, ruled_out) = (vec![(None, 0); count], Default::default());
        let mut implications = Self { board, alternatives, ways_back, target, ruled_out };
        for target in candidates {
            implications.suppose(target);
            visit(&implications);
        }
    }

    fn suppose(&mut self, target: CandidateId) {
        let (board, size) = (self.board, self.board.geometry().size());
        (self.target, self.ruled_out) = (target, Default::default());
        let mut is_true = S::PerDigit::default();
        let (mut queue, mut next) = (vec![(target, None, 0)], 0);
        while let Some(&(candidate, way_back, length)) = queue.get(next) {
            next += 1;
            for digit in board.digits() {
                let excluded = if digit == candidate.digit {
                    board.geometry().peers(candidate.cell)
                } else {
                    S::single(candidate.cell)
                };
                let mut fresh = (excluded & board.places(digit)) - self.ruled_out(digit);
                if digit == target.digit {
                    fresh -= S::single(target.cell);
                }
                self.ruled_out[digit.index()] |= fresh;
                for on in fresh.iter().map(|cell| CandidateId::new(cell, digit)) {
                    self.ways_back[on.index(size)] = (way_back, length);
                    for &(off, house) in &self.alternatives[on.index(size)] {
                        if off != target && !is_true[off.digit.index()].contains(off.cell) {
                            is_true[off.digit.index()] |= S::single(off.cell);
                            queue.push((off, Some(Hop { off, on, house }), length + 1));
                        }
                    }
                }
            }
        }
    }

    pub(super) fn target(&self) -> CandidateId {
        self.target
    }

    /// The places that `digit` loses.
    pub(super) fn ruled_out(&self, digit: Digit) -> S {
        self.ruled_out[digit.index()]
    }

    pub(super) fn effect(&self) -> Effect<S> {
        let mut effect = Effect::default();
        effect.eliminate(self.target.digit, S::single(self.target.cell));
        effect
    }

    /// The strong links in the branches from `cases`, which must all be ruled out.
    pub(super) fn length(&self, cases: impl Iterator<Item = CandidateId>) -> usize {
        cases.map(|case| self.way_back(case).1).sum()
    }

    pub(super) fn branches(&self, cases: impl Iterator<Item = CandidateId>) -> Branches {
        let hops =
            |case| std::iter::successors(self.way_back(case).0, |hop| self.way_back(hop.on).0);
        let cases = cases.map(|case| (case, hops(case).collect())).collect();
        Branches { cases, target: self.target }
    }

    fn way_back(&self, candidate: CandidateId) -> (Option<Hop>, usize) {
        self.ways_back[candidate.index(self.board.geometry().size())]
    }
}

pub(super) struct Branches {
    cases: Vec<(CandidateId, Vec<Hop>)>,
    target: CandidateId,
}

impl Branches {
    /// Marks each case in `role` and draws its chain. Returns a sentence for each, after a space.
    pub(super) fn tell<S: CellSet>(&self, step: &mut StepBuilder<S>, role: Role) -> String {
        self.cases.iter().for_each(|(case, _)| step.mark(case.digit, S::single(case.cell), role));
        let mut text = String::new();
        for (case, hops) in &self.cases {
            let mut last = *case;
            text += &format!(" If {} is {}", step.cell(case.cell), step.digit(case.digit));
            for (nth, &Hop { off, on, house }) in hops.iter().enumerate() {
                step.mark(off.digit, S::single(off.cell), Role::Off);
                step.mark(on.digit, S::single(on.cell), Role::On);
                step.weak_link(last.node(), off.node());
                step.strong_link(off.node(), on.node());
                let result = match house {
                    None => format!("it is {}", step.digit(on.digit)),
                    Some(house) => {
                        step.mark_house(house, Role::Base);
                        format!("{} is, in {}", step.cell(on.cell), step.house(house))
                    }
                };
                let (joint, sight) =
                    (if nth == 0 { "," } else { ";" }, step.link_sight(last.node(), off.node()));
                let (cell, digit) = (step.cell(off.cell), step.digit(off.digit));
                text += &format!("{joint} then {cell} is not {digit}{sight}, so {result}");
                last = on;
            }
            step.weak_link(last.node(), self.target.node());
            let (cell, digit) = (step.cell(self.target.cell), step.digit(self.target.digit));
            let sight = step.link_sight(last.node(), self.target.node());
            let joint = if hops.is_empty() { "," } else { ";" };
            text += &format!("{joint} then {cell} is not {digit}{sight}.");
        }
        text
    }
}
