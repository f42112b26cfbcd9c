//! Turning and mirroring a board.

use super::overlapping::GRID_SIZE;
use super::{Boxes, Cell, House, Layout, Puzzle};

/// One of the eight symmetries of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    /// Rows become columns. This comes before the flips.
    pub transposes: bool,
    pub flips_rows: bool,
    pub flips_columns: bool,
}

impl Turn {
    /// The first changes nothing.
    pub(crate) const ALL: [Self; 8] = [
        Self { transposes: false, flips_rows: false, flips_columns: false },
        Self { transposes: false, flips_rows: false, flips_columns: true },
        Self { transposes: false, flips_rows: true, flips_columns: false },
        Self { transposes: false, flips_rows: true, flips_columns: true },
        Self { transposes: true, flips_rows: false, flips_columns: false },
        Self { transposes: true, flips_rows: false, flips_columns: true },
        Self { transposes: true, flips_rows: true, flips_columns: false },
        Self { transposes: true, flips_rows: true, flips_columns: true },
    ];

    /// Where `cell` goes.
    pub(crate) fn cell(self, layout: &Layout, cell: Cell) -> Cell {
        let flipped =
            |line: usize, flips| if flips { layout.size() - 1 - line } else { line } as u8;
        let (row, col) =
            if self.transposes { (cell.col(), cell.row()) } else { (cell.row(), cell.col()) };
        Cell::new(flipped(row, self.flips_rows), flipped(col, self.flips_columns))
    }

    /// Turns a list that has an item for each cell, in reading order.
    pub(crate) fn board<T: Copy>(self, layout: &Layout, items: &[T]) -> Vec<T> {
        let mut turned = items.to_vec();
        for (cell, &item) in layout.cells().zip(items) {
            turned[layout.index(self.cell(layout, cell))] = item;
        }
        turned
    }

    /// Whether windows land on windows. They never touch, so it is enough that their cells do.
    pub(crate) fn keeps_windows(self, layout: &Layout) -> bool {
        window_cells(layout) == self.board(layout, &window_cells(layout))
    }

    /// The same puzzle turned; `None` if one of its rules would change its meaning.
    pub(crate) fn puzzle(self, puzzle: &Puzzle) -> Option<Puzzle> {
        let layout = puzzle.layout();
        let turned = match layout.boxes() {
            Boxes::Regions(regions) => layout.with_regions(&self.board(layout, regions)),
            Boxes::Grids(corners) => self.grids(layout, corners)?,
            _ if self.transposes => layout.with_transposed_boxes(),
            _ => layout.clone(),
        };
        if window_cells(&turned) != self.board(layout, &window_cells(layout)) {
            return None;
        }
        let constraints = layout.constraints().iter().map(|it| it.turned(self, layout));
        let constraints: Vec<_> = constraints.collect::<Option<_>>()?;
        let turned = turned.retaining(|_| false).with_constraints(constraints).ok()?;
        Some(Puzzle::from_valid(turned, &self.board(layout, puzzle.values())))
    }

    /// `None` if the turned grids would make a board of another size.
    fn grids(self, layout: &Layout, corners: &[Cell]) -> Option<Layout> {
        let last = GRID_SIZE as u8 - 1;
        let turned_corner = |&corner: &Cell| {
            let opposite = Cell::new(corner.row() as u8 + last, corner.col() as u8 + last);
            let (one, other) = (self.cell(layout, corner), self.cell(layout, opposite));
            Cell::new(one.row().min(other.row()) as u8, one.col().min(other.col()) as u8)
        };
        let turned = Layout::overlapping(corners.iter().map(turned_corner)).ok()?;
        (turned.size() == layout.size()).then_some(turned)
    }
}

fn window_cells(layout: &Layout) -> Vec<bool> {
    let mut is_in_window = vec![false; layout.cell_count()];
    let windows = layout.houses().filter(|house| matches!(house, House::Window(_)));
    for cell in windows.flat_map(|window| layout.cells_of(window)) {
        is_in_window[layout.index(cell)] = true;
    }
    is_in_window
}
