//! Arrows whose circle is a number of several digits.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "pill-arrow",
    aliases: &["pill"],
    title: "Pill Arrow",
    sentence: "The digits along an arrow add up to the number in its pill, which is read \
               rightwards or downwards.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "adds up to the number in its pill".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.arrow(clue),
        settle,
        turn,
        place: Place::Arrow,
        noun: "pill arrow",
        is_arithmetic: true,
        proposal: Proposal { lengths: |digits| 3..=digits.min(5), circle: 2, ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

fn settle(clue: &mut Constraint, layout: &Layout) -> Result<(), String> {
    clue.partners.sort_unstable();
    require((2..=4).contains(&clue.partners.len()), "its pill has two to four cells")?;
    require(layout.digit_count() <= 9, "a pill is a decimal number, so the digits must end at 9")
}

/// A pill that would be read from its other end is another number.
fn turn(clue: &mut Constraint, _: Turn, _: &Layout) -> bool {
    clue.partners.is_sorted()
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let Some(pill) = board.filled(&clue.partners) else { return true };
    let (least, most) = board.sum_range(&clue.cells);
    (least..=most).contains(&pill.iter().fold(0, |number, digit| number * 10 + digit))
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let line = clue.cells.iter().map(|&cell| (cell, 1));
    let pill = clue.partners.iter().rev().zip(0..).map(|(&cell, power)| (cell, -10_i32.pow(power)));
    lowering.add(Relation::Sum(line.chain(pill).collect(), 0));
}
