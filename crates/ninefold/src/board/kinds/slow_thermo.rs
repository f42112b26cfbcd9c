//! Slow thermometers.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "slow-thermo",
    aliases: &["slowthermometer"],
    title: "Slow Thermo",
    sentence: "The digits never fall along a slow thermometer, from its bulb to its tip.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "never falls from its bulb to its tip".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.hollow_thermometer(clue),
        place: Place::DirectedLine,
        noun: "slow thermometer",
        proposal: Proposal { lengths: |digits| 3..=digits.clamp(5, 9) - 1, ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    board.known(&clue.cells).is_sorted()
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    lowering.along(&clue.cells, 1, |earlier, later| earlier <= later);
}
