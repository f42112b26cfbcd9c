//! The text and messages for a batch of records, made on a worker's thread.

use std::fmt::Display;
use std::io::Write;
use std::sync::Arc;

use ninefold::format::{Drawing, Field, ReadError, Record, numbers};
use ninefold::{Grid, Puzzle};
use serde_json::{Map, Value, json};

use super::format::{Format, rule_beyond_a_line};
use super::json::write_object;
use super::style::Style;
use super::table::Rows;
use crate::advice;
use crate::messages::Messages;
use crate::status::{OUT_OF_TIME, Status};

/// Each way to print a record takes `fields`: the command's own JSON object, made only if needed.
pub struct Page {
    style: Arc<Style>,
    /// CSV gathers here, and not in the text.
    rows: Option<Rows>,
    printed: Printed,
}

/// What stands on a page.
pub(super) struct Printed {
    pub text: Vec<u8>,
    pub messages: Messages,
    pub records: u64,
    /// Why the page must not replace the input that it came from.
    pub loss_in_place: Option<String>,
}

impl Page {
    /// `source` names the file that the records are in.
    pub fn new(style: &Arc<Style>, source: Arc<str>) -> Self {
        let messages = Messages::new(source);
        let printed = Printed { text: Vec::new(), messages, records: 0, loss_in_place: None };
        Self { style: Arc::clone(style), rows: None, printed }
    }

    pub fn format(&self) -> Format {
        self.style.format
    }

    pub fn has_colour(&self) -> bool {
        self.style.colour
    }

    /// Prints the record's own puzzle, with as much of the record as the format holds.
    pub fn puzzle(&mut self, record: &Record, fields: impl FnOnce() -> Value) {
        let (format, layout) = (self.style.format, record.position.layout());
        if format.is_one_line()
            && let Some(rule) = rule_beyond_a_line(layout)
        {
            if !self.style.is_chosen {
                return self.fields_in(Format::Json, record, fields());
            }
            if !layout.constraints().is_empty() || !self.style.states(layout) {
                return self.refuse(record, format.cannot_hold(rule));
            }
        }
        if let Some(loss) = self.style.loss_of_puzzle(record) {
            self.warn_of_loss(record.line, loss);
        }
        match (format, format.file()) {
            (Format::Json | Format::Csv, _) => self.fields_in(format, record, fields()),
            (Format::Grid, _) => self.board(record, |drawing| drawing.to_string()),
            (Format::Candidates, _) => {
                self.board(record, |drawing| drawing.candidates().ascii().to_string());
            }
            (_, Some(file)) => match file.record(record) {
                Ok(text) if matches!(format, Format::Sdk | Format::Ss) => {
                    self.lines(record, format_args!("\n{text}"));
                }
                Ok(text) => self.lines(record, text),
                Err(cause) => self.refuse(record, cause),
            },
            _ => self.line(record, record.position.puzzle()),
        }
    }

    /// Prints `puzzle` in the place of the record's own, with its title and symbols.
    pub fn changed_puzzle(&mut self, record: &Record, puzzle: Puzzle) {
        let mut changed = record.clone();
        changed.position = puzzle.into();
        self.puzzle(&changed, || json!({}));
    }

    /// The givens, for a command that works on them alone. A puzzle of only candidates is refused.
    pub fn givens_of<'a>(&mut self, record: &'a Record) -> Option<&'a Puzzle> {
        if record.position.has_only_notes() {
            self.refuse(record, "this puzzle has only candidates, and the command works on givens");
            return None;
        }
        if !record.position.is_untouched() {
            self.warn_of_loss(record.line, "entries and candidates are left out");
        }
        Some(record.position.puzzle())
    }

    /// Prints a solution of the record. JSON and CSV get it as `solution`.
    pub fn solution(&mut self, record: &Record, solution: &Grid, fields: impl FnOnce() -> Value) {
        match self.style.format {
            format @ (Format::Json | Format::Csv) => {
                let mut all = Map::new();
                all.insert("solution".into(), record.alphabet.line(solution.as_puzzle()).into());
                all.extend(into_map(fields()));
                self.fields_in(format, record, all.into());
            }
            Format::Grid => self.board(record, |drawing| drawing.solution(solution).to_string()),
            _ => self.line(record, solution.as_puzzle()),
        }
    }

    /// Prints words about the record, which JSON and CSV replace by `fields`.
    pub fn text(&mut self, record: &Record, text: impl Display, fields: impl FnOnce() -> Value) {
        match self.style.format {
            format @ (Format::Json | Format::Csv) => self.fields_in(format, record, fields()),
            _ => self.lines(record, format_args!("{text}\n")),
        }
    }

    /// Prints a whole record that is ready made. Only for [`Format::Line`].
    #[inline]
    pub fn plain_line(&mut self, line: &[u8]) {
        self.printed.text.extend_from_slice(line);
        self.printed.text.push(b'\n');
        self.printed.records += 1;
    }

    /// Prints `unknown` for a record on which the time ran out.
    pub fn unknown(&mut self, record: &Record) {
        self.text(record, "unknown", || json!({"verdict": "unknown"}));
        self.message(record, Status::GaveUp, OUT_OF_TIME);
    }

    /// Prints `invalid` in the place of a record that could not be read.
    pub fn invalid(&mut self, error: &ReadError) {
        if error.is_of_a_record() {
            self.placeholder(error.line().unwrap_or(0), &advice::for_cause(error), error.fields());
        }
        self.printed.messages.add_error(error);
    }

    /// Prints `invalid` in the place of a record that the command cannot take, and says why.
    pub fn refuse(&mut self, record: &Record, cause: impl Display) {
        self.placeholder(record.line, &cause.to_string(), record.fields());
        self.message(record, Status::Invalid, cause);
    }

    /// Tells the user something about the record, and raises the run's status to `status`.
    pub fn message(&mut self, record: &Record, status: Status, message: impl Display) {
        self.printed.messages.add(record.line, status, message);
    }

    /// Warns that part of the record on `line` is not written. That stops a run in place.
    pub fn warn_of_loss(&mut self, line: u64, loss: &str) {
        self.printed.messages.warn(line, loss);
        if self.style.in_place {
            self.note_loss_in_place(line, loss);
        }
    }

    /// Counts a record that has been written.
    pub fn count(&mut self, record: &Record) {
        self.printed.records += 1;
        self.printed.messages.add_warnings_of(record);
        if self.style.in_place
            && let Some(loss) = self.style.loss_in_place(record)
        {
            self.note_loss_in_place(record.line, loss);
        }
    }

    pub(super) fn finish(mut self) -> Printed {
        if let Some(rows) = self.rows {
            self.printed.text = rows.into_text();
        }
        self.printed
    }

    fn placeholder(&mut self, line: u64, cause: &str, theirs: &[Field]) {
        self.printed.records += 1;
        let text = match self.style.format {
            format @ (Format::Json | Format::Csv) => {
                let mut ours = json!({"version": Record::VERSION, "error": cause, "line": line});
                if format == Format::Csv {
                    ours["puzzle"] = "invalid".into();
                }
                return self.object(format, line, &into_map(ours), theirs);
            }
            Format::Opensudoku => "  <!-- invalid -->\n",
            Format::Dimacs | Format::Cnf => "c invalid\n",
            Format::Dot => "// invalid\n",
            _ => "invalid\n",
        };
        self.printed.text.extend(text.as_bytes());
    }

    /// Prints a board after a blank line, which the first record of a run loses again.
    fn board(&mut self, record: &Record, draw: impl FnOnce(Drawing<'_>) -> String) {
        let board = draw(Drawing::of_record(record).colour(self.style.colour));
        self.lines(record, format_args!("\n{board}"));
    }

    fn line(&mut self, record: &Record, board: &Puzzle) {
        let in_numbers = self.style.format == Format::Numbers;
        let line = if in_numbers { numbers(board) } else { record.alphabet.line(board) };
        self.printed.text.extend_from_slice(line.as_bytes());
        self.printed.text.push(b'\n');
        self.count(record);
    }

    fn lines(&mut self, record: &Record, lines: impl Display) {
        // Memory takes every write.
        let _ = write!(self.printed.text, "{lines}");
        self.count(record);
    }

    fn fields_in(&mut self, format: Format, record: &Record, own: Value) {
        let mut ours = into_map(json!(record));
        ours.extend(into_map(own));
        self.object(format, record.line, &ours, record.fields());
        self.count(record);
    }

    fn object(&mut self, format: Format, line: u64, ours: &Map<String, Value>, theirs: &[Field]) {
        let Style { table, content, .. } = &*self.style;
        if format == Format::Json {
            // Memory takes every write, and the reader has checked the fields.
            let _ = write_object(&mut self.printed.text, ours, content, theirs);
            return;
        }
        let rows = self.rows.get_or_insert_with(|| table.new_rows());
        if !table.add_row(rows, ours, theirs) {
            let loss = "the header has no column for some of the fields; --format json keeps them";
            self.warn_of_loss(line, loss);
        }
    }

    fn note_loss_in_place(&mut self, line: u64, loss: &str) {
        let Printed { loss_in_place, messages, .. } = &mut self.printed;
        loss_in_place.get_or_insert_with(|| messages.placed(line, loss));
    }
}

fn into_map(value: Value) -> Map<String, Value> {
    if let Value::Object(fields) = value { fields } else { Map::new() }
}
