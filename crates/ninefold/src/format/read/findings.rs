//! The records found so far, and what the lines around a puzzle have said about it.

use std::collections::VecDeque;

use super::caption::{self, Caption, Captions};
use super::held::{self, HeldGrid};
use super::pairs::{self, LoneGrid, Side};
use super::row::Row;
use super::{board, fields, frame};
use crate::board::{Boxes, Layout};
use crate::format::characters::{is_blank, one_line};
use crate::format::error::{Cause, ReadError};
use crate::format::stated::Stated;
use crate::format::{Field, Record, SourceFormat, regions};

/// How many full grids at the start of a file wait to see whether puzzles should stand beside them.
const MOST_LONE_GRIDS: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Findings {
    pub queue: VecDeque<Result<Record, ReadError>>,
    /// How many records there have been, good or bad.
    pub count: u64,
    pub skip_titles: bool,
    /// Whether each grid is a puzzle of its own, as in a contest.
    pub grids_stand_alone: bool,
    /// Where the last one-line puzzle had its solution, if it had one.
    pub solution_side: Option<Side>,
    by_user: Stated,
    title: Option<String>,
    captions: Option<Captions>,
    /// The numbered lines of the frame around the grid that is under way.
    walls: Vec<(u64, String)>,
    held: Option<HeldGrid>,
    /// Whether the last record was a grid that could not be held any longer.
    has_let_go: bool,
    lone_grids: Vec<(LoneGrid, Record)>,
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

    /// Whether nothing is waiting, and nothing has been said that the next puzzle must take in.
    pub fn is_idle(&self) -> bool {
        self.queue.is_empty()
            && self.title.is_none()
            && self.captions.is_none()
            && self.held.is_none()
            && self.lone_grids.is_empty()
    }

    pub fn set_title(&mut self, text: &str) {
        self.title = one_line(text);
    }

    pub fn caption(&mut self, line: u64, caption: Caption) {
        if let (Caption::ConstraintCount(count), Some(held)) = (&caption, &mut self.held) {
            return held.promise(line, *count);
        }
        self.release();
        match caption {
            Caption::Title(text) => self.set_title(text),
            Caption::NoGivens => self.captions().has_givens = false,
            Caption::ConstraintCount(_) => {}
            Caption::Field(field) => {
                let by_user = self.by_user.clone();
                self.captions().add(line, field, &by_user);
            }
        }
    }

    /// Whether the next line must be one of the constraints that are listed below a grid.
    pub fn is_in_list(&self) -> bool {
        self.held.as_ref().is_some_and(HeldGrid::is_in_list)
    }

    /// Takes a line that lists a clue of the grid above or the puzzle below; `false` if it is none.
    pub fn clue(&mut self, line: u64, text: &str) -> bool {
        let clue = match caption::clue_line(text) {
            _ if self.is_in_list() => text.parse().map_err(Cause::from),
            Some(clue) => clue,
            None => return false,
        };
        match (&mut self.held, clue) {
            (Some(held), clue) if line == held.last_line + 1 || held.is_incomplete() => {
                held.add_clue(line, clue);
            }
            (_, Ok(_)) => self.caption(line, Caption::Field(Field::of_text("constraints", text))),
            (_, Err(cause)) => {
                let captions = self.captions();
                (captions.refused, captions.unused_rule) = (Some(cause), Some(line));
            }
        }
        true
    }

    fn captions(&mut self) -> &mut Captions {
        self.captions.get_or_insert_with(|| Captions::new(self.by_user.clone()))
    }

    /// Keeps a line of a frame, which may show the regions of a jigsaw.
    pub fn wall(&mut self, line: u64, text: &str) {
        match &mut self.held {
            Some(held) if line == held.last_line + 1 => held.last_line = line,
            _ if self.walls.len() <= 2 * Layout::MAX_BOXED_SIZE => {}
            _ => return,
        }
        self.walls.push((line, text.into()));
    }

    /// Ends the input. A rule below the last puzzle was not applied to it, which must be said.
    pub fn finish(&mut self) {
        self.release();
        if let Some(captions) = self.captions.take()
            && let Some(line) = captions.unused_rule
        {
            self.fault(line, captions.fault().unwrap_or(Cause::RuleBelow));
        }
    }

    /// Gives up what is held back, unless more of it must come, rather than wait for more input.
    pub fn let_go(&mut self) {
        if !self.held.as_ref().is_some_and(HeldGrid::is_incomplete) {
            self.has_let_go |= self.held.is_some();
            self.release();
        }
    }

    /// Gives up what is held back, since nothing more belongs to it.
    pub fn release(&mut self) {
        self.queue.extend(self.lone_grids.drain(..).map(|(_, record)| Ok(record)));
        if let Some(held) = self.held.take() {
            let line = held.record.line;
            let (result, next) = held.finish();
            self.queue.push_back(result.map_err(|cause| ReadError::new(line, cause)));
            self.count += u64::from(next.is_some());
            self.queue.extend(next.map(Ok));
        }
    }

    /// `result` as the next record, under the captions above it.
    fn next(
        &mut self,
        line: u64,
        source: SourceFormat,
        result: Result<Record, Cause>,
    ) -> Result<Record, Cause> {
        self.title = None;
        self.walls.clear();
        if let Some(captions) = &mut self.captions {
            captions.unused_rule = None;
            captions.fault().map_or(Ok(()), Err)?;
        }
        let mut record = Record { line, source: Some(source), ..result? };
        if self.skip_titles {
            (record.title, record.fields) = (None, Vec::new());
        }
        Ok(record)
    }

    /// Reports a record that stands by itself, on one line or in a document.
    pub fn add(&mut self, line: u64, source: SourceFormat, result: Result<Record, Cause>) {
        self.release();
        let result = self.next(line, source, result).and_then(|record| {
            self.stated().check_clues(record.position.layout()).map(|()| record)
        });
        (self.count, self.has_let_go) = (self.count + 1, false);
        self.queue.push_back(result.map_err(|cause| ReadError::new(line, cause)));
    }

    pub fn fault(&mut self, line: u64, cause: Cause) {
        self.add(line, SourceFormat::Other, Err(cause));
    }

    /// Reports a puzzle that is one word of the line `text`.
    pub fn add_word(&mut self, line: u64, text: &str, mut result: Result<Record, Cause>) {
        let Ok(record) = &mut result else { return self.add(line, SourceFormat::Other, result) };
        let source = record.source.unwrap_or(SourceFormat::Other);
        let Some(lone) = LoneGrid::of(text, record) else {
            self.solution_side = pairs::side_of_solution(text);
            if self.solution_side.is_some()
                && !matches!(record.position.layout().boxes(), Boxes::Regions(_))
            {
                let solution = pairs::solution(text, record);
                record.fields.extend(solution.map(|grid| Field::of_text("solution", grid)));
            }
            for (lone, record) in std::mem::take(&mut self.lone_grids) {
                let is_solution = self.solution_side.is_some_and(|side| lone.is_on(side));
                let fault = ReadError::new(record.line, Cause::LoneSolution);
                self.queue.push_back(if is_solution { Err(fault) } else { Ok(record) });
            }
            return self.add(line, source, result);
        };
        if lone.lacks_puzzle || self.solution_side.is_some_and(|side| lone.is_on(side)) {
            return self.fault(line, Cause::LoneSolution);
        }
        let waiting = self.lone_grids.len();
        if waiting as u64 == self.count && waiting < MOST_LONE_GRIDS && self.captions.is_none() {
            let record = self.next(line, source, result);
            self.lone_grids.extend(record.map(|record| (lone, record)));
            self.count += 1;
        } else {
            self.add(line, source, result);
        }
    }

    /// Reports a record that the title and captions above it belong to.
    pub fn add_titled(&mut self, line: u64, result: Result<Record, Cause>) {
        let title = self.title.take();
        self.add(line, SourceFormat::Other, result.map(|record| Record { title, ..record }));
        self.captions = None;
    }

    /// Reports a square of rows.
    pub fn add_grid(&mut self, rows: &[Row]) {
        let cells: Vec<&str> = rows.iter().flat_map(|row| &row.cells).map(String::as_str).collect();
        let last_line = rows[rows.len() - 1].line;
        let may_belong = !self.grids_stand_alone && self.captions.is_none();
        let map = if may_belong { regions::recognise(&cells) } else { None };
        if let Some(map) = &map {
            if self.held.as_mut().is_some_and(|held| held.take_regions(map)) {
                self.title = None;
                return;
            } else if self.has_let_go {
                return self.fault(rows[0].line, Cause::LateRegions);
            }
        }
        let title = self.title.take();
        let is_called_solution = title.as_deref().is_some_and(fields::names_a_solution);
        let stated = frame::with_boxes(self.stated(), rows, &self.walls);
        let result = stated.and_then(|stated| self.read_cells(&cells, &stated));
        let row = if let Err(Cause::Symbol { cell, .. }) = &result { cell.row() } else { 0 };
        let result = result.map(|record| Record { title, ..record });
        let result = self.next(rows[row].line, SourceFormat::Grid, result);
        let stated = self.captions.take().map_or_else(|| self.by_user.clone(), |it| it.stated);
        let record = match (result, &mut self.held) {
            (Err(cause), _) => return self.fault(rows[row].line, cause),
            (Ok(record), Some(held)) if may_belong => {
                // The regions may also come first.
                let map = regions::recognise(held.record.position.puzzle().values());
                if let Some(jigsaw) = map.and_then(|map| held::with_regions(&record, &map, &stated))
                {
                    (held.record, held.last_line) = (jigsaw, last_line);
                    return;
                }
                held.take_sequel(record, is_called_solution)
            }
            (Ok(record), _) => Some(record),
        };
        if let Some(record) = record {
            self.release();
            (self.count, self.has_let_go) = (self.count + 1, false);
            self.held = Some(HeldGrid::new(record, last_line, stated));
        }
    }

    fn read_cells(&self, cells: &[&str], stated: &Stated) -> Result<Record, Cause> {
        if self.captions.as_ref().is_none_or(|captions| captions.has_givens) {
            return board::record(cells, stated);
        }
        let as_entry = |&cell: &&str| {
            if is_blank(cell) && !stated.is_symbol(cell) { cell.into() } else { format!("+{cell}") }
        };
        board::record(&cells.iter().map(as_entry).collect::<Vec<String>>(), stated)
    }
}
