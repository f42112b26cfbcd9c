//! CSV and TSV with a header, which names the puzzle's column or has a column for each cell.

use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;
use std::sync::Arc;

use super::fields::{self, BOARD_NAMES, Fields, PUZZLE_NAMES, Role};
use super::line::{self, Likeness};
use super::plain::LineLayout;
use super::{board, json, row};
use crate::format::characters::{is_number, squashed, tidy};
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;
use crate::format::{Field, Record, SourceFormat};

/// How many columns a 9x9 takes, when each cell has its own.
const CELL_COLUMNS: usize = 81;
/// Text in the puzzle's column that is shorter than this is a remark, not a damaged puzzle.
const SHORTEST_PUZZLE: usize = 15;

#[derive(Debug)]
pub(super) struct Table {
    splitter: Splitter,
    columns: Vec<(Role, Arc<str>)>,
    /// Empty until a row shows where the puzzle is, if no name does.
    puzzle: Range<usize>,
    /// Whether the header is surely one, and not a title such as `Sudoku, hard`.
    pub is_sure: bool,
}

impl Table {
    /// `None` unless `text` may be a header.
    pub fn of_header(text: &str, stated: &Stated) -> Option<Self> {
        let lower = text.to_lowercase();
        let mut names = PUZZLE_NAMES.iter().chain(&BOARD_NAMES).chain(&["solution"]);
        let is_named = names.any(|name| lower.contains(name));
        let may_be_wide = text.len() > 2 * CELL_COLUMNS && !stated.rules.latin;
        let mut delimiters = b"\t;,|".iter().filter(|&byte| text.as_bytes().contains(byte));
        if !is_named && !may_be_wide {
            return None;
        }
        delimiters.find_map(|&delimiter| {
            let mut splitter = Splitter { delimiter, quoted: None };
            let mut names = splitter.split(text)?;
            names.pop_if(|last| last.is_empty());
            let (puzzle, is_sure) = match cell_columns(&names) {
                Some(columns) => (columns, true),
                None if is_named => named_column(&names)?,
                None => return None,
            };
            let columns = names.iter().map(|name| (Role::of(name), name.as_str().into())).collect();
            Some(Self { splitter, columns, puzzle, is_sure })
        })
    }

    /// The rows that the fast path may take, if their other columns are not wanted.
    pub fn plain_layout(&self) -> Option<LineLayout> {
        let is_bound = self.columns.iter().any(|(role, _)| role.is_binding());
        let (delimiter, index) = (self.splitter.delimiter, self.puzzle.start);
        (self.is_sure && self.puzzle.len() == 1 && !is_bound)
            .then_some(LineLayout::Column { delimiter, index })
    }

    pub fn format(&self) -> SourceFormat {
        SourceFormat::Table { delimiter: self.splitter.delimiter.into() }
    }

    /// Whether a row starts with free text, and so may start as a comment does.
    pub fn has_text_first(&self) -> bool {
        self.puzzle.start > 0 || self.columns.iter().any(|(role, _)| *role == Role::Symbols)
    }

    /// The fields of a row; `None` while a quoted one is still open.
    pub fn split(&mut self, text: &str) -> Option<Vec<String>> {
        self.splitter.split(text)
    }

    /// The record in a row; `None` if the row is not one of this table.
    pub fn record(&mut self, row: &[String], stated: &Stated) -> Option<Result<Record, Cause>> {
        let likeness = |field: &String| line::likeness(&tidy(field), false, stated);
        let has_solution = || row.iter().any(|field| likeness(field) == Some(Likeness::Full));
        if self.puzzle.len() == 1 && row.len() <= self.puzzle.start && has_solution() {
            return Some(Err(Cause::EmptyColumn(self.name().into())));
        }
        if row.len() < 2 || row.iter().all(String::is_empty) {
            return None;
        }
        let fits = row.len() == self.columns.len()
            || row.len() == self.columns.len() + 1 && row[row.len() - 1].is_empty();
        let is_found = match &row.get(self.puzzle.clone()) {
            Some([only]) => likeness(only).is_some(),
            _ => self.puzzle.len() > 1,
        };
        if !is_found {
            // The column that is called `puzzle` may only number them.
            let other = row.iter().position(|field| likeness(field) == Some(Likeness::Puzzle));
            let is_entries = |index| matches!(self.columns.get(index), Some((Role::Entries, _)));
            let is_data = self.is_sure && fits || row.iter().any(|field| likeness(field).is_some());
            match other {
                _ if self.puzzle.is_empty() && (!fits || other.is_none()) => return None,
                Some(index) if !is_entries(index) => self.puzzle = index..index + 1,
                _ if !is_data || squashed(row.get(self.puzzle.start)?) == squashed(self.name()) => {
                    return None;
                }
                _ => {}
            }
        }
        self.is_sure = true;
        let fields = self.fields(row);
        let result = fields.stated(stated).and_then(|stated| {
            let record = self.read(row, &stated)?;
            stated.check_clues(record.position.layout()).map(|()| record)
        });
        Some(fields.complete(result))
    }

    fn name(&self) -> &str {
        self.columns.get(self.puzzle.start).map_or("", |(_, name)| name)
    }

    fn fields(&self, row: &[String]) -> Fields {
        let text = |index: usize| row.get(index).map_or("", |field| unguarded(field));
        let beside = (0..self.columns.len().max(row.len())).filter(|i| !self.puzzle.contains(i));
        let all = beside.filter_map(|index| match self.columns.get(index) {
            Some((role, name)) => Some((*role, Field::of_text(name.clone(), text(index)))),
            None if text(index).is_empty() => None,
            None => {
                Some((Role::Other, Field::of_text(format!("column {}", index + 1), text(index))))
            }
        });
        Fields { all: all.collect(), may_be_ours: true }
    }

    fn read(&self, row: &[String], stated: &Stated) -> Result<Record, Cause> {
        if self.puzzle.len() > 1 {
            if row.len() != self.columns.len()
                && row.get(self.columns.len()..) != Some(&[String::new()])
            {
                return Err(Cause::ColumnCount { found: row.len(), wanted: self.columns.len() });
            }
            let cells = row[self.puzzle.clone()].iter().map(|cell| row::whole(&tidy(cell)));
            return board::record(&cells.collect::<Vec<_>>(), stated);
        }
        let text = tidy(unguarded(&row[self.puzzle.start]));
        if text.is_empty() {
            return Err(Cause::EmptyColumn(self.name().into()));
        }
        // Spreadsheets keep digits as text behind an apostrophe, or as the formula `="123"`.
        let first_fault =
            match line::word(text.trim_start_matches('\'').trim_matches(['=', '"']), stated) {
                _ if text.len() < SHORTEST_PUZZLE
                    && stated.size.is_none()
                    && !line::is_rounded(&text) =>
                {
                    Cause::Placeholder(excerpt(&text))
                }
                Ok(record) => return Ok(record),
                Err(cause) => cause,
            };
        match &json::in_text(&text, stated)[..] {
            [Ok(record)] => Ok(record.clone()),
            _ => Err(first_fault),
        }
    }
}

/// The puzzle's column, if a name shows it, and whether `names` are surely a header.
fn named_column(names: &[String]) -> Option<(Range<usize>, bool)> {
    let keys: Vec<String> = names.iter().map(|name| squashed(name)).collect();
    if keys.iter().filter(|key| !key.is_empty()).count() < 2
        || keys.iter().any(|key| is_number(key))
    {
        return None;
    }
    let column = |wanted: &&str| keys.iter().position(|key| key == wanted);
    let sure = PUZZLE_NAMES.iter().find_map(column);
    match sure.or_else(|| BOARD_NAMES.iter().find_map(column)) {
        Some(index) => Some((index..index + 1, sure.is_some())),
        None => names.iter().all(|name| name.matches(' ').count() < 2).then_some((0..0, false)),
    }
}

/// The columns of a 9x9's cells: names that differ only in their numbers, such as `c0` to `c80`,
/// `r1c1` to `r9c9` or `A1` to `I9`.
fn cell_columns(names: &[String]) -> Option<Range<usize>> {
    let stem =
        |name: &String| name.contains(char::is_numeric).then(|| name.replace(char::is_numeric, ""));
    let is_lettered =
        |name: &String| matches!(name.as_bytes(), [b'A'..=b'J' | b'a'..=b'j', b'1'..=b'9']);
    let mut start = 0;
    for run in names.chunk_by(|a, b| stem(a) == stem(b) || is_lettered(a) && is_lettered(b)) {
        let is_cells = [CELL_COLUMNS, 2 * CELL_COLUMNS].contains(&run.len())
            && run.iter().collect::<BTreeSet<_>>().len() == run.len()
            && stem(&run[0]).is_some_and(|stem| !fields::names_a_solution(&stem));
        if is_cells {
            return Some(start..start + CELL_COLUMNS);
        }
        start += run.len();
    }
    None
}

/// `field` without the apostrophe that keeps a spreadsheet from running it as a formula.
fn unguarded(field: &str) -> &str {
    let is_guarded = field.trim_start_matches('\'').starts_with(['=', '+', '-', '@']);
    if is_guarded { field.strip_prefix('\'').unwrap_or(field) } else { field }
}

#[derive(Debug)]
struct Splitter {
    delimiter: u8,
    /// Slow to build, so it is kept, and fed a row at a time.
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
        // One more delimiter adds an empty field, unless an open quote takes it in.
        reader.get_mut().extend(text.bytes().chain([self.delimiter, b'\n']));
        let mut row = csv::StringRecord::new();
        if !reader.read_record(&mut row).unwrap_or(false) || row.iter().next_back() != Some("") {
            self.quoted = None;
            return None;
        }
        Some(row.iter().take(row.len() - 1).map(|field| field.trim().into()).collect())
    }
}
