//! Four cells in which two digits could change places.

use crate::logic::{BitGeometry, CellId, CellSet, DigitMask, Role, StepBuilder};

/// A rectangle and the two digits that must not fill it.
#[derive(Clone, Copy)]
pub(super) struct Rectangle<S> {
    pub(super) corners: S,
    pub(super) digits: DigitMask,
}

/// Whether swapping two digits round the rectangle with these diagonals breaks no house: each house
/// must hold as many cells of one diagonal as of the other.
pub(super) fn can_swap<S: CellSet>(
    geometry: &BitGeometry<S>,
    one: [CellId; 2],
    other: [CellId; 2],
) -> bool {
    let (one, other) = (S::of(one), S::of(other));
    // A rectangle always suits its rows and columns.
    let houses = (one | other).iter().flat_map(|cell| geometry.houses_of(cell));
    houses.filter(|&house| geometry.direction_of(house).is_none()).all(|house| {
        let cells = geometry.house(house);
        (cells & one).only().is_some() && (cells & other).only().is_some()
    })
}

impl<S: CellSet> Rectangle<S> {
    /// Marks the rectangle, and says why it cannot be.
    pub(super) fn describe(&self, step: &mut StepBuilder<S>) -> String {
        step.mark_digits(self.digits, self.corners, Role::Base);
        for digit in self.digits.iter() {
            step.mark(digit, step.board.filled(digit) & self.corners, Role::Base);
        }
        format!(
            "If {} held only {}, those digits could swap and give a second solution.",
            step.cells(self.corners, "and"),
            step.digits(self.digits, "and"),
        )
    }
}
