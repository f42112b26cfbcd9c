use super::*;
use crate::board::{Cell, Layout, Puzzle, RuleKind};
use crate::format::FileFormat;
use crate::random::Random;
use crate::testing;

/// Writes `record` in both formats, and checks that each reads back as it, with nothing to remark.
#[track_caller]
pub(super) fn assert_survives(record: &Record) {
    for format in [FileFormat::FPuzzles, FileFormat::Link] {
        let text = format.record(record).unwrap();
        let back = read(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(back.position.puzzle(), record.position.puzzle(), "{text}");
        assert_eq!((&back.title, text.lines().count()), (&record.title, 1));
        let is_kept =
            |warning: &String| warning.contains(": the rule text ") && !doubts(record).is_empty();
        assert_eq!(back.author, record.author);
        let warnings: Vec<_> = back.warnings().iter().map(ToString::to_string).collect();
        assert!(warnings.iter().all(is_kept), "{warnings:?}\n{text}");
    }
}

/// `layout` without the clues that would read back as one rule, such as both diagonals.
fn plainest(layout: &Layout) -> Layout {
    let has =
        |name: &str| layout.constraints().iter().filter(|it| it.kind().name() == name).count();
    let bans = has("non-consecutive") + has("non-double") + has("negative-kropki");
    let diagonals = has("single-diagonal") + 2 * usize::from(layout.has_diagonals());
    layout.retaining(|clue| match clue.kind().name() {
        "non-consecutive" | "non-double" => bans == 1,
        "single-diagonal" => diagonals == 1,
        _ => true,
    })
}

fn written(layout: Layout, clues: &[&str]) -> Value {
    let layout = layout.with_constraints(clues.iter().map(|clue| clue.parse().unwrap())).unwrap();
    let record = Puzzle::empty(layout).into();
    assert_survives(&record);
    serde_json::from_str(&FileFormat::FPuzzles.record(&record).unwrap()).unwrap()
}

/// A puzzle with a key of each form.
pub(super) fn crowded_puzzle() -> Value {
    let clues = [
        "killer 3 r1c1 r1c2",
        "arrow r2c2 = r2c1",
        "clone r1c1 = r3c3",
        "little-killer 4 r1c2 r2c1",
        "x-sum 3 r1c1 r1c2 r1c3 r1c4",
        "lockout 2 r4c1 r4c2 r4c3",
        "pencilmark 1 2 r1c1",
        "negative-xv",
    ];
    written(Layout::jigsaw("AAAB ACBB CCDB CDDD").unwrap(), &clues)
}

#[test]
fn every_kind_on_every_board_reads_back() {
    let mut random = Random::new(14);
    let twins = Layout::overlapping([Cell::new(0, 3), Cell::new(6, 9)]).unwrap();
    let boards = [
        Layout::classic().with_windows().unwrap(),
        Layout::with_boxes(3, 2).unwrap().with_diagonals(),
        Layout::latin(5).unwrap(),
        Layout::jigsaw("AAABBB AACBBB ACCCDD ECCDDD EEEFFD EEFFFF").unwrap(),
        Layout::sudoku(12).unwrap(),
        twins,
    ];
    let mut seen = Vec::new();
    for board in boards {
        let grid = testing::random_grid(&board, &mut random);
        let mut kinds: Vec<_> = RuleKind::all().collect();
        random.shuffle(&mut kinds);
        for mix in kinds.chunks(4) {
            let clues =
                mix.iter().flat_map(|&kind| testing::random_clues(kind, &grid, 2, &mut random));
            let layout = board.clone().with_constraints(clues.collect::<Vec<_>>()).unwrap();
            let layout = plainest(&layout);
            seen.extend(layout.kinds());
            let givens: Vec<u8> =
                grid.values().iter().map(|&it| it * u8::from(random.below(4) == 0)).collect();
            let mut record = Record::from(Puzzle::new(layout, &givens).unwrap());
            record.title = Some("\"Q\" & <é😀>".into());
            assert_survives(&record);
        }
    }
    let unseen: Vec<_> =
        RuleKind::all().filter(|kind| !seen.contains(kind)).map(RuleKind::name).collect();
    assert!(unseen.iter().all(|kind| ["samurai", "single-diagonal"].contains(kind)), "{unseen:?}");
    written(Layout::latin(3).unwrap(), &["single-diagonal r1c3 r2c2 r3c1"]);
    let mut samurai = crate::Rules::default();
    samurai.add("samurai".parse().unwrap()).unwrap();
    written(samurai.layout().unwrap(), &[]);
}

#[test]
fn a_key_that_sudokupad_passes_over_is_drawn_and_stated() {
    let puzzle = written(Layout::classic(), &["renban r1c1 r1c2"]);
    assert_eq!(puzzle["renban"][0]["lines"], json!([["R1C1", "R1C2"]]));
    assert_eq!(puzzle["line"][0]["lines"], puzzle["renban"][0]["lines"]);
    assert!(puzzle["ruleset"].as_str().unwrap().contains("\nRenban (pink lines): "));
    let puzzle = written(Layout::latin(4).unwrap(), &["calcudoku * 6 r1c1 r1c2"]);
    assert_eq!(
        (&puzzle["cage"][0]["value"], &puzzle["grid"][0][0]),
        (&json!("6×"), &json!({ "region": null }))
    );
}

#[test]
fn a_clue_that_no_key_holds_is_listed_in_the_rule_text() {
    let clues = ["lockout 3 r1c1 r1c2 r1c3", "pencilmark 1 2 r5c5", "pencilmark 2 3 r5c5"];
    let puzzle = written(Layout::classic(), &clues);
    assert_eq!(
        (&puzzle["lockout"], puzzle["rectangle"].as_array().unwrap().len()),
        (&Value::Null, 2)
    );
    let listed = "Clues for Ninefold 1: lockout 3 r1c1 r1c2 r1c3, pencilmark 2 3 r5c5";
    assert!(puzzle["ruleset"].as_str().unwrap().ends_with(listed));
}

#[test]
fn the_author_and_unread_rules_are_written_again() {
    let record =
        read(fpuzzle(4, json!({ "author": "Anon", "ruleset": "Primes never touch." }))).unwrap();
    let back = read(FileFormat::Link.record(&record).unwrap()).unwrap();
    assert_eq!((back.fields(), doubts(&back)), (record.fields(), doubts(&record)));
    assert_eq!(back.fields().len(), 2);
}
