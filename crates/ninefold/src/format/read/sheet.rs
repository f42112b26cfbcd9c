//! Grids as spreadsheets, Markdown and LaTeX hold them, where an empty cell may be a blank or margin.

use std::ops::Range;

use super::findings::Findings;
use super::grid::Rows;
use super::row::{Row, counts_up, whole};
use super::{board, labels};
use crate::format::characters::{is_bar, is_blank, is_number, is_one_symbol};
use crate::format::error::Cause;
use crate::format::stated::Stated;
use crate::format::{SourceFormat, limits};

/// Where margins leave a choice of sizes, these are the likely ones.
const USUAL_SIZES: [usize; 6] = [9, 16, 4, 6, 25, 12];

/// A longer field is no slip in a cell, but may be a whole puzzle.
const LONGEST_SLIP: usize = 15;

/// Rows that wait for the end of their block, which tells blanks from margins.
#[derive(Debug, Default)]
pub(super) struct Sheet {
    held: Vec<Row>,
    cells: usize,
}

impl Sheet {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// The fields of `text`, if delimiters part it into cells.
    pub fn fields(&self, text: &str, found: &Findings) -> Option<Vec<String>> {
        let stated = found.stated();
        let delimiter = ['\t', ';', ',', '&']
            .into_iter()
            .find(|&c| text.contains(c) && !stated.is_symbol_char(c));
        let fields: Vec<&str> = match delimiter {
            _ if stated.awaits_regions() => return None,
            // A row of a LaTeX table ends in two backslashes.
            Some('&') => {
                text.split("\\\\").next()?.trim_start_matches("\\hline").split('&').collect()
            }
            Some(delimiter) => text.split(delimiter).collect(),
            None => between_bars(text.trim())?,
        };
        let fields: Vec<String> =
            fields.iter().map(|f| whole(f.trim().trim_matches('"').trim())).collect();
        let is_cell = |field: &String| {
            field.is_empty() || is_one_symbol(field) || is_number(field) && field.len() <= 3
        };
        let slips: Vec<usize> = (0..fields.len()).filter(|&col| !is_cell(&fields[col])).collect();
        let filled = fields.iter().filter(|field| !field.is_empty()).count();
        let is_amid_grid = (1..fields.len()).contains(&self.held.len())
            && self.held.iter().all(|row| row.width() == fields.len())
            && self.held.iter().any(|row| !is_void(&row.cells));
        // One short slip leaves it a row, to be reported with its cell, unless it may be a title.
        let is_row = match slips[..] {
            [] => true,
            [col] => {
                let fewest = if col > 0 { 3 } else { 6 };
                fields[col].len() <= LONGEST_SLIP
                    && (filled >= fewest || is_amid_grid && (col > 0 || filled > 1))
            }
            _ => false,
        };
        let is_drawn = delimiter.is_none()
            && filled == fields.len()
            && (found.has_captions() || !slips.is_empty() || spells_out_blanks(&fields, stated));
        (is_row && fields.len() >= 4 && !is_drawn).then_some(fields)
    }

    pub fn push(&mut self, line: u64, fields: Vec<String>, rows: &mut Rows, found: &mut Findings) {
        let stated = found.stated();
        if rows.has_rows() || spells_out_blanks(&fields, stated) {
            self.release(rows, found);
            return pass_on(Row::of_fields(line, fields), rows, found);
        }
        let cells = stated.size.map_or(81, |size| size * size);
        let is_whole =
            fields.len() == cells || fields.len() == cells + 1 && fields[cells].is_empty();
        if is_whole && self.held.is_empty() && !stated.rules.latin && !is_heading(&fields) {
            rows.finish(found);
            return found.add(
                line,
                SourceFormat::Numbers,
                board::record(&fields[..cells], found.stated()),
            );
        }
        if labels::start_again(&self.held, &fields) {
            self.finish(rows, found);
        }
        self.cells += fields.len();
        self.held.push(Row::of_fields(line, fields));
        if self.held.len() == self.held[0].width() && self.is_full() {
            self.release(rows, found);
        } else if self.cells > limits::VALUES {
            *self = Self::default();
            found.add_titled(line, Err(Cause::TooManyValues("the sheet")));
        }
    }

    /// Ends the block.
    pub fn finish(&mut self, rows: &mut Rows, found: &mut Findings) {
        if self.is_full() {
            return self.release(rows, found);
        }
        rows.finish(found);
        let mut held = std::mem::take(self).held;
        let first = held.iter().position(|row| !is_void(&row.cells));
        let is_square = held.len() == held[0].width() && found.count == 0;
        if first.is_none() && !is_square {
            return;
        }
        // Column names show where a grid starts and ends, so any empty rows around it are margin.
        let first = first.unwrap_or(0);
        let end = labels::named_columns(&held[first].cells).map(|size| first + 1 + size);
        if let Some(end) = end
            && held.get(end..).is_some_and(|rest| rest.iter().all(|row| is_void(&row.cells)))
            && held[first].cells[0].is_empty()
        {
            let mut grid = held[first..end].to_vec();
            labels::strip(&mut grid, found.stated());
            held = if grid.len() < end - first { grid } else { held };
        } else {
            labels::strip(&mut held, found.stated());
        }
        match grids(&held, found.stated()) {
            Ok(grids) => grids.iter().for_each(|grid| found.add_grid(grid)),
            Err((line, cause)) => found.add_titled(line, Err(cause)),
        }
    }

    fn is_full(&self) -> bool {
        self.held.iter().all(|row| row.cells.iter().all(|field| !field.is_empty()))
    }

    fn release(&mut self, rows: &mut Rows, found: &mut Findings) {
        for row in std::mem::take(self).held {
            pass_on(row, rows, found);
        }
    }
}

/// The fields of a row that starts with a bar.
fn between_bars(text: &str) -> Option<Vec<&str>> {
    // LaTeX's sudoku package ends each row with a full stop.
    let is_latex =
        text.ends_with("|.") && text.matches('.').count() == 1 && text.matches('|').count() == 10;
    let text = if is_latex { &text[..text.len() - 1] } else { text };
    let inside = text.strip_prefix(is_bar)?;
    let fields: Vec<&str> = inside.strip_suffix(is_bar).unwrap_or(inside).split(is_bar).collect();
    // Two bars together are a box's wall, unless there is no other way to write a blank.
    let is_tight = fields.len() == 9 && !text.contains(' ');
    Some(fields.into_iter().filter(|field| is_tight || !field.is_empty()).collect())
}

fn is_void(row: &[String]) -> bool {
    row.iter().all(String::is_empty)
}

fn is_heading(fields: &[String]) -> bool {
    let names = || fields.iter().map(String::as_str).filter(|field| !field.is_empty());
    names().count() + 1 >= fields.len() && counts_up(names())
}

/// Whether a row shows its blanks, so that its empty fields are no cells.
fn spells_out_blanks(fields: &[String], stated: &Stated) -> bool {
    let is_shown = |f: &&String| !f.is_empty() && is_blank(f) && !stated.is_symbol(f);
    // A first 0 may be the row's number.
    let has_number =
        fields.first().is_some_and(|first| first == "0") && fields.iter().any(String::is_empty);
    match fields.iter().skip(has_number.into()).filter(is_shown).collect::<Vec<_>>()[..] {
        [] => false,
        // One 0 or X in a wide row may be a symbol.
        [only] => !is_heading(fields) && (fields.len() <= 10 || !only.contains(['0', 'x', 'X'])),
        _ => true,
    }
}

/// Hands a row whose empty fields are no cells to the reader of ordinary grids.
fn pass_on(row: Row, rows: &mut Rows, found: &mut Findings) {
    let mut fields = row.cells;
    if is_void(&fields) {
        return rows.gap(found);
    }
    if fields.len() != 9 || fields[8].is_empty() {
        fields.retain(|field| !field.is_empty());
    }
    if let Some(row) = Row::of_cells(row.line, &fields, found.stated()) {
        rows.push(row, found);
    }
}

/// The grids of a block in which empty fields are blanks.
fn grids(held: &[Row], stated: &Stated) -> Result<Vec<Vec<Row>>, (u64, Cause)> {
    let width = held.iter().map(Row::width).max().unwrap_or(0);
    let is_used =
        |col: usize| held.iter().any(|row| row.cells.get(col).is_some_and(|f| !f.is_empty()));
    let used = span(width, is_used);
    let fits = |size: &usize| (used.len()..=width).contains(size);
    let size = stated.size.or(USUAL_SIZES.into_iter().find(fits)).unwrap_or(width);
    let unclear = || (held[0].line, Cause::Margins { rows: held.len(), columns: width });
    let left = match used.start {
        _ if width == size => 0,
        start if used.len() == size || start == 0 && fits(&size) => start,
        _ if fits(&size) => return Err(unclear()),
        _ => return Err((held[0].line, Cause::RowWidth { row: 1, found: width, size })),
    };
    let chosen = grid_rows(held, size).ok_or_else(|| match held.len() {
        1 => (held[0].line, Cause::StrayRow(width)),
        rows if rows < size || held.iter().all(|row| !is_void(&row.cells)) => {
            (held[0].line, Cause::RowCount { rows, size })
        }
        _ => unclear(),
    })?;
    let row = |(index, &chosen): (usize, &usize)| {
        let Row { line, cells: fields, .. } = &held[chosen];
        let short = Cause::RowWidth { row: index + 1, found: fields.len(), size };
        let cells = fields.get(left..left + size).ok_or((*line, short))?.to_vec();
        Ok(Row::of_fields(*line, cells))
    };
    chosen.chunks(size).map(|grid| grid.iter().enumerate().map(row).collect()).collect()
}

/// Which rows make whole grids, if the empty ones leave only one way.
fn grid_rows(held: &[Row], size: usize) -> Option<Vec<usize>> {
    let all = 0..held.len();
    let is_used = |row: usize| !is_void(&held[row].cells);
    let used = span(held.len(), is_used);
    let parted = |rows: Range<usize>| {
        let is_parting = |row: &usize| (row - rows.start) % (size + 1) == size;
        let is_parted =
            rows.len() % (size + 1) == size && !rows.clone().filter(is_parting).any(is_used);
        is_parted.then(|| rows.clone().filter(|row| !is_parting(row)).collect())
    };
    let packed = |rows: Vec<usize>| Some(rows).filter(|r| !r.is_empty() && r.len() % size == 0);
    (packed(all.clone().collect()).filter(|rows| rows.len() < used.len() + size || used.is_empty()))
        .or_else(|| parted(all.clone()))
        .or_else(|| packed(all.clone().filter(|&row| is_used(row)).collect()))
        .or_else(|| packed(used.clone().collect()))
        .or_else(|| parted(used.clone()))
        .or_else(|| {
            (used.start == 0 && used.end <= size && size <= all.end).then(|| (0..size).collect())
        })
}

/// From the first to the last of `0..length` that is used.
fn span(length: usize, is_used: impl Fn(usize) -> bool) -> Range<usize> {
    let first = (0..length).find(|&index| is_used(index)).unwrap_or(0);
    first..(0..length).rfind(|&index| is_used(index)).map_or(0, |last| last + 1)
}
