//! Modular lines.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "modular",
    aliases: &["modularline"],
    title: "Modular",
    sentence: "Any three cells in a row along a modular line leave different remainders when \
               divided by 3: one each of 147, 258 and 369 on a 9x9 board.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "has different remainders by 3 in any three cells in a row".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.line(clue, LineLook::MODULAR),
        place: Place::Line,
        noun: "modular line",
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let differ = |one: u32, other: u32| !one.abs_diff(other).is_multiple_of(3);
    board.each_step(&clue.cells, 1, differ) && board.each_step(&clue.cells, 2, differ)
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    lower_three_classes(&clue.cells, lowering, |digit| digit % 3);
}
