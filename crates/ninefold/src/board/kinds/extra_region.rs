//! Extra regions, which need not be in one piece.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "extra-region",
    aliases: &[],
    title: "Extra Region",
    sentence: "No digit repeats within a shaded region. If the cells have letters, those with \
               the same letter are one region.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "repeats no digit".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.shaded_region(clue),
        place: Place::Group,
        noun: "extra region",
        peers_are: "in one extra region",
        peer_is: "in the same extra region as",
        proposal: Proposal {
            lengths: |digits| digits..=digits,
            comes_before_grid: true,
            ..Proposal::PLAIN
        },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    all_differ(&board.known(&clue.cells)) && clue.cells.len() as u32 <= board.top()
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    lowering.distinct(&clue.cells);
}
