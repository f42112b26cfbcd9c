//! Minimum and maximum cells.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "min-max",
    aliases: &["minimum", "maximum", "fortress"],
    title: "Min-Max",
    sentence: "A shaded cell whose signs point inwards holds a lower digit than the cells beside \
               it, and one whose signs point outwards a higher one. Neighbours with the same mark \
               are not compared.",
    effect: Effect::Constraint(ConstraintRule {
        called: |clue| clue.sign.unwrap_or_default().into(),
        asks,
        holds,
        lower,
        draw: |sketch, clue| sketch.extreme(clue),
        place: Place::Cell,
        signs: &["minimum", "maximum"],
        noun: "minimum or maximum",
        proposal: Proposal { coverage: Some(24), comes_before_grid: true, ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

/// The neighbours that lack the same mark.
fn rivals(clue: &Constraint, layout: &Layout) -> Cells {
    let mut rivals: Cells =
        layout.neighbours(layout.index(clue.cells[0])).map(|index| layout.cell(index)).collect();
    rivals.retain(|cell| layout.has_cell(*cell));
    for other in layout.constraints().iter().filter(|it| it.kind() == clue.kind()) {
        rivals.retain(|cell| other.sign != clue.sign || other.cells[0] != *cell);
    }
    rivals
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let Some(digit) = board.digit(clue.cells[0]) else { return true };
    let rivals = board.known(&rivals(clue, board.layout()));
    match clue.sign {
        Some("minimum") => rivals.iter().all(|&rival| digit < rival),
        _ => rivals.iter().all(|&rival| digit > rival),
    }
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let (cell, is_minimum) = (clue.cells[0], clue.sign == Some("minimum"));
    let rising = |rival: Cell| if is_minimum { [cell, rival] } else { [rival, cell] };
    lowering.pairs(rivals(clue, lowering.layout).into_iter().map(rising), |low, high| low < high);
}

fn asks(clue: &Constraint) -> String {
    let compared = if clue.sign == Some("minimum") { "lower" } else { "higher" };
    format!("is {compared} than its neighbours")
}
