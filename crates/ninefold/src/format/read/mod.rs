//! Bytes to records.
//!
//! | Step | Modules |
//! |---|---|
//! | Bytes to lines | `source`; runs of plain 9x9 lines skip the rest, through `plain` |
//! | Formats that span lines | `parser` chooses among `brackets` with `json`, `table`, `xml`, `sections`, `savefile` and `contest` |
//! | Any other line | `text` chooses among a puzzle (`line`, `link`, `hodoku`), a `caption` and a row (`row`, `embedded`) |
//! | Rows to grids | `grid`; `sheet` where blanks are empty fields, and `aligned` where they are spaces |
//! | Cells to a position | `board`, under the `rules` that `fields`, captions or a `frame` state |
//! | The records | `findings`, where a grid is `held` while more may belong to it |

mod aligned;
mod board;
mod brackets;
mod caption;
mod contest;
mod embedded;
mod fields;
mod findings;
#[cfg(ninefold_first_load)]
mod first_load;
mod frame;
mod grid;
mod held;
mod hodoku;
mod json;
mod labels;
mod line;
mod link;
mod opensudoku;
mod options;
mod packed;
mod pairs;
mod parser;
mod plain;
mod progress;
mod recognise;
mod row;
mod rules;
mod savefile;
mod sections;
mod sheet;
mod source;
mod table;
mod text;
mod value;
mod xml;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

#[cfg(ninefold_first_load)]
pub use first_load::read_text;
pub use options::{InputFormat, ReadOptions};
use parser::Parser;
use source::Source;

use super::error::{Cause, ReadError};
use super::{Record, SourceFormat};
use crate::board::{Position, Puzzle};

/// Reads puzzles one by one, in any format. A bad record is an error, and reading goes on after it.
/// Input that holds no puzzle yields one error.
///
/// ```
/// use ninefold::format::{ReadOptions, Reader};
///
/// let text = "1..4.4......4..1  first\n\nSecond\n. 2 . .\n. . 1 .\n. 3 . .\n. . 4 .\n";
/// let titles = Reader::new(text.as_bytes(), ReadOptions::default())
///     .map(|record| Ok(record?.title.unwrap_or_default()))
///     .collect::<Result<Vec<_>, ninefold::format::ReadError>>()?;
/// assert_eq!(titles, ["first", "Second"]);
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
pub struct Reader<R> {
    source: Source<R>,
    parser: Parser,
    has_finished: bool,
}

impl<R: Read> Reader<R> {
    /// Starts to read `input`, which needs no buffer of its own.
    pub fn new(input: R, options: ReadOptions) -> Self {
        let parser = Parser::new(options);
        Self { source: Source::new(input), has_finished: !parser.found.queue.is_empty(), parser }
    }

    /// The fast way through a stream of classic 9x9 puzzles: appends the cells of each (0 for a
    /// blank) to `boards` and its line number to `lines`, and returns how many there were.
    ///
    /// It stops after `limit` puzzles, before a record that needs a whole [`Record`], and rather
    /// than wait for more input once it has a puzzle. When it returns 0, call [`Iterator::next`].
    ///
    /// ```
    /// use ninefold::format::{ReadOptions, Reader};
    ///
    /// let text = format!("{:.<81}\n{:.<81}\n", "12", "34");
    /// let mut reader = Reader::new(text.as_bytes(), ReadOptions::default());
    /// let (mut boards, mut lines) = (Vec::new(), Vec::new());
    /// assert_eq!(reader.read_plain(1000, &mut boards, &mut lines), 2);
    /// assert_eq!((&boards[1][..3], lines[1]), (&[3, 4, 0][..], 2));
    /// assert!(reader.next().is_none());
    /// ```
    #[doc(hidden)]
    pub fn read_plain(
        &mut self,
        limit: usize,
        boards: &mut Vec<[u8; 81]>,
        lines: &mut Vec<u64>,
    ) -> usize {
        let before = boards.len();
        let limit = before.saturating_add(limit);
        while boards.len() < limit {
            if let Some(next) = self.parser.found.queue.front() {
                let Some((board, line)) =
                    next.as_ref().ok().and_then(|it| as_plain(it, self.parser.found.skip_titles))
                else {
                    break;
                };
                boards.push(board);
                lines.push(line);
                self.parser.found.queue.pop_front();
            } else if !self.read_plain_lines(limit, boards, lines) && !self.step() {
                if boards.len() > before || self.has_finished {
                    break;
                }
                self.wait();
            }
        }
        boards.len() - before
    }

    /// Whether the next record can be had without waiting for more input.
    #[doc(hidden)]
    pub fn is_ready(&mut self) -> bool {
        while self.parser.found.queue.is_empty() && self.step() {}
        !self.parser.found.queue.is_empty()
    }

    fn read_plain_lines(
        &mut self,
        limit: usize,
        boards: &mut Vec<[u8; 81]>,
        lines: &mut Vec<u64>,
    ) -> bool {
        if self.has_finished {
            return false;
        }
        let Some(layout) = self.parser.plain_layout() else { return false };
        let before = boards.len();
        let unread = self.source.unread();
        let bytes = plain::read_lines(unread, layout, limit, boards);
        if bytes > 0 {
            let lines = unread[..bytes].trim_ascii_end();
            let last = &lines[memchr::memrchr2(b'\n', b'\r', lines).map_or(0, |end| end + 1)..];
            // A line this short has no room for a solution.
            let last = if last.len() > 2 * 81 { str::from_utf8(last).ok() } else { None };
            self.parser.found.solution_side = last.and_then(pairs::side_of_solution);
        }
        let (count, first) = (boards.len() - before, self.source.line + 1);
        lines.extend(first..first + count as u64);
        self.source.skip(bytes, count);
        self.parser.found.count += count as u64;
        count > 0
    }

    /// Reads on as far as it can without waiting; `false` if that is nowhere.
    fn step(&mut self) -> bool {
        if self.has_finished {
            return false;
        }
        if let Some((number, text)) = self.source.take_line() {
            self.parser.read(number, &text);
            return true;
        }
        if self.source.has_ended() {
            self.parser.finish(self.source.line);
            self.has_finished = true;
            self.parser.check_count();
            return true;
        }
        if self.parser.takes_pieces(self.source.unread())
            && let Some((number, text)) = self.source.take_piece()
        {
            self.parser.read(number, &text);
            return true;
        }
        if self.source.is_at_a_pause() {
            self.parser.let_go();
        }
        !self.parser.found.queue.is_empty()
    }

    fn wait(&mut self) {
        if let Err(cause) = self.source.fill() {
            let is_in_a_line = self.source.line > 0 || matches!(cause, Cause::TooLong(..));
            self.parser.finish(self.source.line);
            self.give_up(self.source.line + u64::from(is_in_a_line), cause);
        }
    }

    fn give_up(&mut self, line: u64, cause: Cause) {
        self.parser.found.queue.push_back(Err(ReadError::new(line, cause)));
        self.has_finished = true;
    }
}

/// Reads the puzzles in `text` as a [`Reader`] does.
///
/// It has nothing to unpack or decode, so a program that reads only text stays small.
///
/// ```
/// use ninefold::format::{ReadOptions, read_text};
///
/// let records = read_text("1..4.4......4..1\n2x2:1d4e2b3a", ReadOptions::default());
/// assert_eq!(records.flatten().count(), 2);
/// ```
#[cfg(not(ninefold_first_load))]
pub fn read_text(
    text: &str,
    options: ReadOptions,
) -> impl Iterator<Item = Result<Record, ReadError>> {
    let mut parser = Parser::new(options);
    let mut has_finished = !parser.found.queue.is_empty();
    let (mut rest, mut number) = (text, 0);
    std::iter::from_fn(move || {
        while parser.found.queue.is_empty() && !has_finished {
            if rest.is_empty() {
                parser.finish(number);
                parser.check_count();
                has_finished = true;
                break;
            }
            let length = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            let (line, after) = rest.split_at(length);
            rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or_default();
            number += 1;
            parser.read(number, line);
        }
        parser.found.queue.pop_front()
    })
}

/// The cells and line of a record that holds nothing else.
fn as_plain(record: &Record, skip_titles: bool) -> Option<([u8; 81], u64)> {
    let position = &record.position;
    let is_plain = position.layout().is_classic()
        && position.is_untouched()
        && record.alphabet.is_standard()
        && record.title.is_none()
        && record.warnings().is_empty()
        && (skip_titles || record.source == Some(SourceFormat::Line));
    let values = position.puzzle().values().try_into().ok()?;
    is_plain.then_some((values, record.line))
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.is_ready() && !self.has_finished {
            self.wait();
        }
        self.parser.found.queue.pop_front()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.source.line).finish_non_exhaustive()
    }
}

impl FromStr for Record {
    type Err = ReadError;

    /// The one puzzle that `text` holds, in any format.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        if let Some(values) = plain::board(text) {
            let puzzle = Puzzle::from_valid(crate::Layout::classic(), &values);
            return Ok(Self { line: 1, source: Some(SourceFormat::Line), ..puzzle.into() });
        }
        let mut reader = read_text(text, ReadOptions::default());
        let record = reader.next().unwrap_or(Err(ReadError::new(0, Cause::NoPuzzle)))?;
        match reader.next().transpose()? {
            Some(second) => Err(ReadError::new(second.line, Cause::SeveralPuzzles)),
            None => Ok(record),
        }
    }
}

impl FromStr for Position {
    type Err = ReadError;

    /// The one position that `text` holds, in any format.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(text.parse::<Record>()?.position)
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// The givens of the one puzzle that `text` holds, in any format.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(text.parse::<Position>()?.puzzle().clone())
    }
}
