//! Numbers outside the grid.

use super::{FINE, Sketch, chevron, rectangle, text_width};
use crate::board::constraint::Place;
use crate::board::figure::{Element, Form, Ink, Layer, Pen, Point};
use crate::board::{Cell, Constraint};

const NUMBER: f32 = 0.48;
const FRAMED_NUMBER: f32 = 0.38;
const CROWDED_NUMBER: f32 = 0.32;
/// The room that one number takes, measured away from the board.
const ROW_OF_NUMBERS: f32 = 0.8;
/// The room for the number and the arrow of a diagonal.
const ROW_OF_ARROWS: f32 = 0.9;

/// What tells one kind of number from another, on a board that has several.
#[derive(Clone, Copy)]
pub(in crate::board) enum Frame {
    None,
    Circle,
    Square,
}

impl Sketch<'_> {
    /// A number at the end of a row or a column.
    pub(in crate::board) fn outside_number(&mut self, clue: &Constraint, frame: Frame) {
        let (first, value) = (clue.cells[0], clue.value.unwrap_or(0));
        let inwards = self.way_in(clue);
        let neighbours = self.sharing_its_place(clue);
        // Diagonals stand nearest to the board, since they must point at a corner.
        let has_arrows = neighbours.iter().any(|it| it.place() == Place::Diagonal);
        let nearer = neighbours.iter().filter(|&&it| it.place() == Place::Outside && it < clue);
        let depth = (nearer.count() + 1) as f32 * ROW_OF_NUMBERS;
        let depth = depth + if has_arrows { ROW_OF_ARROWS - 0.2 } else { 0.0 };
        self.figure.margin = self.figure.margin.max(depth);
        let centre = Point::centre_of(first) - inwards * (0.5 + depth - 0.38);

        let form = match frame {
            Frame::Circle if self.has_frames => Some(Form::Circle { centre, radius: 0.33 }),
            Frame::Square if self.has_frames => Some(rectangle(centre, Point::new(0.29, 0.29))),
            _ => None,
        };
        let (size, width) = if form.is_some() { (FRAMED_NUMBER, 0.52) } else { (NUMBER, 0.74) };
        let size = size.min(width / text_width(&value.to_string(), 1.0));
        self.labels.extend(form.map(|form| Element::stroked(Layer::Over, form, FINE, Ink::Text)));
        self.labels.push(Element::text(value, centre, size));

        let side = match (inwards.x, inwards.y) {
            (0.5.., _) => "left of its row",
            (..-0.5, _) => "right of its row",
            (_, 0.5..) => "above its column",
            _ => "below its column",
        };
        self.figure.describe(&clue.cells, &format!("{} {value} {side}", clue.rule().noun));
    }

    /// A number, and an arrow that points along its diagonal.
    pub(in crate::board) fn diagonal_sum(&mut self, clue: &Constraint) {
        let (first, value) = (clue.cells[0], clue.value.unwrap_or(0));
        let inwards = self.way_in(clue);
        let corner = Point::centre_of(first) - inwards * 0.5;
        let is_crowded = self.sharing_its_place(clue).iter().any(|it| it.place() == clue.place());
        let (size, back, tail) = match (is_crowded, self.is_beside(first, inwards)) {
            (false, _) => (0.42, Point::new(0.58, 0.56), 0.3),
            // Two numbers share one place, so each keeps to the half at its own corner.
            (true, false) => (CROWDED_NUMBER, Point::new(0.27, 0.52), 0.27),
            (true, true) => (CROWDED_NUMBER, Point::new(0.6, 0.3), 0.27),
        };
        let at = corner - Point::new(inwards.x * back.x, inwards.y * back.y);
        let size = size.min(0.62 / text_width(&value.to_string(), 1.0));
        self.labels.push(Element::text(value, at, size));

        let tip = corner - inwards * 0.08;
        let shaft = vec![corner - inwards * tail, tip];
        let arrow = Form::Lines(vec![shaft, chevron(tip, inwards.unit(), 0.11, 0.09)]);
        self.figure.add(Element::stroked(Layer::Over, arrow, Pen::Solid(0.035), Ink::Text));
        self.figure.margin = self.figure.margin.max(ROW_OF_ARROWS);
        let last = clue.cells[clue.cells.len() - 1];
        let phrase = format!("on the diagonal from {first} to {last} that adds up to {value}");
        self.figure.describe(&clue.cells, &phrase);
    }

    /// The step from one cell of the clue to the next.
    fn way_in(&self, clue: &Constraint) -> Point {
        if let [first, second, ..] = clue.cells[..] {
            return Point::centre_of(second) - Point::centre_of(first);
        }
        if clue.place() == Place::Outside {
            return Point::new(1.0, 0.0);
        }
        // A diagonal of one cell cuts across a corner of the board.
        let is_off = |step| self.layout.step(clue.cells[0], step).is_none();
        let right = if is_off((1, 1)) && is_off((-1, -1)) { 1.0 } else { -1.0 };
        Point::new(right, 1.0)
    }

    /// Whether a clue that enters `first` by the step `inwards` stands left or right of the board.
    fn is_beside(&self, first: Cell, inwards: Point) -> bool {
        self.layout.step(first, (0, -inwards.x as i8)).is_none()
    }

    /// The other numbers that stand in the same square outside the board.
    fn sharing_its_place(&self, clue: &Constraint) -> Vec<&Constraint> {
        let square = |it: &Constraint| Point::centre_of(it.cells[0]) - self.way_in(it);
        let is_outside = |it: &Constraint| {
            matches!(it.place(), Place::Outside | Place::Diagonal) && it.value.is_some()
        };
        let others = self.layout.constraints().iter().filter(|&it| is_outside(it) && it != clue);
        others.filter(|it| square(it) == square(clue)).collect()
    }
}
