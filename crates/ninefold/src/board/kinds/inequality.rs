//! The signs of futoshiki. The smaller cell comes first.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "inequality",
    aliases: &["inequalities", "futoshiki", "greaterthan"],
    title: "Inequality",
    sentence: "A sign between two cells points at the smaller digit.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |clue| format!("makes {} less than {}", clue.cells[0], clue.cells[1]),
        holds,
        lower,
        draw: |sketch, clue| sketch.inequality(clue),
        place: Place::DirectedEdge,
        noun: "inequality",
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    board.each_step(&clue.cells, 1, |smaller, larger| smaller < larger)
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    lowering.along(&clue.cells, 1, |smaller, larger| smaller < larger);
}
