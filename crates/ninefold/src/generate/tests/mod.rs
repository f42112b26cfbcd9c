mod bias;
mod boards;
mod chosen_grids;
mod constraints;
mod recipes;
mod refusals;
mod small_boards;

use super::{Generated, Generator, Recipe};
use crate::board::sealed::Parts;
use crate::logic::{Grader, Rating};
use crate::search::reference;
use crate::{Cancel, Grid, Puzzle, Solver};

/// The first `count` puzzles of a run, each checked to have its solution and no other.
#[track_caller]
fn made(recipe: &Recipe, count: u64) -> Vec<Generated> {
    let mut generator = Generator::new(recipe, 1).unwrap();
    let made: Vec<Generated> = generator.puzzles(0..count).map(Result::unwrap).collect();
    for Generated { puzzle, solution, .. } in &made {
        let layout = puzzle.layout();
        Grid::new(layout.clone(), solution.values()).unwrap();
        let solutions = if layout.size() <= 9 && !recipe.jigsaw && puzzle.clue_count() > 21 {
            reference::solutions(layout, &puzzle.allowed(), 2)
        } else {
            let grids = Solver::new().solutions(puzzle, 2).unwrap();
            grids.iter().map(|grid| grid.values().to_vec()).collect()
        };
        assert_eq!(solutions, [solution.values()], "{puzzle}");
    }
    made
}

fn rating(puzzle: &Puzzle) -> Rating {
    Grader::new(puzzle.layout(), &Cancel::never()).unwrap().rating(puzzle.values()).unwrap()
}

/// A recipe from JSON, which is also how the bindings give one.
fn recipe(json: &str) -> Recipe {
    serde_json::from_str(json).unwrap()
}
