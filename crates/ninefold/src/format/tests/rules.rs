//! A rule is understood or refused by name, and never dropped or invented.

use super::*;
use crate::board::{RuleKind, Rules};
use crate::format::{FileFormat, Remedy, WriteError};

const REGIONS: &str = "AAABACBBCCDBCDDD";
const JIGSAW: &str = "1......2........";

fn layout(text: &str) -> Layout {
    record(text).position.layout().clone()
}

fn object(fields: &str) -> String {
    format!("{{\"puzzle\": \"{SMALL}\", {fields}}}")
}

#[test]
fn every_rule_without_clues_is_read_by_its_name_everywhere() {
    for kind in RuleKind::all().filter(|kind| !kind.has_clues()) {
        let mut rules = Rules::default();
        rules.add(kind).unwrap();
        let Ok(wanted) = rules.layout_of_size(9) else { continue };
        let bare = grid(PUZZLE, "", ".");
        for text in [
            format!("{{\"puzzle\": \"{PUZZLE}\", \"variant\": \"{}\"}}", kind.title()),
            format!("{{\"puzzle\": \"{PUZZLE}\", \"{kind}\": true}}"),
            format!("puzzle,rules\n{PUZZLE},{kind}"),
            format!("puzzle,{kind}\n{PUZZLE},yes"),
            format!("Rules: normal Sudoku rules apply, {kind}\n{bare}"),
            format!("{kind}: true\n{bare}"),
            format!("https://example.org/play?variant={kind}&s={PUZZLE}"),
        ] {
            assert_eq!(layout(&text), wanted, "{text}");
        }
    }
}

#[test]
fn a_rule_that_is_not_understood_is_refused_by_name() {
    let bare = grid(PUZZLE, "", ".");
    let mut cases = vec![
        (object(r#""variant": "toroidal""#), "toroidal"),
        (object(r#""rules": {"toroidal": true}"#), "toroidal"),
        (object(r#""rules": {"constraints": [{"kind": "toroidal"}]}"#), "toroidal"),
        (object(r#""variant": "xv""#), "xv"),
        (object(r#""type": "Killer4x4""#), "Killer"),
        (object(r#""killerCages": [1]"#), "killerCages"),
        (object(r#""diagonal+": true"#), "diagonal+"),
        (format!("puzzle,cages\n{PUZZLE},r1c1+r1c2=8"), "cages"),
        (format!("[Puzzle]\n{bare}[Cages]\n8 r1c1 r1c2\n"), "cages"),
        (format!("Rules: diagonl\n{bare}"), "diagonl"),
        (format!("rules:killer\n{bare}"), "killer"),
        (format!("{bare}kakuro 8 r1c1 r1c2\n"), "kakuro"),
        (format!("https://example.org/killersudoku.htm?bd={PUZZLE}"), "killer"),
        (format!("#/share?v=1&constraints=toroidal&puzzle={SMALL}"), "toroidal"),
    ];
    for key in ["ratio", "difference", "negative", "dots", "odd", "even", "xv", "lines", "cages"] {
        cases.push((object(&format!(r#""{key}": [{{"cells": ["R1C1", "R1C2"]}}]"#)), key));
    }
    for (text, name) in cases {
        let found = read(&text);
        assert!(
            found.len() == 1 && found[0].starts_with("line ") && found[0].contains(name),
            "{text}\n{found:?}"
        );
    }
    assert!(read(format!("{bare}Rules: diagonal\n"))[1].contains("was not applied"));
}

#[test]
fn other_text_invents_no_rule() {
    let usual = Layout::sudoku(4).unwrap();
    let fields = r#""title": "Killer", "type": "easy", "x": 3, "x_wing": true, "clue_ratio": 0.3,
        "region": "Europe", "cages": [], "diagonal": false, "variant": "Classic 4x4""#;
    assert_eq!(layout(&object(fields)), usual);
    for title in ["Diagonal", "Killer", "Even harder 2024", "Jigsaw 001"] {
        assert_eq!(layout(&format!("{title}\n{}", grid(SMALL, " ", "."))), usual);
        let query = format!("title={}&puzzle={}", title.replace(' ', "+"), SMALL.replace('.', "0"));
        assert_eq!(layout(&format!("https://example.org/?{query}")), usual);
        let shared = record(&format!("https://example.org/#/share?v=1&{query}"));
        assert_eq!((shared.position.layout(), shared.title.as_deref()), (&usual, Some(title)));
    }
}

#[test]
fn our_links_are_read_field_by_field() {
    let link = |fields: &str| format!("#/share?v=1&{fields}&puzzle=1300040000020030");
    let knights =
        Layout::latin(4).unwrap().with_constraints(["anti-knight".parse().unwrap()]).unwrap();
    assert_eq!(layout(&link("latin=1&constraints=anti-knight")), knights);
    assert_eq!(layout(&link("box=1x4")), Layout::with_boxes(1, 4).unwrap());
    let jigsaw = link(&format!("regions={REGIONS}"));
    for text in [
        "{}",
        "Try https://example.org/{}.",
        "(https://example.org/{})",
        "<https://example.org/{}>!",
        "\"{}\"",
    ] {
        let record = record(&text.replace("{}", &jigsaw));
        assert_eq!(record.position.puzzle().to_string(), SMALL);
        assert_eq!(record.position.layout(), &Layout::jigsaw(REGIONS).unwrap());
    }
    assert_reads(&[
        (format!("#/share?v=1&puzzle={SMALL}"), vec![SMALL]),
        (link("killer=1"), vec!["line 1: bad link: it has an unknown field, 'killer'"]),
        (link("latin=1&latin=1"), vec!["line 1: bad link: it has 'latin' twice"]),
        (link("latin=yes"), vec!["line 1: bad link: 'latin' must be 1"]),
        (link("").replace("v=1", "v=3"), vec!["line 1: bad link: it needs a newer version"]),
        (link("") + "0", vec!["line 1: bad link: the puzzle has 17 cells"]),
        (link("").replace("=13", "=15"), vec!["line 1: r1c2 holds '5'"]),
    ]);
}

#[test]
fn the_users_rules_and_the_puzzles_are_merged() {
    let mut rules = Rules::default();
    rules.add("anti-knight".parse().unwrap()).unwrap();
    let options = ReadOptions { rules, ..ReadOptions::default() };
    let text = object(r#""rules": {"diagonal": true}"#);
    let record = Reader::new(text.as_bytes(), options).next().unwrap().unwrap();
    let kinds = record.position.layout().kinds();
    assert_eq!(
        kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>(),
        ["anti-knight", "diagonal"]
    );
    assert_eq!(FileFormat::Sdk.record(&record), Err(WriteError::Rule("anti-knight")));
}

#[test]
fn regions_are_found_beside_their_puzzle() {
    let numbers = REGIONS.replace('A', "0").replace('B', "1").replace('C', "2").replace('D', "3");
    let puzzle = grid(JIGSAW, " ", "-");
    let position = crate::Puzzle::new(
        Layout::jigsaw(REGIONS).unwrap(),
        record(JIGSAW).position.puzzle().values(),
    );
    let drawn = crate::format::Drawing::new(&position.unwrap().into()).ascii().to_string();
    for text in [
        format!("4 4\n{puzzle}{}", grid(&numbers, " ", "")),
        format!("{puzzle}\nThe pieces\n{}", grid(REGIONS, "", "")),
        format!("Rules: jigsaw\n{puzzle}\n{}", grid(REGIONS, " ", "")),
        format!("{}\n{puzzle}", grid(&numbers.replace('0', "4"), " ", "")),
        format!("Regions: {REGIONS}\n{puzzle}"),
        format!("{JIGSAW} {REGIONS}"),
        format!(
            "{{\"puzzle\": \"{JIGSAW}\", \"shape\": [[{}]]}}",
            rows(&numbers, ",", "").join("],[")
        ),
        format!("puzzle,area_map\n{JIGSAW},{REGIONS}"),
        drawn.split_once('\n').unwrap().1.into(),
    ] {
        let position = record(&text).position;
        assert_eq!(position.puzzle().to_string(), JIGSAW, "{text}");
        assert_eq!(position.layout(), &Layout::jigsaw(REGIONS).unwrap(), "{text}");
    }
    let bare = format!("Rules: jigsaw\n{puzzle}").parse::<Record>();
    assert_eq!(bare.unwrap_err().remedy(), Some(Remedy::Regions));
}

#[test]
fn boxes_are_those_that_are_drawn_or_stated() {
    let puzzle = "5..2.6.2........3246........2.2.1..5";
    let (tall, wide) = (Layout::with_boxes(3, 2).unwrap(), Layout::sudoku(6).unwrap());
    let object = |fields: &str| format!("{{\"board\": \"{puzzle}\", {fields}}}");
    assert_eq!(layout(&among_text::framed(puzzle, " ", ".", (2, 3))), wide);
    for text in [
        among_text::framed(puzzle, " ", ".", (3, 2)),
        among_text::framed(puzzle, "", "0", (3, 2)),
        among_text::framed(puzzle, " ", " ", (3, 2)),
        object(r#""box_width": 2, "box_height": 3"#),
        object(r#""blockRows": 3, "blockCols": 2"#),
        object(r#""box_size": [3, 2]"#),
        format!("box_width: 2\nbox_height: 3\n{}", grid(puzzle, " ", ".")),
    ] {
        assert_eq!(layout(&text), tall, "{text}");
    }
}
