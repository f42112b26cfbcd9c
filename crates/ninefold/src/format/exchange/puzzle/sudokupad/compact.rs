//! SudokuPad's compact notation: JSON with short bare keys, single quotes and words left out.

use serde_json::{Map, Value};

const KEYS: [(&str, &str); 24] = [
    ("a", "arrows"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("ct", "center"),
    ("d", "duration"),
    ("fs", "fontSize"),
    ("h", "height"),
    ("hl", "headLength"),
    ("l", "lines"),
    ("o", "overlays"),
    ("r", "rounded"),
    ("re", "regions"),
    ("t", "title"),
    ("te", "text"),
    ("th", "thickness"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
    ("w", "width"),
    ("wp", "wayPoints"),
];

/// A puzzle is nested about six deep.
const MOST_DEPTH: usize = 32;

/// The JSON that `text` stands for; `None` if it is not in the notation.
pub(super) fn parse(text: &str) -> Option<Value> {
    let mut parser = Parser { rest: text };
    let value = parser.value("", 0)?;
    parser.rest.trim().is_empty().then_some(value)
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    /// The next value, which stands under `key`.
    fn value(&mut self, key: &str, depth: usize) -> Option<Value> {
        if depth > MOST_DEPTH {
            None
        } else if self.take('{') {
            self.object(depth)
        } else if self.take('[') {
            self.array(depth)
        } else if self.rest.starts_with(['\'', '"']) {
            self.string().map(Value::String)
        } else {
            Some(bare(self.until(&[',', ']', '}'])?, key))
        }
    }

    fn object(&mut self, depth: usize) -> Option<Value> {
        let mut fields = Map::new();
        while !self.take('}') {
            let key = self.until(&[':'])?.trim_matches(['\'', '"']);
            let key = KEYS.iter().find(|(short, _)| *short == key).map_or(key, |(_, long)| long);
            self.take(':');
            fields.insert(key.into(), self.value(key, depth + 1)?);
            self.take(',');
        }
        Some(fields.into())
    }

    /// An empty slot is an empty object, so `[,,]` holds three.
    fn array(&mut self, depth: usize) -> Option<Value> {
        let mut items = Vec::new();
        if self.take(']') {
            return Some(items.into());
        }
        loop {
            let is_empty = self.rest.starts_with([',', ']']);
            items.push(if is_empty { Map::new().into() } else { self.value("", depth + 1)? });
            if items.len() > super::MOST_ITEMS {
                return None;
            }
            if !self.take(',') {
                return self.take(']').then(|| items.into());
            }
        }
    }

    fn string(&mut self) -> Option<String> {
        let mut characters = self.rest.chars();
        let quote = characters.next()?;
        let mut text = String::new();
        loop {
            match characters.next()? {
                '\\' => match characters.next()? {
                    'n' | 'r' => text.push('\n'),
                    't' => text.push(' '),
                    'u' => {
                        let hex: String = characters.by_ref().take(4).collect();
                        text.extend(u32::from_str_radix(&hex, 16).ok().and_then(char::from_u32));
                    }
                    escaped => text.push(escaped),
                },
                end if end == quote => break,
                plain => text.push(plain),
            }
        }
        self.rest = characters.as_str();
        Some(text)
    }

    fn take(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn until(&mut self, marks: &[char]) -> Option<&'a str> {
        let word;
        (word, self.rest) = self.rest.split_at(self.rest.find(marks)?);
        Some(word.trim())
    }
}

fn bare(word: &str, key: &str) -> Value {
    let is_hex = word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    match word {
        "t" | "true" => true.into(),
        "f" | "false" => false.into(),
        "null" | "" => Value::Null,
        "#0" => "#000000".into(),
        "#F" => "#FFFFFF".into(),
        _ if is_hex && !matches!(key, "value" | "text") => format!("#{word}").into(),
        _ => word.parse::<f64>().map_or_else(|_| word.into(), Value::from),
    }
}
