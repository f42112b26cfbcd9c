//! Refusing at once, with the reason, a recipe that no puzzle can meet.

use std::ops::RangeInclusive;

use super::plan::{cell_count, is_classic};
use super::symmetry::Orbit;
use super::variant::DrawnKinds;
use super::{Recipe, RecipeError};
use crate::board::{Boxes, RuleKind};
use crate::logic::{self, Level, Technique, TechniqueSet};

/// What a placement adds to a score.
const SCORE_PER_CELL: usize = 100;
/// Every cost is a multiple of this.
const SCORE_STEP: u32 = 50;
/// Proven by McGuire, Tugemann and Civario.
const FEWEST_CLASSIC_CLUES: usize = 17;
/// A house with one blank has a hidden single, so it takes a rectangle of blanks to stall them.
const FEWEST_STALLING_BLANKS: usize = 4;

macro_rules! refuse_if {
    ($kind:ident, $condition:expr, $($reason:tt)+) => {
        if $condition {
            return Err(RecipeError::$kind(format!($($reason)+)));
        }
    };
}

/// Returns the clue counts that the recipe leaves possible.
pub(super) fn check(
    recipe: &Recipe,
    drawn: &DrawnKinds,
    pattern: Option<&[u8]>,
    orbits: &[Orbit],
) -> Result<RangeInclusive<usize>, RecipeError> {
    check_offered(recipe, drawn)?;
    check_constraints(recipe, drawn)?;
    check_levels(recipe, drawn)?;
    let clues = clue_counts(recipe, drawn, pattern)?;
    if let Some(pattern) = pattern {
        check_pattern(recipe, drawn, pattern)?;
    }
    let mut reachable = vec![false; recipe.layout.cell_count() + 1];
    reachable[0] = true;
    for orbit in orbits {
        for count in (orbit.len()..reachable.len()).rev() {
            reachable[count] |= reachable[count - orbit.len()];
        }
    }
    let (least, most) = (clues.start(), clues.end());
    refuse_if!(
        Impossible,
        !clues.clone().any(|count| reachable[count]),
        "the symmetry allows no clue count from {least} to {most}"
    );
    Ok(clues)
}

pub(super) fn is_graded(recipe: &Recipe) -> bool {
    let Recipe { level, needs, score, minutes, se, .. } = recipe;
    level.is_some() || needs.is_some() || score.is_some() || minutes.is_some() || se.is_some()
}

/// The kind of each constraint that the puzzles will have.
fn constraint_kinds(recipe: &Recipe, drawn: &DrawnKinds) -> impl Iterator<Item = RuleKind> {
    recipe.layout.constraints().iter().map(|it| it.kind()).chain(drawn.all())
}

fn has_constraints(recipe: &Recipe, drawn: &DrawnKinds) -> bool {
    constraint_kinds(recipe, drawn).next().is_some()
}

/// Whether the rules say only that some cells differ.
fn treats_digits_alike(recipe: &Recipe, drawn: &DrawnKinds) -> bool {
    drawn.count() == 0 && recipe.layout.rule_beyond_peers().is_none()
}

fn check_offered(recipe: &Recipe, drawn: &DrawnKinds) -> Result<(), RecipeError> {
    let (layout, max) = (&recipe.layout, logic::MAX_SIZE);
    refuse_if!(
        Malformed,
        layout.size() > max && layout.is_overlapping(),
        "new puzzles of overlapping grids are offered up to {max}x{max} cells in all"
    );
    refuse_if!(
        Malformed,
        layout.size() > max && (is_graded(recipe) || recipe.jigsaw),
        "levels, techniques, scores and new jigsaws are offered up to {max}x{max}"
    );
    refuse_if!(
        Malformed,
        recipe.minutes.is_some() && !is_classic(recipe, drawn),
        "minutes are known only for the classic 9x9 board"
    );
    refuse_if!(
        Malformed,
        recipe.se.is_some() && !is_classic(recipe, drawn),
        "the Sudoku Explainer scale is only for the classic 9x9 board"
    );
    refuse_if!(
        Impossible,
        recipe
            .se
            .as_ref()
            .is_some_and(|it| !it.is_empty() && (*it.end() < 1.0 || *it.start() > 11.9)),
        "Sudoku Explainer ratings run from 1.0 to 11.9"
    );
    refuse_if!(Malformed, recipe.jigsaw && layout.size() < 4, "a jigsaw is at least 4x4");
    refuse_if!(
        Malformed,
        recipe.jigsaw && layout.is_overlapping(),
        "overlapping grids have boxes, and cannot be a jigsaw"
    );
    let empty = [
        ("score", recipe.score.as_ref().is_some_and(RangeInclusive::is_empty)),
        ("minutes", recipe.minutes.as_ref().is_some_and(RangeInclusive::is_empty)),
        ("se", recipe.se.as_ref().is_some_and(RangeInclusive::is_empty)),
        ("clues", recipe.clues.as_ref().is_some_and(RangeInclusive::is_empty)),
    ];
    for (name, is_empty) in empty {
        refuse_if!(Malformed, is_empty, "the range of {name} ends before it starts");
    }
    Ok(())
}

fn check_constraints(recipe: &Recipe, drawn: &DrawnKinds) -> Result<(), RecipeError> {
    let layout = &recipe.layout;
    if let (Some(technique), Some(kind)) = (recipe.needs, constraint_kinds(recipe, drawn).next()) {
        refuse_if!(
            Impossible,
            technique.assumes_uniqueness(),
            "{technique} swaps two digits, which the {kind} rule may forbid, so it is never used"
        );
    }
    if let Some(technique) = recipe.needs {
        refuse_if!(
            Impossible,
            technique.needs_clues() && !has_constraints(recipe, drawn),
            "{technique} argues from clues such as cages, and this board has none"
        );
        refuse_if!(
            Impossible,
            technique.is_extra() && layout.size() > 11,
            "{technique} is sought only on boards up to 11x11"
        );
    }
    refuse_if!(
        Malformed,
        recipe.score.is_some()
            && has_constraints(recipe, drawn)
            && !treats_digits_alike(recipe, drawn),
        "a score counts the classic techniques alone, which make no use of these rules"
    );
    if recipe.jigsaw || layout.rule_beyond_peers().is_some() {
        return Ok(());
    }
    for kind in layout.kinds().into_iter().filter(|kind| kind.proposal().is_some()) {
        refuse_if!(
            Impossible,
            layout.without(kind).is_some_and(|looser| looser.peers() == layout.peers()),
            "the {kind} rule adds nothing to the other rules of this board"
        );
    }
    Ok(())
}

fn check_levels(recipe: &Recipe, drawn: &DrawnKinds) -> Result<(), RecipeError> {
    let (layout, size) = (&recipe.layout, recipe.layout.size());
    let wanted = recipe.level.max(recipe.needs.map(lowest_level));
    let levels = levels_above_easy(recipe, drawn);
    if let Some(least) = wanted
        && least > Level::Easy
    {
        let most = recipe.level.or(recipe.needs.map(highest_level)).unwrap_or(least).max(least);
        let hardest = levels.last().unwrap_or(&Level::Easy);
        refuse_if!(
            Impossible,
            least > *hardest,
            "on this {size}x{size} board, no puzzle is harder than {hardest}"
        );
        refuse_if!(
            Impossible,
            !levels.iter().any(|level| (least..=most).contains(level)),
            "on this {size}x{size} board, no puzzle is {least}"
        );
    }
    let lines_only =
        layout.houses().count() == 2 * size && !recipe.jigsaw && !has_constraints(recipe, drawn);
    refuse_if!(
        Impossible,
        lines_only
            && [recipe.level, recipe.needs.map(Technique::level)].contains(&Some(Level::Medium)),
        "the techniques of medium need boxes, and a Latin square has none"
    );
    if let (Some(level), Some(technique)) = (recipe.level, recipe.needs) {
        let (least, most) = (lowest_level(technique), highest_level(technique));
        refuse_if!(Impossible, level < least, "one that needs {technique} is at least {least}");
        refuse_if!(Impossible, level > most, "one that needs {technique} is at most {most}");
    }
    refuse_if!(
        Impossible,
        recipe.score.is_some() && wanted == Some(Level::Extreme),
        "an extreme puzzle has no score, because the classic fourteen cannot finish it"
    );
    Ok(())
}

fn lowest_level(technique: Technique) -> Level {
    match technique {
        // Where it is needed, the patterns that are not among the fourteen may still finish.
        Technique::ForcingChain => Level::Expert,
        _ if technique.assumes_uniqueness() => Level::Expert,
        _ => technique.level(),
    }
}

fn highest_level(technique: Technique) -> Level {
    if TechniqueSet::CLASSIC.contains(technique) {
        technique.level().max(Level::Easy)
    } else {
        Level::Extreme
    }
}

/// The levels that the board may have. The tests grade every puzzle of the small ones
/// that have no constraints.
fn levels_above_easy(recipe: &Recipe, drawn: &DrawnKinds) -> &'static [Level] {
    use Level::{Expert, Extreme, Hard, Master, Medium};
    let layout = &recipe.layout;
    let is_jigsaw = recipe.jigsaw || matches!(layout.boxes(), Boxes::Regions(_));
    match (layout.size(), layout.boxes(), layout.has_diagonals()) {
        _ if has_constraints(recipe, drawn) => &[Medium, Hard, Expert, Master, Extreme],
        (4, _, false) if is_jigsaw && layout.has_windows() => &[Medium],
        (4, ..) if is_jigsaw => &[Medium, Expert],
        (4, Boxes::None, true) => &[Expert],
        (..=4, ..) => &[],
        (5, _, true) if !is_jigsaw => &[Hard, Expert, Master],
        _ => &[Medium, Hard, Expert, Master, Extreme],
    }
}

/// A bound on the number of clues, with the words that explain it.
type Bound = (usize, String);

fn clue_counts(
    recipe: &Recipe,
    drawn: &DrawnKinds,
    pattern: Option<&[u8]>,
) -> Result<RangeInclusive<usize>, RecipeError> {
    let (cells, size) = (cell_count(&recipe.layout), recipe.layout.size());
    let proven = if is_classic(recipe, drawn) {
        FEWEST_CLASSIC_CLUES
    } else if treats_digits_alike(recipe, drawn) {
        // Two digits that are both missing could swap.
        size - 1
    } else {
        0
    };
    let mut floors =
        vec![(proven, format!("a unique {size}x{size} puzzle has at least {proven} clues"))];
    let mut ceilings = vec![(cells, format!("the board has {cells} cells"))];
    let mut asked = |least: usize, most: usize, words: String| {
        floors.push((least, words.clone()));
        ceilings.push((most, words));
    };
    if let Some(clues) = &recipe.clues {
        let (least, most) = (*clues.start(), *clues.end());
        let words = match (least, most) {
            _ if least == most => format!("{least} clues are asked for"),
            _ if most >= cells => format!("at least {least} clues are asked for"),
            _ => format!("{least} to {most} clues are asked for"),
        };
        asked(least, most, words);
    }
    if let Some(pattern) = pattern {
        let count = pattern.iter().filter(|&&has_clue| has_clue != 0).count();
        asked(count, count, format!("the pattern has {count} clues"));
    }
    let beginner = Level::beginner_givens(cells);
    match (recipe.level, recipe.needs) {
        (Some(Level::Beginner), _) => {
            asked(beginner, cells, format!("a beginner puzzle has at least {beginner} clues"));
        }
        (Some(_), Some(Technique::HiddenSingle)) => {
            let words =
                format!("hidden singles with {beginner} clues or more make a beginner puzzle");
            asked(0, beginner - 1, words);
        }
        _ => {}
    }
    if recipe.level.max(recipe.needs.map(lowest_level)) > Some(Level::Beginner) {
        let words = "hidden singles finish any puzzle with fewer than four blanks".into();
        asked(0, cells.saturating_sub(FEWEST_STALLING_BLANKS).max(beginner - 1), words);
    }
    if let Some(kind) = constraint_kinds(recipe, drawn).next() {
        let words = format!("a puzzle with fewer than four blanks does not need the {kind} rule");
        asked(0, cells.saturating_sub(FEWEST_STALLING_BLANKS), words);
    }
    if recipe.minimal {
        let most = cells - size;
        asked(
            0,
            most,
            format!("a minimal puzzle has a blank in every row, so at most {most} clues"),
        );
    }
    if let Some(score) = &recipe.score {
        let [floor, ceiling] = score_bounds(recipe, score)?;
        floors.push(floor);
        ceilings.push(ceiling);
    }
    let (least, because) = floors.into_iter().max().unwrap_or_default();
    let (most, but) = ceilings.into_iter().min().unwrap_or_default();
    refuse_if!(Impossible, least > most, "{because}, but {but}");
    Ok(least..=most)
}

/// Every blank adds to the score, and so does the cheapest technique that the recipe calls for.
fn score_bounds(recipe: &Recipe, score: &RangeInclusive<u32>) -> Result<[Bound; 2], RecipeError> {
    let (cells, low, high) = (cell_count(&recipe.layout), *score.start(), *score.end());
    let wanted = recipe.level.max(recipe.needs.map(lowest_level));
    let step = if wanted.is_some_and(|level| level <= Level::Easy) {
        SCORE_PER_CELL as u32
    } else {
        SCORE_STEP
    };
    refuse_if!(Impossible, low.div_ceil(step) > high / step, "its score is a multiple of {step}");
    let extra = match recipe.needs.and_then(Technique::cost) {
        _ if wanted <= Some(Level::Easy) => 0,
        // Multiple lines has a cheaper form, but none costs less than candidate lines.
        Some(cost) if recipe.needs != Some(Technique::MultipleLines) => cost.first,
        _ => (TechniqueSet::CLASSIC.iter().filter(|technique| Some(technique.level()) >= wanted))
            .filter_map(|technique| Some(technique.cost()?.first))
            .min()
            .unwrap_or(0),
    };
    let least = cells.saturating_sub(high.saturating_sub(extra) as usize / SCORE_PER_CELL);
    let singles_only = recipe.level.is_some_and(|level| level <= Level::Easy);
    let blanks = if singles_only { (low as usize).div_ceil(SCORE_PER_CELL) } else { 0 };
    let most = cells.saturating_sub(blanks);
    Ok([
        (least, format!("a score of at most {high} takes at least {least} clues")),
        (most, format!("singles alone score {low} only with at most {most} clues")),
    ])
}

fn check_pattern(recipe: &Recipe, drawn: &DrawnKinds, pattern: &[u8]) -> Result<(), RecipeError> {
    let size = recipe.layout.size();
    if let Some(symmetry) = recipe.symmetry {
        let holds = symmetry.holds_for(pattern, size);
        refuse_if!(Impossible, !holds, "the pattern does not have the symmetry {symmetry}");
    }
    let Some((height, width)) = swappable_lines(recipe, drawn) else {
        return Ok(());
    };
    for (lines, group, along, across) in [("rows", height, size, 1), ("columns", width, 1, size)] {
        let is_empty = |line: &usize| (0..size).all(|at| pattern[line * along + at * across] == 0);
        let empty: Vec<usize> = (0..size).filter(is_empty).collect();
        for pair in empty.windows(2) {
            let (first, second) = (pair[0] + 1, pair[1] + 1);
            refuse_if!(
                Impossible,
                pair[0] / group == pair[1] / group,
                "{lines} {first} and {second} of the pattern are empty, so they could change places"
            );
        }
    }
    Ok(())
}

/// How many neighbouring rows, and columns, can change places in any solution.
fn swappable_lines(recipe: &Recipe, drawn: &DrawnKinds) -> Option<(usize, usize)> {
    let layout = &recipe.layout;
    let has_extra_houses = layout.has_diagonals() || layout.has_windows();
    if recipe.jigsaw || has_extra_houses || has_constraints(recipe, drawn) {
        return None;
    }
    match *layout.boxes() {
        Boxes::None => Some((layout.size(), layout.size())),
        Boxes::Rectangles { height, width } => Some((height.into(), width.into())),
        _ => None,
    }
}
