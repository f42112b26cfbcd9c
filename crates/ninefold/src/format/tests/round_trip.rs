//! Whatever is written reads back the same.

use super::*;
use crate::board::{Boxes, DigitSet, Puzzle, Rules};
use crate::format::candidates::open_candidates;
use crate::format::{Drawing, FileFormat, numbers};
use crate::random::Random;
use crate::testing;

const TITLES: [&str; 5] = ["Monday", "=SUM(A1)", "<a href=\"x\"> & 'é' – ”", "123456789", PUZZLE];

fn layouts() -> Vec<Layout> {
    let mut layouts = testing::layouts();
    layouts.extend(testing::constrained_layouts());
    layouts.extend([9, 10, 12, 16, 16, 25, 27, 35, 36].map(|size| Layout::sudoku(size).unwrap()));
    layouts.extend([1, 2, 3, 4, 9, 16].map(|size| Layout::latin(size).unwrap()));
    layouts
}

fn alphabet(size: usize, random: &mut Random) -> Alphabet {
    let symbols: Vec<char> = match random.below(6) {
        0 => ('0'..='9').chain('A'..='Z').chain('a'..='z').take(size).collect(),
        1 => ('🌰'..).take(size).collect(),
        2 => ('A'..='Z').rev().chain('а'..='я').take(size).collect(),
        _ => Vec::new(),
    };
    if symbols.len() == size { Alphabet::from_symbols(symbols) } else { Alphabet::default() }
}

/// A record of any density, whose digits do not clash in a row, a column or a box.
fn random_record(layout: &Layout, random: &mut Random) -> Record {
    let size = layout.size();
    let (height, width) = match *layout.boxes() {
        Boxes::Rectangles { height, width } => (usize::from(height), usize::from(width)),
        _ => (size, 1),
    };
    let mut digits: Vec<_> = layout.digits().iter().collect();
    random.shuffle(&mut digits);
    let digit = |i: usize| digits[(i / size * width + i / size / height + i) % size];
    let share = [0, 3, 30, 30, 60, 100][random.below(6)];
    let given = |i| if random.below(100) < share { digit(i).get() } else { 0 };
    let values: Vec<u8> = (0..size * size).map(given).collect();
    let mut position = Position::from(Puzzle::new(layout.clone(), &values).unwrap());
    if random.below(2) == 0 {
        for (index, cell) in layout.cells().enumerate().filter(|&(index, _)| values[index] == 0) {
            let notes: DigitSet = (0..3).map(|_| digits[random.below(size)]).collect();
            match random.below(3) {
                0 => position.set_entry(cell, Some(digit(index))).unwrap(),
                1 => position.set_notes(cell, notes).unwrap(),
                _ => {}
            }
        }
    }
    let title = TITLES.get(random.below(8)).map(|&title| title.into());
    Record { alphabet: alphabet(size, random), title, ..position.into() }
}

/// Writes each of many records twice over, reads them, and asks `is_same` about each.
#[track_caller]
fn assert_round_trips(
    write: impl Fn(&Record) -> Option<(String, ReadOptions)>,
    is_same: impl Fn(&Record, &Record) -> bool,
) {
    let mut random = Random::new(3);
    let mut layouts: Vec<Layout> = (0..4).flat_map(|_| layouts()).collect();
    layouts.extend([Layout::sudoku(64).unwrap(), Layout::latin(100).unwrap()]);
    let (mut report, mut written) = (String::new(), 0);
    for record in layouts.iter().map(|layout| random_record(layout, &mut random)) {
        let Some((text, options)) = write(&record) else { continue };
        written += 1;
        let found: Vec<_> = Reader::new(format!("{text}\n{text}").as_bytes(), options).collect();
        if !matches!(&found[..], [Ok(a), Ok(b)] if is_same(&record, a) && is_same(&record, b)) {
            let shown =
                found.iter().map(|item| item.as_ref().map(|r| r.position.filled().to_string()));
            report += &format!(
                "\n{text:.500}\n  read as {:.300}\n",
                format!("{:?}", shown.collect::<Vec<_>>())
            );
        }
    }
    assert!(report.is_empty() && written > 4, "{report}");
}

fn unaided(text: impl ToString) -> Option<(String, ReadOptions)> {
    Some((text.to_string(), ReadOptions::default()))
}

fn same_givens(a: &Record, b: &Record) -> bool {
    a.position.puzzle() == b.position.puzzle()
}

fn same_board(a: &Record, b: &Record) -> bool {
    let shown = |record: &Record| record.alphabet.line(record.position.filled());
    same_givens(a, b) && shown(a) == shown(b) && a.title == b.title && b.warning.is_none()
}

#[test]
fn json_keeps_everything() {
    assert_round_trips(
        |record| unaided(serde_json::to_string(record).unwrap()),
        |a, b| same_board(a, b) && a.position == b.position,
    );
}

#[test]
fn a_grid_keeps_rules_symbols_and_entries() {
    assert_round_trips(|record| unaided(Drawing::of_record(record)), same_board);
}

#[test]
fn a_pencil_mark_grid_keeps_candidates_too() {
    let open = |record: &Record| {
        let values = record.position.filled().values();
        let open = open_candidates(&record.position).into_iter().zip(values);
        open.map(|(open, &value)| (value == 0).then_some(open)).collect::<Vec<_>>()
    };
    let is_same = |a: &Record, b: &Record| same_board(a, b) && open(a) == open(b);
    let write = |record: &Record| {
        let drawing = Drawing::of_record(record).candidates();
        match record.position.layout().size() {
            // Nothing changes past the first size that is written in numbers.
            37.. => None,
            _ if record.title.is_some() => unaided(drawing.ascii()),
            _ => unaided(drawing.colour(true)),
        }
    };
    assert_round_trips(write, is_same);
}

#[test]
fn lines_read_back_under_the_same_flags() {
    let flags = |record: &Record, alphabet: &Alphabet| {
        let layout = record.position.layout();
        let is_usual = layout.size() > 3 && Layout::sudoku(layout.size()).as_ref() == Ok(layout);
        let rules = if is_usual { Rules::default() } else { layout.into() };
        ReadOptions { rules, alphabet: alphabet.clone(), ..ReadOptions::default() }
    };
    assert_round_trips(
        |r| Some((r.alphabet.line(r.position.puzzle()), flags(r, &r.alphabet))),
        same_givens,
    );
    assert_round_trips(
        |r| Some((numbers(r.position.puzzle()), flags(r, &Alphabet::default()))),
        same_givens,
    );
}

#[test]
fn files_keep_givens_and_titles() {
    for format in [FileFormat::Sdk, FileFormat::SimpleSudoku, FileFormat::OpenSudoku] {
        assert_round_trips(
            |r| unaided([format.header(), &format.record(r).ok()?, format.footer()].concat()),
            |a, b| same_givens(a, b) && (a.title == b.title || format == FileFormat::SimpleSudoku),
        );
    }
}
