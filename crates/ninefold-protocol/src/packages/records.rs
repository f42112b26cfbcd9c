//! Puzzles as the packages hold them.

use ninefold::format::{FileFormat, Record};
use ninefold::logic::with_candidates;
use ninefold::{Position, Rules};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::failure::Failure;
use crate::response::Response;

/// What a package's `Puzzle` holds: the `json` format, in which it comes back with each request,
/// and beside that its rules and digits spelt out.
#[derive(Debug)]
pub(crate) struct FullRecord(pub Record);

impl Serialize for FullRecord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let position = &self.0.position;
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("record", &self.0)?;
        fields.serialize_entry("rules", &Rules::from(position.layout()))?;
        fields.serialize_entry("givens", position.puzzle().values())?;
        if !position.is_untouched() {
            fields.serialize_entry("filled", position.filled().values())?;
        }
        fields.end()
    }
}

impl From<Record> for Response {
    fn from(record: Record) -> Self {
        Self::Record(Box::new(FullRecord(record)))
    }
}

/// `position`, with the title and the symbols of `record`.
pub(super) fn like(record: &Record, position: Position) -> Record {
    let mut other = record.clone();
    other.position = position;
    other
}

pub(crate) fn candidates(record: &Record) -> Response {
    like(record, with_candidates(&record.position)).into()
}

/// The record's one line in a format that holds every rule.
pub(crate) fn written(record: &Record, format: FileFormat) -> Result<Response, Failure> {
    Ok(Response::Text(format.record(record).map_err(Failure::invalid)?.trim_end().into()))
}
