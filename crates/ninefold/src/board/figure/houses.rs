//! The grid, and the houses that show on it.

use super::{Element, Figure, Form, Ink, Inks, Layer, Pen, Point, outline};
use crate::board::{Cell, House, Layout};

const DIAGONAL: Pen = Pen::Solid(0.04);

/// Shades the windows, rules the diagonals, and tells a listener of them and of the regions.
pub(super) fn draw_extra_houses(figure: &mut Figure, layout: &Layout, inks: Inks) {
    let side = layout.size() as f32;
    let (mut windows, mut diagonals) = (Vec::new(), Vec::new());
    for house in layout.houses() {
        let cells = || layout.cells_of(house);
        match house {
            // A listener knows these from the cell's place.
            House::Row(_) | House::Column(_) | House::Box(_) => {}
            House::GridRow(_) | House::GridColumn(_) | House::GridBox(_) => {}
            House::Region(_) => figure.describe(&cells(), &format!("in {house}")),
            House::Window(_) => {
                windows.extend(outline(&cells(), 0.0));
                figure.describe(&cells(), &format!("in {house}"));
            }
            House::MainDiagonal => {
                diagonals.push(vec![Point::new(0.0, 0.0), Point::new(side, side)]);
                figure.describe(&cells(), &format!("on {house}"));
            }
            House::AntiDiagonal => {
                diagonals.push(vec![Point::new(side, 0.0), Point::new(0.0, side)]);
                figure.describe(&cells(), &format!("on {house}"));
            }
        }
    }
    if !windows.is_empty() {
        figure.add(Element::filled(Layer::Ground, Form::Polygons(windows), Ink::Shade));
    }
    if !diagonals.is_empty() {
        figure.add_diagonals(diagonals, inks);
    }
}

impl Figure {
    pub(super) fn add_diagonals(&mut self, lines: Vec<Vec<Point>>, inks: Inks) {
        let ink = if inks == Inks::Color { Ink::Blue } else { Ink::Steel };
        self.add(Element::stroked(Layer::Under, Form::Lines(lines), DIAGONAL, ink));
    }
}

/// Thin borders between cells, and thick ones round the boxes or regions and the board.
pub(super) fn draw_grid(figure: &mut Figure, layout: &Layout) {
    // Off the board and in a hole there is no box, so the board's edge is the border of one.
    let box_at = |row: usize, col: usize| {
        let cell = Cell::new(row.checked_sub(1)? as u8, col.checked_sub(1)? as u8);
        layout.has_cell(cell).then(|| layout.box_of(cell))
    };
    let thin = borders(figure, box_at, |one, other| one.is_some() && one == other);
    let thick = borders(figure, box_at, |one, other| one != other);
    figure.add(Element::stroked(Layer::Grid, thin, Pen::CellBorder, Ink::Quiet));
    figure.add(Element::stroked(Layer::Grid, thick, Pen::BoxBorder, Ink::Text));
}

/// The longest straight lines between the neighbours whose boxes `is_drawn` picks. `box_at` counts
/// rows and columns from 1.
fn borders<B>(
    figure: &Figure,
    box_at: impl Fn(usize, usize) -> B,
    is_drawn: impl Fn(B, B) -> bool,
) -> Form {
    let point = |x: usize, y: usize| Point::new(x as f32, y as f32);
    let mut lines = Vec::new();
    for y in 0..=figure.rows {
        let runs = runs(figure.columns, |x| is_drawn(box_at(y, x + 1), box_at(y + 1, x + 1)));
        lines.extend(runs.into_iter().map(|(from, to)| vec![point(from, y), point(to, y)]));
    }
    for x in 0..=figure.columns {
        let runs = runs(figure.rows, |y| is_drawn(box_at(y + 1, x), box_at(y + 1, x + 1)));
        lines.extend(runs.into_iter().map(|(from, to)| vec![point(x, from), point(x, to)]));
    }
    Form::Lines(lines)
}

/// Where each unbroken run of picked steps begins and ends.
fn runs(steps: usize, is_picked: impl Fn(usize) -> bool) -> Vec<(usize, usize)> {
    let mut runs: Vec<(usize, usize)> = Vec::new();
    for step in (0..steps).filter(|&step| is_picked(step)) {
        match runs.last_mut() {
            Some((_, end)) if *end == step => *end += 1,
            _ => runs.push((step, step + 1)),
        }
    }
    runs
}
