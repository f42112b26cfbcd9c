//! Which parts of the board the clues have taken, so that new ones keep clear of them.

use smallvec::SmallVec;

use crate::board::{Cell, Cells, Layout, Place, Turn};

/// The steps to the cells that share an edge, as rows down and columns right.
pub(super) const STRAIGHT: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
/// The steps to the cells that share only a corner.
pub(super) const SLANTED: [(i8, i8); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// A row and a column in half cells from the middle of r1c1, so that edges and corners have one too.
type Point = (i32, i32);

/// The half cells around the board, where outside clues stand.
const MARGIN: i32 = 2;

/// The cells of a clue that is yet to be given its sign and numbers.
#[derive(Clone, Debug, Default)]
pub(super) struct Footprint {
    pub cells: Cells,
    /// The circle of an arrow, ending in the cell that the arrow leaves; or the copy of a clone.
    pub partners: Cells,
}

impl Footprint {
    pub(super) fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), partners: Cells::new() }
    }

    /// The partners, then the cells. For an arrow, that is its whole path.
    pub(super) fn all(&self) -> Cells {
        self.partners.iter().chain(&self.cells).copied().collect()
    }

    /// The same for all footprints that cover the same cells.
    pub(super) fn sorted(&self) -> Cells {
        let mut cells = self.all();
        cells.sort_unstable();
        cells
    }

    pub(super) fn turned(&self, turn: Turn, layout: &Layout) -> Self {
        let turned = |cells: &Cells| cells.iter().map(|&cell| turn.cell(layout, cell)).collect();
        Self { cells: turned(&self.cells), partners: turned(&self.partners) }
    }

    /// Where the clue is drawn.
    fn points(&self, place: Place) -> SmallVec<[Point; 24]> {
        let all = self.all();
        let middles = all.iter().map(|&cell| between(cell, cell));
        match place {
            Place::Board | Place::Cell | Place::Group | Place::Copy => middles.collect(),
            Place::Line | Place::DirectedLine | Place::Arrow => {
                middles.chain(all.windows(2).map(|step| between(step[0], step[1]))).collect()
            }
            Place::Edge | Place::DirectedEdge | Place::Corner => {
                SmallVec::from_slice(&[between(all[0], all[all.len() - 1])])
            }
            Place::Outside | Place::Diagonal => {
                let (first, second) = (between(all[0], all[0]), between(all[1], all[1]));
                SmallVec::from_slice(&[(2 * first.0 - second.0, 2 * first.1 - second.1)])
            }
        }
    }
}

/// Half way from the middle of one cell to that of another.
fn between(one: Cell, other: Cell) -> Point {
    ((one.row() + other.row()) as i32, (one.col() + other.col()) as i32)
}

/// The square parts of a board, about a box each, over which clues are spread evenly.
#[derive(Clone, Debug)]
pub(in crate::generate::variant) struct Zones {
    side: usize,
    across: usize,
}

impl Zones {
    pub(in crate::generate::variant) fn new(layout: &Layout) -> Self {
        let side = (layout.digit_count() - 1).isqrt() + 1;
        Self { side, across: layout.size().div_ceil(side) }
    }

    pub(in crate::generate::variant) fn of(&self, cell: Cell) -> usize {
        cell.row() / self.side * self.across + cell.col() / self.side
    }
}

#[derive(Clone, Debug)]
pub(super) struct Room {
    layout: Layout,
    /// Each clue so far, with its cells sorted.
    clues: Vec<(Place, Cells)>,
    /// For each point, the clue that is drawn there.
    owners: Vec<Option<u16>>,
    zones: Zones,
    /// How many cells of clues lie in each zone.
    crowds: Vec<usize>,
}

impl Room {
    pub(super) fn new(layout: &Layout) -> Self {
        let zones = Zones::new(layout);
        Self {
            layout: layout.clone(),
            clues: Vec::new(),
            owners: vec![None; width(layout).pow(2)],
            crowds: vec![0; zones.across.pow(2)],
            zones,
        }
    }

    /// How many cells of clues lie in the zone of `cell`.
    pub(super) fn crowd_at(&self, cell: Cell) -> usize {
        self.crowds[self.zones.of(cell)]
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.owner(between(cell, cell)).is_none()
    }

    /// Whether a line may go on to `next`: it crosses nothing, and runs beside no other line.
    pub(super) fn allows_step(&self, from: Cell, next: Cell) -> bool {
        self.is_free(next)
            && self.owner(between(from, next)).is_none()
            && !self.clues_beside(next).any(|clue| self.clues_beside(from).any(|it| it == clue))
    }

    /// Whether a shaded area may take `cell`. Areas that touched would look like one.
    pub(super) fn allows_shading(&self, cell: Cell) -> bool {
        let is_area =
            |clue: u16| matches!(self.clues[usize::from(clue)].0, Place::Group | Place::Copy);
        self.is_free(cell) && !self.clues_beside(cell).any(is_area)
    }

    pub(super) fn fits(&self, place: Place, footprint: &Footprint) -> bool {
        if footprint.points(place).into_iter().any(|point| self.owner(point).is_some()) {
            return false;
        }
        let all = footprint.all();
        match place {
            Place::Line | Place::DirectedLine | Place::Arrow => {
                all.windows(2).all(|step| self.allows_step(step[0], step[1]))
            }
            Place::Group | Place::Copy => all.iter().all(|&cell| self.allows_shading(cell)),
            // Two sums of one diagonal say the same, and circles on neighbouring corners crowd.
            Place::Diagonal | Place::Corner => {
                let shared = |cells: &Cells| cells.iter().filter(|cell| all.contains(cell)).count();
                self.clues.iter().all(|(other, cells)| *other != place || shared(cells) < 2)
            }
            _ => true,
        }
    }

    pub(super) fn take(&mut self, place: Place, footprint: &Footprint) {
        for point in footprint.points(place) {
            let index = self.index(point);
            self.owners[index] = Some(self.clues.len() as u16);
        }
        let cells = footprint.sorted();
        // A clue outside the board crowds no part of it.
        if !matches!(place, Place::Outside | Place::Diagonal) {
            cells.iter().for_each(|&cell| self.crowds[self.zones.of(cell)] += 1);
        }
        self.clues.push((place, cells));
    }

    /// The clues in the cells that share an edge with `cell`.
    fn clues_beside(&self, cell: Cell) -> impl Iterator<Item = u16> {
        let (row, col) = between(cell, cell);
        STRAIGHT.into_iter().filter_map(move |(down, right)| {
            self.owner((row + 2 * i32::from(down), col + 2 * i32::from(right)))
        })
    }

    fn owner(&self, point: Point) -> Option<u16> {
        self.owners[self.index(point)]
    }

    fn index(&self, (row, col): Point) -> usize {
        (row + MARGIN) as usize * width(&self.layout) + (col + MARGIN) as usize
    }
}

/// The points in one row.
fn width(layout: &Layout) -> usize {
    2 * layout.size() - 1 + 2 * MARGIN as usize
}
