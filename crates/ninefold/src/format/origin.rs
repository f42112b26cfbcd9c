//! What a record keeps of the file that it came from.

use std::borrow::Cow;
use std::sync::Arc;

use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;

/// The format that a record was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SourceFormat {
    /// One symbol a cell, alone on its line.
    Line,
    /// Cells with spaces or commas between them, alone on their line.
    Numbers,
    /// One row of the board a line.
    Grid,
    /// A row under a header, as in CSV.
    Table {
        /// What stands between the columns.
        delimiter: char,
    },
    /// A JSON object, alone on its line.
    JsonLines,
    /// Any other JSON, or a list as a programming language writes it.
    Json,
    /// OpenSudoku XML.
    OpenSudoku,
    /// Anything else, such as a line with more text, a link or another program's saved game.
    Other,
}

/// A column of a table or a field of a JSON object that stood beside a puzzle.
///
/// It serialises to its value, which for a column is always a string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    name: Arc<str>,
    text: String,
    /// Whether `text` is the JSON of something other than a string.
    is_json: bool,
}

impl Field {
    pub(super) fn of_text(name: impl Into<Arc<str>>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), is_json: false }
    }

    /// `json` must be valid.
    pub(super) fn of_json(name: impl Into<Arc<str>>, json: &str) -> Self {
        match serde_json::from_str::<String>(json) {
            Ok(text) => Self::of_text(name, text),
            Err(_) => Self { name: name.into(), text: compact(json), is_json: true },
        }
    }

    pub(super) fn is_json(&self) -> bool {
        self.is_json
    }

    /// Its name, as the input spelt it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its value: text as it was, and anything else as JSON on one line.
    pub fn text(&self) -> Cow<'_, str> {
        Cow::Borrowed(&self.text)
    }
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !self.is_json {
            return serializer.serialize_str(&self.text);
        }
        serde_json::from_str::<&RawValue>(&self.text).map_err(Error::custom)?.serialize(serializer)
    }
}

/// `json` without white space between its parts. Numbers keep their spelling, and fields their order.
fn compact(json: &str) -> String {
    let mut strings = Strings::default();
    json.chars().filter(|&c| strings.is_inside(c) || !c.is_whitespace()).collect()
}

/// Follows JSON text, to tell its strings from its structure.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Strings {
    is_open: bool,
    is_escaped: bool,
}

impl Strings {
    /// Takes the next character, and returns whether it is part of a string.
    pub fn is_inside(&mut self, c: char) -> bool {
        if self.is_escaped {
            self.is_escaped = false;
        } else if c == '"' {
            self.is_open = !self.is_open;
            return true;
        } else {
            self.is_escaped = self.is_open && c == '\\';
        }
        self.is_open
    }
}
