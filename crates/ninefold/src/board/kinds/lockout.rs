//! Lockout lines.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "lockout",
    aliases: &["lockoutline"],
    title: "Lockout",
    sentence: "The digits in the diamonds at the ends of a lockout line differ by at least its \
               number, 4 unless one is given. Each digit along it is higher than both, or lower \
               than both.",
    effect: Effect::Constraint(ConstraintRule {
        asks,
        holds,
        lower,
        draw: |sketch, clue| sketch.lockout_line(clue),
        settle,
        place: Place::Line,
        numbers: Numbers::OptionalValue,
        noun: "lockout line",
        is_arithmetic: true,
        proposal: Proposal { lengths: |digits| 3..=(digits / 2 + 1).min(6), ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

const USUAL_GAP: u32 = 4;

fn settle(clue: &mut Constraint, _: &Layout) -> Result<(), String> {
    clue.value.take_if(|gap| *gap == USUAL_GAP);
    Ok(())
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let (ends, inner) = ends_and_inner(&clue.cells);
    let Some(&[one, other]) = board.filled(&ends).as_deref() else { return true };
    let locked_out = one.min(other)..=one.max(other);
    one.abs_diff(other) >= clue.value.unwrap_or(USUAL_GAP)
        && board.known(inner).iter().all(|digit| !locked_out.contains(digit))
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let gap = clue.value.unwrap_or(USUAL_GAP);
    lower_by_ends(&clue.cells, lowering, |low, high, lowering| {
        (high - low >= gap).then(|| lowering.layout.digits() - lowering.range(low, high))
    });
}

fn asks(clue: &Constraint) -> String {
    let gap = clue.value.unwrap_or(USUAL_GAP);
    format!("keeps its ends at least {gap} apart, and its other digits above or below both")
}
