//! Marks on the edges and corners of cells.

use std::collections::BTreeMap;

use super::super::draft::clue;
use super::super::drawing::{Colour, Mark, corner_near, edge_near};
use super::super::prose::COLOURS;
use super::Reading;
use crate::board::figure::Point;
use crate::board::{Cell, Constraint};

impl Reading<'_> {
    pub(super) fn quadruples(&mut self) {
        if !self.expects("quadruple") {
            return;
        }
        let circles = self
            .drawing
            .marks
            .iter()
            .filter(|mark| mark.is_round && mark.has_body() && mark.width > 0.3);
        let circles: Vec<_> = circles
            .filter_map(|it| Some((it.centre, corner_near(it.centre, &self.board)?)))
            .collect();
        for (centre, cells) in circles {
            // Its digits may be its own text, or shapes of their own.
            let is_part = |mark: &Mark| (mark.centre - centre).length() < 0.33;
            let parts = self.drawing.marks.iter().filter(|mark| is_part(mark));
            let text: String = parts.flat_map(|mark| [&mark.text, " "]).collect();
            let words =
                text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
            let digits: Option<Vec<u8>> = if self.board.digit_count() > 9 {
                words.map(|word| word.parse().ok()).collect()
            } else {
                words.flat_map(str::chars).map(|c| Some(c.to_digit(10)? as u8)).collect()
            };
            if let Some(digits) = digits.filter(|digits| !digits.is_empty()) {
                let mut quadruple = clue("quadruple", &cells);
                quadruple.digits = digits.into();
                self.draft.infer(quadruple);
                self.drawing.marks.retain(|mark| !is_part(mark));
            }
        }
    }

    pub(super) fn edge_marks(&mut self) {
        let mut edges = BTreeMap::<[Cell; 2], Vec<Mark>>::new();
        for mark in std::mem::take(&mut self.drawing.marks) {
            let is_small = !mark.has_body() || mark.width.max(mark.height) < 0.6;
            match edge_near(mark.centre, &self.board) {
                Some(edge) if is_small => edges.entry(edge).or_default().push(mark),
                _ => self.drawing.marks.push(mark),
            }
        }
        for (edge, marks) in edges {
            match self.edge_clue(edge, &marks).filter(|clue| self.expects(clue.kind().name())) {
                Some(clue) => self.draft.infer(clue),
                None => self.drawing.marks.extend(marks),
            }
        }
        for line in std::mem::take(&mut self.drawing.lines) {
            let sign = line
                .chevron()
                .and_then(|(middle, way)| inequality(edge_near(middle, &self.board)?, way));
            let is_meant = self.prose.states("inequality") && !self.prose.states("min-max");
            match sign {
                Some(sign) if is_meant => self.draft.infer(sign),
                _ => self.drawing.lines.push(line),
            }
        }
    }

    /// The clue that all the `marks` on one edge make together.
    fn edge_clue(&self, edge: [Cell; 2], marks: &[Mark]) -> Option<Constraint> {
        let mut labels = marks.iter().filter(|mark| !mark.text.is_empty());
        let label = labels.next();
        if labels.any(|other| Some(&other.text) != label.map(|label| &label.text)) {
            return None;
        }
        let (text, angle) = label.map_or(("", 0.0), |label| (&label.text[..], label.angle));
        let is_v_a_sign = self.prose.states("inequality") && !self.prose.states("xv");
        let way = match text {
            "<" | "＜" | "‹" => 180.0,
            ">" | "＞" | "›" => 0.0,
            "^" | "∧" | "˄" | "Λ" => 270.0,
            "∨" | "˅" => 90.0,
            "v" | "V" if is_v_a_sign => 90.0,
            "X" | "x" | "V" | "v" => {
                let mut sum = clue("xv", &edge);
                return sum.set_sign(text).ok().map(|()| sum);
            }
            _ => {
                return self.dot(
                    edge,
                    marks.iter().rfind(|mark| mark.is_round && mark.has_body())?,
                    text,
                );
            }
        };
        let (y, x) = f32::to_radians(way + angle).sin_cos();
        inequality(edge, Point::new(x, y))
    }

    fn dot(&self, edge: [Cell; 2], dot: &Mark, label: &str) -> Option<Constraint> {
        const FAIR_FIT: f32 = 35.0;
        let fill = dot.fill.or(Colour::parse("white"))?;
        let usual = match () {
            () if fill.is_white() => Some("white"),
            () if fill.is_black() => Some("black"),
            () => None,
        };
        // The prose may give a colour another meaning, but one that speaks of both settles nothing.
        let named = || {
            self.prose
                .of_kind("kropki")
                .filter(|it| it.ideas.has_any(COLOURS) && fill.misfit(it.ideas) < FAIR_FIT)
        };
        let statement = named().find(|it| it.sign == usual).or(named().next());
        let mut clue = clue("kropki", &edge);
        clue.sign = Some(statement.and_then(|statement| statement.sign).or(usual)?);
        clue.value = match label {
            "" if clue.sign == Some("white") => statement.and_then(|statement| statement.gap),
            "" => None,
            _ => Some(label.parse().ok()?),
        };
        Some(clue)
    }
}

/// The inequality whose sign points this `way`, which is at the smaller digit.
fn inequality([first, second]: [Cell; 2], way: Point) -> Option<Constraint> {
    let across = Point::centre_of(second) - Point::centre_of(first);
    let agreement = across.x * way.x + across.y * way.y;
    let cells = if agreement > 0.0 { [second, first] } else { [first, second] };
    (agreement.abs() > 0.7).then(|| clue("inequality", &cells))
}
