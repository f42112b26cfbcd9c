//! Every dot is given, white and black.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "negative-kropki",
    aliases: &[],
    title: "Negative Kropki",
    sentence: "Every dot is given: where cells share an edge with no dot, their digits are not \
               consecutive, and neither is double the other.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "keeps neighbours with no dot from being consecutive or double".into(),
        holds,
        lower,
        is_arithmetic: true,
        proposal: Proposal { spread: Spread::all_of(&super::kropki::KIND), ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(_: &Constraint, board: &Puzzle) -> bool {
    board.each_edge_without(&super::kropki::KIND, |one, other| {
        let (low, high) = (one.min(other), one.max(other));
        high != low + 1 && high != 2 * low
    })
}

fn lower(_: &Constraint, lowering: &mut Lowering) {
    let edges = edges_without(&super::kropki::KIND, lowering.layout);
    lowering.pairs(edges, |a, b| a.abs_diff(b) != 1 && 2 * a != b && 2 * b != a);
}
