//! Pictures as input. `ninefold-scan` has the tests of the reading itself.

use serde_json::json;

use crate::run::{Folder, corpus, ninefold};

const PHOTO: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../ninefold-scan/pictures/half-solved.jpg");
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const ENTRIES: &str =
    "..46......72......1....2....5...1.......5......3....5...1.....4.......3.3....6...";

/// A folder with `good.png`, with `clash.png` whose r1c1 and r1c2 are both 5, and with `six.png`.
fn drawings() -> Folder {
    let folder = Folder::with(&[("good", PUZZLE), ("clash", &PUZZLE.replacen("53", "55", 1))]);
    folder.ninefold("generate --size 6 --seed 1 -o six").ok();
    for name in ["good", "clash", "six"] {
        folder.ninefold(&format!("draw {name} -o {name}.png"));
    }
    folder
}

#[test]
fn a_photograph_gives_a_record_and_the_hint_for_its_position() {
    let run = ninefold(&["scan", "--format", "json", PHOTO], "");
    let expected =
        json!({"version": 1, "puzzle": PUZZLE, "entries": ENTRIES, "doubts": [], "picture": PHOTO});
    assert_eq!((run.json(), run.code, &*run.stderr), (vec![expected], 0, ""));
    let hint = ninefold(&["hint"], run.stdout).ok();
    assert_ne!(hint, ninefold(&["hint", PUZZLE], "").ok());
    assert_eq!(ninefold(&["hint", PHOTO], "").ok(), hint);
    assert_eq!(ninefold(&["hint"], std::fs::read(PHOTO).unwrap()).ok(), hint);
    let line = ninefold(&["scan", "-"], std::fs::read(PHOTO).unwrap());
    assert!(line.stdout == format!("{PUZZLE}\n") && line.stderr.contains("entries"), "{line:?}");
}

#[test]
fn scan_names_its_doubts_and_other_commands_stop_at_them() {
    let folder = drawings();
    let run = folder.ninefold("scan --format json clash.png");
    let doubts = run.json()[0]["doubts"].clone();
    assert_eq!(doubts, json!([{"row": 1, "col": 1}, {"row": 1, "col": 2}]), "{run:?}");
    assert!(run.code == 0 && run.stderr.contains("check r1c1 (5), r1c2 (5)"), "{run:?}");

    let run = folder.ninefold("check clash.png good.png six.png good");
    assert_eq!((&*run.stdout, run.code), ("invalid\nunique\ninvalid\nunique\n", 2));
    assert!(run.stderr.contains("clash.png: as read, the puzzle has no solution"), "{run:?}");
    assert!(run.stderr.contains("six.png: the picture shows a grid of 6x6 cells"), "{run:?}");
}

#[test]
fn a_picture_is_never_replaced_nor_read_under_other_rules() {
    let folder = drawings();
    let before = std::fs::read(folder.path("good.png")).unwrap();
    for (arguments, cause) in [
        ("scan good.png -o good.png", "left as it was"),
        ("solve good good.png -o good.png", "left as it was"),
        ("check --variant anti-knight good.png", "read as a classic 9x9"),
        ("scan good", "good: this is not a JPEG, PNG or WebP picture"),
        ("scan missing.png", "no such file"),
    ] {
        let run = folder.ninefold(arguments);
        assert!(run.code == 2 && run.stderr.contains(cause), "{arguments}: {run:?}");
    }
    assert!(std::fs::read(folder.path("good.png")).unwrap() == before);
}

#[test]
fn real_photographs_are_read_right_or_in_doubt() {
    let Some(folder) = corpus("photos") else { return };
    let labels = std::fs::read_to_string(folder.join("labels.tsv")).unwrap();
    let labels: Vec<Vec<&str>> =
        labels.lines().skip(1).step_by(12).map(|line| line.split('\t').collect()).collect();
    let mut right = 0;
    for label in &labels {
        let path = folder.join(label[0]);
        let record = &ninefold(&["scan", "--format", "json", path.to_str().unwrap()], "").json()[0];
        let givens = record["puzzle"].as_str().unwrap();
        let cells = givens.chars().zip(record["entries"].as_str().unwrap_or(givens).chars());
        let shown: String = cells.map(|(given, entry)| given.max(entry).max('0')).collect();
        assert!(shown == label[2] || record["doubts"] != json!([]), "{label:?}");
        right += usize::from(shown == label[2]);
    }
    assert!(10 * right >= 9 * labels.len(), "{right} of {}", labels.len());
}
