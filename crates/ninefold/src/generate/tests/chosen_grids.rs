//! Puzzles with the solution that a setter chose.

use super::constraints::{checked, variant};
use super::{made, rating, recipe};
use crate::generate::{GenerateError, Generator, Recipe};
use crate::logic::Level;
use crate::{Puzzle, Solver};

const GRID: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn from(grid: &str, recipe: Recipe) -> Recipe {
    Recipe { solution: Some(grid.parse::<Puzzle>().unwrap().values().to_vec()), ..recipe }
}

#[test]
fn every_kind_of_recipe_keeps_the_grid() {
    for json in [
        "{}",
        r#"{"level":"expert"}"#,
        r#"{"needs":"x-wing"}"#,
        r#"{"clues":{"start":23,"end":23},"symmetry":"none"}"#,
        r#"{"minimal":true,"level":"medium"}"#,
        r#"{"jigsaw":true,"level":"easy"}"#,
        r#"{"rules":{"latin":true},"level":"easy"}"#,
    ] {
        let recipe = from(GRID, recipe(json));
        let puzzles = made(&recipe, 2);
        assert_ne!(puzzles[0].puzzle, puzzles[1].puzzle, "{json}");
        for made in puzzles {
            assert_eq!(made.solution.to_string(), GRID, "{json}");
            assert!(recipe.level.is_none_or(|level| rating(&made.puzzle).level == level));
        }
    }
}

#[test]
fn clues_are_drawn_for_the_grid() {
    for names in ["killer", "arrow,whispers", "palindrome", "clone", "negative-xv", "sandwich"] {
        let puzzle = checked(&from(GRID, variant(names, 9, Some(Level::Easy))));
        assert_eq!(Solver::new().first_solution(&puzzle).unwrap().unwrap().to_string(), GRID);
    }
}

#[test]
fn a_pattern_is_put_on_the_grid_or_refused_with_the_reason() {
    let with = |pattern: &str, level| {
        let recipe = Recipe { pattern: Some(pattern.into()), level, ..Recipe::default() };
        Generator::new(&from(GRID, recipe), 1).unwrap().puzzle(0).map(|it| it.puzzle.to_string())
    };
    let reason =
        |reason: &str| Err(GenerateError::Impossible(format!("on this grid the pattern {reason}")));
    assert_eq!(with(PUZZLE, None).as_deref(), Ok(PUZZLE));
    assert_eq!(with(PUZZLE, Some(Level::Hard)), reason("makes a puzzle that is easy"));
    // 1 and 3 can swap in these four cells.
    let loose: String =
        (0..81).map(|cell| if [32, 35, 41, 44].contains(&cell) { '.' } else { 'x' }).collect();
    assert_eq!(
        with(&loose, None),
        reason("cannot be unique, since it has no clue among r4c6 r4c9 r5c6 r5c9")
    );
}

#[test]
fn a_grid_that_is_no_solution_is_refused_with_the_place() {
    for (grid, recipe, reason) in [
        (PUZZLE, Recipe::default(), "r1c3 is blank"),
        (&GRID.replacen('5', "3", 1), Recipe::default(), "r1c1 and r1c2 both hold 3"),
        (GRID, variant("anti-knight", 9, None), "knight's move"),
        (GRID, variant("killer", 6, None), "81 cells, but the board has 36"),
    ] {
        let refusal = Generator::new(&from(grid, recipe), 1).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}
