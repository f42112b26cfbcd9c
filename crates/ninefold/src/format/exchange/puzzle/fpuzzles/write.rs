//! From a record to an f-puzzles document.

use serde_json::{Value, json};

use super::super::draft::is;
use super::super::prose::Prose;
use super::super::{LIMIT_MB, houses};
use super::keys::{Form, KEYS, Key};
use super::looks::Look;
use super::read::usual_region;
use super::{LISTED_CLUES, clues};
use crate::board::{Boxes, Cell, Constraint, House, Layout, Puzzle, RuleKind};
use crate::format::warning::UNREAD_RULES;
use crate::format::{Record, WriteError};

/// The colour of the cells between overlapping grids.
const HOLE: &str = "#606060";

/// One object, on one line.
pub(in crate::format) fn write(record: &Record) -> Result<String, WriteError> {
    let (puzzle, layout) = (record.position.puzzle(), record.position.layout());
    let mut document = json!({ "size": layout.size(), "grid": grid(puzzle) });
    if let Some(title) = &record.title {
        document["title"] = title.as_str().into();
    }
    if let Some(author) = &record.author {
        document["author"] = author.as_str().into();
    }
    if let Boxes::Grids(corners) = layout.boxes() {
        document["subgrids"] = json!(clues::spots(corners));
        document["digits"] = layout.digit_count().into();
    }
    let mut listed = Vec::new();
    for clue in houses::parted(layout) {
        if !put(&clue, layout, &mut document) {
            listed.push(clue.to_string());
        }
    }
    let mut rules = rule_text(layout);
    if !listed.is_empty() {
        rules.push(format!("{LISTED_CLUES}{}", listed.join(", ")));
    }
    rules.extend(further_text(record));
    document["ruleset"] = rules.join("\n").into();
    let text = document.to_string();
    if text.len() > LIMIT_MB << 20 { Err(WriteError::Rules) } else { Ok(text) }
}

/// What the setter's words say beyond the rules. The rest of them may speak of other colours than
/// we draw.
fn further_text(record: &Record) -> Vec<String> {
    if let Some(field) = record.fields().iter().find(|field| field.name() == UNREAD_RULES) {
        return vec![field.text().into()];
    }
    let text = record.rule_text.as_deref().unwrap_or_default();
    let prose = Prose::read(&[text], record.position.layout().digit_count());
    prose.unread.iter().map(|sentence| format!("{sentence}.")).collect()
}

fn grid(puzzle: &Puzzle) -> Value {
    let layout = puzzle.layout();
    let boxless = Layout::latin(layout.size()).unwrap_or_default();
    let has_usual_boxes = Layout::sudoku(layout.size())
        .is_ok_and(|usual| *usual.boxes() != Boxes::None && usual.boxes() == layout.boxes());
    let content = |cell: Cell| {
        let mut content = json!({});
        if let Some(digit) = puzzle.given(cell) {
            content = json!({ "value": digit.get(), "given": true });
        }
        let region = match layout.box_of(cell) {
            _ if !layout.has_cell(cell) => None,
            Some(House::Box(number) | House::Region(number)) => Some(u16::from(number)),
            Some(House::GridBox(first)) => Some(layout.index(first) as u16),
            _ => None,
        };
        if !has_usual_boxes
            && (layout.is_overlapping() || region != Some(usual_region(&boxless, cell)))
        {
            content["region"] = region.into();
        }
        if !layout.has_cell(cell) {
            content["c"] = HOLE.into();
        }
        content
    };
    let cells: Vec<Value> = layout.cells().map(content).collect();
    cells.chunks(layout.size()).collect()
}

fn key_of(clue: &Constraint) -> Option<&'static Key> {
    KEYS.iter().find(|key| {
        let is_its_diagonal = match key.form {
            Form::Diagonal { is_from_left } => {
                clue.cells.first().is_some_and(|first| (first.col() == 0) == is_from_left)
            }
            _ => true,
        };
        is(clue, key.kind) && key.sign.is_none_or(|sign| clue.sign == Some(sign)) && is_its_diagonal
    })
}

/// Adds `clue` and its shapes to `document`. False if no key holds it, so that it is only drawn.
fn put(clue: &Constraint, layout: &Layout, document: &mut Value) -> bool {
    // The sites have a diagonal only from corner to corner of the whole board.
    let is_keyed =
        |key: &&Key| !(matches!(key.form, Form::Diagonal { .. }) && layout.is_overlapping());
    let key = key_of(clue).filter(is_keyed);
    let mut is_held = true;
    match key.map(|key| (key, key.form)) {
        Some((key, Form::Flag | Form::Diagonal { .. })) => document[key.name] = true.into(),
        Some((key, Form::Word(word))) => push(&mut document[key.name], word.into()),
        Some((key, _)) => match clues::write(key, clue, layout) {
            Some(item) => push(&mut document[key.name], item),
            None => is_held = false,
        },
        None if is(clue, "pencilmark") => {
            let cell = clue.cells[0];
            let marks = &mut document["grid"][cell.row()][cell.col()]["givenPencilMarks"];
            is_held = marks.is_null();
            if is_held {
                *marks = clue.digits[..].into();
            }
        }
        None => is_held = false,
    }
    let look = key.map(|key| key.look).filter(|&look| is_held || look != Look::Known);
    for (name, shape) in look.unwrap_or(Look::Plain).shapes(clue, layout) {
        push(&mut document[name], shape);
    }
    is_held
}

fn push(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) if items.last() == Some(&item) => {}
        Value::Array(items) => items.push(item),
        _ => *list = json!([item]),
    }
}

/// A line for each kind, which the reader knows again by its sentence.
fn rule_text(layout: &Layout) -> Vec<String> {
    let houses =
        if *layout.boxes() == Boxes::None { "row and column" } else { "row, column and box" };
    let mut lines =
        vec![format!("Place the digits 1 to {} once in each {houses}.", layout.digit_count())];
    for kind in layout.kinds() {
        let key = KEYS.iter().find(|key| key.kind == kind.name());
        // An inequality is shown as a thermometer, so that is the rule which the player needs.
        let shown = key.filter(|key| key.name == "thermometer").and_then(|_| "thermo".parse().ok());
        let kind: RuleKind = shown.unwrap_or(kind);
        let look = key.and_then(|key| key.look.description());
        let look = look.map(|look| format!(" ({look})")).unwrap_or_default();
        let line = format!("{}{look}: {}", kind.title(), kind.sentence());
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}
