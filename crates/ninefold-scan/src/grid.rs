//! A 9x9 grid in a picture, and what it shows once it is straightened.

use crate::Picture;
use crate::point::{Point, Quad};

/// The side of a [`Tile`], in pixels.
pub(crate) const TILE: usize = 32;
/// The pixels at each side of a tile that a line usually takes, and that it may take.
const LINE: usize = 3;
const RIM: usize = 6;
/// So many of the darkest and of the lightest pixels of a cell may be specks.
const SPECKS: usize = 4;
/// A cell is read as white on black among black on white, or the other way, if its marks in that ink
/// are this many times as bold.
const REVERSED: f32 = 2.0;
/// Faint marks are not made bolder than a digit of this share of the grid's usual contrast would be.
const FAINTEST_DIGIT: f32 = 0.4;
/// The usual contrast is that of the cell in this place from the boldest. Every puzzle has more digits.
const USUAL_DIGIT: usize = 12;
/// In shades. It keeps an empty grid's noise from being magnified.
const LEAST_CONTRAST: f32 = 12.0;

/// One cell as the network sees it, row by row: 0 for the paper, and about 1 for ink.
/// `training/cells.py` prepares its examples in the same way.
pub(crate) type Tile = [f32; TILE * TILE];

/// Where the lines cross, row by row.
#[derive(Clone, Debug)]
pub(crate) struct Grid(pub [[Point; 10]; 10]);

impl Grid {
    pub(crate) fn outline(&self) -> Quad {
        Quad([self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]])
    }

    /// Whether the picture shows enough of each cell. A tight crop may take the border.
    pub(crate) fn is_within(&self, picture: &Picture) -> bool {
        let third_of_a_cell = self.outline().side() / 27.0;
        self.outline().0.iter().all(|&corner| picture.shows(corner, third_of_a_cell))
    }

    /// The same grid, read with its left side for the top.
    pub(crate) fn turned(&self) -> Self {
        Self(std::array::from_fn(|row| std::array::from_fn(|column| self.0[9 - column][row])))
    }

    /// The shades of a cell, row by row, at `side` pixels a side.
    pub(crate) fn shades(&self, picture: &Picture, cell: usize, side: usize) -> Vec<f32> {
        let (upper, lower, left) = (&self.0[cell / 9], &self.0[cell / 9 + 1], cell % 9);
        let quad = Quad([upper[left], upper[left + 1], lower[left + 1], lower[left]]);
        let layer = picture.layer_for(quad.side() * TILE as f32 / side as f32);
        let share = |pixel: usize| (pixel as f32 + 0.5) / side as f32;
        (0..side * side)
            .map(|it| layer.shade_at(quad.at(share(it % side), share(it / side))))
            .collect()
    }

    /// Each cell, in reading order.
    pub(crate) fn tiles(&self, picture: &Picture) -> Vec<Tile> {
        let cells: Vec<Vec<f32>> = (0..81).map(|cell| self.shades(picture, cell, TILE)).collect();
        let contrasts: Vec<Contrast> = cells.iter().map(|shades| Contrast::of(shades)).collect();
        let usual = [DARK, LIGHT].map(|ink| {
            let mut all: Vec<f32> = contrasts.iter().map(|contrast| contrast.of_ink[ink]).collect();
            *all.select_nth_unstable_by(USUAL_DIGIT, |one, other| other.total_cmp(one)).1
        });
        let (ink, other) = if usual[DARK] >= usual[LIGHT] { (DARK, LIGHT) } else { (LIGHT, DARK) };
        let least = LEAST_CONTRAST.max(FAINTEST_DIGIT * usual[ink]);
        let tile = |(shades, Contrast { paper, of_ink }): (&Vec<f32>, Contrast)| {
            let is_reversed = of_ink[other] > (least / 2.0).max(REVERSED * of_ink[ink]);
            let ink = if is_reversed { other } else { ink };
            let unit = of_ink[ink].max(least) * if ink == DARK { -1.0 } else { 1.0 };
            std::array::from_fn(|pixel| ((shades[pixel] - paper) / unit).clamp(-1.0, 1.5))
        };
        cells.iter().zip(contrasts).map(tile).collect()
    }
}

const DARK: usize = 0;
const LIGHT: usize = 1;

struct Contrast {
    /// The shade of the cell's paper.
    paper: f32,
    /// How far from that its [`DARK`] and its [`LIGHT`] marks lie.
    of_ink: [f32; 2],
}

impl Contrast {
    fn of(shades: &[f32]) -> Self {
        let sorted_within = |rim: usize| {
            let rows = shades.chunks(TILE).take(TILE - rim).skip(rim);
            let mut inner: Vec<f32> = rows.flat_map(|row| &row[rim..TILE - rim]).copied().collect();
            inner.sort_unstable_by(f32::total_cmp);
            inner
        };
        // A bold digit can fill half of the middle, but not of all that lies between the lines.
        let (inner, between_lines) = (sorted_within(RIM), sorted_within(LINE));
        let paper = between_lines[between_lines.len() / 2];
        Self { paper, of_ink: [paper - inner[SPECKS], inner[inner.len() - 1 - SPECKS] - paper] }
    }
}

/// A tile of [`Grid::turned`], from the same cell's tile before.
pub(crate) fn turned(tile: &Tile) -> Tile {
    std::array::from_fn(|pixel| tile[(TILE - 1 - pixel % TILE) * TILE + pixel / TILE])
}
