//! The walls of a drawn board.

use std::fmt::{self, Write};

use crate::board::{Boxes, Cell, Layout};

/// The junction for each set of arms: 1 is up, 2 down, 4 left and 8 right.
const JUNCTIONS: [char; 16] =
    [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// Where the walls of a layout run. Wall `i` lies before row or column `i`.
pub(super) struct Walls<'a> {
    pub layout: &'a Layout,
    pub ascii: bool,
}

impl Walls<'_> {
    /// Whether the drawing has a column for the walls before column `col`.
    pub fn has_column(&self, col: usize) -> bool {
        self.is_jigsaw() || (0..self.layout.size()).any(|row| self.wall_left_of(row, col))
    }

    /// What stands before column `col` in `row`.
    pub fn upright(&self, row: usize, col: usize) -> char {
        match (self.wall_left_of(row, col), self.ascii) {
            (false, _) => ' ',
            (true, false) => '│',
            (true, true) => '|',
        }
    }

    /// Writes the line of walls above `row`, if there is one, over columns of these widths.
    pub fn rule(&self, f: &mut impl Write, row: usize, widths: &[usize]) -> fmt::Result {
        if !self.is_jigsaw() && !(0..widths.len()).any(|col| self.wall_above(row, col)) {
            return Ok(());
        }
        for (col, &width) in widths.iter().enumerate() {
            if self.has_column(col) {
                f.write_char(self.junction(row, col))?;
            }
            let stroke = self.stroke(if self.wall_above(row, col) { 12 } else { 0 });
            (0..width).try_for_each(|_| f.write_char(stroke))?;
        }
        writeln!(f, "{}", self.junction(row, widths.len()))
    }

    fn junction(&self, row: usize, col: usize) -> char {
        let up = row > 0 && self.wall_left_of(row - 1, col);
        let left = col > 0 && self.wall_above(row, col - 1);
        let arms = [up, self.wall_left_of(row, col), left, self.wall_above(row, col)];
        self.stroke(arms.iter().rev().fold(0, |set, &arm| set << 1 | usize::from(arm)))
    }

    fn stroke(&self, arms: usize) -> char {
        match JUNCTIONS[arms] {
            stroke if !self.ascii || stroke == ' ' => stroke,
            '│' => '|',
            '─' => '-',
            _ => '+',
        }
    }

    fn wall_left_of(&self, row: usize, col: usize) -> bool {
        self.area(row, col.wrapping_sub(1)) != self.area(row, col)
    }

    fn wall_above(&self, row: usize, col: usize) -> bool {
        self.area(row.wrapping_sub(1), col) != self.area(row, col)
    }

    /// The box or region of a cell; `None` off the board.
    fn area(&self, row: usize, col: usize) -> Option<usize> {
        let size = self.layout.size();
        let is_cell =
            row < size && col < size && self.layout.has_cell(Cell::new(row as u8, col as u8));
        is_cell.then(|| match self.layout.boxes() {
            Boxes::None => 0,
            Boxes::Grids(_) => row / 3 * size + col / 3,
            &Boxes::Rectangles { height, width } => {
                row / usize::from(height) * size + col / usize::from(width)
            }
            Boxes::Regions(regions) => regions[row * size + col].into(),
        })
    }

    fn is_jigsaw(&self) -> bool {
        matches!(self.layout.boxes(), Boxes::Regions(_))
    }
}
