//! Region sum lines.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "region-sum",
    aliases: &["regionsumline"],
    title: "Region Sum",
    sentence: "The borders of the boxes cut a region sum line into parts, which all have the same \
               sum.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "has the same sum in each box".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.line(clue, LineLook::REGION_SUM),
        settle,
        place: Place::Line,
        noun: "region sum line",
        is_arithmetic: true,
        proposal: Proposal {
            suits: |line, board| parts(line, board.layout()).len() > 1,
            ..Proposal::PLAIN
        },
        ..ConstraintRule::PLAIN
    }),
};

fn settle(_: &mut Constraint, layout: &Layout) -> Result<(), String> {
    require(*layout.boxes() != Boxes::None, "the board has no boxes or regions to cut it")
}

/// The stretches of the line within one box. A loop has no cut where its ends meet.
fn parts(clue: &Constraint, layout: &Layout) -> Vec<Cells> {
    let share_a_box = |one: &Cell, other: &Cell| layout.box_of(*one) == layout.box_of(*other);
    let mut parts: Vec<Cells> = clue.cells.chunk_by(share_a_box).map(Cells::from_slice).collect();
    if clue.cells.first() == clue.cells.last() && parts.len() > 1 {
        let last = parts.pop().unwrap_or_default();
        parts[0].extend_from_slice(&last[..last.len() - 1]);
    }
    parts
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let ranges = parts(clue, board.layout()).into_iter().map(|part| board.sum_range(&part));
    let (least, most): (Vec<u32>, Vec<u32>) = ranges.unzip();
    least.iter().max() <= most.iter().min()
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    /// Only so many of the shortest parts are compared with every other. One would be enough.
    const MOST_COMPARED: usize = 4;
    let mut parts = parts(clue, lowering.layout);
    parts.sort_by_key(Cells::len);
    for (number, part) in parts.iter().enumerate().take(MOST_COMPARED) {
        for longer in &parts[number + 1..] {
            lowering.add(Relation::equal_sums(longer, part));
        }
    }
}
