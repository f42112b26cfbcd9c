//! The boxes or regions that the frame of a grid shows.

use unicode_width::UnicodeWidthStr;

use super::row::Row;
use crate::board::{Layout, Rules};
use crate::format::characters::is_bar;
use crate::format::error::Cause;
use crate::format::regions;
use crate::format::stated::Stated;

/// Adds the boxes that are drawn around `rows`, unless some are stated. `walls` are the numbered
/// lines of the frame.
pub(super) fn with_boxes(
    stated: &Stated,
    rows: &[Row],
    walls: &[(u64, String)],
) -> Result<Stated, Cause> {
    let mut rules = Rules::default();
    if stated.has_boxes() {
        return Ok(stated.clone());
    }
    if let Some(map) = drawn_regions(rows, walls)
        && (stated.awaits_regions()
            || regions::recognise(&map.chars().collect::<Vec<_>>()).is_some())
        && (stated.awaits_regions() || box_height(rows).is_none())
    {
        rules.regions = Some(map);
    } else if let Some(height) = box_height(rows) {
        let layout = Layout::with_boxes(height, rows.len() / height)?;
        if Layout::sudoku(rows.len()) != Ok(layout) {
            rules.box_shape = Some(format!("{height}x{}", rows.len() / height));
        }
    }
    stated.with_rules(rules)
}

/// Where each cell of `row` starts in its text, and what stands before it.
fn gaps(row: &Row) -> Option<Vec<(usize, &str)>> {
    let mut end = 0;
    let gap = |cell: &String| {
        let start = end + row.text[end..].find(cell.as_str())?;
        let gap = &row.text[end..start];
        end = start + cell.len();
        Some((start, gap))
    };
    row.cells.iter().map(gap).collect()
}

/// The height of a box, if lines part the rows into bands, and bars or wider gaps the columns.
fn box_height(rows: &[Row]) -> Option<usize> {
    let size = rows.len();
    let step = |row: usize| rows[row].line.saturating_sub(rows[row - 1].line);
    let height = (2..size).find(|&row| step(row) > step(1))?;
    let is_banded = (1..size).all(|row| (step(row) > step(1)) == row.is_multiple_of(height));
    let is_stacked = |row: &Row| {
        let Some(gaps) = gaps(row) else { return false };
        let has_bars = gaps[1..].iter().any(|(_, gap)| gap.contains(is_bar));
        let is_wall =
            |gap: &str| if has_bars { gap.contains(is_bar) } else { gap.len() > gaps[1].1.len() };
        (1..size).all(|col| is_wall(gaps[col].1) == col.is_multiple_of(size / height))
    };
    let is_boxed = size.is_multiple_of(height) && size <= Layout::MAX_BOXED_SIZE;
    (is_boxed && is_banded && rows.iter().all(is_stacked)).then_some(height)
}

/// The region map of a grid that has a line of walls above every row.
fn drawn_regions(rows: &[Row], walls: &[(u64, String)]) -> Option<String> {
    let (mut open_left, mut open_above) = (Vec::new(), Vec::new());
    let mut last_row = 0;
    for row in rows {
        let above = walls.iter().rfind(|(line, _)| (last_row..row.line).contains(line))?;
        let above: Vec<char> = above.1.chars().collect();
        for (start, gap) in gaps(row)? {
            open_left.push(!gap.contains(is_bar));
            open_above.push(above.get(row.text[..start].width()) == Some(&' '));
        }
        last_row = row.line;
    }
    regions::map(&open_left, &open_above).ok()
}
