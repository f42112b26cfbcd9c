//! A puzzle as a graph to be coloured. Each vertex stays where its cell is.

use ninefold::graph::Graph;
use ninefold::{Cell, Position};

use super::sheet::{Sheet, SheetNeeds};
use crate::board::{BoardView, Emphasis};
use crate::canvas::LineStyle;
use crate::color::Color;
use crate::path::Path;
use crate::{Look, PrintError, Style};

/// A board of this size has 20,000 edges, and past it they merge into grey.
const LARGEST: usize = 25;
/// Viewers are slow to draw one path that crosses itself many thousand times.
const EDGES_IN_A_PATH: usize = 64;

pub(super) fn draw<'a>(position: &Position, style: &'a Style) -> Result<Sheet<'a>, PrintError> {
    let (layout, size) = (position.layout(), position.layout().size());
    if size > LARGEST {
        return Err(PrintError::GraphTooLarge { size, most: LARGEST });
    }
    let mut sheet = Sheet::new(layout, style, SheetNeeds { notes: true, coordinates: false })?;
    let symbols = sheet.symbols(Look::Colors)?;
    let (view, canvas) = (&sheet.view, &mut sheet.canvas);
    let line_style = LineStyle::Round((5.0 / size as f32).clamp(0.3, 1.0));
    let cells: Vec<Cell> = layout.cells().collect();
    let graph = Graph::from_puzzle(position.puzzle());
    let edges: Vec<_> = graph.edges().map(|(one, other)| [cells[one], cells[other]]).collect();
    for edges in edges.chunks(EDGES_IN_A_PATH) {
        canvas.stroke(
            edges.iter().map(|&ends| arc(view, ends)).collect(),
            line_style,
            Color::gray(0x88),
        );
    }
    let pitch = 0.62 * view.pitch;
    let scale = [pitch, symbols.size_in(pitch, 0.46 * pitch)];
    for cell in layout.cells().filter(|&cell| layout.has_cell(cell)) {
        let centre = view.centre(cell);
        match position.filled().given(cell) {
            Some(digit) => symbols.draw(canvas, digit, centre, scale, Emphasis::Bold(Color::BLACK)),
            None => {
                let vertex = Path::circle(centre, 0.27 * pitch);
                canvas.fill_and_stroke(vertex, Color::WHITE, LineStyle::Round(1.4), Color::QUIET);
            }
        }
    }
    sheet.state_rules()?;
    Ok(sheet)
}

/// An edge bows away from the middle of the board where it would run through other vertices.
fn arc(view: &BoardView, [one, other]: [Cell; 2]) -> Path {
    let (from, to) = (view.centre(one), view.centre(other));
    let (rows, cols) = (one.row().abs_diff(other.row()), one.col().abs_diff(other.col()));
    let Some(steps) = (2..=rows.max(cols)).rfind(|n| rows % n == 0 && cols % n == 0) else {
        return Path::line(from, to);
    };
    let (middle, aside) = ((from + to) * 0.5, (to - from).unit().across());
    let inwards = view.bounds().centre() - middle;
    let side = if inwards.x * aside.x + inwards.y * aside.y > 0.5 { -1.0 } else { 1.0 };
    let bow = 0.3 + 0.36 * (steps - 2) as f32 / view.figure.columns() as f32;
    Path::arc(from, middle + aside * (2.0 * side * bow * view.pitch), to)
}
