//! Words that hold every candidate of a position: Sukaku, and SudokuWiki's packed strings.

use super::board;
use crate::board::{Digit, DigitSet, Position, Puzzle};
use crate::format::Record;
use crate::format::characters::is_blank_char;
use crate::format::error::Cause;
use crate::format::stated::Stated;

/// SudokuWiki gives each cell of a 9x9 two characters.
const WIKI_LENGTH: usize = 2 * 81;

/// `None` if `word` is none of these.
pub(super) fn read(word: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    if word.strip_prefix("SCv").is_some_and(|rest| rest.get(1..2) == Some("_")) {
        return Some(Err(Cause::NotRead("a sudoku.coach state string")));
    }
    sukaku(word, stated).or_else(|| sudoku_wiki(word, stated))
}

/// On a board of N digits, N characters a cell, each its own digit or a blank.
fn sukaku(word: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    let size = (4..=9).find(|size| size * size * size == word.len())?;
    let is_digit_or_blank = |c: char| c.is_ascii_digit() || (c.is_ascii() && is_blank_char(c));
    if stated.size.is_some_and(|n| n * n == word.len()) || !word.chars().all(is_digit_or_blank) {
        return None;
    }
    let digit = |byte: &u8| matches!(byte, b'1'..=b'9').then(|| usize::from(byte - b'1'));
    let cells: Vec<DigitSet> = (word.as_bytes().chunks(size))
        .map(|cell| cell.iter().filter_map(digit).map(Digit::from_index).collect())
        .collect();
    // An 8x8 or a 27x27 is as long, but is mostly blank, or has its digits in any place.
    let noted = cells.iter().filter(|notes| !notes.is_empty()).count();
    let is_in_place = |(index, byte)| digit(&byte).is_none_or(|place| place == index % size);
    let is_sukaku = (noted > size * (size - 1) || stated.size == Some(size))
        && (size == 9 || word.bytes().enumerate().all(is_in_place));
    is_sukaku.then(|| {
        let layout = stated.layout(cells.len())?;
        let mut position = Position::from(Puzzle::empty(layout.clone()));
        for (cell, &notes) in layout.cells().zip(&cells) {
            if notes.is_empty() {
                return Err(Cause::NoCandidate(cell));
            }
            position.set_notes(cell, notes)?;
        }
        Ok(position.into())
    })
}

/// Andrew Stuart's two formats, from sudokuwiki.org/Sudoku_String_Definitions. The later one starts
/// with a letter for the kind of puzzle, then `9B`.
fn sudoku_wiki(word: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    let is_later =
        word.starts_with(|c: char| c.is_ascii_uppercase()) && word.get(1..3) == Some("9B");
    let (pairs, radix) = if is_later { (&word[3..], 36) } else { (word, 32) };
    if pairs.len() != WIKI_LENGTH || !pairs.contains(|c: char| c.is_ascii_lowercase()) {
        return None;
    }
    let cell = |pair: &[u8]| {
        let value = u32::from_str_radix(str::from_utf8(pair).ok()?, radix).ok()?;
        match (is_later, value) {
            (true, 0..=9) => Some(value.to_string()),
            (true, 10..=18) => Some(format!("+{}", value - 9)),
            (true, _) => Some(format!("({})", digits(value - 18)?)),
            // The lowest bit marks a given.
            (false, _) => match (digits(value >> 1)?, value & 1 == 1) {
                (digit, true) => (digit.len() == 1).then_some(digit),
                (digit, false) if digit.len() == 1 => Some(format!("+{digit}")),
                (notes, false) => Some(format!("({notes})")),
            },
        }
    };
    let cells: Vec<String> = pairs.as_bytes().chunks(2).map(cell).collect::<Option<_>>()?;
    if is_later && !word.starts_with('S') && stated.rules.layout().is_ok_and(|it| it.is_classic()) {
        return Some(Err(Cause::NotRead("a SudokuWiki string of a variant, without its rules")));
    }
    Some(board::record(&cells, stated))
}

/// The digits of a bit mask, in which 1 is the lowest bit.
fn digits(mask: u32) -> Option<String> {
    let digits = ('1'..='9').enumerate().filter(|(bit, _)| mask >> bit & 1 == 1);
    (mask < 1 << 9).then(|| digits.map(|(_, digit)| digit).collect())
}
