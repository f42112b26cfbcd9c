use serde::ser::{Serialize, SerializeMap, Serializer};

use super::characters::one_line;
use super::warning::NOT_UNDERSTOOD;
use super::{Alphabet, Field, SourceFormat, Warning};
use crate::board::{Digit, DigitSet, Position, Puzzle, Rules};

/// One puzzle as it was read.
///
/// It serialises to the `json` format, which a [`Reader`](super::Reader) reads back.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The givens, with any entries and candidates.
    pub position: Position,
    /// The symbols that it was written in.
    pub alphabet: Alphabet,
    /// The line on which it starts, from 1; 0 if it came from no file.
    pub line: u64,
    /// Its title or comment.
    pub title: Option<String>,
    /// Who set it. Serialising the record leaves this out.
    pub author: Option<String>,
    /// Its rules in the setter's own words, which may take several lines. They bind nothing, and
    /// serialising the record leaves them out.
    pub rule_text: Option<String>,
    /// What the reader had to assume. [`Record::warnings`] has this and any others.
    pub warning: Option<&'static str>,
    pub(super) more_warnings: Vec<Warning>,
    pub(super) doubt: Option<&'static str>,
    pub(super) fields: Vec<Field>,
    pub(super) source: Option<SourceFormat>,
}

impl Record {
    /// The `version` field of the `json` and `csv` formats.
    pub const VERSION: u64 = 1;

    /// All that the reader had to assume or leave out, which the user should be told.
    pub fn warnings(&self) -> Vec<Warning> {
        let first = self.warning.map(|text| Warning(text.into()));
        first.into_iter().chain(self.more_warnings.iter().cloned()).collect()
    }

    /// Why the rules that were read may not be the setter's, as where a link only draws its clues.
    /// Say it beside a verdict of several solutions or none.
    pub fn doubt(&self) -> Option<&'static str> {
        self.doubt
    }

    /// The columns or JSON fields that stood beside the puzzle, in their order, less those that the
    /// record holds itself, such as its title and rules. Serialising the record leaves them out.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// The format that it was read from; `None` if it came from no file.
    pub fn source(&self) -> Option<SourceFormat> {
        self.source
    }

    /// Adds a warning, which may quote the input.
    pub(super) fn warn(&mut self, text: &str) {
        self.more_warnings.extend(one_line(text).map(|text| Warning(text.into())));
    }

    /// Warns of something that may be a rule, but was not read as one.
    pub(super) fn warn_of_unread(&mut self, what: &str) {
        self.warn(&format!("{NOT_UNDERSTOOD}{what}"));
        self.doubt =
            Some("part of the puzzle was not understood, so a rule may be missing or misread");
    }

    /// The player's entries alone, if there are any.
    fn entries(&self) -> Option<Puzzle> {
        let layout = self.position.layout();
        let entry = |cell| self.position.entry(cell).map_or(0, Digit::get);
        let values: Vec<u8> = layout.cells().map(entry).collect();
        values.iter().any(|&value| value != 0).then(|| Puzzle::from_valid(layout.clone(), &values))
    }
}

impl PartialEq for Record {
    /// Leaves out what only some formats hold, so a puzzle is equal to itself in another.
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
            && self.alphabet == other.alphabet
            && (self.line, &self.title, self.warning) == (other.line, &other.title, other.warning)
    }
}

impl From<Puzzle> for Record {
    /// A puzzle that came from no file.
    fn from(puzzle: Puzzle) -> Self {
        Position::from(puzzle).into()
    }
}

impl From<Position> for Record {
    /// A position that came from no file.
    fn from(position: Position) -> Self {
        Self {
            position,
            alphabet: Alphabet::default(),
            line: 0,
            title: None,
            author: None,
            rule_text: None,
            warning: None,
            more_warnings: Vec::new(),
            doubt: None,
            fields: Vec::new(),
            source: None,
        }
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (position, layout) = (&self.position, self.position.layout());
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("version", &Self::VERSION)?;
        fields.serialize_entry("puzzle", &self.alphabet.line(position.puzzle()))?;
        if let Some(title) = &self.title {
            fields.serialize_entry("title", title)?;
        }
        if !layout.is_classic() {
            fields.serialize_entry("rules", &Rules::from(layout))?;
        }
        if !self.alphabet.is_standard() {
            fields.serialize_entry("symbols", &self.alphabet.to_string())?;
        }
        if !position.is_untouched()
            && let Some(entries) = self.entries()
        {
            fields.serialize_entry("entries", &self.alphabet.line(&entries))?;
        }
        if position.has_notes() {
            let notes: Vec<DigitSet> = layout.cells().map(|cell| position.notes(cell)).collect();
            fields.serialize_entry("candidates", &notes)?;
        }
        fields.end()
    }
}
