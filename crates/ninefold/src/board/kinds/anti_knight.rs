//! Anti-knight.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "anti-knight",
    aliases: &["knight", "knightsmove"],
    title: "Anti-Knight",
    sentence: "Cells that are a chess knight's move apart hold different digits.",
    effect: Effect::Constraint(ConstraintRule {
        holds,
        lower,
        peers_are: "a knight's move apart",
        peer_is: "a knight's move from",
        ..ConstraintRule::PLAIN
    }),
};

fn holds(_: &Constraint, board: &Puzzle) -> bool {
    board.repeats().all(|[a, b]| a.row().abs_diff(b.row()) * a.col().abs_diff(b.col()) != 2)
}

fn lower(_: &Constraint, lowering: &mut Lowering) {
    for pair in lowering.layout.pairs_apart(&[(1, -2), (1, 2), (2, -1), (2, 1)]) {
        lowering.distinct(&pair);
    }
}
