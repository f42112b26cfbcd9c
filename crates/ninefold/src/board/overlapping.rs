//! Boards of several 9x9 grids that overlap, such as samurai.

use super::{Boxes, Cell, House, Layout, LayoutError};

/// The rows, columns and digits of each grid.
pub(super) const GRID_SIZE: usize = 9;
/// The side of a box.
const BOX_SIZE: usize = 3;

impl Layout {
    /// The most grids on an overlapping board.
    pub const MAX_GRIDS: usize = 25;

    /// Overlapping 9x9 grids, each given by its top left cell. They must overlap in whole boxes.
    ///
    /// The board is the least square that holds them. Its other cells are holes, and stay blank.
    ///
    /// ```
    /// use ninefold::{Cell, Layout};
    ///
    /// let twins = Layout::overlapping([Cell::new(0, 0), Cell::new(6, 6)])?;
    /// assert_eq!((twins.size(), twins.digit_count()), (15, 9));
    /// assert!(!twins.has_cell(Cell::new(0, 14)));
    /// # Ok::<(), ninefold::LayoutError>(())
    /// ```
    pub fn overlapping(corners: impl IntoIterator<Item = Cell>) -> Result<Self, LayoutError> {
        crate::first_load::needs_full_engine();
        let mut corners: Vec<Cell> = corners.into_iter().collect();
        corners.sort_unstable();
        corners.dedup();
        if !(2..=Self::MAX_GRIDS).contains(&corners.len()) {
            return Err(LayoutError::GridCount(corners.len()));
        }
        let cuts_boxes =
            |it: &&Cell| ![it.row(), it.col()].iter().all(|line| line.is_multiple_of(BOX_SIZE));
        if let Some(&corner) = corners.iter().find(cuts_boxes) {
            return Err(LayoutError::GridCorner(corner));
        }
        let size = corners.iter().map(|it| it.row().max(it.col())).max().unwrap_or(0) + GRID_SIZE;
        if size > Self::MAX_BOXED_SIZE {
            return Err(LayoutError::Size { size, max: Self::MAX_BOXED_SIZE });
        }
        Ok(Self::plain(size as u8, Boxes::Grids(corners.into())))
    }

    /// Whether the board is several grids that overlap.
    #[inline]
    pub const fn is_overlapping(&self) -> bool {
        !crate::first_load::IS_FIRST_LOAD && matches!(self.boxes(), Boxes::Grids(_))
    }

    /// Whether `cell` takes a digit: it is neither off the board nor a hole between grids.
    pub fn has_cell(&self, cell: Cell) -> bool {
        match self.boxes() {
            Boxes::Grids(corners) => corners.iter().any(|&corner| covers(corner, cell)),
            _ => self.index_of(cell).is_some(),
        }
    }
}

fn covers(corner: Cell, cell: Cell) -> bool {
    let within = |start: usize, line: usize| (start..start + GRID_SIZE).contains(&line);
    within(corner.row(), cell.row()) && within(corner.col(), cell.col())
}

/// The rows, columns and boxes of every grid. One that grids share is listed once.
pub(super) fn houses(corners: &[Cell]) -> Vec<House> {
    let mut houses = Vec::new();
    for corner in corners {
        let at = |down: usize, right: usize| {
            Cell::new((corner.row() + down) as u8, (corner.col() + right) as u8)
        };
        for line in 0..GRID_SIZE {
            houses.extend([House::GridRow(at(line, 0)), House::GridColumn(at(0, line))]);
            houses.push(box_of(at(line / BOX_SIZE * BOX_SIZE, line % BOX_SIZE * BOX_SIZE)));
        }
    }
    houses.sort_unstable();
    houses.dedup();
    houses
}

pub(super) fn box_of(cell: Cell) -> House {
    let start = |line: usize| (line / BOX_SIZE * BOX_SIZE) as u8;
    House::GridBox(Cell::new(start(cell.row()), start(cell.col())))
}

/// The cells of one of [`houses`], in reading order.
pub(super) fn cells_of(house: House) -> Vec<Cell> {
    let (first, width) = match house {
        House::GridRow(first) => (first, GRID_SIZE),
        House::GridColumn(first) => (first, 1),
        House::GridBox(first) => (first, BOX_SIZE),
        _ => return Vec::new(),
    };
    let cell =
        |n: usize| Cell::new((first.row() + n / width) as u8, (first.col() + n % width) as u8);
    (0..GRID_SIZE).map(cell).collect()
}
