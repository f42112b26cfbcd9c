//! The puzzles that differ from one in a few givens. Collectors write this search as {-n+m}.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::clues::{given_places, values_with};
use crate::board::{Digit, Puzzle};
use crate::cancel::Cancelled;
use crate::canon::Key;
use crate::search::Solver;

/// So many boards are solved at once, which keeps the lanes full.
const BATCH: usize = 4096;

/// Takes `remove` givens from `puzzle` and adds `add` new ones, in every way. Each result that has one
/// solution is shown to `found`, until that breaks, unless it is a disguise of `puzzle` or of one
/// shown before.
///
/// ```
/// use std::ops::ControlFlow;
/// use ninefold::{Puzzle, Solver, setting};
///
/// let puzzle: Puzzle = "1.3..4.22..3.3..".parse()?;
/// let mut near = Vec::new();
/// setting::neighbours(&puzzle, 1, 1, &mut Solver::new(), |found| {
///     near.push(found);
///     ControlFlow::Continue(())
/// })?;
/// assert!(!near.is_empty() && near.iter().all(|it| it.clue_count() == puzzle.clue_count()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn neighbours(
    puzzle: &Puzzle,
    remove: usize,
    add: usize,
    solver: &mut Solver,
    mut found: impl FnMut(Puzzle) -> ControlFlow<()>,
) -> Result<(), Cancelled> {
    let known = FxHashSet::from_iter([Key::of(puzzle, solver.cancel())?]);
    let mut walk =
        Walk { start: puzzle, add, solver, boards: Vec::new(), known, found: &mut found };
    match walk.take_away(puzzle, 0, remove).and_then(|()| walk.solve_boards()) {
        Ok(()) | Err(Halt::Enough) => Ok(()),
        Err(Halt::Cancelled) => Err(Cancelled),
    }
}

enum Halt {
    Enough,
    Cancelled,
}

impl From<Cancelled> for Halt {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

struct Walk<'a> {
    start: &'a Puzzle,
    add: usize,
    solver: &'a mut Solver,
    /// Those that wait to be solved.
    boards: Vec<Vec<u8>>,
    known: FxHashSet<Key>,
    found: &'a mut dyn FnMut(Puzzle) -> ControlFlow<()>,
}

impl Walk<'_> {
    /// Takes away `count` more givens, from the cell `first` on.
    fn take_away(&mut self, board: &Puzzle, first: usize, count: usize) -> Result<(), Halt> {
        self.solver.cancel().check()?;
        if count == 0 {
            return self.put_in(board.values().to_vec(), 0, self.add);
        }
        for cell in given_places(board).filter(|&cell| cell >= first) {
            let fewer = Puzzle::from_valid(board.layout().clone(), &values_with(board, cell, 0));
            self.take_away(&fewer, cell + 1, count - 1)?;
        }
        Ok(())
    }

    /// Adds `count` more givens, from the cell `first` on.
    fn put_in(&mut self, values: Vec<u8>, first: usize, count: usize) -> Result<(), Halt> {
        if count == 0 {
            self.boards.push(values);
            return if self.boards.len() < BATCH { Ok(()) } else { self.solve_boards() };
        }
        self.solver.cancel().check()?;
        let layout = self.start.layout();
        let board = Puzzle::from_valid(layout.clone(), &values);
        for (cell, digits) in board.digits_left().into_iter().enumerate().skip(first) {
            if values[cell] != 0 || !layout.has_cell(layout.cell(cell)) {
                continue;
            }
            // Putting back what was taken away would be a smaller search's result.
            for value in digits.iter().map(Digit::get) {
                if value != self.start.values()[cell] {
                    self.put_in(values_with(&board, cell, value), cell + 1, count - 1)?;
                }
            }
        }
        Ok(())
    }

    fn solve_boards(&mut self) -> Result<(), Halt> {
        let (layout, boards) = (self.start.layout(), std::mem::take(&mut self.boards));
        for (board, counted) in boards.iter().zip(self.solver.count_each(layout, &boards, 2)?) {
            if counted.count != 1 {
                continue;
            }
            let puzzle = Puzzle::from_valid(layout.clone(), board);
            let is_new = self.known.insert(Key::of(&puzzle, self.solver.cancel())?);
            if is_new && (self.found)(puzzle).is_break() {
                return Err(Halt::Enough);
            }
        }
        Ok(())
    }
}
