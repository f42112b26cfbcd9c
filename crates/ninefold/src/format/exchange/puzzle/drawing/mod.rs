//! Shapes with no meaning attached, and where on the board they lie.
//!
//! The unit of length is the side of a cell, and the origin is the top left corner of the grid.

mod colour;

pub(super) use self::colour::Colour;
use crate::board::figure::Point;
use crate::board::{Cell, Layout};

#[derive(Debug, Default)]
pub(super) struct Drawing {
    pub lines: Vec<Stroke>,
    /// Each has its head on its last point.
    pub arrows: Vec<Stroke>,
    pub marks: Vec<Mark>,
    pub cages: Vec<Cage>,
    /// Whether it also has SVG paths, which are not read.
    pub has_paths: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Stroke {
    pub points: Vec<Point>,
    pub colour: Colour,
    pub thickness: f32,
}

/// A circle, a rectangle or some text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Mark {
    pub centre: Point,
    pub width: f32,
    pub height: f32,
    /// Clockwise, in degrees.
    pub angle: f32,
    pub is_round: bool,
    pub fill: Option<Colour>,
    pub outline: Option<Colour>,
    pub text: String,
}

#[derive(Debug)]
pub(super) struct Cage {
    /// The top left corner of each cell.
    pub corners: Vec<Point>,
    pub label: String,
    pub is_hidden: bool,
    /// `None` if the puzzle does not say.
    pub forbids_repeats: Option<bool>,
}

/// How far a shape may be from the middle of a cell, an edge or a corner, and still be on it.
pub(super) const SLACK: f32 = 0.2;

impl Drawing {
    pub fn shape_count(&self) -> usize {
        self.lines.len()
            + self.arrows.len()
            + self.marks.len()
            + self.cages.len()
            + usize::from(self.has_paths)
    }

    /// Removes what cannot be seen, and what is drawn twice.
    pub fn tidy(&mut self) {
        fn keep_first<T: PartialEq>(shapes: &mut Vec<T>) {
            for shape in std::mem::take(shapes) {
                if !shapes.contains(&shape) {
                    shapes.push(shape);
                }
            }
        }
        self.lines.retain(|line| line.points.len() > 1 && !line.colour.is_white());
        self.arrows.retain(|arrow| arrow.points.len() > 1);
        self.marks.retain(|mark| mark.has_body() || !mark.text.is_empty());
        self.cages.retain(|cage| !cage.corners.is_empty());
        keep_first(&mut self.lines);
        keep_first(&mut self.arrows);
        keep_first(&mut self.marks);
    }
}

impl Mark {
    /// Whether more of it can be seen than its text.
    pub fn has_body(&self) -> bool {
        let is_seen = |colour: Option<Colour>| colour.is_some_and(|colour| !colour.is_white());
        self.width.min(self.height) > 0.05 && (is_seen(self.fill) || is_seen(self.outline))
    }

    /// Its fill, unless that is the paper's.
    pub fn tint(&self) -> Option<Colour> {
        self.fill.filter(|fill| !fill.is_white())
    }

    /// The cell that it stands in, if it is a blank shape that is about as large as a digit.
    pub fn token_cell(&self, board: &Layout) -> Option<Cell> {
        let is_token =
            (0.35..1.02).contains(&self.width) && (self.width - self.height).abs() < 0.15;
        if !is_token || !self.has_body() || !self.text.is_empty() {
            return None;
        }
        cell_near(self.centre, SLACK, board)
    }

    pub fn is_diamond(&self) -> bool {
        !self.is_round && (self.angle.rem_euclid(90.0) - 45.0).abs() < 5.0
    }

    /// Whether it colours a whole cell.
    pub fn is_shading(&self) -> bool {
        !self.is_round && !self.is_diamond() && self.width > 0.94 && self.tint().is_some()
    }

    /// What a player would call it.
    pub fn name(&self) -> String {
        let colour = self.tint().or(self.fill).or(self.outline).map_or("", Colour::name);
        match () {
            () if !self.text.is_empty() => {
                format!("text '{}'", crate::format::error::excerpt(&self.text))
            }
            () if self.is_round => format!("{colour} circle"),
            () if self.is_diamond() => format!("{colour} diamond"),
            () if self.is_shading() => format!("{colour} shading"),
            () => format!("{colour} square"),
        }
    }
}

impl Stroke {
    /// The cells that it runs through; `None` unless it runs from inside one cell to inside another.
    pub fn cells(&self, board: &Layout) -> Option<Vec<Cell>> {
        /// A line that leaves a circle starts nearly on the edge of its cell.
        const END_SLACK: f32 = 0.47;
        const BEND_SLACK: f32 = 0.35;
        let mut cells: Vec<Cell> = Vec::new();
        for (index, &point) in self.points.iter().enumerate() {
            let is_end = index == 0 || index + 1 == self.points.len();
            let cell = match cell_near(point, if is_end { END_SLACK } else { BEND_SLACK }, board) {
                Some(cell) => cell,
                None if is_end || cell_near(point, 0.5, board).is_none() => return None,
                None => continue,
            };
            match cells.last() {
                Some(&last) => cells.extend(steps(last, cell)),
                None => cells.push(cell),
            }
            if cells.len() > crate::board::Constraint::MAX_CELLS {
                return None;
            }
        }
        (cells.len() > 1).then_some(cells)
    }

    pub fn ends(&self) -> [Point; 2] {
        [self.points[0], self.points[self.points.len() - 1]]
    }

    /// If it is a small `<`: its middle, and the way that it points.
    pub fn chevron(&self) -> Option<(Point, Point)> {
        let &[one, tip, other] = &self.points[..] else { return None };
        let base = (one + other) * 0.5;
        let is_small = (one - other).length() < 0.6 && (0.02..0.4).contains(&(tip - base).length());
        is_small.then(|| ((tip + base) * 0.5, (tip - base).unit()))
    }
}

/// The cells after `from` up to `to`. A straight stretch passes all between, and any other jumps.
fn steps(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (down, right) = (to.row() as i32 - from.row() as i32, to.col() as i32 - from.col() as i32);
    let is_straight = down == 0 || right == 0 || down.abs() == right.abs();
    let count = if is_straight { down.abs().max(right.abs()) } else { 1 };
    let along =
        move |start: usize, change: i32, step: i32| (start as i32 + change * step / count) as u8;
    (1..=count)
        .map(move |step| Cell::new(along(from.row(), down, step), along(from.col(), right, step)))
}

/// The cell whose middle is within `slack` of `point`, both across and down.
pub(super) fn cell_near(point: Point, slack: f32, board: &Layout) -> Option<Cell> {
    let cell = nearest_cell(point, board);
    let offset = point - Point::centre_of(cell);
    (offset.x.abs() <= slack && offset.y.abs() <= slack && board.has_cell(cell)).then_some(cell)
}

pub(super) fn nearest_cell(point: Point, board: &Layout) -> Cell {
    let line = |at: f32| (at as usize).min(board.size() - 1) as u8;
    Cell::new(line(point.y), line(point.x))
}

/// The two cells whose shared edge `point` is in the middle of, in reading order.
pub(super) fn edge_near(point: Point, board: &Layout) -> Option<[Cell; 2]> {
    [Point::new(0.5, 0.0), Point::new(0.0, 0.5)].into_iter().find_map(|half| {
        Some([cell_near(point - half, SLACK, board)?, cell_near(point + half, SLACK, board)?])
    })
}

/// The four cells around the corner that `point` is on.
pub(super) fn corner_near(point: Point, board: &Layout) -> Option<Vec<Cell>> {
    let halves = [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)];
    halves.into_iter().map(|(x, y)| cell_near(point + Point::new(x, y), SLACK, board)).collect()
}
