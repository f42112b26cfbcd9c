//! Shaded areas. Where their shapes leave a doubt, those that belong together share a letter.

use super::{Side, Sketch, letter, pieces, text_width};
use crate::board::constraint::Place;
use crate::board::figure::{Anchor, Element, Form, Ink, Layer, Pen, Point, outline};
use crate::board::{Cell, Constraint};

const TINTS: [Ink; 6] =
    [Ink::PaleBlue, Ink::PaleYellow, Ink::PaleGreen, Ink::PaleRed, Ink::PalePurple, Ink::Shade];
const LETTER: f32 = 0.24;
/// Clones keep this far from the cells' borders, so that two which touch are still two.
const CLONE_INSET: f32 = 0.07;

impl Sketch<'_> {
    /// A region in which no digit repeats.
    pub(in crate::board) fn shaded_region(&mut self, clue: &Constraint) {
        let mut regions = self.layout.constraints().iter().filter(|it| it.kind() == clue.kind());
        let is_plain = regions.clone().count() == 1 || regions.all(|it| self.stands_apart(it));
        let shape = Form::Polygons(outline(&clue.cells, 0.0));
        if is_plain && !self.layout.has_windows() {
            self.figure.add(Element::filled(Layer::Ground, shape, Ink::Shade));
            self.figure.describe(&clue.cells, &format!("in {}", clue.name()));
            return;
        }
        let number = self.letter_number(&clue.cells);
        self.figure.add(Element::filled(Layer::Ground, shape, self.tint(number)));
        clue.cells.iter().for_each(|&cell| self.area_letter(cell, &letter(number)));
        self.figure.describe(&clue.cells, &format!("in extra region {}", letter(number)));
    }

    /// Two areas that hold the same digits.
    pub(in crate::board) fn clones(&mut self, clue: &Constraint) {
        let first = self.first_copy_of(&clue.cells);
        let number = self.letter_number(&first);
        let step = |(&from, &to): (&Cell, &Cell)| Point::centre_of(to) - Point::centre_of(from);
        let steps: Vec<Point> = clue.cells.iter().zip(&clue.partners).map(step).collect();
        let is_shifted = steps.iter().all(|&step| step == steps[0]);

        for (area, copy) in [(&clue.cells, &clue.partners), (&clue.partners, &clue.cells)] {
            for (&cell, twin) in area.iter().zip(copy) {
                self.figure.describe(&[cell], &format!("a clone of {twin}"));
            }
            let shape = Form::Polygons(outline(area, CLONE_INSET));
            let element = Element::filled(Layer::Ground, shape, self.tint(number));
            let element = element.with_stroke(Pen::Solid(0.02), Ink::Steel);
            if self.figure.elements.contains(&element) {
                continue;
            }
            self.figure.add(element);
            if is_shifted {
                for piece in pieces(area) {
                    self.area_letter(piece[piece.len() - 1], &letter(number));
                }
            } else {
                // A turned or mirrored copy must say which cell is which.
                for (&cell, place) in area.iter().zip(1..) {
                    self.area_letter(cell, &format!("{}{place}", letter(number)));
                }
            }
        }
    }

    /// The first in reading order of `area`, its clones, their clones and so on.
    fn first_copy_of(&self, area: &[Cell]) -> Vec<Cell> {
        let (mut copies, mut searched) = (vec![area], 0);
        while let Some(&area) = copies.get(searched) {
            for clue in self.clues_at(area[0]).filter(|it| it.place() == Place::Copy) {
                for (one, other) in [(&clue.cells, &clue.partners), (&clue.partners, &clue.cells)] {
                    if one[..] == *area && !copies.contains(&&other[..]) {
                        copies.push(other);
                    }
                }
            }
            searched += 1;
        }
        copies.into_iter().min().unwrap_or(area).to_vec()
    }

    /// Whether a region is in one piece, and shares no cell or edge with another of its kind.
    fn stands_apart(&self, region: &Constraint) -> bool {
        let near = |&cell: &Cell| Side::ALL.map(|side| self.layout.step(cell, side.step()));
        let mut around = region.cells.iter().flat_map(near).flatten();
        let is_other = |it: &Constraint| it.kind() == region.kind() && it != region;
        !around.any(|cell| self.clues_at(cell).any(is_other)) && pieces(&region.cells).len() == 1
    }

    fn tint(&self, number: usize) -> Ink {
        self.ink(TINTS[number % TINTS.len()], Ink::Shade)
    }

    /// Writes `text` in the bottom right of `cell`, before any that is there.
    fn area_letter(&mut self, cell: Cell, text: &str) {
        let taken = self.bottom_labels.entry(cell).or_insert(0.11);
        let at = Point::new(cell.col() as f32 + 1.0 - *taken, cell.row() as f32 + 0.8);
        *taken += text_width(text, LETTER) + 0.02;
        let text = Form::Text { text: text.into(), at, anchor: Anchor::End, size: LETTER };
        self.labels.push(Element::filled(Layer::Over, text, Ink::Text));
        self.keep_notes_from(cell, Side::Bottom, 0.26);
    }
}
