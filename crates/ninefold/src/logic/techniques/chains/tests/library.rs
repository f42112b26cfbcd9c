//! Bernhard Hobiger's regression library for HoDoKu: positions that each have a step to find.

use std::collections::BTreeSet;

use super::{effects, eliminated, values};
use crate::board::{Digit, Layout};
use crate::logic::Technique::{self, *};
use crate::logic::cell_set::Small;
use crate::logic::tests::random_symmetry;
use crate::logic::{BitGeometry, Board, CellId, CellSet, Want};
use crate::random::Random;
use crate::testing::corpus;

/// The library's codes, with our technique for each. It has no
/// forcing chains of its own, but an XY-chain is one.
const REGLIB_CODES: [(&str, Technique); 17] = [
    ("0500", SimpleColoring),
    ("0501", SimpleColoring),
    ("0701", XChain),
    ("0702", XyChain),
    ("0702", ForcingChain),
    ("0703", RemotePair),
    ("0706", Aic),
    ("0707", Aic),
    ("0708", Aic),
    ("0709", GroupedAic),
    ("0710", GroupedAic),
    ("0711", GroupedAic),
    ("0901", AlsXz),
    ("0902", AlsXyWing),
    ("0903", AlsChain),
    ("0904", DeathBlossom),
    ("1101", SueDeCoq),
];

/// Candidates as the library writes them: digit, row, column.
fn library_candidates(field: &str) -> BTreeSet<(usize, Digit)> {
    let candidate = |text: &str| {
        let [digit, row, col] = values(text)[..] else { panic!("bad candidate {text}") };
        (usize::from(row - 1) * 9 + usize::from(col - 1), Digit::new(digit).unwrap())
    };
    field.split_whitespace().map(candidate).collect()
}

/// The codes of the cases where no step has just the expected effect. A `seed` scrambles them.
fn unmatched(library: &str, seed: Option<u64>) -> Vec<&str> {
    let (geometry, mut random) =
        (BitGeometry::<Small>::new(&Layout::classic()), seed.map(Random::new));
    let (mut cases, mut unmatched) = (0, Vec::new());
    for line in library.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<&str> = line.split(':').collect();
        for &(_, technique) in REGLIB_CODES.iter().filter(|(code, _)| fields[1].starts_with(code)) {
            let (cells, labels) = match &mut random {
                Some(random) => random_symmetry(random),
                None => (std::array::from_fn(|cell| cell), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
            };
            let mut givens = [0; 81];
            for (&cell, value) in cells.iter().zip(values(fields[3])) {
                givens[cell] = labels[usize::from(value)];
            }
            let moved = |(cell, digit): (usize, Digit)| {
                (CellId::new(cells[cell]), Digit::new(labels[usize::from(digit.get())]).unwrap())
            };
            let mut board = Board::new(&geometry, &givens);
            for (cell, digit) in library_candidates(fields[4]).into_iter().map(moved) {
                board.eliminate(digit, Small::single(cell));
            }
            let expected = library_candidates(fields[5]).into_iter().map(moved).collect();
            let listed = effects(&board, technique, Want::Every);
            if !listed.iter().any(|&effect| eliminated(&[effect]) == expected) {
                unmatched.push(fields[1]);
            }
            cases += 1;
        }
    }
    assert_eq!(cases, 358);
    unmatched
}

#[test]
fn every_case_but_one_is_matched_exactly() {
    let Some(library) = corpus("techniques/reglib-1.3.txt") else { return };
    assert_eq!(unmatched(&library, None), ["0709-2"]);
}

#[test]
#[ignore = "takes ten seconds"]
fn ninety_eight_cases_in_a_hundred_are_matched_when_scrambled() {
    let Some(library) = corpus("techniques/reglib-1.3.txt") else { return };
    for seed in 0..4 {
        let unmatched = unmatched(&library, Some(seed));
        eprintln!("seed {seed}: {unmatched:?}");
        assert!(unmatched.len() * 50 <= 358);
    }
}
