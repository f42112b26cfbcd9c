//! Lines through the middles of cells, and thermometers.

use super::{Depth, FINE, Sketch, centres, rectangle, text_width};
use crate::board::constraint::Place;
use crate::board::figure::{Element, Form, Ink, Inks, Layer, Pen, Point};
use crate::board::{Cell, Constraint};

const LINE: f32 = 0.22;
const STEM: f32 = 0.28;
const BULB: f32 = 0.39;
/// The thickness of the wall of a hollow line.
const WALL: f32 = 0.035;
/// How far a line stops short of the middle of a cell in which it meets another of its kind.
const SHORTFALL: f32 = 0.3;
/// A line that runs along another is this much narrower, so that both show.
const ON_TOP: f32 = 0.5;
const TAG: f32 = 0.24;

/// The colour by which solvers know a kind of line, and what stands for it without colour.
#[derive(Clone, Copy)]
pub(in crate::board) struct LineLook(Ink, Pattern);

#[derive(Clone, Copy)]
enum Pattern {
    Solid,
    Zigzag,
    Hollow,
    Dashes,
    Beads,
    Stripe,
    BrokenStripe,
    Teeth,
}

impl LineLook {
    pub const PALINDROME: Self = Self(Ink::Gray, Pattern::Solid);
    pub const RENBAN: Self = Self(Ink::Pink, Pattern::Hollow);
    pub const REGION_SUM: Self = Self(Ink::Blue, Pattern::Dashes);
    pub const NABNER: Self = Self(Ink::Yellow, Pattern::Beads);
    pub const ENTROPIC: Self = Self(Ink::Red, Pattern::Stripe);
    pub const MODULAR: Self = Self(Ink::Teal, Pattern::BrokenStripe);
    pub const ZIPPER: Self = Self(Ink::Purple, Pattern::Teeth);
    const GERMAN_WHISPERS: Self = Self(Ink::Green, Pattern::Zigzag);
    const OTHER_WHISPERS: Self = Self(Ink::Orange, Pattern::Zigzag);
}

impl Sketch<'_> {
    /// A line with nothing at its ends.
    pub(in crate::board) fn line(&mut self, clue: &Constraint, look: LineLook) {
        let mut points = centres(&clue.cells);
        self.stop_short(clue, &mut points);
        if self.runs_into_its_kind(clue) {
            let halo = Pen::Solid(LINE + 0.14);
            self.stroke_under(Depth::WideLine, vec![points.clone()], halo, Ink::Paper);
        }
        self.patterned_line(clue, points, look);
        self.describe_line(clue, clue.rule().noun);
    }

    /// A line that shows its number, unless that is the usual one. Where two meet, it does not
    /// matter which is which.
    pub(in crate::board) fn whisper_line(&mut self, clue: &Constraint) {
        let gap = clue.value.unwrap_or(0);
        let is_usual = gap as usize == self.layout.digit_count().div_ceil(2);
        let look = if is_usual { LineLook::GERMAN_WHISPERS } else { LineLook::OTHER_WHISPERS };
        self.patterned_line(clue, centres(&clue.cells), look);
        if !is_usual {
            self.tag(clue, gap);
        }
        self.describe_line(clue, &format!("{} of {gap}", clue.rule().noun));
    }

    pub(in crate::board) fn thermometer(&mut self, clue: &Constraint) {
        self.bulb_and_stem(clue, Depth::Thermometer, 0.0, Ink::Gray);
        self.describe_thermometer(clue);
    }

    pub(in crate::board) fn hollow_thermometer(&mut self, clue: &Constraint) {
        self.bulb_and_stem(clue, Depth::Rim, 0.0, Ink::Steel);
        self.bulb_and_stem(clue, Depth::Thermometer, WALL, Ink::Paper);
        self.describe_thermometer(clue);
    }

    /// A thin line from corner to corner.
    pub(in crate::board) fn diagonal(&mut self, clue: &Constraint) {
        let points = centres(&clue.cells);
        let (first, last) = (points[0], points[points.len() - 1]);
        let half = Point::new(if last.x < first.x { -0.5 } else { 0.5 }, 0.5);
        self.figure.add_diagonals(vec![vec![first - half, last + half]], self.inks);
        self.figure.describe(&clue.cells, "on the marked diagonal");
    }

    /// Says of each cell where on the line it lies.
    pub(super) fn describe_line(&mut self, clue: &Constraint, name: &str) {
        let (count, first, last) = (clue.cells.len(), clue.cells[0], clue.cells.last());
        let ends = match last {
            Some(&last) if last != first => format!("from {first} to {last}"),
            _ => format!("that loops from {first}"),
        };
        for (&cell, place) in clue.cells.iter().zip(1..) {
            self.figure.describe(&[cell], &format!("cell {place} of {count} on the {name} {ends}"));
        }
    }

    /// Sets `number` in a small frame on the line, where it passes from one cell to the next.
    pub(super) fn tag(&mut self, clue: &Constraint, number: u32) {
        let points = centres(&clue.cells);
        let middle = (points.len() - 1) / 2;
        let at = (points[middle] + points[middle + 1]) * 0.5;
        let reach = Point::new(text_width(&number.to_string(), TAG) / 2.0 + 0.06, 0.14);
        let frame = Element::filled(Layer::Over, rectangle(at, reach), Ink::Paper);
        self.labels.extend([frame.with_stroke(FINE, Ink::Quiet), Element::text(number, at, TAG)]);
    }

    fn describe_thermometer(&mut self, clue: &Constraint) {
        let (noun, count, bulb) = (clue.rule().noun, clue.cells.len(), clue.cells[0]);
        self.figure.describe(&[bulb], &format!("the bulb of a {count}-cell {noun}"));
        for (&cell, place) in clue.cells.iter().zip(1..).skip(1) {
            let phrase = format!("cell {place} of {count} on the {noun} from {bulb}");
            self.figure.describe(&[cell], &phrase);
        }
    }

    fn bulb_and_stem(&mut self, clue: &Constraint, depth: Depth, inset: f32, ink: Ink) {
        let mut points = centres(&clue.cells);
        let bulb = Form::Circle { centre: points[0], radius: BULB - inset };
        // A tip that runs into a bulb goes on as one thermometer, and must be seen to.
        let tip = clue.cells[clue.cells.len() - 1];
        if !self.others_of_its_kind(clue, tip).any(|other| other.cells[0] == tip) {
            let start = points[0];
            self.stop_short(clue, &mut points);
            points[0] = start;
        }
        self.stroke_under(depth, vec![points], Pen::Solid(STEM - 2.0 * inset), ink);
        self.under.push((depth, Element::filled(Layer::Under, bulb, ink)));
    }

    fn patterned_line(&mut self, clue: &Constraint, points: Vec<Point>, look: LineLook) {
        let LineLook(color, pattern) = look;
        let scale = if self.lies_on_a_line(clue) { ON_TOP } else { 1.0 };
        let solid = |width: f32| Pen::Solid(width * scale);
        let dashed = |width: f32, dash, gap| Pen::Dashed { width: width * scale, dash, gap };
        let line = || vec![points.clone()];
        let band = (line(), solid(STEM), Ink::Shade);
        let strokes = match pattern {
            _ if self.inks == Inks::Color => vec![(line(), solid(LINE), color)],
            Pattern::Solid => vec![(line(), solid(LINE), Ink::Gray)],
            Pattern::Zigzag => vec![(vec![zigzag(&points)], Pen::Solid(0.05), Ink::Steel)],
            Pattern::Hollow => {
                let core = Pen::Solid(STEM * scale - 2.0 * WALL);
                vec![(line(), solid(STEM), Ink::Steel), (line(), core, Ink::Paper)]
            }
            Pattern::Dashes => vec![(steps(&points), dashed(0.17, 0.125, 0.25), Ink::Gray)],
            Pattern::Beads => vec![(line(), dashed(0.12, 0.001, 0.199), Ink::Steel)],
            Pattern::Stripe => vec![band, (line(), Pen::Solid(0.04), Ink::Steel)],
            Pattern::BrokenStripe => {
                vec![band, (line(), Pen::Dashed { width: 0.05, dash: 0.1, gap: 0.15 }, Ink::Steel)]
            }
            Pattern::Teeth => {
                vec![([line(), teeth(&points)].concat(), Pen::Solid(0.04), Ink::Steel)]
            }
        };
        for (lines, pen, ink) in strokes {
            self.stroke_under(Depth::WideLine, lines, pen, ink);
        }
    }

    fn others_of_its_kind(
        &self,
        clue: &Constraint,
        cell: Cell,
    ) -> impl Iterator<Item = &Constraint> {
        self.clues_at(cell).filter(move |other| other.kind() == clue.kind() && *other != clue)
    }

    /// Draws in each end that would otherwise seem to join another line of the same kind.
    fn stop_short(&self, clue: &Constraint, points: &mut [Point]) {
        let last = points.len() - 1;
        for (end, next) in [(0, 1), (last, last - 1)] {
            let step = [clue.cells[end], clue.cells[next]];
            let mut others = self.others_of_its_kind(clue, step[0]).peekable();
            if others.peek().is_some() && !others.any(|other| takes_step(other, step)) {
                points[end] = points[end] + (points[next] - points[end]).unit() * SHORTFALL;
            }
        }
    }

    /// Whether it crosses an earlier line of its kind in the middle of a cell.
    fn runs_into_its_kind(&self, clue: &Constraint) -> bool {
        let crosses = |&cell: &Cell| self.others_of_its_kind(clue, cell).any(|other| other < clue);
        clue.cells.iter().any(crosses) && !self.lies_on_a_line(clue)
    }

    /// Whether it shares a step with a wide line of another kind that is drawn behind it.
    fn lies_on_a_line(&self, clue: &Constraint) -> bool {
        let is_behind = |other: &Constraint| match other.place() {
            Place::Line => other.kind() < clue.kind(),
            place => place == Place::DirectedLine,
        };
        clue.cells.windows(2).any(|step| {
            let mut others = self.clues_at(step[0]);
            others.any(|other| is_behind(other) && takes_step(other, [step[0], step[1]]))
        })
    }
}

fn takes_step(line: &Constraint, [one, other]: [Cell; 2]) -> bool {
    line.cells.windows(2).any(|step| step == [one, other] || step == [other, one])
}

/// Each step as a line of its own, so that its dashes start afresh.
fn steps(points: &[Point]) -> Vec<Vec<Point>> {
    points.windows(2).map(<[Point]>::to_vec).collect()
}

/// Evenly spaced places along each step, about `spacing` apart, with the unit step across it.
fn places_along(points: &[Point], spacing: f32) -> impl Iterator<Item = (Point, Point)> {
    points.windows(2).flat_map(move |step| {
        let (from, way) = (step[0], step[1] - step[0]);
        // An even count lets a zigzag run on from one step to the next.
        let count = 2 * (way.length() / spacing / 2.0).round().max(1.0) as usize;
        let place = move |nth: usize| from + way * ((nth as f32 + 0.5) / count as f32);
        (0..count).map(move |nth| (place(nth), way.unit().across()))
    })
}

fn zigzag(points: &[Point]) -> Vec<Point> {
    let mut line = vec![points[0]];
    for step in points.windows(2) {
        let swings = places_along(step, 0.17).zip([0.085, -0.085].into_iter().cycle());
        line.extend(swings.map(|((at, across), swing)| at + across * swing));
        line.push(step[1]);
    }
    line
}

fn teeth(points: &[Point]) -> Vec<Vec<Point>> {
    let tooth = |(at, across): (Point, Point)| vec![at - across * 0.1, at + across * 0.1];
    places_along(points, 0.25).map(tooth).collect()
}
