//! Cages, and the diagonals, which some programs also hold as hidden cages.

use super::super::draft::clue;
use super::super::drawing::{Cage, Stroke, cell_near};
use super::super::houses;
use super::Reading;
use crate::board::figure::Point;
use crate::board::{Cell, Constraint};
use crate::format::error::excerpt;

impl Reading<'_> {
    pub(super) fn diagonals(&mut self) {
        let (size, is_stated) = (self.board.size(), self.prose.states("single-diagonal"));
        // Unless the rules say so, a line along a diagonal may be decoration or another clue.
        if !is_stated && !self.has_no_rule_text() {
            return;
        }
        let side = size as f32;
        for (is_from_left, top, bottom) in [(true, 0.0, side), (false, side, 0.0)] {
            let (top, bottom) = (Point::new(top, 0.0), Point::new(bottom, side));
            let is_on_it = |line: &Stroke| {
                // Only a thin one may stop in the middles of the corner cells, as other lines do.
                let slack = if line.thickness < 0.07 { 0.75 } else { 0.4 };
                let is_near = |one: Point, other: Point| (one - other).length() < slack;
                let [first, last] = line.ends();
                let is_straight =
                    line.points.iter().all(|it| ((it.x - top.x).abs() - it.y).abs() < 0.1);
                is_straight
                    && (is_near(first, top) && is_near(last, bottom)
                        || is_near(last, top) && is_near(first, bottom))
            };
            if self.drawing.lines.extract_if(.., |line| is_on_it(line)).count() > 0 {
                self.draft.infer(houses::diagonal(size, is_from_left));
            }
        }
    }

    pub(super) fn cages(&mut self) {
        for cage in std::mem::take(&mut self.drawing.cages) {
            let cell = |&corner: &Point| cell_near(corner + Point::new(0.5, 0.5), 0.1, &self.board);
            let cells: Option<Vec<Cell>> = cage.corners.iter().map(cell).collect();
            let cells = cells.map(|mut cells| {
                cells.sort_unstable();
                cells.dedup();
                cells
            });
            match cells {
                Some(cells) if cage.is_hidden && cage.forbids_repeats == Some(true) => {
                    self.hidden_cage(&cage, &cells)
                }
                _ if cage.is_hidden => {}
                Some(cells) if self.is_killer(&cage) => self.killer_cage(&cage, &cells),
                _ => self.drawing.cages.push(cage),
            }
        }
    }

    fn is_killer(&self, cage: &Cage) -> bool {
        let has_meaning =
            !cage.label.is_empty() || cage.forbids_repeats == Some(true) || self.has_no_rule_text();
        self.prose.states("killer") || self.expects("killer") && has_meaning
    }

    /// A hidden cage is there for the site's checker, and only forbids repeats.
    fn hidden_cage(&mut self, cage: &Cage, cells: &[Cell]) {
        let (height, width) = self.board.box_shape();
        let place_in_box =
            |cell: &Cell| (cell.row() % usize::from(height), cell.col() % usize::from(width));
        if self.draft.has("disjoint")
            && cells.iter().all(|cell| place_in_box(cell) == place_in_box(&cells[0]))
        {
            return;
        }
        let diagonals =
            [true, false].map(|is_from_left| houses::diagonal(self.board.size(), is_from_left));
        match diagonals.into_iter().find(|diagonal| diagonal.cells() == cells) {
            Some(diagonal) => self.draft.infer(diagonal),
            None if cage.label.is_empty() => self.draft.infer(clue("extra-region", cells)),
            None => self.killer_cage(cage, cells),
        }
    }

    fn killer_cage(&mut self, cage: &Cage, cells: &[Cell]) {
        let may_repeat = self.prose.states("calcudoku") || cage.forbids_repeats == Some(false);
        let total = cage.label.parse().ok().filter(|&total| total > 0);
        if total.is_none() && !matches!(&*cage.label, "" | "0") {
            self.draft.leave_out(format!("cage total '{}'", excerpt(&cage.label)), cells[0]);
        }
        let mut cage: Constraint = clue(if may_repeat { "calcudoku" } else { "killer" }, cells);
        (cage.value, cage.sign) = (total, may_repeat.then_some("+"));
        if total.is_some() || !may_repeat {
            self.draft.infer(cage);
        }
    }
}
