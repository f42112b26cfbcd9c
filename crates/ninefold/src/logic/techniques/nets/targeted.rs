//! Small nets against chosen candidates, for a path that is meant to be short.
//!
//! The usual search rules out all that it can inside an assumption, and so its proofs lean on many
//! inner trials. This one splits the assumption into the two cases that settle most, which takes
//! far fewer.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Continue};

use smallvec::SmallVec;

use super::proof::{Proof, Requirement};
use super::{Depth, Search};
use crate::logic::{Board, CandidateId, CellSet, Effect, Flow, GO_ON, Sink, Stop, Workspace};

/// What an assumption that fails at once counts as, in cells filled. No one value is always best,
/// so each is tried.
const WORTH_OF_A_FAILURE: [u64; 2] = [24, 80];

/// How many of the board's most telling cells and houses are argued about.
const REQUIREMENTS: usize = 10;

type Options = SmallVec<[CandidateId; 9]>;

/// Whether nets with no trial inside them finish the board.
pub(crate) fn plain_nets_finish<S: CellSet>(
    board: &Board<S>,
    work: &Workspace<S>,
) -> ControlFlow<Stop, bool> {
    let mut search = Search::new(board, &work.cancel);
    search.rule_out_failures()?;
    Continue(search.trial.is_solved())
}

/// Reports a net against each false option of the cells and houses that settle most.
pub(crate) fn telling_nets<S: CellSet>(
    board: &Board<S>,
    work: &Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let ranked = Search::new(board, &work.cancel).ranked_requirements(WORTH_OF_A_FAILURE[0])?;
    let mut candidates: Vec<CandidateId> =
        ranked.into_iter().take(REQUIREMENTS).flatten().collect();
    candidates.sort_unstable();
    candidates.dedup();
    candidates.into_iter().try_for_each(|candidate| net_against(candidate, board, work, sink))
}

/// Reports the smallest net that is found against `candidate`, if it is false.
pub(crate) fn net_against<S: CellSet>(
    candidate: CandidateId,
    board: &Board<S>,
    work: &Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let mut search = Search::new(board, &work.cancel);
    let mut proofs = Vec::from_iter(search.refute(candidate, Depth::Singles)?);
    for worth in WORTH_OF_A_FAILURE.into_iter().take(if proofs.is_empty() { usize::MAX } else { 0 })
    {
        let Some(proof) = search.split(candidate, worth)? else { break };
        proofs.push(proof);
    }
    let Some(proof) = proofs.into_iter().min_by_key(Proof::size) else { return GO_ON };
    let mut effect = Effect::default();
    effect.eliminate(candidate.digit, S::single(candidate.cell));
    sink.report(&effect, &proof)
}

impl<S: CellSet> Search<'_, S> {
    fn split(&mut self, candidate: CandidateId, worth: u64) -> ControlFlow<Stop, Option<Proof>> {
        let mut broken = self.assume(candidate)?;
        while broken.is_none() && !self.is_spent() {
            let ranked = self.ranked_requirements(worth)?;
            let Some(&next) = ranked.first().and_then(|options| options.first()) else { break };
            let Some(inner) = self.split(next, worth)? else { break };
            broken = self.trial.rule_out(self.board, inner).err();
        }
        Continue(self.conclude(broken))
    }

    /// The open options of each requirement. Those with the fewest come first, and among them those
    /// whose options all force much; and so does the option that forces most.
    fn ranked_requirements(&mut self, worth: u64) -> ControlFlow<Stop, Vec<Options>> {
        let (board, size) = (self.board, self.board.geometry().size());
        let mut forced = vec![0; board.geometry().candidate_count()];
        for candidate in self.open_candidates() {
            let has_failed = self.assume(candidate)?.is_some();
            let filled = self.trial.filled().count() as u64;
            // A failure that takes long to show is worth less than a quick one.
            forced[candidate.index(size)] =
                if has_failed { worth * 16 / (8 + filled) + 1 } else { filled };
            self.trial.retract();
        }
        let gain = |candidate: &CandidateId| forced[candidate.index(size)];
        let open_options = |requirement: Requirement| {
            let mut options = requirement.options(board);
            options.retain(|&mut candidate| self.trial.is_open(candidate));
            options.sort_by_key(|candidate| Reverse(gain(candidate)));
            Some(options).filter(|options| options.len() > 1)
        };
        let mut ranked: Vec<Options> = self.requirements().filter_map(open_options).collect();
        ranked.sort_by_cached_key(|options| {
            (options.len(), Reverse(options.iter().map(gain).fold(1, u64::saturating_mul)))
        });
        Continue(ranked)
    }
}
