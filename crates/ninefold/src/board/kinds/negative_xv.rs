//! Every X and V is given.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "negative-xv",
    aliases: &[],
    title: "Negative XV",
    sentence: "Every X and V is given: where cells share an edge with neither, their digits do \
               not add up to 10 or 5.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "keeps neighbours with no X or V from adding up to 5 or 10".into(),
        holds,
        lower,
        is_arithmetic: true,
        proposal: Proposal { spread: Spread::all_of(&super::xv::KIND), ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(_: &Constraint, board: &Puzzle) -> bool {
    board.each_edge_without(&super::xv::KIND, |one, other| !matches!(one + other, 5 | 10))
}

fn lower(_: &Constraint, lowering: &mut Lowering) {
    let edges = edges_without(&super::xv::KIND, lowering.layout);
    lowering.pairs(edges, |one, other| one + other != 5 && one + other != 10);
}
