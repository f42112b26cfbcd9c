//! The lines of a board whose cells differ in width.

use anstyle::Style;
use ninefold::{House, Layout};
use unicode_width::UnicodeWidthStr;

/// One cell's text with its colours, and the columns that it takes.
pub struct CellText {
    text: String,
    pub width: usize,
    colour: bool,
}

impl CellText {
    pub fn new(colour: bool) -> Self {
        Self { text: String::new(), width: 0, colour }
    }

    /// Adds one symbol, perhaps between brackets.
    pub fn push(&mut self, text: &str, style: Style) {
        self.width += text.width();
        let style = if self.colour { style } else { Style::new() };
        self.text += &format!("{style}{text}{style:#}");
    }
}

/// The labels and the walls round boxes and regions.
pub struct Walls {
    widths: Vec<usize>,
    /// The box of each cell; `None` for a hole between overlapping grids.
    boxes: Vec<Option<usize>>,
}

impl Walls {
    /// Each column is as wide as its label and its widest cell.
    pub fn around(layout: &Layout, cells: &[CellText]) -> Self {
        let size = layout.size();
        let width_of = |col: usize| {
            let label = format!("c{}", col + 1).len();
            cells[col..].iter().step_by(size).fold(label, |widest, cell| widest.max(cell.width))
        };
        let widths = (0..size).map(width_of).collect();
        let mut boxes: Vec<_> =
            layout.cells().map(|cell| layout.has_cell(cell).then_some(0)).collect();
        for (number, house) in layout.houses().enumerate() {
            if let House::Box(_) | House::Region(_) | House::GridBox(_) = house {
                for index in layout.cells_of(house).into_iter().filter_map(|c| layout.index_of(c)) {
                    boxes[index] = Some(number);
                }
            }
        }
        Self { widths, boxes }
    }

    /// Rows and columns count from 1 here, so that the outside lies at 0 and past the last.
    fn box_at(&self, row: usize, col: usize) -> Option<usize> {
        let inside = 1..=self.widths.len();
        if !inside.contains(&row) || !inside.contains(&col) {
            return None;
        }
        self.boxes[(row - 1) * self.widths.len() + col - 1]
    }

    fn wall_after(&self, row: usize, col: usize) -> bool {
        self.box_at(row, col) != self.box_at(row, col + 1)
    }

    fn wall_below(&self, row: usize, col: usize) -> bool {
        self.box_at(row, col) != self.box_at(row + 1, col)
    }

    pub fn draw(&self, cells: &[CellText]) -> String {
        let size = self.widths.len();
        let label =
            |col: usize| format!(" {:width$}", format!("c{col}"), width = self.widths[col - 1]);
        let mut lines = vec![self.line("", label, |_| "  ")];
        for row in 0..=size {
            if row > 0 {
                let cell = |col: usize| {
                    let CellText { text, width, .. } = &cells[(row - 1) * size + col - 1];
                    let (text, width) =
                        if self.box_at(row, col).is_some() { (&text[..], *width) } else { ("", 0) };
                    format!(" {text}{}", " ".repeat(self.widths[col - 1] - width))
                };
                let wall = |col| if self.wall_after(row, col) { " │" } else { "  " };
                lines.push(self.line(&format!("r{row}"), cell, wall));
            }
            if (1..=size).any(|col| self.wall_below(row, col)) {
                let floor = |col: usize| {
                    (if self.wall_below(row, col) { "─" } else { " " })
                        .repeat(self.widths[col - 1] + 1)
                };
                lines.push(self.line("", floor, |col| self.joint(row, col)));
            }
        }
        lines.concat()
    }

    /// Only a column that has a wall after it somewhere takes room for one.
    fn line(
        &self,
        label: &str,
        cell: impl Fn(usize) -> String,
        after: impl Fn(usize) -> &'static str,
    ) -> String {
        let size = self.widths.len();
        let mut line = format!("{label:3}");
        for col in 0..=size {
            if col > 0 {
                line += &cell(col);
            }
            if (1..=size).any(|row| self.wall_after(row, col)) {
                line += after(col);
            }
        }
        line.trim_end().to_owned() + "\n"
    }

    /// Where walls meet below and after a cell.
    fn joint(&self, row: usize, col: usize) -> &'static str {
        const JOINTS: [&str; 16] = [
            "  ", " ╵", " ╷", " │", "─╴", "─┘", "─┐", "─┤", " ╶", " └", " ┌", " ├", "──", "─┴",
            "─┬", "─┼",
        ];
        let arms = [
            self.wall_after(row, col),
            self.wall_after(row + 1, col),
            self.wall_below(row, col),
            self.wall_below(row, col + 1),
        ];
        JOINTS[arms.iter().rev().fold(0, |index, &arm| index * 2 + usize::from(arm))]
    }
}
