//! The requests of people who set puzzles.

use ninefold::format::Record;
use ninefold::setting::{self, Minimizing};
use ninefold::{Cancel, Puzzle};

use super::records::like;
use super::searching::{MOST_LISTED, solver};
use super::values::Whole;
use crate::failure::Failure;
use crate::response::Response;

pub(crate) fn analyze(
    record: &Record,
    limit: Option<Whole>,
    cancel: &Cancel,
) -> Result<Response, Failure> {
    let Whole(limit) = limit.unwrap_or(MOST_LISTED);
    let analysis = setting::analyze(givens(record)?, limit, &mut solver(cancel))?;
    // The packages answer in full or raise, and an interruption must reach the caller.
    cancel.check()?;
    Ok(Response::Analysis(Box::new(analysis)))
}

pub(crate) fn minimize(
    record: &Record,
    how: &Minimizing,
    cancel: &Cancel,
) -> Result<Response, Failure> {
    let minimal = setting::minimize(givens(record)?, how, &mut solver(cancel))?;
    Ok(like(record, minimal.into()).into())
}

fn givens(record: &Record) -> Result<&Puzzle, Failure> {
    if record.position.has_only_notes() {
        return Err(Failure::invalid(
            "the puzzle has only candidates, and this call works on givens",
        ));
    }
    Ok(record.position.puzzle())
}
