//! One of the two long diagonals. Both together are the `diagonal` shape.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "single-diagonal",
    aliases: &["onediagonal"],
    title: "Single Diagonal",
    sentence: "The marked diagonal holds every digit once.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "holds every digit once".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.diagonal(clue),
        settle,
        place: Place::Diagonal,
        noun: "diagonal",
        peers_are: "on the marked diagonal",
        peer_is: "on the marked diagonal with",
        proposal: Proposal {
            spread: Spread::One,
            lengths: |digits| digits..=digits,
            comes_before_grid: true,
            ..Proposal::PLAIN
        },
        ..ConstraintRule::PLAIN
    }),
};

fn settle(clue: &mut Constraint, layout: &Layout) -> Result<(), String> {
    clue.cells.sort_unstable();
    require(clue.cells.len() == layout.digit_count(), "it runs from corner to corner")
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    all_differ(&board.known(&clue.cells))
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    lowering.distinct(&clue.cells);
}
