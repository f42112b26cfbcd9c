//! The counts against their published values, and against brute force.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::board::{Digit, DigitSet};
use crate::search::reference;

const LATIN_SQUARES: [u128; 10] = [
    1,
    2,
    12,
    576,
    161_280,
    812_851_200,
    61_479_419_904_000,
    108_776_032_459_082_956_800,
    5_524_751_496_156_892_842_531_225_600,
    9_982_437_658_213_039_871_725_064_756_920_320_000,
];

fn boxed(height: usize, width: usize) -> Layout {
    Layout::with_boxes(height, width).unwrap()
}

fn grids(height: usize, width: usize) -> u128 {
    Census::new().grids(&boxed(height, width)).unwrap().get()
}

fn distinct(height: usize, width: usize) -> u128 {
    Census::new().distinct_grids(&boxed(height, width)).unwrap().get()
}

/// Every grid whose first row is in rising order: one for each grid up to relabelling.
fn unlabelled_grids(layout: &Layout) -> Vec<Vec<u8>> {
    let mut allowed = vec![layout.digits(); layout.cell_count()];
    for (cell, digits) in allowed[..layout.size()].iter_mut().enumerate() {
        *digits = DigitSet::from(Digit::from_index(cell));
    }
    reference::solutions(layout, &allowed, u64::MAX)
}

/// The swaps of neighbouring lines within a band, and of neighbouring bands.
fn line_swaps(size: usize, thickness: usize) -> Vec<Vec<usize>> {
    let swap = |line: usize| {
        let mut lines: Vec<usize> = (0..size).collect();
        let length = if line.is_multiple_of(thickness) { thickness } else { 1 };
        lines[line - length..line + length].rotate_left(length);
        lines
    };
    (1..size).map(swap).collect()
}

/// Lists every grid, and walks from each to all that are like it.
fn distinct_by_brute_force(height: usize, width: usize) -> u128 {
    let size = height * width;
    let map = |to: &dyn Fn(usize, usize) -> usize| -> Vec<usize> {
        (0..size * size).map(|cell| to(cell / size, cell % size)).collect()
    };
    let mut moves = Vec::new();
    moves.extend(line_swaps(size, height).iter().map(|rows| map(&|r, c| rows[r] * size + c)));
    moves.extend(line_swaps(size, width).iter().map(|cols| map(&|r, c| r * size + cols[c])));
    moves.extend((height == width).then(|| map(&|r, c| c * size + r)));

    let all = unlabelled_grids(&boxed(height, width));
    let mut seen: HashMap<Vec<u8>, bool> = all.iter().map(|grid| (grid.clone(), false)).collect();
    let mut classes = 0;
    for start in all {
        classes += u128::from(!seen[&start]);
        let mut frontier = vec![start];
        while let Some(grid) = frontier.pop() {
            if std::mem::replace(seen.get_mut(&grid).unwrap(), true) {
                continue;
            }
            for cells in &moves {
                let mut labels = [0; 10];
                (0..size).for_each(|col| labels[usize::from(grid[cells[col]])] = col as u8 + 1);
                frontier.push(cells.iter().map(|&cell| labels[usize::from(grid[cell])]).collect());
            }
        }
    }
    classes
}

#[test]
fn counts_the_published_numbers_of_grids() {
    assert_eq!(grids(2, 2), 288);
    assert_eq!(grids(2, 3), 28_200_960);
    assert_eq!(grids(3, 2), 28_200_960);
    assert_eq!(grids(2, 4), 29_136_487_207_403_520);
    assert_eq!(grids(3, 3), 6_670_903_752_021_072_936_960);
    assert_eq!(grids(1, 4), 576);
}

#[test]
fn counts_agree_with_brute_force() {
    for (height, width) in [(1, 1), (1, 3), (1, 5), (2, 2), (2, 3)] {
        let listed = unlabelled_grids(&boxed(height, width)).len() as u128;
        assert_eq!(grids(height, width), listed * factorial(height * width));
    }
}

#[test]
fn burnside_agrees_with_brute_force() {
    assert_eq!([distinct(2, 2), distinct_by_brute_force(2, 2)], [2, 2]);
    assert_eq!([distinct(2, 3), distinct(3, 2), distinct_by_brute_force(2, 3)], [49, 49, 49]);
}

#[test]
fn counts_the_published_numbers_of_latin_squares() {
    for (order, &squares) in (1..=9).zip(&LATIN_SQUARES) {
        assert_eq!(Census::new().latin_squares(order).unwrap().get(), squares, "order {order}");
    }
    let reduced = [1, 2, 3, 4, 5, 6, 7].map(|n| Census::new().reduced_latin_squares(n).unwrap());
    assert_eq!(reduced, [1, 1, 1, 4, 56, 9408, 16_942_080].map(Count::new));
}

#[test]
#[ignore = "takes several seconds when optimised"]
fn counts_the_latin_squares_of_order_10() {
    assert_eq!(Census::new().latin_squares(10).unwrap().get(), LATIN_SQUARES[9]);
}

#[test]
#[ignore = "takes several seconds when optimised"]
fn counts_the_largest_boards() {
    assert_eq!(grids(2, 5), 1_903_816_047_972_624_930_994_913_280_000);
    assert_eq!(distinct(2, 4), 1_673_187);
    assert_eq!(distinct(3, 3), 5_472_730_538);
}

#[test]
fn refuses_what_is_out_of_reach() {
    let census = Census::new();
    for order in [0, 11, usize::MAX] {
        assert_eq!(census.reduced_latin_squares(order), Err(CensusError::Order(order)));
    }
    for (height, width) in [(2, 6), (4, 3), (8, 8)] {
        let refusal = CensusError::BoxShape { height, width };
        assert_eq!(census.grids(&boxed(height, width)), Err(refusal));
    }
    let refusal = CensusError::DistinctBoxShape { height: 2, width: 5 };
    assert_eq!(census.distinct_grids(&boxed(2, 5)), Err(refusal));
    assert_eq!(census.grids(&Layout::classic().with_diagonals()), Err(CensusError::Variant));
}

#[test]
fn a_runner_may_do_any_part_of_a_stage() {
    for steps in [0, 1, usize::MAX] {
        let census = Census::new().with_runner(move |stage| {
            let done: u64 = std::iter::from_fn(|| stage.step()).take(steps).sum();
            assert!(done == stage.total() || steps < usize::MAX);
        });
        assert_eq!(census.latin_squares(8).unwrap().get(), LATIN_SQUARES[7]);
    }
}

#[test]
fn a_cancel_at_any_moment_gives_no_count() {
    let count = |cancelled_poll: u64| {
        let polls = AtomicU64::new(0);
        let once = Cancel::when(move || polls.fetch_add(1, Ordering::Relaxed) == cancelled_poll);
        Census::new().with_cancel(once).distinct_grids(&boxed(2, 2))
    };
    let cancelled = (0..).take_while(|&poll| count(poll) == Err(Cancelled.into())).count();
    assert!(cancelled > 50, "{cancelled}");
    assert_eq!(count(cancelled as u64), Ok(Count::new(2)));
}

#[test]
fn a_count_serialises_with_every_digit() {
    let json = serde_json::to_string(&Count::new(LATIN_SQUARES[8])).unwrap();
    assert_eq!(json, "\"5524751496156892842531225600\"");
}

#[test]
fn a_constraint_is_refused_by_name() {
    for layout in crate::testing::constrained_layouts() {
        let refusal = Err(CensusError::UnsupportedRule(layout.constraints()[0].kind()));
        assert_eq!(Census::new().grids(&layout), refusal);
        assert_eq!(Census::new().distinct_grids(&layout), refusal);
    }
}
