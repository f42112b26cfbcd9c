//! What the characters of a line can mean.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

/// Whether a cell that shows only this is blank, unless the alphabet claims it.
pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(is_blank_char)
}

/// Whether `text` is what some files put in every blank cell, although elsewhere it is a slip.
pub(super) fn is_other_blank(text: &str) -> bool {
    matches!(text, "?" | "-1" | "□" | "■" | "○" | "•" | "⬜")
        || ["nan", "none", "null", "nil", "na"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

pub(super) fn is_blank_char(c: char) -> bool {
    matches!(c, '.' | '0' | '-' | '*' | '_' | 'x' | 'X') || is_drawn_blank(c)
}

fn is_drawn_blank(c: char) -> bool {
    matches!(c, '·' | '╲' | '╱' | '╳' | '░')
}

/// Whether `c` can be part of a wall.
pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '¦' | '‖' | '\u{2500}'..='\u{2570}' | '\u{2574}'..='\u{257f}')
}

/// Whether `c` keeps its meaning in every alphabet.
pub(super) fn is_frame_or_dot(c: char) -> bool {
    c == '.' || is_bar(c) || is_drawn_blank(c)
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The characters of `text` as a person sees them.
pub(super) fn symbols(text: &str) -> Vec<&str> {
    if text.is_ascii() {
        (0..text.len()).map(|at| &text[at..=at]).collect()
    } else {
        text.graphemes(true).collect()
    }
}

pub(super) fn is_one_symbol(text: &str) -> bool {
    text.len() == 1 || (!text.is_ascii() && text.graphemes(true).nth(1).is_none())
}

/// `text` without what word processors, web pages and terminals add to it.
pub(super) fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains(['\x1b', '\x1a']) {
        return text.into();
    }
    let mut tidy = String::with_capacity(text.len());
    for c in without_escapes(text).chars() {
        match c {
            '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\x1a' => {}
            '\u{ff01}'..='\u{ff5e}' => tidy.extend(char::from_u32(u32::from(c) - 0xfee0)),
            '\u{2010}'..='\u{2015}' | '−' => tidy.push('-'),
            '…' => tidy.push_str("..."),
            _ if c != '\t' && c.is_whitespace() => tidy.push(' '),
            _ => tidy.push(c),
        }
    }
    tidy.into()
}

/// `text` without a terminal's colour codes.
pub(super) fn without_escapes(text: &str) -> Cow<'_, str> {
    let Some((first, rest)) = text.split_once("\x1b[") else { return text.into() };
    let after_code = |part| str::trim_start_matches(part, |c: char| c == ';' || c.is_ascii_digit());
    let rest = rest.split("\x1b[").map(|part| after_code(part).strip_prefix('m').unwrap_or(part));
    std::iter::once(first).chain(rest).collect::<String>().into()
}

/// `text` as a title: one line that is safe to print; `None` if nothing is left.
pub(super) fn one_line(text: &str) -> Option<String> {
    let is_unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    Some(text.replace(is_unprintable, " ").trim().to_owned()).filter(|title| !title.is_empty())
}

/// `name` in lower case, without what stands between its words.
pub(super) fn squashed(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(super) fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}
