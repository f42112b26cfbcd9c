//! Records that follow each other in one source, as a worker gets them.

use std::sync::Arc;

use ninefold::format::{ReadError, Record};
use ninefold::{Layout, Puzzle};

pub struct Batch {
    /// The name that messages give the source.
    pub source: Arc<str>,
    pub items: Items,
}

pub enum Items {
    /// Classic puzzles in the usual digits, each with the line on which it starts: the fast path.
    Plain {
        boards: Vec<[u8; 81]>,
        lines: Vec<u64>,
    },
    Records(Vec<Result<Record, ReadError>>),
}

impl Items {
    /// The items that are not plain, and so may hold more than a classic puzzle's givens.
    pub fn full_records(&self) -> &[Result<Record, ReadError>] {
        match self {
            Self::Records(records) => records,
            Self::Plain { .. } => &[],
        }
    }

    pub fn into_records(self) -> Vec<Result<Record, ReadError>> {
        match self {
            Self::Records(records) => records,
            Self::Plain { boards, lines } => boards
                .iter()
                .zip(lines)
                .map(|(board, line)| Ok(plain_record(board, line)))
                .collect(),
        }
    }
}

/// The whole record for one board of [`Items::Plain`].
pub fn plain_record(board: &[u8; 81], line: u64) -> Record {
    let puzzle = Puzzle::new(Layout::classic(), board).expect("the reader checked the digits");
    let mut record = Record::from(puzzle);
    record.line = line;
    record
}
