//! The puzzles that come with a request.

use ninefold::Cancel;
use ninefold::format::{Reader, Record};

use super::advice;
use super::records::FullRecord;
use crate::board::Board;
use crate::failure::Failure;
use crate::response::Response;
use crate::stated::Stated;

/// Reads puzzles, and keeps what the reader had to assume.
pub(crate) struct Input<'a> {
    /// Bytes that came beside the request, since JSON cannot hold them.
    file: &'a [u8],
    /// Each stands once, however many puzzles it is true of.
    pub(super) warnings: Vec<String>,
}

impl<'a> Input<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { file, warnings: Vec::new() }
    }

    pub fn open(&mut self, board: Board) -> Result<Record, Failure> {
        let record = board.record(self.file)?;
        self.keep_warnings(&record, "");
        Ok(record)
    }

    pub fn read_all(&mut self, stated: Stated, cancel: &Cancel) -> Result<Response, Failure> {
        let mut records = Vec::new();
        for record in Reader::new(self.file, stated.checked()?) {
            cancel.check()?;
            let record = record?;
            // What was made of one link says nothing of the next, so each gets its own warnings.
            let place = record.doubt().map(|_| format!("line {}: ", record.line));
            self.keep_warnings(&record, &place.unwrap_or_default());
            records.push(FullRecord(record));
        }
        Ok(Response::Records(records))
    }

    fn keep_warnings(&mut self, record: &Record, place: &str) {
        for warning in record.warnings() {
            let warning = format!("{place}{}", advice::warning(&warning));
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
    }
}
