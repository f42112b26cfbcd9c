//! The walls of regions and cages, as the games write them.

use crate::board::Cell;
use crate::format::error::Cause;
use crate::format::regions;

/// A letter for each cell's region.
///
/// Each symbol counts the open edges before the next wall: `_` is none, and `z` is 25 with no wall.
/// A number repeats the symbol before it. The edges run along each row, then down each column, and
/// one more wall ends them.
pub(super) fn map(walls: &str, size: usize) -> Result<String, Cause> {
    let half = size * (size - 1);
    let misfit = || Cause::malformed("game ID", "its walls do not fit the board");
    let mut is_open = Vec::new();
    let mut rest = walls;
    while let Some(symbol) = rest.bytes().next() {
        let run = match symbol {
            b'_' => 0,
            b'a'..=b'z' => (symbol - b'`').min(25),
            _ => return Err(misfit()),
        };
        let times;
        (times, rest) = super::leading_number(&rest[1..]).unwrap_or((1, &rest[1..]));
        for _ in 0..times {
            is_open.resize(is_open.len() + usize::from(run), true);
            if symbol != b'z' {
                is_open.push(false);
            }
            if is_open.len() > 2 * half + 1 {
                return Err(misfit());
            }
        }
    }
    if is_open.len() != 2 * half + 1 {
        return Err(misfit());
    }
    let edge = |first: usize, line: usize, step: usize| {
        step > 0 && is_open[first + line * (size - 1) + step - 1]
    };
    let left: Vec<bool> = (0..size * size).map(|i| edge(0, i / size, i % size)).collect();
    let above: Vec<bool> = (0..size * size).map(|i| edge(half, i % size, i / size)).collect();
    regions::map(&left, &above)
}

/// The cells of each cage, in the order of their first cells.
pub(super) fn cages(walls: &str, size: usize) -> Result<Vec<Vec<Cell>>, Cause> {
    let mut cages: Vec<(char, Vec<Cell>)> = Vec::new();
    for (index, label) in map(walls, size)?.chars().enumerate() {
        let cell = Cell::new((index / size) as u8, (index % size) as u8);
        match cages.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => cells.push(cell),
            None => cages.push((label, vec![cell])),
        }
    }
    Ok(cages.into_iter().map(|(_, cells)| cells).collect())
}
