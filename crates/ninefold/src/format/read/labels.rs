//! The names of rows and columns around a grid.

use super::row::{Row, counts_up};
use crate::format::stated::Stated;

/// The smallest grid that is taken to have labels.
const SMALLEST: usize = 4;

/// How many columns `cells` name, if they do: 1 2 3 or A B C, perhaps after a corner.
pub(super) fn named_columns(cells: &[String]) -> Option<usize> {
    let end = cells.iter().rposition(|cell| !cell.is_empty())? + 1;
    let names = |start: usize| cells[start..end].iter().map(String::as_str);
    (0..=1)
        .find(|&start| end >= start + SMALLEST && counts_up(names(start)))
        .map(|start| end - start)
}

/// Takes away a line of column names and the labels beside the rows, if a square is then left.
pub(super) fn strip(rows: &mut Vec<Row>, stated: &Stated) {
    let Some((first, below)) = rows.split_first() else { return };
    // The table of a group has its elements along two sides, and they are cells.
    let is_whole =
        rows.len() == first.width() && (stated.rules.latin || stated.size == Some(rows.len()));
    if named_columns(&first.cells) == Some(below.len())
        && !is_whole
        && (first.width() == below.len() || is_labels(below, 0))
    {
        rows.remove(0);
    }
    let size = rows.len();
    if rows.iter().all(|row| row.width() > size) && is_labels(rows, 0) {
        rows.iter_mut().for_each(|row| drop(row.cells.remove(0)));
    }
    if rows.iter().all(|row| row.width() == size + 1) && is_labels(rows, size) {
        rows.iter_mut().for_each(|row| row.cells.truncate(size));
    }
}

/// Whether `next` repeats the column names of `rows`, or the label of the first of them, and so
/// starts another grid.
pub(super) fn start_again(rows: &[Row], next: &[String]) -> bool {
    let has_labels =
        || rows.len() + 1 == next.len() && rows[0].cells[0] == next[0] && is_labels(rows, 0);
    named_columns(next).is_some() && rows.iter().any(|row| row.cells == next) || has_labels()
}

/// Whether a column numbers `rows`, or is the dashes of a list.
fn is_labels(rows: &[Row], col: usize) -> bool {
    let column = || rows.iter().map(|row| row.cells.get(col).map_or("", String::as_str));
    let has_other_blanks =
        || rows.iter().all(|row| row.cells.iter().skip(1).all(|cell| cell != "-"));
    rows.len() >= SMALLEST
        && (counts_up(column()) || column().all(|cell| cell == "-") && has_other_blanks())
}
