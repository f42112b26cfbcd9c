//! Thermometers.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "thermo",
    aliases: &["thermometer"],
    title: "Thermo",
    sentence: "The digits rise along a thermometer, from its bulb to its tip.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "rises from its bulb".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.thermometer(clue),
        place: Place::DirectedLine,
        noun: "thermometer",
        peers_are: "on one thermometer",
        peer_is: "on the same thermometer as",
        proposal: Proposal {
            lengths: |digits| 3..=(digits * 2 / 3).clamp(3, 8),
            ..Proposal::PLAIN
        },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let mut least = 0;
    for &cell in &clue.cells {
        match board.digit(cell) {
            Some(digit) if digit <= least => return false,
            Some(digit) => least = digit,
            None => least += 1,
        }
    }
    least <= board.top()
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    lowering.along(&clue.cells, 1, |earlier, later| earlier < later);
    if clue.cells.len() > 2 {
        lowering.distinct(&without_revisits(&clue.cells));
    }
}
