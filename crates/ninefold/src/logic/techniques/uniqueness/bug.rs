//! The bivalue universal grave: two candidates in every cell, and two places for every digit.

use crate::board::Digit;
use crate::logic::{
    Board, CellId, CellSet, Effect, Flow, GO_ON, Pattern, Role, Sink, StepBuilder, Workspace,
};

/// In a grave, taking the other candidate everywhere turns one solution into another. So a board
/// that is one candidate away from a grave needs that candidate.
pub(crate) fn bug_plus_one<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let odd = board.open_cells() - board.cells_with::<2>();
    let Some(cell) = odd.only() else { return GO_ON };
    if board.candidates(cell).len() != 3 {
        return GO_ON;
    }
    for extra in board.candidates(cell).iter() {
        let mut grave = *board;
        grave.eliminate(extra, odd);
        if grave.digits().all(|digit| is_paired(&grave, digit)) {
            let mut effect = Effect::default();
            grave.candidates(cell).iter().for_each(|digit| effect.eliminate(digit, odd));
            sink.report(&effect, &Bug { cell, extra })?;
        }
    }
    GO_ON
}

fn is_paired<S: CellSet>(board: &Board<S>, digit: Digit) -> bool {
    let houses = board.geometry().houses().iter();
    houses.map(|&house| house & board.places(digit)).all(|at| at.is_empty() || at.pair().is_some())
}

struct Bug {
    cell: CellId,
    extra: Digit,
}

impl<S: CellSet> Pattern<S> for Bug {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        step.mark(self.extra, S::single(self.cell), Role::Pivot);
        format!(
            "Without {extra} in {cell}, every empty cell would have two candidates, and every \
             missing digit two places in each house. Such a board never has just one solution, \
             since every cell could switch to its other candidate. So {extra} goes there, and {}.",
            step.conclusion(),
            extra = step.digit(self.extra),
            cell = step.cell(self.cell),
        )
    }
}
