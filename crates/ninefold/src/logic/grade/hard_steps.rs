//! The minutes that the hard steps of an extreme puzzle add.
//!
//! No timings of such puzzles exist, so the costs are judgement. They grow with the number of hard
//! steps, and with the longest argument that no solve can avoid. That is measured on chains from
//! each case of a cell or a house, which are what an expert tries where plain chains give out.

use std::collections::BTreeMap;
use std::ops::{BitAnd, BitOr};

use super::closure;
use crate::bits::BitSet;
use crate::cancel::Cancelled;
use crate::logic::{
    Board, CandidateId, CellSet, Effect, Level, Technique, TechniqueSet, Workspace,
};

const MINUTES_PER_STEP: f64 = 1.0;
const MINUTES_PER_NET: f64 = 2.0;
const MINUTES_PER_CLAIM: f64 = 3.0;

/// The claims in the shortest argument by cases, which cost nothing more, and in the longest that
/// is sought. Where none will do, the puzzle counts as needing one more than that.
const FEWEST_CLAIMS: usize = 3;
const MOST_CLAIMS: usize = 14;

/// Some of the board's candidates, by their numbers. A board with more than fit counts as needing
/// the longest argument.
type Candidates = BitSet<6>;

pub(super) fn minutes<S: CellSet>(
    board: Board<S>,
    work: &mut Workspace<S>,
    counts: &BTreeMap<Technique, u32>,
) -> Result<f64, Cancelled> {
    let cost = |(&technique, &count): (&Technique, &u32)| match technique.level() {
        _ if technique == Technique::ForcingNet => MINUTES_PER_NET * f64::from(count),
        Level::Extreme => MINUTES_PER_STEP * f64::from(count),
        _ => 0.0,
    };
    let claims = longest_argument(board, work)? - FEWEST_CLAIMS;
    Ok(counts.iter().map(cost).sum::<f64>() + MINUTES_PER_CLAIM * claims as f64)
}

/// The least number of claims such that arguments of no more finish the puzzle.
fn longest_argument<S: CellSet>(
    mut board: Board<S>,
    work: &mut Workspace<S>,
) -> Result<usize, Cancelled> {
    let mut claims = FEWEST_CLAIMS;
    loop {
        closure::exhaust(&mut board, work, TechniqueSet::up_to(Level::Master))?;
        if board.is_solved() {
            return Ok(claims);
        }
        // What one digit shows by itself is seen far sooner than any argument by cases.
        let mut overlays = Effect::default();
        for digit in board.digits() {
            overlays.eliminate(digit, work.failed_searches.dead_places.of(&board, digit));
        }
        if !overlays.is_empty() {
            board.apply(&overlays);
            continue;
        }
        let Some(mut cases) = Cases::new(&board) else { return Ok(MOST_CLAIMS + 1) };
        let mut effect = cases.effect(claims);
        while effect.is_empty() {
            claims += 1;
            if claims > MOST_CLAIMS {
                return Ok(claims);
            }
            effect = cases.effect(claims);
        }
        board.apply(&effect);
    }
}

/// What each candidate rules out by chains, for all candidates at once.
struct Cases {
    candidates: Vec<CandidateId>,
    /// The candidates of each cell, and the places of each digit in each house.
    requirements: Vec<Candidates>,
    /// Pairs in which the first makes the second true, by one strong link.
    hops: Vec<[usize; 2]>,
    /// For each number of hops, what each candidate rules out within it.
    ruled_out: Vec<Vec<Candidates>>,
}

impl Cases {
    fn new<S: CellSet>(board: &Board<S>) -> Option<Self> {
        let (geometry, size) = (board.geometry(), board.geometry().size());
        let of_digit =
            |digit| board.places(digit).iter().map(move |it| CandidateId::new(it, digit));
        let candidates: Vec<CandidateId> = board.digits().flat_map(of_digit).collect();
        if candidates.len() > Candidates::CAPACITY {
            return None;
        }
        let cells = geometry.cell_count();
        let requirements_of = |it: CandidateId| {
            let houses = geometry.houses_of(it.cell);
            houses
                .map(move |house| cells + house.index() * size + it.digit.index())
                .chain([it.cell.index()])
        };
        let mut requirements = vec![Candidates::EMPTY; cells + geometry.houses().len() * size];
        for (number, &candidate) in candidates.iter().enumerate() {
            requirements_of(candidate).for_each(|it| requirements[it].insert(number));
        }
        let excluded_by = |(number, &candidate): (usize, &CandidateId)| {
            let mut set = requirements_of(candidate)
                .map(|it| requirements[it])
                .fold(Candidates::EMPTY, BitOr::bitor);
            set.remove(number);
            set
        };
        let excluded: Vec<Candidates> = candidates.iter().enumerate().map(excluded_by).collect();
        let mut hops = Vec::new();
        requirements.retain(|&options| {
            let mut options = options.iter();
            let (Some(one), Some(other)) = (options.next(), options.next()) else { return false };
            let has_more = options.next().is_some();
            if !has_more {
                hops.extend(excluded[one].iter().map(|cause| [cause, other]));
                hops.extend(excluded[other].iter().map(|cause| [cause, one]));
            }
            has_more
        });
        Some(Self { candidates, requirements, hops, ruled_out: vec![excluded] })
    }

    /// What every option of some requirement rules out, where each option and each hop is a claim.
    fn effect<S: CellSet>(&mut self, claims: usize) -> Effect<S> {
        while self.ruled_out.len() <= claims - FEWEST_CLAIMS {
            let last = &self.ruled_out[self.ruled_out.len() - 1];
            let mut next = last.clone();
            self.hops.iter().for_each(|&[cause, result]| next[cause] |= last[result]);
            self.ruled_out.push(next);
        }
        let mut found = Candidates::EMPTY;
        for &options in &self.requirements {
            let Some(hops) = claims.checked_sub(options.iter().count()) else { continue };
            let at_best =
                options.iter().map(|option| self.ruled_out[hops][option]).reduce(BitAnd::bitand);
            if at_best == Some(Candidates::EMPTY) {
                continue;
            }
            // What the options so far all rule out, with up to so many hops between them.
            let mut within = [Candidates::FULL; MOST_CLAIMS];
            for option in options.iter() {
                for total in (0..=hops).rev() {
                    let split = |own: usize| within[total - own] & self.ruled_out[own][option];
                    within[total] = (0..=total).map(split).fold(Candidates::EMPTY, BitOr::bitor);
                }
            }
            found |= within[hops];
        }
        let mut effect = Effect::default();
        for CandidateId { cell, digit } in found.iter().map(|number| self.candidates[number]) {
            effect.eliminate(digit, S::single(cell));
        }
        effect
    }
}
