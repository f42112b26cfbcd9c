//! Clues on the edge between two cells, or on the corner between four.

use super::{FINE, Side, Sketch, chevron, listed, spaced, text_width};
use crate::board::constraint::Place;
use crate::board::figure::{Element, Form, Ink, Layer, Pen, Point};
use crate::board::{Cell, Constraint};

const DOT: f32 = 0.125;
const NUMBERED_DOT: f32 = 0.17;
const DOT_NUMBER: f32 = 0.26;
const LETTER: f32 = 0.36;
/// The distance between two clues on one edge.
const APART: f32 = 0.36;
const CORNER_CIRCLE: f32 = 0.28;

impl Sketch<'_> {
    /// A white or black dot, with any number that it has.
    pub(in crate::board) fn dot(&mut self, clue: &Constraint) {
        let is_black = clue.sign == Some("black");
        let (fill, ink) =
            if is_black { (Ink::Black, Ink::White) } else { (Ink::White, Ink::Black) };
        let radius = if clue.value.is_some() { NUMBERED_DOT } else { DOT };
        let centre = self.place_on_edge(clue, radius);
        let dot = Element::filled(Layer::Over, Form::Circle { centre, radius }, fill);
        self.labels.push(dot.with_stroke(FINE, Ink::Text));
        let mut name = format!("{} dot", clue.sign.unwrap_or_default());
        if let Some(value) = clue.value {
            let size = DOT_NUMBER.min(1.5 * radius / text_width(&value.to_string(), 1.0));
            self.labels.push(Element { fill: Some(ink), ..Element::text(value, centre, size) });
            name += &format!(" of {value}");
        }
        self.describe_edge(clue, [&format!("{name} to"); 2]);
    }

    /// The clue's sign as a letter, in a gap in the border.
    pub(in crate::board) fn edge_letter(&mut self, clue: &Constraint) {
        let (letter, radius) = (clue.sign.unwrap_or_default(), 0.16);
        let centre = self.place_on_edge(clue, DOT);
        self.labels.push(Element::filled(Layer::Over, Form::Circle { centre, radius }, Ink::Paper));
        self.labels.push(Element::text(letter, centre, LETTER));
        self.describe_edge(clue, [&format!("{letter} to"); 2]);
    }

    /// A sign that points at the first cell, in a gap in the border.
    pub(in crate::board) fn inequality(&mut self, clue: &Constraint) {
        let centre = self.place_on_edge(clue, DOT);
        let heading = Point::centre_of(clue.cells[0]) - Point::centre_of(clue.cells[1]);
        let gap = Form::Circle { centre, radius: 0.16 };
        let sign = Form::Lines(vec![chevron(centre + heading * 0.09, heading, 0.18, 0.125)]);
        self.labels.push(Element::filled(Layer::Over, gap, Ink::Paper));
        self.labels.push(Element::stroked(Layer::Over, sign, Pen::Solid(0.042), Ink::Text));
        self.describe_edge(clue, ["less than", "greater than"]);
    }

    /// A circle with up to four digits, in one row or two.
    pub(in crate::board) fn corner_digits(&mut self, clue: &Constraint) {
        let centre = Point::centre_of(clue.cells[0]) + Point::new(0.5, 0.5);
        let circle = Form::Circle { centre, radius: CORNER_CIRCLE };
        let circle = Element::filled(Layer::Over, circle, Ink::Paper);
        self.labels.push(circle.with_stroke(FINE, Ink::Text));
        let rows: Vec<String> = clue.digits.chunks(2).map(spaced).collect();
        let (size, width) = if rows.len() == 1 { (0.28, 0.43) } else { (0.24, 0.36) };
        let widest = rows.iter().map(|row| text_width(row, 1.0)).fold(0.0, f32::max);
        let size = f32::min(size, width / widest);
        for (nth, row) in rows.iter().enumerate() {
            let down = (nth as f32 - (rows.len() - 1) as f32 / 2.0) * 0.88 * size;
            self.labels.push(Element::text(row, centre + Point::new(0.0, down), size));
        }
        let corners = [
            ("bottom right", [Side::Bottom, Side::Right]),
            ("bottom left", [Side::Bottom, Side::Left]),
            ("top right", [Side::Top, Side::Right]),
            ("top left", [Side::Top, Side::Left]),
        ];
        for (&cell, (corner, sides)) in clue.cells.iter().zip(corners) {
            sides.into_iter().for_each(|side| self.keep_notes_from(cell, side, 0.11));
            let digits = listed(&clue.digits, "and");
            self.figure.describe(&[cell], &format!("a circle with {digits} at its {corner}"));
        }
    }

    /// Where the clue stands among those on its edge. Notes keep clear of a mark of `radius` there.
    fn place_on_edge(&mut self, clue: &Constraint, radius: f32) -> Point {
        let [one, other] = [clue.cells[0], clue.cells[1]];
        let (first, second) = (one.min(other), one.max(other));
        let sides = match first.row() == second.row() {
            true => [Side::Right, Side::Left],
            false => [Side::Bottom, Side::Top],
        };
        self.keep_notes_from(first, sides[0], 0.6 * radius);
        self.keep_notes_from(second, sides[1], 0.6 * radius);

        let is_here = |it: &&Constraint| {
            matches!(it.place(), Place::Edge | Place::DirectedEdge) && it.cells.contains(&second)
        };
        let here: Vec<&Constraint> = self.clues_at(first).filter(is_here).collect();
        let nth = here.iter().position(|&it| it == clue).unwrap_or(0);
        let along = (nth as f32 - (here.len() - 1) as f32 / 2.0) * APART;
        let outwards = sides[0].outwards();
        Point::centre_of(first) + outwards * 0.5 + outwards.across() * along
    }

    /// `relations` say how the first cell stands to the second, and the second to the first.
    fn describe_edge(&mut self, clue: &Constraint, relations: [&str; 2]) {
        let [one, other]: [Cell; 2] = [clue.cells[0], clue.cells[1]];
        self.figure.describe(&[one], &format!("{} {other}", relations[0]));
        self.figure.describe(&[other], &format!("{} {one}", relations[1]));
    }
}
