//! The input's own columns and fields, in `csv` and `json`.

use crate::run::{Folder, SMALL, SMALL_OTHER, SMALL_SOLUTION, ninefold};

/// What each row holds after our own columns.
fn carried(csv: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let ours = rows[0].iter().position(|name| name == "version").unwrap() + 1;
    rows.iter().map(|row| row.iter().skip(ours).map(String::from).collect()).collect()
}

#[test]
fn a_catalogue_keeps_its_columns_after_ours() {
    let catalogue = format!(
        "Ref,puzzle,level,\"Set, by\",gain,gain\n007,{SMALL},Gentle,\"A \"\"B\"\"\",-5,=1+1\n\
         8,{},Hard,C,,\n",
        SMALL_OTHER
    );
    for command in ["solve", "check", "count", "hint", "explain", "canon", "convert", "rate"] {
        let level = if command == "rate" { "input_level" } else { "level" };
        let expected = [
            ["Ref", level, "Set, by", "gain", "input_gain"],
            ["007", "Gentle", "A \"B\"", "-5", "'=1+1"],
            ["8", "Hard", "C", "", ""],
        ];
        assert_eq!(carried(&ninefold(&[command, "--format", "csv"], &catalogue).stdout), expected);
        let json = ninefold(&[command, "--format", "json"], &catalogue).json();
        assert_eq!([&json[0]["Ref"], &json[0][level], &json[1]["Ref"]], ["007", "Gentle", "8"]);
    }
}

#[test]
fn json_fields_keep_their_values_and_never_hide_ours() {
    let theirs = r#""tags":["a",{"b":null}],"weight":2.5"#;
    let rules = r#""rules":{"size":4,"box":"2x2"}"#;
    let input = |solution| format!(r#"{{{theirs},"puzzle":"{SMALL}","solution":"{solution}"}}"#);
    let ours = format!(
        r#"{{"version":1,"puzzle":"{SMALL}",{rules},"solution":"{SMALL_SOLUTION}","verdict":"unique""#
    );
    let solve = |input| ninefold(&["solve", "--format", "json"], input).ok();
    assert_eq!(solve(input(SMALL_SOLUTION)), format!("{ours},{theirs}}}\n"));
    assert_eq!(solve(input("lost")), format!("{ours},{theirs},\"input_solution\":\"lost\"}}\n"));
    let form = &ninefold(&["canon", "--format", "json"], input(SMALL_SOLUTION)).json()[0];
    assert!(form["solution"].is_null() && form["input_solution"] == SMALL_SOLUTION, "{form}");
}

#[test]
fn the_header_has_the_fields_of_every_record_of_every_file() {
    let json = format!(
        "{{\"puzzle\":\"{SMALL}\",\"a\":1}}\n{{\"puzzle\":\"{SMALL}\",\"b\":[2],\"a\":null}}\n"
    );
    let folder = Folder::with(&[("one", &json), ("two", &format!("c,puzzle\n3,{SMALL_OTHER}\n"))]);
    let rows = carried(&folder.ninefold("check one two --format csv").ok());
    assert_eq!(rows, [["a", "b", "c"], ["1", "", ""], ["", "[2]", ""], ["", "", "3"]]);
}

#[test]
fn a_field_that_comes_too_late_for_the_header_draws_a_warning() {
    let early = format!("{{\"puzzle\":\"{SMALL}\"}}\n").repeat(1000);
    let run = ninefold(
        &["check", "--format", "csv"],
        format!("{early}{{\"puzzle\":\"{SMALL}\",\"late\":1}}\n"),
    );
    assert!(run.stderr.contains("line 1001: warning: the header has no column"), "{}", run.stderr);
}
