//! Clones.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "clone",
    aliases: &[],
    title: "Clone",
    sentence: "Shaded areas with the same letter hold the same digits in the same places.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "holds the same digits as its copy".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.clones(clue),
        place: Place::Copy,
        noun: "clone",
        proposal: Proposal {
            lengths: |digits| 2..=digits.clamp(5, 9) - 2,
            comes_before_grid: true,
            suits,
            ..Proposal::PLAIN
        },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let mut pairs = clue.cells.iter().zip(&clue.partners);
    pairs.all(|(&cell, &copy)| board.each_step(&[cell, copy], 1, |one, other| one == other))
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let pairs = clue.cells.iter().zip(&clue.partners).map(|(&cell, &copy)| [cell, copy]);
    lowering.pairs(pairs, |one, other| one == other);
}

fn suits(clue: &Constraint, board: &Puzzle) -> bool {
    clue.cells.iter().zip(&clue.partners).all(|(&cell, &copy)| are_apart([cell, copy], board))
}
