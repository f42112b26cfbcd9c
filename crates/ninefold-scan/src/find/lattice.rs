//! A lattice of cells, grown from one of them.

use std::collections::{BTreeMap, VecDeque};

use super::lines::{Crossing, Lines};
use crate::Picture;
use crate::grid::Grid;
use crate::point::{Point, Quad};

/// A column and a row, counted from the seed. A cell is known by its top left corner.
type Place = (i32, i32);

/// How far the lattice may grow from its seed.
const REACH: i32 = 16;
/// A line is there if it has this share of the strength of the seed's weakest, and is above the noise.
const SHARE_OF_SEED: f32 = 0.3;
const NOISE: f32 = 0.012;
/// A crossing's place is foretold from those within this many cells.
const NEIGHBOURHOOD: i32 = 2;
/// Of a grid's 81 cells so many must be found, and of the 144 edges inside it this share.
const FEWEST_CELLS: usize = 60;
const LEAST_SHARE_OF_EDGES: f32 = 0.85;
/// How many edges it is worth that every third line is bolder than the others.
const EDGES_FOR_BOXES: f32 = 12.0;
/// Most crossings of a real lattice lie within this share of a cell of the middle of their neighbours.
const KINK: f32 = 0.07;
/// A smaller or a larger lattice is no puzzle, and not worth a mention.
const OTHER_SIDES: std::ops::RangeInclusive<usize> = 4..=25;

pub(super) enum Finding {
    Grid(Box<Grid>),
    /// Its rows and columns.
    Other([usize; 2]),
    Nothing,
}

#[derive(Clone)]
pub(super) struct Lattice {
    crossings: BTreeMap<Place, Point>,
    /// The strength of each edge of a cell, clockwise from the top.
    cells: BTreeMap<Place, [f32; 4]>,
    least_strength: f32,
}

fn corners_of((x, y): Place) -> [Place; 4] {
    [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
}

fn square((left, top): Place, side: i32) -> impl Iterator<Item = Place> {
    (top..top + side).flat_map(move |y| (left..left + side).map(move |x| (x, y)))
}

fn strengths_around(quad: &Quad, lines: &Lines) -> [f32; 4] {
    let corner = |it: usize| quad.0[it % 4];
    [0, 1, 2, 3].map(|it| lines.strength(corner(it), corner(it + 1), corner(it + 3) - corner(it)))
}

impl Lattice {
    /// A 9x9 that is evenly spread between its outer corners.
    pub(super) fn within(corners: Quad) -> Self {
        let crossing = |(x, y)| ((x, y), corners.in_perspective(x as f32 / 9.0, y as f32 / 9.0));
        let crossings = square((0, 0), 10).map(crossing).collect();
        Self { crossings, cells: BTreeMap::new(), least_strength: NOISE }
    }

    /// `None` if `seed` is no cell.
    pub(super) fn grown(seed: &Quad, lines: &Lines, picture: &Picture) -> Option<Self> {
        let crossings = corners_of((0, 0)).into_iter().zip(seed.0).collect();
        let mut lattice = Self { crossings, cells: BTreeMap::new(), least_strength: NOISE };
        lattice.fit(lines);
        lattice.fit(lines);
        let strengths = strengths_around(&lattice.quad_of((0, 0)), lines);
        let weakest = strengths.into_iter().fold(f32::MAX, f32::min);
        if weakest < NOISE {
            return None;
        }
        lattice.least_strength = NOISE.max(SHARE_OF_SEED * weakest);
        lattice.cells.insert((0, 0), strengths);
        let mut newest = VecDeque::from([(0, 0)]);
        while let Some((x, y)) = newest.pop_front() {
            for next in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)] {
                let is_in_reach = i32::max(i32::abs(next.0), i32::abs(next.1)) <= REACH;
                if is_in_reach
                    && !lattice.cells.contains_key(&next)
                    && lattice.add(next, lines, picture)
                {
                    newest.push_back(next);
                }
            }
        }
        Some(lattice)
    }

    /// Adds a cell beside those that it has, if the picture shows three of its edges.
    fn add(&mut self, cell: Place, lines: &Lines, picture: &Picture) -> bool {
        let corner = |place| match self.crossings.get(&place) {
            Some(&known) => known,
            None => lines.crossing(self.foretold(place)),
        };
        let quad = Quad(corners_of(cell).map(corner));
        let strengths = strengths_around(&quad, lines);
        let is_cell = quad.is_convex()
            && picture.shows(quad.middle(), 0.0)
            && self.edges_among(&strengths) >= 3;
        if is_cell {
            self.crossings.extend(corners_of(cell).into_iter().zip(quad.0));
            self.cells.insert(cell, strengths);
        }
        is_cell
    }

    fn edges_among(&self, strengths: &[f32]) -> usize {
        strengths.iter().filter(|&&strength| strength >= self.least_strength).count()
    }

    fn quad_of(&self, cell: Place) -> Quad {
        Quad(corners_of(cell).map(|place| self.crossings[&place]))
    }

    /// Where the crossings around `place` would have it, by the plane that fits them best. There
    /// must be a whole cell among them.
    fn foretold(&self, place: Place) -> Crossing {
        let near = square((-NEIGHBOURHOOD, -NEIGHBOURHOOD), 2 * NEIGHBOURHOOD + 1);
        let known = near.filter_map(|(x, y)| {
            let point = *self.crossings.get(&(place.0 + x, place.1 + y))?;
            Some((x as f32, y as f32, point, 1.0 / (1 + x * x + y * y) as f32))
        });
        let known: Vec<(f32, f32, Point, f32)> = known.collect();
        let total: f32 = known.iter().map(|it| it.3).sum();
        let (mut mean_x, mut mean_y, mut mean) = (0.0, 0.0, Point::default());
        for &(x, y, point, weight) in &known {
            let share = weight / total;
            (mean_x, mean_y, mean) = (mean_x + share * x, mean_y + share * y, mean + point * share);
        }
        let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
        let (mut with_x, mut with_y) = (Point::default(), Point::default());
        for &(x, y, point, weight) in &known {
            let (x, y, point) = (x - mean_x, y - mean_y, (point - mean) * weight);
            (xx, xy, yy) = (xx + weight * x * x, xy + weight * x * y, yy + weight * y * y);
            (with_x, with_y) = (with_x + point * x, with_y + point * y);
        }
        let scale = 1.0 / (xx * yy - xy * xy);
        let (right, down) =
            ((with_x * yy - with_y * xy) * scale, (with_y * xx - with_x * xy) * scale);
        Crossing { at: mean - right * mean_x - down * mean_y, right, down }
    }

    /// Moves each crossing onto the lines near where its neighbours would have it.
    fn fit(&mut self, lines: &Lines) {
        let fitted = |&place: &Place| (place, lines.crossing(self.foretold(place)));
        self.crossings = self.crossings.keys().map(fitted).collect();
    }

    pub(super) fn has_cell_like(&self, seed: &Quad) -> bool {
        let mut quads = self.cells.keys().map(|&cell| self.quad_of(cell));
        quads.any(|quad| quad.contains(seed.middle()) && quad.side() < 2.0 * seed.side())
    }

    pub(super) fn may_be_boxes(&self) -> bool {
        (4..=16).contains(&self.cells.len())
    }

    pub(super) fn finding(&self, lines: &Lines, picture: &Picture) -> Finding {
        let size = self.size();
        if !self.is_smooth() || size.iter().all(|side| side > OTHER_SIDES.end()) {
            return Finding::Nothing;
        }
        if size.iter().any(|&side| side > 9)
            && size.iter().all(|&side| side != 9)
            && self.is_filled(size)
        {
            return Finding::Other(size);
        }
        if let Some(nine) = self.best_nine_by_nine() {
            let (grid, share_of_edges) = nine.fitted_grid(lines);
            if share_of_edges >= LEAST_SHARE_OF_EDGES && grid.is_within(picture) {
                return Finding::Grid(Box::new(grid));
            }
        }
        let is_other = size != [9, 9] && size.iter().all(|side| OTHER_SIDES.contains(side));
        if is_other && self.is_filled(size) { Finding::Other(size) } else { Finding::Nothing }
    }

    /// Text and grain have lines enough to follow, but they zigzag.
    fn is_smooth(&self) -> bool {
        let is_in_line = |(&(x, y), &point): (&Place, &Point)| {
            let (before, after) =
                (*self.crossings.get(&(x - 1, y))?, *self.crossings.get(&(x + 1, y))?);
            Some(
                (before.towards(after, 0.5) - point).length()
                    < KINK * (after - before).length() / 2.0,
            )
        };
        let verdicts: Vec<bool> = self.crossings.iter().filter_map(is_in_line).collect();
        2 * verdicts.iter().filter(|&&it| it).count() > verdicts.len()
    }

    pub(super) fn cell_count(&self) -> usize {
        self.cells.len()
    }

    /// Its rows and its columns, but for those that are only a few stray cells.
    fn size(&self) -> [usize; 2] {
        let count = |line_of: fn(&Place) -> i32| {
            let mut lengths = BTreeMap::<i32, usize>::new();
            let whole = self.cells.iter().filter(|(_, edges)| self.edges_among(*edges) == 4);
            whole.for_each(|(cell, _)| *lengths.entry(line_of(cell)).or_default() += 1);
            let longest = lengths.values().copied().max().unwrap_or(0);
            lengths.values().filter(|&&length| 3 * length >= 2 * longest).count()
        };
        [count(|cell| cell.1), count(|cell| cell.0)]
    }

    fn is_filled(&self, [rows, columns]: [usize; 2]) -> bool {
        10 * self.cells.len() >= 9 * rows * columns
    }

    /// The part that is most like a Sudoku, with all its crossings, counted from its top left.
    fn best_nine_by_nine(&self) -> Option<Self> {
        if self.cells.len() < FEWEST_CELLS {
            return None;
        }
        let scored =
            square((-REACH, -REACH), 2 * REACH).filter_map(|it| Some((self.merit_of(it)?, it)));
        let (_, (left, top)) = scored.max_by(|one, other| one.0.total_cmp(&other.0))?;
        let mut nine = Self { crossings: BTreeMap::new(), cells: BTreeMap::new(), ..*self };
        let known = |(x, y)| Some(((x, y), *self.crossings.get(&(left + x, top + y))?));
        nine.crossings.extend(square((0, 0), 10).filter_map(known));
        // Each pass gives a corner to the cells that have the other three, or lie beside a whole one.
        while nine.crossings.len() < 100 {
            let is_whole = |cell| corners_of(cell).iter().all(|it| nine.crossings.contains_key(it));
            let is_next = |&(x, y): &Place| {
                !nine.crossings.contains_key(&(x, y)) && square((x - 2, y - 2), 4).any(is_whole)
            };
            let next = square((0, 0), 10).find(is_next)?;
            nine.crossings.insert(next, nine.foretold(next).at);
        }
        Some(nine)
    }

    /// How like a Sudoku the 9x9 from `corner` is, in edges; `None` if it has too few cells.
    fn merit_of(&self, corner: Place) -> Option<f32> {
        let (mut cells, mut edges) = (0, 0);
        // The summed strengths of the thin lines, and of those around the boxes.
        let mut sums = [0.0; 2];
        for (x, y) in square((0, 0), 9) {
            let Some(strengths) = self.cells.get(&(corner.0 + x, corner.1 + y)) else { continue };
            (cells, edges) = (cells + 1, edges + self.edges_among(strengths));
            for (line, strength) in [y, x + 1, y + 1, x].into_iter().zip(strengths) {
                sums[usize::from(line % 3 == 0)] += strength;
            }
        }
        let boldness = sums[1] / (sums[0] + sums[1]);
        (cells >= FEWEST_CELLS).then_some(edges as f32 + 3.0 * EDGES_FOR_BOXES * boldness)
    }

    /// A 9x9 fitted to the lines, and the share of the edges inside it that are there.
    pub(super) fn fitted_grid(mut self, lines: &Lines) -> (Grid, f32) {
        self.fit(lines);
        self.fit(lines);
        let mut edges = 0;
        for (x, y) in square((0, 0), 9) {
            let [top, .., left] = strengths_around(&self.quad_of((x, y)), lines);
            edges +=
                self.edges_among(&[if y > 0 { top } else { 0.0 }, if x > 0 { left } else { 0.0 }]);
        }
        let row = |y: usize| std::array::from_fn(|x| self.crossings[&(x as i32, y as i32)]);
        (Grid(std::array::from_fn(row)), edges as f32 / 144.0)
    }
}
