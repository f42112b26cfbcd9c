use super::{BoardError, Cell, Digit, Layout, Puzzle};

/// A completed board that breaks no rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid(Puzzle);

impl Grid {
    /// A grid from its cells in reading order.
    pub fn new(layout: Layout, values: &[u8]) -> Result<Self, BoardError> {
        let puzzle = Puzzle::new(layout, values)?;
        let is_blank =
            |&cell: &Cell| puzzle.layout().has_cell(cell) && puzzle.given(cell).is_none();
        if let Some(blank) = puzzle.layout().cells().find(is_blank) {
            return Err(BoardError::Blank(blank));
        }
        if let Some(clash) = puzzle.clash() {
            return Err(clash.into());
        }
        match puzzle.violation() {
            Some(violation) => Err(BoardError::Violation(Box::new(violation))),
            None => Ok(Self(puzzle)),
        }
    }

    /// For a solution that the engine found itself.
    pub(crate) fn from_valid(layout: Layout, values: &[u8]) -> Self {
        debug_assert!(layout.is_overlapping() || !values.contains(&0));
        Self(Puzzle::from_valid(layout, values))
    }

    /// The shape of the board.
    pub fn layout(&self) -> &Layout {
        self.0.layout()
    }

    /// The cells in reading order.
    pub fn values(&self) -> &[u8] {
        self.0.values()
    }

    /// The digit in `cell`; `None` only if that is off the board, or a hole.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.0.given(cell)
    }

    /// The grid as a puzzle in which every cell is given.
    pub fn as_puzzle(&self) -> &Puzzle {
        &self.0
    }
}
