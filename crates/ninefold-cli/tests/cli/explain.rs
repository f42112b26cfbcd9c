//! `explain`, `hint` and `rate`.

use std::collections::BTreeMap;

use ninefold::logic::{Level, Technique, TechniqueSet};
use serde_json::{Value, json};

use crate::run::{corpus, ninefold};

const SMALL: &str = "1.3..4.22..3.3..";
const TECHNIQUE_PAGES: &str = concat!(
    include_str!("../../../../docs/techniques/basics.md"),
    include_str!("../../../../docs/techniques/subsets.md"),
    include_str!("../../../../docs/techniques/fish.md"),
    include_str!("../../../../docs/techniques/wings.md"),
    include_str!("../../../../docs/techniques/chains.md"),
    include_str!("../../../../docs/techniques/almost-locked-sets.md"),
    include_str!("../../../../docs/techniques/uniqueness.md"),
    include_str!("../../../../docs/techniques/expert.md"),
);

/// The puzzle of a technique's example in the manual, and the output shown for it.
fn example(technique: Technique) -> (&'static str, &'static str) {
    let command = format!("$ ninefold hint --format grid --technique {technique} ");
    let (_, rest) = TECHNIQUE_PAGES.split_once(&command).expect(&command);
    let (puzzle, shown) = rest.split("```").next().unwrap().split_once('\n').unwrap();
    (puzzle.trim_matches('\''), shown)
}

fn json_of(args: &[&str]) -> Value {
    ninefold(&[args, &["--format", "json"]].concat(), "").json().remove(0)
}

#[test]
fn the_manual_shows_what_is_printed_for_every_technique() {
    // The examples of these are run with the rest of the manual.
    let of_clues = include_str!("../../../../docs/techniques/clues.md");
    for &technique in Technique::ALL {
        if technique.needs_clues() {
            assert!(of_clues.contains(&format!("\n{}: ", technique.title())), "{technique}");
            continue;
        }
        let (puzzle, shown) = example(technique);
        let args = ["hint", "--format", "grid", "--technique", technique.name(), puzzle];
        assert_eq!(ninefold(&args, "").ok(), shown);
        assert!(shown.starts_with(technique.title()), "{shown}");
    }
}

#[test]
fn an_explanation_numbers_its_steps_and_says_how_it_ended() {
    let text = ninefold(&["explain", SMALL], "").ok();
    assert!(text.starts_with("1. Hidden Single: "), "{text}");
    assert!(text.ends_with("\nSolved in 9 steps.\n"), "{text}");
    let stuck = ninefold(&["explain", "--techniques", "xy-wing,swordfish", SMALL], "").ok();
    assert!(stuck.contains("Stuck after"), "{stuck}");
}

#[test]
fn a_step_carries_its_effect_and_its_pattern() {
    let hint = json_of(&["hint", "--technique", "x-wing", example(Technique::XWing).0]);
    let step = &hint["steps"][0];
    assert_eq!((&step["technique"], &step["placements"]), (&json!("x-wing"), &json!([])));
    let keys = |value: &Value| value.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(keys(&step["eliminations"][0]), ["row", "col", "digit"]);
    assert_eq!(keys(&step["houses"][0]), ["kind", "number", "role"]);
    assert_eq!(["cells", "houses"].map(|key| step[key].as_array().unwrap().len()), [4, 4]);
    assert_eq!(hint["mistakes"], json!([]));
}

#[test]
fn sentences_use_the_alphabet_of_the_puzzle() {
    let text = ninefold(&["hint", "--symbols", "WXYZ", "W.Y..Z.XX..Y.Y.."], "").ok();
    assert!(text.ends_with("is X.\n"), "{text}");
}

#[test]
fn a_wrong_entry_is_named_before_any_step() {
    let puzzle = example(Technique::XWing).0;
    let solution = ninefold(&["solve", puzzle], "").ok();
    let blank = puzzle.find('.').unwrap();
    let wrong = (solution.as_bytes()[blank] - b'0') % 9 + 1;
    let position = format!(":0000:x:{}:::", puzzle.replacen('.', &format!("+{wrong}"), 1));
    let hint = json_of(&["hint", &position]);
    let mistake = &hint["mistakes"][0];
    assert_eq!((&mistake["kind"], &hint["steps"]), (&json!("wrong-entry"), &json!([])));
    let place = json!([blank / 9 + 1, blank % 9 + 1, wrong]);
    assert_eq!(json!([mistake["row"], mistake["col"], mistake["digit"]]), place);
    assert_eq!(ninefold(&["explain", &position], "").code, 1);
}

#[test]
fn unsound_puzzles_are_not_rated_and_do_not_stop_a_file() {
    for command in ["explain", "hint", "rate"] {
        let input = format!("11..............\n..343412..434321\n{SMALL}\n");
        let run = ninefold(&[command, "--format", "json"], input);
        let records = run.json();
        let verdicts: Vec<_> = records.iter().map(|record| &record["verdict"]).collect();
        assert_eq!(verdicts, ["none", "multiple", "unique"]);
        assert_eq!(records[0]["cells"], json!([{"row": 1, "col": 1}, {"row": 1, "col": 2}]));
        assert!(records[1]["level"].is_null());
        assert!(run.stderr.contains("differ in r1c1, r1c2, r3c1 and r3c2"), "{run:?}");
        assert_eq!(run.code, 1);
    }
}

#[test]
fn only_plain_puzzles_have_minutes_and_se() {
    let small = json_of(&["rate", "--se", SMALL]);
    assert_eq!(json!([small["level"], small["score"]]), json!(["easy", 900]));
    assert_eq!(json!([small["minutes"], small["se"]]), json!([null, null]));
    let puzzle = example(Technique::XWing).0;
    let plain = json_of(&["rate", "--se", puzzle]);
    assert!(plain["minutes"].is_f64() && plain["se"].as_f64() >= Some(3.2), "{plain}");
    assert!(plain["techniques"]["x-wing"].as_u64() >= Some(1), "{plain}");
    assert_eq!(json_of(&["rate", puzzle]).get("se"), None);
}

#[test]
fn ep_and_ed_are_those_of_sudoku_explainer() {
    let Some(path) = corpus("rating/se-ratings.tsv") else { return };
    let table = std::fs::read_to_string(path).unwrap();
    let rows: Vec<Vec<&str>> =
        table.lines().skip(1).step_by(10).map(|row| row.split('\t').collect()).collect();
    let puzzles: Vec<&str> = rows.iter().map(|row| row[0]).collect();
    let ratings = ninefold(&["rate", "--se", "--format", "json"], puzzles.join("\n")).json();
    assert_eq!(ratings.len(), rows.len());
    for (row, rating) in rows.iter().zip(ratings) {
        assert_eq!(["se", "ep", "ed"].map(|key| rating[key].to_string()), row[1..4], "{}", row[0]);
    }
}

#[test]
fn a_puzzle_is_made_in_a_range_of_se() {
    for (range, least, most) in [("2..3", 2.0, 3.0), ("6.6..7.2", 6.6, 7.2), ("8..", 8.0, 12.0)] {
        let puzzle = ninefold(&["generate", "--se", range, "--seed", "1"], "").ok();
        let se = json_of(&["rate", "--se", puzzle.trim()])["se"].as_f64().unwrap();
        assert!((least..=most).contains(&se), "{se} for {range}");
    }
    let run = ninefold(&["generate", "--se", "2..3", "--size", "6"], "");
    assert!(run.code == 2 && run.stderr.contains("only for the classic 9x9"), "{run:?}");
}

#[test]
fn minutes_rise_with_se_among_extreme_puzzles() {
    let made = ninefold(&["generate", "-n", "60", "--difficulty", "extreme", "--seed", "4"], "");
    let ratings = ninefold(&["rate", "--se", "--format", "json"], made.ok()).json();
    let mean = |range: std::ops::Range<f64>| {
        let within = ratings.iter().filter(|it| range.contains(&it["se"].as_f64().unwrap()));
        let minutes: Vec<f64> = within.map(|it| it["minutes"].as_f64().unwrap()).collect();
        minutes.iter().sum::<f64>() / minutes.len() as f64
    };
    let means = [0.0..8.25, 8.25..8.35, 8.35..8.55, 8.55..12.0].map(mean);
    assert!(means.is_sorted_by(|less, more| less + 3.0 < *more), "{means:?}");
}

#[test]
fn pointing_is_never_a_hidden_single_and_is_named_both_ways() {
    let none = ninefold(&["hint", "--technique", "pointing", SMALL], "").ok();
    assert_eq!(none, "Candidate Lines (Pointing) has no step here.\n");
    let puzzle = example(Technique::MultipleLines).0;
    let shown = ninefold(&["hint", "--technique", "claiming", puzzle], "").ok();
    assert!(shown.starts_with("Multiple Lines (Claiming): "), "{shown}");
    let hint = json_of(&["hint", "--all", "--techniques", "pointing,claiming", puzzle]);
    let steps = hint["steps"].as_array().unwrap();
    assert!(steps.iter().all(|step| step["cells"].as_array().unwrap().len() > 1), "{hint}");
}

#[test]
fn bad_names_and_oversized_boards_are_errors() {
    let run = ninefold(&["hint", "--technique", "z-wing", SMALL], "");
    assert!(run.code == 2 && run.stderr.contains("'z-wing' is not a technique"), "{run:?}");
    let run = ninefold(&["rate"], "0 ".repeat(36 * 36));
    assert!(run.code == 2 && run.stderr.contains("up to 25x25"), "{run:?}");
    assert_eq!(run.stdout, "invalid\n");
}

#[test]
fn a_timeout_gives_unknown() {
    let run = ninefold(&["explain", "--timeout", "0.000001", example(Technique::ForcingNet).0], "");
    assert_eq!((run.code, run.stdout.as_str()), (3, "unknown\n"));
}

/// The technique that a code of HoDoKu's library stands for, if we name it.
fn technique_of(code: &str) -> Option<&'static str> {
    Some(match code.split('-').next()? {
        "0000" | "0002" => "hidden-single",
        "0003" => "naked-single",
        "0100" => "candidate-lines",
        "0101" => "multiple-lines",
        "0110" | "0200" => "naked-pair",
        "0111" | "0201" => "naked-triple",
        "0202" => "naked-quad",
        "0210" => "hidden-pair",
        "0211" => "hidden-triple",
        "0212" => "hidden-quad",
        "0300" => "x-wing",
        "0301" => "swordfish",
        "0302" => "jellyfish",
        "0310" | "0320" => "finned-x-wing",
        "0311" | "03111" | "0321" | "03211" => "finned-swordfish",
        "0312" | "03121" | "0322" | "03221" => "finned-jellyfish",
        "0331" | "0332" | "0340" | "0341" | "03411" | "0342" | "03421" => "franken-fish",
        "0362" | "03621" | "0363" | "0364" => "mutant-fish",
        "0400" => "skyscraper",
        "0401" | "0404" => "two-string-kite",
        "0402" | "0405" => "empty-rectangle",
        "0403" => "turbot-fish",
        "0500" | "0501" => "simple-coloring",
        "0502" | "0503" => "multi-coloring",
        "0600" | "0601" | "0602" | "0603" | "0604" | "0605" => "unique-rectangle",
        "0606" => "hidden-rectangle",
        "0607" | "0608" => "avoidable-rectangle",
        "0610" => "bug-plus-one",
        "0701" => "x-chain",
        "0702" => "xy-chain",
        "0703" => "remote-pair",
        "0706" | "0707" | "0708" => "aic",
        "0709" | "0710" | "0711" => "grouped-aic",
        "0800" => "y-wing",
        "0801" => "xyz-wing",
        "0803" => "w-wing",
        "0901" => "als-xz",
        "0902" => "als-xy-wing",
        "0903" => "als-chain",
        "0904" => "death-blossom",
        "1101" => "sue-de-coq",
        "1201" | "1202" => "pattern-overlay",
        _ => return None,
    })
}

/// Whether a step has exactly the effect of a library case or, for a case that must fail, none is found.
fn passes(case: &str, hint: &Value) -> bool {
    let (fields, steps) = (case.split(':').collect::<Vec<_>>(), hint["steps"].as_array().unwrap());
    if fields[1].ends_with("-x") {
        return steps.is_empty();
    }
    let same = |listed: &str, found: &Value| {
        let code = |at: &Value| format!("{}{}{}", at["digit"], at["row"], at["col"]);
        let mut found: Vec<String> = found.as_array().unwrap().iter().map(code).collect();
        let mut listed: Vec<&str> = listed.split_whitespace().collect();
        found.sort_unstable();
        listed.sort_unstable();
        listed.dedup();
        found == listed
    };
    steps
        .iter()
        .any(|step| same(fields[5], &step["eliminations"]) && same(fields[6], &step["placements"]))
}

/// How many cases of the chosen techniques were run, and the codes of those that failed.
fn run_library(chosen: impl Fn(Technique) -> bool) -> Option<(usize, Vec<String>)> {
    let library = std::fs::read(corpus("techniques/reglib-1.3.txt")?).unwrap();
    let library = String::from_utf8_lossy(&library);
    let code = |case: &str| case.split(':').nth(1).unwrap().to_owned();
    let mut groups: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for case in library.lines().filter(|line| line.starts_with(':')) {
        if let Some(name) = technique_of(&code(case)).filter(|name| chosen(name.parse().unwrap())) {
            groups.entry(name).or_default().push(case);
        }
    }
    let mut failed = Vec::new();
    for (name, cases) in &groups {
        let args = ["hint", "--all", "--technique", name, "--format", "json"];
        let hints = ninefold(&args, cases.join("\n")).json();
        assert_eq!(hints.len(), cases.len());
        let results = cases.iter().zip(&hints);
        failed
            .extend(results.filter(|(case, hint)| !passes(case, hint)).map(|(case, _)| code(case)));
    }
    Some((groups.values().map(Vec::len).sum(), failed))
}

#[test]
fn library_cases_of_fixed_patterns_are_found() {
    let Some((count, failed)) = run_library(|it| it.level() < Level::Master || it.is_extra())
    else {
        return;
    };
    assert_eq!((count, failed), (777, vec![]));
}

#[test]
#[ignore = "lists every chain of 300 positions; use --release"]
fn nearly_every_library_case_beyond_the_fourteen_is_found() {
    let Some((count, failed)) = run_library(|technique| !TechniqueSet::CLASSIC.contains(technique))
    else {
        return;
    };
    // That loop is not found, though other steps make each of its eliminations.
    assert_eq!(failed, ["0709-2"], "of {count}");
}

#[test]
fn a_technique_asked_for_alone_is_found_whenever_it_can_be_listed() {
    let args = ["generate", "-n", "6", "--difficulty", "extreme", "--seed", "1"];
    let positions = ninefold(&args, "").ok();
    let has_steps = |flags: &[&str]| -> Vec<bool> {
        let args = [&["hint", "--technique", "grouped-aic", "--format", "json"], flags].concat();
        ninefold(&args, &positions).json().iter().map(|hint| !hint["steps"][0].is_null()).collect()
    };
    assert_eq!(has_steps(&[]), has_steps(&["--all"]));
    assert!(has_steps(&[]).contains(&true));
}
