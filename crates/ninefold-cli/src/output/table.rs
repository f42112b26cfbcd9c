//! CSV rows made from JSON fields.

use std::borrow::Cow;
use std::collections::HashMap;

use ninefold::format::Field;
use serde_json::{Map, Value};

use super::carried;
use super::content::Content;

/// The columns after the command's own. The header comes first, so it has room for any record.
const RECORD_COLUMNS: [&str; 7] =
    ["title", "rules", "symbols", "entries", "candidates", "error", "version"];
/// If every JSON object had fields of its own, the table would grow as the square of the input.
const MAX_CARRIED_COLUMNS: usize = 1000;

/// The columns of a run: ours, and then those of the input.
pub struct Table {
    content: Content,
    delimiter: u8,
    ours: Vec<&'static str>,
    /// The place of each among the input's columns.
    carried: HashMap<String, usize>,
}

impl Table {
    pub fn new(content: Content, delimiter: u8) -> Self {
        let ours = [&["puzzle"], content.columns, &RECORD_COLUMNS].concat();
        Self { content, delimiter, ours, carried: HashMap::new() }
    }

    /// Makes sure that each of a record's fields has a column.
    pub fn make_room(&mut self, fields: &[Field]) {
        for (name, _) in self.named(fields) {
            let place = self.carried.len();
            if place < MAX_CARRIED_COLUMNS && !self.carried.contains_key(&*name) {
                self.carried.insert(name.into(), place);
            }
        }
    }

    pub fn header(&self) -> Vec<u8> {
        let mut carried: Vec<_> = self.carried.iter().collect();
        carried.sort_by_key(|&(_, place)| place);
        let names = self.ours.iter().copied().chain(carried.iter().map(|(name, _)| name.as_str()));
        let mut rows = self.new_rows();
        rows.push(names.map(|name| as_text(name.into())));
        rows.into_text()
    }

    pub fn new_rows(&self) -> Rows {
        Rows(csv::WriterBuilder::new().delimiter(self.delimiter).from_writer(Vec::new()))
    }

    /// Adds a row, and says whether the header had a column for each field.
    pub fn add_row(&self, rows: &mut Rows, ours: &Map<String, Value>, theirs: &[Field]) -> bool {
        let (mut carried, mut is_whole) = (vec![Cow::default(); self.carried.len()], true);
        for (name, field) in self.named(theirs) {
            match self.carried.get(&*name) {
                Some(&place) => carried[place] = carried_cell(field),
                None => is_whole = false,
            }
        }
        let our_cell = |name: &&str| match ours.get(*name) {
            Some(value) => cell(value),
            None if *name == "error" => {
                theirs.iter().find(is_error).map(carried_cell).unwrap_or_default()
            }
            None => Cow::default(),
        };
        rows.push(self.ours.iter().map(our_cell).chain(carried));
        is_whole
    }

    fn named<'a>(&self, fields: &'a [Field]) -> Vec<(Cow<'a, str>, &'a Field)> {
        let others = fields.iter().filter(|field| !is_error(field));
        carried::named(others, |name| self.ours.contains(&name) || self.content.claims(name))
    }
}

/// The input's column of this name is shared with ours, so that our own CSV comes back unchanged.
fn is_error(field: &&Field) -> bool {
    field.name() == "error"
}

/// Gathers the rows of a page.
pub struct Rows(csv::Writer<Vec<u8>>);

impl Rows {
    fn push<'a>(&mut self, cells: impl Iterator<Item = Cow<'a, str>>) {
        // Memory takes every write, and all rows have the same length.
        for cell in cells {
            let _ = self.0.write_field(cell.as_bytes());
        }
        let _ = self.0.write_record(None::<&[u8]>);
    }

    pub fn into_text(self) -> Vec<u8> {
        self.0.into_inner().unwrap_or_default()
    }
}

fn cell(value: &Value) -> Cow<'_, str> {
    match value {
        Value::Null => Cow::default(),
        Value::String(text) => as_text(text.into()),
        other => other.to_string().into(),
    }
}

fn carried_cell(field: &Field) -> Cow<'_, str> {
    let text = field.text();
    if text == "null" && serde_json::json!(field).is_null() {
        return Cow::default();
    }
    let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
    if is_number { text } else { as_text(text) }
}

/// A spreadsheet would run some text as a formula; an apostrophe keeps it text.
fn as_text(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.trim_start_matches('\'').starts_with(['=', '+', '-', '@']) {
        format!("'{text}").into()
    } else {
        text
    }
}
