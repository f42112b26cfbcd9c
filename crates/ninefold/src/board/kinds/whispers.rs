//! Whisper lines: German whispers have a gap of 5, and Dutch ones of 4.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "whispers",
    aliases: &["whisper", "germanwhispers", "dutchwhispers"],
    title: "Whispers",
    sentence: "Neighbours along a whisper line differ by at least its number. Unless one is \
               given, that is half the highest digit, rounded up: 5 on a 9x9 board.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |clue| format!("keeps neighbours at least {} apart", clue.value.unwrap_or(0)),
        holds,
        lower,
        draw: |sketch, clue| sketch.whisper_line(clue),
        settle,
        place: Place::Line,
        numbers: Numbers::OptionalValue,
        noun: "whisper line",
        is_arithmetic: true,
        ..ConstraintRule::PLAIN
    }),
};

fn settle(clue: &mut Constraint, layout: &Layout) -> Result<(), String> {
    clue.value.get_or_insert(layout.digit_count().div_ceil(2) as u32);
    Ok(())
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    board.each_step(&clue.cells, 1, |one, next| Some(one.abs_diff(next)) >= clue.value)
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let gap = clue.value.unwrap_or(0);
    lowering.along(&clue.cells, 1, |one, next| one.max(next) - one.min(next) >= gap);
}
