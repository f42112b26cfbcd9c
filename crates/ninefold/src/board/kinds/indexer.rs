//! Indexing cells, as in 159 Sudoku.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "indexer",
    aliases: &["columnindexer", "rowindexer", "boxindexer", "indexing"],
    title: "Indexer",
    sentence: "The digit in a cell with a left-right arrow says in which column of that row the \
               cell's own column number stands. An up-down arrow does the same for rows, and a \
               small square for the places in a box, in reading order.",
    effect: Effect::Constraint(ConstraintRule {
        asks,
        holds,
        lower,
        draw: |sketch, clue| sketch.indexer(clue),
        settle,
        turn,
        place: Place::Cell,
        signs: &["column", "row", "box"],
        noun: "indexer",
        proposal: Proposal { comes_before_grid: true, suits, ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

fn settle(clue: &mut Constraint, layout: &Layout) -> Result<(), String> {
    require(!house(clue, layout).is_empty(), "the board has no such row, column or box to count in")
}

/// The cells in which the indexer counts, in order.
fn house(clue: &Constraint, layout: &Layout) -> Vec<Cell> {
    let cell = clue.cells[0];
    let house = match clue.sign {
        Some("column") => Some(House::Row(cell.row() as u8)),
        Some("row") => Some(House::Column(cell.col() as u8)),
        _ => layout.box_of(cell),
    };
    house.map_or_else(Vec::new, |house| layout.cells_of(house))
}

/// Places must still be counted from the same end, and a box in reading order.
fn turn(clue: &mut Constraint, turn: Turn, _: &Layout) -> bool {
    if turn.transposes && clue.sign != Some("box") {
        clue.sign = Some(if clue.sign == Some("row") { "column" } else { "row" });
    }
    match clue.sign {
        Some("column") => !turn.flips_columns,
        Some("row") => !turn.flips_rows,
        _ => turn == Turn::ALL[0],
    }
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let Some(digit) = board.digit(clue.cells[0]) else { return true };
    let house = house(clue, board.layout());
    let pointed_at = board.digit(house[digit as usize - 1]);
    pointed_at.is_none_or(|place| house[place as usize - 1] == clue.cells[0])
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let (cell, house) = (clue.cells[0], house(clue, lowering.layout));
    let own_place = house.iter().take_while(|&&earlier| earlier != cell).count() as u32 + 1;
    for (place, &other) in (1..).zip(&house).filter(|&(place, _)| place != own_place) {
        // The house holds `own_place` only once, so each side implies the other.
        lowering.pairs([[cell, other]], |own, there| (own == place) == (there == own_place));
    }
}

fn asks(clue: &Constraint) -> String {
    let cell = clue.cells[0];
    match clue.sign {
        Some("column") => format!("says which column of its row holds {}", cell.col() + 1),
        Some("row") => format!("says which row of its column holds {}", cell.row() + 1),
        _ => "says which cell of its box holds the number of its own place".into(),
    }
}

/// As in 159 Sudoku, the first, middle and last columns index. A grid that was not made for that
/// keeps too few such cells, so there any will do.
fn suits(clue: &Constraint, board: &Puzzle) -> bool {
    let (col, last) = (clue.cells[0].col(), board.layout().size() - 1);
    let is_usual_column = col == 0 || col == last || 2 * col == last;
    board.clue_count() > 0 || (clue.sign == Some("column") && is_usual_column)
}
