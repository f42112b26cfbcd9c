//! The arithmetic of the cells that a player has selected.

use ninefold::logic::with_candidates;
use ninefold::{Cell, Constraint, Digit, Position};
use serde::Serialize;

use super::arrays::playable;
use crate::board::Board;
use crate::failure::Failure;
use crate::handle::needs_full_engine;
use crate::response::Response;

/// All of it follows from the digits and notes on the board, and none from the solution.
#[derive(Debug, Serialize)]
pub(crate) struct Sums {
    /// The bounds of the cells' total.
    least: u32,
    most: u32,
    /// What can still fill the cage that holds all the cells, if one does.
    combinations: Option<Vec<Vec<u8>>>,
}

pub(crate) fn sums(board: Board, selected: &[usize]) -> Result<Response, Failure> {
    needs_full_engine();
    let position = with_candidates(&playable(board)?);
    let layout = position.layout();
    let is_selected = |cell: &Cell| layout.index_of(*cell).is_some_and(|it| selected.contains(&it));
    let mut cells: Vec<Cell> = layout.cells().filter(is_selected).collect();
    cells.retain(|&cell| layout.has_cell(cell));

    let holds_all = |cage: &&Constraint| cells.iter().all(|cell| cage.cells().contains(cell));
    let mut cages = layout.constraints().iter().filter(holds_all);
    let combinations = cages.find_map(|cage| combinations(&position, cage));
    let (least, most) = bounds(&position, cells);
    Ok(Response::Sums(Sums { least, most, combinations }))
}

fn combinations(position: &Position, cage: &Constraint) -> Option<Vec<Vec<u8>>> {
    let values = |digits: Vec<Digit>| digits.into_iter().map(Digit::get).collect();
    Some(position.combinations(cage)?.into_iter().map(values).collect())
}

/// A whole cage counts by its combinations, and any other cell by its candidates.
fn bounds(position: &Position, mut cells: Vec<Cell>) -> (u32, u32) {
    let mut parts: Vec<Vec<u32>> = Vec::new();
    for cage in position.layout().constraints() {
        if cage.cells().iter().all(|cell| cells.contains(cell))
            && let Some(choices) = combinations(position, cage)
            && !choices.is_empty()
        {
            cells.retain(|cell| !cage.cells().contains(cell));
            parts.push(choices.iter().map(|it| it.iter().copied().map(u32::from).sum()).collect());
        }
    }
    for cell in cells {
        let digits = position.filled().given(cell).map_or(position.notes(cell), Into::into);
        parts.push(digits.iter().map(|digit| digit.get().into()).collect());
    }
    let least = parts.iter().filter_map(|totals| totals.iter().min()).sum();
    (least, parts.iter().filter_map(|totals| totals.iter().max()).sum())
}
