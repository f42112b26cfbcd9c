//! Both searches, held to the reference solver on random mixes of kinds.

use super::*;
use crate::board::sealed::Parts;
use crate::board::{Puzzle, RuleKind};
use crate::cancel::Cancel;
use crate::search::{Coverage, Quota, Solver, Verdict, reference};
use crate::testing::random_mix;

/// More solutions than this are not compared.
const MOST_SOLUTIONS: u64 = 400;

/// What one search lists on its own, with the implied sums.
fn listed_by(is_wide: bool, puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let (layout, cancel) = (puzzle.layout(), Cancel::never());
    let (relations, meter) = (layout.relations(), &mut Meter::new(u64::MAX, &cancel));
    let mut candidates: Vec<Digits> = puzzle.allowed().into_iter().map(Digits::from).collect();
    let mut network = Network::new(layout, &relations, &mut candidates);
    let mut solutions = Vec::new();
    if candidates.contains(&Digits::NONE) {
        return solutions;
    }
    let mut learning = Learning::new(&network, candidates, None);
    if learning.next(&network, 0, meter).is_err() {
        return solutions;
    }
    network.add_narrowers(implied::sums(layout, &relations, &network.houses, learning.root()));
    learning.restart_with(&network);
    let mut wide = Wide::new(&network, learning.root());
    let search: &mut dyn Search = if is_wide { &mut wide } else { &mut learning };
    while let Ok(Some(solution)) = search.next(&network, u64::MAX, meter) {
        solutions.push(solution.iter().map(|digits| digits.least() as u8).collect());
    }
    solutions.sort();
    solutions
}

#[test]
fn both_searches_list_what_holds_allows() {
    let jigsaw = Layout::jigsaw("AAABBB AACBBB ACCCDD ECCDDD EEEFFD EEFFFF").unwrap();
    let boards = [
        (Layout::sudoku(4).unwrap(), 0),
        (Layout::latin(5).unwrap(), 7),
        (Layout::sudoku(6).unwrap(), 11),
        (jigsaw, 9),
        (Layout::classic(), 44),
        (Layout::sudoku(16).unwrap(), 290),
    ];
    let random = &mut Random::new(14);
    let kinds: Vec<RuleKind> = RuleKind::all().collect();
    for &kind in &kinds {
        let (mut compared, mut solutions) = (0, 0);
        for round in 0..3 * boards.len() {
            let (base, givens) = &boards[round % boards.len()];
            let others = (0..round / boards.len()).map(|_| kinds[random.below(kinds.len())]);
            let mix: Vec<RuleKind> = others.chain([kind]).collect();
            let puzzle = random_mix(base, &mix, *givens, random);
            let mut wanted =
                reference::solutions(puzzle.layout(), &puzzle.allowed(), MOST_SOLUTIONS);
            if wanted.len() as u64 == MOST_SOLUTIONS {
                continue;
            }
            wanted.sort();
            assert_eq!(listed_by(false, &puzzle), wanted, "learning, on {puzzle:?}");
            assert_eq!(listed_by(true, &puzzle), wanted, "wide, on {puzzle:?}");
            compared += usize::from(puzzle.layout().kinds().contains(&kind));
            solutions += wanted.len();
        }
        let is_shape = crate::board::Constraint::new(kind).is_err();
        assert!(
            is_shape || compared >= 6,
            "{kind} was compared {compared} times, with {solutions} solutions"
        );
    }
}

/// The reference solver is too slow for boards this open, and they are where learning is used.
#[test]
fn the_searches_agree_on_open_boards() {
    let random = &mut Random::new(15);
    let kinds: Vec<RuleKind> = RuleKind::all().filter(|kind| kind.has_clues()).collect();
    let mut compared = 0;
    for _ in 0..60 {
        let mix: Vec<RuleKind> = (0..7).map(|_| kinds[random.below(kinds.len())]).collect();
        let puzzle = random_mix(&Layout::classic(), &mix, 20, random);
        let found = Solver::new().solutions(&puzzle, MOST_SOLUTIONS).unwrap();
        assert!(found.iter().all(|grid| grid.as_puzzle().conflicts().is_empty()), "{puzzle:?}");
        if (found.len() as u64) < MOST_SOLUTIONS {
            let mut found: Vec<Vec<u8>> = found.iter().map(|grid| grid.values().to_vec()).collect();
            found.sort();
            assert_eq!(listed_by(false, &puzzle), found, "learning, on {puzzle:?}");
            assert_eq!(listed_by(true, &puzzle), found, "wide, on {puzzle:?}");
            compared += usize::from(!found.is_empty());
        }
    }
    assert!(compared >= 5, "only {compared} boards had few solutions");
}

/// With so little work for learning, the other search answers many of the questions.
#[test]
fn both_searches_together_find_the_candidates_of_all_solutions() {
    let random = &mut Random::new(16);
    let kinds: Vec<RuleKind> = RuleKind::all().filter(|kind| kind.has_clues()).collect();
    let mut compared = 0;
    for _ in 0..40 {
        let mix: Vec<RuleKind> = (0..5).map(|_| kinds[random.below(kinds.len())]).collect();
        let puzzle = random_mix(&Layout::classic(), &mix, 24, random);
        let solutions = Solver::new().solutions(&puzzle, 5 * MOST_SOLUTIONS).unwrap();
        if solutions.len() as u64 == 5 * MOST_SOLUTIONS {
            continue;
        }
        let [mut wanted, mut found] = [(); 2].map(|()| Coverage::new(81, Quota::Two));
        solutions.iter().for_each(|grid| wanted.add(grid.values()));
        let cancel = Cancel::never();
        let meter = &mut Meter::new(u64::MAX, &cancel);
        let _ = covering::cover_in_turns(puzzle.layout(), &puzzle.allowed(), 1, meter, &mut found);
        assert_eq!((found.in_some, found.in_several), (wanted.in_some, wanted.in_several));
        compared += usize::from(solutions.len() > 2);
    }
    assert!(compared >= 5, "only {compared} boards had a few solutions");
}

fn empty(size: usize, constraints: &[&str]) -> Puzzle {
    let constraints = constraints.iter().map(|line| line.parse().unwrap());
    Puzzle::empty(Layout::sudoku(size).unwrap().with_constraints(constraints).unwrap())
}

#[test]
fn counts_past_what_is_remembered_are_exact() {
    // Of the 28,200,960 grids of 6x6, one in 720 has its first row in order.
    let puzzle = empty(6, &["thermo r1c1 r1c2 r1c3 r1c4 r1c5 r1c6"]);
    assert_eq!(Solver::new().count(&puzzle, u64::MAX), Ok(28_200_960 / 720));
    let mut grids = Solver::new().solutions(&puzzle, 3 * MOST_REMEMBERED as u64).unwrap();
    assert_eq!(Solver::new().solutions(&puzzle, 10).unwrap(), grids[..10]);
    grids.sort_by(|one, other| one.values().cmp(other.values()));
    grids.dedup();
    assert_eq!(grids.len(), 3 * MOST_REMEMBERED);
}

#[test]
fn the_miracle_sudoku_has_72_grids() {
    let puzzle = empty(9, &["anti-knight", "anti-king", "non-consecutive"]);
    assert_eq!(Solver::new().count(&puzzle, u64::MAX), Ok(72));
}

#[test]
fn impossible_clues_are_refuted_with_next_to_no_work() {
    let row = "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9";
    let back: Vec<&str> = row.split(' ').rev().collect();
    let cases: [&[&str]; 4] = [
        &["killer 12 r1c1 r1c2 r1c3 r2c1 r2c2 r2c3"],
        &[&format!("sandwich 17 {row}"), &format!("sandwich 18 {}", back.join(" "))],
        &["killer 20 r1c1 r1c2 r1c3 r1c4", "killer 24 r1c5 r1c6 r1c7 r1c8 r1c9"],
        &["killer r1c1 r1c2 r1c3 r1c4 r1c5 r2c5 r2c6 r2c7 r2c8 r2c9"],
    ];
    for clues in cases {
        let puzzle = empty(9, clues);
        let outcome = Solver::new().find_one(puzzle.layout(), &puzzle.allowed(), 50_000).unwrap().0;
        assert_eq!(outcome, crate::search::Outcome::NoSolution, "{clues:?}");
    }
}

#[test]
fn a_samurai_board_is_filled_around_its_holes() {
    let mut rules = crate::Rules::default();
    rules.add("samurai".parse().unwrap()).unwrap();
    let layout = rules.layout().unwrap();
    let Ok(Verdict::Multiple(grid, _)) = Solver::new().solve(&Puzzle::empty(layout.clone())) else {
        panic!("an empty samurai board has many solutions");
    };
    assert_eq!(grid.as_puzzle().clue_count(), 5 * 81 - 4 * 9);
    assert_eq!(crate::Grid::new(layout, grid.values()), Ok(grid));
}

#[test]
fn a_long_count_can_be_cancelled() {
    let asked = std::sync::atomic::AtomicU32::new(0);
    let cancel =
        Cancel::when(move || asked.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 20);
    let count = Solver::new().with_cancel(cancel).count(&empty(9, &["anti-king"]), u64::MAX);
    assert_eq!(count, Err(crate::Cancelled));
}
