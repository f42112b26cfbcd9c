//! The fast path agrees with the full reader, and neither waits longer than it must.

use std::io::{self, Read};

use super::*;
use crate::random::Random;

/// Gives `size` bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(self.1 as u64).read(buffer)
    }
}

/// Input that has not ended, and that nobody should be waiting for.
struct Silence;

impl Read for Silence {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("waited for more input");
    }
}

#[test]
fn the_fast_path_reads_what_the_full_reader_does() {
    let mut pieces = samples();
    let mut random = Random::new(5);
    pieces.retain(|piece| !piece.starts_with(['<', '[']));
    for round in 0..60 {
        let mut text = String::from(["", "puzzle,solution\n", "id;puzzle\n"][round % 3]);
        for _ in 0..40 {
            text += &match random.below(8) {
                0 => pieces[random.below(pieces.len())].clone(),
                1 => format!("{PUZZLE},{SOLUTION}"),
                2 => format!("{SOLUTION} {SPARSE}"),
                3 => format!("7;{}", SPARSE.replace('.', "0")),
                4 => format!(
                    "{PUZZLE}{}",
                    ["1", " hard", ":", "#", ":113", ":7", ":113 213"][random.below(7)]
                ),
                5 => format!("0a1b {PUZZLE}  7.2"),
                6 => format!("12,{SOLUTION}"),
                _ => SPARSE.into(),
            };
            text += ["\n", "\n", "\r\n", "\r"][random.below(4)];
        }
        let options = ReadOptions { skip_titles: round % 2 == 0, ..ReadOptions::default() };
        let slowly: Vec<_> = Reader::new(text.as_bytes(), options.clone()).collect();
        let mut reader = Reader::new(Trickle(text.as_bytes(), 1 + random.below(400)), options);
        let mut quickly = Vec::new();
        loop {
            let (mut boards, mut lines) = (Vec::new(), Vec::new());
            if reader.read_plain(1 + random.below(9), &mut boards, &mut lines) == 0 {
                let Some(item) = reader.next() else { break };
                quickly.push(item);
            }
            quickly.extend(boards.iter().zip(lines).map(|(board, line)| {
                let puzzle = crate::Puzzle::new(crate::Layout::classic(), board).unwrap();
                Ok(Record { line, ..puzzle.into() })
            }));
        }
        assert_eq!(quickly.len(), slowly.len(), "{text}");
        quickly.iter().zip(&slowly).for_each(|(quick, slow)| assert_eq!(quick, slow, "{text}"));
    }
}

#[test]
fn a_whole_record_is_given_without_waiting() {
    for text in [
        format!("{PUZZLE}\n"),
        format!("{PUZZLE}\r"),
        format!("puzzle,solution\n{PUZZLE},{SOLUTION}\n"),
        format!("{{\"puzzle\":\"{PUZZLE}\"}}\n"),
        grid(PUZZLE, " ", "0"),
    ] {
        let options = ReadOptions { skip_titles: true, ..ReadOptions::default() };
        let mut reader = Reader::new(text.as_bytes().chain(Silence), options);
        assert_eq!(reader.read_plain(100, &mut Vec::new(), &mut Vec::new()), 1);
        assert!(!reader.is_ready());
    }
}

#[test]
fn a_long_list_is_read_item_by_item() {
    let item = format!("[[{}]]", rows(PUZZLE, ", ", "0").join("], ["));
    for between in [",", ",\n"] {
        // More than two megabytes, of a list that never ends.
        let text = format!("[{}", format!("{item}{between}").repeat(9_000));
        let reader = Reader::new(text.as_bytes().chain(Silence), ReadOptions::default());
        let records: Vec<Record> = reader.take(3_000).map(Result::unwrap).collect();
        assert!(records.iter().all(|record| record.position.puzzle().to_string() == PUZZLE));
        assert_eq!(records[2_999].line, if between == "," { 1 } else { 3_000 });
    }
}

#[test]
fn a_bad_item_of_a_long_list_shifts_nothing() {
    let many = format!("\"{PUZZLE}\",\n").repeat(13_000);
    let found = read(format!("[{many}{{oops: 1}},\n\"{SPARSE}\"]\n{PUZZLE}"));
    assert!(found[13_000].starts_with("line 13001: item 13001: bad JSON"), "{}", found[13_000]);
    assert_eq!(found[13_001..], [SPARSE, PUZZLE]);
    assert!(read(format!("[{many}"))[13_000].ends_with("the file ends before the list does"));
}
