//! The candidates that a position leaves open.

use crate::board::{DigitSet, Position};

/// Each cell's notes, or where it has none, the digits that do not yet stand in its houses.
pub(super) fn open_candidates(position: &Position) -> Vec<DigitSet> {
    let layout = position.layout();
    let mut open = vec![layout.digits(); layout.cell_count()];
    for cells in layout.houses().map(|house| layout.cells_of(house)) {
        let placed: DigitSet = cells.iter().filter_map(|&c| position.filled().given(c)).collect();
        for index in cells.into_iter().filter_map(|cell| layout.index_of(cell)) {
            open[index] = open[index] - placed;
        }
    }
    let noted = layout.cells().map(|cell| position.notes(cell));
    noted.zip(open).map(|(notes, open)| if notes.is_empty() { open } else { notes }).collect()
}
