//! How a step names its almost locked sets.

use crate::logic::links::AlmostLockedSet;
use crate::logic::{CellSet, StepBuilder};

const LETTERS: usize = 26;

/// Makes a step with one set inside another dearer than any without.
pub(super) const COST_OF_NESTING: usize = 1000;

/// Whether one of `sets` lies inside another, and is not the same.
pub(super) fn are_nested<S: CellSet>(sets: impl Iterator<Item = S> + Clone) -> bool {
    sets.clone().any(|one| sets.clone().any(|other| one != other && one.is_within(other)))
}

/// `A`, `B` and so on, for the sets of one step.
pub(super) fn name(index: usize) -> String {
    char::from(b'A' + (index % LETTERS) as u8).to_string().repeat(1 + index / LETTERS)
}

/// Marks `sets`, and gives the sentences that name them and say what they are.
pub(super) fn introduce<'a, S: CellSet>(
    step: &mut StepBuilder<S>,
    sets: impl Iterator<Item = &'a AlmostLockedSet<S>>,
) -> String {
    let mut text = String::new();
    for (index, set) in sets.enumerate() {
        step.mark_set(set.digits, set.cells);
        let (cells, digits) = (step.cells(set.cells, "and"), step.digits(set.digits, "and"));
        text += &format!("Set {} is {cells}, with candidates {digits}. ", name(index));
    }
    text + "Each set has one digit more than it has cells, so it can do without one at most."
}
