//! Arrows, with their circles and pills.

use super::super::draft::clue;
use super::super::drawing::{Mark, SLACK, Stroke, cell_near};
use super::Reading;
use crate::board::Cell;
use crate::board::figure::Point;

impl Reading<'_> {
    pub(super) fn arrows(&mut self) {
        if !self.expects("arrow") || self.drawing.arrows.is_empty() {
            return;
        }
        let mut circles: Vec<Vec<Cell>> =
            self.drawing.marks.iter().filter_map(|it| self.circle_cells(it)).collect();
        circles.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
        // Each arrow's circle, and its cells from the one that it leaves.
        let mut read: Vec<(&[Cell], Vec<Cell>)> = Vec::new();
        let mut waiting: Vec<_> = self.drawing.arrows.drain(..).collect();
        // Those that leave a circle come first, then those that fork from them, and so on.
        for _ in 0..MOST_FORKS {
            let earlier = read.len();
            waiting.retain(|arrow| {
                let Some(cells) = self.shaft(arrow) else { return true };
                let circle = circles.iter().find(|circle| circle.contains(&cells[0]));
                let whole = circle.map(|circle| (&circle[..], cells.clone())).or_else(|| {
                    read[..earlier].iter().find_map(|(circle, trunk)| {
                        let fork = trunk.iter().position(|&cell| cell == cells[0])?;
                        Some((*circle, [&trunk[..fork], &cells].concat()))
                    })
                });
                whole.map(|whole| read.push(whole)).is_none()
            });
        }
        self.drawing.arrows = waiting;
        for (circle, cells) in &read {
            let start = cells.iter().take_while(|cell| circle.contains(cell)).count();
            let mut arrow =
                clue(if circle.len() > 1 { "pill-arrow" } else { "arrow" }, &cells[start..]);
            arrow.partners.extend_from_slice(circle);
            self.draft.infer(arrow);
        }
        // A filled circle on top of a hollow one is another clue.
        for (circle, _) in read {
            let is_its = |mark: &&Mark| self.circle_cells(mark).is_some_and(|it| it == circle);
            let mut own: Vec<Mark> = self.drawing.marks.iter().filter(is_its).cloned().collect();
            if own.iter().any(|mark| mark.tint().is_none()) {
                own.retain(|mark| mark.tint().is_none());
            }
            self.used_circles.append(&mut own);
        }
    }

    /// An arrow may start or end exactly on an edge, so its tail and its head are stretched a little.
    fn shaft(&self, arrow: &Stroke) -> Option<Vec<Cell>> {
        let mut arrow = arrow.clone();
        let (points, last) = (arrow.points.clone(), arrow.points.len() - 1);
        for (end, inner) in [(0, 1), (last, last - 1)] {
            if cell_near(points[end], 0.45, &self.board).is_none() {
                arrow.points[end] = points[end] + (points[end] - points[inner]).unit() * 0.15;
            }
        }
        arrow.cells(&self.board)
    }

    /// The cells under a blank circle or pill.
    fn circle_cells(&self, mark: &Mark) -> Option<Vec<Cell>> {
        let is_upright = mark.angle.rem_euclid(180.0) < 45.0;
        let (width, height) =
            if is_upright { (mark.width, mark.height) } else { (mark.height, mark.width) };
        let length = (width.max(height) + 0.25).round();
        if !mark.is_round
            || !mark.has_body()
            || !(0.45..1.05).contains(&width.min(height))
            || length > 4.0
        {
            return None;
        }
        let step = if width > height { Point::new(1.0, 0.0) } else { Point::new(0.0, 1.0) };
        let centre = |place: u8| mark.centre + step * (f32::from(place) - (length - 1.0) / 2.0);
        (0..length as u8).map(|place| cell_near(centre(place), SLACK, &self.board)).collect()
    }
}

/// How many times an arrow may fork on the way from its circle to its head.
const MOST_FORKS: usize = 4;
