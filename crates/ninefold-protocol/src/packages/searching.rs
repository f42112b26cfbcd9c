//! The requests that are answered by search.

use ninefold::format::Record;
use ninefold::{Cancel, Grid, Position, Solver, canon};

use super::records::{FullRecord, like};
use super::values::Whole;
use crate::failure::Failure;
use crate::response::Response;

// The same limits as the command's.
const MOST_COUNTED: Whole = Whole(1_000_000);
pub(super) const MOST_LISTED: Whole = Whole(1_000);

/// The solution, or the first of several. A failure names any digits that break a rule.
pub fn first_solution(position: &Position, cancel: &Cancel) -> Result<Grid, Failure> {
    if let Some(grid) = solver(cancel).first_solution(position)? {
        return Ok(grid);
    }
    Err(Failure::no_solution(position.filled()))
}

pub(crate) fn solve(record: &Record, cancel: &Cancel) -> Result<Response, Failure> {
    Ok(solved(record, &first_solution(&record.position, cancel)?).into())
}

pub(crate) fn solutions(
    record: &Record,
    limit: Option<Whole>,
    cancel: &Cancel,
) -> Result<Response, Failure> {
    let Whole(limit) = limit.unwrap_or(MOST_LISTED);
    let grids = solver(cancel).solutions(&record.position, limit)?;
    Ok(Response::Records(grids.iter().map(|grid| FullRecord(solved(record, grid))).collect()))
}

pub(crate) fn check(record: &Record, cancel: &Cancel) -> Result<Response, Failure> {
    Ok(Response::Verdict(solver(cancel).solve(&record.position)?.name()))
}

pub(crate) fn count(
    record: &Record,
    limit: Option<Whole>,
    cancel: &Cancel,
) -> Result<Response, Failure> {
    let Whole(limit) = limit.unwrap_or(MOST_COUNTED);
    Ok(Response::Count(solver(cancel).count(&record.position, limit)?))
}

pub(crate) fn canonical(record: &Record, cancel: &Cancel) -> Result<Response, Failure> {
    if record.position.has_only_notes() {
        return Err(Failure::invalid("a canonical form is made of givens, and there are none"));
    }
    Ok(like(record, canon::canonical(record.position.puzzle(), cancel)?.into()).into())
}

pub(super) fn solver(cancel: &Cancel) -> Solver {
    Solver::new().with_cancel(cancel.clone())
}

fn solved(record: &Record, grid: &Grid) -> Record {
    like(record, grid.as_puzzle().clone().into())
}
