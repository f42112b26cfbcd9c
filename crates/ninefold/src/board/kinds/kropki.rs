//! Kropki dots.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "kropki",
    aliases: &["dot", "difference", "ratio"],
    title: "Kropki",
    sentence: "Digits joined by a white dot differ by 1, and with a black dot one is double the \
               other. A number on a dot gives another difference or ratio.",
    effect: Effect::Constraint(ConstraintRule {
        called: |clue| format!("{} dot", clue.sign.unwrap_or_default()),
        asks,
        holds,
        lower,
        draw: |sketch, clue| sketch.dot(clue),
        settle,
        place: Place::Edge,
        signs: &["white", "black"],
        numbers: Numbers::OptionalValue,
        noun: "dot",
        is_arithmetic: true,
        ..ConstraintRule::PLAIN
    }),
};

fn settle(clue: &mut Constraint, _: &Layout) -> Result<(), String> {
    // The usual value is left unsaid, so that there is one way to write such a dot.
    if clue.value == Some(usual_value(clue)) {
        clue.value = None;
    }
    Ok(())
}

fn usual_value(clue: &Constraint) -> u32 {
    if clue.sign == Some("black") { 2 } else { 1 }
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let Some(&[one, other]) = board.filled(&clue.cells).as_deref() else { return true };
    let (low, high) = (one.min(other), one.max(other));
    match clue.sign {
        Some("black") => high % low == 0 && high / low == clue.value.unwrap_or(2),
        _ => high - low == clue.value.unwrap_or(1),
    }
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let value = clue.value.unwrap_or(usual_value(clue));
    let times = |digit: u32| digit.saturating_mul(value);
    match clue.sign {
        Some("black") => lowering.along(&clue.cells, 1, |a, b| a == times(b) || b == times(a)),
        _ => lowering.along(&clue.cells, 1, |a, b| a.abs_diff(b) == value),
    }
}

fn asks(clue: &Constraint) -> String {
    match (clue.sign, clue.value.unwrap_or(usual_value(clue))) {
        (Some("black"), 2) => "joins a digit and its double".into(),
        (Some("black"), ratio) => format!("joins digits of which one is {ratio} times the other"),
        (_, difference) => format!("joins digits that differ by {difference}"),
    }
}
