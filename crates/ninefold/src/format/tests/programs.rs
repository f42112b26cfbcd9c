//! The saved games of other programs keep their givens, entries and candidates.

use super::*;
use crate::format::Drawing;

/// One text for each cell of [`PUZZLE`], where r1c3 has an entered 4, and r1c4 the notes 2 and 6.
fn cells(given: impl Fn(u32) -> String, entry: &str, noted: &str, open: &str) -> String {
    let cell = |(index, c): (usize, char)| match (index, c.to_digit(10)) {
        (2, _) => entry.into(),
        (3, _) => noted.into(),
        (_, digit) => digit.map_or(open.into(), &given),
    };
    PUZZLE.chars().enumerate().map(cell).collect()
}

fn open_sudoku(attribute: &str, version: u8, cells: String) -> String {
    format!(
        "<opensudoku><folder><game {attribute}=\"version: {version}&#10;{cells}\"/></folder></opensudoku>"
    )
}

/// The pencil marks of [`STARTED`], in which a last candidate is a lone digit.
fn pencil_marks() -> String {
    let drawn = Drawing::new(&STARTED.parse().unwrap()).candidates().ascii().to_string();
    drawn.replace(['(', ')'], " ")
}

pub(super) fn samples() -> Vec<String> {
    let pair = |value: u32| {
        [value / 32, value % 32].map(|d| char::from_digit(d, 32).unwrap()).iter().collect()
    };
    let moves = "MOVE    :6:R2,0,4\nMOVE    :6:P3,0,2\nMOVE    :6:P3,0,6\nMOVE    :6:P3,0,8\n";
    vec![
        open_sudoku("data", 2, cells(|d| format!("{d}|0|0|"), "4|0|1|", "0|34||1|", "0|0|1|")),
        open_sudoku(
            "data",
            4,
            cells(|d| format!("{d}|0|0|0|"), "4|0|0|1|", "0|2|32|1|", "0|0|0|1|"),
        ),
        open_sudoku(
            "cells_data",
            5,
            cells(|d| format!("{d}|0|0|0|0|"), "4|0|0|0|1|", "0|34|0|1|1|", "0|0|0|3|1|"),
        ),
        format!(
            "https://example.org/sudoku.htm?bd=S9B{}",
            cells(|d| format!("0{d}"), "0d", "1g", "ep")
        ),
        cells(|digit| pair(1 << digit | 1), "0g", "24", "vu"),
        format!(
            "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\nPARAMS  :3:3x3\n\
             DESC    :58:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9\n\
             AUXINFO :81:{SOLUTION}\nNSTATES :1:5\nSTATEPOS:1:4\n{moves}"
        ),
        format!("{}:814 414", PUZZLE.replacen('.', "+4", 1)),
        cells(|digit| format!("<{digit}> "), "*4* ", "26 ", "123456789 ")
            .split_inclusive(' ')
            .collect::<Vec<_>>()
            .chunks(9)
            .map(|row| row.concat() + "\n")
            .collect(),
    ]
}

#[test]
fn saved_games_keep_givens_entries_and_candidates() {
    for text in samples() {
        let position = record(&text).position;
        assert_eq!(position.puzzle().to_string(), PUZZLE, "{text}");
        assert_eq!(position.filled().to_string(), STARTED, "{text}");
        assert_eq!(notes(&position, 0, 3), [2, 6], "{text}");
    }
}

#[test]
fn a_saved_game_in_json_is_the_progress_on_its_puzzle() {
    let boards = format!(
        "[{{\"initialBoard\": \"{SPARSE}\"}}, {{\"initialBoard\": \"{PUZZLE}\", \"solvedBoard\": \"{SOLUTION}\"}}]"
    );
    let text =
        format!("{{\"boards\": {boards}, \"savedGames\": [{{\"currentBoard\": \"{STARTED}\"}}]}}");
    let filled = |record: Record| record.position.filled().to_string();
    let records = Reader::new(text.as_bytes(), ReadOptions::default()).map(Result::unwrap);
    assert_eq!(records.map(filled).collect::<Vec<_>>(), [SPARSE, STARTED]);
    assert_eq!(read(&text), [SPARSE, PUZZLE]);
}

#[test]
fn three_grids_are_one_position() {
    let (givens, state) = (grid(PUZZLE, "", "."), grid(STARTED, "", "."));
    let position = record(&format!("{givens}\n{state}\n{}", pencil_marks())).position;
    assert_eq!(position.puzzle().to_string(), PUZZLE);
    assert_eq!(position.filled().to_string(), STARTED);
    assert_eq!(notes(&position, 4, 4), [5]);
    assert_eq!(
        record(&format!("{givens}\n{}", pencil_marks())).position.puzzle().to_string(),
        PUZZLE
    );
    // Without pencil marks, nothing shows that they are one.
    assert_eq!(
        read(format!("{givens}\n{state}\n{}", grid(SOLUTION, "", ""))),
        [PUZZLE, STARTED, SOLUTION]
    );
}

#[test]
fn a_last_candidate_is_no_given_where_givens_are_marked() {
    let marked = record("<1> 3  24 34\n23 <4> 12 13\n34 13 14 <2>\n24 12 <3> 14");
    assert_eq!(
        (marked.position.filled().clue_count(), notes(&marked.position, 0, 1)),
        (4, vec![3])
    );
    let unmarked = record("1 3 24 34\n23 4 12 13\n34 13 14 2\n24 12 3 14");
    assert_eq!(unmarked.position.puzzle().clue_count(), 5);
    assert!(unmarked.warnings()[0].to_string().starts_with("the lone digit in r1c2"));
}

#[test]
fn a_number_after_a_colon_is_a_deleted_candidate_unless_it_counts_solutions() {
    let struck = record(&format!("{SMALL}:213"));
    assert_eq!((notes(&struck.position, 0, 2), struck.title), (vec![4], None));
    let text = format!("{PUZZLE}:1:{SOLUTION}\n{PUZZLE}:113\n{PUZZLE}:113 213\n");
    let records = Reader::new(text.as_bytes(), ReadOptions::default()).map(Result::unwrap);
    assert_eq!(records.map(|it| it.position.has_notes()).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn a_sukaku_may_have_any_size_up_to_nine() {
    for digits in ["1234", "123456", "12345678"] {
        let size = digits.len();
        let position =
            record(&format!("{:.<size$}{}", ".23", digits.repeat(size * size - 1))).position;
        assert_eq!((position.layout().size(), notes(&position, 0, 0)), (size, vec![2, 3]));
    }
}

#[test]
fn ksudoku_counts_from_b() {
    let save = |kind: &str| {
        format!(
            "<!DOCTYPE ksudoku>\n<ksudoku><game had-help=\"0\"><puzzle><graph type=\"sudoku\" \
             specific-type=\"{kind}\"/><values>bd___e_____c__d_</values></puzzle></game></ksudoku>"
        )
    };
    assert_eq!(read(save("Plain")), [SMALL]);
    assert!(record(&save("XSudoku")).position.layout().has_diagonals());
    assert_eq!(read(save("Roxdoku")), ["line 2: the rule 'Roxdoku' is not supported"]);
}

#[test]
fn the_corpus_of_kept_files_is_read_or_refused_by_name() {
    const REFUSED: [&str; 4] = ["json-cells.json", "mask.json", "triples-27.txt", "triples.csv"];
    let Some(corpora) = std::env::var_os("NINEFOLD_CORPORA") else {
        return eprintln!("skipped: NINEFOLD_CORPORA is not set");
    };
    for entry in std::fs::read_dir(std::path::Path::new(&corpora).join("typed")).unwrap() {
        let path = entry.unwrap().path();
        let beside = |ending| std::fs::read_to_string(path.with_added_extension(ending));
        let Ok(expected) = beside("expected") else { continue };
        let bytes = std::fs::read(&path).unwrap();
        let records: Vec<_> = Reader::new(&bytes[..], ReadOptions::default()).collect();
        if expected.starts_with("refuse") || REFUSED.iter().any(|name| path.ends_with(name)) {
            let is_named =
                |error: &crate::format::ReadError| !error.to_string().contains("no puzzle");
            assert!(matches!(&records[..], [Err(error)] if is_named(error)), "{path:?}");
            continue;
        }
        assert_eq!(read(&bytes), expected.lines().collect::<Vec<_>>(), "{path:?}");
        if let Ok(solution) = beside("solution") {
            let verdict =
                crate::Solver::new().solve(&records[0].as_ref().unwrap().position).unwrap();
            assert!(
                matches!(verdict, crate::Verdict::Unique(grid) if grid.to_string() == solution.trim()),
                "{path:?}"
            );
        }
    }
}
