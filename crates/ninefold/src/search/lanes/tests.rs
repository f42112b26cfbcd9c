//! Every back end, and the solver that takes over from them, is held to the reference backtracker.

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Backend, Feed, Goal, Lanes, Start, Tally};
use crate::board::sealed::Parts;
use crate::random::Random;
use crate::search::{BatchError, reference};
use crate::testing::{corpus, random_grid, random_puzzle};
use crate::{Cancel, Cancelled, Digit, DigitSet, Grid, Layout, Position, Puzzle, Solver};

const LIMIT: u64 = 40;

fn puzzle(board: &[u8; 81]) -> Puzzle {
    Puzzle::new(Layout::classic(), board).unwrap()
}

fn board(line: &str) -> [u8; 81] {
    std::array::from_fn(|cell| line.as_bytes()[cell].saturating_sub(b'0'))
}

/// Unique, multiple, unsolvable, clashing, empty and full boards, with the reference's solutions.
fn samples(seed: u64, rounds: usize) -> Vec<([u8; 81], Vec<Vec<u8>>)> {
    let (layout, mut random) = (Layout::classic(), Random::new(seed));
    let mut boards = vec![[0; 81]];
    for _ in 0..rounds {
        let (unique, grid) = random_puzzle(&layout, &mut random);
        let (unique, full) = (*unique.classic_values().unwrap(), grid.as_puzzle().clone());
        let full = *full.classic_values().unwrap();
        let mut order: Vec<usize> = (0..81).collect();
        random.shuffle(&mut order);
        let (clues, blanks): (Vec<usize>, Vec<usize>) = order.iter().partition(|&&c| unique[c] > 0);
        let changed = |mut board: [u8; 81], cell: usize, value: u8| {
            board[cell] = value;
            board
        };
        let quietly_wrong = (blanks.iter())
            .flat_map(|&cell| (1..=9).filter(move |&v| v != full[cell]).map(move |v| (cell, v)))
            .map(|(cell, value)| changed(unique, cell, value))
            .find(|board| puzzle(board).clash().is_none());
        let looser = changed(unique, clues[0], 0);
        boards.extend([unique, looser, changed(looser, clues[1], 0), full]);
        boards.extend(quietly_wrong);
        boards.push(changed(unique, clues[0] / 9 * 9 + (clues[0] + 1) % 9, unique[clues[0]]));
        boards.push(changed(full, order[0], full[order[0]] % 9 + 1));
    }
    let solutions = |board| reference::solutions(&layout, &puzzle(board).allowed(), LIMIT);
    boards.iter().map(|board| (*board, solutions(board))).collect()
}

#[track_caller]
fn assert_completes(board: &[u8; 81], solution: &[u8]) {
    Grid::new(Layout::classic(), solution).unwrap();
    assert!(board.iter().zip(solution).all(|(&given, &digit)| given == 0 || given == digit));
}

#[test]
fn every_back_end_agrees_with_the_reference_and_with_the_others() {
    let samples = samples(1, 24);
    let boards: Vec<[u8; 81]> = samples.iter().map(|sample| sample.0).collect();
    for limit in [1, 2, LIMIT] {
        let expected = Solver::new().solve_batch(&boards, limit).unwrap();
        for ((board, solutions), solved) in samples.iter().zip(&expected) {
            assert_eq!(solved.count(), limit.min(solutions.len() as u64), "{}", puzzle(board));
            solved.solution().inspect(|solution| assert_completes(board, *solution));
        }
        let counts: Vec<u64> = expected.iter().map(|solved| solved.count()).collect();
        for backend in Backend::for_tests() {
            let mut solver = Solver::new().with_backend(backend);
            assert_eq!(solver.solve_batch(&boards, limit).unwrap(), expected, "{backend}");
            assert_eq!(solver.count_batch(&boards, limit).unwrap(), counts, "{backend}");
        }
    }
}

#[test]
fn the_size_of_a_batch_changes_no_answer() {
    let boards: Vec<[u8; 81]> = samples(2, 10).iter().map(|sample| sample.0).collect();
    let expected = Solver::new().solve_batch(&boards, 2).unwrap();
    for backend in Backend::for_tests() {
        let mut solver = Solver::new().with_backend(backend);
        for size in [0, 1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65] {
            let answers = solver.solve_batch(&boards[..size], 2).unwrap();
            assert_eq!(answers, expected[..size], "{size} puzzles on {backend}");
        }
    }
}

#[test]
fn lanes_that_share_a_puzzle_find_what_one_lane_would() {
    let puzzles: Vec<Puzzle> = samples(3, 8).iter().map(|sample| puzzle(&sample.0)).collect();
    // In so long a stream, each lane has a puzzle to itself.
    let stream = puzzles.iter().cycle().take(puzzles.len() * 4).cloned();
    let alone: Vec<_> = Solver::new().solve_each(stream).take(puzzles.len()).collect();
    for backend in Backend::for_tests() {
        let mut solver = Solver::new().with_backend(backend);
        for (puzzle, verdict) in &alone {
            assert_eq!(&solver.solve(puzzle), verdict, "{puzzle} on {backend}");
            let first = solver.first_solution(puzzle).unwrap();
            assert_eq!(first.as_ref(), verdict.as_ref().unwrap().solution());
        }
    }
}

#[test]
fn lists_hold_each_solution_once_and_begin_alike() {
    let mut solver = Solver::new();
    for (board, mut expected) in samples(4, 8) {
        let list = solver.solutions(&puzzle(&board), LIMIT).unwrap();
        for limit in 0..5 {
            let start = solver.solutions(&puzzle(&board), limit as u64).unwrap();
            assert_eq!(start, list[..limit.min(list.len())]);
        }
        let mut listed: Vec<Vec<u8>> = list.iter().map(|grid| grid.values().to_vec()).collect();
        listed.sort();
        listed.dedup();
        expected.sort();
        assert_eq!(listed.len(), expected.len());
        assert!(listed.len() as u64 == LIMIT || listed == expected);
    }
}

#[test]
fn a_search_alone_makes_the_guesses_that_a_lane_does() {
    struct One<'a>(Option<&'a [u8; 81]>, Tally);
    impl Feed for One<'_> {
        fn next(&mut self) -> Option<(usize, Start<'_>)> {
            Some((0, Start::Values(self.0.take()?)))
        }
        fn answer(&mut self, _: usize, tally: &Tally) {
            self.1 = *tally;
        }
    }
    // It is long enough to move to the lanes on every back end.
    let hard =
        board("000000039000001005003050800008090006070002000100400000009080050020000600400700000");
    let (boards, never) = (samples(9, 30).into_iter().map(|sample| sample.0), Cancel::never());
    for board in boards.chain([hard]) {
        for goal in [Goal::new(2, 2), Goal { patience: 3, ..Goal::new(2, 2) }, Goal::new(600, 2)] {
            let summary = |tally: Tally| {
                let guesses = (tally.count < goal.limit && !tally.gave_up).then(|| tally.guesses());
                (tally.count, tally.gave_up, guesses, tally.kept(goal).to_vec())
            };
            let mut in_lanes = One(Some(&board), Tally::EMPTY);
            Lanes::default().run(goal, &mut in_lanes, &never).unwrap();
            for backend in Backend::for_tests() {
                let mut lanes = Lanes { backend, ..Lanes::default() };
                let alone = lanes.run_one(Start::Values(&board), goal, &never).unwrap();
                assert_eq!(summary(alone), summary(in_lanes.1), "{} on {backend}", puzzle(&board));
            }
        }
    }
}

#[test]
fn a_long_list_is_whole_and_the_same_on_every_back_end() {
    let mut board = [0; 81];
    board[..43]
        .copy_from_slice(&random_grid(&Layout::classic(), &mut Random::new(10)).values()[..43]);
    let mut expected =
        reference::solutions(&Layout::classic(), &puzzle(&board).allowed(), u64::MAX);
    let list = Solver::new().solutions(&puzzle(&board), u64::MAX).unwrap();
    assert!(list.len() > 1200, "too few for parts of every size");
    for backend in Backend::for_tests() {
        let mut solver = Solver::new().with_backend(backend);
        assert!(solver.solutions(&puzzle(&board), 1200).unwrap() == list[..1200], "{backend}");
        assert_eq!(solver.count(&puzzle(&board), u64::MAX), Ok(list.len() as u64), "{backend}");
    }
    let mut listed: Vec<Vec<u8>> = list.iter().map(|grid| grid.values().to_vec()).collect();
    listed.sort();
    expected.sort();
    assert!(listed == expected);
}

#[test]
fn a_list_that_stalls_is_finished_by_the_other_solver() {
    let Some(text) = corpus("solving/sparse-unsolvable.txt") else { return };
    let (mut solver, mut stalls) = (Solver::new(), 0);
    for board in text.lines().take(12).map(board) {
        for cell in (0..81).filter(|&cell| board[cell] != 0) {
            let mut looser = board;
            looser[cell] = 0;
            let mut seen = 0;
            let show = &mut |_: &[u8]| {
                seen += 1;
                if seen < 50 { Continue(()) } else { Break(()) }
            };
            let left = solver.lanes.list(&puzzle(&looser).allowed(), show, &Cancel::never());
            stalls += usize::from(!left.unwrap().is_empty());
            let list = solver.solutions(&puzzle(&looser), 1050).unwrap();
            list.iter().for_each(|grid| assert_completes(&looser, grid.values()));
            let distinct: HashSet<&[u8]> = list.iter().map(Grid::values).collect();
            assert_eq!(solver.count(&puzzle(&looser), 1050), Ok(distinct.len() as u64));
        }
    }
    assert!(stalls > 0);
}

#[test]
fn the_fallback_agrees_with_the_reference() {
    let (mut solver, goal) = (Solver::new(), Goal::new(LIMIT, 2));
    for (board, solutions) in samples(5, 12) {
        let mut tally = Tally::EMPTY;
        solver.take_over(&puzzle(&board).allowed(), goal, &mut tally).unwrap();
        assert_eq!(tally.count, solutions.len() as u64);
        tally.kept(goal).iter().for_each(|solution| assert_completes(&board, solution));
        assert!(tally.count < 2 || tally.solutions[0] != tally.solutions[1]);
    }
}

#[test]
fn notes_restrict_the_solutions() {
    let (layout, mut random) = (Layout::classic(), Random::new(6));
    for _ in 0..20 {
        let grid = random_grid(&layout, &mut random);
        let mut position = Position::from(Puzzle::empty(layout.clone()));
        for cell in layout.cells() {
            let decoys = (0..3).map(|_| Digit::from_index(random.below(9)));
            position.set_notes(cell, decoys.chain(grid.digit(cell)).collect::<DigitSet>()).unwrap();
        }
        let expected = reference::solutions(&layout, &position.allowed(), LIMIT).len() as u64;
        assert_eq!(Solver::new().count(&position, LIMIT), Ok(expected));
        // With so little patience, both engines need several turns.
        let goal = Goal { patience: 1, ..Goal::new(LIMIT, 2) };
        let tally = Solver::new().search_pencil_marks(&position.allowed(), goal).unwrap();
        assert_eq!(tally.count, expected);
        tally.kept(goal).iter().for_each(|solution| assert_completes(&[0; 81], solution));
    }
}

#[test]
fn the_hand_over_comes_at_the_same_guess_however_the_lanes_share() {
    let samples = samples(7, 12);
    let boards: Vec<[u8; 81]> = samples.iter().map(|sample| sample.0).collect();
    let mut first_solutions = Vec::new();
    for patience in [0, 2, 5] {
        let goal = Goal { patience, ..Goal::new(2, 2) };
        let answers = |backend, batch: usize| {
            let mut solver = Solver::new().with_backend(backend);
            let mut kept = vec![Vec::new(); boards.len()];
            for (boards, kept) in boards.chunks(batch).zip(kept.chunks_mut(batch)) {
                let keep = |index: usize, tally: &Tally| kept[index] = tally.kept(goal).to_vec();
                solver.search_boards(boards, goal, keep).unwrap();
            }
            kept
        };
        let expected = answers(Backend::default(), boards.len());
        for ((board, solutions), kept) in samples.iter().zip(&expected) {
            assert_eq!(kept.len(), solutions.len().min(2));
            kept.iter().for_each(|solution| assert_completes(board, solution));
        }
        for backend in Backend::available() {
            assert!(
                answers(backend, 1) == expected && answers(backend, 5) == expected,
                "{backend}"
            );
        }
        first_solutions.push(expected);
    }
    assert!(first_solutions[0] != first_solutions[2], "no search was handed over");
}

#[test]
fn a_long_count_is_exact_and_can_be_cancelled() {
    // Two full bands leave few enough completions for the reference to list.
    let mut board = [0; 81];
    board[..48]
        .copy_from_slice(&random_grid(&Layout::classic(), &mut Random::new(8)).values()[..48]);
    let all = reference::solutions(&Layout::classic(), &puzzle(&board).allowed(), u64::MAX).len();
    assert_eq!(Solver::new().count(&puzzle(&board), u64::MAX), Ok(all as u64));
    assert_eq!(Solver::new().count(&puzzle(&[0; 81]), 10_000), Ok(10_000));

    let polls = Arc::new(AtomicUsize::new(0));
    let cancel = Cancel::when(move || polls.fetch_add(1, Ordering::Relaxed) > 0);
    let mut solver = Solver::new().with_cancel(cancel);
    assert_eq!(solver.count(&puzzle(&[0; 81]), u64::MAX), Err(Cancelled));
    assert_eq!(solver.count(&puzzle(&board), 2), Ok(2), "a cancelled search leaves nothing behind");
}

#[test]
fn a_value_above_nine_is_named_by_row_and_cell() {
    let mut boards = [[0; 81]; 3];
    boards[2][10] = 10;
    let error = Solver::new().solve_batch(&boards, 1).unwrap_err();
    assert!(matches!(error, BatchError::Invalid { row: 2, .. }));
    assert!(error.to_string().contains("r2c2 holds 10"));
}

#[test]
fn the_corpora_get_their_known_verdicts() {
    let lists = [("17-clue", 1), ("top1465", 1), ("hardest-1106", 1), ("multiple-solutions", 2)];
    for (name, count) in lists.into_iter().chain([("sparse-unsolvable", 0)]) {
        let Some(text) = corpus(&format!("solving/{name}.txt")) else { return };
        let lines = text.lines().filter(|line| line.len() >= 81 && !line.starts_with('#'));
        let boards: Vec<[u8; 81]> = lines.take(2000).map(board).collect();
        for (board, solved) in boards.iter().zip(Solver::new().solve_batch(&boards, 2).unwrap()) {
            assert_eq!(solved.count(), count, "{name}: {}", puzzle(board));
            solved.solution().inspect(|solution| assert_completes(board, *solution));
        }
    }
}
