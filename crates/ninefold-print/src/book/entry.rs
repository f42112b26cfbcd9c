use ninefold::canon::Key;
use ninefold::format::{Alphabet, Record};
use ninefold::generate::Generated;
use ninefold::logic::{Explainer, Level, LogicError};
use ninefold::{Cancel, Grid, Position, Puzzle, Solver};

/// The largest board on which an entry may allow disguised copies.
pub(super) const MOST_RELABELLED: usize = 4;

/// A puzzle that is fit for a [`Book`](crate::Book): it has one solution, and a level.
///
/// Making one is the slow part of a book, and may be done on any thread.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Grid,
    pub(super) level: Level,
    pub(super) alphabet: Alphabet,
    pub(super) key: Key,
    pub(super) title: Option<String>,
    pub(super) allows_copies: bool,
}

/// Why a puzzle is not fit for a book.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the variant's documentation")]
pub enum EntryError {
    #[error(transparent)]
    Logic(#[from] LogicError),
    #[error("the grid is full, so there is nothing to solve")]
    Full,
    #[error("the puzzle has only candidates, and a book prints givens")]
    NoGivens,
}

impl Entry {
    /// Proves that the record's givens have one solution, and rates them.
    pub fn checked(record: &Record, cancel: &Cancel) -> Result<Self, EntryError> {
        let puzzle = record.position.puzzle().clone();
        if puzzle.clue_count() == 0 && record.position.has_notes() {
            return Err(EntryError::NoGivens);
        }
        let givens = Position::from(puzzle.clone());
        let level = Explainer::new().with_cancel(cancel.clone()).rate(&givens)?.level;
        if !puzzle.values().contains(&0) {
            return Err(EntryError::Full);
        }
        let solution = Solver::new().with_cancel(cancel.clone()).first_solution(&puzzle);
        let solution = solution.map_err(LogicError::from)?;
        let solution = solution.ok_or(LogicError::NoSolution(Vec::new()))?;
        Ok(Self {
            key: Key::of(&puzzle, cancel).map_err(LogicError::from)?,
            puzzle,
            solution,
            level,
            alphabet: record.alphabet.clone(),
            title: record.title.clone().filter(|title| !title.trim().is_empty()),
            allows_copies: false,
        })
    }

    /// A puzzle that a generator has already proved, with the level that it was made to or rated.
    #[doc(hidden)]
    pub fn generated(made: Generated, level: Level, alphabet: Alphabet) -> Self {
        let Generated { puzzle, solution, .. } = made;
        let key = Key::of(&puzzle, &Cancel::never()).expect("nothing cancels it");
        Self { key, puzzle, solution, level, alphabet, title: None, allows_copies: false }
    }

    /// On a board of up to 4x4, lets it share a book with relabelled, turned or otherwise disguised
    /// copies, since there are too few puzzles that truly differ. A larger board stays as it is.
    #[must_use]
    pub fn allowing_copies(self) -> Self {
        Self { allows_copies: self.puzzle.layout().size() <= MOST_RELABELLED, ..self }
    }

    /// The same entry, with no title to print.
    #[must_use]
    pub fn untitled(self) -> Self {
        Self { title: None, ..self }
    }
}
