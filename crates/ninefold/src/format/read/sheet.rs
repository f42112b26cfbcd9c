//! Grids as spreadsheets and Markdown tables hold them, where an empty cell may be a blank or margin.

use std::ops::Range;

use super::board;
use super::findings::Findings;
use super::grid::Rows;
use super::row::{Row, counts_up, whole};
use crate::format::characters::{is_bar, is_blank, is_number, is_one_symbol};
use crate::format::error::Cause;
use crate::format::limits;
use crate::format::stated::Stated;

/// Where margins leave a choice of sizes, these are the likely ones.
const USUAL_SIZES: [usize; 6] = [9, 16, 4, 6, 25, 12];

/// The fields of `text`, if delimiters part it into cells.
pub(super) fn fields(text: &str, stated: &Stated) -> Option<Vec<String>> {
    let delimiter =
        ['\t', ';', ','].into_iter().find(|&c| text.contains(c) && !stated.is_symbol_char(c));
    let fields: Vec<&str> = match delimiter {
        Some(delimiter) => text.split(delimiter).collect(),
        None => text.trim().strip_prefix(is_bar)?.split(is_bar).filter(|f| !f.is_empty()).collect(),
    };
    let fields: Vec<String> =
        fields.iter().map(|f| whole(f.trim().trim_matches('"').trim())).collect();
    let is_cell = |field: &&String| {
        field.is_empty() || is_one_symbol(field) || is_number(field) && field.len() <= 3
    };
    let odd = fields.len() - fields.iter().filter(is_cell).count();
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    // One short slip leaves it a row, to be reported with its cell. A long field may be a puzzle.
    let has_slip = odd == 1 && filled >= 6 && fields.iter().all(|field| field.len() < 16);
    let is_row = fields.len() >= 4 && (odd == 0 || has_slip);
    (is_row && (delimiter.is_some() || filled < fields.len())).then_some(fields)
}

/// Rows that wait for the end of their block, which tells blanks from margins.
#[derive(Debug, Default)]
pub(super) struct Sheet {
    held: Vec<(u64, Vec<String>)>,
    cells: usize,
}

impl Sheet {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    pub fn push(&mut self, line: u64, fields: Vec<String>, rows: &mut Rows, found: &mut Findings) {
        let stated = found.stated();
        if rows.has_rows() || spells_out_blanks(&fields, stated) {
            self.release(rows, found);
            return pass_on(line, fields, rows, found);
        }
        let cells = stated.size.map_or(81, |size| size * size);
        let is_whole =
            fields.len() == cells || fields.len() == cells + 1 && fields[cells].is_empty();
        if is_whole && self.held.is_empty() && !stated.rules.latin && !is_heading(&fields) {
            rows.finish(found);
            let texts: Vec<&str> = fields[..cells].iter().map(String::as_str).collect();
            return found.line(line, board::record(&texts, found.stated()));
        }
        self.cells += fields.len();
        self.held.push((line, fields));
        let is_full = |(_, row): &(u64, Vec<String>)| row.iter().all(|field| !field.is_empty());
        if self.held.len() == self.held[0].1.len() && self.held.iter().all(is_full) {
            self.release(rows, found);
        } else if self.cells > limits::VALUES {
            *self = Self::default();
            found.failed_grid(line, Cause::TooManyValues("the sheet"));
        }
    }

    /// Ends the block.
    pub fn finish(&mut self, rows: &mut Rows, found: &mut Findings) {
        if self.held.iter().all(|(_, row)| row.iter().all(|field| !field.is_empty())) {
            return self.release(rows, found);
        }
        rows.finish(found);
        let mut held = std::mem::take(self).held;
        if is_heading(&held[0].1) && held.len() == held[0].1.len() + 1 {
            held.remove(0);
        }
        let is_square = held.len() == held[0].1.len() && found.count == 0;
        if !is_square && held.iter().all(|(_, row)| is_void(row)) {
            return;
        }
        match grids(&held, found.stated()) {
            Ok(grids) => grids.iter().for_each(|grid| found.grid(grid)),
            Err((line, cause)) => found.failed_grid(line, cause),
        }
    }

    fn release(&mut self, rows: &mut Rows, found: &mut Findings) {
        for (line, fields) in std::mem::take(self).held {
            pass_on(line, fields, rows, found);
        }
    }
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
    match fields.iter().filter(is_shown).collect::<Vec<_>>()[..] {
        [] => false,
        // One 0 or X in a wide row may be a symbol.
        [only] => !is_heading(fields) && (fields.len() <= 10 || !only.contains(['0', 'x', 'X'])),
        _ => true,
    }
}

fn pass_on(line: u64, mut fields: Vec<String>, rows: &mut Rows, found: &mut Findings) {
    if is_void(&fields) {
        return rows.gap(found);
    }
    if fields.len() != 9 || fields[8].is_empty() {
        fields.retain(|field| !field.is_empty());
    }
    let cells: Vec<&str> = fields.iter().map(String::as_str).collect();
    if let Some(row) = Row::new(line, &cells.join(" "), &cells, found.stated()) {
        rows.push(row, found);
    }
}

/// The grids of a block in which empty fields are blanks.
fn grids(held: &[(u64, Vec<String>)], stated: &Stated) -> Result<Vec<Vec<Row>>, (u64, Cause)> {
    let width = held.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    let is_used = |col: usize| held.iter().any(|(_, r)| r.get(col).is_some_and(|f| !f.is_empty()));
    let used = span(width, is_used);
    let fits = |size: &usize| (used.len()..=width).contains(size);
    let size = stated.size.or(USUAL_SIZES.into_iter().find(fits)).unwrap_or(width);
    let unclear = || (held[0].0, Cause::Margins { rows: held.len(), columns: width });
    let left = match used.start {
        _ if width == size => 0,
        start if used.len() == size || start == 0 && fits(&size) => start,
        _ if fits(&size) => return Err(unclear()),
        _ => return Err((held[0].0, Cause::RowWidth { row: 1, found: width, size })),
    };
    let chosen = grid_rows(held, size).ok_or_else(|| match held.len() {
        1 => (held[0].0, Cause::StrayRow(width)),
        rows if rows < size || held.iter().all(|(_, row)| !is_void(row)) => {
            (held[0].0, Cause::RowCount { rows, size })
        }
        _ => unclear(),
    })?;
    let row = |(index, &chosen): (usize, &usize)| {
        let (line, fields) = &held[chosen];
        let short = Cause::RowWidth { row: index + 1, found: fields.len(), size };
        let cells = fields.get(left..left + size).ok_or((*line, short))?.to_vec();
        Ok(Row { line: *line, text: String::new(), cells, in_digits: true, is_solid: true })
    };
    chosen.chunks(size).map(|grid| grid.iter().enumerate().map(row).collect()).collect()
}

/// Which rows make whole grids, if the empty ones leave only one way.
fn grid_rows(held: &[(u64, Vec<String>)], size: usize) -> Option<Vec<usize>> {
    let all = 0..held.len();
    let is_used = |row: usize| !is_void(&held[row].1);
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
