//! `--variant`, and puzzles whose rules go beyond their houses.

use ninefold::RuleKind;

use crate::run::{SMALL, ninefold};

const EMPTY: &str = "................";

fn knights(puzzle: &str) -> String {
    format!(
        r#"{{"version":1,"puzzle":"{puzzle}","rules":{{"size":4,"box":"2x2","constraints":[{{"kind":"anti-knight"}}]}}}}"#
    ) + "\n"
}

#[test]
fn a_kind_is_named_in_any_usual_way_and_kinds_combine() {
    let count = |flags: &[&str]| ninefold(&[&["count", EMPTY], flags].concat(), "").ok();
    assert_eq!(count(&["--variant", "anti-knight"]), "24\n");
    assert_eq!(count(&["--variant", "Anti Knight", "--variant", "antiknight"]), "24\n");
    assert_eq!(count(&["--variant", "x,latin"]), count(&["--diagonal", "--latin"]));
    assert_eq!(count(&["--variant", "hyper", "--diagonal"]), count(&["--windoku", "--diagonal"]));
}

#[test]
fn the_help_has_every_kind_that_a_name_can_state() {
    for command in ["solve", "convert", "rate", "stats", "generate", "book", "draw"] {
        let help = ninefold(&[command, "--help"], "").ok();
        for kind in RuleKind::all().filter(|kind| !kind.has_clues()) {
            assert!(help.contains(&format!("- {kind}:")), "{command} lacks {kind}");
        }
    }
}

#[test]
fn a_name_that_states_no_rule_is_refused() {
    let unknown = ninefold(&["solve", "--variant", "anti-knigt", SMALL], "");
    assert!(unknown.code == 2 && unknown.stderr.contains("'anti-knigt' is not"), "{unknown:?}");
    for kind in RuleKind::all().filter(|kind| kind.has_clues()) {
        let run = ninefold(&["solve", "--variant", kind.name(), SMALL], "");
        assert!(run.code == 2 && run.stderr.contains(&format!("the {kind} rule needs")), "{run:?}");
    }
}

#[test]
fn a_puzzle_is_json_by_default_and_a_solution_a_line() {
    assert_eq!(ninefold(&["convert", "--variant", "anti-knight", EMPTY], "").ok(), knights(EMPTY));
    assert_eq!(ninefold(&["canon", "--dedupe"], knights(EMPTY)).ok(), knights(EMPTY));
    assert_eq!(ninefold(&["solve"], knights("1243............")).ok(), "1243342143122134\n");
    let mixed = ninefold(&["convert", SMALL, "-"], knights(EMPTY)).ok();
    assert_eq!(mixed, format!("{SMALL}\n{}", knights(EMPTY)));
    assert_eq!(ninefold(&["count"], mixed).ok(), "1\n24\n");
}

#[test]
fn a_format_keeps_a_constraint_or_refuses_it() {
    for format in ["line", "numbers", "sdk", "ss"] {
        let run = ninefold(&["convert", "--format", format], knights(EMPTY));
        assert_eq!((run.code, run.stdout.as_str()), (2, "invalid\n"), "{format}");
        assert!(run.stderr.contains("cannot hold"), "{run:?}");
    }
    for format in ["json", "csv"] {
        let written = ninefold(&["convert", "--format", format], knights(EMPTY)).ok();
        assert_eq!(ninefold(&["count"], written).ok(), "24\n", "{format}");
    }
}

#[test]
fn none_names_the_broken_rule_in_the_puzzles_symbols() {
    for command in ["solve", "check", "count"] {
        let run =
            ninefold(&[command, "--variant=anti-knight", "--symbols=WORD", "R.....R........."], "");
        let cause = "no solution: R in r1c1 and R in r2c3 break the anti-knight rule\n";
        assert!(run.stderr.ends_with(cause), "{run:?}");
    }
}

#[test]
fn the_command_adds_its_flag_to_the_engines_message() {
    let jigsaw = format!(r#"{{"puzzle":"{SMALL}","variant":"jigsaw"}}"#);
    for command in ["solve", "stats", "draw", "book"] {
        let run = ninefold(&[command], &jigsaw);
        assert!(run.code == 2 && run.stderr.contains("give them with --regions"), "{run:?}");
    }
}

#[test]
fn logic_names_the_cells_that_break_a_constraint() {
    for command in ["explain", "hint", "rate"] {
        let run = ninefold(&[command, "--format", "json"], knights("1.....1........."));
        let cells = serde_json::json!([{"row": 1, "col": 1}, {"row": 2, "col": 3}]);
        let record = &run.json()[0];
        assert_eq!((run.code, &record["verdict"], &record["cells"]), (1, &"none".into(), &cells));
    }
}

#[test]
fn a_generated_puzzle_carries_its_rule_through_a_pipe() {
    let recipe = ["generate", "--variant", "anti-knight", "--difficulty", "hard", "--seed", "1"];
    let puzzle = ninefold(&recipe, "").ok();
    assert!(ninefold(&["rate"], &puzzle).ok().starts_with("hard"));
    let steps = ninefold(&["explain", "--format", "grid"], &puzzle).ok();
    assert!(steps.starts_with("Anti-Knight: Cells that") && steps.contains("Solved in"), "{steps}");
    let solution = ninefold(&[&recipe[..], &["--solved"]].concat(), "").ok();
    assert_eq!((solution.len(), solution), (82, ninefold(&["solve"], &puzzle).ok()));

    let as_line = ninefold(&[&recipe[..], &["--format", "line"]].concat(), "");
    assert_eq!((as_line.code, as_line.stdout.as_str()), (2, ""));
    assert!(as_line.stderr.contains("cannot hold the anti-knight rule"), "{as_line:?}");
}

#[test]
fn a_name_makes_the_same_puzzles_as_its_flag() {
    let generate = |flags: &[&str]| {
        ninefold(
            &[&["generate", "--size", "6", "--seed", "1", "--format", "json"], flags].concat(),
            "",
        )
    };
    let by_flags = generate(&["--jigsaw", "--diagonal"]).ok();
    assert_eq!(generate(&["--variant", "jigsaw,diagonal"]).ok(), by_flags);
    for other_boxes in [["--box", "3x2"], ["--variant", "no-boxes"]] {
        assert_eq!(generate(&[&["--variant", "jigsaw"], &other_boxes[..]].concat()).code, 2);
    }
}
