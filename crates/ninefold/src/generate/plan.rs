//! A recipe with its defaults filled in, and all that follows from it worked out.

use std::ops::RangeInclusive;

use super::recipe::read_pattern;
use super::symmetry::Orbit;
use super::{Recipe, RecipeError, Symmetry, feasible};
use crate::board::RuleKind;
use crate::logic::{Level, Technique, TechniqueSet};

/// The work of one unit of effort, in rough microseconds.
const WORK_PER_EFFORT: u64 = 30_000_000;

/// A board of up to this size has so few puzzles that this much search has seen them all.
const TINY_SIZE: usize = 4;
const TINY_WORK_PER_EFFORT: u64 = WORK_PER_EFFORT / 100;

/// From this size on, the proofs that a puzzle is minimal take more than all its other work.
const LONG_PROOFS_SIZE: usize = 25;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub recipe: Recipe,
    pub orbits: Vec<Orbit>,
    /// 1 where a clue must stand, and 0 where none may.
    pub pattern: Option<Vec<u8>>,
    /// The clue counts that the whole recipe leaves possible.
    pub clues: RangeInclusive<usize>,
    /// The level's own range of minutes, where it applies.
    pub minutes_of_level: Option<RangeInclusive<f64>>,
    pub has_clue_in_every_box: bool,
    /// The kinds of constraint, each of which every puzzle must need.
    pub constraint_kinds: Vec<RuleKind>,
    /// The work allowed for one puzzle.
    pub budget: u64,
}

impl Plan {
    pub(super) fn new(recipe: &Recipe) -> Result<Self, RecipeError> {
        let Recipe { layout, level, needs, score, minutes, clues, pattern, minimal, .. } = recipe;
        let pattern = pattern.as_ref().map(|picture| read_pattern(picture, layout)).transpose()?;
        let is_asymmetric = *minimal || pattern.is_some();
        let usual = if is_asymmetric { Symmetry::None } else { Symmetry::Rotate180 };
        let orbits = recipe.symmetry.unwrap_or(usual).orbits(layout.size());
        let only_level = !is_asymmetric
            && needs.is_none()
            && score.is_none()
            && minutes.is_none()
            && clues.is_none();
        let is_classic = layout.is_classic() && !recipe.jigsaw;
        let work = if layout.size() <= TINY_SIZE { TINY_WORK_PER_EFFORT } else { WORK_PER_EFFORT };
        Ok(Self {
            clues: feasible::check(recipe, pattern.as_deref(), &orbits)?,
            minutes_of_level: if only_level && is_classic {
                level.map(minutes_of_level)
            } else {
                None
            },
            constraint_kinds: feasible::constraint_kinds(layout),
            has_clue_in_every_box: pattern.is_none()
                && level.is_some_and(|level| level <= Level::Medium),
            budget: work * u64::from(recipe.effort.max(1)),
            recipe: recipe.clone(),
            orbits,
            pattern,
        })
    }

    /// Whether the puzzles lose their clues on the lanes.
    pub(super) fn is_classic(&self) -> bool {
        self.recipe.layout.is_classic() && !self.recipe.jigsaw
    }

    /// Whether all the work of each proof about a clue counts against the budget. On smaller boards
    /// only the proofs that fail count: counting more would lose puzzles whose seeds users keep.
    pub(super) fn has_long_proofs(&self) -> bool {
        self.recipe.minimal && self.recipe.layout.size() >= LONG_PROOFS_SIZE
    }

    /// Whether judging a puzzle takes the techniques.
    pub(super) fn is_graded(&self) -> bool {
        feasible::is_graded(&self.recipe)
    }

    /// The techniques that must finish every puzzle, if the recipe bounds them short of nets.
    pub(super) fn finishing_techniques(&self) -> Option<TechniqueSet> {
        match (self.recipe.needs, self.recipe.level) {
            (Some(technique), _) if TechniqueSet::CLASSIC.contains(technique) => {
                Some(TechniqueSet::CLASSIC.before(technique) | technique.into())
            }
            (_, Some(Level::Beginner)) => Some(Technique::HiddenSingle.into()),
            (_, Some(level)) if level < Level::Extreme => Some(TechniqueSet::up_to(level)),
            _ => self.recipe.score.as_ref().map(|_| TechniqueSet::CLASSIC),
        }
    }

    /// The fewest guesses that the lanes make on a classic attempt that is worth grading. What they
    /// solve without one is at most hard, and what takes one seldom takes a player long enough.
    pub(super) fn least_guesses(&self) -> Option<u32> {
        match (self.recipe.level, &self.minutes_of_level) {
            (Some(Level::Expert), Some(_)) => Some(1),
            (Some(Level::Master | Level::Extreme), Some(_)) => Some(2),
            _ => None,
        }
    }

    /// Whether an attempt that is too hard is worth trying with one more orbit. Few attempts are of
    /// these levels, but many are just above them, and they are cheap to grade.
    pub(super) fn eases_hard_attempts(&self) -> bool {
        matches!(self.recipe.level, Some(Level::Medium | Level::Hard)) && !self.recipe.minimal
    }

    /// Whether a puzzle with many clues is as likely to do as one with few.
    pub(super) fn suits_many_clues(&self) -> bool {
        let Recipe { level, needs, minimal, .. } = self.recipe;
        !minimal && level.max(needs.map(Technique::level)).is_none_or(|level| level <= Level::Easy)
    }
}

/// Each range holds the commonest times of its level, and ends where the next begins.
fn minutes_of_level(level: Level) -> RangeInclusive<f64> {
    match level {
        Level::Beginner => 0.0..=4.5,
        Level::Easy => 4.5..=7.0,
        Level::Medium => 7.0..=9.5,
        Level::Hard => 9.5..=12.0,
        Level::Expert => 12.0..=15.0,
        Level::Master => 15.0..=19.0,
        Level::Extreme => 19.0..=f64::INFINITY,
    }
}
