//! Double arrows.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "double-arrow",
    aliases: &[],
    title: "Double Arrow",
    sentence: "The digits along a double arrow add up to the sum of the two circles at its ends.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "adds up to the sum of its ends".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.double_arrow(clue),
        place: Place::Line,
        noun: "double arrow",
        is_arithmetic: true,
        proposal: Proposal { lengths: |digits| 4..=digits.clamp(5, 6), ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let Some(digits) = board.filled(&clue.cells) else { return true };
    let ends = digits[0] + digits[digits.len() - 1];
    digits.iter().sum::<u32>() == 2 * ends
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let (ends, inner) = ends_and_inner(&clue.cells);
    lowering.add(Relation::equal_sums(inner, &ends));
}
