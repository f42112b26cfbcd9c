use ninefold::{Cancel, RuleKind};
use serde_json::{Value, json};

use crate::Options;

const EMPTY: &str = "................";

/// The reply, or the failure as a package words it.
fn call(name: &str, options: Value, file: &str) -> Value {
    let reply = Options::parse(&options.to_string())
        .and_then(|options| crate::call(name, options, file.as_bytes(), &Cancel::never()));
    match reply {
        Ok(reply) => json!(reply),
        Err(failure) => json!(failure.with_advice()),
    }
}

#[test]
fn flat_options_reach_the_fields_of_a_nested_request() {
    let count = |options| call("count", options, EMPTY)["response"]["count"].take();
    assert_eq!(count(json!({})), 288);
    assert_eq!(count(json!({"limit": "5", "box": null, "timeout": 9})), 5);
    assert_eq!(count(json!({"diagonal": true})), 48);
    assert_eq!(count(json!({"variant": "diagonal"})), 48);
    assert_eq!(count(json!({"variant": "anti-knight"})), 24);
    assert_eq!(count(json!({"variant": ["Anti Knight", "anti-knight"]})), 24);
    assert_eq!(count(json!({"constraints": [{"kind": "anti-knight"}]})), 24);
    assert_eq!(count(json!({"variant": [], "entries": format!("1{}", &EMPTY[1..])})), 72);
}

#[test]
fn every_kind_in_the_table_is_kept_or_refused_by_name() {
    for kind in RuleKind::all() {
        let rows = if kind.name() == "samurai" { 21 } else { 9 };
        let reply = call("open", json!({"variant": kind.name()}), &".".repeat(rows * rows));
        if kind.has_clues() {
            assert!(reply["message"].as_str().unwrap().contains(kind.name()), "{reply}");
        } else {
            let record = reply["response"]["record"]["record"].to_string();
            let position: ninefold::Position = record.parse().unwrap();
            assert_eq!(position.layout().kinds(), [kind]);
        }
    }
}

#[test]
fn a_bad_option_is_named_with_its_kind_of_fault() {
    let cases = [
        ("count", json!({"limt": 5}), "usage", "'limt' is not an option: choose from box, "),
        ("count", json!({"limt": 5}), "usage", "latin, limit, regions, size, symbols, timeout"),
        ("count", json!({"notes": []}), "usage", "'notes' is not an option"),
        ("count", json!({"rules": {}}), "usage", "'rules' is not an option"),
        ("check", json!({"limit": 5}), "usage", "'limit' is not an option"),
        ("count", json!({"limit": "many"}), "usage", "limit: invalid type"),
        ("count", json!({"limit": -1}), "invalid", "limit: expected a whole number"),
        ("count", json!({"size": "9"}), "usage", "expected a whole number in range"),
        ("count", json!({"timeout": 0}), "invalid", "timeout: expected a number of seconds"),
        ("count", json!({"variant": 7}), "usage", "variant: invalid type"),
        ("count", json!({"variant": "anti-night"}), "invalid", "anti-night"),
        ("count", json!({"constraints": [{"kind": "xyz"}]}), "invalid", "constraints: "),
        ("path", json!({"techniques": ["guess"]}), "invalid", "techniques: 'guess'"),
        ("generate-many", json!({"seed": 1, "clues": [1]}), "invalid", "clues: "),
        ("dance", json!({}), "usage", "dance"),
    ];
    for (name, options, kind, cause) in cases {
        let failure = call(name, options, EMPTY);
        assert_eq!(failure["kind"], kind, "{failure}");
        assert!(failure["message"].as_str().unwrap().contains(cause), "{failure}");
    }
}

#[test]
fn advice_names_an_option_in_the_packages_and_nothing_in_the_app() {
    let doubtful = format!("{:.<256}", "ABC");
    let reply = call("read-all", json!({}), &format!("{doubtful}\n{doubtful}"));
    let [warning] = &reply["warnings"].as_array().unwrap()[..] else { panic!("{reply}") };
    assert!(warning.as_str().unwrap().ends_with("the option `symbols` settles it"));

    let request = json!({"read": {"text": doubtful}}).to_string();
    let response = crate::answer(&request, &Cancel::never());
    assert!(response.contains("ambiguous") && !response.contains("--") && !response.contains('`'));

    let rare = json!({"seed": 1, "size": 4, "clues": 3, "symmetry": "none"});
    let failure = call("generate-many", rare, "");
    assert_eq!([&failure["kind"], &failure["remedy"]], ["gave-up", "effort"]);
    assert!(failure["message"].as_str().unwrap().ends_with("raise `effort`"));
}

#[test]
fn digits_that_break_a_constraint_are_named() {
    let failure = call("first-solution", json!({"variant": "anti-knight"}), "1.....1.........");
    assert_eq!(failure["kind"], "no-solution");
    assert_eq!(failure["cells"], json!([{"row": 1, "col": 1}, {"row": 2, "col": 3}]));
}

#[test]
fn a_sukaku_is_rated_by_its_candidates_but_the_app_rates_givens_alone() {
    let digits = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    let reply = call("full-rating", json!({"candidates": digits.map(|digit| [digit])}), EMPTY);
    assert_eq!(reply["response"]["full-rating"]["level"], "easy", "{reply}");

    let (givens, notes) = ([0; 16], digits.map(|digit| 1 << (digit - 1)));
    let board = json!({"rules": {"size": 4}, "givens": givens, "notes": notes});
    let response = crate::answer(&json!({"rate": {"board": board}}).to_string(), &Cancel::never());
    assert!(response.contains("several-solutions"), "{response}");
}
