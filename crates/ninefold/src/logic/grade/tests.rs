use std::collections::BTreeSet;

use super::bands::Bands;
use super::*;
use crate::board::Puzzle;
use crate::format::{ReadOptions, Reader};
use crate::logic::cell_set::Small;
use crate::logic::finders::find;
use crate::logic::simplest::simplest_step;
use crate::logic::tests::{random_symmetry, scrambled};
use crate::logic::{BitGeometry, Effect, GO_ON, Pattern};
use crate::random::Random;
use crate::testing::{corpus, explainable_layouts, random_puzzle};

/// Our score and the published one, for each puzzle of the corpus that has both.
fn published_scores() -> Option<Vec<(u32, u32)>> {
    let mut grader = Grader::new(&Layout::classic(), &Cancel::never()).unwrap();
    let scores = |row: &str| {
        let fields: Vec<&str> = row.split('\t').collect();
        let puzzle: Puzzle = fields[0].parse().unwrap();
        Some((grader.score(puzzle.values())?, fields[2].parse().ok()?))
    };
    Some(corpus("rating/points.tsv")?.lines().skip(1).filter_map(scores).collect())
}

/// The order in which boxes are scanned was chosen to match this many, so they prove nothing.
const TUNING_SCORES: usize = 5;

#[test]
fn the_scores_that_the_scan_order_was_tuned_on_are_pinned() {
    let Some(scores) = published_scores() else { return };
    for (ours, published) in &scores[..TUNING_SCORES] {
        assert_eq!(ours, published);
    }
}

#[test]
fn a_held_out_score_is_within_one_percent_of_the_published_one() {
    let Some(scores) = published_scores() else { return };
    assert!(scores.len() > TUNING_SCORES);
    for &(ours, published) in &scores[TUNING_SCORES..] {
        assert!(ours.abs_diff(published) * 100 <= published, "{ours} against {published}");
    }
}

fn puzzles(layout: &Layout, count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).map(move |index| random_puzzle(layout, &mut Random::for_item(1, index)).0)
}

#[test]
fn the_level_survives_every_symmetry() {
    let (mut grader, mut random) =
        (Grader::new(&Layout::classic(), &Cancel::never()).unwrap(), Random::new(2));
    let mut levels = BTreeSet::new();
    for puzzle in puzzles(&Layout::classic(), 150) {
        let level = grader.level(puzzle.values(), Level::Extreme);
        for _ in 0..4 {
            let copy = scrambled(&puzzle, &random_symmetry(&mut random));
            assert_eq!(grader.level(copy.values(), Level::Extreme), level, "{puzzle} and {copy}");
        }
        levels.extend(level);
    }
    assert!(levels.len() >= 5, "{levels:?}");
}

#[test]
fn level_and_minutes_survive_relabelling_on_every_layout() {
    for layout in explainable_layouts() {
        let (mut grader, top) =
            (Grader::new(&layout, &Cancel::never()).unwrap(), layout.size() as u8 + 1);
        for puzzle in puzzles(&layout, 6) {
            let reversed: Vec<u8> =
                puzzle.values().iter().map(|value| (top - value) % top).collect();
            let mut grade =
                |values| (grader.level(values, Level::Extreme), grader.search_minutes(values));
            assert_eq!(grade(puzzle.values()), grade(&reversed), "{puzzle}");
        }
    }
}

#[test]
fn the_quick_answers_agree_with_the_full_rating() {
    let mut grader = Grader::new(&Layout::classic(), &Cancel::never()).unwrap();
    for puzzle in puzzles(&Layout::classic(), 60) {
        let (values, rating) = (puzzle.values(), grader.rating(puzzle.values()).unwrap());
        assert_eq!(grader.score(values), rating.score);
        let (quick, whole) = (grader.search_minutes(values), rating.minutes);
        assert!(if rating.level == Level::Extreme { quick < whole } else { quick == whole });
        for cap in Level::ALL {
            assert_eq!(grader.level(values, cap), Some(rating.level).filter(|&level| level <= cap));
        }
        let needed: Vec<_> =
            TechniqueSet::CLASSIC.iter().filter(|&t| grader.needs(values, t)).collect();
        assert_eq!(needed.len(), usize::from(rating.score.is_some()), "{puzzle}");
        assert_eq!(grader.finishes(values, TechniqueSet::CLASSIC), rating.score.is_some());
    }
}

#[test]
fn a_beginner_puzzle_has_four_ninths_of_its_cells_given() {
    let mut grader = Grader::new(&Layout::classic(), &Cancel::never()).unwrap();
    let hidden_singles = Technique::HiddenSingle.into();
    let made = (0..).map(|seed| random_puzzle(&Layout::classic(), &mut Random::new(seed)));
    let (puzzle, grid) =
        { made }.find(|made| grader.finishes(made.0.values(), hidden_singles)).unwrap();
    let (mut values, mut clues) = (puzzle.values().to_vec(), puzzle.clue_count());
    for cell in (0..81).filter(|&cell| puzzle.values()[cell] == 0) {
        let expected = if clues >= 36 { Level::Beginner } else { Level::Easy };
        assert_eq!(grader.level(&values, Level::Extreme), Some(expected));
        (values[cell], clues) = (grid.values()[cell], clues + 1);
    }
}

#[test]
fn the_kernel_for_plain_boards_agrees_with_the_general_code() {
    let (geometry, mut work) = (BitGeometry::new(&Layout::classic()), Workspace::default());
    for puzzle in puzzles(&Layout::classic(), 60) {
        let start = Board::<Small>::new(&geometry, puzzle.values());
        for naked in [false, true] {
            let (mut plain, mut general) = (start, start);
            singles::exhaust(&mut plain, naked);
            singles::exhaust_any_layout(&mut general, naked);
            assert_eq!(plain.all_places(), general.all_places());
            assert!(plain.digits().all(|digit| plain.filled(digit) == general.filled(digit)));
        }
        // The kernel also points with a digit's only place, which the technique leaves to singles.
        let mut start = start;
        singles::exhaust(&mut start, false);
        let mut pointed = start;
        let mut apply = |effect: &Effect<Small>, _: &dyn Pattern<Small>| {
            pointed.apply(effect);
            GO_ON
        };
        let _ = find(Technique::CandidateLines, &start, &mut work, &mut apply);
        assert!(Bands::places(&start).after_pointing() == Bands::places(&pointed), "{puzzle}");
    }
}

#[test]
fn locked_digits_in_bulk_end_where_their_steps_do() {
    let (geometry, mut work) = (BitGeometry::new(&Layout::classic()), Workspace::default());
    let (medium, mut claims) = (TechniqueSet::up_to(Level::Medium), 0);
    for puzzle in puzzles(&Layout::classic(), 100) {
        let mut in_bulk = Board::<Small>::new(&geometry, puzzle.values());
        let mut by_steps = in_bulk;
        exhaust(&mut in_bulk, &mut work, medium).unwrap();
        while let Some((effect, technique)) =
            simplest_step(&by_steps, &mut work, medium, |technique, _, _| technique).unwrap()
        {
            by_steps.apply(&effect);
            claims += usize::from(technique == Technique::MultipleLines);
        }
        assert_eq!(in_bulk.all_places(), by_steps.all_places(), "{puzzle}");
    }
    assert!(claims > 20, "{claims}");
}

#[test]
fn minutes_rise_with_the_level() {
    let (geometry, mut grader) = (
        BitGeometry::<Small>::new(&Layout::classic()),
        Grader::new(&Layout::classic(), &Cancel::never()).unwrap(),
    );
    let mut stalled = 0;
    for puzzle in puzzles(&Layout::classic(), 30) {
        if grader.level(puzzle.values(), Level::Easy).is_none() {
            let board = Board::new(&geometry, puzzle.values());
            let times = Level::ALL.map(|level| minutes::minutes(&board, level));
            assert!(times[1..].is_sorted_by(|easier, harder| easier < harder), "{times:?}");
            stalled += 1;
        }
    }
    assert!(stalled > 5);
}

#[test]
#[ignore = "rates 20,000 puzzles, and grades a scrambled copy of each; use --release"]
fn the_level_of_the_path_is_the_level_of_any_copy() {
    let Some(lines) = corpus("solving/random-minimal.txt") else { return };
    let (mut grader, mut random) =
        (Grader::new(&Layout::classic(), &Cancel::never()).unwrap(), Random::new(3));
    for record in Reader::new(lines.as_bytes(), ReadOptions::default()) {
        let puzzle = record.unwrap().position.puzzle().clone();
        let copy = scrambled(&puzzle, &random_symmetry(&mut random));
        let level = grader.rating(puzzle.values()).unwrap().level;
        assert_eq!(grader.level(copy.values(), Level::Extreme), Some(level), "{puzzle}");
    }
}
