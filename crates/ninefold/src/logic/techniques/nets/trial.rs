//! Trying out an assumption: following the singles that it forces, and remembering why.

use super::proof::{Claim, Inference, LostOption, Proof, Reason, Requirement};
use crate::board::Digit;
use crate::logic::{Board, CandidateId, CellId, CellSet, DigitMask};

/// The candidates that are left. A cell that a trial has filled keeps its digit as a candidate.
#[derive(Debug, Default)]
struct State<S: CellSet> {
    in_cell: Vec<DigitMask>,
    /// How many places each digit has in each house, by house and then digit.
    in_house: Vec<u8>,
    places: S::PerDigit,
    open: S,
}

impl<S: CellSet> State<S> {
    fn copy_from(&mut self, other: &Self) {
        self.in_cell.clone_from(&other.in_cell);
        self.in_house.clone_from(&other.in_house);
        (self.places, self.open) = (other.places, other.open);
    }
}

#[derive(Debug)]
struct Event {
    claim: Claim,
    reason: Reason,
    /// Whether the proof that is being gathered rests on this.
    needed: bool,
}

/// A board under a stack of assumptions. A change fails with the requirement that it breaks.
#[derive(Debug, Default)]
pub(super) struct Trial<S: CellSet> {
    state: State<S>,
    /// The state before each standing assumption; any further ones are spare buffers.
    saved: Vec<State<S>>,
    /// Where in `events` each standing assumption is.
    assumptions: Vec<usize>,
    events: Vec<Event>,
    /// The event that removed each candidate, by cell and then digit; stale for those still there.
    causes: Vec<u32>,
    /// The requirements that are down to one option, in order of discovery so that proofs stay short.
    forced: Vec<Requirement>,
}

impl<S: CellSet> Trial<S> {
    pub(super) fn new(board: &Board<S>) -> Self {
        let geometry = board.geometry();
        let counts = geometry.houses().iter().flat_map(|&house| {
            board.digits().map(move |digit| (house & board.places(digit)).len() as u8)
        });
        let state = State {
            in_cell: (0..geometry.cell_count())
                .map(|it| board.candidates(CellId::new(it)))
                .collect(),
            in_house: counts.collect(),
            places: *board.all_places(),
            open: board.open_cells(),
        };
        Self { state, causes: vec![0; geometry.candidate_count()], ..Self::default() }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.state.open.is_empty()
    }

    pub(super) fn is_open(&self, candidate: CandidateId) -> bool {
        self.state.in_cell[candidate.cell.index()].contains(candidate.digit)
            && self.state.open.contains(candidate.cell)
    }

    /// The open cells that can still take `digit`.
    pub(super) fn places(&self, digit: Digit) -> S {
        self.state.places[digit.index()] & self.state.open
    }

    /// The cells that the latest assumption has filled, its own included.
    pub(super) fn filled(&self) -> impl Iterator<Item = CandidateId> {
        let events = &self.events[self.assumptions.last().copied().unwrap_or_default()..];
        events.iter().filter(|event| event.claim.holds).map(|event| event.claim.candidate)
    }

    /// Supposes that `candidate` is true, until [`Trial::retract`].
    pub(super) fn assume(
        &mut self,
        board: &Board<S>,
        candidate: CandidateId,
    ) -> Result<(), Requirement> {
        if self.saved.len() == self.assumptions.len() {
            self.saved.push(State::default());
        }
        self.saved[self.assumptions.len()].copy_from(&self.state);
        self.assumptions.push(self.events.len());
        self.forced.clear();
        self.place(board, candidate, Reason::Assumed)?;
        self.follow(board)
    }

    pub(super) fn retract(&mut self) {
        if let Some(start) = self.assumptions.pop() {
            std::mem::swap(&mut self.state, &mut self.saved[self.assumptions.len()]);
            self.events.truncate(start);
        }
    }

    /// Removes the candidate that `proof` refutes.
    pub(super) fn rule_out(&mut self, board: &Board<S>, proof: Proof) -> Result<(), Requirement> {
        let claim = Claim { candidate: proof.assumption, holds: false };
        self.events.push(Event { claim, reason: Reason::Refuted(Box::new(proof)), needed: false });
        self.forced.clear();
        self.remove(board, claim.candidate)?;
        self.follow(board)
    }

    fn follow(&mut self, board: &Board<S>) -> Result<(), Requirement> {
        let mut next = 0;
        while let Some(&requirement) = self.forced.get(next) {
            next += 1;
            // A requirement that lost its last option has already ended the trial.
            let candidate = match requirement {
                Requirement::Cell(cell) => {
                    let Some(digit) = self.state.in_cell[cell.index()].first() else { continue };
                    CandidateId::new(cell, digit)
                }
                Requirement::House(house, digit) => {
                    let places = self.places(digit) & board.geometry().house(house);
                    let Some(cell) = places.first() else { continue };
                    CandidateId::new(cell, digit)
                }
            };
            if self.state.open.contains(candidate.cell) {
                self.place(board, candidate, Reason::Forced(requirement))?;
            }
        }
        Ok(())
    }

    fn place(
        &mut self,
        board: &Board<S>,
        candidate: CandidateId,
        reason: Reason,
    ) -> Result<(), Requirement> {
        let (cell, digit) = (candidate.cell, candidate.digit);
        self.events.push(Event { claim: Claim { candidate, holds: true }, reason, needed: false });
        self.state.open -= S::single(cell);
        for other in (self.state.in_cell[cell.index()] - digit.into()).iter() {
            self.remove(board, CandidateId::new(cell, other))?;
        }
        let peers = self.state.places[digit.index()] & board.geometry().peers(cell);
        peers.iter().try_for_each(|peer| self.remove(board, CandidateId::new(peer, digit)))
    }

    /// Removes a candidate on account of the latest event.
    #[inline]
    fn remove(&mut self, board: &Board<S>, candidate: CandidateId) -> Result<(), Requirement> {
        let (geometry, cell, index) = (board.geometry(), candidate.cell, candidate.digit.index());
        self.causes[candidate.index(geometry.size())] = self.events.len() as u32 - 1;
        self.state.places[index] -= S::single(cell);
        self.state.in_cell[cell.index()] -= candidate.digit.into();
        let left = self.state.in_cell[cell.index()];
        if left.is_empty() {
            return Err(Requirement::Cell(cell));
        } else if left.has_at_most(1) {
            self.forced.push(Requirement::Cell(cell));
        }
        for house in geometry.houses_of(cell) {
            let count = &mut self.state.in_house[house.index() * geometry.size() + index];
            *count -= 1;
            match *count {
                0 => return Err(Requirement::House(house, candidate.digit)),
                1 => self.forced.push(Requirement::House(house, candidate.digit)),
                _ => {}
            }
        }
        Ok(())
    }

    /// Gathers just the events of the latest assumption that `broken` rests on. Retract it next.
    pub(super) fn proof(&mut self, board: &Board<S>, broken: Requirement) -> Proof {
        let start = self.assumptions.last().copied().unwrap_or_default();
        let losses = self.losses(board, broken, None);
        let mut inferences = Vec::new();
        for at in (start + 1..self.events.len()).rev() {
            let event = &mut self.events[at];
            if !event.needed {
                continue;
            }
            let (claim, reason) =
                (event.claim, std::mem::replace(&mut event.reason, Reason::Assumed));
            let losses = match &reason {
                Reason::Forced(requirement) => {
                    self.losses(board, *requirement, Some(claim.candidate))
                }
                Reason::Refuted(inner) => {
                    inner.premises.iter().for_each(|&(at, _)| self.events[at].needed = true);
                    Vec::new()
                }
                Reason::Assumed => Vec::new(),
            };
            inferences.push(Inference { claim, reason, losses });
        }
        inferences.reverse();
        let mut premises = Vec::new();
        for (at, event) in self.events[..start].iter_mut().enumerate() {
            if std::mem::take(&mut event.needed) {
                premises.push((at, event.claim));
            }
        }
        Proof {
            assumption: self.events[start].claim.candidate,
            premises,
            inferences,
            broken,
            losses,
        }
    }

    /// How `requirement` lost each of its options but `kept`. The events that did it become needed.
    fn losses(
        &mut self,
        board: &Board<S>,
        requirement: Requirement,
        kept: Option<CandidateId>,
    ) -> Vec<LostOption> {
        let lost =
            requirement.options(board).into_iter().filter(|&candidate| Some(candidate) != kept);
        lost.map(|candidate| {
            let event =
                &mut self.events[self.causes[candidate.index(board.geometry().size())] as usize];
            event.needed = true;
            LostOption { candidate, cause: event.claim }
        })
        .collect()
    }
}
