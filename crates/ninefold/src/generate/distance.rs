//! How far a puzzle with one solution is from its recipe, as a number that is 0 when it meets it.

use std::ops::RangeInclusive;

use super::Recipe;
use super::plan::Plan;
use super::tools::{Tools, ask_about_clue, is_box};
use crate::board::{Geometry, Puzzle};
use crate::cancel::Cancelled;
use crate::logic::{Grader, Level, Technique, TechniqueSet, se_up_to};
use crate::search::ClueQuestion;
use crate::search::lanes::Goal;

/// The distance of a puzzle that gives no sign of being close. Anything less is a near miss.
pub(super) const FAR: u64 = 1 << 20;
/// Far, but more clues may help.
pub(super) const TOO_HARD: u64 = FAR + 1;
/// A puzzle that the needed technique does not finish is further than any that it does.
const UNFINISHED: u64 = FAR / 2;
/// The most that the wrong score adds, and the most that the wrong time adds.
const MOST_FOR_A_RATING: u64 = FAR / 8;
const PER_MINUTE: f64 = 100.0;
const PER_SE_POINT: f64 = 1000.0;
/// Only an extreme puzzle takes more minutes than this.
const MOST_BELOW_EXTREME: f64 = 25.0;
/// Adding a clue often helps a technique to finish, so a clue too many must weigh more than that.
const PER_CLUE: u64 = 64;
/// One clue fewer is often enough to make a rule needed.
const PER_IDLE_RULE: u64 = PER_CLUE;

/// `is_minimal` says that no clue can go, where that is already known.
pub(super) fn distance(
    tools: &mut Tools,
    plan: &Plan,
    values: &[u8],
    is_minimal: bool,
) -> Result<u64, Cancelled> {
    if plan.has_clue_in_every_box && has_empty_box(&tools.geometry, values) {
        return Ok(FAR);
    }
    let clues = values.iter().filter(|&&value| value != 0).count();
    let mut distance = PER_CLUE * gap(clues as f64, &plan.clues, |&count| count as f64) as u64;
    if plan.is_graded()
        && let Some(grader) = &mut tools.grader
    {
        let graded = graded_distance(plan, grader, values).unwrap_or(FAR);
        // A cancelled grader answers as if it had stalled.
        tools.check_cancel()?;
        if graded >= FAR {
            return Ok(graded);
        }
        distance += graded;
    }
    if let Some(range) = &plan.recipe.se {
        let se = se_up_to(values, *range.end(), tools.solver.cancel())?;
        tools.rating_work += se_work(se.unwrap_or(*range.end()));
        let Some(se) = se else { return Ok(TOO_HARD) };
        distance += (PER_SE_POINT * gap(se, range, |&se| se)).ceil() as u64;
    }
    if plan.recipe.minimal && !is_minimal {
        distance += PER_CLUE * spare_clues(tools, plan, values)?;
    }
    distance += PER_IDLE_RULE * idle_rules(tools, plan, values)?;
    Ok(distance.min(FAR - 1))
}

/// What it costs to find that a puzzle has the rating `se`, in rough microseconds.
fn se_work(se: f64) -> u64 {
    match se {
        ..4.5 => 100,
        ..6.2 => 200,
        ..7.5 => 600,
        ..8.5 => 4000,
        ..9.5 => 20_000,
        _ => 3_000_000,
    }
}

fn has_empty_box(geometry: &Geometry, values: &[u8]) -> bool {
    let is_blank = |&cell: &u16| values[usize::from(cell)] == 0;
    (0..geometry.houses().len())
        .filter(|&house| is_box(geometry, house))
        .any(|house| geometry.cells_of(house).iter().all(is_blank))
}

/// How many of the rules that it must need the puzzle could each be solved without.
fn idle_rules(tools: &mut Tools, plan: &Plan, values: &[u8]) -> Result<u64, Cancelled> {
    let mut idle = 0;
    for &kind in &plan.needed_kinds {
        let Some(without) = tools.geometry.layout().without(kind) else { continue };
        if tools.solver.count(&Puzzle::from_valid(without, values), 2)? == 1 {
            idle += 1;
        }
    }
    Ok(idle)
}

/// How many clues could each go on their own; [`FAR`] if that is not proven of one either way.
fn spare_clues(tools: &mut Tools, plan: &Plan, values: &[u8]) -> Result<u64, Cancelled> {
    let mut spare = 0;
    let clues = (0..values.len()).filter(|&cell| values[cell] != 0);
    if plan.is_classic()
        && let Some(board) = values.first_chunk::<81>()
    {
        let without = |cell: usize| {
            let mut board = *board;
            board[cell] = 0;
            board
        };
        let boards: Vec<[u8; 81]> = clues.map(without).collect();
        let goal = Goal::new(2, 0);
        tools
            .solver
            .search_boards(&boards, goal, |_, tally| spare += u64::from(tally.count == 1))?;
        return Ok(spare);
    }
    for cell in clues {
        let question = ClueQuestion { values, cell, digit: values[cell] };
        match ask_about_clue(&mut tools.solver, plan, tools.geometry.layout(), question)?.is_needed
        {
            Some(true) => {}
            Some(false) => spare += 1,
            None => return Ok(FAR),
        }
    }
    Ok(spare)
}

/// The part of the distance that the techniques judge; `None` if the puzzle is far off.
fn graded_distance(plan: &Plan, grader: &mut Grader, values: &[u8]) -> Option<u64> {
    let recipe = &plan.recipe;
    if let Some(technique) = recipe.needs {
        let left = candidates_left(grader, values, technique)?;
        // A near miss still stalls, so its level and ratings say nothing yet.
        if left > 0 {
            return Some(UNFINISHED + left);
        }
    }
    if let Some(wanted) = recipe.level {
        match grader.level(values, wanted) {
            None => return Some(TOO_HARD),
            Some(level) if level < wanted => return None,
            Some(_) => {}
        }
    }
    let mut distance = 0;
    if let Some(range) = &recipe.score {
        let gap = gap(grader.score(values)?.into(), range, |&score| score.into());
        distance += (gap as u64).min(MOST_FOR_A_RATING);
    }
    if let Some(range) = &recipe.minutes {
        let gap = gap(minutes_for(recipe, range, grader, values)?, range, |&minutes| minutes);
        distance += ((PER_MINUTE * gap).ceil() as u64).min(MOST_FOR_A_RATING);
    }
    match &plan.minutes_of_level {
        Some(range) if !range.contains(&grader.search_minutes(values)?) => None,
        _ => Some(distance),
    }
}

/// The minutes to hold against `range`. An extreme puzzle's hard steps count only where they decide,
/// so that a search which ends at another level goes the same way whatever they cost.
fn minutes_for(
    recipe: &Recipe,
    range: &RangeInclusive<f64>,
    grader: &mut Grader,
    values: &[u8],
) -> Option<f64> {
    let minutes = grader.search_minutes(values)?;
    let wants_extreme = recipe.level == Some(Level::Extreme) || *range.start() > MOST_BELOW_EXTREME;
    if (wants_extreme || range.contains(&minutes)) && grader.level(values, Level::Master).is_none()
    {
        return grader.rating(values).ok()?.minutes;
    }
    Some(minutes)
}

/// The candidates left once `technique` has done what the simpler ones could not; `None` if it
/// does nothing.
fn candidates_left(grader: &mut Grader, values: &[u8], technique: Technique) -> Option<u64> {
    if !TechniqueSet::CLASSIC.contains(technique) {
        return if grader.needs(values, technique) { Some(0) } else { None };
    }
    let simpler = TechniqueSet::CLASSIC.before(technique);
    let without = grader.remaining(values, simpler);
    if without == 0 {
        return None;
    }
    let with = grader.remaining(values, simpler | technique.into());
    if with < without { Some(with as u64) } else { None }
}

/// How far `value` lies outside `range`.
fn gap<T>(value: f64, range: &RangeInclusive<T>, number: impl Fn(&T) -> f64) -> f64 {
    (number(range.start()) - value).max(value - number(range.end())).max(0.0)
}
