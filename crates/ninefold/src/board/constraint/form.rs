//! What a setter must give for one clue, so that an editor needs no list of kinds.

use serde::Serialize;

use super::{Numbers, Place};
use crate::board::RuleKind;
use crate::board::kind::{ConstraintRule, Effect};

/// What one clue of a kind consists of. It is read as JSON:
///
/// | Field | Value |
/// |---|---|
/// | `noun` | What one clue is called |
/// | `place` | `cell`, `edge`, `directed-edge`, `corner`, `group`, `line`, `directed-line`, `arrow`, `copy`, `outside` or `diagonal` |
/// | `signs` | If there are any, each clue shows one |
/// | `numbers` | `none`, `value`, `optional-value` or `digits` |
#[derive(Clone, Copy, Debug, Serialize)]
pub struct ClueForm {
    noun: &'static str,
    place: Place,
    signs: &'static [&'static str],
    numbers: Numbers,
}

impl RuleKind {
    /// The form of its clues; `None` for a rule of the whole board or of its houses.
    pub fn clue_form(self) -> Option<ClueForm> {
        match self.0.effect {
            Effect::Constraint(ConstraintRule { noun, place, signs, numbers, .. })
                if place != Place::Board =>
            {
                Some(ClueForm { noun, place, signs, numbers })
            }
            _ => None,
        }
    }
}
