//! Every black dot is given.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "non-double",
    aliases: &["negativeratio"],
    title: "Non-Double",
    sentence: "Where cells share an edge, neither digit is double the other, unless a dot joins \
               them.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "keeps neighbours with no dot from being double".into(),
        holds,
        lower,
        is_arithmetic: true,
        ..ConstraintRule::PLAIN
    }),
};

fn holds(_: &Constraint, board: &Puzzle) -> bool {
    board.each_edge_without(&super::kropki::KIND, |one, other| one.max(other) != 2 * one.min(other))
}

fn lower(_: &Constraint, lowering: &mut Lowering) {
    let edges = edges_without(&super::kropki::KIND, lowering.layout);
    lowering.pairs(edges, |one, other| 2 * one != other && 2 * other != one);
}
