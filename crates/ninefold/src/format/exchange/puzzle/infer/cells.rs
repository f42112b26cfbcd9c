//! Marks within cells, and shaded cells.

use std::collections::BTreeMap;

use super::super::draft::clue;
use super::super::drawing::{Colour, Mark, nearest_cell};
use super::super::prose::Idea::*;
use super::super::prose::{COLOURS, Ideas, of};
use super::Reading;
use crate::board::Cell;
use crate::board::figure::Point;

impl Reading<'_> {
    /// All that the prose says of `kind`.
    fn said_of(&self, kind: &'static str) -> Ideas {
        self.prose.of_kind(kind).fold(Ideas::default(), |all, statement| all | statement.ideas)
    }

    fn infer_in(&mut self, cell: Cell, kind: &'static str, sign: &'static str) {
        let mut mark = clue(kind, &[cell]);
        mark.sign = Some(sign);
        self.draft.infer(mark);
    }

    /// Takes the shaded cells out of the drawing.
    fn take_shading(&mut self) -> Vec<(Cell, Colour)> {
        let mut shaded = Vec::new();
        self.drawing.marks.retain(|mark| {
            let Some(found) = mark.token_cell(&self.board).zip(mark.tint()) else { return true };
            if mark.is_shading() {
                shaded.push(found);
            }
            !mark.is_shading()
        });
        shaded
    }

    /// A minimum has small arrowheads that point into its cell, and a maximum out of it.
    pub(super) fn extremes(&mut self) {
        if !self.prose.states("min-max") {
            return;
        }
        let mut signs = BTreeMap::new();
        self.drawing.lines.retain(|line| {
            let Some((middle, way)) = line.chevron() else { return true };
            let cell = nearest_cell(middle, &self.board);
            let outwards = middle - Point::centre_of(cell);
            signs.insert(
                cell,
                if outwards.x * way.x + outwards.y * way.y > 0.0 { "maximum" } else { "minimum" },
            );
            false
        });
        let said = self.said_of("min-max");
        let only_sign = match (said.has(Greater), said.has(Smaller)) {
            (true, false) => Some("maximum"),
            (false, true) => Some("minimum"),
            _ => None,
        };
        for (cell, _) in self.take_shading() {
            match only_sign {
                _ if signs.contains_key(&cell) => {}
                Some(sign) => _ = signs.insert(cell, sign),
                None => self.draft.leave_out("shading", cell),
            }
        }
        signs.into_iter().for_each(|(cell, sign)| self.infer_in(cell, "min-max", sign));
    }

    pub(super) fn parities(&mut self) {
        if !self.prose.states("odd-even") && !self.has_no_rule_text() {
            return;
        }
        for mark in std::mem::take(&mut self.drawing.marks) {
            match mark.token_cell(&self.board).zip(self.parity(&mark)) {
                Some((cell, sign)) => self.infer_in(cell, "odd-even", sign),
                None => self.drawing.marks.push(mark),
            }
        }
    }

    /// A circle is odd and a square even, unless the prose has it otherwise.
    fn parity(&self, mark: &Mark) -> Option<&'static str> {
        let (shape, usual) = match () {
            () if mark.is_diamond() => return None,
            () if mark.is_round => (of(&[Circle]), "odd"),
            () if mark.is_shading() => (of(&[Shaded, Square]), "even"),
            () => (of(&[Square]), "even"),
        };
        let signs = || {
            self.prose
                .of_kind("odd-even")
                .filter(|it| it.ideas.has_any(shape))
                .filter_map(|it| it.sign)
        };
        let is_plain = self.has_no_rule_text() && mark.tint().is_some() && !mark.is_shading();
        signs().find(|&sign| sign == usual).or(signs().next()).or(is_plain.then_some(usual))
    }

    /// The shaded cells, or else the columns that the prose names, index their rows.
    pub(super) fn indexers(&mut self) {
        if !self.prose.states("indexer") {
            return;
        }
        let said = self.said_of("indexer");
        let shaded = self.take_shading();
        let named = self.prose.of_kind("indexer").fold(0, |all, statement| all | statement.figures);
        let cells: Vec<Cell> = if said.has_any(COLOURS | of(&[Shaded])) || named == 0 {
            shaded.into_iter().map(|(cell, _)| cell).collect()
        } else {
            self.board.cells().filter(|cell| named >> (cell.col() + 1).min(63) & 1 != 0).collect()
        };
        cells.into_iter().for_each(|cell| self.infer_in(cell, "indexer", "column"));
    }

    /// Extra regions and clones.
    pub(super) fn shaded_areas(&mut self) {
        let (has_regions, has_clones) =
            (self.prose.states("extra-region"), self.prose.states("clone"));
        if !has_regions && !has_clones {
            return;
        }
        let (size, shaded) = (self.board.digit_count(), self.take_shading());
        let mut colours: Vec<(Colour, Vec<Cell>)> = Vec::new();
        for (cell, colour) in shaded {
            match colours.iter_mut().find(|(known, _)| *known == colour) {
                Some((_, cells)) => cells.push(cell),
                None => colours.push((colour, vec![cell])),
            }
        }
        for (_, cells) in colours {
            let areas = if has_regions && cells.len() == size { vec![cells] } else { areas(cells) };
            for area in &areas {
                let alike = areas.iter().filter(|other| other != &area && is_shifted(area, other));
                match alike.into_iter().next() {
                    Some(copy) if has_clones => {
                        let mut clone = clue("clone", area);
                        clone.partners.extend_from_slice(copy);
                        self.draft.infer(clone);
                    }
                    _ if has_regions && area.len() == size => {
                        self.draft.infer(clue("extra-region", area))
                    }
                    _ => self.draft.leave_out("shading", area[0]),
                }
            }
        }
    }
}

/// The connected parts of `cells`, each in reading order.
fn areas(mut cells: Vec<Cell>) -> Vec<Vec<Cell>> {
    let touch = |one: Cell, other: Cell| {
        one.row().abs_diff(other.row()) + one.col().abs_diff(other.col()) <= 1
    };
    let mut areas = Vec::new();
    while let Some(first) = cells.pop() {
        let (mut area, mut done) = (vec![first], 0);
        while let Some(&cell) = area.get(done) {
            area.extend(cells.extract_if(.., |&mut other| touch(cell, other)));
            done += 1;
        }
        area.sort_unstable();
        area.dedup();
        areas.push(area);
    }
    areas
}

/// Whether two areas in reading order have one shape, the same way up.
fn is_shifted(one: &[Cell], other: &[Cell]) -> bool {
    let shift = |(&a, &b): (&Cell, &Cell)| Point::centre_of(a) - Point::centre_of(b);
    one.len() == other.len()
        && one.iter().zip(other).all(|pair| shift(pair) == shift((&one[0], &other[0])))
}
