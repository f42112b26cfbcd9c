//! The grid, and the houses that show on it.

use super::{Element, Figure, Form, Ink, Layer, Pen, Point, outline};
use crate::board::{House, Layout};

const DIAGONAL: Pen = Pen::Solid(0.04);

/// Shades the windows, rules the diagonals, and tells a listener of them and of the regions.
pub(super) fn draw_extra_houses(figure: &mut Figure, layout: &Layout) {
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
        figure.add(Element::stroked(Layer::Under, Form::Lines(diagonals), DIAGONAL, Ink::Blue));
    }
}

/// Thin borders between cells, and thick ones round the boxes or regions and the board.
pub(super) fn draw_grid(figure: &mut Figure, layout: &Layout) {
    let mut box_of_cell = vec![0; layout.cell_count()];
    for house in layout.houses() {
        if let House::Box(number) | House::Region(number) = house {
            for cell in layout.cells_of(house) {
                box_of_cell[layout.index(cell)] = number;
            }
        }
    }
    // Off the board there is no box, so the board's edge is the border of one.
    let box_at = |row: usize, col: usize| {
        let is_on_board = (1..=layout.size()).contains(&row) && (1..=layout.size()).contains(&col);
        is_on_board.then(|| box_of_cell[(row - 1) * layout.size() + col - 1])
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
