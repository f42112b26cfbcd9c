//! Puzzles with constraints, for every kind in the table.

use super::{made, rating, recipe};
use crate::generate::{GenerateError, Generator, Recipe, RecipeError};
use crate::logic::{Level, Technique};
use crate::testing::{constrained_layouts, layouts_with_extra_peers};
use crate::{Boxes, Puzzle, RuleKind, Rules, Solver};

#[track_caller]
fn assert_needs_its_constraints(puzzle: &Puzzle) {
    assert!(!puzzle.layout().constraints().is_empty());
    for constraint in puzzle.layout().constraints() {
        let without = puzzle.layout().retaining(|other| other.kind() != constraint.kind());
        let looser = Puzzle::new(without, puzzle.values()).unwrap();
        assert_eq!(Solver::new().count(&looser, 2), Ok(2), "{constraint}: {puzzle}");
    }
}

#[test]
fn a_puzzle_has_its_level_and_needs_its_constraint() {
    for layout in layouts_with_extra_peers() {
        for level in Level::ALL {
            for made in made(&Recipe { layout: layout.clone(), ..level.into() }, 1) {
                assert_eq!(made.puzzle.layout(), &layout);
                assert_eq!(rating(&made.puzzle).level, level, "{layout:?}: {}", made.puzzle);
                assert_needs_its_constraints(&made.puzzle);
            }
        }
    }
}

#[test]
fn the_other_conditions_combine_with_a_constraint() {
    let with_knights = |rest: &str| {
        let rules = r#""rules":{"constraints":[{"kind":"anti-knight"}]}"#;
        let puzzle = made(&recipe(&format!("{{{rules},{rest}}}")), 1).remove(0).puzzle;
        assert_needs_its_constraints(&puzzle);
        puzzle
    };
    assert_eq!(with_knights(r#""clues":{"start":50,"end":50}"#).clue_count(), 50);
    let needs = with_knights(r#""needs":"naked-pair""#);
    assert_eq!(rating(&needs).hardest, Some(Technique::NakedPair));
    let minimal = with_knights(r#""minimal":true"#);
    for cell in (0..81).filter(|&cell| minimal.values()[cell] != 0) {
        let mut looser = minimal.clone();
        looser.values_mut()[cell] = 0;
        assert_eq!(Solver::new().count(&looser, 2), Ok(2));
    }
    let jigsaw = with_knights(r#""jigsaw":true,"level":"easy""#);
    assert!(matches!(jigsaw.layout().boxes(), Boxes::Regions(_)));
    assert_eq!(Rules::from(jigsaw.layout()).layout().as_ref(), Ok(jigsaw.layout()));
}

#[test]
fn rules_without_a_grid_say_so() {
    for jigsaw in [false, true] {
        let rules = r#"{"size":4,"diagonal":true,"constraints":[{"kind":"anti-knight"}]}"#;
        let recipe = Recipe { jigsaw, ..recipe(&format!(r#"{{"rules":{rules}}}"#)) };
        assert_eq!(Generator::new(&recipe, 1).unwrap().puzzle(0), Err(GenerateError::NoSolution));
    }
}

#[test]
fn every_kind_is_added_to_a_recipe_or_refused_by_name() {
    for kind in RuleKind::all() {
        let mut recipe = Recipe::default();
        match recipe.add(kind) {
            Ok(()) => assert!(recipe.jigsaw || recipe.layout.kinds() == [kind], "{kind}"),
            Err(refusal) => assert_eq!(refusal, RecipeError::UnsupportedRule(kind)),
        }
    }
    for layout in constrained_layouts() {
        let refusal = Generator::new(&Recipe { layout: layout.clone(), ..Recipe::default() }, 1);
        assert_eq!(refusal.err(), layout.rule_beyond_peers().map(RecipeError::UnsupportedRule));
    }
}
