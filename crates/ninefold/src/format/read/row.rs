//! A line taken as cells: how it splits, and how much it looks like a row of a grid.

use std::collections::BTreeSet;

use super::board::{Holding, unmark};
use crate::format::Alphabet;
use crate::format::characters::{
    is_bar, is_blank, is_blank_char, is_number, is_one_symbol, is_other_blank, is_square, symbols,
};
use crate::format::stated::Stated;

/// The cells of `text`, whether they are spaced out or run together.
pub(super) fn cells<'a>(text: &'a str, stated: &Stated) -> Vec<&'a str> {
    let words = words(text, stated);
    if are_cells(&words, stated) {
        return words;
    }
    words.into_iter().flat_map(|word| characters(word, stated)).collect()
}

/// The cells of a word: its symbols, with a `+` kept on the entry that it marks.
pub(super) fn characters<'a>(word: &'a str, stated: &Stated) -> Vec<&'a str> {
    let all = symbols(word);
    if !word.contains('+') || stated.is_symbol("+") {
        return all;
    }
    let (mut cells, mut start, mut end) = (Vec::new(), 0, 0);
    for (index, symbol) in all.iter().enumerate() {
        end += symbol.len();
        if *symbol != "+" || !all.get(index + 1).is_some_and(|next| is_number(next)) {
            cells.push(&word[start..end]);
            start = end;
        }
    }
    // Among other signs, a + is one more symbol.
    if is_square(all.len()) && !is_square(cells.len()) && !is_mostly_digits(&all) {
        all
    } else {
        cells
    }
}

pub(super) fn is_mostly_digits(cells: &[&str]) -> bool {
    let is_usual = |cell: &&&str| is_blank(cell) || is_number(cell.trim_start_matches('+'));
    cells.iter().filter(is_usual).count() * 5 >= cells.len() * 4
}

fn words<'a>(text: &'a str, stated: &Stated) -> Vec<&'a str> {
    let parts = |c: char| {
        c.is_whitespace() || is_bar(c) || (",;\"'!".contains(c) && !stated.is_symbol_char(c))
    };
    let is_wall = |word: &str| matches!(word, ":" | "/" | "+") && !stated.is_symbol(word);
    let has_slashes = text.matches('/').count() == 8 && !text.contains(' ');
    text.split(|c| parts(c) || (has_slashes && c == '/'))
        .flat_map(|word| word.split_inclusive(']'))
        .filter(|word| !is_wall(word))
        .collect()
}

/// Whether each word is one cell, rather than a run of them such as `53.`.
fn are_cells(words: &[&str], stated: &Stated) -> bool {
    let is_marked = |word: &&str| unmark(word, stated).0 != Holding::Unmarked;
    let length = |word: &&str| symbols(word).len();
    let Some(first) = words.first().map(length) else { return true };
    if words.len() < 4 && stated.size != Some(words.len()) {
        return false;
    }
    if first >= 3 && words.iter().all(|word| length(word) == first && !is_marked(word)) {
        return words.iter().all(|word| is_rising(word, stated));
    }
    let is_run = |word: &&&str| {
        let is_number_or_gap = words.len() > 9 && (is_number(word) || is_blank(word));
        let is_gap = |c: char| matches!(c, '.' | '_' | '0') && !stated.is_symbol_char(c);
        !is_one_symbol(word)
            && !is_number_or_gap
            && word.contains(is_gap)
            && !is_rising(word, stated)
    };
    words.iter().filter(is_run).count() * 3 <= words.len()
}

/// Whether `word` lists symbols in their order, as pencil marks do.
pub(super) fn is_rising(word: &str, stated: &Stated) -> bool {
    if word.contains('/') {
        return word.split('/').all(is_number);
    }
    let alphabet = stated.alphabet.clone().unwrap_or_default();
    let value = |symbol: &&str| alphabet.value_of(symbol).or((*symbol == "0").then_some(0));
    let values: Option<Vec<u8>> = symbols(word).iter().map(value).collect();
    values.is_some_and(|values| values.is_sorted_by(|a, b| a < b))
}

/// `field` without the decimals that a spreadsheet may give a whole number: `7.0` or `7E+00`.
pub(super) fn whole(field: &str) -> String {
    let number = field.replace(',', ".");
    let is_decimal = number.get(1..).is_some_and(|rest| rest.contains(".0") || rest.contains("+0"));
    match number.parse::<f64>() {
        Ok(value) if is_decimal && value.fract() == 0.0 && value <= 100.0 => value.to_string(),
        _ => field.into(),
    }
}

/// Whether `text` is part of a frame and nothing else.
pub(super) fn is_frame(text: &str, stated: &Stated) -> bool {
    let is_stroke = |c: char| "-=_*+~#".contains(c) || is_bar(c);
    let is_corner = |c: char| ".:'`,;!/\\oO \t".contains(c);
    let is_ruled = ["--", "==", "__", "**", "- -", "_ _", "* *", "─", "━", "═"]
        .iter()
        .any(|stroke| text.contains(stroke));
    text.chars().all(|c| (is_stroke(c) || is_corner(c)) && !stated.is_symbol_char(c) || c == '-')
        && (is_ruled || text.chars().all(|c| is_bar(c) || c == '+' || c == ' '))
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: u64,
    pub text: String,
    pub cells: Vec<String>,
    /// Whether it has only digits and blanks, but for one slip at most.
    pub in_digits: bool,
    /// Whether it could not be a title.
    pub is_solid: bool,
    /// Whether other text stands on its line.
    pub is_embedded: bool,
    /// Whether something stands between its cells.
    pub is_spaced: bool,
}

impl Row {
    /// `None` if `text` is plainly words.
    pub fn parse(line: u64, text: &str, stated: &Stated) -> Option<Self> {
        let is_remark = |rest: &str| !rest.starts_with(|c: char| c.is_ascii_digit());
        let text = match text.split_once(" #").or(text.split_once(" //")) {
            Some((row, rest)) if is_remark(rest) && !stated.is_symbol("#") => row,
            _ => text,
        };
        let (words, cells) = (words(text, stated), cells(text, stated));
        let row = Self::new(line, text, &cells, stated)?;
        let is_even = cells.len() == words.len()
            || text.contains(is_bar)
            || words.iter().all(|word| symbols(word).len() == symbols(words[0]).len());
        (row.in_digits || is_even).then_some(row)
    }

    /// The row with these cells, unless they are plainly words.
    pub fn of_cells(line: u64, cells: &[String], stated: &Stated) -> Option<Self> {
        let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
        Self::new(line, &cells.join(" "), &cells, stated)
    }

    /// A row whose cells are not in doubt.
    pub fn of_fields(line: u64, cells: Vec<String>) -> Self {
        Self {
            line,
            text: String::new(),
            cells,
            in_digits: true,
            is_solid: true,
            is_embedded: false,
            is_spaced: true,
        }
    }

    fn new(line: u64, text: &str, cells: &[&str], stated: &Stated) -> Option<Self> {
        let width = cells.len();
        let bodies: Vec<&str> = cells.iter().map(|cell| unmark(cell, stated).1).collect();
        let is_remarked = |body: &str| {
            let digits = body.bytes().filter(u8::is_ascii_digit).count();
            digits > 0 && (body.len() <= digits + 2 || body.split('/').all(is_number))
        };
        let is_gap = |body: &str| is_blank(body) || is_other_blank(body);
        let strays = bodies.iter().filter(|body| !is_gap(body) && !is_remarked(body)).count();
        let in_digits = strays <= usize::from(width >= 6);
        let is_list =
            |body: &&str| is_one_symbol(body) || is_blank(body) || is_rising(body, stated);
        let is_drawn = text.contains(is_bar) && bodies.iter().all(|body| !body.is_ascii());
        let is_wide = width >= if stated.rules.latin { 2 } else { 4 } || stated.size == Some(width);
        if !is_wide || !(in_digits || is_drawn || bodies.iter().all(is_list)) || is_date(text) {
            return None;
        }
        let cells = cells.iter().map(|&cell| cell.into()).collect();
        let is_spaced = text.trim().matches([' ', '\t', ',', ';', '|']).count() + 1 >= width;
        let mut row = Self {
            line,
            text: text.into(),
            cells,
            in_digits,
            is_solid: false,
            is_embedded: false,
            is_spaced,
        };
        let gaps = bodies.iter().filter(|body| is_gap(body) && !is_number(body)).count();
        let is_spaced = bodies.iter().all(|body| body.len() <= 2) && is_spaced;
        let is_framed = text.starts_with(is_bar);
        row.is_solid = if row.is_heading() {
            is_framed && (text.starts_with('│') || stated.alphabet.is_some())
        } else if in_digits {
            // A short run of digits alone is more likely a number, unless it could be a row.
            let zeros = bodies.iter().filter(|body| **body == "0").count();
            let is_long =
                width == 9 || width >= 15 || width >= 7 && zeros >= 3 && !row.has_repeat();
            is_framed
                || is_spaced
                || is_long
                || gaps >= 2
                || width >= 9 && bodies.iter().any(|b| b.len() > 1)
        } else {
            is_framed
                || (gaps >= 2 || text.contains(is_bar)) && (gaps * 3 >= width || !row.has_repeat())
        };
        Some(row)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !is_blank(cell) && !is_other_blank(cell))
    }

    pub fn distinct(&self) -> usize {
        self.filled().collect::<BTreeSet<_>>().len()
    }

    pub fn has_repeat(&self) -> bool {
        self.distinct() < self.filled().count()
    }

    /// Whether every symbol is among the first `count` digits or letters.
    pub fn is_within(&self, count: usize) -> bool {
        self.filled().all(|cell| ordinal(cell).is_some_and(|ordinal| ordinal <= count))
    }

    /// Whether the row could be the names of the columns: 1 2 3, 0 1 2 or A B C.
    pub fn is_heading(&self) -> bool {
        counts_up(self.cells.iter().map(String::as_str))
    }

    /// Whether a cell is blanked with `blank`.
    pub fn uses_blank(&self, blank: &str) -> bool {
        self.cells.iter().any(|cell| cell == blank)
    }

    /// The one blank of a row that shows nothing else.
    pub fn only_blank(&self) -> Option<&str> {
        let first = self.cells.first().filter(|first| first.chars().all(is_blank_char))?;
        self.cells.iter().all(|cell| cell == first).then_some(first)
    }
}

/// Whether `labels` number rows or columns: 1 2 3, 0 1 2, A B C or r1 r2 r3.
pub(super) fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let labels: Vec<&str> = labels.collect();
    let unprefixed = |label: &'a str| match label.strip_prefix(['r', 'R', 'c', 'C']) {
        Some(number) if is_number(number) => number,
        _ => label,
    };
    let ordinals: Vec<_> =
        labels.iter().map(|l| ordinal(unprefixed(l.trim_end_matches(':')))).collect();
    // Many programs skip the letter I.
    let letters = labels.concat().to_uppercase();
    letters == "ABCDEFGHJ"
        || (0..=1).any(|first| ordinals.iter().copied().eq((first..first + labels.len()).map(Some)))
}

fn ordinal(cell: &str) -> Option<usize> {
    cell.parse().ok().or_else(|| Alphabet::default().value_of(cell).map(|v| usize::from(v) - 9))
}

/// Whether `text` starts with a date, such as 2019-03-04 or 04.03.2019.
fn is_date(text: &str) -> bool {
    let first = text.split([' ', ',', ';', '\t']).find(|word| !word.is_empty()).unwrap_or_default();
    let parts: Vec<&str> = first.split(['-', '.', '/']).collect();
    let is_day = |part: &str| part.len() == 2 && part.parse().is_ok_and(|day: u8| day <= 31);
    let is_year = |part: &str| part.parse().is_ok_and(|year: u16| (1900..2100).contains(&year));
    matches!(parts[..], [a, b, c] if is_day(b) && (is_year(a) && is_day(c) || is_day(a) && is_year(c)))
}
