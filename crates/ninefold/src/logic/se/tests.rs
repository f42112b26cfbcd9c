use std::sync::atomic::{AtomicUsize, Ordering};

use super::findings::Difficulty;
use super::{Board, METHODS, Method, Solve, se_rating};
use crate::board::{Grid, Layout, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::{CellId, CellSet};
use crate::random::Random;
use crate::search::Solver;
use crate::testing::{corpus, random_puzzle};

/// Random puzzles of our own, one for each rating, as SukakuExplainer rates them with the
/// techniques of 1.2.1.
const RATED: &str = include_str!("rated.tsv");

fn rated(table: &str) -> impl Iterator<Item = (Puzzle, f64)> {
    table.lines().filter_map(|line| {
        let mut fields = line.split('\t');
        let (puzzle, rating) = (fields.next()?, fields.next()?.parse().ok()?);
        Some((puzzle.parse().unwrap(), rating))
    })
}

fn rating(puzzle: &Puzzle) -> Option<f64> {
    se_rating(puzzle, &Cancel::never()).unwrap()
}

fn assert_allows(board: &Board, solution: &Grid) {
    for (cell, &value) in solution.values().iter().enumerate() {
        let digit = crate::Digit::new(value).unwrap();
        assert!(
            (board.places(digit) | board.filled(digit)).contains(CellId::new(cell)),
            "{solution}"
        );
    }
}

#[test]
fn agrees_with_the_explainer_at_every_rating() {
    assert!(rated(RATED).count() > 40);
    for (puzzle, expected) in rated(RATED) {
        assert_eq!(rating(&puzzle), Some(expected), "{puzzle}");
    }
}

#[test]
fn agrees_with_the_rated_corpus() {
    let Some(table) = corpus("rating/se-ratings.tsv") else { return };
    assert_eq!(rated(&table).count(), 2348);
    for (puzzle, expected) in rated(&table) {
        assert_eq!(rating(&puzzle), Some(expected), "{puzzle}");
    }
}

#[test]
fn length_adds_a_tenth_for_each_threshold_passed() {
    let thresholds = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256];
    for nodes in 2..300 {
        let passed = thresholds.iter().filter(|&&threshold| nodes - 2 > threshold).count();
        assert_eq!(Difficulty::new(70, nodes, 0).rating(), 70 + passed as u8, "{nodes}");
    }
}

#[test]
fn no_step_removes_a_true_candidate() {
    let mut random = Random::new(1);
    for _ in 0..150 {
        let (puzzle, solution) = random_puzzle(&Layout::classic(), &mut random);
        let mut solve = Solve::new(puzzle.values(), &Cancel::never());
        while solve.advance(u8::MAX).unwrap() && !solve.board.is_solved() {
            assert_allows(&solve.board, &solution);
        }
        assert!(solve.board.is_solved(), "{puzzle}");
    }
}

#[test]
fn every_kind_of_net_finds_a_sound_step_within_its_band() {
    let (puzzle, _) = rated(RATED).find(|&(_, rating)| rating == 7.8).unwrap();
    let solution = Solver::new().first_solution(&puzzle).unwrap().unwrap();
    let mut solve = Solve::new(puzzle.values(), &Cancel::never());
    let mut stalled = solve.board;
    while solve.hardest < 76 {
        stalled = solve.board;
        assert!(solve.advance(u8::MAX).unwrap());
    }
    let nets = METHODS.iter().filter(|method| matches!(method, Method::Net(_)));
    for (&net, least) in nets.zip([75, 80, 85, 90, 95, 100, 105]) {
        solve.board = stalled;
        let rating = solve.apply(net).unwrap().unwrap();
        assert!((least..least + 6).contains(&rating), "{rating} from {least}");
        assert!(solve.board.candidate_count() < stalled.candidate_count());
        assert_allows(&solve.board, &solution);
    }
}

#[test]
fn only_plain_puzzles_with_one_solution_are_rated() {
    let (puzzle, solution) = random_puzzle(&Layout::classic(), &mut Random::new(2));
    let mut values = solution.values().to_vec();
    assert_eq!(rating(solution.as_puzzle()), Some(0.0));
    values[40] = 0;
    assert_eq!(rating(&Puzzle::new(Layout::classic(), &values).unwrap()), Some(1.0));
    values[0] = values[1];
    assert_eq!(rating(&Puzzle::new(Layout::classic(), &values).unwrap()), None);
    assert_eq!(rating(&Puzzle::empty(Layout::classic())), None);
    let diagonal = Puzzle::new(Layout::classic().with_diagonals(), puzzle.values()).unwrap();
    assert_eq!(rating(&diagonal), None);
}

#[test]
fn stops_at_the_first_poll_that_says_so() {
    let (puzzle, _) = rated(RATED).last().unwrap();
    for allowed in [0, 10, 300] {
        let polls = AtomicUsize::new(0);
        let cancel = Cancel::when(move || {
            let poll = polls.fetch_add(1, Ordering::Relaxed);
            assert!(poll <= allowed, "work went on after it was cancelled");
            poll == allowed
        });
        assert_eq!(se_rating(&puzzle, &cancel), Err(Cancelled));
    }
}
