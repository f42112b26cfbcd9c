//! A fault is named, keeps its place, and harms no other record.

use std::io::{self, Read};

use super::*;
use crate::format::InputFormat;

#[test]
fn a_bad_line_shifts_nothing() {
    let between =
        |bad: &str, error| (format!("{PUZZLE}\n{bad}\n{SPARSE}"), vec![PUZZLE, error, SPARSE]);
    assert_reads(&[
        between(&PUZZLE[1..], "line 2: found 80 cells"),
        between(&format!("{PUZZLE}1 hard"), "line 2: found 82 cells"),
        between(&PUZZLE[..20], "line 2: found 20 cells"),
        between(&PUZZLE[..40], "line 2: found 40 cells"),
        between(&PUZZLE.replacen('.', "O", 1), "line 2: r1c3 holds 'O'"),
        between(&PUZZLE.replacen('.', "?", 1), "line 2: r1c3 holds '?'"),
        between(&format!("{SOLUTION},{}", &PUZZLE[1..]), "line 2: found 80 cells"),
        between(&format!("4.3E+78,{SOLUTION}"), "line 2: found the number 4.3E+78"),
        between(
            &PUZZLE.replace('.', "0")[1..],
            "line 2: found 80 cells, but a 9x9 board has 81; if",
        ),
        between("invalid", "line 2: found 'invalid'"),
        between(&"x".repeat(2 << 20), "line 2: the line is longer than the limit of 1 MB"),
        between(&format!("{{\"puzzle\": \"{PUZZLE}\", \"version\": 2}}"), "line 2: the record has"),
    ]);
}

#[test]
fn a_bad_grid_takes_no_rows_from_the_next() {
    let good = grid(SPARSE, " ", ".");
    let changed = |row: usize, text: &str, gap: &str, error| {
        let mut rows = rows(PUZZLE, " ", ".");
        rows[row] = text.into();
        rows.retain(|row| !row.is_empty());
        (format!("{}\n{gap}{good}", rows.join("\n")), vec![error, SPARSE])
    };
    assert_reads(&[
        changed(0, "5 3 . . 7 . . .", "", "line 1: row 1 has 8 cells"),
        changed(4, "4 . . 8 . 3 . . 1 2", "", "line 5: row 5 has 10 cells"),
        changed(4, "4 . . 8 .", "", "line 5: row 5 has 5 cells"),
        changed(4, "4 . . 8 . NaN . . 1", "", "line 5: r5c6 holds 'NaN'"),
        changed(4, "4 . . 8 . 13 . . 1", "", "line 5: r5c6 holds '13'"),
        changed(4, "4 . . 8 . -3 . . 1", "", "line 5: r5c6 holds '-3'"),
        changed(4, "", "\n", "line 1: found 8 rows"),
        changed(4, "", "Next\n", "line 1: found 8 rows"),
        (good.replacen('\n', "\n\n", 2).repeat(2), vec![SPARSE, SPARSE]),
        (
            format!("3\n{}", grid(PUZZLE, " ", "0").repeat(2)),
            vec![PUZZLE, PUZZLE, "the count says 3"],
        ),
    ]);
}

#[test]
fn a_table_never_gives_the_solution_for_the_puzzle() {
    let row = |field: &str, error| {
        (format!("puzzle,solution\n{field},{SOLUTION}\n{PUZZLE},\n"), vec![error, PUZZLE])
    };
    assert_reads(&[
        (format!("solution,puzzle\n{SOLUTION}\n"), vec!["line 2: the column 'puzzle' is empty"]),
        row("", "line 2: the column 'puzzle' is empty"),
        row("n/a", "line 2: found 'n/a'"),
        row("4.3E+78", "line 2: found the number 4.3E+78"),
        row("\"4,3E+78\"", "line 2: found the number 4,3E+78"),
        (format!("puzzle,note\n{PUZZLE},\"open\n"), vec!["line 2: bad CSV: a quote"]),
    ]);
}

#[test]
fn a_line_that_has_lost_its_puzzle_never_gives_its_solution() {
    const LONE: &str = "found only a solution";
    let pair = format!("{PUZZLE},{SOLUTION}");
    let zeros = PUZZLE.replace('.', "0");
    for skip_titles in [false, true] {
        let read = |text: String| {
            read_quickly(&text, ReadOptions { skip_titles, ..ReadOptions::default() })
        };
        for left in
            ["", "n/a", "???", "5", "530070000", &PUZZLE[..12], &zeros[..30], &"z".repeat(81)]
        {
            let found =
                read(format!("{left},{SOLUTION}\n{pair}\n{pair}\n{left},{SOLUTION}\n{pair}\n"));
            assert_eq!([&found[1], &found[2], &found[4]], [PUZZLE; 3], "{left}");
            assert!(
                found[0].starts_with("line 1: ") && found[3].starts_with("line 4: "),
                "{found:?}"
            );
        }
        assert!(read(format!("{PUZZLE} {SOLUTION}\n {SOLUTION}\n"))[1].contains(LONE));
        assert!(read(format!("{SOLUTION},{PUZZLE}\n{SOLUTION},\n"))[1].contains(LONE));
        assert!(read(format!(",{SOLUTION}\n"))[0].contains(LONE));
        assert!(read(",1324241331424231\n".into())[0].contains(LONE));
        // A full grid is a puzzle where nothing shows that one is missing.
        assert_eq!(read(format!("1,{SOLUTION}\n2,{SOLUTION}\n")), [SOLUTION; 2]);
        assert_eq!(
            read(format!("{pair}\n{SOLUTION},{SOLUTION}\n{SOLUTION}:0\n")),
            [PUZZLE, SOLUTION, SOLUTION]
        );
    }
}

#[test]
fn a_damaged_game_id_or_link_keeps_its_place() {
    let good = "2x2:1d4e2b3a";
    let link = format!("https://example.org/?s={PUZZLE}");
    for bad in
        ["2x2:1d4?2b3a", "2?2:1d4e2b3a", "2x2;1d4e2b3a", "2x21d4e2b3a", "2x2:1", "2x2:1d4e2b"]
    {
        let found = read(format!("{good}\n{bad}\n{good}\n"));
        assert!(found.len() == 3 && found[1].starts_with("line 2: "), "{bad}: {found:?}");
    }
    assert_reads(&[
        (
            format!("{link}\n{}\n{link}", &link[..30]),
            vec![PUZZLE, "line 2: this link holds no", PUZZLE],
        ),
        (format!("https://example.org/about\n{PUZZLE}"), vec![PUZZLE]),
        ("https://example.org/puzzle/17".into(), vec!["line 1: this link holds no"]),
    ]);
}

#[test]
fn one_bad_byte_in_a_game_shifts_no_other() {
    let game = |puzzle: &str| format!("<game state=\"1\" data=\"{}\"/>", puzzle.replace('.', "0"));
    for between in ["\n", ""] {
        let before = format!("<opensudoku>\n{}{between}", game(PUZZLE));
        let text = format!("{before}{}{between}{}</opensudoku>", game(STARTED), game(SPARSE));
        for index in before.len()..before.len() + game(STARTED).len() {
            for byte in *b"\xff\0X<>\"&!?/ \n" {
                let mut bytes = text.clone().into_bytes();
                bytes[index] = byte;
                let found = read(&bytes);
                let is_whole = found.len() == 3 && found[0] == PUZZLE && found[2] == SPARSE;
                assert!(is_whole, "{}\n{found:?}", String::from_utf8_lossy(&bytes));
            }
        }
    }
}

#[test]
fn what_is_not_read_is_named() {
    let cells = r#"{"row": 1, "col": 2, "value": 3},"#.repeat(5);
    let mask = PUZZLE.replace(|c: char| c != '.', "1").replace('.', "0");
    for (text, cause) in [
        (format!("{{\"cells\": [{}]}}", cells.trim_end_matches(',')), "cells one by one"),
        ("[[0,0,5],[0,1,3],[0,4,7],[1,0,6]]".into(), "cells one by one"),
        ("row,col,value\n1,1,5\n1,2,3\n1,5,7\n2,1,6\n".into(), "cells one by one"),
        ("115 123 157 216 241 259 265 329 338 386 418 456 493".into(), "cells one by one"),
        (format!("{{\"solution\": \"{SOLUTION}\", \"mask\": \"{mask}\"}}"), "a mask"),
        (
            format!(
                "{{\"grid\": \"{SOLUTION}\", \"shown\": [{}]}}",
                rows(&mask, ",", "").join(",")
            ),
            "a mask",
        ),
        ("SCv7_32_f2eamlia5v54o2eelh55".into(), "sudoku.coach"),
        ("PAR1\x15\x04".into(), "Parquet"),
        (grid(PUZZLE, ",", "").replacen(",,1", ",n/a,1", 1), "r2c3 holds 'n/a'"),
        (grid(PUZZLE, ",", "").replacen("3,,", "3,n/a,", 1), "r1c3 holds 'n/a'"),
        (rows(PUZZLE, "", " ")[1..].join("\n"), "do not line up"),
    ] {
        let found = read(&text);
        assert!(found.len() == 1 && found[0].contains(cause), "{text}\n{found:?}");
    }
}

#[test]
fn documents_name_their_faults() {
    let object = format!("{{\"puzzle\":\"{PUZZLE}\"}}");
    assert_reads(&[
        (format!("{}\n{object}", &object[..50]), vec!["line 1: bad JSON", PUZZLE]),
        (format!("[\"{PUZZLE}\", \"oops\", {object}]"), vec![PUZZLE, "line 1: item 2", PUZZLE]),
        ("[[1,0,0,0],[0,0,0],[0,0,0,0],[0,0,0,0]]".into(), vec!["line 1: row 2 has 3 cells"]),
        ("[".repeat(100_000), vec!["line 1: the JSON is nested deeper"]),
        (
            format!("<opensudoku>\n<game data=\"{PUZZLE}\"/>\n<game"),
            vec![PUZZLE, "line 3: bad XML"],
        ),
        ("3x3#12345".into(), vec!["line 1: bad game ID: this is a random seed"]),
    ]);
}

#[test]
fn input_with_no_puzzle_is_an_error() {
    for text in ["", "\n\n", "# soon", "puzzle,solution\n", "Nothing here.\nNor in 2024.\n"] {
        assert_eq!(read(text), ["no puzzle found"]);
    }
    assert!(read(b"PK\x03\x04")[0].contains("zip"));
    assert!(read(b"\x1f\x8b\x08 and no more")[0].contains("gzip"));
}

#[test]
fn a_second_puzzle_on_a_line_draws_a_warning() {
    let text = format!("{PUZZLE} {SPARSE}\n");
    let mut reader =
        Reader::new(text.as_bytes(), ReadOptions { skip_titles: true, ..ReadOptions::default() });
    assert!(reader.read_plain(9, &mut Vec::new(), &mut Vec::new()) == 0);
    assert!(reader.next().unwrap().unwrap().warning.unwrap().contains("more than one"));
}

#[test]
fn an_endless_line_is_refused() {
    let input = PUZZLE.as_bytes().chain(&b"\n"[..]).chain(io::repeat(b'1'));
    let items: Vec<_> = Reader::new(input, ReadOptions::default()).collect();
    let [Ok(_), Err(error)] = &items[..] else { panic!("{items:?}") };
    assert_eq!(error.to_string(), "line 2: the line is longer than the limit of 16 MB");
}

#[test]
fn a_contest_may_use_any_white_space() {
    let options = ReadOptions { format: Some(InputFormat::Contest), ..ReadOptions::default() };
    let contest = |text: &str| read_with(text, options.clone());
    let text = format!("2\n{}{}", grid(PUZZLE, " ", "0"), grid(SPARSE, " ", "0"));
    let words: Vec<&str> = text.split_whitespace().collect();
    for width in [1, 7, 10, 40, 82, 163] {
        let wrapped: String = words.chunks(width).map(|line| line.join("\t ") + "\n").collect();
        assert_eq!(contest(&wrapped), [PUZZLE, SPARSE], "{width} to a line");
    }
    assert_eq!(contest(&text.replace(' ', "")), [PUZZLE, SPARSE]);
    assert_eq!(contest(&text.replacen("5 3", "5", 1))[1], SPARSE);
    assert_eq!(contest(&format!("1{text}"))[2], "the count says 12 grids, but 2 follow");
    assert_eq!(contest(&text[2..])[2], "the input must start with the number of grids");
    assert!(contest("0\n").is_empty());
}
