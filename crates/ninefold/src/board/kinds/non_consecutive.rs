//! No consecutive neighbours.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "non-consecutive",
    aliases: &["anticonsecutive"],
    title: "Non-Consecutive",
    sentence: "Cells that share an edge do not hold consecutive digits, unless a dot joins them.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "keeps neighbours with no dot from being consecutive".into(),
        holds,
        lower,
        ..ConstraintRule::PLAIN
    }),
};

fn holds(_: &Constraint, board: &Puzzle) -> bool {
    board.each_edge_without(&super::kropki::KIND, |one, other| one.abs_diff(other) != 1)
}

fn lower(_: &Constraint, lowering: &mut Lowering) {
    let edges = edges_without(&super::kropki::KIND, lowering.layout);
    lowering.pairs(edges, |one, other| one + 1 != other && other + 1 != one);
}
