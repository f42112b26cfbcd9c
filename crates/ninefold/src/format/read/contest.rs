//! The input of programming contests: a count, then that many 9x9 grids, in any white space.

use super::board;
use super::findings::Findings;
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
            found.line(self.first_line, Err(Cause::CellCount { found: self.cells.len(), size: 9 }));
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
                    let cells: Vec<&str> = self.cells.iter().map(String::as_str).collect();
                    found.line(self.first_line, board::record(&cells, found.stated()));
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
