//! X and V between cells.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "xv",
    aliases: &[],
    title: "XV",
    sentence: "Digits joined by an X add up to 10, and those joined by a V to 5.",
    effect: Effect::Constraint(ConstraintRule {
        called: |clue| clue.sign.unwrap_or_default().into(),
        asks: |clue| format!("adds up to {}", if clue.sign == Some("X") { 10 } else { 5 }),
        holds,
        lower,
        draw: |sketch, clue| sketch.edge_letter(clue),
        place: Place::Edge,
        signs: &["X", "V"],
        noun: "X or V",
        is_arithmetic: true,
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    board.each_step(&clue.cells, 1, |one, other| {
        matches!((clue.sign, one + other), (Some("X"), 10) | (Some("V"), 5))
    })
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    lowering.add(Relation::total(&clue.cells, if clue.sign == Some("X") { 10 } else { 5 }));
}
