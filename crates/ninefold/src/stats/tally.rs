//! Counts that can be added up in any order.

use std::collections::BTreeMap;

use super::{Digits, Spread, Summary, Usage, Verdicts};
use crate::generate::Symmetry;
use crate::logic::{Level, Rating, Technique};

/// What a [`Survey`](super::Survey) has counted. It starts empty, as its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    verdicts: Verdicts,
    clues: BTreeMap<usize, u64>,
    symmetry: BTreeMap<Symmetry, u64>,
    levels: BTreeMap<Level, u64>,
    techniques: BTreeMap<Technique, Usage>,
    by_size: BTreeMap<usize, CellCounts>,
}

/// How often each cell held each value, blanks included, on boards of one size.
#[derive(Clone, Debug, PartialEq, Eq)]
struct CellCounts {
    puzzles: u64,
    givens: Vec<u64>,
    solutions: Vec<u64>,
}

impl Tally {
    /// Adds the counts of `other`.
    pub fn merge(&mut self, other: &Self) {
        self.verdicts.unique += other.verdicts.unique;
        self.verdicts.multiple += other.verdicts.multiple;
        self.verdicts.none += other.verdicts.none;
        self.verdicts.unknown += other.verdicts.unknown;
        add_counts(&mut self.clues, &other.clues);
        add_counts(&mut self.symmetry, &other.symmetry);
        add_counts(&mut self.levels, &other.levels);
        for (&technique, &usage) in &other.techniques {
            self.use_technique(technique, usage);
        }
        for (&size, theirs) in &other.by_size {
            let ours = self.cells(size);
            ours.puzzles += theirs.puzzles;
            let totals = ours.givens.iter_mut().chain(&mut ours.solutions);
            totals.zip(theirs.givens.iter().chain(&theirs.solutions)).for_each(|(a, b)| *a += b);
        }
    }

    /// The counts so far, with the tests against chance.
    pub fn summary(&self) -> Summary {
        let digits = |(&size, cells): (&usize, &CellCounts)| {
            let spread = |counts: &[u64]| {
                Spread::test(counts.chunks(size + 1).map(|cell| cell[1..].to_vec()).collect())
            };
            let (givens, solutions) = (spread(&cells.givens), spread(&cells.solutions));
            Digits { size, puzzles: cells.puzzles, givens, solutions }
        };
        Summary {
            version: Summary::VERSION,
            puzzles: self.clues.values().sum(),
            verdicts: self.verdicts,
            clues: self.clues.clone(),
            symmetry: with_zeros(&self.symmetry, Symmetry::ALL),
            rated: self.levels.values().sum(),
            levels: with_zeros(&self.levels, &Level::ALL),
            techniques: self.techniques.clone(),
            digits: self.by_size.iter().map(digits).collect(),
        }
    }

    /// `solutions` is how many were found, if the search ended, and `solution` is the only one.
    pub(super) fn count(
        &mut self,
        size: usize,
        givens: &[u8],
        solutions: Option<u64>,
        solution: Option<&[u8]>,
    ) {
        *match solutions {
            None => &mut self.verdicts.unknown,
            Some(0) => &mut self.verdicts.none,
            Some(1) => &mut self.verdicts.unique,
            Some(_) => &mut self.verdicts.multiple,
        } += 1;
        *self.clues.entry(givens.iter().filter(|&&value| value != 0).count()).or_default() += 1;
        let mut is_symmetric = false;
        for &kind in Symmetry::ALL {
            if kind != Symmetry::None && kind.holds_for(givens, size) {
                *self.symmetry.entry(kind).or_default() += 1;
                is_symmetric = true;
            }
        }
        if !is_symmetric {
            *self.symmetry.entry(Symmetry::None).or_default() += 1;
        }
        let cells = self.cells(size);
        cells.puzzles += 1;
        for (counts, values) in
            [(&mut cells.givens, givens), (&mut cells.solutions, solution.unwrap_or_default())]
        {
            let by_cell = counts.chunks_exact_mut(size + 1).zip(values);
            by_cell.for_each(|(counts, &value)| counts[usize::from(value)] += 1);
        }
    }

    pub(super) fn count_rating(&mut self, rating: &Rating) {
        *self.levels.entry(rating.level).or_default() += 1;
        for (&technique, &steps) in &rating.techniques {
            self.use_technique(technique, Usage { puzzles: 1, steps: steps.into() });
        }
    }

    fn use_technique(&mut self, technique: Technique, usage: Usage) {
        let total = self.techniques.entry(technique).or_default();
        total.puzzles += usage.puzzles;
        total.steps += usage.steps;
    }

    fn cells(&mut self, size: usize) -> &mut CellCounts {
        let zeros = || vec![0; size * size * (size + 1)];
        let empty = || CellCounts { puzzles: 0, givens: zeros(), solutions: zeros() };
        self.by_size.entry(size).or_insert_with(empty)
    }
}

fn add_counts<K: Copy + Ord>(totals: &mut BTreeMap<K, u64>, counts: &BTreeMap<K, u64>) {
    counts.iter().for_each(|(&key, count)| *totals.entry(key).or_default() += count);
}

fn with_zeros<K: Copy + Ord>(counts: &BTreeMap<K, u64>, keys: &[K]) -> BTreeMap<K, u64> {
    keys.iter().map(|&key| (key, counts.get(&key).copied().unwrap_or(0))).collect()
}
