//! A recipe with its defaults filled in, and all that follows from it worked out.

use std::ops::RangeInclusive;

use super::recipe::read_pattern;
use super::symmetry::Orbit;
use super::variant::DrawnKinds;
use super::{Recipe, RecipeError, Symmetry, chosen_grid, feasible};
use crate::board::{Layout, RuleKind};
use crate::logic::{Level, Technique, TechniqueSet};

/// The work of one unit of effort, in rough microseconds.
const WORK_PER_EFFORT: u64 = 30_000_000;

/// A board of up to this size has so few puzzles that this much search has seen them all.
const TINY_SIZE: usize = 4;
const TINY_WORK_PER_EFFORT: u64 = WORK_PER_EFFORT / 100;

/// From this size on, the proofs that a puzzle is minimal take more than all its other work.
const LONG_PROOFS_SIZE: usize = 25;

/// The Sudoku Explainer rating of a puzzle that hidden singles finish, at most.
const SE_OF_SINGLES: f64 = 1.5;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub recipe: Recipe,
    /// The rules that a full grid must keep before any clue is drawn.
    pub board: Layout,
    pub drawn: DrawnKinds,
    /// The cells that take a digit.
    pub cell_count: usize,
    pub symmetry: Symmetry,
    pub orbits: Vec<Orbit>,
    /// 1 where a clue must stand, and 0 where none may.
    pub pattern: Option<Vec<u8>>,
    /// The clue counts that the whole recipe leaves possible.
    pub clues: RangeInclusive<usize>,
    /// The level's own range of minutes, where it applies.
    pub minutes_of_level: Option<RangeInclusive<f64>>,
    pub has_clue_in_every_box: bool,
    /// The rules that no puzzle can be solved without.
    pub needed_kinds: Vec<RuleKind>,
    /// The work allowed for one puzzle.
    pub budget: u64,
}

impl Plan {
    pub(super) fn new(recipe: &Recipe) -> Result<Self, RecipeError> {
        let recipe = &spelt_out(recipe)?;
        let Recipe { layout, level, needs, score, minutes, clues, pattern, minimal, .. } = recipe;
        let drawn = DrawnKinds::new(recipe)?;
        let board = drawn.board_of(layout);
        chosen_grid::check(recipe, &board)?;
        let pattern = pattern.as_ref().map(|picture| read_pattern(picture, layout)).transpose()?;
        let is_asymmetric = *minimal || pattern.is_some();
        let usual = if is_asymmetric { Symmetry::None } else { Symmetry::Rotate180 };
        let symmetry = match recipe.symmetry {
            Some(symmetry) => symmetry,
            None if orbits_on(layout, usual).is_ok() => usual,
            None => Symmetry::None,
        };
        let orbits = orbits_on(layout, symmetry)?;
        let only_level = !is_asymmetric
            && needs.is_none()
            && score.is_none()
            && minutes.is_none()
            && recipe.se.is_none()
            && clues.is_none();
        let work = if layout.size() <= TINY_SIZE { TINY_WORK_PER_EFFORT } else { WORK_PER_EFFORT };
        Ok(Self {
            clues: feasible::check(recipe, &drawn, pattern.as_deref(), &orbits)?,
            minutes_of_level: if only_level && is_classic(recipe, &drawn) {
                level.map(minutes_of_level)
            } else {
                None
            },
            needed_kinds: needed_kinds(recipe, &drawn),
            has_clue_in_every_box: pattern.is_none()
                && drawn.count() == 0
                && level.is_some_and(|level| level <= Level::Medium),
            budget: work * u64::from(recipe.effort.max(1)),
            recipe: recipe.clone(),
            cell_count: cell_count(layout),
            board,
            drawn,
            symmetry,
            orbits,
            pattern,
        })
    }

    /// Whether the puzzles lose their clues on the lanes.
    pub(super) fn is_classic(&self) -> bool {
        is_classic(&self.recipe, &self.drawn)
    }

    /// Whether the puzzles take the way of [`super::variant`].
    pub(super) fn is_variant(&self) -> bool {
        is_variant(&self.recipe, &self.drawn)
    }

    /// Whether the recipe leaves no choice, and so just one puzzle.
    pub(super) fn has_one_puzzle(&self) -> bool {
        let Recipe { solution, pattern, jigsaw, .. } = &self.recipe;
        solution.is_some() && pattern.is_some() && !jigsaw && self.drawn.count() == 0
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
        let is_low = self.recipe.se.as_ref().is_none_or(|range| *range.start() <= SE_OF_SINGLES);
        !minimal
            && is_low
            && level.max(needs.map(Technique::level)).is_none_or(|level| level <= Level::Easy)
    }
}

/// `recipe`, with every rule of its list on its board, and its preset as a level and a range.
fn spelt_out(recipe: &Recipe) -> Result<Recipe, RecipeError> {
    let mut full = Recipe { variants: Vec::new(), ..recipe.clone() };
    for &kind in &recipe.variants {
        let board = full.layout.clone();
        full.add(kind)?;
        // Boxes that the recipe has by now are meant.
        if kind.has_clues() && kind.proposal().is_some() {
            full.layout = board;
        }
    }
    if recipe.gentle {
        let cells = cell_count(&full.layout);
        let (least, most) = match *full.level.get_or_insert(Level::Beginner) {
            Level::Beginner => (cells.div_ceil(2), cells * 5 / 8),
            Level::Easy => (cells * 3 / 8, Level::beginner_givens(cells) - 1),
            level => {
                let cause = format!("a gentle puzzle is beginner or easy, not {level}");
                return Err(RecipeError::Impossible(cause));
            }
        };
        if full.pattern.is_none() {
            full.clues.get_or_insert(least..=most.max(least));
        }
    }
    Ok(full)
}

pub(super) fn is_classic(recipe: &Recipe, drawn: &DrawnKinds) -> bool {
    recipe.layout.is_classic() && !recipe.jigsaw && drawn.count() == 0
}

pub(super) fn is_variant(recipe: &Recipe, drawn: &DrawnKinds) -> bool {
    let Recipe { layout, jigsaw, solution, .. } = recipe;
    let has_constraints = drawn.count() > 0 || !layout.constraints().is_empty();
    // New regions around a chosen grid are clues drawn for it, like any others.
    has_constraints || layout.is_overlapping() || (*jigsaw && solution.is_some())
}

/// The cells that take a digit.
pub(super) fn cell_count(layout: &Layout) -> usize {
    layout.cells().filter(|&cell| layout.has_cell(cell)).count()
}

/// The orbits of the cells that take a digit.
fn orbits_on(layout: &Layout, symmetry: Symmetry) -> Result<Vec<Orbit>, RecipeError> {
    let is_on_board = |&cell: &u16| layout.has_cell(layout.cell(cell.into()));
    let mut orbits = symmetry.orbits(layout.size());
    orbits.retain(|orbit| orbit.iter().any(is_on_board));
    if !orbits.iter().flatten().all(is_on_board) {
        let cause = format!("the grids of this board do not have the symmetry {symmetry}");
        return Err(RecipeError::Impossible(cause));
    }
    Ok(orbits)
}

fn needed_kinds(recipe: &Recipe, drawn: &DrawnKinds) -> Vec<RuleKind> {
    let mut kinds = recipe.variants.clone();
    if is_variant(recipe, drawn) {
        kinds.extend(recipe.layout.kinds());
        kinds.extend(RuleKind::all().filter(|kind| recipe.jigsaw && kind.name() == "jigsaw"));
    }
    // To take away clues that are all given would not loosen a puzzle, but break it.
    kinds.retain(|&kind| drawn.complete.iter().all(|it| it.1 != kind));
    kinds.sort_unstable();
    kinds.dedup();
    kinds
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
