//! No input makes a reader panic or hang.

use super::*;
use crate::board::{Puzzle, Rules};
use crate::format::{Drawing, InputFormat};
use crate::random::Random;

const SPLINTERS: [&str; 32] = [
    "\n",
    "\n\n",
    "\r",
    " ",
    "\t",
    ",",
    ",,,,,,,,",
    ";",
    "|",
    "│",
    "\"",
    "[",
    "]",
    "{",
    "}",
    "(",
    "+",
    "<",
    "#",
    ":",
    "0",
    "99999999999999999999",
    "é",
    "🍎",
    "\u{200d}",
    "\u{feff}",
    "\x1b[",
    "---------",
    "\nRules: jigsaw\n",
    "\nRules: latin, size 1\n",
    "\nSymbols: +[#,\n",
    "\n[Puzzle]\n",
];

fn damaged(mut bytes: Vec<u8>, random: &mut Random) -> Vec<u8> {
    for _ in 0..=random.below(4) {
        let start = random.below(bytes.len() + 1);
        let end = bytes.len().min(start + [0, 1, 1, 20, 400][random.below(5)]);
        let patch = match random.below(5) {
            0 => Vec::new(),
            1 => bytes[start..end].repeat(2),
            2 => (0..=random.below(8)).map(|_| random.next() as u8).collect(),
            _ => SPLINTERS[random.below(SPLINTERS.len())].into(),
        };
        bytes.splice(start..end, patch);
    }
    bytes
}

fn options(random: &mut Random) -> ReadOptions {
    use InputFormat::{Contest, Grid, Json, Line, OpenSudoku};
    let size = [1, 2, 4, 9, 16, 81].get(random.below(24)).copied();
    ReadOptions {
        rules: Rules { size, latin: random.below(6) == 0, ..Rules::default() },
        format: [Line, Grid, Json, OpenSudoku, Contest].get(random.below(15)).copied(),
        ..if random.below(10) == 0 { in_symbols("+[#,0(é🍎x") } else { ReadOptions::default() }
    }
}

fn survive(rounds: u64) {
    let mut samples = samples();
    samples.extend(among_text::samples());
    samples.extend(programs::samples());
    let jigsaw: Position = Puzzle::empty(Layout::jigsaw("AAAB ACBB CCDB CDDD").unwrap()).into();
    samples.extend([
        String::new(),
        Drawing::new(&jigsaw).to_string(),
        Drawing::new(&PUZZLE.parse().unwrap()).candidates().to_string(),
        serde_json::to_string(&Record::from(jigsaw.clone())).unwrap(),
        format!("puzzle,rules,symbols,entries,candidates\n{PUZZLE},{{}},123456789,{SOLUTION},[]"),
        "4j:1o,b__b__caa__c_".into(),
        "123456789".repeat(81),
    ]);
    for round in 0..rounds {
        let mut random = Random::for_item(7, round);
        let count = 1 + random.below(2);
        let parts: Vec<&str> = (0..count).map(|_| &*samples[random.below(samples.len())]).collect();
        let bytes = damaged(parts.join("\n").into(), &mut random);
        let options = options(&mut random);
        let found = std::panic::catch_unwind(|| read_with(&bytes, options).len());
        let is_bounded = found.is_ok_and(|found| found <= bytes.len() + 1);
        assert!(is_bounded, "round {round}:\n{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn damaged_input_is_survived() {
    survive(6_000);
}

#[test]
#[ignore = "a long run of the same test"]
fn much_damaged_input_is_survived() {
    survive(200_000);
}
