//! SadMan's `.sdk`: a `[Puzzle]` section, perhaps with `[State]` and `[PencilMarks]` after it.

use super::{board, progress, row, rules};
use crate::format::Record;
use crate::format::characters::{squashed, symbols};
use crate::format::error::Cause;
use crate::format::limits;
use crate::format::stated::Stated;

/// Whether `text` is the line `[Puzzle]`.
pub(super) fn is_opening(text: &str) -> bool {
    heading(text).is_some_and(|name| name == "puzzle")
}

/// The name in a line such as `[Puzzle]`.
fn heading(text: &str) -> Option<String> {
    let name = text.strip_prefix('[')?.strip_suffix(']')?;
    let is_words = name.len() > 2 && name.chars().all(|c| c.is_alphabetic() || c == ' ');
    is_words.then(|| squashed(name))
}

#[derive(Debug)]
pub(super) struct Sections {
    pub first_line: u64,
    current: String,
    puzzle: Vec<String>,
    state: Vec<String>,
    marks: Vec<String>,
    bytes: usize,
    fault: Option<Cause>,
}

impl Sections {
    /// Starts after a `[Puzzle]` on `first_line`.
    pub fn new(first_line: u64) -> Self {
        let (puzzle, state, marks, bytes, fault) = Default::default();
        Self { first_line, current: "puzzle".into(), puzzle, state, marks, bytes, fault }
    }

    pub fn read(&mut self, text: &str) {
        if let Some(name) = heading(text) {
            if name.contains("region") || name != "pencilmarks" && rules::mentions_a_rule(text) {
                self.fault = Some(Cause::unsupported(&name));
            }
            self.current = name;
            return;
        }
        self.bytes += text.len();
        if self.bytes > limits::LINE_MB << 20 {
            self.fault = Some(Cause::TooLong("the puzzle's sections", limits::LINE_MB));
            return;
        }
        match self.current.as_str() {
            _ if text.is_empty() || text.starts_with(['#', '`']) => {}
            "puzzle" => self.puzzle.push(text.into()),
            "state" => self.state.push(text.into()),
            "pencilmarks" => self.marks.push(text.into()),
            _ => {}
        }
    }

    pub fn record(self, stated: &Stated) -> Result<Record, Cause> {
        self.fault.map_or(Ok(()), Err)?;
        let within = |name: &'static str| move |cause: Cause| cause.within(name);
        let mut record = grid(&self.puzzle, stated).map_err(within("[Puzzle]"))?;
        let stated = stated.with_alphabet(record.alphabet.clone())?;
        if !self.state.is_empty() {
            let state = grid(&self.state, &stated).map_err(within("[State]"))?;
            progress::enter(&mut record, state.position.puzzle()).map_err(within("[State]"))?;
        }
        if !self.marks.is_empty() {
            let marks = self.marks.iter().flat_map(|row| row.split([',', ';', '\t']));
            let values = |marks: &str| {
                symbols(marks.trim()).iter().map(|mark| record.alphabet.value_of(mark)).collect()
            };
            let marks: Vec<Option<Vec<u8>>> = marks.map(values).collect();
            progress::note(&mut record, &marks).map_err(within("[PencilMarks]"))?;
        }
        Ok(record)
    }
}

fn grid(lines: &[String], stated: &Stated) -> Result<Record, Cause> {
    let is_row = |line: &&String| !row::is_frame(line, stated);
    let rows: Vec<_> = lines.iter().filter(is_row).map(|line| row::cells(line, stated)).collect();
    board::from_rows(&rows, stated)
}
