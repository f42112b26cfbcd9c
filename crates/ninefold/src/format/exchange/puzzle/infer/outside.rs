//! Numbers beside the grid.

use super::super::draft::clue;
use super::super::drawing::{Mark, cell_near};
use super::Reading;
use crate::board::Cell;
use crate::board::figure::Point;

/// Arrows that may stand in the text of a little killer, with their steps down and right.
const GLYPHS: [(char, (i8, i8)); 4] =
    [('↘', (1, 1)), ('↙', (1, -1)), ('↗', (-1, 1)), ('↖', (-1, -1))];
/// How far a little killer's number may be from the tail of its arrow.
const REACH: f32 = 0.75;

impl Reading<'_> {
    fn is_outside(&self, point: Point) -> bool {
        cell_near(point, 0.5, &self.board).is_none()
    }

    pub(super) fn little_killers(&mut self) {
        if !self.expects("little-killer") {
            return;
        }
        for arrow in std::mem::take(&mut self.drawing.arrows) {
            let [tail, head] = arrow.ends();
            let way = (head - tail).unit();
            let is_slanted = (way.x.abs() - way.y.abs()).abs() < 0.3;
            let step = (way.y.signum() as i8, way.x.signum() as i8);
            if !(is_slanted && self.is_outside(tail) && self.little_killer(tail, step)) {
                self.drawing.arrows.push(arrow);
            }
        }
        for (glyph, step) in GLYPHS {
            while let Some(index) =
                self.drawing.marks.iter().position(|mark| mark.text.contains(glyph))
            {
                let mark = &mut self.drawing.marks[index];
                mark.text = mark.text.replace([glyph, '\u{fe0e}', '\u{fe0f}'], "").trim().into();
                let tail = mark.centre;
                if !(self.is_outside(tail) && self.little_killer(tail, step)) {
                    self.leave_out("slanted arrow", tail);
                }
            }
        }
        self.drawing.marks.retain(|mark| mark.has_body() || !mark.text.is_empty());
    }

    /// Reads the number by an arrow that starts at `tail`. Returns whether there is one.
    fn little_killer(&mut self, tail: Point, step: (i8, i8)) -> bool {
        let way = Point::new(step.1.into(), step.0.into());
        // An arrow lies on its diagonal, so following it leads through the middle of the first cell.
        let ahead = (1..25).map(|tenths| tail + way * (tenths as f32 / 10.0));
        let first = ahead.into_iter().find_map(|point| cell_near(point, 0.25, &self.board));
        let distance = |mark: &Mark| (mark.centre - tail + way * 0.1).length();
        let numbers = self.drawing.marks.iter().enumerate().filter(|(_, mark)| {
            mark.text.parse::<u32>().is_ok()
                && self.is_outside(mark.centre)
                && distance(mark) < REACH
        });
        let nearest = numbers.min_by(|one, other| distance(one.1).total_cmp(&distance(other.1)));
        let (Some(first), Some((index, _))) = (first, nearest) else { return false };
        let mut sum = clue("little-killer", &self.board.ray(first, step).collect::<Vec<_>>());
        sum.value = self.drawing.marks.remove(index).text.parse().ok();
        self.draft.infer(sum);
        true
    }

    /// Such numbers look alike under every rule, so the prose must name just one.
    pub(super) fn outside_numbers(&mut self) {
        let mut stated =
            ["sandwich", "x-sum", "skyscraper"].into_iter().filter(|kind| self.prose.states(kind));
        let (Some(kind), None) = (stated.next(), stated.next()) else { return };
        for mark in std::mem::take(&mut self.drawing.marks) {
            match (mark.text.parse(), self.line_seen_from(mark.centre)) {
                (Ok(value), Some(cells)) => {
                    let mut number = clue(kind, &cells);
                    number.value = Some(value);
                    self.draft.infer(number);
                }
                _ => self.drawing.marks.push(mark),
            }
        }
    }

    fn line_seen_from(&self, point: Point) -> Option<Vec<Cell>> {
        if !self.is_outside(point) {
            return None;
        }
        [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().find_map(|step: (i8, i8)| {
            let first =
                cell_near(point + Point::new(step.1.into(), step.0.into()), 0.4, &self.board)?;
            Some(self.board.ray(first, step).collect())
        })
    }
}
