//! Short paths.

use super::{random_symmetry, scrambled};
use crate::board::{Position, Puzzle};
use crate::generate::{Generator, Recipe};
use crate::logic::{Explainer, Level, Step, Technique};
use crate::random::Random;
use crate::search::{Solver, Verdict};

/// The short path of `puzzle`, once it is known to be true at every step and to end.
pub(super) fn checked_short_path(puzzle: &Puzzle) -> Vec<Step> {
    let Ok(Verdict::Unique(solution)) = Solver::new().solve(puzzle) else { panic!("{puzzle}") };
    let mut position = Position::from(puzzle.clone());
    let explanation = Explainer::new().explain_short(&position).unwrap();
    for step in &explanation.steps {
        let holds =
            |it: &crate::logic::Candidate| solution.as_puzzle().given(it.cell) == Some(it.digit);
        assert!(
            step.placements.iter().all(holds) && !step.eliminations.iter().any(holds),
            "{step}"
        );
        assert!(!step.technique.assumes_uniqueness(), "{step}");
        position = step.apply(&position).unwrap();
    }
    assert!(explanation.solved);
    assert_eq!(position.filled().values(), solution.values());
    explanation.steps
}

fn hard_count(steps: &[Step]) -> usize {
    steps.iter().filter(|step| step.technique.level() > Level::Hard).count()
}

#[test]
fn a_short_path_has_few_hard_steps_and_none_above_the_level() {
    for level in [Level::Easy, Level::Hard, Level::Expert, Level::Master, Level::Extreme] {
        let (mut generator, mut counts) = (Generator::new(&level.into(), 3).unwrap(), [0, 0]);
        for index in 0..6 {
            let puzzle = generator.puzzle(index).unwrap().puzzle;
            let short = checked_short_path(&puzzle);
            assert!(short.iter().all(|step| step.technique.level() <= level), "{puzzle}");
            counts[0] += hard_count(&short);
            counts[1] += hard_count(&Explainer::new().explain(&puzzle.into()).unwrap().steps);
        }
        assert!(level < Level::Master || 2 * counts[0] <= counts[1], "{level}: {counts:?}");
    }
}

#[test]
fn a_variant_has_a_short_path_too() {
    for kind in ["killer", "thermo", "anti-knight", "diagonal"] {
        let mut recipe = Recipe::from(Level::Expert);
        recipe.add(kind.parse().unwrap()).unwrap();
        let puzzle = Generator::new(&recipe, 1).unwrap().puzzle(0).unwrap().puzzle;
        assert!(hard_count(&checked_short_path(&puzzle)) > 0, "{kind}");
    }
}

#[test]
fn the_famous_patterns_are_found_in_any_disguise() {
    let famous = [
        (
            Technique::SkLoop,
            "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
        ),
        (
            Technique::Exocet,
            ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
        ),
        (
            Technique::Tridagon,
            "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..",
        ),
    ];
    let mut random = Random::new(5);
    for (technique, text) in famous {
        let puzzle = scrambled(&text.parse().unwrap(), &random_symmetry(&mut random));
        let steps = checked_short_path(&puzzle);
        assert!(steps.iter().any(|step| step.technique == technique), "{technique} in {puzzle}");
    }
}
