//! A run whose output replaces its input loses nothing, or is refused.

use crate::run::{Folder, SMALL, SMALL_OTHER, SMALL_SOLUTION, SMALL_TURNED, ninefold};

const JIGSAW: &str = r#""rules":{"size":4,"regions":"AAABACBBCCDBCDDD"}"#;

#[track_caller]
fn assert_left_alone(text: &str, command: &str, code: i32) {
    let folder = Folder::with(&[("f", text)]);
    let run = folder.ninefold(&format!("{command} f -o f"));
    assert_eq!((run.code, folder.read("f").as_str()), (code, text), "{command}: {run:?}");
    assert!(run.stderr.contains("f is left as it was"), "{command}: {run:?}");
}

#[track_caller]
fn rewritten(text: &str, command: &str) -> String {
    let folder = Folder::with(&[("f", text)]);
    folder.ninefold(&format!("{command} f -o ./f")).ok();
    folder.read("f")
}

#[test]
fn only_a_run_that_succeeded_replaces_its_input() {
    let damaged = format!("{SMALL}\n{}\n", &SMALL[1..]);
    for command in ["solve", "solve --all", "check", "count", "convert", "explain", "hint", "rate"]
    {
        assert_left_alone(&damaged, command, 2);
    }
    for command in ["canon", "canon --dedupe", "canon --dedupe --format json", "stats"] {
        assert_left_alone(&damaged, command, 2);
    }
    assert_left_alone(&".".repeat(80), "solve", 2);
    assert_left_alone(&".".repeat(256), "convert --format opensudoku", 2);
    assert_left_alone("11..............", "solve", 1);
    assert_left_alone(&".".repeat(81), "count --limit 10000000000000 --timeout 0.01", 3);
    assert_left_alone("p edge 2 1\ne 1 2\n", "color -k 1", 1);
}

#[cfg(unix)]
#[test]
fn an_input_is_known_by_any_name() {
    let folder = Folder::with(&[("f", "11..............")]);
    for script in ["$N solve -o f <f", "ln -s f soft; $N solve soft -o f", "$N solve f -o soft"] {
        assert_eq!(folder.shell(script).code, 1, "{script}");
        assert_eq!(folder.read("f"), "11..............", "{script}");
    }
}

#[test]
fn another_file_takes_the_results_of_a_run_with_a_bad_record() {
    let folder = Folder::with(&[("f", &format!("{SMALL}\n{}\n", &SMALL[1..])), ("out", "earlier")]);
    assert_eq!(folder.ninefold("check f -o out").code, 2);
    assert_eq!(folder.read("out"), "unique\ninvalid\n");
}

#[test]
fn dedupe_deletes_the_copies_and_no_other_byte() {
    let json = |puzzle, id| format!("{{\"ref\": {id}.50, \"puzzle\": \"{puzzle}\", {JIGSAW}}}\n");
    let files = [
        [
            format!("Ref;Quiz;Paper\r\n007;{SMALL};Monday\r\n"),
            format!("8;{SMALL_TURNED};Bo\r\n"),
            format!("9;{SMALL_OTHER};\"C;d\"\r\n"),
        ],
        [
            format!("# Mine\n\n{SMALL} First\n"),
            format!("{SMALL_TURNED} Second\n"),
            format!("{SMALL_OTHER} Third"),
        ],
        [json(SMALL, 1), json(SMALL, 2), json(SMALL_OTHER, 3)],
    ];
    for [before, copy, after] in files {
        let text = rewritten(&format!("{before}{copy}{after}"), "canon --dedupe");
        assert_eq!(text, before + &after);
    }
    let on_one_line = format!(r#"[{{"puzzle":"{SMALL}"}}, {{"puzzle":"{SMALL_TURNED}"}}]"#);
    assert_left_alone(&on_one_line, "canon --dedupe", 2);
    assert_eq!(rewritten(&on_one_line, "canon --dedupe --format line"), format!("{SMALL}\n"));
}

#[test]
fn a_merge_keeps_the_format_and_every_column() {
    let old = format!("puzzle\tpaper\n{SMALL}\tMonday\n");
    let new = format!("year,puzzle\n2001,{SMALL_TURNED}\n2002,{SMALL_OTHER}\n");
    let folder = Folder::with(&[("old", &old), ("new", &new)]);
    folder.ninefold("canon --dedupe old new -o old").ok();
    assert!(folder.read("old").starts_with("puzzle\t"));
    let records = folder.ninefold("convert old --format json").json();
    assert_eq!((&records[0]["paper"], &records[1]["year"]), (&"Monday".into(), &"2002".into()));
    assert_eq!(records.len(), 2);
}

#[test]
fn answers_join_a_table_or_json_in_its_own_format() {
    let table = rewritten(&format!("paper,puzzle\nMonday,{SMALL}\n"), "solve");
    let record = &ninefold(&["convert", "--format", "json"], &table).json()[0];
    assert!(table.starts_with("puzzle,solution,verdict,"), "{table}");
    assert_eq!(
        [&record["puzzle"], &record["solution"], &record["paper"]],
        [SMALL, SMALL_SOLUTION, "Monday"]
    );
    let json = rewritten(&format!(r#"{{"puzzle":"{SMALL}","paper":"Monday"}}"#), "check");
    assert!(json.ends_with("\"verdict\":\"unique\",\"paper\":\"Monday\"}\n"), "{json}");
}

#[test]
fn a_compressed_file_does_not_become_a_plain_one() {
    let folder = Folder::with(&[("f.gz", SMALL)]);
    assert_eq!(
        (folder.ninefold("solve f.gz -o f.gz").code, folder.read("f.gz")),
        (2, SMALL.into())
    );
}

#[test]
fn what_the_output_cannot_hold_stops_the_run() {
    assert_left_alone(&format!("{SMALL}\n{SMALL_OTHER} A title\n"), "solve", 2);
    assert_left_alone(&format!("{SMALL},{SMALL_SOLUTION}\n"), "solve", 2);
    assert_left_alone("1.3.\n.4.2\n2..3\n.3..\n", "canon", 2);
    let jigsaw = format!(r#"{{"puzzle":"{SMALL}",{JIGSAW}}}"#);
    assert_left_alone(&jigsaw, "convert --format line", 2);
    let game = format!(r#"{{"puzzle":"{SMALL}","entries":".2.............."}}"#);
    for command in ["convert --format sdk", "convert --format grid", "canon"] {
        assert_left_alone(&game, command, 2);
    }
}
