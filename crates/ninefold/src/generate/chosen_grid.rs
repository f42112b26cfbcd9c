//! Recipes that name the solution of their puzzles.

use super::distance::distance;
use super::plan::Plan;
use super::tools::Tools;
use super::{GenerateError, Recipe, RecipeError};
use crate::board::{Grid, Layout, Puzzle};
use crate::cancel::Cancelled;

/// Refuses a solution that is not a full grid of `board`.
pub(super) fn check(recipe: &Recipe, board: &Layout) -> Result<(), RecipeError> {
    let Some(solution) = &recipe.solution else { return Ok(()) };
    let mut board = board.clone();
    if recipe.jigsaw {
        // The regions are yet to be drawn, and rows as regions add no rule.
        let rows: Vec<u8> = board.cells().map(|cell| cell.row() as u8).collect();
        board = board.with_regions(&rows);
    }
    match Grid::new(board, solution) {
        Ok(_) => Ok(()),
        Err(cause) => Err(RecipeError::Malformed(format!("the grid is not a solution: {cause}"))),
    }
}

/// The puzzle that the plan's pattern cuts from its solution.
pub(super) fn only_puzzle(tools: &mut Tools, plan: &Plan) -> Result<(Puzzle, Grid), GenerateError> {
    let (layout, solution) = (&plan.board, plan.recipe.solution.as_deref().unwrap_or_default());
    let cut = solution.iter().zip(plan.pattern.iter().flatten()).map(|(digit, kept)| digit * kept);
    let puzzle = Puzzle::from_valid(layout.clone(), &cut.collect::<Vec<u8>>());
    let solution = Grid::from_valid(layout.clone(), solution);
    tools.set_layout(layout);
    if let Some(other) = tools.solver.solutions(&puzzle, 2)?.into_iter().find(|it| *it != solution)
    {
        let differing = layout.cells().filter(|&cell| other.digit(cell) != solution.digit(cell));
        let cells: Vec<String> = differing.map(|cell| cell.to_string()).collect();
        return Err(GenerateError::Impossible(format!(
            "on this grid the pattern cannot be unique, since it has no clue among {}",
            cells.join(" ")
        )));
    }
    if distance(tools, plan, puzzle.values(), false)? > 0 {
        return Err(GenerateError::Impossible(describe(tools, plan, &puzzle)?));
    }
    Ok((puzzle, solution))
}

/// Says what a puzzle is like that has one solution, but does not meet the plan.
fn describe(tools: &mut Tools, plan: &Plan, puzzle: &Puzzle) -> Result<String, Cancelled> {
    let opening = "on this grid the pattern makes a puzzle that";
    for &kind in &plan.needed_kinds {
        if let Some(looser) = plan.board.without(kind)
            && tools.solver.count(&Puzzle::from_valid(looser, puzzle.values()), 2)? == 1
        {
            return Ok(format!("{opening} can be solved without the {kind} rule"));
        }
    }
    let mut traits = Vec::new();
    if let (true, Some(grader)) = (plan.is_graded(), &mut tools.grader) {
        let rating = grader.rating(puzzle.values())?;
        traits.push(format!("is {}", rating.level));
        traits
            .extend(plan.recipe.needs.and(rating.hardest).map(|it| format!("needs {it} at most")));
        traits
            .extend(plan.recipe.score.as_ref().and(rating.score).map(|it| format!("scores {it}")));
        let minutes = plan.recipe.minutes.as_ref().and(rating.minutes);
        traits.extend(minutes.map(|it| format!("takes {it} minutes")));
    }
    if plan.recipe.minimal {
        let ungraded = Recipe {
            level: None,
            needs: None,
            score: None,
            minutes: None,
            se: None,
            ..plan.recipe.clone()
        };
        if distance(tools, &Plan { recipe: ungraded, ..plan.clone() }, puzzle.values(), false)? > 0
        {
            traits.push("has a clue to spare".into());
        }
    }
    Ok(format!("{opening} {}", traits.join(" and ")))
}
