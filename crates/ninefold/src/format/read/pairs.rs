//! Lines that hold a puzzle and its solution. One that has lost its puzzle must not pass the
//! solution off as one.

use crate::format::Record;
use crate::format::characters::{is_blank_char, is_square};

/// The cells of the smallest board that is written as one word.
const SHORTEST_BOARD: usize = 16;

/// Where on its line a solution stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    First,
    Last,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', ':', ' ', '\t', '|', '"', '\'']).filter(|word| !word.is_empty())
}

/// The side of the solution, if `text` has both a puzzle and a solution.
pub(super) fn side_of_solution(text: &str) -> Option<Side> {
    let mut boards =
        words(text).filter(|word| word.len() >= SHORTEST_BOARD && is_square(word.len()));
    let (first, last) = (boards.next()?, boards.next()?);
    let is_full = |word: &str| !word.contains(is_blank_char);
    match (is_full(first), is_full(last)) {
        _ if first.len() != last.len() => None,
        (_, true) => Some(Side::Last),
        (true, false) => Some(Side::First),
        (false, false) => None,
    }
}

/// The solution beside the puzzle of `text`, which has one.
pub(super) fn solution<'a>(text: &'a str, record: &Record) -> Option<&'a str> {
    let cells = record.position.layout().cell_count();
    words(text).filter(|word| word.len() == cells && !word.contains(is_blank_char)).last()
}

/// A full grid that shares its line with other text, but with no puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) struct LoneGrid {
    has_text_before: bool,
    has_text_after: bool,
    /// Whether an empty field or a piece of a puzzle shows that one is missing.
    pub lacks_puzzle: bool,
}

impl LoneGrid {
    /// `None` unless `record`, which was read from `text`, is one.
    pub fn of(text: &str, record: &Record) -> Option<Self> {
        let cells = record.position.puzzle().values();
        if cells.contains(&0) || side_of_solution(text).is_some() {
            return None;
        }
        let (before, after) =
            text.split_once(words(text).find(|word| word.len() == cells.len())?)?;
        let is_piece = |word: &str| {
            let digits = word.matches(|c: char| c.is_ascii_digit() || c == '.').count();
            let is_dotted = word.len() >= 9 && word.matches('.').count() * 3 >= word.len();
            is_dotted || word.len() > SHORTEST_BOARD + 4 && digits * 10 >= word.len() * 9
        };
        let is_empty_field = before.contains([',', ';']) && words(before).next().is_none();
        let lacks_puzzle = is_empty_field || words(before).chain(words(after)).any(is_piece);
        let (has_text_before, has_text_after) =
            (!before.is_empty(), !after.trim_matches(' ').is_empty());
        (has_text_before || has_text_after).then_some(Self {
            has_text_before,
            has_text_after,
            lacks_puzzle,
        })
    }

    /// Whether it stands where the lines around it have their solutions.
    pub fn is_on(self, side: Side) -> bool {
        if side == Side::Last { self.has_text_before } else { self.has_text_after }
    }
}
