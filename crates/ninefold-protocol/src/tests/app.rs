use ninefold::Cancel;
use serde_json::{Value, json};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn ask(request: Value) -> Value {
    serde_json::from_str(&crate::answer(&request.to_string(), &Cancel::never())).unwrap()
}

fn board(text: &str) -> Value {
    ask(json!({"read": {"text": text}}))["reading"]["board"].take()
}

#[test]
fn peers_follow_the_rules() {
    let peers_of_corner = |rules| {
        ask(json!({"geometry": {"rules": rules}}))["geometry"]["peers"][0].as_array().unwrap().len()
    };
    assert_eq!(peers_of_corner(json!({})), 20);
    assert_eq!(peers_of_corner(json!({"latin": true})), 16);
    assert_eq!(peers_of_corner(json!({"diagonal": true})), 26);
    assert_eq!(peers_of_corner(json!({"size": 4, "constraints": [{"kind": "anti-knight"}]})), 9);
}

#[test]
fn a_kind_of_rule_is_made_drawn_and_hinted() {
    let variants = ask(json!({"variants": {}}))["variants"].take();
    let listing = |name| variants.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap();
    assert_eq!(listing("kropki")["clue"]["signs"], json!(["white", "black"]));
    for name in ["jigsaw", "diagonal", "anti-knight", "anti-king"] {
        let mut recipe = ask(json!({"recipe": {"size": 9, "kinds": [name]}}))["recipe"].take();
        recipe["level"] = "easy".into();
        let board = &ask(json!({"generate": {"recipe": recipe, "seed": 1}}))["board"];
        let geometry = &ask(json!({"geometry": {"rules": board["rules"]}}))["geometry"];
        assert!(geometry["kinds"].as_array().unwrap().contains(listing(name)), "{name}");
        assert!(ask(json!({"hint": {"board": board}}))["hint"]["frames"][0].is_object(), "{name}");
    }
}

#[test]
fn a_selection_has_a_sum_and_a_cage_has_its_combinations() {
    let constraints = [
        "killer 10 r1c1 r1c2 r1c3",
        "killer 17 r2c1 r2c2",
        "calcudoku * 12 r6c6 r6c7 r7c7",
        "killer 45 r9c1 r9c2 r9c3 r9c4 r9c5 r9c6 r9c7 r9c8 r9c9",
    ];
    let mut board = json!({"rules": {"constraints": constraints}, "givens": vec![0; 81]});
    let sums = |board: &Value, cells: &[usize]| {
        ask(json!({"sums": {"board": board, "cells": cells}}))["sums"].take()
    };
    let combinations = |board: &Value, cell| sums(board, &[cell])["combinations"].take();
    assert_eq!(combinations(&board, 1), json!([[1, 2, 7], [1, 3, 6], [1, 4, 5], [2, 3, 5]]));
    // The ends of this cage do not see each other, so they may be alike.
    assert_eq!(combinations(&board, 50), json!([[1, 2, 6], [1, 3, 4], [2, 2, 3]]));
    assert_eq!(combinations(&board, 72), json!([[1, 2, 3, 4, 5, 6, 7, 8, 9]]));
    let both_cages = json!({"least": 27, "most": 27, "combinations": null});
    assert_eq!(sums(&board, &[0, 1, 2, 9, 10]), both_cages);

    board["givens"][8] = 1.into();
    assert_eq!(combinations(&board, 1), json!([[2, 3, 5]]));
    assert_eq!(
        sums(&board, &[9, 10, 8, 7]),
        json!({"least": 20, "most": 27, "combinations": null})
    );
    board["givens"][0] = 4.into();
    assert_eq!(combinations(&board, 1), json!([]));
}

#[test]
fn a_small_board_offers_only_the_levels_that_can_be_made() {
    let recipe = json!({"rules": {"size": 4}, "jigsaw": true});
    assert_eq!(ask(json!({"levels": {"recipe": recipe}}))["levels"], json!(["beginner", "easy"]));
}

#[test]
fn the_fix_that_restores_the_symmetry_comes_first() {
    let first_fix = |text: &str| ask(json!({"fixes": {"board": board(text)}}))["fixes"][0].take();
    let missing = first_fix(
        "000001500040007090000090307800079100670102038001360005402000000050700060003900000",
    );
    assert_eq!([&missing["row"], &missing["col"]], [7, 5]);
    assert!(missing["digits"].as_array().unwrap().contains(&5.into()));
    assert_eq!(missing["restores_symmetry"], true);

    let stray = first_fix(&PUZZLE.replacen('.', "1", 1));
    assert_eq!(stray, json!({"row": 1, "col": 3, "digits": [0, 4], "restores_symmetry": true}));
}

#[test]
fn an_inspection_finds_clashes_and_candidates() {
    let mut board = board(PUZZLE);
    let inspect = |board: &Value| ask(json!({"inspect": {"board": board}}))["inspection"].take();
    assert_eq!(inspect(&board)["candidates"][2], 0b1011);
    board["entries"][2] = 7.into();
    assert_eq!(inspect(&board)["clashes"], json!([2, 4]));
}

#[test]
fn a_hint_points_to_a_mistake_first() {
    let mut board = board(PUZZLE);
    board["notes"][2] = 0b11.into();
    let hint = &ask(json!({"hint": {"board": board}}))["hint"];
    assert_eq!(hint["mistakes"][0]["kind"], "missing-candidate");
    assert_eq!(hint["frames"], json!([]));
}

#[test]
fn an_explanation_ends_in_the_solution() {
    let board = board(PUZZLE);
    let solution = &ask(json!({"solve": {"board": board}}))["solution"];
    let end = &ask(json!({"explain": {"board": board}}))["hint"]["end"];
    for cell in 0..81 {
        let digit = |field: &str| end[field][cell].as_u64().unwrap();
        assert_eq!(solution[cell], digit("givens") + digit("entries"));
    }
}

#[test]
fn practice_starts_where_the_technique_is_needed_and_its_solve_uses_it() {
    let techniques =
        ["naked-single", "x-wing", "unique-rectangle", "bug-plus-one", "forcing-chain"];
    for (technique, seed) in techniques.into_iter().flat_map(|it| [(it, 1), (it, 2)]) {
        let board = &ask(json!({"practise": {"technique": technique, "seed": seed}}))["board"];
        let hint = ask(json!({"hint": {"board": board, "practice": technique}}));
        assert_eq!(hint["hint"]["frames"][0]["step"]["technique"], technique);

        let puzzle = json!({"rules": board["rules"], "givens": board["givens"]});
        let solve = ask(json!({"explain": {"board": puzzle, "practice": technique}}));
        let steps = solve["hint"]["frames"].as_array().unwrap();
        assert!(steps.iter().any(|it| it["step"]["technique"] == technique), "{technique}");
    }
}

#[test]
fn a_reading_says_what_it_left_out() {
    let reading = &ask(json!({"read": {"text": format!("{PUZZLE}\n{PUZZLE}")}}))["reading"];
    assert_eq!(
        reading["warnings"],
        json!(["the text holds several puzzles, and this is the first"])
    );
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let small = |field: &str, values: Value| {
        let mut board = board("1..4.4......4..1");
        board[field] = values;
        json!({"hint": {"board": board}})
    };
    let cases = [
        (json!({"dance": {}}), "unknown variant `dance`"),
        (json!({"geometry": {"rules": {"size": 25}}}), "boards up to 16x16"),
        (json!({"geometry": {"rules": {"killer": true}}}), "unknown field `killer`"),
        (json!({"read": {"text": ".".repeat(625)}}), "boards up to 16x16"),
        (json!({"practise": {"technique": "guess", "seed": 0}}), "'guess' is not a technique"),
        (json!({"solve": {"board": board("11..............")}}), "r1c1 and r1c2 both hold 1"),
        (json!({"solve": {"board": board("12..............")}}), "several solutions"),
        (small("givens", json!([1])), "found 1 cells"),
        (small("notes", json!([1])), "found 1 notes"),
        (small("notes", json!(vec![u16::MAX; 16])), "digits run from 1 to 4"),
        (small("entries", json!(vec![200; 16])), "r1c1 holds 200"),
        (small("entries", json!(vec![2; 16])), "r1c1 holds a given"),
    ];
    for (request, cause) in cases {
        let response = ask(request);
        let message = response["error"]["message"].as_str().unwrap_or_default();
        assert!(message.contains(cause), "{response} should say: {cause}");
    }
}

#[test]
fn cancelled_work_gives_up() {
    let request = json!({"generate": {"recipe": {"level": "master"}, "seed": 1}});
    let response = crate::answer(&request.to_string(), &Cancel::when(|| true));
    assert!(response.contains(r#""kind":"gave-up""#), "{response}");
}
