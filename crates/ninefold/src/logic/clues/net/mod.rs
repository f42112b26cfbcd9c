//! Forcing nets on a board with clues: suppose a candidate, follow all that the houses and the clues
//! then force, and see something break.
//!
//! A trial that fills the board has kept every rule. So every false candidate fails at some depth, and
//! nets always finish.

mod proof;
mod trial;

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Continue};

use smallvec::SmallVec;

use self::proof::Proof;
use self::trial::{Trial, slot};
use super::network::Network;
use super::supposition::Need;
use super::{Clues, Losses, Reports};
use crate::cancel::Cancel;
use crate::logic::{CandidateId, Flow, GO_ON, Stop, Want, poll_every};

/// How many plain nets are found, to choose the best from.
const CHOICES: usize = 12;

/// How many lines of a proof it is worth to strike a cell that has one candidate fewer.
const LINES_FOR_A_CANDIDATE: usize = 4;

/// How many forks are tried with one further level of assumptions, with two, and with more.
const FORKS_TRIED: [usize; 3] = [4, 2, 1];

/// Inside an assumption, only so many candidates are tried in their turn.
const MOST_TRIED: usize = 160;

/// Boards of up to so many digits are always finished. On others one step may make only so many
/// assumptions, since a proof can outgrow any memory.
const ALWAYS_FINISHED: usize = 9;
const LARGE_BUDGET: usize = 300_000;

const ASSUMPTIONS_BETWEEN_POLLS: usize = 32;

/// Candidates of which one is true.
type Fork = SmallVec<[CandidateId; 4]>;

pub(super) fn forcing_net(clues: &mut Clues, reports: &mut Reports) -> Flow {
    let cancel = clues.cancel.clone();
    let trial = Trial::new(Network::new(clues));
    let view = trial.network.view;
    let budget = if view.book.top() <= ALWAYS_FINISHED { usize::MAX } else { LARGE_BUDGET };
    let gains = vec![0; trial.slots()];
    let mut search = Search { trial, cancel, assumptions: 0, budget, gains };
    let wanted = if reports.want == Want::Simplest { CHOICES } else { usize::MAX };
    let mut proofs = Vec::new();
    for candidate in search.candidates() {
        proofs.extend(search.refute(candidate, 0)?);
        if proofs.len() == wanted {
            break;
        }
    }
    if proofs.is_empty() {
        proofs.extend(search.nested()?);
    }
    let cost = |proof: &Proof| {
        proof.size() + LINES_FOR_A_CANDIDATE * view.notes.of(proof.assumption.cell).len()
    };
    proofs.sort_by_cached_key(cost);
    for proof in &proofs {
        let losses = Losses::from_slice(&[(proof.assumption.cell, proof.assumption.digit.into())]);
        reports.eliminate(view, losses, &|writer| proof.describe(writer, &search.trial.network))?;
    }
    GO_ON
}

struct Search<'a> {
    trial: Trial<'a>,
    cancel: Cancel,
    /// How many have been made so far.
    assumptions: usize,
    budget: usize,
    /// How much each candidate removed when it was last assumed.
    gains: Vec<usize>,
}

impl Search<'_> {
    /// The open candidates, those of the cells that have fewest first.
    fn candidates(&self) -> Vec<CandidateId> {
        let mut candidates: Vec<CandidateId> = self.trial.notes.candidates().collect();
        candidates.sort_by_key(|candidate| self.trial.notes.of(candidate.cell).len());
        candidates
    }

    /// A net with assumptions inside its assumption, to the least depth that will do.
    fn nested(&mut self) -> ControlFlow<Stop, Option<Proof>> {
        let forks = self.forks();
        for depth in 1..=self.trial.slots() {
            for fork in forks.iter().take(FORKS_TRIED[depth.min(FORKS_TRIED.len()) - 1]) {
                if let proof @ Some(_) = self.refute_any(fork, depth)? {
                    return Continue(proof);
                }
            }
            if self.assumptions > self.budget {
                break;
            }
        }
        Continue(None)
    }

    fn refute_any(&mut self, fork: &Fork, depth: usize) -> ControlFlow<Stop, Option<Proof>> {
        // One of them is true, so there is no need to try a third after two have stood.
        for &candidate in fork.iter().take(2) {
            if let proof @ Some(_) = self.refute(candidate, depth)? {
                return Continue(proof);
            }
        }
        Continue(None)
    }

    /// A proof that `candidate` is false under the standing assumptions, with `depth` more inside it.
    fn refute(&mut self, candidate: CandidateId, depth: usize) -> ControlFlow<Stop, Option<Proof>> {
        poll_every(ASSUMPTIONS_BETWEEN_POLLS, self.assumptions, &self.cancel)?;
        self.assumptions += 1;
        let mut unmet = self.trial.assume(candidate).err();
        self.gains[slot(candidate)] = self.trial.gain();
        while unmet.is_none() && depth > 0 && self.assumptions <= self.budget {
            unmet = self.rule_out_failures()?;
            if unmet.is_some() || depth == 1 {
                break;
            }
            let Some(fork) = self.forks().into_iter().next() else { break };
            let Some(inner) = self.refute_any(&fork, depth - 1)? else { break };
            unmet = self.trial.rule_out(inner).err();
        }
        let proof = unmet.map(|unmet| self.trial.proof(unmet));
        self.trial.retract();
        Continue(proof)
    }

    /// Removes candidates that fail with no further assumption, until none does or a need is unmet.
    fn rule_out_failures(&mut self) -> ControlFlow<Stop, Option<Need>> {
        let mut candidates = self.candidates();
        candidates.truncate(MOST_TRIED);
        let mut untried = candidates.len();
        for &candidate in candidates.iter().cycle() {
            if untried == 0 {
                break;
            }
            untried -= 1;
            if self.trial.is_open(candidate)
                && let Some(proof) = self.refute(candidate, 0)?
            {
                if let Err(unmet) = self.trial.rule_out(proof) {
                    return Continue(Some(unmet));
                }
                untried = candidates.len();
            }
        }
        Continue(None)
    }

    /// The cells, and the digits of houses, with the fewest options. Those come first whose options
    /// all force much.
    fn forks(&self) -> Vec<Fork> {
        let (book, notes) = (self.trial.network.view.book, &self.trial.notes);
        let of_cell =
            |cell| notes.of(cell).iter().map(|digit| CandidateId::new(cell, digit)).collect();
        let mut forks: Vec<Fork> = notes.open.cells().map(of_cell).collect();
        for house in &book.houses {
            for digit in book.digits.iter() {
                let places = house.members.iter().map(|&cell| CandidateId::new(cell, digit));
                forks.push(places.filter(|&place| self.trial.is_open(place)).collect());
            }
        }
        forks.retain(|fork| fork.len() > 1);
        let gain = |candidate: &CandidateId| self.gains[slot(*candidate)] + 1;
        for fork in &mut forks {
            fork.sort_by_key(|candidate| Reverse(gain(candidate)));
        }
        let rank =
            |fork: &Fork| (fork.len(), Reverse(gain(&fork[0]) * gain(&fork[1])), fork[0], fork[1]);
        forks.sort_by_cached_key(rank);
        forks.dedup();
        forks
    }
}
