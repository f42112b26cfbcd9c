//! A row of a grid among other text on its line, as in code, in markup or before a remark.

use super::board::{Holding, unmark};
use super::row::{Row, is_rising};
use crate::format::Alphabet;
use crate::format::characters::{is_bar, is_blank_char, is_other_blank};
use crate::format::stated::Stated;

/// What ends a run of cells.
const FENCES: [char; 11] = ['[', ']', '{', '}', '(', ')', '<', '>', '=', ':', '\\'];

fn parts_cells(c: char) -> bool {
    c.is_whitespace() || is_bar(c) || ",;\"'".contains(c)
}

/// The row in `text`: all of the line, or else its longest run of cells.
///
/// `width` is that of the grid under way, if there is one.
pub(super) fn row(line: u64, text: &str, width: Option<usize>, stated: &Stated) -> Option<Row> {
    let whole = Row::parse(line, text, stated);
    let Some(run) = run(text, stated).and_then(|run| Row::parse(line, run, stated)) else {
        return whole;
    };
    let fits = width == Some(run.width());
    let is_better = whole.as_ref().is_none_or(|whole| {
        !whole.in_digits
            || whole.cells.iter().any(|cell| cell.contains(FENCES))
            || run.width() == width.unwrap_or(9) && whole.width() != run.width()
    });
    if is_better && (fits || run.is_solid && !run.has_repeat()) {
        // Only the rows around it can show that it is no title.
        return Some(Row { text: text.into(), is_solid: false, is_embedded: true, ..run });
    }
    whole
}

/// The longest run of digits and blanks in `text`, if the rest is plainly not cells.
fn run<'a>(text: &'a str, stated: &Stated) -> Option<&'a str> {
    let is_word = |word: &str| {
        let letters = word.matches(|c: char| c.is_lowercase() && c != 'x').count();
        letters >= 2 && !is_rising(word, stated) && !is_other_blank(word)
    };
    let has_other_text = text.contains(FENCES) || text.split(parts_cells).any(is_word);
    if !has_other_text || !stated.alphabet.as_ref().is_none_or(Alphabet::is_standard) {
        return None;
    }
    let mut marks = text.split(parts_cells).flat_map(|word| word.split_inclusive(']'));
    if marks.any(|word| is_marked_cell(word, stated)) {
        return None;
    }
    let (mut longest, mut start, mut end) = ("", None, 0);
    for part in text.split_inclusive(|c| parts_cells(c) || FENCES.contains(&c)) {
        let word = part.trim_end_matches(|c| parts_cells(c) || FENCES.contains(&c));
        if !(word.chars().all(|c| c.is_ascii_digit() || is_blank_char(c)) || is_other_blank(word)) {
            start = None;
        } else if !word.is_empty() {
            let run = &text[*start.get_or_insert(end)..end + word.len()];
            longest = if run.len() > longest.len() { run } else { longest };
        }
        if part.ends_with(FENCES) {
            start = None;
        }
        end += part.len();
    }
    Some(longest)
}

/// Whether `word` is a cell in brackets of its own, such as `[5]` or `(57)`.
fn is_marked_cell(word: &str, stated: &Stated) -> bool {
    let (holding, inside) = unmark(word, stated);
    matches!(holding, Holding::Given | Holding::Notes)
        && (inside.len() <= 2 || is_rising(inside, stated))
}
