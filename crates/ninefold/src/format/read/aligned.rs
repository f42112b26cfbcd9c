//! Grids whose blanks are spaces, so that only a digit's place on its line tells its column.
//!
//! Lines that could be such rows wait here. They go on with dots in their blanks if they make a
//! grid, and otherwise as they were.

use std::collections::BTreeSet;

use crate::format::characters::is_bar;
use crate::format::error::Cause;

/// The sizes that are read this way.
pub(super) const SIZES: [usize; 3] = [9, 6, 4];
/// The widest step from one cell to the next, and the most that a wall adds to it.
const WIDEST_STEP: usize = 4;
/// More lines than a framed 9x9 can take.
const MOST_LINES: usize = 40;

#[derive(Debug, Default)]
pub(super) struct Aligned {
    lines: Vec<(u64, String)>,
}

/// The lines to read, or the line and cause of a fault.
pub(super) type Released = Result<Vec<(u64, String)>, (u64, Cause)>;

/// Whether `text` has only spaces, bars and as many digits as a row can.
pub(super) fn may_be_row(text: &str) -> bool {
    text.chars().all(|c| matches!(c, ' ' | '1'..='9') || is_bar(c))
        && !text.contains(['─', '━', '═'])
        && digits(text).count() <= SIZES[0]
        && (text.len() >= SIZES[2] || digits(text).count() > 0)
}

/// The place and value of each digit of `text`.
fn digits(text: &str) -> impl Iterator<Item = (usize, usize)> {
    text.chars().enumerate().filter_map(|(place, c)| Some((place, c.to_digit(10)? as usize)))
}

impl Aligned {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Takes a row, a line of the frame or an empty line, and returns the lines that need not wait.
    pub fn push(&mut self, number: u64, text: &str) -> Released {
        self.lines.push((number, text.into()));
        if self.ends_in_whole_grid() || !may_be_row(text) && self.fill_blanks() {
            return Ok(std::mem::take(&mut self.lines));
        }
        if self.lines.len() > MOST_LINES { self.finish() } else { Ok(Vec::new()) }
    }

    /// Ends the block.
    pub fn finish(&mut self) -> Released {
        let is_grid = self.is_empty() || self.fill_blanks();
        let lines = std::mem::take(&mut self.lines);
        let counts = lines.iter().map(|(_, text)| digits(text).count()).filter(|&count| count > 0);
        let (rows, widths) = (counts.clone().count(), counts.clone().collect::<BTreeSet<_>>());
        let short_rows = counts.filter(|&count| count < SIZES[0] - 1).count();
        let places: BTreeSet<usize> =
            lines.iter().flat_map(|(_, text)| digits(text)).map(|(place, _)| place).collect();
        let is_damaged =
            !is_grid && short_rows > SIZES[1] && widths.len() > 1 && places.len() > SIZES[1];
        if is_damaged { Err((lines[0].0, Cause::Misaligned(rows))) } else { Ok(lines) }
    }

    /// Whether the last rows are a grid that has no blanks.
    fn ends_in_whole_grid(&self) -> bool {
        let rows = || {
            self.lines.iter().rev().map(|(_, text)| text).filter(|text| digits(text).count() > 0)
        };
        (SIZES[2]..=SIZES[0]).any(|size| {
            let is_whole = |text: &&String| {
                let words = text.split(|c| c == ' ' || is_bar(c)).filter(|word| !word.is_empty());
                (digits(text).count() == size || words.count() == size)
                    && digits(text).all(|(_, value)| value <= size)
            };
            rows().take(size).filter(is_whole).count() == size
        })
    }

    /// Writes a dot in each blank, if the lines are one grid.
    fn fill_blanks(&mut self) -> bool {
        let text = |index: usize| self.lines[index].1.as_str();
        let has_digits = |index: &usize| digits(text(*index)).count() > 0;
        let all = || 0..self.lines.len();
        let last = all().rfind(has_digits).unwrap_or(0);
        // A line with no digit may be an empty row or only a gap, and a number may stand above.
        let choices: [Vec<usize>; 4] = [
            all().filter(has_digits).collect(),
            all().filter(|&index| may_be_row(text(index))).collect(),
            (0..=last)
                .filter(|&index| may_be_row(text(index)) || text(index).trim().is_empty())
                .collect(),
            all().filter(has_digits).skip(1).collect(),
        ];
        let found = choices.into_iter().enumerate().find_map(|(choice, rows)| {
            let is_below_number = choice == 3;
            if is_below_number && (rows.len() != SIZES[0] || text(0).trim().contains("  ")) {
                return None;
            }
            Some((columns(&rows.iter().map(|&index| text(index)).collect::<Vec<_>>())?, rows))
        });
        let Some((columns, rows)) = found else { return false };
        for index in rows {
            let mut row: Vec<char> = self.lines[index].1.chars().collect();
            row.resize(row.len().max(columns[columns.len() - 1] + 1), ' ');
            for &place in &columns {
                row[place] = if row[place] == ' ' { '.' } else { row[place] };
            }
            self.lines[index].1 = row.into_iter().collect();
        }
        true
    }
}

/// The place of each column on the lines, if `rows` are a grid and leave only one way.
fn columns(rows: &[&str]) -> Option<Vec<usize>> {
    let size = rows.len();
    let used: BTreeSet<usize> =
        rows.iter().flat_map(|row| digits(row)).map(|(place, _)| place).collect();
    let is_grid = SIZES.contains(&size)
        && (size - size / 3..=size).contains(&used.len())
        && rows.iter().all(|row| digits(row).all(|(_, value)| value <= size))
        // A full grid that has lost a cell or two is damaged, not a puzzle.
        && rows.iter().filter(|row| digits(row).count() < size).count() * 2 > size;
    if !is_grid || used.len() == size {
        return is_grid.then(|| used.into_iter().collect());
    }
    // A column is empty, so try every even spacing.
    let bars: Vec<usize> =
        rows[0].chars().enumerate().filter(|&(_, c)| is_bar(c)).map(|(place, _)| place).collect();
    let is_framed = rows[0].trim_start().starts_with(is_bar);
    let mut fits = Vec::new();
    for (step, wall) in
        (1..=WIDEST_STEP).flat_map(|step| (0..=WIDEST_STEP).map(move |wall| (step, wall)))
    {
        for (width, first) in [2, 3].into_iter().flat_map(|width| {
            (0..=*used.first().unwrap_or(&0))
                .rev()
                .take(size * WIDEST_STEP)
                .map(move |first| (width, first))
        }) {
            let places: Vec<usize> =
                (0..size).map(|col| first + col * step + col / width * wall).collect();
            let is_inside =
                !is_framed || bars.first() < places.first() && places.last() < bars.last();
            let is_boxed = size.is_multiple_of(width)
                && bars.iter().all(|bar| {
                    !places.contains(bar)
                        && places.partition_point(|place| place < bar).is_multiple_of(width)
                });
            if is_inside && is_boxed && used.iter().all(|place| places.contains(place)) {
                fits.push(places);
            }
        }
    }
    let order =
        |places: &Vec<usize>| places.iter().map(|place| used.contains(place)).collect::<Vec<_>>();
    let is_plain =
        |places: &&Vec<usize>| places[0] == 0 && places[size - 1] == places[1] * (size - 1);
    let is_only = |places: &&Vec<usize>| fits.iter().all(|other| order(other) == order(places));
    fits.iter().find(is_plain).or(fits.first().filter(is_only)).cloned()
}
