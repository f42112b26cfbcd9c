//! Jigsaw regions from the walls between cells.

use unicode_width::UnicodeWidthStr;

use super::row::Row;
use crate::format::characters::is_bar;
use crate::format::error::Cause;
use crate::format::regions::map;

/// The region map of a drawn jigsaw, from its `rows` and the numbered lines of walls between them.
pub(super) fn drawn(rows: &[Row], walls: &[(u64, String)]) -> Result<String, Cause> {
    let missing = || Cause::NoRegions;
    let (mut open_left, mut open_above) = (Vec::new(), Vec::new());
    let mut last_row = 0;
    for row in rows {
        let above = walls.iter().rfind(|(line, _)| (last_row..row.line).contains(line));
        let above: Vec<char> = above.ok_or_else(missing)?.1.chars().collect();
        let mut end = 0;
        for cell in &row.cells {
            let start = end + row.text[end..].find(cell.as_str()).ok_or_else(missing)?;
            open_left.push(!row.text[end..start].contains(is_bar));
            open_above.push(above.get(row.text[..start].width()) == Some(&' '));
            end = start + cell.len();
        }
        last_row = row.line;
    }
    map(&open_left, &open_above)
}
