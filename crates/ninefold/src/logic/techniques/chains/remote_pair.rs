//! Remote pairs: a run of cells with the same two candidates, which must alternate along it.

use smallvec::SmallVec;

use crate::board::Digit;
use crate::logic::techniques::shortlist::Shortlist;
use crate::logic::words::list;
use crate::logic::{
    Board, CellId, CellSet, DigitMask, Effect, Flow, Pattern, Role, Sink, StepBuilder, Want,
    Workspace,
};

/// A shorter run is a naked pair.
const FEWEST_CELLS: usize = 4;

pub(crate) fn remote_pair<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (bivalue, mut found) = (board.cells_with::<2>(), Shortlist::new());
    for one in board.digits() {
        let holders = bivalue & board.places(one);
        for other in board.digits().take(one.index()) {
            let cells = holders & board.places(other);
            if !cells.has_more_than(FEWEST_CELLS - 1) {
                continue;
            }
            for run in cells.iter().flat_map(|start| runs(board, cells, start)) {
                let pair = RemotePair { digits: [other, one], run };
                let effect = pair.effect(board);
                if sink.want() == Want::Effects {
                    sink.report(&effect, &pair)?;
                } else {
                    found.offer(pair.run.len(), &effect, || pair);
                }
            }
        }
    }
    found.report(sink)
}

/// Cells that each see the next.
type Run = SmallVec<[CellId; 8]>;

/// The shortest run from `start` to each later one of `cells` that is its remote partner.
fn runs<S: CellSet>(board: &Board<S>, cells: S, start: CellId) -> impl Iterator<Item = Run> {
    let mut runs: SmallVec<[Run; 8]> = SmallVec::from_iter([Run::from_slice(&[start])]);
    let (mut unseen, mut at) = (cells - S::single(start), 0);
    while let Some(run) = runs.get(at).cloned() {
        let next = unseen & board.geometry().peers(run[run.len() - 1]);
        runs.extend(next.iter().map(|cell| run.iter().copied().chain([cell]).collect()));
        unseen -= next;
        at += 1;
    }
    runs.into_iter().filter(move |run| {
        run.len() >= FEWEST_CELLS && run.len().is_multiple_of(2) && run[run.len() - 1] > start
    })
}

struct RemotePair {
    digits: [Digit; 2],
    run: Run,
}

impl RemotePair {
    /// Each two cells that hold different digits, and are too far apart to be a naked pair.
    fn partners<S: CellSet>(&self) -> impl Iterator<Item = S> {
        self.run.iter().enumerate().flat_map(|(at, &cell)| {
            let later = self.run.iter().skip(at + FEWEST_CELLS - 1).step_by(2);
            later.map(move |&partner| S::of([cell, partner]))
        })
    }

    fn effect<S: CellSet>(&self, board: &Board<S>) -> Effect<S> {
        let mut targets = S::EMPTY;
        for partners in self.partners() {
            targets |= board.geometry().common_peers(partners);
        }
        let mut effect = Effect::default();
        for digit in self.digits {
            effect.eliminate(digit, targets & board.places(digit));
        }
        effect
    }
}

impl<S: CellSet> Pattern<S> for RemotePair {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let digits: DigitMask = self.digits.into_iter().collect();
        for (at, &cell) in self.run.iter().enumerate() {
            let [from, to] = [at, at + 1].map(|turn| (self.digits[turn % 2], S::single(cell)));
            step.mark_digits(digits, from.1, Role::Group((at % 2) as u8));
            step.strong_link(from, to);
            if let Some(&next) = self.run.get(at + 1) {
                step.weak_link(to, (to.0, S::single(next)));
            }
        }
        let cells = |skip, stride| {
            list(self.run.iter().skip(skip).step_by(stride).map(|&cell| step.cell(cell)), "and")
        };
        let joins = step.sights(self.run.windows(2).map(|pair| (pair[1], S::single(pair[0]))));
        let meets = if joins.is_empty() { "shares a house with" } else { "sees" };
        let target_sights = self.partners().flat_map(|partners| {
            let targets = step.board.geometry().common_peers(partners) & step.effect.targets();
            targets.iter().map(move |target| (target, partners))
        });
        format!(
            "{} can each hold only {}, and each {meets} the next{joins}, so the two digits \
             alternate: {} hold one of them, and {} the other. A cell that sees one of each kind \
             sees both digits, so {}{}.",
            cells(0, 1),
            step.digits(digits, "or"),
            cells(0, 2),
            cells(1, 2),
            step.conclusion(),
            step.sights(target_sights),
        )
    }
}
