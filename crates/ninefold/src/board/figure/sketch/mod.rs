//! How clues look. A kind's `draw` names one of the methods of [`Sketch`].

mod areas;
mod arrows;
mod cages;
mod cells;
mod edges;
mod lines;
mod outside;

use std::collections::BTreeMap;

pub(in crate::board) use self::lines::LineLook;
pub(in crate::board) use self::outside::Frame;
use super::{Element, Figure, Form, Ink, Inks, Layer, Pen, Point};
use crate::board::constraint::Place;
use crate::board::{Cell, Constraint, Layout};

/// The width of a digit, as a share of the size of its type. It is a little wide for most fonts.
const DIGIT_WIDTH: f32 = 0.58;
/// The pen of outlines and small signs.
const FINE: Pen = Pen::Solid(0.022);

/// The order within [`Layer::Under`], from back to front, so that no clue hides a finer one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    /// What fills most of a cell.
    Backdrop,
    /// The edge of a hollow thermometer, whose branches must run into one another.
    Rim,
    Thermometer,
    WideLine,
    Ring,
    ThinLine,
}

/// A side of a cell.
#[derive(Clone, Copy)]
enum Side {
    Left,
    Top,
    Right,
    Bottom,
}

/// A figure that is being given its clues.
pub(in crate::board) struct Sketch<'a> {
    figure: Figure,
    layout: &'a Layout,
    inks: Inks,
    /// Whether outside numbers need frames to tell their kinds apart.
    has_frames: bool,
    /// The clues on each cell, in the layout's order.
    clues_at: BTreeMap<Cell, Vec<&'a Constraint>>,
    under: Vec<(Depth, Element)>,
    /// Small text, which goes in front of every other clue.
    labels: Vec<Element>,
    /// How far the labels reach along the top of each cell from its left, and along the bottom
    /// from its right.
    top_labels: BTreeMap<Cell, f32>,
    bottom_labels: BTreeMap<Cell, f32>,
    /// The cells of the areas that have been given letters, in the order of the alphabet.
    lettered: Vec<Vec<Cell>>,
    /// How many outlines have been drawn round each cell.
    outlines: BTreeMap<Cell, u8>,
}

impl<'a> Sketch<'a> {
    pub(super) fn new(figure: Figure, layout: &'a Layout, inks: Inks) -> Self {
        let mut clues_at: BTreeMap<Cell, Vec<&Constraint>> = BTreeMap::new();
        for clue in layout.constraints() {
            for &cell in clue.cells.iter().chain(&clue.partners) {
                let clues = clues_at.entry(cell).or_default();
                if clues.last() != Some(&clue) {
                    clues.push(clue);
                }
            }
        }
        Self {
            figure,
            layout,
            inks,
            has_frames: mixes_outside_numbers(layout),
            clues_at,
            under: Vec::new(),
            labels: Vec::new(),
            top_labels: BTreeMap::new(),
            bottom_labels: BTreeMap::new(),
            lettered: Vec::new(),
            outlines: BTreeMap::new(),
        }
    }

    /// Frames outside numbers as they are framed on another board.
    pub(super) fn with_frames_of(self, layout: &Layout) -> Self {
        Self { has_frames: mixes_outside_numbers(layout), ..self }
    }

    /// The figure with every clue of the layout.
    pub(super) fn finish(mut self) -> Figure {
        for clue in self.layout.constraints() {
            (clue.rule().draw)(&mut self, clue);
        }
        let Self { mut figure, mut under, labels, .. } = self;
        under.sort_by_key(|&(depth, _)| depth);
        under.into_iter().map(|(_, element)| element).chain(labels).for_each(|it| figure.add(it));
        figure
    }

    /// The clues that lie on `cell`.
    fn clues_at(&self, cell: Cell) -> impl Iterator<Item = &'a Constraint> {
        self.clues_at.get(&cell).into_iter().flatten().copied()
    }

    /// `color`, or where there is none, `gray`.
    fn ink(&self, color: Ink, gray: Ink) -> Ink {
        if self.inks == Inks::Color { color } else { gray }
    }

    fn stroke_under(&mut self, depth: Depth, lines: Vec<Vec<Point>>, pen: Pen, ink: Ink) {
        self.under.push((depth, Element::stroked(Layer::Under, Form::Lines(lines), pen, ink)));
    }

    /// Keeps the notes of `cell` at least `depth` from one of its sides.
    fn keep_notes_from(&mut self, cell: Cell, side: Side, depth: f32) {
        let [mut from, mut to] = self.figure.note_room(cell);
        match side {
            Side::Left => from.x = from.x.max(depth),
            Side::Top => from.y = from.y.max(depth),
            Side::Right => to.x = to.x.min(1.0 - depth),
            Side::Bottom => to.y = to.y.min(1.0 - depth),
        }
        self.figure.note_rooms.insert(cell, [from, to]);
    }

    /// The place in the alphabet of the area with these `cells`, from 0.
    fn letter_number(&mut self, cells: &[Cell]) -> usize {
        self.lettered.iter().position(|known| known == cells).unwrap_or_else(|| {
            self.lettered.push(cells.to_vec());
            self.lettered.len() - 1
        })
    }
}

impl Side {
    const ALL: [Self; 4] = [Self::Left, Self::Top, Self::Right, Self::Bottom];

    /// The rows down and the columns right to the neighbour on this side.
    fn step(self) -> (i8, i8) {
        match self {
            Self::Left => (0, -1),
            Self::Top => (-1, 0),
            Self::Right => (0, 1),
            Self::Bottom => (1, 0),
        }
    }

    fn outwards(self) -> Point {
        let (down, right) = self.step();
        Point::new(right.into(), down.into())
    }
}

fn mixes_outside_numbers(layout: &Layout) -> bool {
    let mut outside = layout.constraints().iter().filter(|it| it.place() == Place::Outside);
    outside.next().is_some_and(|first| outside.any(|other| other.kind() != first.kind()))
}

fn is_line(clue: &Constraint) -> bool {
    matches!(clue.place(), Place::Line | Place::DirectedLine | Place::Arrow)
}

fn text_width(text: &str, size: f32) -> f32 {
    let width = |c: char| if c == ' ' { DIGIT_WIDTH / 2.0 } else { DIGIT_WIDTH };
    text.chars().map(width).sum::<f32>() * size
}

fn centres(cells: &[Cell]) -> Vec<Point> {
    cells.iter().copied().map(Point::centre_of).collect()
}

/// The rectangle that reaches so far to each side of `centre`.
fn rectangle(centre: Point, reach: Point) -> Form {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let corners = corners.map(|(x, y)| centre + Point::new(x * reach.x, y * reach.y));
    Form::Polygons(vec![corners.into()])
}

/// Two strokes that meet at `tip`, and point the way of the unit step `heading`.
fn chevron(tip: Point, heading: Point, length: f32, half_width: f32) -> Vec<Point> {
    let (back, aside) = (tip - heading * length, heading.across() * half_width);
    vec![back + aside, tip, back - aside]
}

/// The letter of an area, by its number from 0. Past z come a2, b2 and so on.
fn letter(number: usize) -> String {
    const LETTERS: usize = 26;
    let letter = char::from(b'a' + (number % LETTERS) as u8);
    match number / LETTERS {
        0 => letter.into(),
        round => format!("{letter}{}", round + 1),
    }
}

/// The parts of a set of cells that hang together by their edges, each in reading order.
fn pieces(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut left = cells.to_vec();
    left.sort_unstable();
    let mut pieces = Vec::new();
    while !left.is_empty() {
        let mut piece = vec![left.remove(0)];
        let mut searched = 0;
        while let Some(&cell) = piece.get(searched) {
            piece.extend(left.extract_if(.., |&mut other| share_an_edge(cell, other)));
            searched += 1;
        }
        piece.sort_unstable();
        pieces.push(piece);
    }
    pieces
}

fn share_an_edge(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()) + one.col().abs_diff(other.col()) == 1
}

fn spaced(digits: &[u8]) -> String {
    digits.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

/// Such as "1, 2 and 5".
fn listed(items: &[impl ToString], conjunction: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}
