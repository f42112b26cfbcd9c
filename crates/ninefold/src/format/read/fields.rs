//! The named fields beside a puzzle in a JSON object or a CSV row.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::caption::{named_rules, names_unsupported_rule};
use super::{line, progress};
use crate::board::Rules;
use crate::format::characters::{one_line, squashed, tidy};
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;
use crate::format::{Alphabet, Record};

pub(super) type Fields = Map<String, Value>;

/// Names for the puzzle itself, the surest first.
pub(super) const PUZZLE_NAMES: [&str; 18] = [
    "puzzle",
    "puzzles",
    "quizzes",
    "quiz",
    "question",
    "questions",
    "unsolved",
    "problem",
    "mission",
    "sudoku",
    "board",
    "grid",
    "rows",
    "cells",
    "givens",
    "clues",
    "value",
    "data",
];
pub(super) const TITLE_NAMES: [&str; 4] = ["title", "name", "label", "comment"];

/// Whether a field of this name says more about the puzzle than its title does.
pub(super) fn is_meaningful(name: &str) -> bool {
    const NAMES: [&str; 13] = [
        "version",
        "error",
        "rules",
        "variant",
        "symbols",
        "entries",
        "candidates",
        "box",
        "latin",
        "diagonal",
        "windoku",
        "regions",
        "jigsaw",
    ];
    NAMES.contains(&name) || names_unsupported_rule(name)
}

/// The field called `name`, in any case, unless it is empty.
pub(super) fn get<'a>(fields: &'a Fields, name: &str) -> Option<&'a Value> {
    let (_, value) = fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    Some(value).filter(|value| is_set(value))
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        Value::Number(number) => number.as_u64() != Some(0),
        Value::Bool(true) => true,
    }
}

/// Adds the rules and symbols that `fields` state. A rule that we do not have is an error.
pub(super) fn stated(fields: &Fields, outer: &Stated) -> Result<Stated, Cause> {
    if let Some(error) = get(fields, "error").and_then(Value::as_str) {
        return Err(Cause::Placeholder(format!("error: {}", excerpt(error))));
    }
    let mut stated = outer.clone();
    let mut loose = Fields::new();
    for (key, value) in fields.iter().filter(|(_, value)| is_set(value)) {
        match (squashed(key).as_str(), value) {
            ("rules", Value::Object(_)) => stated = stated.with_rules(rules(value)?)?,
            ("rules" | "variant" | "variants" | "type", _) => {
                let names = scalars(value).join(",");
                let (rules, is_jigsaw) = named_rules(&names)?;
                if is_jigsaw && get(fields, "regions").is_none() && outer.rules.regions.is_none() {
                    return Err(Cause::NoRegions);
                }
                stated = stated.with_rules(rules)?;
            }
            ("regions" | "jigsaw", Value::Array(_) | Value::String(_)) => {
                loose.insert("regions".into(), region_map(value).into());
            }
            (name @ ("box" | "latin" | "diagonal" | "windoku"), _) => {
                loose.insert(name.into(), value.clone());
            }
            (name, _) if name.starts_with("diagonal") || names_unsupported_rule(name) => {
                return Err(Cause::unsupported(key));
            }
            _ => {}
        }
    }
    if !loose.is_empty() {
        stated = stated.with_rules(rules(&loose.into())?)?;
    }
    let version = get(fields, "version").filter(|_| fields.contains_key("puzzle"));
    match (get(fields, "symbols"), version.and_then(Value::as_u64)) {
        (_, Some(version)) if version > Record::VERSION => Err(Cause::Version(version)),
        (Some(symbols), _) => stated.with_alphabet(Alphabet::new(&scalars(symbols).join(" "))?),
        // Our own records name their symbols unless they are the usual ones.
        (None, Some(_)) if stated.alphabet.is_none() => stated.with_alphabet(Alphabet::default()),
        _ => Ok(stated),
    }
}

fn rules(value: &Value) -> Result<Rules, Cause> {
    Rules::deserialize(value).map_err(|error| {
        let why = error.to_string();
        match why.strip_prefix("unknown field `").and_then(|rest| rest.split_once('`')) {
            Some((name, _)) => Cause::unsupported(name),
            None => Cause::malformed("rules", excerpt(&why)),
        }
    })
}

/// The texts of the numbers and strings in `value`, however deep.
fn scalars(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(scalars).collect(),
        Value::String(text) => vec![text.clone()],
        other => vec![other.to_string()],
    }
}

/// One letter a cell, from text or from lists of region numbers.
fn region_map(value: &Value) -> String {
    let labels = scalars(value);
    let letter = |label: &String| char::from_u32(0x100 + u32::from(label.parse::<u8>().ok()?));
    let letters = labels.iter().map(letter).collect::<Option<String>>();
    letters.filter(|_| labels.len() > 1).unwrap_or_else(|| labels.concat())
}

/// Gives `record` the title, entries and candidates that `fields` hold.
pub(super) fn complete(
    mut record: Record,
    fields: &Fields,
    stated: &Stated,
) -> Result<Record, Cause> {
    let title = TITLE_NAMES.iter().find_map(|name| get(fields, name)?.as_str());
    record.title = title.and_then(one_line).or(record.title);
    if let Some(entries) = get(fields, "entries") {
        let stated = stated.with_alphabet(record.alphabet.clone())?;
        let entries = line::word(&tidy(&scalars(entries).join(" ")), &stated)
            .map_err(|cause| cause.within("entries"))?;
        progress::enter(&mut record, entries.position.puzzle())?;
    }
    if let Some(Value::Array(items)) = get(fields, "candidates") {
        let is_in_rows = items.len() == record.position.layout().size();
        let cells = items.iter().flat_map(|item| match item {
            Value::Array(row) if is_in_rows && items.len() > 1 => &row[..],
            _ => std::slice::from_ref(item),
        });
        let list = |cell| Option::<Vec<u8>>::deserialize(cell).ok().map(Option::unwrap_or_default);
        progress::note(&mut record, &cells.map(list).collect::<Vec<_>>())?;
    }
    Ok(record)
}
