//! Forcing nets: suppose a candidate, follow all that it forces, and see a rule break.
//!
//! Where no assumption fails by singles alone, further assumptions are tried inside it. Only a
//! broken rule is ever used: an assumption that happens to fill the board proves nothing.
//!
//! A placed digit leaves all of its peers, by a house or by a constraint. So a full board keeps every
//! rule, every false candidate leaves some cell or house without an option, and nets always finish.

mod proof;
mod targeted;
#[cfg(test)]
mod tests;
mod trial;

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Continue};

use proof::{Proof, Requirement};
pub(crate) use targeted::{net_against, plain_nets_finish, telling_nets};
use trial::Trial;

use super::shortlist::Shortlist;
use crate::cancel::Cancel;
use crate::logic::{Board, CandidateId, CellSet, Effect, Flow, GO_ON, Sink, Stop, Workspace, poll};

/// How many nets of two levels are found, to choose the smallest from.
const NESTED_CHOICES: usize = 8;

/// After this many assumptions, the search for nets of two levels settles for those that it has.
const NESTED_PATIENCE: usize = 30_000;

/// Past this many candidates, more than a usual 9x9 has, only a few are tried for two levels.
const MANY_CANDIDATES: usize = 360;
const FEW_TRIES: usize = 16;

/// Boards up to this size are always finished. On larger ones a proof can outgrow any memory.
const ALWAYS_FINISHED: usize = 9;

/// How many assumptions one step on a larger board may make.
const LARGE_BUDGET: usize = 3_000_000;

const ASSUMPTIONS_BETWEEN_POLLS: usize = 256;

pub(crate) fn forcing_net<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let mut search = Search::new(board, &work.cancel);
    let mut candidates = search.open_candidates();
    let mut found = Shortlist::new();
    for depth in [Depth::Singles, Depth::Nested, Depth::Unlimited] {
        if depth == Depth::Nested {
            // The more an assumption forces, the sooner it fails.
            let forced = search.measure(&candidates)?;
            candidates
                .sort_by_key(|candidate| Reverse(forced[candidate.index(board.geometry().size())]));
        }
        let is_thorough = depth != Depth::Nested || candidates.len() <= MANY_CANDIDATES;
        for &candidate in candidates.iter().take(if is_thorough { usize::MAX } else { FEW_TRIES }) {
            if let Some(proof) = search.refute(candidate, depth)? {
                let mut effect = Effect::default();
                effect.eliminate(candidate.digit, S::single(candidate.cell));
                found.offer(proof.size(), &effect, || proof);
            }
            let wanted = match depth {
                Depth::Singles => usize::MAX,
                Depth::Nested if search.assumptions < NESTED_PATIENCE => NESTED_CHOICES,
                Depth::Nested | Depth::Unlimited => 1,
            };
            if found.len() >= wanted || search.is_spent() {
                break;
            }
        }
        if found.len() > 0 {
            return found.report(sink);
        }
    }
    GO_ON
}

/// What may be used inside an assumption.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Singles,
    /// Singles, and assumptions that fail by singles.
    Nested,
    /// Those, and where they stall, assumptions within assumptions to any depth.
    Unlimited,
}

struct Search<'a, S: CellSet> {
    board: &'a Board<'a, S>,
    trial: Trial<S>,
    cancel: &'a Cancel,
    /// How many have been made so far.
    assumptions: usize,
    budget: usize,
}

impl<'a, S: CellSet> Search<'a, S> {
    fn new(board: &'a Board<'a, S>, cancel: &'a Cancel) -> Self {
        let is_small = board.geometry().size() <= ALWAYS_FINISHED;
        let budget = if is_small { usize::MAX } else { LARGE_BUDGET };
        Self { board, trial: Trial::new(board), cancel, assumptions: 0, budget }
    }

    /// Each open cell, and each digit in each house.
    fn requirements(&self) -> impl Iterator<Item = Requirement> {
        let board = self.board;
        let houses = board.geometry().each_house().flat_map(move |(house, _)| {
            board.digits().map(move |digit| Requirement::House(house, digit))
        });
        board.open_cells().iter().map(Requirement::Cell).chain(houses)
    }

    fn is_spent(&self) -> bool {
        self.assumptions > self.budget
    }

    fn open_candidates(&self) -> Vec<CandidateId> {
        let candidates =
            |digit| self.trial.places(digit).iter().map(move |cell| CandidateId::new(cell, digit));
        self.board.digits().flat_map(candidates).collect()
    }

    /// Makes an assumption, and gives the requirement that it breaks by singles, if any.
    fn assume(&mut self, candidate: CandidateId) -> ControlFlow<Stop, Option<Requirement>> {
        if self.assumptions.is_multiple_of(ASSUMPTIONS_BETWEEN_POLLS) {
            poll(self.cancel)?;
        }
        self.assumptions += 1;
        Continue(self.trial.assume(self.board, candidate).err())
    }

    /// A proof that `candidate` is false under the standing assumptions.
    fn refute(&mut self, candidate: CandidateId, depth: Depth) -> ControlFlow<Stop, Option<Proof>> {
        let mut broken = self.assume(candidate)?;
        while broken.is_none() && depth != Depth::Singles && !self.is_spent() {
            broken = self.rule_out_failures()?;
            if broken.is_some() || depth == Depth::Nested || self.trial.is_solved() {
                break;
            }
            let Some(next) = self.best_branch()? else { break };
            let Some(inner) = self.refute(next, depth)? else { break };
            broken = self.trial.rule_out(self.board, inner).err();
        }
        Continue(self.conclude(broken))
    }

    /// Retracts the latest assumption, with the proof against it if it broke a requirement.
    fn conclude(&mut self, broken: Option<Requirement>) -> Option<Proof> {
        let proof = broken.map(|requirement| self.trial.proof(self.board, requirement));
        self.trial.retract();
        proof
    }

    /// Removes candidates that fail by singles, until none does or a requirement breaks.
    fn rule_out_failures(&mut self) -> ControlFlow<Stop, Option<Requirement>> {
        let (candidates, size) = (self.open_candidates(), self.board.geometry().size());
        // What a harmless assumption forces is harmless too, until the next removal.
        let (mut harmless_at, mut removals) =
            (vec![usize::MAX; self.board.geometry().candidate_count()], 0);
        let mut untried = candidates.len();
        for &candidate in candidates.iter().cycle() {
            if untried == 0 {
                break;
            }
            untried -= 1;
            if !self.trial.is_open(candidate) || harmless_at[candidate.index(size)] == removals {
                continue;
            }
            let broken = self.assume(candidate)?;
            if broken.is_none() {
                self.trial
                    .filled()
                    .for_each(|candidate| harmless_at[candidate.index(size)] = removals);
            }
            if let Some(proof) = self.conclude(broken) {
                if let Err(requirement) = self.trial.rule_out(self.board, proof) {
                    return Continue(Some(requirement));
                }
                (untried, removals) = (candidates.len(), removals + 1);
            }
        }
        Continue(None)
    }

    /// How many cells each of `candidates` fills, by cell and then digit.
    fn measure(&mut self, candidates: &[CandidateId]) -> ControlFlow<Stop, Vec<u16>> {
        let size = self.board.geometry().size();
        let mut forced = vec![0; self.board.geometry().candidate_count()];
        for &candidate in candidates {
            self.assume(candidate)?;
            forced[candidate.index(size)] = self.trial.filled().count() as u16;
            self.trial.retract();
        }
        Continue(forced)
    }

    /// An option of the requirement with the fewest left. Ties go to options that force the most.
    fn best_branch(&mut self) -> ControlFlow<Stop, Option<CandidateId>> {
        let forced = self.measure(&self.open_candidates())?;
        let (board, geometry) = (self.board, self.board.geometry());
        let gain = |candidate: &CandidateId| u64::from(forced[candidate.index(geometry.size())]);
        let choices = self.requirements().filter_map(|requirement| {
            let mut options = requirement.options(board);
            options.retain(|&mut candidate| self.trial.is_open(candidate));
            let product = options.iter().map(gain).fold(1, u64::saturating_mul);
            Some(((options.len(), Reverse(product)), options.into_iter().max_by_key(gain)?))
        });
        Continue(choices.min_by_key(|&(rank, _)| rank).map(|(_, candidate)| candidate))
    }
}
