//! The records found so far, and what the lines above a puzzle have said about it.

use std::collections::VecDeque;

use super::caption::named_rules;
use super::row::Row;
use super::{board, regions};
use crate::board::{Layout, Rules};
use crate::format::characters::{is_blank, one_line, tidy};
use crate::format::error::{Cause, ReadError};
use crate::format::stated::Stated;
use crate::format::{Alphabet, Record, SourceFormat};

#[derive(Debug, Default)]
pub(super) struct Findings {
    pub queue: VecDeque<Result<Record, ReadError>>,
    /// How many records there have been, good or bad.
    pub count: u64,
    pub skip_titles: bool,
    by_user: Stated,
    title: Option<String>,
    /// They hold for the next grid, or for all the one-line puzzles that follow.
    captions: Option<Captions>,
}

#[derive(Debug)]
struct Captions {
    stated: Stated,
    fault: Option<Cause>,
    /// The numbered lines of a jigsaw's frame.
    walls: Option<Vec<(u64, String)>>,
    has_givens: bool,
    is_used: bool,
}

impl Captions {
    /// Whether a puzzle can be read under them.
    fn apply(&mut self) -> Result<(), Cause> {
        self.is_used = true;
        self.fault.clone().or(self.walls.as_ref().map(|_| Cause::NoRegions)).map_or(Ok(()), Err)
    }
}

impl Findings {
    pub fn new(by_user: Stated, skip_titles: bool) -> Self {
        Self { by_user, skip_titles, ..Self::default() }
    }

    pub fn stated(&self) -> &Stated {
        self.captions.as_ref().map_or(&self.by_user, |captions| &captions.stated)
    }

    pub fn has_captions(&self) -> bool {
        self.captions.is_some()
    }

    /// Whether the next grid is a jigsaw whose frame shows its regions.
    pub fn awaits_walls(&self) -> bool {
        self.captions.as_ref().is_some_and(|captions| captions.walls.is_some())
    }

    /// Whether nothing has been said that the next puzzle must take in.
    pub fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.title.is_none() && self.captions.is_none()
    }

    pub fn set_title(&mut self, text: &str) {
        self.title = one_line(text);
    }

    /// Whether `text` is a line such as `Rules: diagonal`.
    pub fn is_caption(text: &str) -> bool {
        text.split_once(": ").is_some_and(|(name, value)| match name {
            "Givens" => value == "none",
            "Symbols" => Alphabet::new(value).is_ok(),
            _ => ["title", "rules", "variant"].iter().any(|known| name.eq_ignore_ascii_case(known)),
        })
    }

    pub fn caption(&mut self, text: &str) {
        let tidied = tidy(text);
        let (name, value) = tidied.split_once(':').unwrap_or_default();
        let stated = match name.trim().to_ascii_lowercase().as_str() {
            "title" => return self.set_title(text.split_once(':').map_or(value, |(_, raw)| raw)),
            "givens" => return self.captions().has_givens = false,
            "symbols" => Alphabet::new(value)
                .map_err(Cause::from)
                .and_then(|alphabet| self.stated().with_alphabet(alphabet)),
            _ => named_rules(value).and_then(|(rules, is_jigsaw)| {
                let has_map = self.stated().rules.regions.is_some();
                self.captions().walls = (is_jigsaw && !has_map).then(Vec::new);
                self.stated().with_rules(rules)
            }),
        };
        match stated {
            Ok(stated) => self.captions().stated = stated,
            Err(cause) => self.refuse_next(cause),
        }
    }

    /// Reports a rule that stood below the last puzzle, and so was not applied to it.
    pub fn finish(&mut self) {
        if let Some(Captions { fault: Some(cause), is_used: false, .. }) = self.captions.take() {
            self.line(0, Err(cause));
        }
    }

    pub fn refuse_next(&mut self, cause: Cause) {
        self.captions().fault = Some(cause);
    }

    fn captions(&mut self) -> &mut Captions {
        let stated = self.by_user.clone();
        self.captions.get_or_insert(Captions {
            stated,
            fault: None,
            walls: None,
            has_givens: true,
            is_used: false,
        })
    }

    /// Keeps a line of the frame, if it may show the regions of a jigsaw.
    pub fn wall(&mut self, line: u64, text: &str) {
        if let Some(Captions { walls: Some(walls), .. }) = &mut self.captions
            && walls.len() <= 2 * Layout::MAX_BOXED_SIZE
        {
            walls.push((line, text.into()));
        }
    }

    /// Reports a record that stands by itself, on one line or in a document.
    pub fn line(&mut self, line: u64, result: Result<Record, Cause>) {
        self.title = None;
        let result = self.captions.as_mut().map_or(Ok(()), Captions::apply).and(result);
        let result = result
            .map(|record| Record { source: record.source.or(Some(SourceFormat::Other)), ..record });
        self.count += 1;
        self.queue.push_back(match result {
            Ok(record) if self.skip_titles => {
                Ok(Record { line, title: None, fields: Vec::new(), ..record })
            }
            Ok(record) => Ok(Record { line, ..record }),
            Err(cause) => Err(ReadError::new(line, cause)),
        });
    }

    /// Reports a record that the title and captions above it belong to.
    pub fn titled(&mut self, line: u64, result: Result<Record, Cause>) {
        let title = self.title.take();
        self.line(line, result.map(|record| Record { title, ..record }));
        self.captions = None;
    }

    pub fn failed_grid(&mut self, line: u64, cause: Cause) {
        self.titled(line, Err(cause));
    }

    /// Reports a square of rows.
    pub fn grid(&mut self, rows: &[Row]) {
        let result = self
            .read_grid(rows)
            .map(|record| Record { source: Some(SourceFormat::Grid), ..record });
        let row = match &result {
            Err(Cause::Symbol { cell, .. }) => cell.row(),
            _ => 0,
        };
        self.titled(rows[row].line, result);
    }

    fn read_grid(&mut self, rows: &[Row]) -> Result<Record, Cause> {
        let cells = rows.iter().flat_map(|row| &row.cells);
        let Some(captions) = &mut self.captions else {
            return board::record(&cells.map(String::as_str).collect::<Vec<_>>(), &self.by_user);
        };
        if let Some(walls) = captions.walls.take() {
            let regions = Some(regions::drawn(rows, &walls)?);
            captions.stated = captions.stated.with_rules(Rules { regions, ..Rules::default() })?;
        }
        let is_entry = |cell: &str| {
            !captions.has_givens && (!is_blank(cell) || captions.stated.is_symbol(cell))
        };
        let cells: Vec<String> = cells
            .map(|cell| if is_entry(cell) { format!("+{cell}") } else { cell.clone() })
            .collect();
        board::record(&cells.iter().map(String::as_str).collect::<Vec<_>>(), &captions.stated)
    }
}
