//! Other ways that a grid may lie, if it is flat and seen square on, as on a screen.
//!
//! There the lines are faint, the border may be missing, and pencil marks or a keypad can draw the
//! lattice off. But all lines are straight, so most crossings can put the others right.

use super::lines::{Crossing, Lines};
use crate::Picture;
use crate::grid::Grid;
use crate::point::Point;

/// A grid is flat if half of its crossings lie within this share of a cell of even rows and columns.
const MOST_ASTRAY: f32 = 0.1;
/// It is on a screen if its rows slope by less than this.
const LEVEL: f32 = 0.004;
/// The columns and rows by which the lattice may have slipped, the likeliest first.
const SLIPS: [[f32; 2]; 6] =
    [[0.0, 0.0], [0.0, -1.0], [0.0, 1.0], [-1.0, 0.0], [1.0, 0.0], [0.0, -2.0]];

/// The ways to read `grid`, itself among them, the likeliest first.
pub(super) fn placings(grid: Grid, lines: &Lines, picture: &Picture) -> Vec<Grid> {
    let Some(corner) = even_lattice(&grid) else { return vec![grid] };
    let slipped = |[x, y]: [f32; 2]| straight_grid(corner.moved(x, y), lines);
    let mut placings: Vec<Grid> =
        SLIPS.map(slipped).into_iter().filter(|it| it.is_within(picture)).collect();
    let is_on_screen = corner.right.y.abs() < LEVEL * corner.right.length();
    placings.insert(usize::from(is_on_screen).min(placings.len()), grid);
    placings
}

fn median(mut values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}

fn median_point(points: impl Iterator<Item = Point>) -> Point {
    let (xs, ys) = points.map(|point| (point.x, point.y)).unzip();
    Point { x: median(xs), y: median(ys) }
}

/// The top left crossing of the even lattice that most of `grid` lies on, if there is one.
fn even_lattice(Grid(at): &Grid) -> Option<Crossing> {
    let places = |columns: usize, rows: usize| {
        (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)))
    };
    // Steps of a whole box are alike even where boxes stand apart.
    let right = median_point(places(7, 10).map(|(x, y)| at[y][x + 3] - at[y][x])) * (1.0 / 3.0);
    let down = median_point(places(10, 7).map(|(x, y)| at[y + 3][x] - at[y][x])) * (1.0 / 3.0);
    let corners = || places(10, 10).map(|(x, y)| at[y][x] - right * x as f32 - down * y as f32);
    let corner = median_point(corners());
    let astray = median(corners().map(|it| (it - corner).length()).collect());
    (astray < MOST_ASTRAY * right.length()).then_some(Crossing { at: corner, right, down })
}

/// The grid from `corner`, with each inner line moved as a whole to where most of it is seen.
fn straight_grid(corner: Crossing, lines: &Lines) -> Grid {
    let Crossing { right, down, .. } = corner;
    let places = |is_row: bool| -> [f32; 10] {
        let offset = |line: usize, along: usize| match is_row {
            true => lines.offset(corner.moved(along as f32, line as f32).at, right, down),
            false => lines.offset(corner.moved(line as f32, along as f32).at, down, right),
        };
        std::array::from_fn(|line| {
            line as f32 + median((1..9).map(|it| offset(line.clamp(1, 8), it)).collect())
        })
    };
    let (columns, rows) = (places(false), places(true));
    Grid(rows.map(|y| columns.map(|x| corner.moved(x, y).at)))
}
