//! Gathers the lines of one JSON value, or of a list as Python, NumPy or C write it.

use serde_json::Value;

use crate::format::characters::tidy;
use crate::format::error::Cause;
use crate::format::limits;

/// The part of `text` from where a value opens, if it does: `[[5, 3` or `board = [`.
pub(super) fn opening(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '\t', '\u{feff}']);
    let text = match text.split_once('=') {
        _ if text.starts_with(['[', '{']) => text,
        Some((name, value)) if name.len() < 40 => value.trim_start(),
        _ => text,
    };
    let text = text.strip_prefix("np.").unwrap_or(text);
    let text = text.strip_prefix("array(").unwrap_or(text);
    let inside = text.strip_prefix(['[', '{'])?.trim_start();
    let first = inside.split([']', '}']).next().unwrap_or_default();
    let is_list = ["null", "None"].iter().any(|word| first.starts_with(word))
        || first.starts_with(char::is_numeric)
            && first.matches(|c: char| c == ',' || c.is_whitespace()).count() >= 3;
    let is_open = inside.trim_end().trim_end_matches(',').bytes().all(|b| b.is_ascii_digit());
    (is_list || is_open || inside.starts_with(['[', '{', '"', '\''])).then_some(text)
}

#[derive(Debug, Default)]
pub(super) struct Brackets {
    pub first_line: u64,
    text: String,
    pub lines: usize,
    depth: usize,
    values: usize,
    /// Past a limit, the rest of the value is passed over.
    fault: Option<Cause>,
}

impl Brackets {
    pub fn new(first_line: u64) -> Self {
        Self { first_line, ..Self::default() }
    }

    /// Whether `line` starts the next of a series of one-line objects, so this one was cut short.
    pub fn is_cut_off_by(&self, line: &str) -> bool {
        self.lines == 1 && self.text.starts_with("{\"") && line.starts_with('{')
    }

    /// Adds a line, and returns whether the value is complete.
    pub fn read(&mut self, line: &str) -> bool {
        let line = if line.trim_start().starts_with("//") { "" } else { line };
        let (mut in_string, mut is_escaped) = (false, false);
        for byte in line.bytes() {
            match byte {
                _ if is_escaped => is_escaped = false,
                b'\\' => is_escaped = in_string,
                b'"' => in_string = !in_string,
                _ if in_string => {}
                b'[' | b'{' => (self.depth, self.values) = (self.depth + 1, self.values + 1),
                b']' | b'}' => self.depth = self.depth.saturating_sub(1),
                b',' => self.values += 1,
                _ => {}
            }
            if self.depth > limits::JSON_DEPTH {
                self.fault = Some(Cause::TooDeep);
            }
        }
        if self.values > limits::VALUES {
            self.fault.get_or_insert(Cause::TooManyValues("the JSON value"));
        } else if self.text.len() + line.len() > limits::DOCUMENT_MB << 20 {
            self.fault.get_or_insert(Cause::TooLong("the JSON value", limits::DOCUMENT_MB));
        }
        if self.fault.is_none() {
            self.text.extend([line, "\n"]);
        }
        self.lines += 1;
        self.depth == 0
    }

    /// The values, or the line and cause of a fault.
    pub fn parse(self) -> Result<Vec<Value>, (u64, Cause)> {
        if let Some(cause) = self.fault {
            return Err((self.first_line, cause));
        }
        let text = self.text.trim_end().trim_end_matches([';', ',', ')']);
        let strict =
            |text| serde_json::Deserializer::from_str(text).into_iter().collect::<Result<_, _>>();
        strict(text).or_else(|error: serde_json::Error| {
            let tidied = tidy(text);
            let values = serde_json::from_str(&tidied).ok().or_else(|| loose_list(&tidied));
            values.map(|value| vec![value]).ok_or_else(|| {
                let why = error.to_string();
                let why = why.rsplit_once(" at line ").map_or(why.as_str(), |(why, _)| why);
                let line = self.first_line + error.line().saturating_sub(1) as u64;
                (line, Cause::malformed("JSON", format!("{why} at column {}", error.column())))
            })
        })
    }
}

/// Nested lists of short words, whatever their brackets, quotes and commas.
fn loose_list(text: &str) -> Option<Value> {
    if text.contains(':') {
        return None;
    }
    let mut open: Vec<Vec<Value>> = vec![Vec::new()];
    let parts = text.split_inclusive(|c: char| c.is_whitespace() || "[]{},".contains(c));
    for (count, part) in parts.enumerate() {
        let word = part.trim_end_matches(|c: char| c.is_whitespace() || "[]{},".contains(c));
        match word {
            "" => {}
            "null" | "None" => open.last_mut()?.push(Value::Null),
            _ => open.last_mut()?.push(word.trim_matches(['"', '\'']).into()),
        }
        if part.ends_with(['[', '{']) {
            open.push(Vec::new());
        } else if part.ends_with([']', '}']) {
            let list = open.pop()?;
            open.last_mut()?.push(list.into());
        }
        if open.len() > limits::JSON_DEPTH || count > limits::VALUES {
            return None;
        }
    }
    let [mut outermost] = <[Vec<Value>; 1]>::try_from(open).ok()?;
    outermost.pop().filter(|_| outermost.is_empty())
}
