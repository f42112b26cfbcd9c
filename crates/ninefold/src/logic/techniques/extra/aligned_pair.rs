//! Aligned pair exclusion: a digit of one cell that goes with no digit of another.

use crate::board::Digit;
use crate::logic::links::AlmostLockedSet;
use crate::logic::techniques::shortlist::Shortlist;
use crate::logic::{
    Board, CandidateId, CellId, CellSet, DigitMask, Effect, Flow, Pattern, Role, Sink, StepBuilder,
    Workspace,
};

/// Larger sets are easier to follow as a chain of sets.
const LARGEST_SET: usize = 3;

pub(crate) fn aligned_pair_exclusion<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    work.almost_locked.update(board, &mut work.masks, &work.cancel)?;
    let (geometry, mut found) = (board.geometry(), Shortlist::new());
    let small = work.almost_locked.all.iter().take_while(|set| set.size <= LARGEST_SET);
    let sets: Vec<_> = small.map(|set| (*set, geometry.common_peers(set.cells))).collect();
    for cell in board.open_cells().iter() {
        let seen: Vec<_> = sets.iter().filter(|(_, peers)| peers.contains(cell)).collect();
        let partners = seen.iter().fold(S::EMPTY, |all, (_, peers)| all | *peers);
        for partner in ((partners & board.open_cells()) - S::single(cell)).iter() {
            for digit in board.candidates(cell).iter() {
                let mut others = board.candidates(partner);
                if geometry.peers(cell).contains(partner) {
                    others -= digit.into();
                }
                let blocking = |other: Digit| {
                    let both = DigitMask::from(digit) | other.into();
                    let mut sets = seen.iter().filter(|(_, peers)| peers.contains(partner));
                    sets.find(|(set, _)| other != digit && both.is_within(set.digits))
                };
                let blocks = others.iter().map(|other| Some((other, blocking(other)?.0)));
                if let Some(blocks) = blocks.collect::<Option<Vec<_>>>()
                    && !blocks.is_empty()
                {
                    let mut effect = Effect::default();
                    effect.eliminate(digit, S::single(cell));
                    let cost = blocks.iter().map(|(_, set)| 1 + set.size).sum();
                    let start = CandidateId::new(cell, digit);
                    found.offer(cost, &effect, || Exclusion { start, partner, blocks });
                }
            }
        }
    }
    found.report(sink)
}

struct Exclusion<S> {
    start: CandidateId,
    partner: CellId,
    /// Each digit left to the partner, and a set that both cells see, which has it and the start's.
    blocks: Vec<(Digit, AlmostLockedSet<S>)>,
}

impl<S: CellSet> Pattern<S> for Exclusion<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let (pair, partner) = (S::of([self.start.cell, self.partner]), S::single(self.partner));
        step.mark(self.start.digit, S::single(self.start.cell), Role::Pivot);
        step.mark_digits(step.board.candidates(self.partner), partner, Role::Pivot);
        let mut cases = Vec::new();
        for &(other, set) in &self.blocks {
            step.mark_digits(set.digits, set.cells, Role::Base);
            let left = set.digits - other.into() - self.start.digit.into();
            let left = match set.size {
                1 => "nothing".into(),
                _ => format!("only {}", step.digits(left, "and")),
            };
            let (cells, sight) = (step.cells(set.cells, "and"), step.sight(set.cells, pair));
            cases.push(format!("with {} they leave {left} for {cells}{sight}", step.digit(other)));
        }
        format!(
            "Suppose {} is {}. Then {} is {}, and the two cells are too much for what both see: {}. \
             So {}.",
            step.cell(self.start.cell),
            step.digit(self.start.digit),
            step.cell(self.partner),
            step.digits(self.blocks.iter().map(|block| block.0).collect(), "or"),
            cases.join("; "),
            step.conclusion(),
        )
    }
}
