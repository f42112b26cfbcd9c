//! Colour refinement: houses and digits take colours from the cells that they hold.
//!
//! Colours are only ever added up, so no relabelling or symmetry can change them. Stored canonical
//! forms depend on every detail here.

use super::groups::Groups;
use crate::board::{Boxes, Geometry, House, Layout, Puzzle};

/// One colour for each row, column and other house, in that order, then the blank and each digit.
pub(super) type Colours = Vec<u64>;

const BLANK: u64 = 5;
const DIGIT: u64 = 6;

/// Colours the parts of one puzzle.
pub(super) struct Painter<'a> {
    geometry: &'a Geometry,
    values: &'a [u8],
    cell_colours: Vec<u64>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(geometry: &'a Geometry, puzzle: &'a Puzzle) -> Self {
        Self { geometry, values: puzzle.values(), cell_colours: cycle_colours(puzzle) }
    }

    pub(super) fn first_colours(&self) -> Colours {
        let houses =
            self.geometry.houses().iter().map(|&house| kind(house, self.geometry.layout()));
        let digits = std::iter::repeat_n(DIGIT, self.geometry.layout().size());
        self.refined(houses.chain([BLANK]).chain(digits).map(mix).collect())
    }

    /// The colours once `line` is told apart from those that look like it.
    pub(super) fn singling_out(&self, line: usize, colours: &Colours) -> Colours {
        let mut colours = colours.clone();
        colours[line] = mix(colours[line]);
        self.refined(colours)
    }

    /// The rows, columns and diagonals, in the order of their colours.
    pub(super) fn lines_by_colour(&self, colours: &Colours) -> Vec<usize> {
        let mut lines = lines(self.geometry);
        lines.sort_by_key(|&line| colours[line]);
        lines
    }

    /// Lines that share a colour; none once every line has its own.
    ///
    /// The diagonals come first, since refinement cannot follow one while both look alike. Then the
    /// widest tie does, which mixes rows and columns and so spreads soonest.
    pub(super) fn next_tie(&self, colours: &Colours) -> Vec<usize> {
        let (lines, size) = (self.lines_by_colour(colours), self.geometry.layout().size());
        let ties = lines.chunk_by(|&a, &b| colours[a] == colours[b]).filter(|tie| tie.len() > 1);
        ties.max_by_key(|tie| (tie[0] >= 2 * size, tie.len())).unwrap_or_default().to_vec()
    }

    /// Recolours until a round tells nothing more apart.
    fn refined(&self, mut colours: Colours) -> Colours {
        let (blank, mut distinct) = (self.geometry.houses().len(), 0);
        loop {
            let mut next = colours.clone();
            for (cell, (&value, &own)) in self.values.iter().zip(&self.cell_colours).enumerate() {
                let houses = self.geometry.houses_of(cell).iter().map(|&house| usize::from(house));
                let holders = houses.chain([blank + usize::from(value)]);
                let colour =
                    mix(holders.clone().map(|at| colours[at]).fold(own, u64::wrapping_add));
                holders.for_each(|at| next[at] = next[at].wrapping_add(colour));
            }
            colours.iter_mut().zip(&next).for_each(|(colour, &next)| *colour = mix(next));
            next.sort_unstable();
            next.dedup();
            if next.len() <= std::mem::replace(&mut distinct, next.len()) {
                return colours;
            }
        }
    }
}

/// The places of the rows, columns and diagonals among the houses.
pub(super) fn lines(geometry: &Geometry) -> Vec<usize> {
    let houses = geometry.houses();
    let is_area =
        |at: usize| matches!(houses[at], House::Box(_) | House::Region(_) | House::Window(_));
    (0..houses.len()).filter(|&at| !is_area(at)).collect()
}

/// Houses that a symmetry may exchange are of one kind.
fn kind(house: House, layout: &Layout) -> u64 {
    let (height, width) = layout.box_shape();
    let has_oblongs = height != width && (*layout.boxes() != Boxes::None || layout.has_windows());
    match house {
        House::Column(_) if has_oblongs => 0,
        House::Row(_) | House::Column(_) | House::GridRow(_) | House::GridColumn(_) => 1,
        House::Box(_) | House::Region(_) | House::GridBox(_) => 2,
        House::MainDiagonal | House::AntiDiagonal => 3,
        House::Window(_) => 4,
    }
}

/// A clue's row, column and digit, each from 0.
type Clue = [usize; 3];

/// Colours each clue by the sizes of the cycles that it lies on.
///
/// Refinement alone sees no difference between full grids. But the clues of two digits fall into
/// groups joined by rows and columns, whose sizes vary; so do the clues of two rows or two columns.
fn cycle_colours(puzzle: &Puzzle) -> Vec<u64> {
    let size = puzzle.layout().size();
    let mut colours: Vec<u64> = puzzle.values().iter().map(|&v| u64::from(v != 0)).collect();
    let mut groups = Groups::default();
    for (paired, joining) in [(0, [1, 2]), (1, [0, 2]), (2, [0, 1])] {
        let mut clues: Vec<Vec<Clue>> = vec![Vec::new(); size];
        for (cell, &value) in puzzle.values().iter().enumerate().filter(|&(_, &v)| v != 0) {
            let clue = [cell / size, cell % size, usize::from(value) - 1];
            clues[clue[paired]].push(clue);
        }
        for (first, second) in (0..size).flat_map(|second| (0..second).map(move |f| (f, second))) {
            let pair = || clues[first].iter().chain(&clues[second]);
            groups.reset(2 * size);
            pair().for_each(|clue| groups.join(clue[joining[0]], size + clue[joining[1]]));
            for clue in pair() {
                let cycle = 2 * groups.links_around(clue[joining[0]]) + u64::from(paired == 2);
                let colour = &mut colours[clue[0] * size + clue[1]];
                *colour = colour.wrapping_add(mix(cycle));
            }
        }
    }
    colours
}

/// A hash of the colours, in whatever order they come.
pub(super) fn digest(colours: &Colours) -> u64 {
    colours.iter().copied().fold(0, u64::wrapping_add)
}

/// The output function of Steele, Lea and Flood's SplitMix64.
pub(super) fn mix(colour: u64) -> u64 {
    let mut bits = colour.wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
