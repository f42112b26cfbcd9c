//! What people bring is read as they meant it.

use std::io::Write;

use super::*;
use crate::format::{InputFormat, Remedy};
use crate::testing::corpus;

/// A 16x16 puzzle that shows every digit, in `symbols`.
fn large(symbols: &str) -> String {
    let symbols: Vec<char> = symbols.chars().collect();
    let symbol = |i: usize| symbols[(i / 16 * 4 + i / 64 + i) % 16];
    (0..256).map(|i| if i >= 16 && i % 5 < 2 { symbol(i) } else { '.' }).collect()
}

#[test]
fn every_notation_gives_the_same_puzzle() {
    assert_reads(&samples().into_iter().map(|text| (text, vec![PUZZLE])).collect::<Vec<_>>());
}

#[test]
fn line_ends_encodings_and_gzip_change_nothing() {
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for text in samples() {
        let marked = format!("\u{feff}{text}");
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        gzip.write_all(marked.as_bytes()).unwrap();
        let wide = |c: char| c.to_digit(10).and_then(|d| char::from_u32(0xff10 + d)).unwrap_or(c);
        let mut saved: Vec<Vec<u8>> = vec![
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            format!("\n \n{text}\n\n").into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
            gzip.finish().unwrap(),
            [&b"Th\xe9 t\xeetle, \x96 2024\n\n"[..], text.as_bytes()].concat(),
        ];
        if !text.starts_with('<') {
            saved.push(text.replace(' ', "\u{a0}").into());
            saved.push(text.chars().map(wide).collect::<String>().into());
        }
        for (index, bytes) in saved.iter().enumerate() {
            assert_eq!(read(bytes), [PUZZLE], "form {index} of\n{text}");
        }
    }
}

#[test]
fn empty_rows_are_told_from_frames_and_margins() {
    let sheet = grid(SPARSE, ",", "");
    assert_reads(&[
        (grid(SPARSE, "", "-"), vec![SPARSE]),
        (grid(SPARSE, " ", "_"), vec![SPARSE]),
        (grid(SPARSE, " ", "*").repeat(2), vec![SPARSE, SPARSE]),
        (format!("---------\n{}---------\n", grid(SPARSE, "", ".")), vec![SPARSE]),
        (grid(SPARSE, "\t", ""), vec![SPARSE]),
        (format!("{sheet}\n{sheet}"), vec![SPARSE, SPARSE]),
        (format!("{sheet},,,,,,,,\n{sheet}"), vec![SPARSE, SPARSE]),
        (format!(",,,,,,,,\n{sheet}"), vec!["line 1: cannot tell which of these 10 rows"]),
    ]);
}

#[test]
fn sixteen_cells_are_a_small_puzzle_or_a_row() {
    let (small, sparse, big) = ("1..4.4......4..1", "1..............2", large("123456789ABCDEFG"));
    assert_reads(&[
        (format!("{small}\n").repeat(16), vec![small; 16]),
        (format!("{sparse}\n{small}\n{sparse}"), vec![sparse, small, sparse]),
        (format!("{small} easy"), vec![small]),
        (format!("2024\n{}", grid(small, " ", "0")), vec![small]),
        (format!("1..5............\n{small}\n"), vec!["line 1: r1c4 holds '5'", small]),
        (grid(&big, "", "."), vec![&big]),
    ]);
    let as_lines = ReadOptions { format: Some(InputFormat::Line), ..ReadOptions::default() };
    assert_eq!(read_with(format!("{sparse}\n").repeat(16), as_lines), [sparse; 16]);
}

#[test]
fn alphabets_are_recognised() {
    let usual = large("123456789ABCDEFG");
    let numbers = crate::format::numbers(&usual.parse().unwrap());
    let numbers: Vec<&str> = numbers.split(' ').collect();
    let in_rows = numbers.chunks(16).map(|row| row.join(" ") + "\n").collect();
    let mut cases = vec![(in_rows, vec![usual.as_str()]), (usual.replace('.', "0"), vec![&usual])];
    for symbols in ["0123456789ABCDEF", "123456789abcdefg", "ABCDEFGHIJKLMNOP"] {
        let text = large(symbols);
        let forms = [grid(&text, " ", "*"), grid(&text, ",", ""), text.replace('.', "x"), text];
        cases.extend(forms.map(|text| (text, vec![usual.as_str()])));
    }
    for symbols in ["ABCDEFGHI", "AEGHIMNRT", "BEGIMNORX", "αβγδεζηθι", "🍇🍈🍉🍊🍋🍌🍍🍎🍏"]
    {
        let text = Alphabet::new(symbols).unwrap().line(&PUZZLE.parse().unwrap());
        assert_eq!(text.parse::<Record>().unwrap().alphabet.to_string(), symbols);
        cases.extend([grid(&text, " ", "."), text].map(|text| (text, vec![PUZZLE])));
    }
    cases.push((Alphabet::new("!#$%&(*@^").unwrap().line(&PUZZLE.parse().unwrap()), vec![PUZZLE]));
    assert_reads(&cases);
}

#[test]
fn stated_symbols_settle_what_is_ambiguous() {
    let from_zero = Alphabet::new("012345678").unwrap().line(&PUZZLE.parse().unwrap());
    let remedy = |text: &str| text.parse::<Record>().unwrap_err().remedy();
    assert_eq!(remedy(&from_zero), Some(Remedy::Symbols));
    assert_eq!(read_with(&from_zero, in_symbols("012345678")), [PUZZLE]);
    assert_eq!(remedy("W..D.D......D..W"), Some(Remedy::Symbols));
    assert_eq!(read_with("w..d.D......D..W", in_symbols("WORD")), ["1..4.4......4..1"]);
    assert_eq!(read_with("+../././././/..+", in_symbols("+-*/")), ["1..4.4.4.4.44..1"]);
    let unsure: Record = large("123456789ABCDEF.").parse().unwrap();
    assert_eq!(unsure.warnings()[0].remedy(), Some(Remedy::Symbols));
    assert!(Alphabet::new("AAB").is_err() && Alphabet::new("A.B").is_err());
    assert_eq!(Alphabet::new("👩‍🚀🇫🇷1️⃣é").unwrap().size(), Some(4));
}

#[test]
fn givens_entries_and_candidates_stay_apart() {
    let state = PUZZLE.replacen('.', "4", 1);
    let marks = format!(",,,26,,,,,\n{}", ",,,,,,,,\n".repeat(8));
    let (puzzle, state) = (grid(PUZZLE, "", "."), grid(&state, "", "."));
    let pencilled = grid(PUZZLE, " ", "123456789").replacen("123456789 123456789", "u4 #26", 1);
    let cell = |(index, c): (usize, char)| match (index, c) {
        (2, _) => "4|-|1|".into(),
        (3, _) => "0|2,6,|1|".into(),
        (_, '.') => "0|-|1|".into(),
        _ => format!("{c}|-|0|"),
    };
    let saved: String = PUZZLE.chars().enumerate().map(cell).collect();
    for text in [
        format!("[Puzzle]\n{puzzle}[State]\n{state}[PencilMarks]\n{marks}[Colours]\n{state}"),
        format!(":0100:1:{}:114::", PUZZLE.replacen('.', "+4", 1)),
        format!("<opensudoku><game data=\"version: 1&#10;{saved}\"/></opensudoku>"),
        pencilled,
    ] {
        let position: Position = text.parse().expect(&text);
        assert_eq!(position.puzzle().to_string(), PUZZLE);
        assert_eq!(position.entry(Cell::new(0, 2)), Digit::new(4));
        assert_eq!(notes(&position, 0, 3), [2, 6], "{text}");
    }
    let sukaku: Position = format!("..3.5....{}", "123456789".repeat(80)).parse().unwrap();
    assert_eq!((sukaku.puzzle().clue_count(), notes(&sukaku, 0, 0)), (0, vec![3, 5]));
}

#[test]
fn rules_come_with_the_puzzle() {
    let layout = |text: &str| text.parse::<Position>().unwrap().layout().clone();
    let diagonal = Layout::classic().with_diagonals();
    assert_eq!(layout("3x3xdb:5zzzb"), diagonal);
    assert_eq!(layout("3x2:1zi"), Layout::with_boxes(3, 2).unwrap());
    assert_eq!(layout("4j:1o,b__b__caa__c_"), Layout::jigsaw("AAAB ACBB CCDB CDDD").unwrap());
    assert_eq!(layout(&format!("https://example.org/SudokuX.htm?bd={PUZZLE}")), diagonal);
    assert_eq!(layout(&format!("{{\"grid\": \"{PUZZLE}\", \"diagonal\": true}}")), diagonal);
    assert_eq!(layout(&format!("puzzle,variant\n{PUZZLE},Sudoku X")), diagonal);
}

#[test]
fn titles_are_kept() {
    let bare = grid(PUZZLE, "", ".");
    for (text, title) in [
        (format!("{PUZZLE} # Monday"), Some("Monday")),
        (format!("{PUZZLE},{SOLUTION}"), None),
        (format!("Grid 01\n{bare}"), Some("Grid 01")),
        (format!("#DMonday – easy\n#LMild\n{bare}"), Some("Monday – easy")),
        (format!("name,puzzle\n'=1+1,{PUZZLE}"), Some("=1+1")),
    ] {
        assert_eq!(text.parse::<Record>().unwrap().title.as_deref(), title);
    }
}

#[test]
fn the_corpus_samples_give_their_givens() {
    let Some(sources) = corpus("formats/SOURCES.tsv") else { return };
    let names = sources.lines().skip(1).filter_map(|line| line.split('\t').next());
    for name in names.filter(|name| !name.starts_with("sukaku")) {
        let expected = corpus(&format!("formats/{name}.expected")).unwrap();
        let found = read(corpus(&format!("formats/{name}")).unwrap());
        assert_eq!(found, expected.lines().collect::<Vec<_>>(), "{name}");
    }
}
