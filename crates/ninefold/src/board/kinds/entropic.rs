//! Entropic lines.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "entropic",
    aliases: &["entropicline", "entropy"],
    title: "Entropic",
    sentence: "Any three cells in a row along an entropic line hold a low, a middle and a high \
               digit: one each of 123, 456 and 789 on a 9x9 board.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "has a low, a middle and a high digit in any three cells in a row".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.line(clue, LineLook::ENTROPIC),
        settle,
        place: Place::Line,
        noun: "entropic line",
        ..ConstraintRule::PLAIN
    }),
};

fn settle(_: &mut Constraint, layout: &Layout) -> Result<(), String> {
    require(
        layout.digit_count().is_multiple_of(3),
        "the digits do not fall into three equal classes",
    )
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let third = board.top() / 3;
    let differ = |one: u32, other: u32| one.div_ceil(third) != other.div_ceil(third);
    board.each_step(&clue.cells, 1, differ) && board.each_step(&clue.cells, 2, differ)
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let top = lowering.top();
    lower_three_classes(&clue.cells, lowering, |digit| (digit - 1) * 3 / top);
}
