//! Finding the simplest step that a board has.

use super::finders::find;
use super::{
    Board, CANCELLED, CellSet, ENOUGH, Effect, Flow, Pattern, Sink, Technique, TechniqueSet,
    Workspace,
};
use crate::cancel::Cancelled;

/// Shows the first step of the simplest of `techniques` that has one to `inspect`, and returns its
/// effect with what `inspect` made of it.
pub(crate) fn simplest_step<S: CellSet, T>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    techniques: TechniqueSet,
    mut inspect: impl FnMut(Technique, &Effect<S>, &dyn Pattern<S>) -> T,
) -> Result<Option<(Effect<S>, T)>, Cancelled> {
    let mut found = None;
    for technique in work.usable(techniques).iter() {
        let keep = |effect: &Effect<S>, pattern: &dyn Pattern<S>| {
            found = Some((*effect, inspect(technique, effect, pattern)));
        };
        if find(technique, board, work, &mut FirstFinding { techniques, keep }) == CANCELLED {
            return Err(Cancelled);
        }
        if found.is_some() {
            break;
        }
    }
    Ok(found)
}

/// A sink that keeps one finding, and knows which techniques are in use.
struct FirstFinding<Keep> {
    techniques: TechniqueSet,
    keep: Keep,
}

impl<S: CellSet, Keep: FnMut(&Effect<S>, &dyn Pattern<S>)> Sink<S> for FirstFinding<Keep> {
    fn take(&mut self, effect: &Effect<S>, pattern: &dyn Pattern<S>) -> Flow {
        (self.keep)(effect, pattern);
        ENOUGH
    }

    fn is_in_use(&self, technique: Technique) -> bool {
        self.techniques.contains(technique)
    }
}
