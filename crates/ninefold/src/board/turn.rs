//! Turning and mirroring a board.

use super::{Boxes, Cell, House, Layout, Puzzle};

/// One of the eight symmetries of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    /// Rows become columns. This comes before the flips.
    transposes: bool,
    flips_rows: bool,
    flips_columns: bool,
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
            _ if self.transposes => layout.with_transposed_boxes(),
            _ => layout.clone(),
        };
        if window_cells(&turned) != self.board(layout, &window_cells(layout)) {
            return None;
        }
        Some(Puzzle::from_valid(turned, &self.board(layout, puzzle.values())))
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
