//! A puzzle in progress: one from the corpus less a quarter of its clues, in both notations.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use ninefold::{Cell, Constraint, Puzzle, Rules};

/// The two notations split a puzzle differently, so a clue is all that stands on one set of cells.
type Cells = BTreeSet<Cell>;

/// Rows and columns are one character each in the peer's notation.
const BASE: u32 = 17;

pub fn draft(puzzle: &Puzzle, notation: &str) -> Result<(Puzzle, String)> {
    let layout = puzzle.layout();
    let items = items(notation);
    let theirs: Vec<Cells> = items.iter().map(|item| cells_of_item(item, puzzle)).collect();
    let givens = layout.cells().filter(|&cell| puzzle.given(cell).is_some()).map(|it| [it].into());
    let ours: BTreeSet<Cells> = layout.constraints().iter().map(cells_of).chain(givens).collect();
    let mut clues: Vec<Cells> =
        ours.into_iter().filter(|cells| !cells.is_empty() && theirs.contains(cells)).collect();
    clues.sort_by_cached_key(|cells| {
        let mut hasher = DefaultHasher::new();
        (notation, cells).hash(&mut hasher);
        hasher.finish()
    });
    let gone = &clues[..clues.len().div_ceil(4)];

    let mut rules = Rules::from(layout);
    rules.constraints.retain(|constraint| !gone.contains(&cells_of(constraint)));
    let value_in = |(cell, &value)| if gone.contains(&[cell].into()) { 0 } else { value };
    let values: Vec<u8> = layout.cells().zip(puzzle.values()).map(value_in).collect();
    let kept = items.iter().zip(&theirs).filter(|(_, cells)| !gone.contains(cells));
    let notation = kept.flat_map(|(item, _)| [".", item]).collect();
    Ok((Puzzle::new(rules.layout()?, &values)?, notation))
}

/// How the peer names `cell`.
pub fn peer_name(cell: Cell) -> String {
    let line = |line: usize| char::from_digit(line as u32 + 1, BASE).unwrap_or('?');
    format!("R{}C{}", line(cell.row()), line(cell.col()))
}

/// The peer's constraints, with each given as one of its own.
fn items(notation: &str) -> Vec<String> {
    let mut items = Vec::new();
    for item in notation.split('.').filter(|item| !item.is_empty()) {
        match item.strip_prefix('~') {
            Some(givens) => items.extend(givens.split('~').map(|given| format!("~{given}"))),
            None => items.push(item.into()),
        }
    }
    items
}

fn cells_of(constraint: &Constraint) -> Cells {
    let cell = |word: &str| {
        let (row, col) = word.strip_prefix('r')?.split_once('c')?;
        Some(Cell::new(row.parse::<u8>().ok()? - 1, col.parse::<u8>().ok()? - 1))
    };
    constraint.to_string().split(' ').filter_map(cell).collect()
}

fn cells_of_item(item: &str, puzzle: &Puzzle) -> Cells {
    let fields: Vec<&str> = item.split(['~', '_']).collect();
    let is_named = |cell: &Cell| {
        let name = peer_name(*cell);
        [&name[..], &name[..2], &name[2..]].iter().any(|part| fields.contains(part))
    };
    let named: Cells = puzzle.layout().cells().filter(is_named).collect();
    // These two name only one of their cells.
    let is_whole = |it: &&Constraint| match (fields[0], it.kind().name()) {
        ("Quad", "quadruple") => it.cells().first() == named.first(),
        ("LittleKiller", "little-killer") => {
            it.value() == fields[1].parse().ok() && named.is_subset(&cells_of(it))
        }
        _ => false,
    };
    puzzle.layout().constraints().iter().find(is_whole).map_or(named.clone(), cells_of)
}
