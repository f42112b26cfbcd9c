//! The texts of a board's cells to a position. Every format that shows cells ends here.

use super::progress::is_noted_nearby;
use super::recognise::{self, Tally};
use crate::board::{Digit, DigitSet, Layout, Position, Puzzle, Rules};
use crate::format::alphabet::STANDARD;
use crate::format::characters::{is_blank, is_number, is_one_symbol, is_other_blank, symbols};
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;
use crate::format::{Alphabet, Record};

/// What a cell's own notation says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holding {
    /// A given, or with several symbols, candidates.
    Unmarked,
    Given,
    Entry,
    Notes,
}

/// Splits `[5]`, `+5`, `u5` or `(5)` into the mark and the rest.
pub(super) fn unmark<'a>(text: &'a str, stated: &Stated) -> (Holding, &'a str) {
    let (mark, closers) = match text.as_bytes() {
        [b'[', _, .., b']'] | [b'<', _, .., b'>'] => (Holding::Given, 1),
        [b'(', .., b')'] | [b'{', .., b'}'] => (Holding::Notes, 1),
        [b'*', b'1'..=b'9', b'*'] => (Holding::Entry, 1),
        [b'+', _, ..] | [b'u', b'1'..=b'9'] => (Holding::Entry, 0),
        _ => return (Holding::Unmarked, text),
    };
    if stated.is_symbol(&text[..1]) {
        return (Holding::Unmarked, text);
    }
    (mark, &text[1..text.len() - closers])
}

/// The record whose rows have these cells. A lone row holds the whole board.
pub(super) fn from_rows(rows: &[Vec<impl AsRef<str>>], stated: &Stated) -> Result<Record, Cause> {
    if rows.len() > 1 {
        let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
        widths.sort_unstable();
        let size = widths[rows.len() / 2];
        if let Some(index) = rows.iter().position(|row| row.len() != size) {
            return Err(Cause::RowWidth { row: index + 1, found: rows[index].len(), size });
        }
        if rows.len() != size {
            return Err(Cause::RowCount { rows: rows.len(), size });
        }
    }
    record(&rows.iter().flatten().collect::<Vec<_>>(), stated)
}

/// The record whose cells, in reading order, have these texts.
pub(super) fn record<'a>(texts: &'a [impl AsRef<str>], stated: &Stated) -> Result<Record, Cause> {
    let texts: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
    let mut texts = stated.with_holes(&texts, ..).unwrap_or(texts);
    let layout = stated.layout(texts.len())?;
    let size = layout.digit_count();
    if let Some(blank) = own_blank(&texts, size, stated) {
        texts.iter_mut().filter(|text| **text == blank).for_each(|text| *text = ".");
    }
    let cells: Vec<(Holding, &str)> = texts.iter().map(|text| unmark(text, stated)).collect();
    let in_numbers = is_in_numbers(&cells, size);
    let has_notes = !in_numbers && has_notes(&cells);
    let is_annotated = has_notes && size <= 9 && is_annotated(&cells, stated);
    let split = |&(_, text): &(Holding, &'a str)| {
        let mut parts = match text {
            _ if in_numbers => text.split('/').collect(),
            _ if !has_notes => vec![text],
            _ => symbols(text),
        };
        parts.retain(|part| !is_annotated || is_number(part) || is_one_symbol(text));
        parts
    };
    let contents: Vec<Vec<&str>> = cells.iter().map(split).collect();
    let mut tally = Tally::new();
    for symbol in contents.iter().flatten() {
        *tally.entry(symbol).or_default() += 1;
    }
    let key = Key::new(&tally, size, in_numbers, has_notes, stated)?;

    let mut sets = Vec::with_capacity(cells.len());
    for (index, content) in contents.iter().enumerate() {
        let is_readable = !content.is_empty() || cells[index].1.is_empty();
        let digits = if is_readable { key.digits(content) } else { None };
        sets.push(digits.ok_or_else(|| Cause::Symbol {
            cell: layout.cell(index),
            symbol: excerpt(texts[index]),
            size,
        })?);
    }
    let marks: Vec<Holding> = cells.iter().map(|&(mark, _)| mark).collect();
    let mut record = fill(layout, &marks, &sets)?;
    if !stated.has_boxes() && may_be_samurai(record.position.puzzle()) {
        record.warn("this has the shape of a samurai, but was read as one 21x21 grid");
    }
    Ok(Record { alphabet: key.alphabet, warning: key.warning, ..record })
}

fn may_be_samurai(puzzle: &Puzzle) -> bool {
    const SAMURAI_SIZE: usize = 21;
    let as_samurai = || {
        let mut rules = Rules::default();
        rules.add("samurai".parse().ok()?).ok()?;
        Puzzle::new(rules.layout().ok()?, puzzle.values()).ok()
    };
    puzzle.layout().size() == SAMURAI_SIZE && puzzle.clue_count() > 0 && as_samurai().is_some()
}

/// What a board has in its blank cells, if it is none of the usual blanks, such as `?` or `-1`.
/// No digit can stand in more cells than the board has rows.
fn own_blank<'a>(texts: &[&'a str], size: usize, stated: &Stated) -> Option<&'a str> {
    if texts.iter().filter(|text| is_blank(text)).count() > size {
        return None;
    }
    let is_digit = |text: &str| {
        Alphabet::default().value_of(text).is_some_and(|value| usize::from(value) <= size)
    };
    let mut tally = Tally::new();
    for text in texts.iter().filter(|text| !is_blank(text) && !is_number(text) && !is_digit(text)) {
        *tally.entry(text).or_default() += 1;
    }
    let (&blank, &count) = tally.iter().max_by_key(|&(_, count)| count)?;
    let is_among_digits = tally.len() == 1 && texts.iter().any(|text| is_number(text));
    let is_blank = is_other_blank(blank) || is_one_symbol(blank) && is_among_digits;
    (is_blank && count > size && !stated.is_symbol(blank)).then_some(blank)
}

/// Whether `12` is one number, rather than two candidates.
fn is_in_numbers(cells: &[(Holding, &str)], size: usize) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| cells.iter().filter(|(_, text)| test(text)).count();
    if size <= 9 || size <= STANDARD.len() && cells.iter().any(|&(mark, _)| mark == Holding::Notes)
    {
        return false;
    }
    let is_numeric =
        |text: &str| text.split('/').all(|n| n.parse().is_ok_and(|n: usize| n <= size));
    let long = count(&|text| text.len() > 1 && is_numeric(text));
    let others = count(&|text| !is_blank(text) && !is_numeric(text));
    // A stray word or two is a fault in a board of numbers, not a sign of another notation.
    let has_letters = count(&|text| !is_blank(text) && !text.split('/').all(is_number)) > 2;
    long > others && !has_letters || size > STANDARD.len() && count(&is_number) == cells.len()
}

/// A few long cells among many blanks are slips of the hand, not pencil marks.
fn has_notes(cells: &[(Holding, &str)]) -> bool {
    let blanks =
        cells.iter().filter(|&&(mark, text)| mark == Holding::Unmarked && is_blank(text)).count();
    let lists = cells.iter().filter(|(_, text)| !is_one_symbol(text) && !is_blank(text)).count();
    let is_short_number = |text: &str| is_blank(text) || text.len() <= 2 && is_number(text);
    let are_too_large = cells.len() > 81 && cells.iter().all(|(_, text)| is_short_number(text));
    (lists > blanks || lists >= 8) && !are_too_large
        || cells.iter().any(|&(mark, _)| mark == Holding::Notes)
}

/// Whether signs and letters are a forum's remarks on candidates, as in `#57` and `a1-9`.
fn is_annotated(cells: &[(Holding, &str)], stated: &Stated) -> bool {
    let lists = cells.iter().filter(|(_, text)| text.len() > 1 && is_number(text)).count();
    lists >= 4 && stated.alphabet.as_ref().is_none_or(Alphabet::is_standard)
}

/// The value of each symbol on a board.
struct Key<'a> {
    /// 0 for a blank. A symbol that has no meaning is missing.
    values: std::collections::BTreeMap<&'a str, u8>,
    alphabet: Alphabet,
    warning: Option<&'static str>,
}

impl<'a> Key<'a> {
    fn new(
        tally: &Tally<'a>,
        size: usize,
        in_numbers: bool,
        has_notes: bool,
        stated: &Stated,
    ) -> Result<Self, Cause> {
        let (alphabet, warning) = match &stated.alphabet {
            Some(alphabet) => (alphabet.clone(), None),
            None if in_numbers && could_count_from_zero(tally, size) => {
                return Err(Cause::AmbiguousZero);
            }
            None if in_numbers => (Alphabet::default(), None),
            None => recognise::alphabet(tally, size)?,
        };
        // Plain digits are understood under any alphabet that has none of its own.
        let in_digits = tally.keys().all(|symbol| is_number(symbol) || is_blank(symbol))
            && !(0..=9).any(|digit| alphabet.value_of(&digit.to_string()).is_some());
        let value = |symbol: &str, count: usize| {
            let is_filler = stated.alphabet.is_none() && !has_notes && count > size;
            let value = match symbol {
                _ if is_filler && is_blank(symbol) => None,
                _ if in_digits => alphabet.value_of(symbol).or(symbol.parse().ok()),
                _ if in_numbers => symbol.parse().ok(),
                _ => alphabet.value_of(symbol),
            };
            value.filter(|&value| usize::from(value) <= size).or(is_blank(symbol).then_some(0))
        };
        let values = tally.iter().filter_map(|(&s, &count)| Some((s, value(s, count)?))).collect();
        Ok(Self { values, alphabet, warning })
    }

    /// The digits that a cell lists; `None` if it holds anything else, or one of them twice.
    fn digits(&self, content: &[&str]) -> Option<DigitSet> {
        let mut digits = DigitSet::EMPTY;
        for symbol in content {
            let digit = Digit::new(*self.values.get(symbol)?);
            digits = digits | digit.into_iter().collect();
        }
        (content.len() == 1 || digits.len() == content.len()).then_some(digits)
    }
}

fn could_count_from_zero(tally: &Tally, size: usize) -> bool {
    tally.get("0").is_some_and(|&zeros| zeros <= size)
        && tally.keys().any(|&symbol| is_blank(symbol) && !is_number(symbol))
        && !tally.contains_key(size.to_string().as_str())
}

/// The record whose cells hold these digits in these ways.
fn fill(layout: Layout, marks: &[Holding], sets: &[DigitSet]) -> Result<Record, Cause> {
    // Where some givens are marked as such, the unmarked digits are not given.
    let given = if marks.contains(&Holding::Given) { Holding::Given } else { Holding::Unmarked };
    let lone = |index: usize| match (marks[index], sets[index].len()) {
        (Holding::Notes, _) | (_, 0 | 2..) => None,
        _ => sets[index].iter().next(),
    };
    let value =
        |index: usize| if marks[index] == given { lone(index).map_or(0, Digit::get) } else { 0 };
    let givens: Vec<u8> = (0..sets.len()).map(value).collect();
    let mut position = Position::from(Puzzle::new(layout.clone(), &givens)?);
    for (index, cell) in layout.cells().enumerate().filter(|&(index, _)| givens[index] == 0) {
        match lone(index) {
            Some(digit) => position.set_entry(cell, Some(digit))?,
            None if sets[index].is_empty() => {}
            None => position.set_notes(cell, sets[index])?,
        }
    }
    let mut record = Record::from(position);
    if !record.position.has_notes() || marks.contains(&Holding::Notes) {
        return Ok(record);
    }
    // Among pencil marks, an unmarked lone digit may be a cell's last candidate.
    let marks_entries = marks.contains(&Holding::Entry);
    let unmarked =
        layout.cells().enumerate().filter(|&(index, _)| marks[index] == Holding::Unmarked);
    let mut lone = unmarked.filter_map(|(index, cell)| Some((cell, lone(index)?)));
    if given == Holding::Given {
        let is_last =
            |&(cell, digit): &_| marks_entries || is_noted_nearby(&record.position, cell, digit);
        for (cell, digit) in lone.filter(is_last).collect::<Vec<_>>() {
            record.position.set_notes(cell, digit.into())?;
        }
    } else if let Some((cell, _)) =
        lone.find(|&(cell, digit)| is_noted_nearby(&record.position, cell, digit))
    {
        record.warn(&format!(
            "the lone digit in {cell} was read as a given, but it is still a candidate nearby: \
             if it is the cell's last candidate, put it in round brackets"
        ));
    }
    Ok(record)
}
