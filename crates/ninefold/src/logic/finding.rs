//! How a finder reports. It hands an [`Effect`] and the [`Pattern`] behind it to a [`Sink`].
//!
//! A pattern is a few words on the stack. Only a sink that wants a [`Step`] asks it to
//! describe itself, so grading allocates nothing.

use super::technique::Cost;
use super::{
    Board, CellId, CellSet, DigitMask, Effect, Flow, GO_ON, HouseId, Step, StepBuilder, Technique,
};
use crate::board::Digit;
use crate::format::Alphabet;

/// The reason for an effect. Each family of techniques has its own types, in its own file.
pub(crate) trait Pattern<S: CellSet> {
    /// Marks the pattern on `step`, and returns the sentences that say where it is and why it works.
    fn describe(&self, step: &mut StepBuilder<S>) -> String;

    /// The bare facts, for a sink that chooses among findings.
    fn outline(&self) -> Outline<S> {
        Outline::default()
    }

    /// A cost that replaces the technique's own.
    fn special_cost(&self) -> Option<Cost> {
        None
    }
}

/// The step that a finding describes.
pub(crate) fn build_step<S: CellSet>(
    technique: Technique,
    board: &Board<S>,
    effect: &Effect<S>,
    pattern: &dyn Pattern<S>,
    alphabet: &Alphabet,
) -> Step {
    let mut step = StepBuilder::new(technique, board, effect, alphabet);
    let text = pattern.describe(&mut step);
    step.finish(text)
}

/// Where a pattern lies.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outline<S> {
    pub(crate) cells: S,
    pub(crate) digits: DigitMask,
    /// The house of a hidden single or a subset, or the one that confines a locked digit.
    pub(crate) house: Option<HouseId>,
    /// The house that a locked digit is taken from.
    pub(crate) cover: Option<HouseId>,
}

/// What a sink is after, so that a costly finder can spare itself work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    /// One step, the simplest first.
    Simplest,
    /// Every distinct step, to list them.
    Every,
    /// Many steps, as cheaply as may be, for a short path to choose from.
    Choices,
    /// Every effect, in any order and by any proof; no pattern is described. The sum of the effects
    /// must not depend on how cells and digits are numbered.
    Effects,
}

/// Takes findings. It returns [`GO_ON`] to decline one or to ask for more, and [`ENOUGH`](super::ENOUGH)
/// to stop.
pub(crate) trait Sink<S: CellSet> {
    /// Finders call [`report`](#method.report) instead, which drops empty effects.
    fn take(&mut self, effect: &Effect<S>, pattern: &dyn Pattern<S>) -> Flow;

    fn want(&self) -> Want {
        Want::Simplest
    }

    /// Whether `technique` will get its turn too, so that a finder may leave a step to it.
    fn is_in_use(&self, _technique: Technique) -> bool {
        true
    }
}

impl<S: CellSet, F: FnMut(&Effect<S>, &dyn Pattern<S>) -> Flow> Sink<S> for F {
    fn take(&mut self, effect: &Effect<S>, pattern: &dyn Pattern<S>) -> Flow {
        self(effect, pattern)
    }
}

impl<S: CellSet> dyn Sink<S> + '_ {
    /// Reports a finding, unless it changes nothing.
    #[inline]
    pub(crate) fn report(&mut self, effect: &Effect<S>, pattern: &dyn Pattern<S>) -> Flow {
        if effect.is_empty() { GO_ON } else { self.take(effect, pattern) }
    }

    /// Reports that `targets`, which must all be places of `digit`, lose it. There may be none.
    #[inline]
    pub(crate) fn eliminate(&mut self, digit: Digit, targets: S, pattern: &dyn Pattern<S>) -> Flow {
        if targets.is_empty() {
            return GO_ON;
        }
        let mut effect = Effect::default();
        effect.eliminate(digit, targets);
        self.take(&effect, pattern)
    }

    pub(crate) fn place(&mut self, cell: CellId, digit: Digit, pattern: &dyn Pattern<S>) -> Flow {
        self.take(&Effect::placing(cell, digit), pattern)
    }
}
