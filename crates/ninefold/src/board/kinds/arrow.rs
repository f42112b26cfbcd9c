//! Arrows. Each line that leaves a circle is a clue of its own.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "arrow",
    aliases: &[],
    title: "Arrow",
    sentence: "The digits along an arrow add up to the digit in its circle. They may repeat.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "adds up to its circle".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.arrow(clue),
        settle,
        place: Place::Arrow,
        noun: "arrow",
        is_arithmetic: true,
        proposal: Proposal { lengths: |digits| 2..=(digits / 3).clamp(2, 4), ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

fn settle(clue: &mut Constraint, _: &Layout) -> Result<(), String> {
    require(clue.partners.len() == 1, "its circle is one cell: a longer one is a pill-arrow")
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let circle = board.digit(clue.partners[0]);
    let (least, most) = board.sum_range(&clue.cells);
    least <= circle.unwrap_or(board.top()) && most >= circle.unwrap_or(1)
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    lowering.add(Relation::equal_sums(&clue.cells, &clue.partners));
}
