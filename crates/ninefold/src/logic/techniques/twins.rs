//! Two patterns on one body, which players treat as one step: Siamese fish, dual kites and dual
//! empty rectangles.

use crate::board::Digit;
use crate::logic::{CellSet, Effect, Flow, GO_ON, Pattern, Sink, StepBuilder, Want};

/// A pattern on one digit that may have a twin.
pub(super) trait Twin<S: CellSet>: Pattern<S> + Copy {
    const TWINS_MAY_DIFFER_IN_DIGIT: bool = false;

    fn targets(&self) -> (Digit, S);
    fn shares_body_with(&self, other: &Self) -> bool;
}

/// Reports what `search` visits. A sink that lists every step then gets each pair of twins too.
pub(super) fn report_with_twins<S: CellSet, T: Twin<S>>(
    sink: &mut dyn Sink<S>,
    search: impl FnOnce(&mut dyn FnMut(T) -> Flow) -> Flow,
) -> Flow {
    let (lists_all, mut found) = (sink.want() == Want::Every, Vec::new());
    search(&mut |pattern| {
        let (digit, targets) = pattern.targets();
        if lists_all {
            found.push(pattern);
        }
        sink.eliminate(digit, targets, &pattern)
    })?;
    for (index, first) in found.iter().enumerate() {
        for second in &found[index + 1..] {
            let ((digit, these), (other_digit, those)) = (first.targets(), second.targets());
            let are_alike = digit == other_digit;
            let each_adds = !are_alike || !these.is_within(those) && !those.is_within(these);
            if (are_alike || T::TWINS_MAY_DIFFER_IN_DIGIT)
                && each_adds
                && first.shares_body_with(second)
            {
                let mut effect = Effect::default();
                effect.eliminate(digit, these);
                effect.eliminate(other_digit, those);
                sink.report(&effect, &Twins(first, second))?;
            }
        }
    }
    GO_ON
}

struct Twins<'a, T>(&'a T, &'a T);

impl<S: CellSet, T: Pattern<S>> Pattern<S> for Twins<'_, T> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let (first, second) = (self.0.describe(step), self.1.describe(step));
        format!("{first} The same cells work a second way. {second}")
    }
}
