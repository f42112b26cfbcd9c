//! The input of programming contests: a count, then that many 9x9 grids, in any white space.

use super::board;
use super::findings::Findings;
use crate::format::SourceFormat;
use crate::format::characters::{is_number, symbols};
use crate::format::error::Cause;

/// How many lines show whether line ends mean anything.
const SAMPLE: usize = 9;

#[derive(Debug, Default)]
pub(super) struct Contest {
    pub count: Option<u64>,
    has_begun: bool,
    sample: Vec<(u64, String)>,
    /// Whether lines are rows or puzzles, so that a faulty one need not shift the others.
    keeps_lines: Option<bool>,
    cells: Vec<String>,
    first_line: u64,
}

impl Contest {
    /// Takes a line, and returns those that the usual readers should have.
    pub fn read(
        &mut self,
        number: u64,
        mut text: &str,
        found: &mut Findings,
    ) -> Vec<(u64, String)> {
        let first = text.split_whitespace().next().unwrap_or_default();
        if !self.has_begun && !first.bytes().any(|byte| byte.is_ascii_digit() || byte == b'.') {
            return Vec::new();
        }
        if !std::mem::replace(&mut self.has_begun, true)
            && !matches!(cells(text).len(), 9 | 81)
            && is_number(first)
        {
            self.count = first.parse().ok();
            text = &text[first.len()..];
        }
        self.sample.push((number, text.into()));
        if self.keeps_lines.is_none() && self.sample.len() <= SAMPLE {
            return Vec::new();
        }
        self.release(found)
    }

    /// Ends the input, and returns the lines that the usual readers should have.
    pub fn finish(&mut self, found: &mut Findings) -> Vec<(u64, String)> {
        let lines = self.release(found);
        if !self.cells.is_empty() {
            found.fault(self.first_line, Cause::CellCount { found: self.cells.len(), size: 9 });
        }
        lines
    }

    fn release(&mut self, found: &mut Findings) -> Vec<(u64, String)> {
        let lines = std::mem::take(&mut self.sample);
        if *self.keeps_lines.get_or_insert_with(|| {
            let widths = || lines.iter().map(|(_, text)| cells(text).len()).filter(|&n| n > 0);
            widths().filter(|width| matches!(width, 9 | 81)).count() * 2 >= widths().count()
        }) {
            return lines;
        }
        for (number, text) in lines.iter().filter(|(_, text)| !text.starts_with(['#', '`'])) {
            for cell in cells(text) {
                if self.cells.is_empty() {
                    self.first_line = *number;
                }
                self.cells.push(cell.into());
                if self.cells.len() == 81 {
                    let result = board::record(&self.cells, found.stated());
                    found.add(self.first_line, SourceFormat::Other, result);
                    self.cells.clear();
                }
            }
        }
        Vec::new()
    }
}

/// Words are cells, unless they are as long as a box, a row or a grid.
fn cells(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| c.is_whitespace() || ",;|".contains(c));
    let split = |word| match str::len(word) {
        0 => Vec::new(),
        3 | 9.. => symbols(word),
        _ => vec![word],
    };
    words.flat_map(split).collect()
}

/// Outside a contest, a lone number counts the grids only if they are laid out as a contest's.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Count {
    #[default]
    Awaited,
    Seen(u64),
    Stated(u64),
    Absent,
}

impl Count {
    /// A larger number is more likely a year, or the number of a puzzle.
    const LARGEST: u64 = 999;

    /// The state after a line of `text`, with `found` records before it.
    pub fn after(self, text: &str, found: u64) -> Self {
        let is_row = || text.split_whitespace().filter(|word| is_number(word)).count() == 9;
        match (self, text.parse()) {
            (Self::Awaited, Ok(count @ ..=Self::LARGEST)) if found == 0 => Self::Seen(count),
            (Self::Seen(count), Err(_)) if is_row() => Self::Stated(count),
            (Self::Stated(_), Err(_)) => self,
            _ => Self::Absent,
        }
    }

    /// How many grids there should be, where `found` have been read.
    pub fn stated(self, found: u64) -> Option<u64> {
        match self {
            // Above a single grid, the number may be its size or that of its boxes.
            Self::Stated(3 | 9) if found <= 1 => None,
            Self::Stated(count) => Some(count),
            _ => None,
        }
    }
}
