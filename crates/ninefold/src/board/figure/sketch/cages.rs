//! Cages, and the numbers in their corners.

use super::{FINE, Side, Sketch, is_line, letter, pieces, rectangle, text_width};
use crate::board::constraint::Place;
use crate::board::figure::{Anchor, Element, Form, Ink, Layer, Pen, Point, outline};
use crate::board::{Boxes, Cell, Constraint};

/// How far an outline keeps from the cells' borders, and from the outline of another cage.
const INSET: f32 = 0.095;
const NESTED_INSET: f32 = 0.06;
const MOST_NESTED: u8 = 3;
const DASHES: Pen = Pen::Dashed { width: 0.022, dash: 0.065, gap: 0.07 };
const LABEL: f32 = 0.27;
/// Where a label begins, and where its middle and its foot lie, from the corner of its cell.
const LABEL_LEFT: f32 = 0.07;
const LABEL_MIDDLE: f32 = 0.17;
const LABEL_FOOT: f32 = 0.29;
/// Where it begins if a circle covers that corner.
const PAST_A_CIRCLE: f32 = 0.3;
/// The room that a label leaves after it.
const LABEL_GAP: f32 = 0.04;

impl Sketch<'_> {
    /// A dashed outline, with any total in its top left corner.
    pub(in crate::board) fn dashed_cage(&mut self, clue: &Constraint) {
        let total = clue.value.map(|total| total.to_string()).unwrap_or_default();
        self.outlined_cage(clue, &total, DASHES);
        let name = clue.value.map_or("cage".into(), |total| format!("cage of {total}"));
        self.describe_cage(clue, &name);
    }

    /// A thick border, with a number and an operation. Where boxes have the thick borders, it is a
    /// thin outline.
    pub(in crate::board) fn operation_cage(&mut self, clue: &Constraint) {
        let value = clue.value.unwrap_or(0);
        let (sign, name) = match clue.sign {
            Some("+") => ("+", format!("cage with a sum of {value}")),
            Some("*") => ("×", format!("cage with a product of {value}")),
            Some("-") => ("−", format!("cage with a difference of {value}")),
            Some("/") => ("÷", format!("cage with a quotient of {value}")),
            _ => ("", format!("cage of {value}")),
        };
        let label = format!("{value}{sign}");
        let is_alone = |&cell: &Cell| self.cages_at(cell) == 1;
        if *self.layout.boxes() == Boxes::None
            && clue.cells.iter().all(is_alone)
            && pieces(&clue.cells).len() == 1
        {
            let border = Form::Polygons(outline(&clue.cells, 0.0));
            self.figure.add(Element::stroked(Layer::Grid, border, Pen::BoxBorder, Ink::Text));
            self.corner_label(clue.cells[0], &label, Point::new(0.02, 0.02));
        } else {
            self.outlined_cage(clue, &label, FINE);
        }
        self.describe_cage(clue, &name);
    }

    fn describe_cage(&mut self, clue: &Constraint, name: &str) {
        let phrase = match clue.cells[..] {
            [_] => format!("in a one-cell {name}"),
            ref cells => format!("in the {}-cell {name} at {}", cells.len(), cells[0]),
        };
        self.figure.describe(&clue.cells, &phrase);
    }

    /// The pieces of one cage share a letter.
    fn outlined_cage(&mut self, clue: &Constraint, label: &str, pen: Pen) {
        let drawn = clue.cells.iter().filter_map(|cell| self.outlines.get(cell));
        let nesting = drawn.max().map_or(0, |&count| count % MOST_NESTED);
        self.outlines.extend(clue.cells.iter().map(|&cell| (cell, nesting + 1)));
        let inset = INSET + f32::from(nesting) * NESTED_INSET;
        let pieces = pieces(&clue.cells);
        let letter = match pieces.len() {
            1 => String::new(),
            _ => letter(self.letter_number(&clue.cells)),
        };
        let mut lines = Vec::new();
        for (nth, piece) in pieces.iter().enumerate() {
            let mut loops = outline(piece, inset);
            loops.iter_mut().for_each(|corners| corners.push(corners[0]));
            let label = if nth == 0 { format!("{label}{letter}") } else { letter.clone() };
            if !label.is_empty() {
                let end = self.corner_label(piece[0], &label, Point::default());
                open_corner(&mut loops[0], end);
            }
            lines.append(&mut loops);
        }
        self.figure.add(Element::stroked(Layer::Over, Form::Lines(lines), pen, Ink::Text));
        for &cell in &clue.cells {
            Side::ALL.into_iter().for_each(|side| self.keep_notes_from(cell, side, INSET - 0.02));
        }
    }

    /// Writes `label` in the top left of `cell`, after any that is there, and moved by `shift`.
    /// Returns the bottom right corner of its room.
    fn corner_label(&mut self, cell: Cell, label: &str, shift: Point) -> Point {
        let corner = Point::new(cell.col() as f32, cell.row() as f32) + shift;
        let has_circle =
            self.clues_at(cell).any(|it| it.place() == Place::Corner && it.cells[3] == cell);
        let free = self.top_labels.get(&cell).map(|end| end + 2.0 * LABEL_GAP);
        let left = free.unwrap_or(if has_circle { PAST_A_CIRCLE } else { LABEL_LEFT });
        // A long product shrinks to stay in its cell.
        let size = LABEL.min((0.95 - left).max(0.3) / text_width(label, 1.0));
        let width = text_width(label, size);
        self.top_labels.insert(cell, left + width);

        let is_crossed = self.clues_at(cell).any(is_line);
        if is_crossed || self.cages_at(cell) > 1 {
            let middle = corner + Point::new(left + width / 2.0, LABEL_MIDDLE);
            let backing = rectangle(middle, Point::new(width / 2.0 + 0.01, 0.115));
            self.labels.push(Element::filled(Layer::Over, backing, Ink::Paper));
        }
        let at = corner + Point::new(left, LABEL_MIDDLE);
        let text = Form::Text { text: label.into(), at, anchor: Anchor::Start, size };
        self.labels.push(Element::filled(Layer::Over, text, Ink::Text));
        self.keep_notes_from(cell, Side::Top, LABEL_FOOT + shift.y - 0.015);
        corner + Point::new(left + width + LABEL_GAP, LABEL_FOOT + LABEL_GAP)
    }

    fn cages_at(&self, cell: Cell) -> usize {
        let is_cage = |it: &&Constraint| it.place() == Place::Group && it.rule().noun == "cage";
        self.clues_at(cell).filter(is_cage).count()
    }
}

/// Cuts the top left corner out of a closed line that starts there, as far as `end`.
fn open_corner(line: &mut [Point], end: Point) {
    line[0].x = end.x.min(line[1].x);
    if let Some(last) = line.last_mut() {
        last.y = last.y.max(end.y);
    }
}
