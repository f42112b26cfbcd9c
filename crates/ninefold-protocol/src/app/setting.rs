//! What a setter is shown of a puzzle in progress.

use ninefold::{Cancel, Puzzle, Solver, setting};
use serde::Serialize;

use super::arrays::playable;
use super::geometry::indices;
use crate::board::Board;
use crate::failure::Failure;
use crate::handle::needs_full_engine;
use crate::lists::mask_of;
use crate::response::Response;

/// Some of a puzzle's clues: the cells of givens, and constraints as their lines of text.
#[derive(Debug, Serialize)]
pub(crate) struct Clues {
    givens: Vec<usize>,
    constraints: Vec<String>,
}

pub(crate) fn true_candidates(board: Board, cancel: &Cancel) -> Result<Response, Failure> {
    let (puzzle, mut solver) = open(board, cancel)?;
    let candidates = setting::true_candidates(&puzzle, &mut solver)?;
    Ok(Response::Candidates(candidates.into_iter().map(mask_of).collect()))
}

pub(crate) fn spare_clues(board: Board, cancel: &Cancel) -> Result<Response, Failure> {
    needs_full_engine();
    let (puzzle, mut solver) = open(board, cancel)?;
    Ok(listed(&puzzle, setting::redundant(&puzzle, &mut solver)?))
}

pub(crate) fn conflict(board: Board, cancel: &Cancel) -> Result<Response, Failure> {
    needs_full_engine();
    let (puzzle, mut solver) = open(board, cancel)?;
    let conflict = setting::conflict(&puzzle, &mut solver)?;
    Ok(listed(&puzzle, conflict.map(|it| it.clues).unwrap_or_default()))
}

fn open(board: Board, cancel: &Cancel) -> Result<(Puzzle, Solver), Failure> {
    Ok((playable(board)?.puzzle().clone(), Solver::new().with_cancel(cancel.clone())))
}

fn listed(puzzle: &Puzzle, clues: setting::Clues) -> Response {
    Response::Clues(Clues {
        givens: indices(puzzle.layout(), clues.givens.iter().map(|given| given.cell).collect()),
        constraints: clues.constraints.iter().map(ToString::to_string).collect(),
    })
}
