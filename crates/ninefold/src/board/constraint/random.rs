//! Clues in random places, so that the tests cover a new kind from its row alone.

use super::{Cells, Constraint, Numbers, Place};
use crate::board::{Cell, Layout};
use crate::random::Random;

const STRAIGHT: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const SLANTED: [(i8, i8); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

impl Constraint {
    /// A clue of the same kind, with no value. It need not be valid.
    pub(crate) fn at_random(&self, layout: &Layout, random: &mut Random) -> Self {
        let (mut clue, rule) = (self.clone(), self.rule());
        let start = layout.cell(random.below(layout.cell_count()));
        let (length, way) = (2 + random.below(4), random.below(4));
        let across = |(down, right): (i8, i8)| {
            let edge = layout.ray(start, (-down, -right)).last().unwrap_or(start);
            layout.ray(edge, (down, right)).collect()
        };
        clue.cells = match rule.place {
            Place::Board => Cells::new(),
            Place::Cell => Cells::from_slice(&[start]),
            Place::Edge | Place::DirectedEdge => layout.ray(start, STRAIGHT[way]).take(2).collect(),
            Place::Corner => {
                let steps = [(0, 0), (0, 1), (1, 0), (1, 1)];
                steps.into_iter().filter_map(|step| layout.step(start, step)).collect()
            }
            Place::Group => walk(layout, start, length - 1, random),
            Place::Line | Place::DirectedLine | Place::Arrow => walk(layout, start, length, random),
            Place::Copy => walk(layout, start, 1 + random.below(2), random),
            Place::Outside => across(STRAIGHT[way]),
            Place::Diagonal => across(SLANTED[way]),
        };
        if rule.place.partners_name().is_some() {
            let start = layout.cell(random.below(layout.cell_count()));
            clue.partners =
                layout.ray(start, STRAIGHT[way % 2]).take(1 + random.below(2)).collect();
        }
        if !rule.signs.is_empty() {
            clue.sign = Some(rule.signs[random.below(rule.signs.len())]);
        }
        if let Numbers::Digits = rule.numbers {
            clue.digits =
                (1..length).map(|_| 1 + random.below(layout.digit_count()) as u8).collect();
        }
        clue
    }
}

/// Moves like a king, and may come back to a cell.
fn walk(layout: &Layout, start: Cell, length: usize, random: &mut Random) -> Cells {
    let mut cells = Cells::from_slice(&[start]);
    while cells.len() < length && layout.has_cell(start) {
        let step = [STRAIGHT, SLANTED][random.below(2)][random.below(4)];
        cells.extend(layout.step(cells[cells.len() - 1], step));
    }
    cells
}
