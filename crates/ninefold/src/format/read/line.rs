//! A puzzle written as one word, among whatever else its line holds.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{board, held, packed, plain, row};
use crate::board::Puzzle;
use crate::format::characters::{is_blank, is_number, is_square, one_line, symbols};
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;
use crate::format::{Alphabet, Record, SourceFormat, regions};

/// The shortest word that cannot be a row of a grid.
const LONG: usize = 36;

const CROWDED: &str = "the line holds more than one puzzle, and only the first was read";

/// The puzzle that is all of `text`, with or without spaces between its cells.
pub(super) fn word(text: &str, stated: &Stated) -> Result<Record, Cause> {
    if stated.alphabet.as_ref().and_then(Alphabet::size).is_none()
        && let Some(values) = plain::board(text)
    {
        return Ok(Puzzle::new(stated.layout(81)?, &values)?.into());
    }
    if is_rounded(text) {
        return Err(Cause::Rounded(excerpt(text)));
    }
    if let Some(result) = packed::read(text, stated) {
        return result;
    }
    let mut cells = row::characters(text, stated);
    if text.contains(char::is_whitespace) || !is_square(cells.len()) {
        cells = row::cells(text, stated);
    }
    board::record(&cells, stated).map_err(|cause| match cause {
        Cause::CellCount { found: found @ 60..81, size: 9 }
            if is_number(text) && !text.starts_with('0') =>
        {
            Cause::LostZeros(found)
        }
        cause => cause,
    })
}

/// The puzzle among the words of `text`, titled by the others; `None` if no word looks like one.
pub(super) fn read(text: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    let puzzle = find(text, stated).or_else(|| spaced_before_remark(text))?;
    let is_puzzle = |word: &&str| {
        word.len() == puzzle.len() && likeness(word, false, stated) == Some(Likeness::Puzzle)
    };
    let is_crowded =
        text.len() > 2 * puzzle.len() && words(text, stated).filter(is_puzzle).nth(1).is_some();
    Some(word(puzzle, stated).map(|record| {
        let jigsaw = with_map_beside(&record, text, puzzle, stated);
        let is_crowded = is_crowded && jigsaw.is_none();
        let record = jigsaw.unwrap_or(record);
        Record {
            source: (puzzle == text && record.position.is_untouched())
                .then_some(SourceFormat::Line),
            title: title(text, puzzle, stated),
            warning: if is_crowded { Some(CROWDED) } else { record.warning },
            ..record
        }
    }))
}

/// `record` as a jigsaw, if a region map stands before its word `puzzle` or just after it.
fn with_map_beside(record: &Record, text: &str, puzzle: &str, stated: &Stated) -> Option<Record> {
    let (before, after) = text.split_once(puzzle)?;
    let after = after.split(|c| parts_words(c, stated)).nth(1);
    let mut words = words(before, stated).chain(after).filter(|word| word.len() == puzzle.len());
    let map = words.find_map(|word| regions::recognise(&symbols(word)))?;
    held::with_regions(record, &map, stated)
}

/// The cells that start `text`, if they are a 9x9 or more with spaces between, and a remark follows.
fn spaced_before_remark(text: &str) -> Option<&str> {
    let is_cell =
        |word: &&str| word.len() <= 4 && (is_number(word.trim()) || is_blank(word.trim()));
    let cells: Vec<&str> = text.split_inclusive(char::is_whitespace).take_while(is_cell).collect();
    let count = cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    let length = cells.iter().map(|cell| cell.len()).sum();
    (count >= 81 && is_square(count) && length < text.len()).then(|| text[..length].trim_end())
}

/// The word of `text` that is most likely its puzzle, even a damaged one.
pub(super) fn find<'a>(text: &'a str, stated: &Stated) -> Option<&'a str> {
    let is_alone = words(text, stated).nth(1).is_none() && !text.starts_with([',', ';']);
    // Between bars, 1E76 is four cells of a large board.
    let is_cells = |word| is_rounded(word) && text.matches('|').count() > 2;
    let ranked =
        |word| if is_cells(word) { None } else { Some((likeness(word, is_alone, stated)?, word)) };
    // Signs that usually part words may be the symbols of a board.
    let signs = text.split_whitespace().filter(|word| is_in_signs(word));
    let candidates =
        words(text, stated).filter_map(ranked).chain(signs.map(|w| (Likeness::Puzzle, w)));
    candidates.min_by_key(|&(likeness, _)| Reverse(likeness)).map(|(_, word)| word)
}

/// How much a word looks like a puzzle. A damaged one outranks the solution beside it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    /// Of an odd size or shape, as an identifier might be.
    Doubtful,
    Full,
    Damaged,
    Puzzle,
}

pub(super) fn likeness(word: &str, is_alone: bool, stated: &Stated) -> Option<Likeness> {
    if is_rounded(word) {
        return Some(Likeness::Damaged);
    }
    if word.len() < stated.size.map_or(16, |size| (size * size).min(16)) {
        return None;
    }
    if stated.size.is_none()
        && let Some(values) = plain::board(word)
    {
        return Some(if values.contains(&0) { Likeness::Puzzle } else { Likeness::Full });
    }
    if packed::read(word, stated).is_some() {
        return Some(Likeness::Puzzle);
    }
    let cells = row::characters(word, stated);
    let (length, size) = (cells.len(), cells.len().isqrt());
    let is_open = |cell: &&&str| is_blank(cell) && !stated.is_symbol(cell);
    let blanks = cells.iter().filter(is_open).count();
    let shown: BTreeSet<&str> = cells.iter().filter(|cell| !is_open(cell)).copied().collect();
    let distinct = shown.iter().map(|s| s.trim_start_matches('+').to_uppercase());
    let distinct = distinct.collect::<BTreeSet<_>>().len();
    let is_rule = distinct == 0 && !word.contains(['.', '0']);
    let whole = if blanks > 0 { Likeness::Puzzle } else { Likeness::Full };
    if stated.size == Some(size) && is_square(length) && distinct <= size {
        let is_known = |symbol: &&str| stated.is_symbol(symbol) || is_number(symbol);
        if length >= LONG || shown.iter().all(is_known) || word.contains('.') {
            return Some(whole);
        }
    }
    if (is_rule && length != 81) || (is_alone && length < LONG) || is_hash(word) {
        return None;
    }
    let is_boardlike = row::is_mostly_digits(&cells) || word.matches('.').count() * 5 >= length;
    match length {
        _ if stated.size == Some(length) => None,
        81 | 256.. if is_square(length) && (distinct <= size || is_boardlike) => Some(whole),
        16.. if is_square(length) && distinct <= size => {
            Some(if word.contains('.') { whole } else { Likeness::Doubtful })
        }
        60.. if is_boardlike || distinct <= size + 1 && distinct > 3 => Some(Likeness::Damaged),
        LONG.. if is_boardlike => Some(Likeness::Doubtful),
        15.. if !is_alone && word.matches('.').count() * 3 >= length && distinct > 0 => {
            Some(Likeness::Doubtful)
        }
        _ => None,
    }
}

fn words<'a>(text: &'a str, stated: &Stated) -> impl Iterator<Item = &'a str> {
    text.split(|c| parts_words(c, stated)).filter(|word| !word.is_empty())
}

fn parts_words(c: char, stated: &Stated) -> bool {
    c.is_whitespace() || (",;:|=\"'`/&#()[]{}<>".contains(c) && !stated.is_symbol_char(c))
}

fn title(text: &str, puzzle: &str, stated: &Stated) -> Option<String> {
    let mut rest = text.replacen(puzzle, "", 1);
    for solution in words(text, stated).filter(|word| word.len() == puzzle.len()).take(4) {
        rest = rest.replacen(solution, "", 1);
    }
    one_line(rest.trim_matches(|c: char| c.is_whitespace() || ",;:|#\"'`".contains(c)))
}

/// Whether `word` is a 9x9 board in nine signs, such as `!@#$%^&*(`.
pub(super) fn is_in_signs(word: &str) -> bool {
    word.len() == 81
        && word.bytes().all(|byte| byte.is_ascii_punctuation())
        && word.bytes().filter(|&byte| byte != b'.').collect::<BTreeSet<_>>().len() == 9
}

fn is_hash(word: &str) -> bool {
    let letters = word.bytes().filter(u8::is_ascii_alphabetic).count();
    matches!(word.len(), 32 | 36 | 40 | 64 | 128)
        && letters >= 3
        && word.bytes().any(|byte| byte.is_ascii_digit())
        && word.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

/// Whether `word` is a huge number in scientific notation, such as `4.3E+78`.
pub(super) fn is_rounded(word: &str) -> bool {
    word.rsplit_once(['E', 'e']).is_some_and(|(digits, power)| {
        let is_signed = power.starts_with('+');
        let is_decimal =
            digits.split(['.', ',']).all(is_number) && (is_signed || digits.len() < 24);
        let powers = if is_signed { 15..400 } else { 60..81 };
        is_decimal && power.parse().is_ok_and(|power: u32| powers.contains(&power))
    })
}
