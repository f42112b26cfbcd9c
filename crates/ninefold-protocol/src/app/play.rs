//! Starting a game, and checking its moves.

use ninefold::format::{ReadOptions, read_text};
use ninefold::generate::Recipe;
use ninefold::logic::{TechniqueSet, with_candidates};
use ninefold::{Cancel, Rules, Solver, Verdict};

use super::arrays::{Arrays, check_size, playable};
use super::geometry::indices;
use super::sharing::Credits;
use crate::board::Board;
use crate::failure::Failure;
use crate::handle::{explainer, generator};
use crate::response::Response;

pub(crate) fn generate(recipe: &Recipe, seed: u64, cancel: &Cancel) -> Result<Response, Failure> {
    check_size(&recipe.layout)?;
    let puzzle = generator(recipe, seed, cancel)?.puzzle(0)?.puzzle;
    Ok(Response::Board(Arrays::from(&puzzle.into())))
}

pub(crate) fn read(text: &str, rules: Rules) -> Result<Response, Failure> {
    let mut options = ReadOptions::default();
    options.rules = rules;
    let mut records = read_text(text, options);
    let record = match records.next().ok_or_else(|| Failure::invalid("found no puzzle"))? {
        Ok(record) => record,
        // The number of a line tells nothing where there is just one, as in a link.
        Err(error) if !text.trim().contains('\n') => {
            return Err(Failure::of_reading(&error, error.cause()));
        }
        Err(error) => return Err(error.into()),
    };
    check_size(record.position.layout())?;
    let mut warnings: Vec<_> = record.warnings().iter().map(ToString::to_string).collect();
    if !record.alphabet.is_standard() {
        warnings.push(format!("the symbols {} are shown as digits, from 1", record.alphabet));
    }
    match records.next() {
        Some(Ok(_)) => {
            warnings.push("the text holds several puzzles, and this is the first".into())
        }
        Some(Err(error)) => warnings.push(format!("the rest of the text was left out: {error}")),
        None => {}
    }
    let board = Arrays::from(&record.position);
    Ok(Response::Reading {
        board,
        credits: Credits::from(&record),
        warnings,
        doubt: record.doubt(),
    })
}

pub(crate) fn solve(board: Board, cancel: &Cancel) -> Result<Response, Failure> {
    let puzzle = playable(board)?.puzzle().clone();
    if let Verdict::Unique(grid) = Solver::new().with_cancel(cancel.clone()).solve(&puzzle)? {
        return Ok(Response::Solution(grid.values().to_vec()));
    }
    // The explainer refuses such a puzzle with the cells at fault.
    let mut explainer = explainer(cancel);
    explainer.set_techniques(TechniqueSet::EMPTY);
    explainer.hint(&puzzle.into())?;
    Err(Failure::invalid("the puzzle does not have exactly one solution"))
}

pub(crate) fn count(board: Board, limit: u64, cancel: &Cancel) -> Result<Response, Failure> {
    let puzzle = playable(board)?.puzzle().clone();
    Ok(Response::Count(Solver::new().with_cancel(cancel.clone()).count(&puzzle, limit)?))
}

pub(crate) fn inspect(board: Board) -> Result<Response, Failure> {
    let filled = playable(board)?.filled().clone();
    let clashes = indices(filled.layout(), filled.conflicts());
    let candidates = Arrays::from(&with_candidates(&filled.into())).notes;
    Ok(Response::Inspection { clashes, candidates })
}
