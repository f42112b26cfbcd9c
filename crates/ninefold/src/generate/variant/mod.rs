//! One attempt at a puzzle with constraints or overlapping grids.
//!
//! It starts with a grid, all its digits given, and as many clues as look well on the board. Then
//! it loses givens, and if need be clues, for as long as the techniques of its level finish it.

mod cages;
mod cut;
mod draft;
mod drawing;
mod drawn;
mod judge;
mod refine;
mod second_grids;
mod shortfall;

use self::cages::Cages;
use self::draft::{Clues, Draft};
use self::drawing::Drawing;
pub(super) use self::drawn::DrawnKinds;
use self::judge::{Bound, Judge};
pub(super) use self::shortfall::Shortfall;
use super::plan::Plan;
use super::tools::Tools;
use super::verdicts::Verdicts;
use super::{GenerateError, fill};
use crate::board::{Constraint, Grid, Puzzle, RuleKind};
use crate::logic::Level;
use crate::random::Random;
use crate::search::Outcome;

/// What drawing the clues costs for each cell of the board, in rough microseconds.
const DRAWING_WORK_PER_CELL: u64 = 20;

/// A puzzle and its solution, or why this attempt gave none.
pub(super) type Attempted = Result<(Puzzle, Grid), Shortfall>;

pub(super) fn attempt(
    tools: &mut Tools,
    plan: &Plan,
    random: &mut Random,
    work: &mut u64,
) -> Result<Attempted, GenerateError> {
    *work += DRAWING_WORK_PER_CELL * plan.cell_count as u64;
    let mut drawing = Drawing::new(plan);
    let Some(grid) = grid_with_clues(tools, plan, &mut drawing, random, work)? else {
        return Ok(Err(Shortfall::NoGrid));
    };
    let Some(grid) = with_complete_clues(&grid, plan, random) else {
        return Ok(Err(Shortfall::NoGrid));
    };
    let mut givens = grid.values().to_vec();
    if let Some(pattern) = &plan.pattern {
        givens.iter_mut().zip(pattern).for_each(|(digit, has_clue)| *digit *= has_clue);
    }
    let drawn = Clues { givens, scattered: drawing.orbits, cages: Cages::default() };
    let kinds = drawn.on(grid.layout()).map(|layout| layout.kinds()).unwrap_or_default();
    let is_missing = |kind: &RuleKind| !kinds.contains(kind) && plan.drawn.tiling != Some(*kind);
    if let Some(missing) = plan.drawn.all().find(is_missing) {
        return Ok(Err(Shortfall::NoRoom(missing)));
    }
    let mut draft = Draft {
        plan,
        grid: &grid,
        drawn: &drawn,
        clues: drawn.clone(),
        level: Level::Beginner,
        bound: Bound::Unique,
        enough: None,
        judge: Judge::new(Verdicts { solver: &mut tools.solver, work }, plan.cell_count),
        random,
    };
    let shortfall = draft.refine(&tools.geometry)?;
    draft.judge.verdicts.solver.cancel().check()?;
    Ok(match (shortfall, draft.clues.on(grid.layout())) {
        (None, Some(layout)) => {
            let puzzle = Puzzle::from_valid(layout.clone(), &draft.clues.givens);
            Ok((puzzle, Grid::from_valid(layout, grid.values())))
        }
        (shortfall, _) => Err(shortfall.unwrap_or(Shortfall::NoGrid)),
    })
}

/// A full grid, on which all that it adds to `drawing` is true; `None` if this try found none.
fn grid_with_clues(
    tools: &mut Tools,
    plan: &Plan,
    drawing: &mut Drawing,
    random: &mut Random,
    work: &mut u64,
) -> Result<Option<Puzzle>, GenerateError> {
    let Some(mut values) = fill::any_grid(tools, plan, random, work)? else { return Ok(None) };
    let board = tools.geometry.layout().clone();
    let verdicts = &mut Verdicts { solver: &mut tools.solver, work };
    if !plan.drawn.before_grid.is_empty() {
        drawing.scatter(
            &plan.drawn.before_grid,
            &Puzzle::empty(board.clone()),
            verdicts,
            random,
        )?;
        let Ok(layout) = board.clone().with_constraints(drawing.clues()) else { return Ok(None) };
        let Outcome::Found(fitting) = verdicts.random_grid(&layout, random)? else {
            return Ok(None);
        };
        values = fitting;
    }
    let grid = Puzzle::from_valid(board, &values);
    drawing.scatter(&plan.drawn.after_grid, &grid, verdicts, random)?;
    Ok(Some(grid))
}

/// `grid` under each rule that says that all clues of a kind are given, with those clues.
fn with_complete_clues(grid: &Puzzle, plan: &Plan, random: &mut Random) -> Option<Puzzle> {
    let mut added = Vec::new();
    for &(rule, kind) in &plan.drawn.complete {
        added.push(Constraint::new(rule).ok()?);
        added.extend(drawing::every_edge_clue(kind, grid, random));
    }
    let layout = grid.layout().clone().with_constraints(added).ok()?;
    Some(Puzzle::from_valid(layout, grid.values()))
}
