//! One classic puzzle as a bare line. Through the protocol, JSON would cost far more than the search.

use std::cell::RefCell;

use ninefold::{Layout, Puzzle, Solver};
use pyo3::prelude::*;

thread_local! {
    /// It needs no way to be cancelled, since no such puzzle takes more than some milliseconds.
    static SOLVER: RefCell<Solver> = RefCell::default();
}

/// The first solution, as a line and as its digits. `None` if there is none, or if `line` is anything
/// but 81 digits and dots.
#[pyfunction]
pub fn solve_line(py: Python<'_>, line: &Bound<'_, PyAny>) -> Option<(String, Vec<u8>)> {
    let puzzle = puzzle_of(line)?;
    let solved = py.detach(|| SOLVER.with_borrow_mut(|solver| solver.first_solution(&puzzle)));
    let digits = solved.ok()??.values().to_vec();
    Some((String::from_utf8(digits.iter().map(|digit| digit + b'0').collect()).ok()?, digits))
}

/// The verdict's name. `None` if `line` is anything but 81 digits and dots.
#[pyfunction]
pub fn check_line(py: Python<'_>, line: &Bound<'_, PyAny>) -> Option<&'static str> {
    let puzzle = puzzle_of(line)?;
    Some(py.detach(|| SOLVER.with_borrow_mut(|solver| solver.solve(&puzzle))).ok()?.name())
}

fn puzzle_of(line: &Bound<'_, PyAny>) -> Option<Puzzle> {
    let line: &[u8; 81] = line.extract::<&str>().ok()?.as_bytes().try_into().ok()?;
    let values = line.map(|symbol| if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') });
    Puzzle::new(Layout::classic(), &values).ok()
}
