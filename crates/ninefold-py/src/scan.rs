//! Reading a photograph or a screenshot.

use ninefold::format::Record;
use ninefold_protocol::Failure;
use ninefold_scan::{Picture, Scan};
use pyo3::prelude::*;
use serde_json::json;

use crate::refusal;

/// The row and column of each, counted from 1.
type Doubts = Vec<(usize, usize)>;

/// Each grid as a record in JSON, with its doubts.
#[pyfunction]
pub fn scan(py: Python<'_>, file: &[u8]) -> PyResult<Vec<(String, Doubts)>> {
    let scans = py.detach(|| Picture::decode(file)?.scan()).map_err(Failure::invalid);
    let grid = |Scan { position, doubts, .. }| {
        let doubts = doubts.iter().map(|cell| (cell.row() + 1, cell.col() + 1)).collect();
        (json!(Record::from(position)).to_string(), doubts)
    };
    Ok(scans.map_err(refusal)?.into_iter().map(grid).collect())
}
