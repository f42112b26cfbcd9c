//! A layout's [`Geometry`] as bitboards.

use smallvec::SmallVec;

use super::{CellId, CellSet, Direction, HouseId, Slot};
use crate::board::{Boxes, Cell, Constraint, Geometry, House, Layout};

/// Where the houses lie, how they cross, and which cells see each other.
#[derive(Clone, Debug)]
pub(crate) struct BitGeometry<S> {
    source: Geometry,
    size: usize,
    /// How many of the houses are rows or columns. They come first.
    line_count: usize,
    squares: Vec<Square<S>>,
    all_cells: S,
    houses: Vec<S>,
    peers: Vec<S>,
    coordinates: Vec<Cell>,
    slots: Vec<SmallVec<[(HouseId, Slot); 6]>>,
    from_boxes: Vec<Crossing<S>>,
    from_lines: Vec<Crossing<S>>,
}

/// A full grid, whose rows and columns all cross.
#[derive(Clone, Debug)]
pub(crate) struct Square<S> {
    pub(crate) cells: S,
    corner: Cell,
    /// Its rows, then its columns.
    lines: [SmallVec<[HouseId; 16]>; 2],
}

impl<S> Square<S> {
    /// The row, or the column, that meets each crossing line at `slot`.
    #[inline]
    pub(crate) fn line(&self, direction: Direction, slot: Slot) -> HouseId {
        self.lines[direction as usize][slot.index()]
    }

    /// Which of its rows `cell` is in, or of its columns.
    #[inline]
    pub(crate) fn slot_of(&self, cell: Cell, direction: Direction) -> Slot {
        Slot::new(match direction {
            Direction::Row => cell.row() - self.corner.row(),
            Direction::Column => cell.col() - self.corner.col(),
        })
    }

    /// The row of `cell`, or its column.
    #[inline]
    pub(crate) fn line_of(&self, cell: Cell, direction: Direction) -> HouseId {
        self.line(direction, self.slot_of(cell, direction))
    }
}

/// Two houses that share more than one cell, seen from the `base` house.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crossing<S> {
    pub(crate) base: HouseId,
    pub(crate) cover: HouseId,
    pub(crate) shared: S,
    pub(crate) rest_of_base: S,
    pub(crate) rest_of_cover: S,
}

impl<S: CellSet> BitGeometry<S> {
    /// `layout` must fit in `S`.
    pub(crate) fn new(layout: &Layout) -> Self {
        let source = Geometry::new(layout);
        let id = |cell: u16| CellId::new(cell.into());
        let cells_of = |house| S::of(source.cells_of(house).iter().copied().map(id));
        let houses: Vec<S> = (0..source.houses().len()).map(cells_of).collect();
        let peers =
            (0..layout.cell_count()).map(|cell| S::of(source.each_peer(cell).map(id))).collect();
        let mut slots = vec![SmallVec::new(); layout.cell_count()];
        for (house, cells) in houses.iter().enumerate() {
            for (slot, cell) in cells.iter().enumerate() {
                slots[cell.index()].push((HouseId::new(house), Slot::new(slot)));
            }
        }
        let (from_boxes, from_lines) = (crossings(&houses).into_iter())
            .partition(|crossing| is_box(source.houses()[crossing.base.index()]));
        Self {
            size: layout.digit_count(),
            line_count: source.houses().iter().filter(|&&it| direction(it).is_some()).count(),
            squares: squares(&source, &houses),
            all_cells: houses.iter().fold(S::EMPTY, |all, &house| all | house),
            coordinates: layout.cells().collect(),
            source,
            houses,
            peers,
            slots,
            from_boxes,
            from_lines,
        }
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.source.layout()
    }

    pub(crate) fn source(&self) -> &Geometry {
        &self.source
    }

    /// The number of digits, and of cells in a house.
    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// The length of a table by cell, which has room for any holes between grids.
    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.coordinates.len()
    }

    /// The length of a table by cell and then digit.
    #[inline]
    pub(crate) fn candidate_count(&self) -> usize {
        self.cell_count() * self.size
    }

    /// The one grid of most boards, or each of those that overlap.
    #[inline]
    pub(crate) fn squares(&self) -> &[Square<S>] {
        &self.squares
    }

    #[inline]
    pub(crate) fn all_cells(&self) -> S {
        self.all_cells
    }

    /// The row and column of `cell`.
    #[inline]
    pub(crate) fn coordinates(&self, cell: CellId) -> Cell {
        self.coordinates[cell.index()]
    }

    /// The cells of every house, in the order of their numbers.
    #[inline]
    pub(crate) fn houses(&self) -> &[S] {
        &self.houses
    }

    /// Every house with its cells.
    #[inline]
    pub(crate) fn each_house(&self) -> impl Iterator<Item = (HouseId, S)> {
        self.houses.iter().enumerate().map(|(house, &cells)| (HouseId::new(house), cells))
    }

    #[inline]
    pub(crate) fn house(&self, house: HouseId) -> S {
        self.houses[house.index()]
    }

    pub(crate) fn name_of(&self, house: HouseId) -> House {
        self.source.houses()[house.index()]
    }

    /// Every slot that a house has.
    #[inline]
    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> + use<S> {
        (0..self.size).map(Slot::new)
    }

    /// The cells of `house` in reading order.
    #[inline]
    pub(crate) fn members(&self, house: HouseId) -> impl Iterator<Item = CellId> {
        self.source.cells_of(house.index()).iter().map(|&cell| CellId::new(cell.into()))
    }

    #[inline]
    pub(crate) fn cell_at(&self, house: HouseId, slot: Slot) -> CellId {
        CellId::new(self.source.cells_of(house.index())[slot.index()].into())
    }

    /// The row of `cell`, then its column, on a board of one grid.
    #[inline]
    pub(crate) fn lines_of(&self, cell: CellId) -> [HouseId; 2] {
        let at = self.coordinates(cell);
        [at.row(), self.size + at.col()].map(HouseId::new)
    }

    /// `None` unless `house` is a row or a column.
    #[inline]
    pub(crate) fn direction_of(&self, house: HouseId) -> Option<Direction> {
        direction(self.name_of(house))
    }

    /// The cell in the row of `in_row` and the column of `in_column`, on a board of one grid.
    #[inline]
    pub(crate) fn corner(&self, in_row: CellId, in_column: CellId) -> CellId {
        CellId::new(self.coordinates(in_row).row() * self.size + self.coordinates(in_column).col())
    }

    /// The rows, then the columns.
    pub(crate) fn lines(&self) -> impl Iterator<Item = HouseId> + use<S> {
        (0..self.line_count).map(HouseId::new)
    }

    /// The houses that are neither rows nor columns.
    pub(crate) fn other_houses(&self) -> impl Iterator<Item = HouseId> + use<S> {
        (self.line_count..self.houses.len()).map(HouseId::new)
    }

    /// Whether `house` is a box, a region or a window, as against a line.
    pub(crate) fn is_box(&self, house: HouseId) -> bool {
        is_box(self.name_of(house))
    }

    /// The row of `cell`, its column, then its other houses.
    #[inline]
    pub(crate) fn houses_of(&self, cell: CellId) -> impl Iterator<Item = HouseId> + Clone {
        self.slots_of(cell).iter().map(|&(house, _)| house)
    }

    /// Each house of `cell`, with the cell's slot in it.
    #[inline]
    pub(crate) fn slots_of(&self, cell: CellId) -> &[(HouseId, Slot)] {
        &self.slots[cell.index()]
    }

    /// The houses that hold all of `cells`; none if there are no cells.
    pub(crate) fn houses_holding(&self, cells: S) -> impl Iterator<Item = HouseId> + Clone {
        let of_first = cells.first().map_or(&[][..], |cell| self.slots_of(cell));
        let houses = of_first.iter().map(|&(house, _)| house);
        houses.filter(move |&house| cells.is_within(self.house(house)))
    }

    /// The other cells of the houses that hold all of `cells`.
    pub(crate) fn rest_of_houses(&self, cells: S) -> S {
        self.houses_holding(cells).fold(S::EMPTY, |all, house| all | self.house(house)) - cells
    }

    /// The cells that `cell` sees: those that must differ from it, by a house or by a constraint.
    #[inline]
    pub(crate) fn peers(&self, cell: CellId) -> S {
        self.peers[cell.index()]
    }

    /// The peers that share no house with `cell`, such as those a knight's move away.
    #[inline]
    pub(crate) fn constraint_peers(&self, cell: CellId) -> S {
        S::of(self.source.extra_peers(cell.index()).map(|peer| CellId::new(peer.into())))
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub(crate) fn common_peers(&self, cells: S) -> S {
        cells.iter().fold(self.all_cells, |common, cell| common & self.peers(cell))
    }

    /// The cells that see any of `cells`.
    #[inline]
    pub(crate) fn all_peers(&self, cells: S) -> S {
        cells.iter().fold(S::EMPTY, |all, cell| all | self.peers(cell))
    }

    /// Whether any rule applies besides the houses.
    #[inline]
    pub(crate) fn has_constraints(&self) -> bool {
        !self.layout().constraints().is_empty()
    }

    /// The constraint by which `cell` sees `peer`, if they share no house.
    pub(crate) fn constraint_between(&self, cell: CellId, peer: CellId) -> Option<&Constraint> {
        self.source.constraint_between(cell.index(), peer.index())
    }

    /// The crossings whose base is a box, a region or a window.
    pub(crate) fn crossings_from_boxes(&self) -> &[Crossing<S>] {
        &self.from_boxes
    }

    /// The crossings whose base is a row, a column or a diagonal.
    pub(crate) fn crossings_from_lines(&self) -> &[Crossing<S>] {
        &self.from_lines
    }
}

fn is_box(house: House) -> bool {
    matches!(house, House::Box(_) | House::Region(_) | House::Window(_) | House::GridBox(_))
}

#[inline]
fn direction(house: House) -> Option<Direction> {
    match house {
        House::Row(_) | House::GridRow(_) => Some(Direction::Row),
        House::Column(_) | House::GridColumn(_) => Some(Direction::Column),
        _ => None,
    }
}

fn squares<S: CellSet>(source: &Geometry, houses: &[S]) -> Vec<Square<S>> {
    let (layout, size) = (source.layout(), source.layout().digit_count());
    let square = |&corner: &Cell| {
        let line = |direction: Direction, number: usize| {
            let (row, col) = (corner.row() as u8, corner.col() as u8);
            let name = match direction {
                Direction::Row => House::GridRow(Cell::new(row + number as u8, col)),
                Direction::Column => House::GridColumn(Cell::new(row, col + number as u8)),
            };
            let plain = direction as usize * size + number;
            let found = || source.houses().binary_search(&name).unwrap_or(plain);
            HouseId::new(if layout.is_overlapping() { found() } else { plain })
        };
        let lines: [SmallVec<_>; 2] =
            Direction::BOTH.map(|direction| (0..size).map(|it| line(direction, it)).collect());
        let cells = lines[0].iter().fold(S::EMPTY, |all, row: &HouseId| all | houses[row.index()]);
        Square { cells, corner, lines }
    };
    match layout.boxes() {
        Boxes::Grids(corners) => corners.iter().map(square).collect(),
        _ => vec![square(&Cell::new(0, 0))],
    }
}

fn crossings<S: CellSet>(houses: &[S]) -> Vec<Crossing<S>> {
    let mut crossings = Vec::new();
    for (base, &base_cells) in houses.iter().enumerate() {
        for (cover, &cover_cells) in houses.iter().enumerate() {
            let shared = base_cells & cover_cells;
            if shared.has_several() && shared != cover_cells {
                crossings.push(Crossing {
                    base: HouseId::new(base),
                    cover: HouseId::new(cover),
                    shared,
                    rest_of_base: base_cells - shared,
                    rest_of_cover: cover_cells - shared,
                });
            }
        }
    }
    crossings
}
