//! Little killer sums.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "little-killer",
    aliases: &["littlekillersum"],
    title: "Little Killer",
    sentence: "A number outside the grid is the sum of the diagonal along which its arrow points. \
               Digits may repeat on it.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |clue| format!("adds up to {}", clue.value.unwrap_or(0)),
        holds,
        lower,
        draw: |sketch, clue| sketch.diagonal_sum(clue),
        place: Place::Diagonal,
        numbers: Numbers::Value,
        noun: "little killer",
        is_arithmetic: true,
        proposal: Proposal { lengths: |digits| 2..=digits, ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let (least, most) = board.sum_range(&clue.cells);
    clue.value.is_some_and(|total| (least..=most).contains(&total))
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    lowering.add(Relation::total(&clue.cells, clue.value.unwrap_or(0)));
}
