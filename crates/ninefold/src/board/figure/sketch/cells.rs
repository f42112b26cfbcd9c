//! Clues that lie in one cell.

use super::{Depth, FINE, Side, Sketch, chevron, is_line, listed, rectangle, spaced, text_width};
use crate::board::Constraint;
use crate::board::figure::{Element, Form, Ink, Layer, Pen, Point, outline};

const SIGN: Pen = Pen::Solid(0.03);
const LISTED_DIGITS: f32 = 0.25;

impl Sketch<'_> {
    /// A disc for an odd digit, and a square for an even one.
    pub(in crate::board) fn parity(&mut self, clue: &Constraint) {
        let centre = Point::centre_of(clue.cells[0]);
        let form = match clue.sign {
            Some("odd") => Form::Circle { centre, radius: 0.36 },
            _ => rectangle(centre, Point::new(0.34, 0.34)),
        };
        // On a line of the same grey, the disc would pass for a bulb.
        let has_company = self.clues_at(clue.cells[0]).any(is_line);
        if has_company {
            let edge = Element::stroked(Layer::Under, form.clone(), FINE, Ink::Steel);
            self.under.push((Depth::Ring, edge));
        }
        let ink = if has_company { Ink::Shade } else { Ink::Gray };
        self.under.push((Depth::Backdrop, Element::filled(Layer::Under, form, ink)));
        self.figure.describe(&clue.cells, clue.sign.unwrap_or_default());
    }

    /// A shaded cell, with a sign at each side that points at the smaller digit.
    pub(in crate::board) fn extreme(&mut self, clue: &Constraint) {
        let (cell, is_minimum) = (clue.cells[0], clue.sign == Some("minimum"));
        self.shade(clue, Ink::Shade);
        let mut signs = Vec::new();
        for side in Side::ALL {
            let Some(neighbour) = self.layout.step(cell, side.step()) else { continue };
            if !self.clues_at(neighbour).any(|it| it.kind() == clue.kind() && it.sign == clue.sign)
            {
                let (reach, way) = if is_minimum { (0.34, -1.0) } else { (0.43, 1.0) };
                let tip = Point::centre_of(cell) + side.outwards() * reach;
                signs.push(chevron(tip, side.outwards() * way, 0.09, 0.12));
                self.keep_notes_from(cell, side, 0.13);
            }
        }
        if !signs.is_empty() {
            self.figure.add(Element::stroked(Layer::Over, Form::Lines(signs), SIGN, Ink::Text));
        }
        self.figure.describe(&clue.cells, &format!("a {}", clue.sign.unwrap_or_default()));
    }

    /// A tinted cell, with a small sign of the row, the column or the box in which it counts.
    pub(in crate::board) fn indexer(&mut self, clue: &Constraint) {
        let cell = clue.cells[0];
        let at = |x: f32, y: f32| Point::new(cell.col() as f32 + x, cell.row() as f32 + y);
        let two_headed = |from: Point, to: Point| {
            let head = |tip: Point, tail: Point| chevron(tip, (tip - tail).unit(), 0.06, 0.05);
            Form::Lines(vec![vec![from, to], head(from, to), head(to, from)])
        };
        let (tint, sign, side) = match clue.sign {
            Some("column") => {
                (Ink::PaleRed, two_headed(at(0.32, 0.87), at(0.68, 0.87)), Side::Bottom)
            }
            Some("row") => (Ink::PaleBlue, two_headed(at(0.87, 0.32), at(0.87, 0.68)), Side::Right),
            _ => (Ink::PaleGreen, rectangle(at(0.17, 0.83), Point::new(0.07, 0.07)), Side::Bottom),
        };
        self.shade(clue, self.ink(tint, Ink::Shade));
        self.figure.add(Element::stroked(Layer::Over, sign, FINE, Ink::Quiet));
        self.keep_notes_from(cell, side, 0.18);
        self.figure.describe(&clue.cells, &format!("a {} indexer", clue.sign.unwrap_or_default()));
    }

    /// The digits that a cell may hold, along its foot.
    pub(in crate::board) fn allowed_digits(&mut self, clue: &Constraint) {
        let (cell, mut text) = (clue.cells[0], spaced(&clue.digits));
        if self.layout.digit_count() <= 9 {
            text.retain(|c| c != ' ');
        }
        let size = LISTED_DIGITS.min(0.84 / text_width(&text, 1.0));
        let at = Point::centre_of(cell) + Point::new(0.0, 0.35);
        self.labels.push(Element::text(text, at, size));
        self.keep_notes_from(cell, Side::Bottom, 0.25);
        self.figure.describe(&clue.cells, &format!("only {}", listed(&clue.digits, "or")));
    }

    fn shade(&mut self, clue: &Constraint, ink: Ink) {
        let cell = Form::Polygons(outline(&clue.cells, 0.0));
        self.figure.add(Element::filled(Layer::Ground, cell, ink));
    }
}
