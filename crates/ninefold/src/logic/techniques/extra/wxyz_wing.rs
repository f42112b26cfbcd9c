//! WXYZ-Wing: four cells with four digits, of which only one could stand in them twice.

use crate::board::Digit;
use crate::logic::{
    Board, CellId, CellSet, DigitMask, Flow, GO_ON, Pattern, Role, Sink, StepBuilder, Workspace,
};

const CELLS: usize = 4;

pub(crate) fn wxyz_wing<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let mut cells: Vec<(CellId, DigitMask)> =
        board.open_cells().iter().map(|cell| (cell, board.candidates(cell))).collect();
    cells.retain(|(_, digits)| (2..=CELLS).contains(&digits.len()));
    extend(board, &cells, S::EMPTY, DigitMask::EMPTY, sink)
}

/// Tries each way to make up four cells with some of `rest`.
fn extend<S: CellSet>(
    board: &Board<S>,
    rest: &[(CellId, DigitMask)],
    cells: S,
    digits: DigitMask,
    sink: &mut dyn Sink<S>,
) -> Flow {
    if cells.len() == CELLS {
        return if digits.len() == CELLS { conclude(board, cells, digits, sink) } else { GO_ON };
    }
    for (at, &(cell, candidates)) in rest.iter().enumerate() {
        if (digits | candidates).has_at_most(CELLS) {
            extend(board, &rest[at + 1..], cells | S::single(cell), digits | candidates, sink)?;
        }
    }
    GO_ON
}

fn conclude<S: CellSet>(
    board: &Board<S>,
    cells: S,
    digits: DigitMask,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let geometry = board.geometry();
    let may_repeat = |&digit: &Digit| {
        let places = board.places(digit) & cells;
        places.iter().any(|cell| !(places - S::single(cell)).is_within(geometry.peers(cell)))
    };
    let Some(free) = digits.iter().filter(may_repeat).collect::<DigitMask>().only() else {
        return GO_ON;
    };
    let targets = board.places(free) & geometry.common_peers(board.places(free) & cells);
    sink.eliminate(free, targets, &Wing { cells, digits, free })
}

struct Wing<S> {
    cells: S,
    digits: DigitMask,
    /// The one digit whose places do not all see each other.
    free: Digit,
}

impl<S: CellSet> Pattern<S> for Wing<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let (board, others) = (step.board, self.digits - self.free.into());
        let places = board.places(self.free) & self.cells;
        step.mark(self.free, places, Role::Pivot);
        step.mark_digits(others, self.cells, Role::Base);
        let of_others = others.iter().map(|digit| board.places(digit) & self.cells);
        let pairs = of_others.flat_map(|places| places.iter().map(move |cell| (cell, places)));
        format!(
            "{} can only be {}. The places of each of {} there all see each other{}, so those \
             digits fill three of the four cells at most. So {} is in {}, and {}.",
            step.cells(self.cells, "and"),
            step.digits(self.digits, "or"),
            step.digits(others, "and"),
            step.sights(pairs),
            step.digit(self.free),
            step.cells(places, "or"),
            step.conclusion_seeing(places),
        )
    }
}
