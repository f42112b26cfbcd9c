use serde_json::json;

use crate::run::{SMALL, SMALL_OTHER, SMALL_SOLUTION, ninefold};

const LACKS_A_CLUE: &str =
    "000001500040007090000090307800079100670102038001360005402000000050700060003900000";
const HAS_A_WRONG_CLUE: &str =
    "109073080000900400043006000600000000972030645000000002000800250007009000010640903";

#[test]
fn analyze_writes_the_fields_that_apply() {
    let run = ninefold(&["analyze"], format!("{LACKS_A_CLUE}\n{HAS_A_WRONG_CLUE}\n{SMALL}\n"));
    let [several, none, unique] = &run.json()[..] else { panic!("{run:?}") };
    assert_eq!(run.code, 0);
    let has = |list: &serde_json::Value, clue| list.as_array().unwrap().contains(&clue);
    assert_eq!(several["verdict"], "multiple");
    assert!(has(&several["fixes"], json!({"row": 7, "col": 5, "digit": 5})));
    assert_eq!(several["true_candidates"][5], json!([1]));
    assert!(has(&none["fixes"], json!({"row": 8, "col": 6, "digit": 1})));
    assert!(has(&none["conflict"]["givens"], json!({"row": 8, "col": 6, "digit": 9})));
    assert!(none.get("true_candidates").is_none() && unique.get("fixes").is_none());
    assert_eq!((&unique["count"], unique["backdoors"].as_array().unwrap().len()), (&json!(1), 9));
}

#[test]
fn analyze_draws_on_the_board_and_names_conflicting_cages() {
    let drawn = ninefold(&["analyze", "--format", "grid", LACKS_A_CLUE], "").ok();
    assert!(drawn.contains("[1][5][8]") && drawn.contains("r4c3=5"), "{drawn}");
    let cage = |total, cells| json!({"kind": "killer", "value": total, "cells": cells});
    let cages = [cage(3, ["r1c1", "r1c2"]), cage(4, ["r1c3", "r1c4"]), cage(5, ["r4c1", "r4c2"])];
    let record = json!({"puzzle": "................", "rules": {"size": 4, "constraints": cages}});
    let drawn = ninefold(&["analyze", "--format", "grid"], record.to_string()).ok();
    assert!(drawn.ends_with(":\n  killer 3 r1c1 r1c2\n  killer 4 r1c3 r1c4\nSingle changes that make it unique, in [ ]: none\n"), "{drawn}");
}

#[test]
fn minimize_repeats_by_seed_and_refuses_a_loose_puzzle() {
    let minimize = |seed| ninefold(&["minimize", "--seed", seed, SMALL_SOLUTION], "").ok();
    assert_eq!(minimize("1"), minimize("1"));
    assert_ne!(minimize("1"), minimize("2"));
    assert_eq!(ninefold(&["analyze"], minimize("1")).json()[0]["redundant"], json!([]));
    let loose = ninefold(&["minimize", "--seed", "1", LACKS_A_CLUE], "");
    assert_eq!((loose.code, loose.stdout.as_str()), (1, "multiple\n"));
}

#[test]
fn neighbours_are_unique_and_distinct_across_the_input() {
    let near = ninefold(&["neighbours"], format!("{SMALL_OTHER}\n{SMALL_OTHER}\n")).ok();
    assert!(near.lines().count() > 1);
    assert_eq!(ninefold(&["canon", "--dedupe"], &near).ok(), near);
    assert_eq!(ninefold(&["check"], &near).ok(), "unique\n".repeat(near.lines().count()));
}

#[test]
fn disguises_differ_and_share_one_canonical_form() {
    let copies = ninefold(&["disguise", "-n", "5", "--seed", "1", LACKS_A_CLUE], "").ok();
    assert_eq!(copies.lines().collect::<std::collections::HashSet<_>>().len(), 5);
    let form = ninefold(&["canon", LACKS_A_CLUE], "").ok();
    assert_eq!(ninefold(&["canon"], copies).ok(), form.repeat(5));
}

#[test]
fn verify_says_what_is_wrong_with_each_solution() {
    let rows = [
        (SMALL, SMALL_SOLUTION),
        (SMALL, "1234341221434312"),
        (SMALL, "2134341221434321"),
        (SMALL, ""),
        ("1...............", SMALL_SOLUTION),
    ];
    let table: String = rows.map(|(puzzle, solution)| format!("{puzzle},{solution}\n")).concat();
    let run = ninefold(&["verify"], format!("quizzes,Solutions\n{table}"));
    assert_eq!((run.code, run.stdout.as_str()), (1, "right\nwrong\nwrong\nmissing\nmultiple\n"));
    assert!(run.stderr.contains("it lacks the given in r1c1"), "{run:?}");
    assert_eq!(ninefold(&["verify"], format!("{SMALL},{SMALL_SOLUTION}")).ok(), "right\n");
}
