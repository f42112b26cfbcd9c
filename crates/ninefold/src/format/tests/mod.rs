mod among_text;
mod damage;
mod faults;
mod fields;
mod notations;
mod programs;
mod round_trip;
mod rules;
mod streaming;

use super::{Alphabet, ReadOptions, Reader, Record};
use crate::board::{Cell, Digit, Layout, Position};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Its first, fifth and last rows are empty, and so is its last column.
const SPARSE: &str =
    "..........12....3....4.5....6.....7...........8.....9....1.2....3....45..........";

/// [`PUZZLE`] with one entry, a 4 in r1c3.
const STARTED: &str =
    "534.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SMALL: &str = "13...4.....2..3.";

#[track_caller]
fn record(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{error}, in\n{text}"))
}

fn notes(position: &Position, row: u8, col: u8) -> Vec<u8> {
    position.notes(Cell::new(row, col)).iter().map(Digit::get).collect()
}

/// Each record as its givens in the usual digits, or as its error.
fn read_with(input: impl AsRef<[u8]>, options: ReadOptions) -> Vec<String> {
    let shown = |record: Record| record.position.puzzle().to_string();
    let records = Reader::new(input.as_ref(), options);
    records.map(|item| item.map_or_else(|error| error.to_string(), shown)).collect()
}

/// As [`read_with`], but through the fast path wherever that is open.
fn read_quickly(input: &str, options: ReadOptions) -> Vec<String> {
    let (mut reader, mut found) = (Reader::new(input.as_bytes(), options), Vec::new());
    loop {
        let mut boards = Vec::new();
        if reader.read_plain(2, &mut boards, &mut Vec::new()) == 0 {
            let Some(item) = reader.next() else { return found };
            found.push(
                item.map_or_else(|e| e.to_string(), |record| record.position.puzzle().to_string()),
            );
        }
        let shown =
            |board: &[u8; 81]| crate::Puzzle::new(Layout::classic(), board).unwrap().to_string();
        found.extend(boards.iter().map(shown));
    }
}

fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    read_with(input, ReadOptions::default())
}

fn in_symbols(symbols: &str) -> ReadOptions {
    ReadOptions { alphabet: Alphabet::new(symbols).unwrap(), ..ReadOptions::default() }
}

/// The rows of a one-line puzzle, with `between` its cells and `blank` in the empty ones.
fn rows(puzzle: &str, between: &str, blank: &str) -> Vec<String> {
    let cell = |c: char| if c == '.' { blank.into() } else { c.to_string() };
    let cells: Vec<String> = puzzle.chars().map(cell).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between)).collect()
}

fn grid(puzzle: &str, between: &str, blank: &str) -> String {
    rows(puzzle, between, blank).join("\n") + "\n"
}

/// The rows of [`PUZZLE`], each between `open` and `close`.
fn wrapped(open: &str, between: &str, blank: &str, close: &str) -> String {
    rows(PUZZLE, between, blank).iter().map(|row| format!("{open}{row}{close}\n")).collect()
}

/// Checks every case before it fails, so that one run shows all that are wrong.
#[track_caller]
fn assert_reads(cases: &[(String, Vec<&str>)]) {
    let mut report = String::new();
    for (input, expected) in cases {
        let found = read(input);
        let agrees = |(found, expected): (&String, &&str)| found.starts_with(expected);
        if found.len() != expected.len() || !found.iter().zip(expected).all(agrees) {
            report += &format!("\n{input:.400}\n  read as {found:?}\n  not as {expected:?}\n");
        }
    }
    assert!(report.is_empty(), "{report}");
}

/// [`PUZZLE`] in every notation that holds it.
fn samples() -> Vec<String> {
    let zeros = PUZZLE.replace('.', "0");
    let lists = |between, blank, open: &str, close: &str| {
        let rows =
            rows(PUZZLE, between, blank).into_iter().map(|row| format!("{open}{row}{close}"));
        rows.collect::<Vec<_>>()
    };
    let labelled = |between: &str, labels: &str| -> String {
        let rows = labels.chars().zip(rows(PUZZLE, between, "0"));
        rows.map(|(label, row)| format!("{label}{between}{row}\n")).collect()
    };
    let framed = |rule: &str, bar: &str| {
        let row = |row: &String| [&row[..5], &row[6..11], &row[12..]].join(bar);
        let bands: Vec<String> = (rows(PUZZLE, " ", ".").chunks(3))
            .map(|band| band.iter().map(row).collect::<Vec<_>>().join("\n"))
            .collect();
        bands.join(&format!("\n{rule}\n"))
    };
    let bare = grid(PUZZLE, "", ".");
    let mut samples = vec![
        format!("{PUZZLE} # from the paper\n"),
        format!("Puzzles of 2024\n0a1b2c3d4e5f {zeros}  7.2\n"),
        format!("{} {PUZZLE}", "0123456789abcdef".repeat(4)),
        format!("{SOLUTION},{PUZZLE}"),
        format!("17,\"{zeros}\",{SOLUTION}"),
        format!("puzzle,solution\n{zeros},{SOLUTION}\n"),
        format!("Solution;Quizzes\n{SOLUTION};{zeros}\n;\n"),
        format!("puzzle\tgrid\n12\t{PUZZLE}\n"),
        format!("note,puzzle\n\"two\nlines, \"\"quoted\"\"\",{PUZZLE}\n"),
        rows(PUZZLE, "", ".").join(" "),
        rows(PUZZLE, "", ".").join("/"),
        rows(PUZZLE, "", "0").join("|"),
        rows(PUZZLE, " ", "0").join(" "),
        rows(PUZZLE, ",", "").join(","),
        format!("{} 7.2 hard", rows(PUZZLE, " ", "0").join(" ")),
        format!("1703462400\n{PUZZLE}"),
        format!("202401015\n{bare}"),
        format!("987654321\n\n{}", grid(PUZZLE, "", "0")),
        format!("{PUZZLE},30,1,0,3,5,2"),
        format!("Grid 01\n{}", grid(PUZZLE, "", "0")),
        format!("NIGHTMARE\n{bare}"),
        format!("Puzzle 001\n2019-03-04\n{bare}"),
        format!("20240115\n{bare}Version 4.2\n"),
        format!("1\n{}", grid(PUZZLE, " ", "0")),
        format!("9\n{}", grid(PUZZLE, " ", "0")),
        format!("1 2 3 4 5 6 7 8 9\n{}", grid(PUZZLE, " ", ".")),
        format!("  1 2 3 4 5 6 7 8 9\n{}", labelled(" ", "ABCDEFGHJ")),
        format!(",0,1,2,3,4,5,6,7,8\n{}", labelled(",", "012345678")),
        format!("```\n{bare}```\n"),
        format!("[code]{}[/code]", framed("------+-------+------", " | ")),
        framed("", "   "),
        framed("- - - - - - - - - - -", " ! "),
        framed("══════╬═══════╬══════", " ║ "),
        rows(PUZZLE, " ", ".").join("\n\n"),
        lists(" | ", " ", "| ", " |").join("\n|---|---|---|---|---|---|---|---|---|\n"),
        lists(",", "0", "", ",").join("\n"),
        lists(".0,", "0", "", ".0").join("\n"),
        lists("\",\"", "", "\"", "\"").join("\n"),
        format!("My puzzle,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n", grid(PUZZLE, ",", "")),
        lists("\t", "", "\t", "\t").join("\n"),
        format!("#A Someone\n#D Monday\n#B 03-08-2006\n{bare}"),
        format!("[Puzzle]\n{bare}[Solution]\n{}", grid(SOLUTION, "", ".")),
        format!("<?xml version=\"1.0\"?>\n<opensudoku>\n<game\n data=\"{zeros}\"/></opensudoku>"),
        "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9".into(),
        format!("https://example.org/play?s={zeros}&level=2"),
        format!(":0000:x:{PUZZLE}:::"),
        format!("[{}]", lists(",", "null", "[", "]").join(",")),
        format!("[{}]", lists("\",\"", ".", "[\"", "\"]").join(",\n")),
        format!("[{}]", lists("", ".", "\"", "\"").join(",")),
        format!("[{}]", rows(PUZZLE, ",", "0").join(",\n")),
        format!("board = [\n{}\n]", lists(", ", "None", "  [", "],").join("\n")),
        format!("[{}]", lists(" ", "0", "[", "]").join("\n ")),
        lists(", ", "0", "[", "]").join("\n"),
        format!("{{\"solution\": \"{SOLUTION}\",\n \"start\": \"{zeros}\"}}"),
        format!("{{\"games\": [{{\"board\": [{}]}}]}}", lists(",", "0", "[", "]").join(",")),
    ];
    for blank in [".", "0", "-", "*", "_", "x", "X"] {
        samples.push(PUZZLE.replace('.', blank));
        samples.extend(["", " ", ",", "; ", "\t"].map(|between| grid(PUZZLE, between, blank)));
    }
    samples.extend([",", ";", "\t"].map(|between| grid(PUZZLE, between, "")));
    samples
}
