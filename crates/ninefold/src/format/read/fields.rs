//! What the named fields beside a puzzle say of it, in JSON, a table, a link or a caption.

use serde::Deserialize;
use serde_json::Value;

use super::{line, progress, rules};
use crate::board::{Constraint, RuleKind, Rules, names_a_rule};
use crate::format::characters::{one_line, squashed, tidy};
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;
use crate::format::warning::UNREAD_RULES;
use crate::format::{Alphabet, Field, Record, regions};

/// Names that can only be the puzzle's, the likeliest first.
pub(super) const PUZZLE_NAMES: [&str; 6] =
    ["puzzle", "puzzles", "quizzes", "quiz", "question", "questions"];
/// Names that the puzzle often has, and other things too.
pub(super) const BOARD_NAMES: [&str; 13] = [
    "fpuzzles", "unsolved", "problem", "mission", "sudoku", "board", "grid", "rows", "cells",
    "givens", "clues", "value", "data",
];
const TITLE_NAMES: [&str; 4] = ["title", "name", "label", "comment"];

/// Whether a field or a heading of this name holds a solution.
pub(super) fn names_a_solution(name: &str) -> bool {
    const STARTS: &str = "solution solved answer groundtruth target output completion response";
    let name = squashed(name);
    STARTS.split(' ').any(|start| name.starts_with(start))
}

/// What a field's name says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Other,
    /// With the rank of its name, the surest first.
    Title(usize),
    Version,
    Error,
    Symbols,
    Entries,
    Candidates,
    /// Rules, as an object or by name.
    Rules,
    /// A rule's name, or something else such as a level.
    Type,
    /// Whether this rule applies.
    Switch(RuleKind),
    /// The clues of a rule, in a form that is not read.
    Clues,
    /// Clues, or a figure such as `clue_ratio`.
    PerhapsClues,
    Regions,
    /// Regions, or a place such as `Europe`.
    PerhapsRegions,
    BoxShape,
    BoxHeight,
    BoxWidth,
}

impl Role {
    pub fn of(name: &str) -> Self {
        let key = squashed(name);
        if let Some(rank) = TITLE_NAMES.iter().position(|title| *title == key) {
            return Self::Title(rank);
        }
        let of_box = ["boxes", "box", "block", "subgrid", "region"]
            .iter()
            .find_map(|start| key.strip_prefix(start));
        match (key.as_str(), of_box) {
            ("puzzle" | "solution", _) => Self::Other,
            ("version", _) => Self::Version,
            ("error", _) => Self::Error,
            ("symbols", _) => Self::Symbols,
            ("entries", _) => Self::Entries,
            ("candidates", _) => Self::Candidates,
            ("rules" | "variant" | "variants" | "constraints", _) => Self::Rules,
            ("type" | "gametype" | "puzzletype" | "sudokutype" | "ruleset", _) => Self::Type,
            ("regions" | "jigsaw", _) => Self::Regions,
            ("box", _) | (_, Some("shape" | "size" | "dims")) => Self::BoxShape,
            (_, Some("height" | "h" | "rows")) => Self::BoxHeight,
            (_, Some("width" | "w" | "cols" | "columns")) => Self::BoxWidth,
            _ => Self::of_rule(name, &key),
        }
    }

    fn of_rule(name: &str, key: &str) -> Self {
        let subject = key.strip_prefix("is").or(key.strip_prefix("has")).unwrap_or(key);
        match subject.parse::<RuleKind>() {
            // `diagonal+` is one diagonal, and a lone x a coordinate or a model's input.
            Ok(_) if name.ends_with(['+', '-', '/', '\\']) => Self::Clues,
            Ok(_) if key.len() == 1 => Self::Other,
            Ok(kind) => Self::Switch(kind),
            Err(_) if names_a_rule(key) => Self::Clues,
            Err(_) if rules::mentions_a_rule(name) => Self::PerhapsClues,
            Err(_) if key.contains("region") || key.contains("area") => Self::PerhapsRegions,
            Err(_) => Self::Other,
        }
    }

    /// Whether the field can change the puzzle.
    pub fn is_binding(self) -> bool {
        !matches!(self, Self::Other | Self::Title(_))
    }

    /// Whether a record leaves `field` among its own fields, since it does not hold it itself.
    fn passes_on(self, field: &Field) -> bool {
        match self {
            Self::Other | Self::Type | Self::Clues | Self::PerhapsClues => true,
            Self::Title(_) => field.name() != "title",
            Self::Version => !matches!(&*field.text(), "" | "1"),
            Self::PerhapsRegions => region_map(&value(field)).is_none(),
            Self::BoxShape => field.name() != "box" && box_shape(&value(field)).is_none(),
            _ => false,
        }
    }
}

/// The fields of one record, without the puzzle's own.
#[derive(Clone, Debug, Default)]
pub(super) struct Fields {
    pub all: Vec<(Role, Field)>,
    /// Whether the puzzle is under `puzzle`, as in our records, so that `version` is ours.
    pub may_be_ours: bool,
}

impl Fields {
    pub fn push(&mut self, field: Field) {
        self.all.push((Role::of(field.name()), field));
    }

    /// The value of the field with this role, unless it is empty.
    fn get(&self, wanted: Role) -> Option<Value> {
        let values = self.all.iter().filter(|(role, _)| *role == wanted);
        values.map(|(role, field)| role_value(*role, field)).find(is_set)
    }

    /// Adds the rules and symbols that they state. A rule that is not understood is an error.
    pub fn stated(&self, outer: &Stated) -> Result<Stated, Cause> {
        if let Some(Value::String(error)) = self.get(Role::Error) {
            return Err(Cause::Placeholder(format!("error: {}", excerpt(&error))));
        }
        let version = if self.may_be_ours { self.get(Role::Version) } else { None };
        let version = version.as_ref().and_then(Value::as_u64);
        if let Some(version @ 2..) = version {
            return Err(Cause::Version(version));
        }
        let mut stated = outer.clone();
        for (role, field) in self.all.iter().filter(|(role, _)| role.is_binding()) {
            stated = with_field(stated, *role, field)?;
        }
        match (self.get(Role::BoxHeight), self.get(Role::BoxWidth)) {
            (Some(height), Some(width)) => stated = with_box(&stated, format!("{height}x{width}"))?,
            (None, None) => {}
            _ => return Err(Cause::malformed("box", "it needs both a height and a width")),
        }
        match self.get(Role::Symbols) {
            Some(symbols) => stated.with_alphabet(Alphabet::new(&scalars(&symbols).join(" "))?),
            // Our own records name their symbols unless they are the usual ones.
            None if version.is_some() && stated.alphabet.is_none() => {
                stated.with_alphabet(Alphabet::default())
            }
            None => Ok(stated),
        }
    }

    /// Gives the record its title, entries and candidates, and it or its error the other fields.
    pub fn complete(self, result: Result<Record, Cause>) -> Result<Record, Cause> {
        let result = result.and_then(|record| self.with_progress(record));
        let titles = self.all.iter().filter_map(|(role, field)| match role {
            Role::Title(rank) if !field.is_json() => Some((rank, one_line(&field.text())?)),
            _ => None,
        });
        let title = titles.min_by_key(|&(rank, _)| rank).map(|(_, title)| title);
        let others = self.all.into_iter().filter(|(role, field)| role.passes_on(field));
        let mut others: Vec<Field> = others.map(|(_, field)| field).collect();
        match result {
            Ok(mut record) => {
                let text = |name: &str| Some(others.iter().find(|it| it.name() == name)?.text());
                record.author = text("author").and_then(|it| one_line(&it)).or(record.author);
                if let Some(unread) = text(UNREAD_RULES).filter(|text| !text.is_empty()) {
                    record.warn_of_unread(&format!("the rule text \"{}\"", excerpt(&unread)));
                }
                record.fields.retain(|own| text(own.name()).is_none());
                others.append(&mut record.fields);
                Ok(Record { title: title.or(record.title), fields: others, ..record })
            }
            Err(cause) => Err(Cause::WithFields(Box::new(cause), others)),
        }
    }

    fn with_progress(&self, mut record: Record) -> Result<Record, Cause> {
        let layout = record.position.layout().clone();
        if let Some(entries) = self.get(Role::Entries) {
            let stated = Stated::new(Rules::from(&layout), Some(record.alphabet.clone()))?;
            let entries = line::word(&tidy(&scalars(&entries).join(" ")), &stated)
                .map_err(|cause| cause.within("entries"))?;
            progress::enter(&mut record, entries.position.puzzle())?;
        }
        if let Some(Value::Array(items)) = self.get(Role::Candidates) {
            let is_in_rows = items.len() == layout.size() && items.len() > 1;
            let cells = items.iter().flat_map(|item| match item {
                Value::Array(row) if is_in_rows => &row[..],
                _ => std::slice::from_ref(item),
            });
            let list =
                |cell| Option::<Vec<u8>>::deserialize(cell).ok().map(Option::unwrap_or_default);
            progress::note(&mut record, &cells.map(list).collect::<Vec<_>>())?;
        }
        Ok(record)
    }
}

/// Adds the rules that one field states.
fn with_field(stated: Stated, role: Role, field: &Field) -> Result<Stated, Cause> {
    if matches!(role, Role::Entries | Role::Candidates) {
        return Ok(stated);
    }
    let value = role_value(role, field);
    let is_on = value == true || value == 1;
    match role {
        _ if !is_set(&value) => Ok(stated),
        Role::Rules => with_rules(stated, &value),
        Role::Type => rules::with_any_names(&stated, &scalars(&value).join(",")),
        Role::Switch(kind) if is_on => rules::with_kind(stated, kind),
        // A share or an average is no clue.
        Role::Switch(_) | Role::Clues if value.is_f64() => Ok(stated),
        Role::PerhapsClues if value.is_number() => Ok(stated),
        Role::Regions if is_on && let Ok(kind) = field.name().parse() => {
            rules::with_kind(stated, kind)
        }
        Role::Regions if value.is_array() || value.is_string() => {
            with_regions(&stated, regions::from_labels(&labels(&value)))
        }
        Role::PerhapsRegions | Role::PerhapsClues if let Some(map) = region_map(&value) => {
            with_regions(&stated, map)
        }
        Role::PerhapsRegions if value.get(0).is_some_and(Value::is_array) => {
            Err(Cause::unsupported(field.name()))
        }
        Role::Switch(_) | Role::Clues | Role::PerhapsClues => Err(Cause::unsupported(field.name())),
        Role::BoxShape if let Some(shape) = box_shape(&value) => with_box(&stated, shape),
        Role::BoxShape if field.name() == "box" => with_box(&stated, field.text().into()),
        _ => Ok(stated),
    }
}

/// Adds rules that are our own object, a constraint, names, or a list of any of those.
fn with_rules(stated: Stated, value: &Value) -> Result<Stated, Cause> {
    let explain = |error: serde_json::Error| {
        let why = error.to_string();
        match why.strip_prefix("unknown field `").and_then(|rest| rest.split_once('`')) {
            Some((name, _)) => Cause::unsupported(name),
            None => Cause::malformed("rules", one_line(&why).unwrap_or_default()),
        }
    };
    match value {
        Value::Array(items) => items.iter().try_fold(stated, with_rules),
        Value::Object(fields) if fields.contains_key("kind") => {
            let constraints = vec![Constraint::deserialize(value).map_err(explain)?];
            stated.with_rules(Rules { constraints, ..Rules::default() })
        }
        Value::Object(_) => stated.with_rules(Rules::deserialize(value).map_err(explain)?),
        _ => rules::with_names(&stated, &scalars(value).concat()),
    }
}

fn with_regions(stated: &Stated, map: String) -> Result<Stated, Cause> {
    stated.with_rules(Rules { regions: Some(map), ..Rules::default() })
}

fn with_box(stated: &Stated, shape: String) -> Result<Stated, Cause> {
    stated.with_rules(Rules { box_shape: Some(shape), ..Rules::default() })
}

/// A box shape that is written `2x3`, `[2, 3]` or `{"height": 2, "width": 3}`.
fn box_shape(value: &Value) -> Option<String> {
    let side = |names: [&str; 2]| names.iter().find_map(|name| value.get(name)?.as_u64());
    match value {
        Value::String(text) if rules::is_shape(text) => Some(text.clone()),
        Value::Array(sides) if sides.len() == 2 => Some(scalars(value).join("x")),
        _ => Some(format!("{}x{}", side(["height", "rows"])?, side(["width", "cols"])?)),
    }
}

/// The value of a field, where text may hold JSON, as a column of a table does.
fn value(field: &Field) -> Value {
    let text = field.text();
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" => true.into(),
        "false" | "no" | "none" => false.into(),
        _ => serde_json::from_str(&text).unwrap_or_else(|_| text.trim().into()),
    }
}

/// As [`value`], but text that is a row of symbols stays text, although it may look like a number.
fn role_value(role: Role, field: &Field) -> Value {
    let is_symbols = matches!(role, Role::Symbols | Role::Entries | Role::Error);
    let is_map = matches!(role, Role::Regions | Role::PerhapsRegions) && field.text().len() > 3;
    match value(field) {
        Value::Number(_) if is_symbols && !field.is_json() || is_map => field.text().into(),
        _ if role == Role::Symbols && !field.is_json() => field.text().into(),
        value => value,
    }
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

/// The texts of the numbers and strings in `value`, however deep.
fn scalars(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(scalars).collect(),
        Value::String(text) => vec![text.clone()],
        other => vec![other.to_string()],
    }
}

/// The label of each cell, from lists of labels or from text with one character a cell.
fn labels(value: &Value) -> Vec<String> {
    let texts = scalars(value);
    if texts.len() > 1 && texts.iter().all(|text| text.len() <= 2) {
        return texts;
    }
    texts.concat().chars().filter(|c| !c.is_whitespace()).map(String::from).collect()
}

fn region_map(value: &Value) -> Option<String> {
    regions::recognise(&labels(value))
}

/// The region map in a field whose name does not give it away.
pub(super) fn unnamed_regions(field: &Field) -> Option<String> {
    region_map(&role_value(Role::Regions, field))
}
