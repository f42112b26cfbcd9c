//! What travels with a puzzle in a link.

use ninefold::format::{FileFormat, Record};
use serde::{Deserialize, Serialize};

use super::arrays::playable;
use crate::board::Board;
use crate::failure::Failure;
use crate::handle::needs_full_engine;
use crate::response::Response;

/// The setter's own words. Each may be empty.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Credits {
    title: String,
    author: String,
    rule_text: String,
}

impl From<&Record> for Credits {
    fn from(record: &Record) -> Self {
        let [title, author, rule_text] = [&record.title, &record.author, &record.rule_text]
            .map(|text| text.clone().unwrap_or_default());
        Self { title, author, rule_text }
    }
}

pub(crate) fn sudokupad_link(board: Board, credits: Credits) -> Result<Response, Failure> {
    needs_full_engine();
    let mut record = Record::from(playable(board)?.puzzle().clone());
    [record.title, record.author, record.rule_text] =
        [credits.title, credits.author, credits.rule_text]
            .map(|text| Some(text).filter(|text| !text.is_empty()));
    let line = FileFormat::Link.record(&record).map_err(Failure::invalid)?;
    Ok(Response::Link(line.trim_end().into()))
}
