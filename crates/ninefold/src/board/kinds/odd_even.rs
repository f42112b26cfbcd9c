//! Odd and even cells.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "odd-even",
    aliases: &["odd", "even", "evenodd", "parity"],
    title: "Odd-Even",
    sentence: "A circle holds an odd digit, and a square an even one.",
    effect: Effect::Constraint(ConstraintRule {
        called: |clue| if clue.sign == Some("odd") { "circle" } else { "square" }.into(),
        asks: |clue| format!("holds an {} digit", clue.sign.unwrap_or_default()),
        holds,
        lower,
        draw: |sketch, clue| sketch.parity(clue),
        place: Place::Cell,
        signs: &["odd", "even"],
        noun: "parity mark",
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let parity = |digit: u32| if digit.is_multiple_of(2) { "even" } else { "odd" };
    board.digit(clue.cells[0]).is_none_or(|digit| clue.sign == Some(parity(digit)))
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let remainder = u32::from(clue.sign == Some("odd"));
    lowering.allow(&clue.cells, |digit| digit % 2 == remainder);
}
