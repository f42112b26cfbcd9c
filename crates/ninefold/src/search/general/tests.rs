use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::board::{Digit, Grid};
use crate::cancel::{Cancel, Cancelled};
use crate::search::{Outcome, Solver, WORK_PER_MILLISECOND, reference};
use crate::testing;

fn solutions(layout: &Layout, allowed: &[DigitSet], limit: u64) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let count =
        Solver::new().search(layout, allowed, limit, &mut |values| found.push(values.to_vec()));
    assert_eq!(count, Ok(found.len() as u64));
    found
}

fn allowed(layout: &Layout, values: &[u8]) -> Vec<DigitSet> {
    values.iter().map(|&value| Digit::new(value).map_or(layout.digits(), DigitSet::from)).collect()
}

fn random_grid(layout: &Layout, random: &mut Random) -> Vec<u8> {
    testing::random_grid(layout, random).values().to_vec()
}

/// About `percent` of a random grid.
fn random_givens(layout: &Layout, percent: usize, random: &mut Random) -> Vec<DigitSet> {
    let mut values = random_grid(layout, random);
    values.iter_mut().filter(|_| random.below(100) >= percent).for_each(|value| *value = 0);
    allowed(layout, &values)
}

#[test]
fn lists_the_same_solutions_as_the_reference() {
    let mut random = Random::new(1);
    for layout in testing::layouts() {
        for round in 0..60 {
            let mut allowed = random_givens(&layout, 30 + round / 2, &mut random);
            for _ in 0..round % 3 {
                let notes = DigitSet::from_bits(random.next().into()) & layout.digits();
                allowed[random.below(layout.cell_count())] = notes;
            }
            let mut expected = reference::solutions(&layout, &allowed, 300);
            let mut found = solutions(&layout, &allowed, 300);
            assert_eq!(found.len(), expected.len(), "{layout:?} {allowed:?}");
            assert_eq!(solutions(&layout, &allowed, 1).first(), found.first());
            if expected.len() < 300 {
                expected.sort();
                found.sort();
                assert_eq!(found, expected);
            }
        }
    }
}

fn assert_distinct_solutions(layout: &Layout, allowed: &[DigitSet], found: &[Vec<u8>]) {
    for values in found {
        Grid::new(layout.clone(), values).unwrap();
        let fits = |(&value, digits): (&u8, &DigitSet)| digits.contains(Digit::new(value).unwrap());
        assert!(values.iter().zip(allowed).all(fits));
    }
    assert_eq!(found.iter().collect::<BTreeSet<_>>().len(), found.len());
}

fn empty(layout: &Layout) -> Vec<DigitSet> {
    vec![layout.digits(); layout.cell_count()]
}

fn count(layout: &Layout, allowed: &[DigitSet], limit: u64) -> u64 {
    Solver::new().search(layout, allowed, limit, &mut |_| {}).unwrap()
}

/// What 50 ms or so of search makes of it.
fn brief_search(layout: &Layout, allowed: &[DigitSet]) -> Outcome {
    let budget = 50 * WORK_PER_MILLISECOND;
    Solver::new().find_one(layout, allowed, budget).unwrap().0
}

#[test]
fn counts_the_known_numbers_of_grids() {
    let latin = |size| Layout::latin(size).unwrap();
    for (layout, grids) in [
        (latin(1), 1),
        (latin(2), 2),
        (latin(5), 161_280),
        (Layout::sudoku(4).unwrap(), 288),
        (Layout::sudoku(4).unwrap().with_diagonals(), 48),
        (latin(2).with_diagonals(), 0),
        (latin(3).with_diagonals(), 0),
        (latin(5).with_diagonals(), 960),
        (latin(6).with_diagonals(), 92_160),
    ] {
        assert_eq!(count(&layout, &empty(&layout), u64::MAX), grids, "{layout:?}");
    }
    let layout = Layout::sudoku(4).unwrap();
    assert_distinct_solutions(&layout, &empty(&layout), &solutions(&layout, &empty(&layout), 300));
    assert_eq!(count(&layout, &empty(&layout), 0), 0);
}

/// Taking a cell's digits one at a time sends the search down quite other paths.
#[test]
fn a_count_that_needs_learning_is_the_sum_of_its_cases() {
    let layout = Layout::sudoku(16).unwrap();
    let mut random = Random::new(2);
    let mut compared = 0;
    while compared < 4 {
        let mut allowed = random_givens(&layout, 43, &mut random);
        let found = solutions(&layout, &allowed, 3000);
        if (100..3000).contains(&found.len()) {
            assert_distinct_solutions(&layout, &allowed, &found);
            let varies = |&cell: &usize| found.iter().any(|values| values[cell] != found[0][cell]);
            let cell = (0..layout.cell_count()).find(varies).unwrap();
            let case = |digit: Digit| {
                allowed[cell] = digit.into();
                count(&layout, &allowed, u64::MAX)
            };
            assert_eq!(layout.digits().iter().map(case).sum::<u64>(), found.len() as u64);
            compared += 1;
        }
    }
}

#[test]
fn any_solution_can_be_the_start_of_the_list() {
    let layout = Layout::sudoku(6).unwrap();
    let allowed = random_givens(&layout, 20, &mut Random::new(3));
    let mut expected = reference::solutions(&layout, &allowed, u64::MAX);
    expected.sort();
    assert!(expected.len() > 10);
    let (houses, cancel) = (Houses::new(&layout), Cancel::never());
    for start in expected.iter().take(10) {
        let candidates = Candidates::new(&houses, &allowed).unwrap();
        let mut list = Solutions::from_known(candidates, start.clone());
        let mut found = vec![start.clone()];
        while list.find_next(&mut Meter::new(u64::MAX, &cancel)).is_ok() {
            found.push(list.values().to_vec());
        }
        found.sort();
        assert_eq!(found, expected);
    }
}

#[test]
fn reduction_keeps_every_solution() {
    let mut random = Random::new(4);
    let mut removed = 0;
    for layout in testing::layouts() {
        let houses = Houses::new(&layout);
        for _ in 0..40 {
            let grid = random_grid(&layout, &mut random);
            let mut notes = |&value: &u8| u128::from(random.next()) | 1 << (value - 1);
            let allowed: Vec<_> = grid
                .iter()
                .map(|value| DigitSet::from_bits(notes(value)) & layout.digits())
                .collect();
            let mut candidates = Candidates::new(&houses, &allowed).unwrap();
            removed += candidates.placements().len();
            candidates.reduce(&mut Meter::new(u64::MAX, &Cancel::never())).unwrap();
            removed -= candidates.placements().len();
            // On larger boards the reference is too slow for notes with no givens.
            let others = (layout.size() <= 6).then(|| reference::solutions(&layout, &allowed, 50));
            for values in others.into_iter().flatten().chain([grid]) {
                assert!(
                    values
                        .iter()
                        .zip(&candidates.digits)
                        .all(|(v, digits)| digits.contains(Digit::new(*v).unwrap()))
                );
            }
        }
    }
    assert!(removed > 100, "{removed}");
}

#[test]
fn the_houses_between_windows_hold_every_digit() {
    let mut with_more = 0;
    for (height, width) in [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3)] {
        let layout = Layout::with_boxes(height, width).unwrap().with_windows().unwrap();
        let houses = Houses::new(&layout);
        with_more += usize::from(houses.cells.len() > layout.houses().count());
        let values = testing::random_grid(&layout, &mut Random::new(5)).values().to_vec();
        for cells in houses.cells.iter() {
            let digits: BTreeSet<u8> = cells.iter().map(|&cell| values[cell as usize]).collect();
            assert_eq!(digits.len(), layout.size(), "{layout:?}");
        }
    }
    assert!(with_more >= 2);
}

#[test]
fn escapes_pigeonhole_traps() {
    let layout = Layout::sudoku(36).unwrap();
    let mut crowded_row = empty(&layout);
    crowded_row[..19].fill(DigitSet::up_to(18));
    assert_eq!(brief_search(&layout, &crowded_row), Outcome::NoSolution);

    // The digit 1 has only 17 columns for the first 18 rows.
    let layout = Layout::latin(36).unwrap();
    let mut crowded_digit = empty(&layout);
    for row in crowded_digit.chunks_mut(36).take(18) {
        row[17..].fill(layout.digits() - DigitSet::up_to(1));
    }
    assert_eq!(brief_search(&layout, &crowded_digit), Outcome::NoSolution);
}

#[test]
fn decides_the_grids_that_stall_backtrackers() {
    for name in ["solving/sparse-unsolvable.txt", "solving/awkward.txt"] {
        let Some(text) = testing::corpus(name) else { return };
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let values: Vec<u8> = line.bytes().take(81).map(|b| b.saturating_sub(b'0')).collect();
            let (layout, verdict) = (Layout::classic(), line.split(' ').nth(1).unwrap_or("none"));
            let allowed = allowed(&layout, &values);
            assert_ne!(brief_search(&layout, &allowed), Outcome::Undecided);
            assert_eq!(
                ["none", "unique", "multiple"][count(&layout, &allowed, 2) as usize],
                verdict
            );
        }
    }
}

#[test]
fn fills_empty_boards_of_every_kind() {
    let sudoku = |size| Layout::sudoku(size).unwrap();
    for layout in [
        sudoku(64),
        Layout::with_boxes(6, 4).unwrap(),
        Layout::latin(100).unwrap(),
        Layout::latin(67).unwrap().with_diagonals(),
        sudoku(64).with_windows().unwrap(),
        sudoku(16).with_windows().unwrap().with_diagonals(),
        sudoku(42).with_windows().unwrap().with_diagonals(),
    ] {
        let found = solutions(&layout, &empty(&layout), 2);
        assert_eq!(found.len(), 2);
        assert_distinct_solutions(&layout, &empty(&layout), &found);
    }
}

#[test]
fn fills_every_empty_windoku_with_no_search() {
    let shapes = (2..=32).flat_map(|height| (2..=64 / height).map(move |width| (height, width)));
    let boxed = shapes.map(|(height, width)| Layout::with_boxes(height, width));
    let layouts = boxed.chain((90..=100).map(Layout::latin)).flat_map(|l| l?.with_windows());
    for layout in layouts.filter(|layout| layout.size() > 4) {
        let filled = Solver::new().find_one(&layout, &empty(&layout), 100);
        let Ok((Outcome::Found(values), _)) = filled else { panic!("{layout:?}") };
        assert_distinct_solutions(&layout, &empty(&layout), &[values]);
    }
}

#[test]
fn lists_solutions_of_loose_grids_and_of_groups_wider_than_a_mask() {
    let mut random = Random::new(6);
    for (layout, percent) in [(Layout::sudoku(25).unwrap(), 25), (Layout::latin(70).unwrap(), 1)] {
        let allowed = random_givens(&layout, percent, &mut random);
        let found = solutions(&layout, &allowed, 10);
        assert_eq!(found.len(), 10);
        assert_distinct_solutions(&layout, &allowed, &found);
    }
}

#[test]
fn belief_propagation_favours_a_solution_of_a_tight_grid() {
    let layout = Layout::sudoku(16).unwrap();
    let houses = Houses::new(&layout);
    let candidates =
        Candidates::new(&houses, &random_givens(&layout, 42, &mut Random::new(7))).unwrap();
    let cover = candidates.cover(&candidates.placements());
    let (mut belief, cancel) = (belief::Belief::new(&cover, 0), Cancel::never());
    let unsatisfied = |_| {
        belief.advance(WORK_PER_MILLISECOND / 10, &mut Meter::new(u64::MAX, &cancel)).unwrap();
        let favoured: Vec<bool> = belief.favoured().collect();
        let takers = |members: &[u32]| members.iter().filter(|&&m| favoured[m as usize]).count();
        cover.groups.iter().filter(|members| takers(members) != 1).count()
    };
    assert!(cover.groups.len() > 300);
    assert!((0..500).map(unsatisfied).any(|groups| groups == 0));
}

#[test]
fn random_grids_follow_their_seed_and_reach_every_grid() {
    let layout = Layout::sudoku(4).unwrap();
    let grid = |seed| random_grid(&layout, &mut Random::new(seed));
    assert_eq!(grid(1), grid(1));
    assert_eq!((0..5000).map(grid).collect::<BTreeSet<_>>().len(), 288);
}

#[test]
fn earlier_searches_leave_no_trace() {
    let (mut solver, mut random) = (Solver::new(), Random::new(8));
    for layout in testing::layouts().iter().flat_map(|layout| [layout, layout]) {
        let allowed = random_givens(layout, 20, &mut random);
        let mut found = Vec::new();
        let mut keep = |values: &[u8]| found.push(values.to_vec());
        solver.search(layout, &allowed, 20, &mut keep).unwrap();
        assert_eq!(found, solutions(layout, &allowed, 20));
    }
}

#[test]
fn a_spent_budget_or_a_cancellation_is_never_a_verdict() {
    let layout = Layout::sudoku(25).unwrap();
    let mut random = Random::new(9);
    let outcome = Solver::new().random_grid(&layout, &mut random, 1000);
    assert_eq!(outcome, Ok(Outcome::Undecided));

    for allowed in [empty(&layout), random_givens(&layout, 20, &mut random)] {
        for patience in [0, 2, 30] {
            let polls = AtomicU32::new(0);
            let cancel = Cancel::when(move || polls.fetch_add(1, Ordering::Relaxed) >= patience);
            let counted =
                Solver::new().with_cancel(cancel).search(&layout, &allowed, u64::MAX, &mut |_| {});
            assert_eq!(counted, Err(Cancelled));
        }
    }
}
