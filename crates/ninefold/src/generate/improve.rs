//! Turning a near miss into a puzzle that meets a rare recipe, by changing a few clues at a time.

use super::attempt::Attempt;
use super::distance::{FAR, TOO_HARD, distance};
use super::neighbour::neighbour;
use super::plan::Plan;
use super::symmetry::Orbit;
use super::tools::Tools;
use crate::cancel::Cancelled;
use crate::logic::TechniqueSet;
use crate::search::Counted;

/// The changes that are tried in one step: enough to fill the lanes.
const NEIGHBOURS: usize = 96;

/// Clues in a pattern with this many solutions are too loose to be worth mending.
const MOST_CLASSIC_SOLUTIONS: u64 = 50_000;
/// The same off the lanes, where counting is slower.
const MOST_SOLUTIONS: u64 = 200;
/// Clues that have several solutions may gain this many more in a step, to get out of a dead end.
const SLACK_SOLUTIONS: u64 = 2;

/// How many steps may pass without progress: usually, while the puzzle is still far off, and on the
/// way to very few clues, where many steps in a row are equally good.
const PATIENCE: u64 = 6;
const PATIENCE_WHILE_FAR: u64 = 100;
const PATIENCE_FOR_FEW_CLUES: u64 = 2000;
/// Clues are very few up to about a quarter of the cells, plus this.
const FEW_CLUES_MARGIN: usize = 3;

/// What the lanes take to start on a board, and to find a solution, in tenths of a microsecond.
const CLASSIC_START_TENTHS: u64 = 6;
const CLASSIC_SOLUTION_TENTHS: u64 = 1;

/// Clues that have a solution, and how far they are from the recipe.
struct Scored {
    values: Vec<u8>,
    solutions: Counted,
    distance: u64,
}

/// Whether the attempt meets the plan, if need be after changes that take at most `work_left`.
pub(super) fn meet_plan(
    tools: &mut Tools,
    plan: &Plan,
    attempt: &mut Attempt,
    work_left: u64,
) -> Result<bool, Cancelled> {
    if !attempt.is_promising {
        return Ok(false);
    }
    // Removing clues keeps one solution, but a pattern is cut from the grid with no such care.
    let mut solutions = 1;
    if plan.pattern.is_some() {
        let limit = if plan.is_classic() { MOST_CLASSIC_SOLUTIONS } else { MOST_SOLUTIONS };
        let board = std::slice::from_ref(&attempt.values);
        solutions = count_each(tools, plan, board, limit, &mut attempt.work)?[0].count;
        if !(1..limit).contains(&solutions) {
            return Ok(false);
        }
    }
    let mut now = distance_with(solutions, tools, plan, &attempt.values, attempt.is_minimal)?;
    if now >= FAR && plan.pattern.is_none() {
        let is_worth_easing = now == TOO_HARD && plan.eases_hard_attempts();
        return Ok(is_worth_easing && add_one_orbit(tools, plan, attempt)?);
    }
    let (mut nearest, mut idle_steps) = (now, 0);
    while now > 0 && idle_steps < patience(plan, now) && attempt.work < work_left {
        tools.check_cancel()?;
        if let Some(next) = best_neighbour(tools, plan, attempt, now, solutions)?
            && (next.distance <= now || solutions > 1)
        {
            (now, solutions) = (next.distance, next.solutions.count);
            (attempt.values, attempt.solution) = (next.values, next.solutions.solution);
        }
        if now < nearest {
            (nearest, idle_steps) = (now, 0);
        } else {
            idle_steps += 1;
        }
        attempt.work += std::mem::take(&mut tools.rating_work);
    }
    Ok(now == 0)
}

/// The first neighbour that is a nearer miss than `now`, or else the nearest of them.
fn best_neighbour(
    tools: &mut Tools,
    plan: &Plan,
    attempt: &mut Attempt,
    now: u64,
    solutions: u64,
) -> Result<Option<Scored>, Cancelled> {
    let boards: Vec<Vec<u8>> =
        (0..NEIGHBOURS).filter_map(|_| neighbour(plan, &tools.geometry, attempt)).collect();
    let most_solutions = if solutions > 1 { solutions + SLACK_SOLUTIONS } else { 1 };
    let counts = count_each(tools, plan, &boards, most_solutions + 1, &mut attempt.work)?;
    let mut best: Option<Scored> = None;
    for (values, solutions) in boards.into_iter().zip(counts) {
        if !(1..=most_solutions).contains(&solutions.count) {
            continue;
        }
        attempt.work += tools.step_work();
        let distance = distance_with(solutions.count, tools, plan, &values, false)?;
        if best.as_ref().is_none_or(|best| distance < best.distance) {
            best = Some(Scored { values, solutions, distance });
        }
        if distance < now.min(FAR) {
            break;
        }
    }
    Ok(best)
}

/// Whether one more orbit of clues makes the attempt meet the plan. If so, it is added.
fn add_one_orbit(tools: &mut Tools, plan: &Plan, attempt: &mut Attempt) -> Result<bool, Cancelled> {
    let is_blank = |orbit: &&Orbit| attempt.values[usize::from(orbit[0])] == 0;
    let mut orbits: Vec<&Orbit> = plan.orbits.iter().filter(is_blank).collect();
    attempt.random.shuffle(&mut orbits);
    // A clue that the techniques find anyway leaves them stalled just where they were.
    if let (Some(grader), Some(level)) = (&mut tools.grader, plan.recipe.level) {
        let open = grader.stalled_cells(&attempt.values, TechniqueSet::up_to(level));
        orbits.retain(|orbit| orbit.iter().any(|&cell| open.binary_search(&cell.into()).is_ok()));
    }
    for orbit in orbits {
        let cells = || orbit.iter().map(|&cell| usize::from(cell));
        cells().for_each(|cell| attempt.values[cell] = attempt.solution[cell]);
        attempt.work += tools.step_work() / 2;
        if distance(tools, plan, &attempt.values, false)? == 0 {
            return Ok(true);
        }
        cells().for_each(|cell| attempt.values[cell] = 0);
    }
    Ok(false)
}

/// The distance of clues with this many `solutions`. Each solution too many takes them further off.
fn distance_with(
    solutions: u64,
    tools: &mut Tools,
    plan: &Plan,
    values: &[u8],
    is_minimal: bool,
) -> Result<u64, Cancelled> {
    if solutions > 1 { Ok(TOO_HARD + solutions) } else { distance(tools, plan, values, is_minimal) }
}

/// Counts the solutions of each of `boards` up to `limit`, and adds the cost to `work`.
fn count_each(
    tools: &mut Tools,
    plan: &Plan,
    boards: &[Vec<u8>],
    limit: u64,
    work: &mut u64,
) -> Result<Vec<Counted>, Cancelled> {
    let counts = tools.solver.count_each(tools.geometry.layout(), boards, limit)?;
    let (boards, solutions) = (boards.len() as u64, counts.iter().map(|it| it.count).sum::<u64>());
    *work += if plan.is_classic() {
        (CLASSIC_START_TENTHS * boards + CLASSIC_SOLUTION_TENTHS * solutions) / 10
    } else {
        2 * tools.step_work() * boards + solutions
    };
    Ok(counts)
}

fn patience(plan: &Plan, distance: u64) -> u64 {
    let few_clues = plan.recipe.layout.cell_count().div_ceil(4) + FEW_CLUES_MARGIN;
    if distance >= FAR {
        PATIENCE_WHILE_FAR
    } else if *plan.clues.end() < few_clues {
        PATIENCE_FOR_FEW_CLUES
    } else {
        PATIENCE
    }
}
