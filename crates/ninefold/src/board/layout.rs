use std::fmt;
use std::sync::Arc;

use super::overlapping::{self, GRID_SIZE};
use super::{Cell, Constraint, DigitSet, Geometry, LayoutError, RuleKind, Rules};

/// The rules of a board: the houses that must each hold every digit once, and any constraints.
///
/// A layout is a small description, cheap to clone. [`Rules`] builds one from flags, and is its
/// form in JSON.
///
/// ```
/// use ninefold::Layout;
///
/// let layout = Layout::sudoku(6)?.with_diagonals();
/// assert_eq!(layout.houses().count(), 6 + 6 + 6 + 2);
/// # Ok::<(), ninefold::LayoutError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "Rules", into = "Rules")]
pub struct Layout {
    size: u8,
    boxes: Boxes,
    diagonals: bool,
    windows: bool,
    /// Sorted, with no repeats. `None` in place of an empty list.
    constraints: Option<Arc<Vec<Constraint>>>,
}

/// How a board is divided, besides its rows and columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Boxes {
    /// Not at all: a Latin square.
    None,
    /// Into equal rectangles.
    Rectangles {
        /// Rows in a box.
        height: u8,
        /// Columns in a box.
        width: u8,
    },
    /// Into jigsaw regions: each cell's region, numbered from 0 in order of first appearance.
    Regions(Arc<[u8]>),
    /// Into overlapping 9x9 grids: the top left cell of each, in reading order.
    Grids(Arc<[Cell]>),
}

/// A group of cells that holds every digit once. Numbers count from 0, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum House {
    /// A row.
    Row(u8),
    /// A column.
    Column(u8),
    /// A rectangular box.
    Box(u8),
    /// A jigsaw region.
    Region(u8),
    /// The diagonal that starts at the top left.
    MainDiagonal,
    /// The diagonal that starts at the top right.
    AntiDiagonal,
    /// A shaded window of a windoku.
    Window(u8),
    /// A row of one of several overlapping grids, by its first cell.
    GridRow(Cell),
    /// A column of one of several overlapping grids, by its first cell.
    GridColumn(Cell),
    /// A box of overlapping grids, by its first cell.
    GridBox(Cell),
}

impl Layout {
    /// The largest Latin square.
    pub const MAX_SIZE: usize = 100;
    /// The largest board with boxes or regions.
    pub const MAX_BOXED_SIZE: usize = 64;
    /// The most digits on a board with constraints.
    pub const MAX_CONSTRAINED_SIZE: usize = 16;

    /// The usual 9x9 board.
    pub const fn classic() -> Self {
        Self::plain(9, Boxes::Rectangles { height: 3, width: 3 })
    }

    /// A board with the squarest boxes that are no taller than wide. A prime size gets no boxes.
    pub fn sudoku(size: usize) -> Result<Self, LayoutError> {
        checked_size(size, Self::MAX_BOXED_SIZE)?;
        let (height, width) = squarest_box(size);
        Self::with_boxes(height, width)
    }

    /// A board whose boxes are `height` by `width`. Boxes that are just lines count as no boxes.
    pub fn with_boxes(height: usize, width: usize) -> Result<Self, LayoutError> {
        let size = checked_size(height.saturating_mul(width), Self::MAX_BOXED_SIZE)?;
        let boxes = match height.min(width) {
            1 => Boxes::None,
            _ => Boxes::Rectangles { height: height as u8, width: width as u8 },
        };
        Ok(Self::plain(size, boxes))
    }

    /// A Latin square: rows and columns only.
    pub fn latin(size: usize) -> Result<Self, LayoutError> {
        Ok(Self::plain(checked_size(size, Self::MAX_SIZE)?, Boxes::None))
    }

    /// A jigsaw, from one region letter a cell in reading order. White space is ignored.
    pub fn jigsaw(map: &str) -> Result<Self, LayoutError> {
        let labels: Vec<char> = map.chars().filter(|c| !c.is_whitespace()).collect();
        let side = labels.len().isqrt();
        if side * side != labels.len() {
            return Err(LayoutError::RegionMapLength(labels.len()));
        }
        let mut layout = Self::plain(checked_size(side, Self::MAX_BOXED_SIZE)?, Boxes::None);
        let mut regions = vec![None; labels.len()];
        let mut count = 0;
        for (first, &label) in labels.iter().enumerate() {
            if regions[first].is_some() {
                continue;
            }
            let members = || (0..labels.len()).filter(|&index| labels[index] == label);
            if members().count() != side {
                return Err(LayoutError::RegionSize {
                    label,
                    cells: members().count(),
                    size: side,
                });
            }
            let mut frontier = vec![first];
            while let Some(index) = frontier.pop() {
                if labels[index] == label && regions[index].replace(count).is_none() {
                    frontier.extend(layout.neighbours(index));
                }
            }
            if let Some(apart) = members().find(|&index| regions[index].is_none()) {
                let (first, apart) = (layout.cell(first), layout.cell(apart));
                return Err(LayoutError::RegionApart { label, first, apart });
            }
            count += 1;
        }
        layout.boxes = Boxes::Regions(regions.into_iter().flatten().collect());
        Ok(layout)
    }

    /// This layout with other regions, which the caller has drawn connected and of equal size.
    pub(crate) fn with_regions(&self, labels: &[u8]) -> Self {
        let mut seen = Vec::new();
        let number = |label: &u8| {
            if !seen.contains(label) {
                seen.push(*label);
            }
            seen.iter().take_while(|&earlier| earlier != label).count() as u8
        };
        Self { boxes: Boxes::Regions(labels.iter().map(number).collect()), ..self.clone() }
    }

    /// This layout with its boxes on their sides.
    pub(super) fn with_transposed_boxes(&self) -> Self {
        let Boxes::Rectangles { height, width } = self.boxes else { return self.clone() };
        Self { boxes: Boxes::Rectangles { height: width, width: height }, ..self.clone() }
    }

    pub(super) const fn plain(size: u8, boxes: Boxes) -> Self {
        Self { size, boxes, diagonals: false, windows: false, constraints: None }
    }

    /// Adds the two long diagonals as houses. Overlapping grids have none, and stay as they are.
    #[must_use]
    pub fn with_diagonals(self) -> Self {
        Self { diagonals: !self.is_overlapping(), ..self }
    }

    /// Adds windoku windows: houses the shape of a box, one cell from the edge and from each other.
    pub fn with_windows(self) -> Result<Self, LayoutError> {
        let layout = Self { windows: true, ..self };
        if layout.is_overlapping()
            || layout.box_shape().0 == 1
            || layout.window_corners().is_empty()
        {
            return Err(LayoutError::NoWindows(layout.size()));
        }
        Ok(layout)
    }

    /// Adds `constraints` to those that it has.
    pub fn with_constraints(
        self,
        constraints: impl IntoIterator<Item = Constraint>,
    ) -> Result<Self, LayoutError> {
        let mut all = self.constraints().to_vec();
        all.extend(constraints);
        let Some(first) = all.first() else { return Ok(self) };
        let (size, max) = (self.digit_count(), Self::MAX_CONSTRAINED_SIZE);
        if size > max {
            return Err(LayoutError::TooLargeFor { kind: first.kind(), size, max });
        }
        if all.len() > Constraint::MAX_COUNT {
            return Err(LayoutError::ConstraintCount(all.len()));
        }
        all.iter_mut().try_for_each(|constraint| constraint.settle(&self))?;
        all.sort_unstable();
        all.dedup();
        Ok(Self { constraints: Some(Arc::new(all)), ..self })
    }

    /// The same houses, with only the constraints that `keep` accepts.
    pub(crate) fn retaining(&self, keep: impl FnMut(&Constraint) -> bool) -> Self {
        let mut kept = self.constraints().to_vec();
        kept.retain(keep);
        let constraints = if kept.is_empty() { None } else { Some(Arc::new(kept)) };
        Self { constraints, ..self.clone() }
    }

    /// The same houses with one unchecked clue, which is only to be drawn.
    pub(super) fn with_sample(self, clue: Constraint) -> Self {
        Self { constraints: Some(Arc::new(vec![clue])), ..self }
    }

    /// The rules beyond the houses, in a fixed order.
    #[inline]
    pub fn constraints(&self) -> &[Constraint] {
        if crate::first_load::IS_FIRST_LOAD {
            return &[];
        }
        self.constraints.as_deref().map_or(&[], Vec::as_slice)
    }

    /// The kinds of rule that set it apart from plain Sudoku, in the order of [`RuleKind::all`].
    pub fn kinds(&self) -> Vec<RuleKind> {
        RuleKind::all().filter(|kind| kind.is_in(self)).collect()
    }

    /// For each cell in reading order, the cells that cannot hold the same digit.
    pub fn peers(&self) -> Vec<Vec<Cell>> {
        let geometry = Geometry::new(self);
        let peers_of = |cell| geometry.peers(cell).into_iter().map(|peer| self.cell(peer.into()));
        (0..self.cell_count()).map(|cell| peers_of(cell).collect()).collect()
    }

    /// The number of digits, and of cells in a house. Only where grids overlap is it not the size.
    #[inline]
    pub const fn digit_count(&self) -> usize {
        if self.is_overlapping() { GRID_SIZE } else { self.size() }
    }

    /// The number of rows and of columns.
    #[inline]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// The number of cells, with any holes between overlapping grids.
    #[inline]
    pub const fn cell_count(&self) -> usize {
        self.size() * self.size()
    }

    /// How the board is divided.
    #[inline]
    pub const fn boxes(&self) -> &Boxes {
        &self.boxes
    }

    /// Whether the diagonals are houses.
    pub fn has_diagonals(&self) -> bool {
        self.diagonals
    }

    /// Whether there are windoku windows.
    pub fn has_windows(&self) -> bool {
        self.windows
    }

    /// Whether this is the usual 9x9 board with no extra rule.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.constraints.is_none()
            && matches!(self.boxes, Boxes::Rectangles { height: 3, width: 3 })
            && !self.diagonals
            && !self.windows
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |col| Cell::new(row, col)))
    }

    /// The place of `cell` in reading order; `None` if it is off the board.
    #[inline]
    pub fn index_of(&self, cell: Cell) -> Option<usize> {
        let size = self.size();
        (cell.row() < size && cell.col() < size).then(|| cell.row() * size + cell.col())
    }

    /// Every house: rows, columns, boxes or regions, diagonals, then windows.
    pub fn houses(&self) -> impl Iterator<Item = House> + use<> {
        let all = 0..self.size;
        let mut houses: Vec<House> = all.clone().map(House::Row).collect();
        houses.extend(all.clone().map(House::Column));
        match &self.boxes {
            Boxes::None => {}
            Boxes::Grids(corners) => return overlapping::houses(corners).into_iter(),
            Boxes::Rectangles { .. } => houses.extend(all.map(House::Box)),
            Boxes::Regions(_) => houses.extend(all.map(House::Region)),
        }
        if self.diagonals {
            houses.extend([House::MainDiagonal, House::AntiDiagonal]);
        }
        houses.extend((0..self.window_corners().len() as u8).map(House::Window));
        houses.into_iter()
    }

    /// The cells of `house` in reading order; none if this layout has no such house.
    pub fn cells_of(&self, house: House) -> Vec<Cell> {
        let size = self.size;
        let rectangle = |corner: Cell, (height, width): (u8, u8)| {
            let (top, left) = (corner.row() as u8, corner.col() as u8);
            (0..size).map(|i| Cell::new(top + i / width % height, left + i % width)).collect()
        };
        match (house, &self.boxes) {
            (_, Boxes::Grids(_)) => {
                let cells = overlapping::cells_of(house);
                if cells.iter().all(|&cell| self.has_cell(cell)) { cells } else { Vec::new() }
            }
            (House::Row(row), _) if row < size => rectangle(Cell::new(row, 0), (1, size)),
            (House::Column(col), _) if col < size => rectangle(Cell::new(0, col), (size, 1)),
            (House::Box(n), &Boxes::Rectangles { height, width }) if n < size => {
                rectangle(Cell::new(n / height * height, n % height * width), (height, width))
            }
            (House::Region(n), Boxes::Regions(regions)) => {
                self.cells().zip(regions.iter()).filter(|&(_, &r)| r == n).map(|(c, _)| c).collect()
            }
            (House::MainDiagonal, _) if self.diagonals => {
                (0..size).map(|i| Cell::new(i, i)).collect()
            }
            (House::AntiDiagonal, _) if self.diagonals => {
                (0..size).map(|i| Cell::new(i, size - 1 - i)).collect()
            }
            (House::Window(n), _) => match self.window_corners().get(usize::from(n)) {
                Some(&corner) => rectangle(corner, self.box_shape()),
                None => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    /// The place in reading order of a cell that is known to be on the board.
    #[inline]
    pub(crate) const fn index(&self, cell: Cell) -> usize {
        cell.row() * self.size() + cell.col()
    }

    #[inline]
    pub(crate) const fn cell(&self, index: usize) -> Cell {
        Cell::new((index / self.size()) as u8, (index % self.size()) as u8)
    }

    #[inline]
    pub(crate) const fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.digit_count())
    }

    /// The cells that share an edge with the cell at `index`.
    pub(crate) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let (size, cell) = (self.size(), self.cell(index));
        [
            (cell.row() > 0).then(|| index - size),
            (cell.col() > 0).then(|| index - 1),
            (cell.col() + 1 < size).then_some(index + 1),
            (cell.row() + 1 < size).then_some(index + size),
        ]
        .into_iter()
        .flatten()
    }

    /// The box or region that `cell` is in.
    pub(crate) fn box_of(&self, cell: Cell) -> Option<House> {
        match &self.boxes {
            Boxes::None => None,
            &Boxes::Rectangles { height, width } => {
                Some(House::Box(cell.row() as u8 / height * height + cell.col() as u8 / width))
            }
            Boxes::Regions(regions) => Some(House::Region(regions[self.index(cell)])),
            Boxes::Grids(_) => Some(overlapping::box_of(cell)),
        }
    }

    /// The cell that is so many rows down and columns right of `cell`, if the board has it.
    pub(crate) fn step(&self, cell: Cell, (down, right): (i8, i8)) -> Option<Cell> {
        let row = (cell.row() as u8).checked_add_signed(down)?;
        let next = Cell::new(row, (cell.col() as u8).checked_add_signed(right)?);
        self.has_cell(next).then_some(next)
    }

    /// The cells from `first` to the edge of the board, a `step` apart.
    pub(crate) fn ray(&self, first: Cell, step: (i8, i8)) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(first), move |&cell| self.step(cell, step))
    }

    /// Each pair of cells of which the second is one of `steps`, down and right, from the first.
    pub(crate) fn pairs_apart(&self, steps: &[(i8, i8)]) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::with_capacity(steps.len() * self.cell_count());
        for cell in self.cells().filter(|&cell| self.has_cell(cell)) {
            for &step in steps {
                if let Some(other) = self.step(cell, step) {
                    pairs.push([cell, other]);
                }
            }
        }
        pairs
    }

    /// The height and width of a box, or where there is none, of a window.
    pub(crate) fn box_shape(&self) -> (u8, u8) {
        match self.boxes {
            Boxes::Rectangles { height, width } => (height, width),
            _ => {
                let (height, width) = squarest_box(self.size());
                (height as u8, width as u8)
            }
        }
    }

    fn window_corners(&self) -> Vec<Cell> {
        if !self.windows {
            return Vec::new();
        }
        let (height, width) = self.box_shape();
        let starts = |side: u8| (0..(self.size - 1) / (side + 1)).map(move |i| 1 + i * (side + 1));
        starts(height).flat_map(|row| starts(width).map(move |col| Cell::new(row, col))).collect()
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::classic()
    }
}

fn checked_size(size: usize, max: usize) -> Result<u8, LayoutError> {
    if (1..=max).contains(&size) { Ok(size as u8) } else { Err(LayoutError::Size { size, max }) }
}

fn squarest_box(size: usize) -> (usize, usize) {
    let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).unwrap_or(1);
    (height, size / height)
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, number) = match *self {
            Self::Row(n) => ("row", n),
            Self::Column(n) => ("column", n),
            Self::Box(n) => ("box", n),
            Self::Region(n) => ("region", n),
            Self::Window(n) => ("window", n),
            Self::GridRow(first) => return write!(f, "the row from {first}"),
            Self::GridColumn(first) => return write!(f, "the column from {first}"),
            Self::GridBox(first) => return write!(f, "the box at {first}"),
            Self::MainDiagonal => return f.write_str("the main diagonal"),
            Self::AntiDiagonal => return f.write_str("the anti-diagonal"),
        };
        write!(f, "{kind} {}", u16::from(number) + 1)
    }
}
