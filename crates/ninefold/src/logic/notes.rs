//! Carrying steps out on a player's position.

use super::Step;
use crate::board::{BoardError, Cell, Digit, DigitSet, Geometry, Position};

/// `position` with the candidates that the techniques see noted in every open cell: its own notes,
/// or every digit if it has none, less the digits that stand in the cells that it sees.
///
/// A cell that this would leave with no candidate keeps the notes that it had.
pub fn with_candidates(position: &Position) -> Position {
    let layout = position.layout();
    let mut seen = vec![DigitSet::EMPTY; layout.cell_count()];
    let geometry = Geometry::new(layout);
    for (cell, &value) in position.filled().values().iter().enumerate() {
        let Some(digit) = Digit::new(value) else { continue };
        for peer in geometry.each_peer(cell).map(usize::from) {
            seen[peer] = seen[peer] | digit.into();
        }
    }
    let mut noted = position.clone();
    for (cell, seen) in layout.cells().zip(seen) {
        let notes = position.notes(cell);
        let candidates = if notes.is_empty() { layout.digits() } else { notes } - seen;
        let is_open = layout.has_cell(cell) && position.filled().given(cell).is_none();
        if is_open && !candidates.is_empty() {
            // An open cell of the board takes any of the board's digits.
            let _ = noted.set_notes(cell, candidates);
        }
    }
    noted
}

impl Step {
    /// The position after this step, with the candidates of [`with_candidates`] in every open cell.
    ///
    /// It fails if the step is of another puzzle, and names a given or a cell that is off the board.
    ///
    /// ```
    /// use ninefold::logic::Explainer;
    /// use ninefold::{Position, Puzzle};
    ///
    /// let mut position = Position::from("1.3..4.22..3.3..".parse::<Puzzle>()?);
    /// for step in Explainer::new().explain(&position)?.steps {
    ///     position = step.apply(&position)?;
    /// }
    /// assert_eq!(position.filled().clue_count(), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&self, position: &Position) -> Result<Position, BoardError> {
        let mut next = with_candidates(position);
        for gone in &self.eliminations {
            rub_out(&mut next, gone.cell, gone.digit)?;
        }
        for placed in &self.placements {
            next.set_entry(placed.cell, Some(placed.digit))?;
        }
        Ok(with_candidates(&next))
    }
}

fn rub_out(position: &mut Position, cell: Cell, digit: Digit) -> Result<(), BoardError> {
    match position.entry(cell) {
        Some(_) => Ok(()),
        None => position.set_notes(cell, position.notes(cell) - digit.into()),
    }
}
