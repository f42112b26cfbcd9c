use super::{BoardError, Cell, Digit, DigitSet, Layout, Puzzle};

/// A puzzle in progress: its givens, the player's entries, and the candidates noted in open cells.
///
/// A cell with no notes may hold anything. A Sukaku is a position with notes and no givens.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    puzzle: Puzzle,
    /// Givens and entries together.
    filled: Puzzle,
    /// One set a cell, or empty while no cell has notes.
    notes: Vec<DigitSet>,
}

impl Position {
    /// The givens alone.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Givens and entries together, as if all were given.
    pub fn filled(&self) -> &Puzzle {
        &self.filled
    }

    /// The shape of the board.
    pub fn layout(&self) -> &Layout {
        self.puzzle.layout()
    }

    /// The digit that the player entered in `cell`.
    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        if self.puzzle.given(cell).is_some() { None } else { self.filled.given(cell) }
    }

    /// The candidates noted in `cell`; empty if it has no notes.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        let noted = self.layout().index_of(cell).and_then(|index| self.notes.get(index));
        noted.copied().unwrap_or_default()
    }

    /// Whether any cell has notes.
    pub fn has_notes(&self) -> bool {
        !self.notes.is_empty()
    }

    /// Whether there are notes and no givens, as in a Sukaku.
    pub fn has_only_notes(&self) -> bool {
        self.has_notes() && self.puzzle.clue_count() == 0
    }

    /// Whether there is nothing but the givens.
    pub fn is_untouched(&self) -> bool {
        !self.has_notes() && self.filled.values() == self.puzzle.values()
    }

    /// Enters `digit` in `cell`, in place of its notes, or with `None` clears the cell.
    pub fn set_entry(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), BoardError> {
        let index = self.writable(cell, digit.into_iter().collect())?;
        self.write(index, digit.map_or(0, Digit::get), DigitSet::EMPTY);
        Ok(())
    }

    /// Notes `candidates` in `cell`, in place of its entry.
    pub fn set_notes(&mut self, cell: Cell, candidates: DigitSet) -> Result<(), BoardError> {
        let index = self.writable(cell, candidates)?;
        self.write(index, 0, candidates);
        Ok(())
    }

    fn writable(&self, cell: Cell, digits: DigitSet) -> Result<usize, BoardError> {
        let layout = self.layout();
        if !layout.has_cell(cell) {
            return Err(BoardError::OffBoard(cell));
        }
        let index = layout.index(cell);
        if let Some(digit) = (digits - layout.digits()).iter().next() {
            return Err(BoardError::Value { cell, value: digit.get(), size: layout.digit_count() });
        }
        if self.puzzle.values()[index] == 0 { Ok(index) } else { Err(BoardError::Given(cell)) }
    }

    fn write(&mut self, index: usize, value: u8, notes: DigitSet) {
        self.filled.values_mut()[index] = value;
        if !notes.is_empty() {
            self.notes.resize(self.puzzle.values().len(), DigitSet::EMPTY);
        }
        if let Some(slot) = self.notes.get_mut(index) {
            *slot = notes;
            // Equal positions must compare equal, however they were reached.
            if notes.is_empty() && self.notes.iter().all(|set| set.is_empty()) {
                self.notes.clear();
            }
        }
    }
}

impl From<Puzzle> for Position {
    fn from(puzzle: Puzzle) -> Self {
        Self { filled: puzzle.clone(), puzzle, notes: Vec::new() }
    }
}

/// What a solver can start from: a [`Puzzle`], or a [`Position`] with its entries and notes.
pub trait Solvable: sealed::Parts {}

impl Solvable for Puzzle {}
impl Solvable for Position {}

pub(crate) mod sealed {
    use super::{Digit, DigitSet, Position, Puzzle};

    pub trait Parts {
        /// The digits that stand on the board, and one set of notes a cell or none at all.
        fn parts(&self) -> (&Puzzle, &[DigitSet]);

        /// What each cell may hold, before any rule is applied.
        fn allowed(&self) -> Vec<DigitSet> {
            let (filled, notes) = self.parts();
            let allowed = |(index, &value): (usize, &u8)| match Digit::new(value) {
                Some(digit) => digit.into(),
                None => (notes.get(index).copied())
                    .filter(|noted| !noted.is_empty())
                    .unwrap_or(filled.layout().digits()),
            };
            filled.values().iter().enumerate().map(allowed).collect()
        }
    }

    impl Parts for Puzzle {
        fn parts(&self) -> (&Puzzle, &[DigitSet]) {
            (self, &[])
        }
    }

    impl Parts for Position {
        fn parts(&self) -> (&Puzzle, &[DigitSet]) {
            (&self.filled, &self.notes)
        }
    }
}
