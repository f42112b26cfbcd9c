//! The table of kinds for the app's [first engine](crate::first_load): their words without their code.

use super::kind::{ConstraintRule, Definition, Effect};
use super::kinds;

const COUNT: usize = kinds::KINDS.len();

/// A rule of the houses keeps its own row, since kinds compare by address.
pub(super) static KINDS: [&Definition; COUNT] = {
    let mut rows = [&WORDS[0]; COUNT];
    let mut at = 0;
    while at < COUNT {
        rows[at] = match kinds::KINDS[at].effect {
            Effect::Shape(_) => kinds::KINDS[at],
            Effect::Constraint(_) => &WORDS[at],
        };
        at += 1;
    }
    rows
};

static WORDS: [Definition; COUNT] = {
    let mut rows = [const { words_of(kinds::KINDS[0]) }; COUNT];
    let mut at = 0;
    while at < COUNT {
        rows[at] = words_of(kinds::KINDS[at]);
        at += 1;
    }
    rows
};

const fn words_of(kind: &Definition) -> Definition {
    let rule = match kind.effect {
        Effect::Constraint(ConstraintRule {
            place, signs, numbers, noun, is_arithmetic, ..
        }) => {
            ConstraintRule { place, signs, numbers, noun, is_arithmetic, ..ConstraintRule::PLAIN }
        }
        Effect::Shape(_) => ConstraintRule::PLAIN,
    };
    Definition { effect: Effect::Constraint(rule), ..*kind }
}
