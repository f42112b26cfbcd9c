//! The steps that argue from clues, on every kind in the table.

use super::soundness::{Tally, check_lucky_solve, check_path};
use crate::board::{Cell, Grid, Layout, Puzzle, RuleKind};
use crate::cancel::Cancel;
use crate::logic::tables::with_tables;
use crate::logic::{Board, Explainer, Grader, Level, Tables, Technique, TechniqueSet};
use crate::random::Random;
use crate::search::{Outcome, Solver, Verdict};
use crate::testing::{random_clues, random_grid};

/// The givens of `grid` that are left once each solution but itself is ruled out by one.
fn puzzle_of(grid: &Grid, random: &mut Random) -> Puzzle {
    let (mut values, mut solver) = (vec![0; grid.values().len()], Solver::new());
    loop {
        let puzzle = Puzzle::new(grid.layout().clone(), &values).unwrap();
        let Ok(Verdict::Multiple(one, other)) = solver.solve(&puzzle) else { return puzzle };
        let cells: Vec<_> =
            (0..values.len()).filter(|&it| one.values()[it] != other.values()[it]).collect();
        let cell = cells[random.below(cells.len())];
        values[cell] = grid.values()[cell];
    }
}

/// A puzzle on `plain` with some clues of each of `kinds`. `None` if they leave it no grid.
fn with_clues(
    plain: &Layout,
    kinds: &[RuleKind],
    count: usize,
    random: &mut Random,
) -> Option<(Puzzle, Grid)> {
    let grid = random_grid(plain, random);
    let clues: Vec<_> =
        kinds.iter().flat_map(|&kind| random_clues(kind, &grid, count, random)).collect();
    let layout = plain.clone().with_constraints(clues).ok()?;
    let grid = Grid::new(layout.clone(), grid.values()).ok().or_else(|| {
        let Ok(Outcome::Found(values)) = Solver::new().random_grid(&layout, random, u64::MAX)
        else {
            return None;
        };
        Grid::new(layout.clone(), &values).ok()
    })?;
    (!layout.constraints().is_empty()).then(|| (puzzle_of(&grid, random), grid))
}

fn check(puzzle: &Puzzle, solution: &Grid, random: &mut Random, tally: &mut Tally) {
    let mut tables = Tables::new(puzzle.layout(), &Cancel::never()).unwrap();
    with_tables!(&mut tables, |geometry, work| {
        let board = Board::new(geometry, puzzle.values());
        check_path(board, work, solution, false, tally);
        check_lucky_solve(board, work, solution, random, tally);
    });
}

fn kinds_with_clues() -> Vec<RuleKind> {
    RuleKind::all()
        .filter(|&kind| kind.has_clues() && crate::Constraint::new(kind).is_ok())
        .collect()
}

fn check_every_kind(size: usize, puzzles: u64) -> Tally {
    let mut tally = Tally::new();
    for kind in RuleKind::all().filter(|&kind| crate::Constraint::new(kind).is_ok()) {
        for seed in 0..puzzles {
            let mut random = Random::new(seed);
            // Some rules for the whole board leave a small one no grid.
            let on = |size| with_clues(&Layout::sudoku(size).unwrap(), &[kind], size, &mut random);
            let (puzzle, solution) =
                [size, 9].into_iter().find_map(on).unwrap_or_else(|| panic!("{kind}"));
            check(&puzzle, &solution, &mut random, &mut tally);
        }
    }
    tally
}

#[test]
fn every_technique_is_sound_on_every_kind_of_clue() {
    let tally = check_every_kind(6, 2);
    let unseen: TechniqueSet =
        TechniqueSet::OF_CLUES.iter().filter(|it| tally.get(it) <= Some(&0)).collect();
    assert_eq!(unseen, TechniqueSet::EMPTY);
    assert!(tally[&Technique::ForcingNet] > 0);
}

#[test]
#[ignore = "checks 20 puzzles of each kind on a 9x9 board; use --release"]
fn every_technique_is_sound_on_every_kind_of_clue_at_full_size() {
    println!("{:?}", check_every_kind(9, 20));
}

/// Puzzles with three kinds each, on boards with and without boxes.
fn mixed_puzzles(count: u64) -> impl Iterator<Item = (Puzzle, Grid)> {
    let jigsaw = Layout::jigsaw("AAABBB AACBBB ACCCDD ECCDDD EEEFFD EEFFFF");
    let layouts =
        [Layout::sudoku(6), Layout::latin(5), jigsaw, Layout::sudoku(4)].map(Result::unwrap);
    (0..count).filter_map(move |seed| {
        let (mut random, mut kinds) = (Random::new(seed), kinds_with_clues());
        random.shuffle(&mut kinds);
        with_clues(&layouts[seed as usize % layouts.len()], &kinds[..3], 3, &mut random)
    })
}

#[test]
fn kinds_are_sound_together() {
    let (mut random, mut tally) = (Random::new(1), Tally::new());
    mixed_puzzles(40)
        .for_each(|(puzzle, solution)| check(&puzzle, &solution, &mut random, &mut tally));
    assert!(tally[&Technique::TwoClues] > 0);
}

#[test]
fn overlapping_grids_are_solved_soundly_with_and_without_clues() {
    let twins = Layout::overlapping([Cell::new(0, 0), Cell::new(3, 3)]).unwrap();
    let (mut random, mut tally) = (Random::new(2), Tally::new());
    let grid = random_grid(&twins, &mut random);
    check(&puzzle_of(&grid, &mut random), &grid, &mut random, &mut tally);
    assert!(
        tally[&Technique::FinnedXWing] > 0 && tally[&Technique::EmptyRectangle] > 0,
        "{tally:?}"
    );
    let (puzzle, grid) = with_clues(&twins, &["killer".parse().unwrap()], 12, &mut random).unwrap();
    check(&puzzle, &grid, &mut random, &mut tally);
    assert!(tally[&Technique::Combinations] > 0);
}

#[test]
fn nets_alone_finish_a_puzzle_with_clues() {
    let mut explainer = Explainer::new();
    explainer.set_techniques("hidden-single,naked-single,forcing-net".parse().unwrap());
    for (puzzle, solution) in mixed_puzzles(20) {
        let explanation = explainer.explain(&puzzle.into()).unwrap();
        assert!(explanation.solved);
        let mut placements = explanation.steps.iter().flat_map(|step| &step.placements);
        assert!(placements.all(|it| solution.digit(it.cell) == Some(it.digit)));
    }
}

#[test]
fn the_level_is_that_of_the_hardest_step_and_a_cap_only_hides_it() {
    let mut levels = std::collections::BTreeSet::new();
    for (puzzle, _) in mixed_puzzles(60) {
        let rating = Explainer::new().rate(&puzzle.clone().into()).unwrap();
        let hardest = rating.hardest.map_or(Level::Beginner, Technique::level);
        assert_eq!(rating.level.max(Level::Easy), hardest.max(Level::Easy), "{puzzle:?}");
        let mut grader = Grader::new(puzzle.layout(), &Cancel::never()).unwrap();
        for cap in Level::ALL {
            assert_eq!(
                grader.level(puzzle.values(), cap),
                Some(rating.level).filter(|&it| it <= cap)
            );
        }
        levels.insert(rating.level);
    }
    assert!(levels.len() >= 4, "{levels:?}");
}
