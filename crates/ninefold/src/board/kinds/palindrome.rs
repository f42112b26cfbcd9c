//! Palindrome lines.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "palindrome",
    aliases: &[],
    title: "Palindrome",
    sentence: "The digits along a palindrome line read the same from either end.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "reads the same from either end".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.line(clue, LineLook::PALINDROME),
        place: Place::Line,
        noun: "palindrome",
        proposal: Proposal {
            grows_from_middle: true,
            suits: |line, board| mirrored_pairs(&line.cells).all(|pair| are_apart(pair, board)),
            ..Proposal::PLAIN
        },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let digits = clue.cells.iter().map(|&cell| board.digit(cell));
    digits.clone().zip(digits.rev()).all(|(a, b)| a.is_none() || b.is_none() || a == b)
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    lowering.pairs(mirrored_pairs(&clue.cells), |one, other| one == other);
}
