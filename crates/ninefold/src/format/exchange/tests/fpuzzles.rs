use super::*;
use crate::board::{Boxes, Layout};

#[test]
fn each_key_gives_its_constraint() {
    let line = json!([{ "lines": [["R1C1", "R1C2", "R2C3"]] }]);
    let cases = [
        (
            json!({ "killercage": [{ "cells": ["R1C2", "R1C1"], "value": "3" }] }),
            "killer 3 r1c1 r1c2",
        ),
        (json!({ "killercage": [{ "cells": ["r1c1"], "value": 3 }] }), "killer 3 r1c1"),
        (json!({ "killercage": [{ "cells": ["R1C1"], "value": "" }] }), "killer r1c1"),
        (
            json!({ "difference": [{ "cells": ["R1C1", "R2C1"], "value": "3" }] }),
            "kropki white 3 r1c1 r2c1",
        ),
        (json!({ "ratio": [{ "cells": ["R1C1", "R2C1"] }] }), "kropki black r1c1 r2c1"),
        (json!({ "xv": [{ "cells": ["R1C1", "R2C1"], "value": "v" }] }), "xv V r1c1 r2c1"),
        (json!({ "whispers": line }), "whispers 5 r1c1 r1c2 r2c3"),
        (json!({ "thermometer": line }), "thermo r1c1 r1c2 r2c3"),
        (
            json!({ "arrow": [{ "cells": ["R1C1"], "lines": [["R1C1", "R1C2"], ["R1C1"], ["R1C1", "R2C1"]] }] }),
            "arrow r1c2 = r1c1, arrow r2c1 = r1c1",
        ),
        (
            json!({ "arrow": [{ "cells": ["R1C2", "R1C1"], "lines": [["R1C2", "R2C2", "R3C2"]] }] }),
            "pill-arrow r2c2 r3c2 = r1c1 r1c2",
        ),
        (
            json!({ "littlekillersum": [{ "cell": "R0C3", "direction": "DL", "value": "11" }] }),
            "little-killer 11 r1c2 r2c1",
        ),
        (
            json!({ "sandwichsum": [{ "cell": "R2C10", "value": "0" }] }),
            "sandwich 0 r2c9 r2c8 r2c7 r2c6 r2c5 r2c4 r2c3 r2c2 r2c1",
        ),
        (
            json!({ "rowindexer": [{ "cells": ["R1C1", "R1C2"] }] }),
            "indexer row r1c1, indexer row r1c2",
        ),
        (
            json!({ "calccage": [{ "cells": ["R1C1", "R1C2"], "value": "2", "op": "/" }] }),
            "calcudoku / 2 r1c1 r1c2",
        ),
        (json!({ "nonconsecutive": true, "negative": ["ratio"] }), "negative-kropki"),
        (
            json!({ "nonconsecutive": false, "negative": ["ratio", "xv"] }),
            "negative-xv, non-double",
        ),
        (
            json!({ "diagonal+": true }),
            "single-diagonal r1c9 r2c8 r3c7 r4c6 r5c5 r6c4 r7c3 r8c2 r9c1",
        ),
        (json!({ "antiking": true, "renban": [], "antiqueen": false, "id": 7 }), "anti-king"),
    ];
    for (keys, expected) in cases {
        let record = read(fpuzzle(9, keys)).unwrap();
        assert_eq!(constraints(&record).join(", "), expected);
        assert_eq!(record.warnings(), []);
    }
    let both = read(fpuzzle(9, json!({ "diagonal+": true, "diagonal-": true }))).unwrap();
    assert_eq!(*both.position.layout(), Layout::classic().with_diagonals());
}

#[test]
fn only_digits_that_are_marked_as_given_count() {
    let mut puzzle = fpuzzle(4, json!({ "solution": "1234341221434321" }));
    puzzle["grid"][0] =
        json!([{ "value": 1, "given": true }, { "value": 2 }, { "value": "3", "given": true }, {}]);
    puzzle["grid"][1][0] = json!({ "givenPencilMarks": [3, 4], "centerPencilMarks": [1] });
    let record = read(puzzle).unwrap();
    assert_eq!(record.position.filled().to_string(), "1.3.............");
    assert_eq!(constraints(&record), ["pencilmark 3 4 r2c1"]);
    assert_eq!(
        record.warnings()[0].to_string(),
        "digits that are not marked as given were left out"
    );
}

#[test]
fn regions_become_the_plainest_board() {
    let board = |map: &str| {
        let cell = |c: char| json!({ "region": c.to_digit(10) });
        let rows: Vec<Vec<_>> = map.split(' ').map(|row| row.chars().map(cell).collect()).collect();
        read(json!({ "size": rows.len(), "grid": rows })).unwrap().position.layout().clone()
    };
    assert_eq!(board("3322 3322 0011 0011"), Layout::sudoku(4).unwrap());
    assert_eq!(
        board("001122 001122 001122 334455 334455 334455"),
        Layout::with_boxes(3, 2).unwrap()
    );
    assert_eq!(board("0001 0211 2231 2333"), Layout::jigsaw("AAAB ACBB CCDB CDDD").unwrap());
    assert_eq!(board("0000 1111 2222 3333"), Layout::latin(4).unwrap());
    assert_eq!(board(".... .... .... ...."), Layout::latin(4).unwrap());
    for (map, regions) in [("0110 0110 2233 2233", 4), ("00.. 0... ..11 ..11", 2)] {
        assert_eq!((board(map).boxes(), board(map).constraints().len()), (&Boxes::None, regions));
    }
}

#[test]
fn faults_name_the_clue() {
    let cage = |cells: Value, value: &str| json!({ "killercage": [{ "cells": ["R9C9"] }, { "cells": cells, "value": value }] });
    let many: Vec<_> = (0..3000).map(|_| json!({ "cell": "R1C1" })).collect();
    let cases = [
        (cage(json!(["R1C1", "R10C1"]), "5"), "killercage 2: R10C1 is off the board"),
        (cage(json!(["R1C1", "R1C1"]), "5"), "'killer 5 r1c1 r1c1': r1c1 is in it twice"),
        (cage(json!(["R1C1"]), "ten"), "killercage 2: its value 'ten' is not a whole number"),
        (cage(json!(["R1C1"]), "-1"), "killercage 2: its value '-1' is not a whole number"),
        (cage(json!(["A1"]), "5"), "in 'killercage', 'A1' is not a cell"),
        (
            json!({ "sandwichsum": [{ "cell": "R0C0", "value": 5 }] }),
            "sandwichsum 1: R0C0 is not beside",
        ),
        (json!({ "odd": many }), "a board takes at most 2000 clues"),
        (json!({ "size": 8 }), "its size is 8, but its grid has 9 rows"),
        (json!({ "sumline": [{ "lines": [] }] }), "the rule 'sumline' is not supported"),
        (json!({ "antiqueen": true }), "the rule 'antiqueen' is not supported"),
        (json!({ "negative": ["quadruple"] }), "the rule 'negative quadruple' is not supported"),
        (json!({ "title": "x".repeat(1 << 20) }), "longer than the limit of 1 MB"),
    ];
    cases.into_iter().for_each(|(keys, cause)| assert_refused(fpuzzle(9, keys), cause));
}

#[test]
fn objects_are_read_however_they_are_laid_out() {
    let puzzle = fpuzzle(4, json!({ "antiking": true, "title": "Kings" }));
    let pretty = serde_json::to_string_pretty(&puzzle).unwrap();
    let texts = [
        format!("{puzzle}\n{puzzle}\n"),
        format!("{pretty}\r\n{pretty}"),
        format!("[{puzzle},{puzzle}]"),
        format!("[\n{pretty},\n{pretty}\n]"),
        format!("{0}\n{0}", json!({ "id": 1, "fpuzzles": puzzle })),
    ];
    for text in texts {
        let records = read_text(&text, ReadOptions::default()).map(Result::unwrap);
        let found: Vec<_> =
            records.map(|it| (constraints(&it).concat(), it.title.unwrap())).collect();
        assert_eq!(found, vec![("anti-king".to_owned(), "Kings".to_owned()); 2], "{text:.80}");
    }
}

#[test]
fn mere_shapes_are_clues_only_by_the_rule_text() {
    let line = json!([{ "lines": [["R1C1", "R1C2"]], "outlineC": "#F067F0", "width": 0.3 }]);
    let with_rules =
        |rules: &str| read(fpuzzle(9, json!({ "line": line, "ruleset": rules }))).unwrap();
    assert_eq!(constraints(&with_rules("Pink lines are renban lines.")), ["renban r1c1 r1c2"]);
    for rules in ["", "Pink lines are renban lines in base seven."] {
        assert!(constraints(&with_rules(rules)).is_empty());
        assert!(doubts(&with_rules(rules))[0].ends_with("line near r1c1"));
    }
    let picture = fpuzzle(9, json!({ "line": line, "renban": [{ "lines": [["R1C2", "R1C1"]] }] }));
    assert_eq!(read(picture).unwrap().warnings(), []);
}

#[test]
fn a_carried_solution_shows_a_misread_rule() {
    let puzzle = |total: u32| {
        let cage = json!([{ "cells": ["R1C1", "R1C2"], "value": total }]);
        read(fpuzzle(4, json!({ "killercage": cage, "solution": "1234341221434321" }))).unwrap()
    };
    assert_eq!(puzzle(3).warnings(), []);
    assert!(doubts(&puzzle(4))[0].contains("the cage of 4 at r1c1 is broken"));
    assert_eq!(constraints(&puzzle(4)), ["killer 4 r1c1 r1c2"]);
}
