use super::{Cell, Digit, DigitSet, Geometry, House, Layout, Values, Violation};

/// A layout and its givens. The givens may clash: that is a puzzle with no solution.
///
/// ```
/// use ninefold::{Cell, Puzzle};
///
/// let puzzle: Puzzle = "1..4.4......4..1".parse()?;
/// assert_eq!(puzzle.clue_count(), 5);
/// assert_eq!(puzzle.given(Cell::new(0, 3)).map(|digit| digit.get()), Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    layout: Layout,
    values: Values,
}

/// The same digit twice in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} and {} both hold {digit} in {house}", cells[0], cells[1])]
#[non_exhaustive]
pub struct Clash {
    /// The repeated digit.
    pub digit: Digit,
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// A house that holds both.
    pub house: House,
}

/// Why some values do not make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the variant's documentation")]
pub enum BoardError {
    #[error("found {found} cells, but the board has {wanted}")]
    CellCount { found: usize, wanted: usize },
    #[error("{cell} holds {value}, but the digits run from 1 to {size}")]
    Value { cell: Cell, value: u8, size: usize },
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("{0} holds a given, which cannot be changed")]
    Given(Cell),
    #[error("{0} is blank in a grid that should be complete")]
    Blank(Cell),
    #[error(transparent)]
    Clash(#[from] Clash),
    #[error(transparent)]
    Violation(Box<Violation>),
}

impl Puzzle {
    /// A puzzle from its cells in reading order, with 0 for a blank.
    pub fn new(layout: Layout, values: &[u8]) -> Result<Self, BoardError> {
        let size = layout.digit_count();
        if values.len() != layout.cell_count() {
            return Err(BoardError::CellCount { found: values.len(), wanted: layout.cell_count() });
        }
        if let Some(index) = values.iter().position(|&value| usize::from(value) > size) {
            return Err(BoardError::Value { cell: layout.cell(index), value: values[index], size });
        }
        if layout.is_overlapping() {
            let mut filled = layout.cells().filter(|&cell| values[layout.index(cell)] != 0);
            if let Some(hole) = filled.find(|&cell| !layout.has_cell(cell)) {
                return Err(BoardError::OffBoard(hole));
            }
        }
        Ok(Self::from_valid(layout, values))
    }

    /// A board with no givens.
    pub fn empty(layout: Layout) -> Self {
        Self { values: Values::from_elem(0, layout.cell_count()), layout }
    }

    /// For values that the engine made itself.
    pub(crate) fn from_valid(layout: Layout, values: &[u8]) -> Self {
        debug_assert_eq!(values.len(), layout.cell_count());
        debug_assert!(values.iter().all(|&value| usize::from(value) <= layout.size()));
        Self { layout, values: Values::from_slice(values) }
    }

    /// The shape of the board.
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The cells in reading order, with 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The cells, if the layout is the classic one.
    #[inline]
    pub(crate) fn classic_values(&self) -> Option<&[u8; 81]> {
        if self.layout.is_classic() { self.values.first_chunk() } else { None }
    }

    pub(crate) fn values_mut(&mut self) -> &mut [u8] {
        &mut self.values
    }

    /// The given in `cell`, if it has one.
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[self.layout.index_of(cell)?])
    }

    /// How many cells are given.
    pub fn clue_count(&self) -> usize {
        self.values.iter().filter(|&&value| value != 0).count()
    }

    /// For each cell, its given, or else the digits that none of its peers holds.
    pub(crate) fn digits_left(&self) -> Vec<DigitSet> {
        let geometry = Geometry::new(&self.layout);
        let left_in = |cell: usize| match Digit::new(self.values[cell]) {
            Some(given) => given.into(),
            None => {
                let seen = geometry.each_peer(cell).map(|peer| self.values[usize::from(peer)]);
                self.layout.digits() - seen.filter_map(Digit::new).collect()
            }
        };
        (0..self.values.len()).map(left_in).collect()
    }

    /// Every two cells that hold the same digit, wherever they are.
    pub(super) fn repeats(&self) -> impl Iterator<Item = [Cell; 2]> {
        let filled = (0..self.values.len()).filter(|&index| self.values[index] != 0);
        filled.flat_map(move |later| {
            let alike = (0..later).filter(move |&index| self.values[index] == self.values[later]);
            alike.map(move |earlier| [self.layout.cell(earlier), self.layout.cell(later)])
        })
    }

    /// The first two givens that repeat in a house. For other rules, see [`Self::violation`].
    pub fn clash(&self) -> Option<Clash> {
        self.layout.houses().find_map(|house| {
            let mut holders = [None; Layout::MAX_SIZE];
            self.layout.cells_of(house).into_iter().find_map(|cell| {
                let digit = self.given(cell)?;
                let earlier = holders[digit.index()].replace(cell)?;
                Some(Clash { digit, cells: [earlier, cell], house })
            })
        })
    }
}
