//! Avoidable rectangles: some corners are filled, but none was given.

use super::rectangle::{Rectangle, can_swap};
use crate::board::Digit;
use crate::logic::{
    Board, CellId, CellSet, DigitMask, Flow, GO_ON, Pattern, Role, Sink, StepBuilder, Workspace,
};

/// The last corner of a swap must not complete it. If two are left with the same one way out, one
/// of them takes that.
pub(crate) fn avoidable_rectangle<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    if board.is_sukaku() {
        return GO_ON;
    }
    let geometry = board.geometry();
    let may_hold = |digit| board.places(digit) | (board.filled(digit) - board.givens());
    for (a, b) in board.digits().flat_map(|a| board.digits().map(move |b| (a, b))) {
        if a == b {
            continue;
        }
        for start in board.places(a).iter() {
            let [row, column] =
                geometry.lines_of(start).map(|line| may_hold(b) & geometry.house(line));
            for (beside, below) in row.iter().flat_map(|x| column.iter().map(move |y| (x, y))) {
                let opposite = geometry.corner(below, beside);
                let corners = S::of([start, beside, below, opposite]);
                if may_hold(a).contains(opposite)
                    && corners.len() == 4
                    && (corners & board.open_cells()).first() == Some(start)
                    && can_swap(geometry, [start, opposite], [beside, below])
                {
                    check(board, [(start, a), (opposite, a), (beside, b), (below, b)], sink)?;
                }
            }
        }
    }
    GO_ON
}

/// `swap` is each corner with the digit that would make the swap, an open corner first.
fn check<S: CellSet>(board: &Board<S>, swap: [(CellId, Digit); 4], sink: &mut dyn Sink<S>) -> Flow {
    let corners = S::of(swap.map(|(cell, _)| cell));
    let rectangle = Rectangle { corners, digits: swap.iter().map(|&(_, digit)| digit).collect() };
    let open = corners & board.open_cells();
    if open.only().is_some() {
        return sink.eliminate(swap[0].1, open, &Avoidable { rectangle, way_out: None });
    }
    let others = swap.iter().map(|&(cell, digit)| board.candidates(cell) - digit.into());
    let extras = others.fold(DigitMask::EMPTY, |all, others| all | others);
    let (Some(extra), Some(_)) = (extras.only(), open.pair()) else { return GO_ON };
    let targets = board.places(extra) & board.geometry().common_peers(open);
    sink.eliminate(extra, targets, &Avoidable { rectangle, way_out: Some(extra) })
}

struct Avoidable<S> {
    rectangle: Rectangle<S>,
    way_out: Option<Digit>,
}

impl<S: CellSet> Pattern<S> for Avoidable<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let danger = self.rectangle.describe(step);
        let open = self.rectangle.corners & step.board.open_cells();
        let reason = self.way_out.map_or("three of them already do".into(), |extra| {
            step.mark(extra, open & step.board.places(extra), Role::Fin);
            format!("the only way out is {} in {}", step.digit(extra), step.cells(open, "or"))
        });
        format!("{danger} None of them was given, and {reason}, so {}.", step.conclusion())
    }
}
