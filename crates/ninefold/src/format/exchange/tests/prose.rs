use super::*;

fn of_rules(rules: &str) -> Record {
    read(pad_link(rules, json!({}))).unwrap()
}

#[test]
fn rules_for_the_whole_board_are_known_in_many_words() {
    let cases = [
        ("Normal Sudoku rules apply. Place 1-9 once in every row, column and 3x3 box.", ""),
        ("Two cells that are a knight’s move apart can't hold the same digit.", "anti-knight"),
        ("Equal digits never lie a king's or a knight's move apart", "anti-king anti-knight"),
        ("Anti-King:\\nDigits that touch diagonally must be different!", "anti-king"),
        (
            "Neighbours may not be consecutive, e.g. r1c1 and r1c2 are not 4 and 5.",
            "non-consecutive",
        ),
        ("A digit cannot repeat in the same position of two boxes.", "disjoint"),
        ("Every X and V is shown.", "negative-xv"),
        ("Not every X and V is shown. There is no negative constraint.", ""),
        ("All black dots are given.", "non-double"),
        ("All possible dots are given.", "negative-kropki"),
        ("The grid is covered in fog. No guessing is needed.", ""),
    ];
    for (rules, expected) in cases {
        let record = of_rules(rules);
        assert_eq!(
            (constraints(&record).join(" "), doubts(&record)),
            (expected.into(), vec![]),
            "{rules}"
        );
    }
}

#[test]
fn a_sentence_that_says_more_than_a_known_rule_is_quoted() {
    let sentences = [
        "Digits in a cage multiply to its total",
        "Digits in a cage do not sum to its total",
        "Every cage contains a 9",
        "Cells a knight's move apart must not sum to 5",
        "Digits on each thermometer have the same sum",
        "Digits on a black dot are in a 1:3 ratio",
        "Place the digits 0-8 in each row, column and box",
        "Every 2x2 square contains a low digit",
        "Diagonally adjacent digits cannot be consecutive",
        "Primzahlen sind nie benachbart",
        "Digits may not repeat on a line",
    ];
    for sentence in sentences {
        let record = of_rules(&format!(
            "Box borders cut blue lines into segments of equal sum. {sentence}."
        ));
        assert!(
            doubts(&record).contains(&format!("not understood: the rule text \"{sentence}\"")),
            "{sentence}"
        );
    }
}

#[test]
fn a_rule_with_no_clues_is_reported() {
    let expected = "not understood: the rule text speaks of thermo, but no such clue was found";
    assert_eq!(doubts(&of_rules("Digits increase along thermometers.")), [expected]);
}

#[test]
fn quoted_text_cannot_drive_a_terminal() {
    assert!(!doubts(&of_rules("Beep \x07\x1b[2J twice"))[0].contains(char::is_control));
}
