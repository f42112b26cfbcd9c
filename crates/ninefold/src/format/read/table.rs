//! CSV and TSV with a header that names the puzzle's column.

use std::collections::VecDeque;

use serde_json::Value;

use super::fields::{self, Fields, PUZZLE_NAMES, TITLE_NAMES};
use super::line::{self, Likeness};
use super::plain::Shape;
use crate::format::characters::squashed;
use crate::format::characters::{is_number, tidy};
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;
use crate::format::{Field, Record, SourceFormat};

#[derive(Debug)]
pub(super) struct Table {
    splitter: Splitter,
    headings: Vec<String>,
    names: Vec<String>,
    puzzle: usize,
    title: Option<usize>,
    /// The columns that hold rules, symbols and the like.
    meaningful: Vec<usize>,
    /// Whether the header is surely one, and not a title such as `Sudoku, hard`.
    is_sure: bool,
}

impl Table {
    /// `None` unless `text` is a header.
    pub fn of_header(text: &str) -> Option<Self> {
        let lower = text.to_lowercase();
        PUZZLE_NAMES.iter().find(|name| lower.contains(*name))?;
        b"\t;,|".iter().filter(|&byte| text.as_bytes().contains(byte)).find_map(|&delimiter| {
            let mut splitter = Splitter { delimiter, quoted: None };
            let headings = splitter.split(text)?;
            let names: Vec<String> = headings.iter().map(|n| squashed(n)).collect();
            let column = |wanted: &&str| names.iter().position(|name| name == wanted);
            let (rank, puzzle) =
                PUZZLE_NAMES.iter().enumerate().find_map(|(i, name)| Some((i, column(name)?)))?;
            let is_words = names.iter().filter(|name| !name.is_empty()).count() > 1
                && !names.iter().any(|name| is_number(name));
            is_words.then(|| Self {
                splitter,
                headings,
                puzzle,
                title: TITLE_NAMES.iter().find_map(column),
                meaningful: (0..names.len())
                    .filter(|&i| fields::is_meaningful(&names[i]))
                    .collect(),
                is_sure: rank < 6,
                names: names.clone(),
            })
        })
    }

    /// The rows that the fast path may take, if any.
    pub fn plain_shape(&self, skip_titles: bool) -> Option<Shape> {
        (self.is_sure && self.meaningful.is_empty() && skip_titles)
            .then_some(Shape::Column { delimiter: self.splitter.delimiter, index: self.puzzle })
    }

    /// Whether a row starts with free text, and so may start as a comment does.
    pub fn has_text_first(&self) -> bool {
        self.puzzle > 0 || self.names.iter().any(|name| name == "symbols")
    }

    /// The fields of a row; `None` while a quoted one is still open.
    pub fn split(&mut self, text: &str) -> Option<Vec<String>> {
        self.splitter.split(text)
    }

    /// The record in a row; `None` if the row is not one of this table.
    pub fn record(&mut self, row: &[String], stated: &Stated) -> Option<Result<Record, Cause>> {
        let likeness = |field: &String| line::likeness(&tidy(field), false, stated);
        if row.len() <= self.puzzle && row.iter().any(|f| likeness(f) == Some(Likeness::Full)) {
            return Some(Err(Cause::EmptyColumn(self.name().into())));
        }
        if row.len() < 2 || row.iter().all(String::is_empty) {
            return None;
        }
        if row.get(self.puzzle).and_then(likeness).is_none() {
            // The column that is called `puzzle` may only number them.
            let other = row.iter().position(|field| likeness(field) == Some(Likeness::Puzzle));
            let is_data = self.is_sure && row.len() == self.names.len()
                || row.iter().any(|field| likeness(field).is_some());
            match other.filter(|&i| self.names.get(i).is_none_or(|name| name != "entries")) {
                Some(column) => self.puzzle = column,
                None if !is_data || squashed(row.get(self.puzzle)?) == self.name() => return None,
                None => {}
            }
        }
        self.is_sure = true;
        Some(self.read(row, stated))
    }

    fn name(&self) -> &str {
        self.names.get(self.puzzle).map_or("", String::as_str)
    }

    fn read(&self, row: &[String], stated: &Stated) -> Result<Record, Cause> {
        let mut fields = Fields::new();
        fields.insert("puzzle".into(), Value::Null);
        for &column in self.meaningful.iter().chain(&self.title) {
            let text = row.get(column).map_or("", |field| unguarded(field));
            let is_text = Some(column) == self.title
                || matches!(self.names[column].as_str(), "symbols" | "entries" | "regions");
            let value =
                if is_text { None } else { serde_json::from_str(&text.to_lowercase()).ok() };
            let value =
                if self.names[column] == "rules" { serde_json::from_str(text).ok() } else { value };
            fields.insert(self.names[column].clone(), value.unwrap_or_else(|| text.into()));
        }
        let stated = fields::stated(&fields, stated)?;
        let record = match &*tidy(unguarded(&row[self.puzzle])) {
            "" => Err(Cause::EmptyColumn(self.name().into())),
            text if text.len() < 15 && stated.size.is_none() && !line::is_rounded(text) => {
                Err(Cause::Placeholder(excerpt(text)))
            }
            text => line::word(text.trim_start_matches('\'').trim_matches(['=', '"']), &stated)
                .or_else(|cause| line::word(text, &stated).map_err(|_| cause)),
        };
        let is_own =
            |&i: &usize| i != self.puzzle && Some(i) != self.title && !self.meaningful.contains(&i);
        let field = |i: usize| {
            Field::of_text(&*self.headings[i], row.get(i).map_or("", |field| unguarded(field)))
        };
        Ok(Record {
            fields: (0..self.names.len()).filter(is_own).map(field).collect(),
            source: Some(SourceFormat::Table { delimiter: self.splitter.delimiter.into() }),
            ..fields::complete(record?, &fields, &stated)?
        })
    }
}

/// `field` without the apostrophe that keeps a spreadsheet from running it as a formula.
fn unguarded(field: &str) -> &str {
    let is_guarded = field.trim_start_matches('\'').starts_with(['=', '+', '-', '@']);
    field.strip_prefix('\'').filter(|_| is_guarded).unwrap_or(field)
}

#[derive(Debug)]
struct Splitter {
    delimiter: u8,
    /// Slow to build, so it is kept, and fed a line at a time.
    quoted: Option<Box<csv::Reader<VecDeque<u8>>>>,
}

impl Splitter {
    fn split(&mut self, text: &str) -> Option<Vec<String>> {
        if !text.contains('"') {
            return Some(text.split(char::from(self.delimiter)).map(|f| f.trim().into()).collect());
        }
        let reader = self.quoted.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(self.delimiter).has_headers(false).flexible(true);
            Box::new(builder.from_reader(VecDeque::new()))
        });
        reader.get_mut().extend(text.bytes().chain([b'\n']));
        let mut row = csv::StringRecord::new();
        // Only an open quote takes in the line end.
        if !reader.read_record(&mut row).unwrap_or(false) || row.as_slice().ends_with('\n') {
            self.quoted = None;
            return None;
        }
        Some(row.iter().map(|field| field.trim().into()).collect())
    }
}
