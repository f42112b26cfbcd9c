//! Rows to grids, such that a damaged grid never takes rows from the next.

use super::findings::Findings;
use super::options::InputFormat;
use super::row::Row;
use super::{board, labels};
use crate::board::Layout;
use crate::format::SourceFormat;
use crate::format::characters::{is_bar, is_blank, is_square};
use crate::format::error::Cause;
use crate::format::stated::Stated;

/// The rows that have not yet made a grid.
#[derive(Debug, Default)]
pub(super) struct Rows {
    rows: Vec<Row>,
    readings: Vec<Reading>,
    /// How many rows came before each blank line.
    gaps: Vec<usize>,
    /// Lines of dashes or stars before the first row: a frame, or rows of blanks.
    rules: Vec<Row>,
    /// The width of a grid that ended on the line before, and that line.
    last_grid: Option<(usize, u64)>,
    format: Option<InputFormat>,
}

/// What a line of 16 cells is: a whole 4x4, or a row of a 16x16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reading {
    Whole,
    Row,
    Either,
}

impl Reading {
    fn of(row: &Row, stated: &Stated) -> Self {
        let (width, side, latin) = (row.width(), row.width().isqrt(), stated.rules.latin);
        let is_too_wide = width > if latin { Layout::MAX_SIZE } else { Layout::MAX_BOXED_SIZE };
        match stated.size {
            Some(size) if width == size => Self::Row,
            Some(size) if width > size + 2 || width == size * size => Self::Whole,
            Some(_) => Self::Row,
            _ if is_too_wide && (row.has_repeat() || row.distinct() <= 9) => Self::Whole,
            _ if !is_square(width) || row.text.starts_with(is_bar) => Self::Row,
            _ if side < 4 && latin && row.is_within(side) => Self::Either,
            _ if side < 4 => Self::Row,
            _ if row.has_repeat() && row.distinct() <= side => Self::Whole,
            _ if row.has_repeat() && row.is_solid || row.is_within(side) => Self::Either,
            _ => Self::Row,
        }
    }
}

impl Rows {
    pub fn new(format: Option<InputFormat>) -> Self {
        Self { format, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.rules.is_empty()
    }

    pub fn has_rows(&self) -> bool {
        self.rows.iter().any(|row| row.is_solid)
    }

    /// Whether the rows so far are more than a title.
    pub fn is_under_way(&self) -> bool {
        self.has_rows() || self.rows.len() > 1
    }

    /// The width of the grid that the next row would be part of.
    pub fn width(&self) -> Option<usize> {
        let size = self.size();
        (self.rows.iter().any(|row| row.in_digits) && self.rows.len() < size).then_some(size)
    }

    pub fn push(&mut self, mut row: Row, found: &mut Findings) {
        let index = self.rows.len();
        row.cells = found.stated().with_holes(&row.cells, index..=index).unwrap_or(row.cells);
        let is_after_grid = row.is_embedded && self.rows.len() >= self.size();
        let is_after_titles = !row.is_embedded
            && (2..=3).contains(&self.rows.len())
            && self.rows.iter().all(|row| row.is_embedded);
        if !self.rows.is_empty()
            && (is_after_grid || is_after_titles || !self.is_continued_by(&row))
        {
            self.finish(found);
        }
        for rule in std::mem::take(&mut self.rules) {
            if rule.width() == row.width() && rule.only_blank().is_some_and(|b| row.uses_blank(b)) {
                self.add(rule, found.stated());
            }
        }
        self.add(row, found.stated());
        let count = |wanted| self.readings.iter().filter(|&&r| r == wanted).count();
        if count(Reading::Whole) >= count(Reading::Row).max(1) {
            return self.take_as_puzzles(found);
        }
        let size = self.size();
        let lookahead = match self.stray_gap() {
            Some(gap) => gap + 1,
            None if self.could_have_heading(found) => 2,
            None => 0,
        };
        if self.rows.len() >= size + lookahead {
            self.take(size, found);
        }
    }

    /// A line that is part of a frame, unless the grid's blanks look like it.
    pub fn rule(&mut self, rule: Row, found: &mut Findings) {
        let Some(blank) = rule.only_blank() else { return };
        if rule.width() > Layout::MAX_SIZE {
            return;
        }
        if self.rows.is_empty() || !self.has_rows() {
            if self.rules.len() == Layout::MAX_SIZE {
                self.rules.remove(0);
            }
            self.rules.push(rule);
        } else if rule.width() == self.size() && self.rows.iter().any(|row| row.uses_blank(blank)) {
            self.push(rule, found);
        }
    }

    /// A blank line, which may part two grids or two bands of one.
    pub fn gap(&mut self, found: &mut Findings) {
        self.rules.clear();
        if self.rows.is_empty() {
            return;
        }
        if self.rows.len() >= self.size() {
            self.close(found);
        } else if !self.has_rows() && !self.rows[0].in_digits {
            return self.finish(found);
        }
        if !self.rows.is_empty() && self.gaps.last() != Some(&self.rows.len()) {
            self.gaps.push(self.rows.len());
        }
    }

    /// No more rows belong with these.
    pub fn finish(&mut self, found: &mut Findings) {
        self.rules.clear();
        while !self.rows.is_empty() {
            self.close(found);
        }
    }

    /// Takes the first grid from rows that a blank line or text has ended.
    fn close(&mut self, found: &mut Findings) {
        let (count, size) = (self.rows.len(), self.size());
        if count == size + 1 && self.could_have_heading(found) {
            self.drain(1);
            return self.take(size, found);
        }
        if count != size && !self.readings.contains(&Reading::Row) {
            return self.take_as_puzzles(found);
        }
        // Rows past a whole grid show that a blank line within it ended a short one, unless the next
        // grid has a blank line in the same place.
        let is_repeated = |gap| self.gaps.first() == Some(&(count - size)) && count - gap != size;
        let last_gap = self.gaps.iter().copied().rfind(|&gap| gap < size);
        let short = last_gap.filter(|&gap| count > size && !is_repeated(gap));
        self.take(short.unwrap_or(size.min(count)), found);
    }

    fn is_continued_by(&self, row: &Row) -> bool {
        let (first, size) = (&self.rows[0], self.size());
        let is_word = |row: &Row| !row.in_digits && !row.is_solid;
        if row.width() == size {
            let word_meets_digits =
                is_word(first) && row.in_digits || first.in_digits && is_word(row);
            let is_title = self.rows.len() == 1
                && !first.is_solid
                && (first.is_spaced != row.is_spaced
                    || is_word(first) && first.has_repeat() && !row.has_repeat());
            return !(is_title || word_meets_digits && size <= 9);
        }
        let is_near = row.width().abs_diff(size) <= 2;
        match self.rows.len() {
            1 => is_near && first.is_solid && (row.is_solid || row.is_heading()),
            count => {
                !is_word(row)
                    && (is_near || self.gaps.last() != Some(&count) && row.width() < 2 * size)
            }
        }
    }

    /// The width of most rows.
    fn size(&self) -> usize {
        let widths = || self.rows.iter().map(Row::width);
        let frequency = |width| widths().filter(|&other| other == width).count();
        match widths().next() {
            Some(first) if frequency(first) * 2 > self.rows.len() => first,
            _ => widths().max_by_key(|&width| (frequency(width), width)).unwrap_or(0),
        }
    }

    /// The last blank line within the grid, unless blank lines part it evenly.
    fn stray_gap(&self) -> Option<usize> {
        let size = self.size();
        let gaps: Vec<usize> = self.gaps.iter().copied().filter(|&gap| gap < size).collect();
        let &step = gaps.first()?;
        let is_even =
            size.is_multiple_of(step) && gaps.iter().copied().eq((step..size).step_by(step));
        if is_even { None } else { gaps.last().copied() }
    }

    /// Whether the first row could be column names or a number, which only the row count can tell.
    fn could_have_heading(&self, found: &Findings) -> bool {
        let [first, second, ..] = &self.rows[..] else { return false };
        let blank = second.cells.iter().find(|cell| is_blank(cell));
        let is_odd = || first.has_repeat() || blank.is_some_and(|blank| !first.uses_blank(blank));
        let is_ours = first.text.starts_with('│') || found.has_captions();
        let may_be_title = first.is_embedded && !second.is_embedded;
        !is_ours
            && (first.is_heading()
                || may_be_title
                || !first.is_spaced && !self.is_left_over(first) && is_odd())
    }

    /// Whether `row` comes straight after a grid of its width.
    fn is_left_over(&self, row: &Row) -> bool {
        self.last_grid == Some((row.width(), row.line - 1))
    }

    fn add(&mut self, row: Row, stated: &Stated) {
        self.readings.push(match self.format {
            _ if row.width() > Layout::MAX_SIZE + 2 => Reading::Whole,
            Some(InputFormat::Grid) => Reading::Row,
            Some(InputFormat::Line) if row.is_solid || row.in_digits => Reading::Whole,
            _ => Reading::of(&row, stated),
        });
        self.rows.push(row);
    }

    fn drain(&mut self, count: usize) -> Vec<Row> {
        self.gaps = self.gaps.iter().filter(|&&gap| gap > count).map(|gap| gap - count).collect();
        self.readings.drain(..count);
        self.rows.drain(..count).collect()
    }

    fn take_as_puzzles(&mut self, found: &mut Findings) {
        for row in self.drain(self.rows.len()) {
            let source = match (row.is_embedded, row.is_spaced) {
                (true, _) => SourceFormat::Other,
                (_, true) => SourceFormat::Numbers,
                _ => SourceFormat::Line,
            };
            found.add(row.line, source, board::record(&row.cells, found.stated()));
        }
    }

    /// Reports the first `count` rows as a grid, as a fault, or as a title.
    fn take(&mut self, count: usize, found: &mut Findings) {
        let mut size = self.size();
        let mut rows = self.drain(count);
        let width = rows[count - 1].width();
        labels::strip(&mut rows, found.stated());
        let count = rows.len();
        if rows[count - 1].width() < width {
            size = count;
        }
        let (first, last) = (&rows[0], &rows[count - 1]);
        let is_left_over = self.is_left_over(first) && first.in_digits && !first.is_embedded;
        let is_even = count >= 3 && rows.iter().all(|row| row.width() == size);
        if !(is_left_over || is_even || count == size || rows.iter().any(|row| row.is_solid)) {
            return found.set_title(&last.text);
        }
        self.last_grid = Some((size, last.line));
        if let Some(index) = rows.iter().position(|row| row.width() != size) {
            let cause = Cause::RowWidth { row: index + 1, found: rows[index].width(), size };
            found.add_titled(rows[index].line, Err(cause));
        } else if count == size {
            found.add_grid(&rows);
        } else if count == 1 {
            found.add_titled(first.line, Err(Cause::StrayRow(size)));
        } else {
            found.add_titled(first.line, Err(Cause::RowCount { rows: count, size }));
        }
    }
}
