//! Naming the cells and houses of a 9x9 board with 3x3 boxes, for patterns that exist only there.

use crate::board::Boxes;
use crate::logic::{Board, CellId, CellSet, HouseId};

pub(super) fn is_nine_by_nine<S: CellSet>(board: &Board<S>) -> bool {
    *board.geometry().layout().boxes() == Boxes::Rectangles { height: 3, width: 3 }
}

pub(super) fn cell(row: usize, col: usize) -> CellId {
    CellId::new(9 * row + col)
}

pub(super) fn row(number: usize) -> HouseId {
    HouseId::new(number)
}

pub(super) fn column(number: usize) -> HouseId {
    HouseId::new(9 + number)
}

pub(super) fn box_at(row: usize, col: usize) -> HouseId {
    HouseId::new(18 + row / 3 * 3 + col / 3)
}

/// The other two rows of the band of row `line`; or likewise for a column and its stack.
pub(super) fn beside(line: usize) -> [usize; 2] {
    [1, 2].map(|step| line / 3 * 3 + (line + step) % 3)
}
