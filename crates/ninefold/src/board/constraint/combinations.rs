//! The digits that can still fill a cage.

use super::{Constraint, Place};
use crate::board::{Digit, DigitSet, Geometry, Position, Puzzle};

/// Steps of search. Only a calcudoku cage of a dozen cells comes near it.
const BUDGET: u32 = 200_000;

impl Position {
    /// Each choice of digits that keeps the rule of `cage`, and can be written in it beside the
    /// digits and notes that its cells have. Both the choices and their digits rise.
    ///
    /// `None` if `cage` is not one of this board's with a number, or has too many ways to try.
    ///
    /// ```
    /// use ninefold::{Layout, Position, Puzzle};
    ///
    /// let layout = Layout::classic().with_constraints(["killer 5 r1c1 r1c2".parse()?])?;
    /// let position = Position::from(Puzzle::empty(layout.clone()));
    /// assert_eq!(position.combinations(&layout.constraints()[0]).unwrap().len(), 2);
    /// # Ok::<(), ninefold::LayoutError>(())
    /// ```
    pub fn combinations(&self, cage: &Constraint) -> Option<Vec<Vec<Digit>>> {
        let layout = self.layout();
        let is_cage = cage.place() == Place::Group && cage.value.is_some();
        if !is_cage || !layout.constraints().contains(cage) {
            return None;
        }
        let allowed_in = |&cell| match self.filled().given(cell) {
            Some(digit) => digit.into(),
            None if self.notes(cell).is_empty() => layout.digits(),
            None => self.notes(cell),
        };
        let geometry = Geometry::new(&layout.retaining(|_| false));
        let cells: Vec<usize> = cage.cells.iter().map(|&cell| layout.index(cell)).collect();
        let mut search = Search {
            cage,
            peers: cells.iter().map(|&cell| geometry.peers(cell)).collect(),
            cells,
            allowed: cage.cells.iter().map(allowed_in).collect(),
            board: Puzzle::empty(layout.clone()),
            budget: BUDGET,
            found: Vec::new(),
        };
        search.choose(&mut Vec::new())?;
        Some(search.found)
    }
}

/// Its methods give `None` once the budget is spent.
struct Search<'a> {
    cage: &'a Constraint,
    cells: Vec<usize>,
    /// For each of the cells, those that share a house with it.
    peers: Vec<Vec<u16>>,
    allowed: Vec<DigitSet>,
    /// Holds the digits chosen so far, in rising order, which means nothing to a cage.
    board: Puzzle,
    budget: u32,
    found: Vec<Vec<Digit>>,
}

impl Search<'_> {
    fn choose(&mut self, chosen: &mut Vec<Digit>) -> Option<()> {
        self.budget = self.budget.checked_sub(1)?;
        let Some(&cell) = self.cells.get(chosen.len()) else {
            if self.can_arrange(&mut chosen.clone(), 0)? {
                self.found.push(chosen.clone());
            }
            return Some(());
        };
        let least = chosen.last().copied();
        for digit in self.board.layout().digits().iter().filter(|&digit| Some(digit) >= least) {
            self.board.values_mut()[cell] = digit.get();
            if self.cage.holds(&self.board) {
                chosen.push(digit);
                self.choose(chosen)?;
                chosen.pop();
            }
        }
        self.board.values_mut()[cell] = 0;
        Some(())
    }

    /// Whether the digits after the first `placed` can be ordered to fit the remaining cells.
    fn can_arrange(&mut self, digits: &mut [Digit], placed: usize) -> Option<bool> {
        self.budget = self.budget.checked_sub(1)?;
        for next in placed..digits.len() {
            let digit = digits[next];
            let repeats = |earlier: usize| {
                digits[earlier] == digit
                    && self.peers[placed].contains(&(self.cells[earlier] as u16))
            };
            if self.allowed[placed].contains(digit) && !(0..placed).any(repeats) {
                digits.swap(placed, next);
                if self.can_arrange(digits, placed + 1)? {
                    return Some(true);
                }
                digits.swap(placed, next);
            }
        }
        Some(placed == digits.len())
    }
}
