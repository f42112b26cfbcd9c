//! Thin lines that leave a ring or a diamond.

use super::{Depth, Sketch, centres, chevron, listed};
use crate::board::Constraint;
use crate::board::figure::{Element, Form, Ink, Layer, Pen, Point};

const RING: f32 = 0.39;
const DIAMOND: f32 = 0.46;
const SHAFT_WIDTH: f32 = 0.05;
const SHAFT: Pen = Pen::Solid(SHAFT_WIDTH);
const BAR: Pen = Pen::Solid(0.11);
const HEAD: f32 = 0.16;
/// How far an arrow runs past the middle of its last cell, so that a digit there hides less of it.
const OVERRUN: f32 = 0.2;
/// How far short of the middle it stops where other arrows come into that cell.
const SHORTFALL: f32 = 0.12;

impl Sketch<'_> {
    /// An arrow that leaves a ring, or a pill of several cells.
    pub(in crate::board) fn arrow(&mut self, clue: &Constraint) {
        let (pill, mut points) = (centres(&clue.partners), centres(&clue.cells));
        if let [centre] = pill[..] {
            self.ring(Form::Circle { centre, radius: RING }, None, Ink::Steel);
        } else {
            for (wall, ink) in [(SHAFT_WIDTH, Ink::Steel), (-SHAFT_WIDTH, Ink::Paper)] {
                let pen = Pen::Solid(2.0 * RING + wall);
                self.stroke_under(Depth::Backdrop, vec![pill.clone()], pen, ink);
            }
        }
        let distance = |from: &Point| (points[0] - *from).length();
        let nearest = pill.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        points.insert(0, on_rim(nearest.unwrap_or_default(), points[0], RING));

        let (last, end) = (points.len() - 1, clue.cells[clue.cells.len() - 1]);
        let heading = (points[last] - points[last - 1]).unit();
        let is_shared = self.clues_at(end).any(|it| it.place() == clue.place() && it != clue);
        let is_ring = self.clues_at(end).any(|it| it.partners.contains(&end));
        let past_middle = if is_ring || is_shared { -SHORTFALL } else { OVERRUN };
        points[last] = points[last] + heading * past_middle;
        let head = chevron(points[last], heading, HEAD, HEAD);
        self.stroke_under(Depth::ThinLine, vec![points, head], SHAFT, Ink::Steel);

        let name = if pill.len() == 1 { "circle" } else { "pill" };
        let (count, start) = (clue.cells.len(), clue.partners[0]);
        let phrase = format!("the {name} of an arrow along {}", listed(&clue.cells, "and"));
        self.figure.describe(&clue.partners, &phrase);
        for (&cell, place) in clue.cells.iter().zip(1..) {
            let phrase = format!("cell {place} of {count} on the arrow from {start}");
            self.figure.describe(&[cell], &phrase);
        }
    }

    /// A bar between two shaded rings.
    pub(in crate::board) fn between_line(&mut self, clue: &Constraint) {
        let line = self.between_rings(clue, Some(Ink::Shade));
        self.stroke_under(Depth::ThinLine, vec![line], BAR, Ink::Gray);
    }

    /// A shaft between two rings, with a head that points at each.
    pub(in crate::board) fn double_arrow(&mut self, clue: &Constraint) {
        let line = self.between_rings(clue, None);
        let last = line.len() - 1;
        let heads = [(0, 1), (last, last - 1)]
            .map(|(end, next)| chevron(line[end], (line[end] - line[next]).unit(), HEAD, HEAD));
        self.stroke_under(Depth::ThinLine, [&heads[..], &[line]].concat(), SHAFT, Ink::Steel);
    }

    /// A bar between two diamonds, with any number that it has.
    pub(in crate::board) fn lockout_line(&mut self, clue: &Constraint) {
        let mut line = centres(&clue.cells);
        let (whole, last) = (line.clone(), line.len() - 1);
        for (end, next) in [(0, 1), (last, last - 1)] {
            let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
            let corners = corners.map(|(x, y)| whole[end] + Point::new(x, y) * DIAMOND);
            let (fill, edge) =
                (self.ink(Ink::PaleBlue, Ink::Shade), self.ink(Ink::Blue, Ink::Steel));
            self.ring(Form::Polygons(vec![corners.into()]), Some(fill), edge);
            let way = (whole[next] - whole[end]).unit();
            line[end] = on_rim(whole[end], whole[next], DIAMOND / (way.x.abs() + way.y.abs()));
        }
        self.stroke_under(Depth::ThinLine, vec![line], BAR, self.ink(Ink::Blue, Ink::Gray));
        match clue.value {
            Some(gap) => {
                self.tag(clue, gap);
                self.describe_line(clue, &format!("{} of {gap}", clue.rule().noun));
            }
            None => self.describe_line(clue, clue.rule().noun),
        }
    }

    /// Draws a ring at each end of the line, and returns the part between them.
    fn between_rings(&mut self, clue: &Constraint, fill: Option<Ink>) -> Vec<Point> {
        let mut line = centres(&clue.cells);
        let (whole, last) = (line.clone(), line.len() - 1);
        for (end, next) in [(0, 1), (last, last - 1)] {
            self.ring(Form::Circle { centre: whole[end], radius: RING }, fill, Ink::Steel);
            line[end] = on_rim(whole[end], whole[next], RING + SHAFT_WIDTH);
        }
        self.describe_line(clue, clue.rule().noun);
        line
    }

    /// The fill lies behind every line, and the edge in front of the wide ones.
    fn ring(&mut self, form: Form, fill: Option<Ink>, edge: Ink) {
        if let Some(fill) = fill {
            self.under.push((Depth::Backdrop, Element::filled(Layer::Under, form.clone(), fill)));
        }
        self.under.push((Depth::Ring, Element::stroked(Layer::Under, form, SHAFT, edge)));
    }
}

/// The point that is `radius` from `centre`, on the way to `next`.
fn on_rim(centre: Point, next: Point, radius: f32) -> Point {
    centre + (next - centre).unit() * radius
}
