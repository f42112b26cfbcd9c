//! Gathers one JSON value, or a list as a programming language writes it. A long list is given up
//! item by item.

use super::value::Json;
use crate::format::characters::{is_blank, is_number, is_other_blank, tidy};
use crate::format::error::Cause;
use crate::format::limits;
use crate::format::origin::Strings;

/// A list of more bytes than this is no single board, so its items can be read apart.
const LONG_LIST: usize = 1 << 20;
/// The most text that may stand before a list, as in `static int board[9][9] =`.
const LONGEST_LEAD: usize = 80;

/// The part of `text` from where a value opens, if one does: `[[5, 3`, `board = [` or `f(1, [[_`.
pub(super) fn opening(text: &str) -> Option<&str> {
    let starts = text.bytes().take(LONGEST_LEAD).enumerate().filter(|(_, b)| b"[{".contains(b));
    starts.map(|(start, _)| text.split_at(start)).find_map(|(lead, value)| {
        let lead = lead.trim();
        let is_sure = lead.is_empty() || lead.ends_with('=') || lead.ends_with("array(");
        let is_code = lead.is_empty()
            || lead.starts_with(char::is_alphabetic)
                && lead.ends_with(['=', '(', ',', '!', ']', ':'])
                && !lead.contains("://")
                && lead.matches(['.', '0']).count() < 8;
        let inside = value[1..].trim_start_matches([' ', '\t', '|']);
        let is_value = if is_sure {
            inside.starts_with(['[', '{', '"', '\''])
                || is_number(inside.trim_end().trim_end_matches(','))
                || starts_with_cells(inside, 4)
        } else {
            let row = inside.trim_start_matches(['[', '{', ' ']);
            starts_with_cells(row, if row.len() < inside.len() { 4 } else { 9 })
        };
        (is_code && is_value).then_some(value)
    })
}

/// Whether the inside of a list starts with `count` cells, or goes on in the next line.
fn starts_with_cells(inside: &str, count: usize) -> bool {
    let list = inside.trim_start_matches('(').split([']', '}']).next().unwrap_or_default();
    let words = list.split(parts_words).filter(|word| !word.is_empty());
    let cells: Vec<&str> = words.take(count).map(|word| word.trim_matches(['"', '\''])).collect();
    let is_cell =
        |cell: &str| cell.starts_with(char::is_numeric) || is_blank(cell) || is_other_blank(cell);
    inside.trim().is_empty() || cells.len() == count && is_cell(cells[0])
}

/// A value that is complete, or why it cannot be read.
pub(super) struct Gathered {
    pub line: u64,
    /// Its number, if it is an item of a long list.
    pub item: Option<usize>,
    pub is_one_line: bool,
    /// Valid JSON.
    pub text: Result<String, Cause>,
}

#[derive(Debug, Default)]
pub(super) struct Brackets {
    text: String,
    first_line: u64,
    last_line: u64,
    depth: usize,
    strings: Strings,
    /// Where in `text` each comma of the outermost list stands.
    commas: Vec<usize>,
    /// How many items of a long list have been given up.
    items: usize,
    /// Past a limit, the rest of the value is passed over.
    fault: Option<Cause>,
}

impl Brackets {
    pub fn new(first_line: u64) -> Self {
        Self { first_line, last_line: first_line, ..Self::default() }
    }

    /// Whether `line` starts the next of a series of one-line objects, so this one was cut short.
    pub fn is_cut_off_by(&self, line: &str) -> bool {
        self.first_line == self.last_line && self.text.starts_with("{\"") && line.starts_with('{')
    }

    pub fn is_object(&self) -> bool {
        self.text.starts_with("{\"")
    }

    /// Adds a line or a piece of one, and returns what follows the value, once that is complete.
    pub fn read<'a>(&mut self, number: u64, text: &'a str) -> Option<&'a str> {
        if number > self.last_line {
            self.text.extend(self.fault.is_none().then_some('\n'));
            (self.last_line, self.strings) = (number, Strings::default());
        }
        let text = if text.trim_start().starts_with("//") { "" } else { text };
        let mut end = None;
        for (index, byte) in text.bytes().enumerate() {
            match byte {
                _ if self.strings.is_inside(byte.into()) => {}
                b'[' | b'{' if self.depth == limits::JSON_DEPTH => {
                    self.depth += 1;
                    self.fault = Some(Cause::TooDeep);
                }
                b'[' | b'{' => self.depth += 1,
                b']' | b'}' if self.depth <= 1 => {
                    end = Some(index + 1);
                    break;
                }
                b']' | b'}' => self.depth -= 1,
                b',' if self.depth == 1 && self.fault.is_none() => {
                    self.commas.push(self.text.len() + index);
                }
                _ => {}
            }
        }
        // A bare string or number has no brackets, and ends with its line.
        let end = end.or((self.depth == 0).then_some(text.len()));
        if self.fault.is_none() {
            self.text.push_str(&text[..end.unwrap_or(text.len())]);
        }
        end.map(|end| &text[end..])
    }

    /// The items of a long list that are complete.
    pub fn take_items(&mut self) -> Vec<Gathered> {
        let mut items = Vec::new();
        let is_long = self.items > 0 || self.text.len() > LONG_LIST;
        if is_long && self.text.starts_with('[') && self.fault.is_none() {
            let mut start = 1;
            for comma in std::mem::take(&mut self.commas) {
                items.push(self.item(start, comma));
                start = comma + 1;
            }
            self.text.drain(1..start);
        }
        if self.text.len() > limits::DOCUMENT_MB << 20 {
            self.fault.get_or_insert(Cause::TooLong("the JSON value", limits::DOCUMENT_MB));
        }
        items
    }

    fn item(&mut self, start: usize, end: usize) -> Gathered {
        let text = &self.text[start..end];
        let lines = |text: &str| memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64;
        let line = self.first_line + lines(&text[..text.len() - text.trim_start().len()]);
        self.first_line += lines(text);
        self.items += 1;
        let text = as_json(text.trim()).map_err(|(_, cause)| cause);
        Gathered { line, item: Some(self.items), is_one_line: false, text }
    }

    /// The value, or the last item of a long list, unless a comma ends that list.
    pub fn finish(mut self) -> Option<Gathered> {
        let (mut line, is_one_line) = (self.first_line, self.first_line == self.last_line);
        let text = match self.fault.take() {
            Some(cause) => Err(cause),
            None if self.items > 0 => match self.text[1..].strip_suffix(']') {
                Some(last) if last.trim().is_empty() => return None,
                Some(_) => return Some(self.item(1, self.text.len() - 1)),
                None => Err(Cause::malformed("JSON", "the file ends before the list does")),
            },
            None => as_json(&self.text).map_err(|(lines, cause)| {
                line += lines;
                cause
            }),
        };
        Some(Gathered { line, item: None, is_one_line, text })
    }
}

/// The value that starts `text`, which is a list or an object inside a string, as valid JSON.
pub(super) fn inner_value(text: &str) -> Option<String> {
    let mut brackets = Brackets::new(0);
    brackets.read(0, text)?;
    brackets.finish()?.text.ok()
}

/// `text` as valid JSON, or how many lines come before its fault, and the cause.
fn as_json(text: &str) -> Result<String, (u64, Cause)> {
    let Err(error) = Json::parse(text) else { return Ok(text.into()) };
    let tidied = tidy(text);
    if Json::parse(&tidied).is_ok() {
        return Ok(tidied.into());
    }
    loose_list(&tidied).filter(|list| Json::parse(list).is_ok()).ok_or_else(|| {
        let why = error.to_string();
        let why = why.rsplit_once(" at line ").map_or(why.as_str(), |(why, _)| why);
        let cause = Cause::malformed("JSON", format!("{why} at column {}", error.column()));
        (error.line().saturating_sub(1) as u64, cause)
    })
}

fn parts_words(c: char) -> bool {
    c.is_whitespace() || "[]{}(),;|".contains(c)
}

/// Nested lists of short words as JSON, whatever their brackets, quotes, commas and comments.
fn loose_list(text: &str) -> Option<String> {
    let (mut json, mut depth) = (String::new(), 0_usize);
    let start_item = |json: &mut String| {
        if !json.is_empty() && !json.ends_with('[') {
            json.push(',');
        }
    };
    for line in text.lines() {
        let comments = ["//", "/*", "# ", "% "].iter().filter_map(|mark| line.find(mark));
        let code = &line[..comments.min().unwrap_or(line.len())];
        if code.contains(':') {
            return None;
        }
        // Between commas, a quoted space is a blank.
        let code = if code.contains(',') { code.replace("' '", "''") } else { code.into() };
        for part in code.split_inclusive(parts_words) {
            let word = part.trim_end_matches(parts_words);
            if !word.is_empty() {
                start_item(&mut json);
                // NumPy writes the float 5 as `5.`.
                let word = word.strip_suffix('.').filter(|rest| is_number(rest)).unwrap_or(word);
                let word = if matches!(word, "null" | "None") { "" } else { word };
                json += &serde_json::to_string(word.trim_matches(['"', '\''])).ok()?;
            }
            if part.ends_with(['[', '{', '(']) {
                start_item(&mut json);
                json.push('[');
                depth += 1;
            } else if part.ends_with([']', '}', ')']) {
                json.push(']');
                depth = depth.checked_sub(1)?;
            }
            if depth > limits::JSON_DEPTH {
                return None;
            }
        }
    }
    Some(json)
}
