//! Where a board's cells lie on a canvas, and the painting of its figure.

use std::rc::Rc;

use ninefold::figure::{self, Anchor, Element, Figure, Form, Layer, Pen};
use ninefold::{Cell, Digit};

use crate::PrintError;
use crate::canvas::{Align, Canvas, LineStyle};
use crate::color::Color;
use crate::path::{Path, Point, Rect, point};
use crate::text::{HALF_DIGIT_HEIGHT, Typesetter};

/// On paper, the border of a box is this share of a cell, within limits in points.
const BOX_BORDER: f32 = 0.072;
const THINNEST_BOX_BORDER: f32 = 1.3;
/// The border of a cell is this share of the border of a box.
const CELL_BORDER: f32 = 0.24;
/// A printer may lose a thinner line.
const THINNEST_LINE: f32 = 0.35;
/// The share of their room that the notes of a cell take.
const NOTES: f32 = 0.9;

/// A board at its place on a canvas.
#[derive(Clone)]
pub(crate) struct BoardView {
    pub figure: Rc<Figure>,
    /// The top left corner of the first cell.
    pub corner: Point,
    /// The side of a cell.
    pub pitch: f32,
    /// The widths of the lines between cells, and between boxes.
    pub thin: f32,
    pub thick: f32,
    /// Smaller text is left out.
    pub least_type: f32,
}

impl BoardView {
    pub const THICKEST_BORDER: f32 = 2.8;

    /// The largest board for paper that fits in `room` with its outer line and any outside clues.
    /// It stands at the top, in the middle.
    pub fn within(figure: Rc<Figure>, room: Rect) -> Self {
        let (across, down) = (cells_across(&figure), cells_down(&figure));
        let pitch_with = |border: f32| {
            f32::min((room.width() - border) / across, (room.height() - border) / down)
        };
        let thick =
            (BOX_BORDER * pitch_with(0.0)).clamp(THINNEST_BOX_BORDER, Self::THICKEST_BORDER);
        let pitch = pitch_with(thick);
        let left = room.centre().x - figure.columns() as f32 * pitch / 2.0;
        let corner = point(left, room.top + thick / 2.0 + figure.margin() * pitch);
        let thin = (CELL_BORDER * thick).max(THINNEST_LINE);
        Self { figure, corner, pitch, thin, thick, least_type: 0.0 }
    }

    /// A swatch whose line begins at `start`.
    pub fn of_swatch(swatch: Figure, start: Point, pitch: f32) -> Self {
        let corner = start - point(0.35, 0.5) * pitch;
        Self { figure: Rc::new(swatch), corner, pitch, thin: 0.0, thick: 0.0, least_type: 0.0 }
    }

    /// With borders of cells no finer than `thinnest`, and those of boxes still clearly heavier.
    pub fn with_lines_of(self, thinnest: f32) -> Self {
        let thin = self.thin.max(thinnest);
        Self { thin, thick: self.thick.max(2.5 * thin), ..self }
    }

    /// The board and any outside clues.
    pub fn bounds(&self) -> Rect {
        let (figure, margin) = (&self.figure, self.figure.margin());
        let corner = self.place(point(-margin, -margin));
        Rect::new(corner, cells_across(figure) * self.pitch, cells_down(figure) * self.pitch)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.place(Point::centre_of(cell))
    }

    /// The side of the square that one note takes in `cell`, on a board of `size` digits.
    pub fn note_pitch(&self, cell: Cell, size: usize) -> f32 {
        let ([from, to], [columns, rows]) = (self.figure.note_room(cell), note_grid(size));
        let room = (to - from) * (NOTES * self.pitch);
        f32::min(room.x / columns as f32, room.y / rows as f32)
    }

    /// The middle of `digit`'s note in `cell`, on a board of `size` digits.
    pub fn note_centre(&self, cell: Cell, digit: Digit, size: usize) -> Point {
        let ([from, to], [columns, rows]) = (self.figure.note_room(cell), note_grid(size));
        let index = usize::from(digit.get()) - 1;
        let share =
            |place: usize, count: usize| 0.5 + NOTES * ((place as f32 + 0.5) / count as f32 - 0.5);
        let x = from.x + (to.x - from.x) * share(index % columns, columns);
        let y = from.y + (to.y - from.y) * share(index / columns, rows);
        self.place(point(cell.col() as f32 + x, cell.row() as f32 + y))
    }

    pub fn paint(&self, canvas: &mut Canvas, setter: &mut Typesetter) -> Result<(), PrintError> {
        self.paint_tinted(canvas, setter, &[], Color::WHITE)
    }

    /// Paints the figure, with `cells` tinted behind its lines and clues.
    pub fn paint_tinted(
        &self,
        canvas: &mut Canvas,
        setter: &mut Typesetter,
        cells: &[Cell],
        tint: Color,
    ) -> Result<(), PrintError> {
        for layer in [Layer::Ground, Layer::Under, Layer::Grid, Layer::Over] {
            for element in self.figure.elements(layer) {
                self.paint_element(canvas, setter, element)?;
            }
            if layer == Layer::Ground {
                self.tint(canvas, cells, tint);
            }
        }
        Ok(())
    }

    pub fn tint(&self, canvas: &mut Canvas, cells: &[Cell], color: Color) {
        canvas.fill(self.outline(cells, 0.0), color);
    }

    /// The edge of a set of cells, moved inwards by `inset`.
    pub fn outline(&self, cells: &[Cell], inset: f32) -> Path {
        let polygons = figure::outline(cells, inset / self.pitch);
        polygons.iter().map(|corners| Path::polygon(self.placed(corners))).collect()
    }

    fn paint_element(
        &self,
        canvas: &mut Canvas,
        setter: &mut Typesetter,
        element: &Element,
    ) -> Result<(), PrintError> {
        let fill = element.fill.map(|ink| Color(ink.rgb()));
        let path = match &element.form {
            Form::Lines(lines) => {
                lines.iter().map(|line| Path::through(self.placed(line))).collect()
            }
            Form::Polygons(all) => all.iter().map(|one| Path::polygon(self.placed(one))).collect(),
            Form::Circle { centre, radius } => {
                Path::circle(self.place(*centre), radius * self.pitch)
            }
            Form::Text { size, .. } if size * self.pitch < self.least_type => return Ok(()),
            Form::Text { text, at, anchor, size } => {
                let baseline = self.place(*at + point(0.0, HALF_DIGIT_HEIGHT * size));
                let align = match anchor {
                    Anchor::Start => Align::Left,
                    Anchor::Middle => Align::Centre,
                    Anchor::End => Align::Right,
                };
                let (run, color) = (setter.plainly(text)?, fill.unwrap_or(Color::BLACK));
                canvas.text(&run, baseline, align, size * self.pitch, color);
                return Ok(());
            }
            _ => unreachable!("this crate is built with the engine of its own version"),
        };
        if let Some(fill) = fill {
            canvas.fill(path.clone(), fill);
        }
        if let Some((pen, ink)) = element.stroke {
            canvas.stroke(path, self.line_style(pen), Color(ink.rgb()));
        }
        Ok(())
    }

    fn line_style(&self, pen: Pen) -> LineStyle {
        let printable = |width: f32| (width * self.pitch).max(THINNEST_LINE);
        match pen {
            Pen::CellBorder => LineStyle::Square(self.thin),
            Pen::BoxBorder => LineStyle::Square(self.thick),
            Pen::Solid(width) => LineStyle::Round(printable(width)),
            Pen::Dashed { width, dash, gap } => {
                LineStyle::Dashed(printable(width), [dash * self.pitch, gap * self.pitch])
            }
            _ => unreachable!("this crate is built with the engine of its own version"),
        }
    }

    /// Where a point of the figure lies on the canvas.
    fn place(&self, at: Point) -> Point {
        self.corner + at * self.pitch
    }

    fn placed(&self, points: &[Point]) -> impl Iterator<Item = Point> {
        points.iter().map(|&at| self.place(at))
    }
}

/// The width of a figure in cells, with its outside clues.
pub(crate) fn cells_across(figure: &Figure) -> f32 {
    figure.columns() as f32 + 2.0 * figure.margin()
}

/// The height of a figure in cells, with its outside clues.
pub(crate) fn cells_down(figure: &Figure) -> f32 {
    figure.rows() as f32 + 2.0 * figure.margin()
}

/// The columns and rows in which the notes of a cell stand, as on a keypad.
pub(crate) fn note_grid(size: usize) -> [usize; 2] {
    let columns = (size - 1).isqrt() + 1;
    [columns, size.div_ceil(columns)]
}
