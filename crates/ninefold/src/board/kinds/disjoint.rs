//! Disjoint groups.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "disjoint",
    aliases: &["disjointgroups", "disjointgroup", "disjointsets"],
    title: "Disjoint Groups",
    sentence: "Cells in the same place of different boxes hold different digits.",
    effect: Effect::Constraint(ConstraintRule {
        called: |_| "disjoint group".into(),
        asks: |_| "holds every digit once".into(),
        holds,
        lower,
        settle,
        peers_are: "in the same place of their boxes",
        peer_is: "in the same place of its box as",
        ..ConstraintRule::PLAIN
    }),
};

fn settle(_: &mut Constraint, layout: &Layout) -> Result<(), String> {
    require(matches!(layout.boxes(), Boxes::Rectangles { .. }), "it needs rectangular boxes")
}

fn holds(_: &Constraint, board: &Puzzle) -> bool {
    let (height, width) = board.layout().box_shape();
    let place = |cell: Cell| (cell.row() % usize::from(height), cell.col() % usize::from(width));
    board.repeats().all(|[one, other]| place(one) != place(other))
}

fn lower(_: &Constraint, lowering: &mut Lowering) {
    let layout = lowering.layout;
    let boxes: Vec<_> =
        (0..layout.size() as u8).map(|it| layout.cells_of(House::Box(it))).collect();
    for place in 0..layout.size() {
        lowering.add(Relation::Distinct(boxes.iter().map(|cells| cells[place]).collect()));
    }
}
