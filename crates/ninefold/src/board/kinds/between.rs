//! Between lines.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "between",
    aliases: &["betweenline"],
    title: "Between",
    sentence: "The digits along a between line lie strictly between those in the circles at its \
               ends.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "keeps its digits strictly between its ends".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.between_line(clue),
        place: Place::Line,
        noun: "between line",
        proposal: Proposal {
            lengths: |digits| 3..=(digits * 2 / 3).clamp(3, 7),
            ..Proposal::PLAIN
        },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let (ends, inner) = ends_and_inner(&clue.cells);
    let Some(&[one, other]) = board.filled(&ends).as_deref() else { return true };
    board.known(inner).iter().all(|&digit| one.min(other) < digit && digit < one.max(other))
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    // Cells that share a house need room for a digit each.
    let room = most_in_one_house(ends_and_inner(&clue.cells).1, lowering.layout);
    lower_by_ends(&clue.cells, lowering, |low, high, lowering| {
        let between = lowering.range(low + 1, high - 1);
        (between.len() >= room).then_some(between)
    });
}

fn most_in_one_house(line: &[Cell], layout: &Layout) -> usize {
    let cells = without_revisits(line);
    let count = |is_in: &dyn Fn(Cell) -> bool| cells.iter().filter(|&&cell| is_in(cell)).count();
    let most_with = |&cell: &Cell| {
        let in_box =
            count(&|other| layout.box_of(cell).is_some_and(|it| layout.box_of(other) == Some(it)));
        // A row of the board is no house where grids overlap.
        let in_line = count(&|other| other.row() == cell.row())
            .max(count(&|other| other.col() == cell.col()));
        if layout.is_overlapping() { in_box } else { in_box.max(in_line) }
    };
    cells.iter().map(most_with).max().unwrap_or(0)
}
