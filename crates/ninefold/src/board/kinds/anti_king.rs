//! Anti-king.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "anti-king",
    aliases: &["king", "kingsmove"],
    title: "Anti-King",
    sentence: "Cells that touch, even at a corner, hold different digits.",
    effect: Effect::Constraint(ConstraintRule {
        holds,
        lower,
        peers_are: "a king's move apart",
        peer_is: "a king's move from",
        ..ConstraintRule::PLAIN
    }),
};

fn holds(_: &Constraint, board: &Puzzle) -> bool {
    board.repeats().all(|[a, b]| a.row().abs_diff(b.row()) * a.col().abs_diff(b.col()) != 1)
}

fn lower(_: &Constraint, lowering: &mut Lowering) {
    // Cells that share an edge share a line already.
    for pair in lowering.layout.pairs_apart(&[(1, -1), (1, 1)]) {
        lowering.distinct(&pair);
    }
}
