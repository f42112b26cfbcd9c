//! The levels that small boards have, found by grading all their puzzles.

use std::collections::{BTreeSet, HashSet};

use crate::board::sealed::Parts;
use crate::generate::{Generator, Recipe};
use crate::logic::{Grader, Level};
use crate::search::reference;
use crate::{Cancel, Layout, Puzzle, canon};

/// For each set of cells, whether it misses one of `differences`, 64 sets to a word.
fn ambiguous_sets(cells: usize, differences: impl Iterator<Item = usize>) -> Vec<u64> {
    let mut sets = vec![0; (1_usize << cells).div_ceil(64)];
    for largest in differences.map(|differing| !differing & ((1 << cells) - 1)) {
        sets[largest / 64] |= 1 << (largest % 64);
    }
    for cell in 0..cells {
        let lacking: u64 = (0..64).filter(|set| set >> cell & 1 == 0).map(|set| 1 << set).sum();
        for word in 0..sets.len() {
            sets[word] |= match cell {
                ..6 => sets[word] >> (1 << cell) & lacking,
                _ => sets[word | 1 << (cell - 6)],
            };
        }
    }
    sets
}

/// The levels above easy.
fn levels_of(layout: &Layout) -> BTreeSet<Level> {
    let (cells, mut grader) = (layout.cell_count(), Grader::new(layout, &Cancel::never()).unwrap());
    let grids = reference::solutions(layout, &Puzzle::empty(layout.clone()).allowed(), 200_000);
    let form =
        |grid: &[u8]| canon::canonical(&Puzzle::from_valid(layout.clone(), grid), &Cancel::never());
    let (mut classes, mut levels) = (HashSet::new(), BTreeSet::new());
    let first_row_sorted = grids.iter().filter(|grid| grid[..layout.size()].is_sorted());
    for grid in first_row_sorted.filter(|grid| classes.insert(form(grid).unwrap())) {
        let differing =
            |other: &Vec<u8>| (0..cells).map(|at| usize::from(other[at] != grid[at]) << at).sum();
        let ambiguous =
            ambiguous_sets(cells, grids.iter().filter(|&other| other != grid).map(differing));
        let is_unique = |clues: usize| ambiguous[clues / 64] >> (clues % 64) & 1 == 0;
        let is_minimal = |&clues: &usize| {
            is_unique(clues)
                && (0..cells).all(|at| clues >> at & 1 == 0 || !is_unique(clues ^ 1 << at))
        };
        // More clues never hinder singles, so every harder puzzle is reached through harder ones.
        let (mut waiting, mut seen) =
            (Vec::from_iter((0..1 << cells).filter(is_minimal)), HashSet::new());
        while let Some(clues) = waiting.pop() {
            let values: Vec<u8> = (0..cells).map(|at| grid[at] * (clues >> at & 1) as u8).collect();
            let level = grader.level(&values, Level::Extreme).unwrap();
            if level > Level::Easy {
                levels.insert(level);
                waiting
                    .extend((0..cells).map(|at| clues | 1 << at).filter(|&more| seen.insert(more)));
            }
        }
    }
    levels
}

fn offered(recipe: &Recipe) -> BTreeSet<Level> {
    let is_offered = |&level: &Level| {
        Generator::new(&Recipe { level: Some(level), ..recipe.clone() }, 0).is_ok()
    };
    Level::ALL.into_iter().filter(|&level| level > Level::Easy).filter(is_offered).collect()
}

/// `layout` with neither, either and both of the extra rules.
fn variants(layout: Layout) -> impl Iterator<Item = Layout> {
    let windowed = layout.clone().with_windows().ok();
    [layout]
        .into_iter()
        .chain(windowed)
        .flat_map(|layout| [layout.clone(), layout.with_diagonals()])
}

#[test]
fn plain_small_boards_offer_just_the_levels_that_they_have() {
    let plain = (1..=5).map(Layout::latin).chain([Layout::sudoku(4)]).map(Result::unwrap);
    for layout in plain.flat_map(variants) {
        let recipe = Recipe { layout: layout.clone(), ..Recipe::default() };
        assert_eq!(offered(&recipe), levels_of(&layout), "{layout:?}");
    }
}

/// Every way to finish `map`, whose regions are lettered in order of appearance.
fn jigsaws(map: String, found: &mut Vec<Layout>) {
    if map.len() == 16 {
        return found.extend(Layout::jigsaw(&map));
    }
    let newest = map.bytes().max().map_or(b'A', |letter| letter + 1).min(b'D');
    for letter in (b'A'..=newest).map(char::from).filter(|&letter| map.matches(letter).count() < 4)
    {
        let (at, longer) = (map.len(), format!("{map}{letter}"));
        // No region of four cells reaches further than this from its first.
        let is_near = |first: usize| (at / 4 - first / 4) + (at % 4).abs_diff(first % 4) < 4;
        if map.find(letter).is_none_or(is_near) {
            jigsaws(longer, found);
        }
    }
}

#[test]
fn jigsaws_of_four_rows_offer_just_the_levels_that_some_have() {
    let mut all = Vec::new();
    jigsaws(String::new(), &mut all);
    assert_eq!(all.len(), 117);
    for (nth, base) in variants(Layout::sudoku(4).unwrap()).enumerate() {
        let layouts = all.iter().map(|jigsaw| variants(jigsaw.clone()).nth(nth).unwrap());
        let levels: BTreeSet<Level> = layouts.flat_map(|layout| levels_of(&layout)).collect();
        assert_eq!(offered(&Recipe { layout: base, jigsaw: true, ..Recipe::default() }), levels);
    }
}
