//! From an f-puzzles document to a record.

use serde_json::value::RawValue;

use super::super::draft::{Draft, clue, solution_digits};
use super::super::infer::{Source, infer};
use super::super::scalar::Scalar;
use super::super::{LIMIT_MB, houses};
use super::document::{Document, Region};
use super::keys::{Form, KEYS};
use super::{LISTED_CLUES, clues, shapes};
use crate::board::{Cell, Layout, names_a_rule};
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;
use crate::format::{Field, Record};

/// `None` if the object's own `grid` is not one of f-puzzles.
pub(in crate::format::exchange) fn read(
    text: &str,
    stated: &Stated,
) -> Option<Result<Record, Cause>> {
    if text.len() > LIMIT_MB << 20 {
        let is_puzzle = serde_json::from_str::<HasGrid>(text).is_ok();
        return is_puzzle.then_some(Err(Cause::TooLong("the f-puzzles JSON", LIMIT_MB)));
    }
    let mut document = Document::default();
    if let Err(error) = document.read(text) {
        let key = document.faulty_key.map(|key| format!("in '{key}', ")).unwrap_or_default();
        return Some(Err(fault(format!("{key}{error}"))));
    }
    if document.grid.is_empty() {
        return None;
    }
    Some(draft(&document).and_then(|draft| draft.into_record(stated)))
}

#[derive(serde::Deserialize)]
struct HasGrid {
    #[serde(rename = "grid")]
    _grid: serde::de::IgnoredAny,
}

pub(super) fn fault(why: impl ToString) -> Cause {
    Cause::malformed("f-puzzles JSON", why)
}

fn draft(document: &Document) -> Result<Draft, Cause> {
    let mut draft = Draft::default();
    for (name, value) in &document.others {
        if may_be_rule(name, value.get()) {
            return Err(Cause::unsupported(name));
        }
        draft.fields.push(Field::of_json(name.as_str(), value.get()));
    }
    draft.title = Some(document.title.text().into());
    draft.solution = document.solution.map(solution).unwrap_or_default();
    read_board(document, &mut draft)?;
    read_cells(document, &mut draft)?;
    read_flags(document, &mut draft)?;
    for (key, items) in &document.clues {
        for (number, item) in (1..).zip(items) {
            let place = |why| fault(format!("{} {number}: {why}", key.name));
            clues::read(key, item, &mut draft).map_err(place)?;
        }
    }
    let ruleset = document.ruleset.text();
    let (prose, listed) = ruleset.split_once(LISTED_CLUES).unwrap_or((&ruleset, ""));
    let (listed, more_prose) = listed.split_once('\n').unwrap_or((listed, ""));
    for line in listed.split_terminator(',') {
        draft.clues.push(line.parse()?);
    }
    let (drawing, captions) = shapes::loose(document, &draft);
    draft.rule_text = Some([prose, more_prose, &captions].concat().trim().into());
    infer(&mut draft, drawing, &[prose, more_prose, &captions], Source::KeysAndShapes)?;
    Ok(draft)
}

/// Whether a key that is not known could hold a rule, rather than a note about the puzzle.
fn may_be_rule(name: &str, json: &str) -> bool {
    // Nearly every puzzle has this one.
    if name == "author" {
        return false;
    }
    let inside = json.trim_matches(|c: char| c.is_whitespace() || "[]{}\"".contains(c));
    if matches!(inside, "" | "false" | "null" | "0") {
        return false;
    }
    let names_cell = |word: &str| Cell::parse(word).is_some();
    let is_list = json.starts_with('[');
    inside == "true"
        || json.starts_with('{')
        || is_list && (json.contains('{') || json.split('"').any(names_cell))
        || ["rule", "rules", "variant", "variants"].contains(&name)
        || names_a_rule(name)
        || ["anti", "non"].iter().any(|prefix| name.starts_with(prefix))
}

fn solution(json: &RawValue) -> Vec<u8> {
    match serde_json::from_str::<Vec<Scalar>>(json.get()) {
        Ok(cells) => cells.iter().map(|cell| cell.whole().unwrap_or(0)).collect(),
        Err(_) => solution_digits(json.get().trim_matches('"')),
    }
}

fn read_board(document: &Document, draft: &mut Draft) -> Result<(), Cause> {
    let rows = document.grid.len();
    if !document.size.is_blank() && document.size.whole() != Some(rows) {
        let size = excerpt(&document.size.text());
        return Err(fault(format!("its size is {size}, but its grid has {rows} rows")));
    }
    if let Some(row) = document.grid.iter().position(|row| row.len() != rows) {
        return Err(Cause::RowWidth { row: row + 1, found: document.grid[row].len(), size: rows });
    }
    if !document.subgrids.is_empty() {
        let corners: Option<Vec<Cell>> = document.subgrids.iter().map(|it| it.cell()).collect();
        draft.board =
            Layout::overlapping(corners.ok_or_else(|| fault("a subgrid is off the board"))?)?;
        if draft.board.size() != rows {
            let size = draft.board.size();
            return Err(fault(format!("its subgrids take {size} rows, but its grid has {rows}")));
        }
    } else if document.grid.iter().flatten().all(|cell| cell.region == Region::Usual) {
        draft.board = Layout::sudoku(rows)?;
    } else {
        draft.board = Layout::latin(rows)?;
        houses::set_regions(draft, regions(document, &draft.board))?;
    }
    if !document.digits.is_blank() && document.digits.whole() != Some(draft.board.digit_count()) {
        return Err(Cause::unsupported(&format!("digits: {}", document.digits.text())));
    }
    Ok(())
}

/// The number of the box in which f-puzzles has `cell` unless it is told otherwise.
pub(super) fn usual_region(boxless: &Layout, cell: Cell) -> u16 {
    let (height, width) = boxless.box_shape();
    let (height, width) = (usize::from(height), usize::from(width));
    (cell.row() / height * height + cell.col() / width) as u16
}

fn regions(document: &Document, boxless: &Layout) -> Vec<Vec<Cell>> {
    let mut regions = std::collections::BTreeMap::<u16, Vec<Cell>>::new();
    for (cell, content) in boxless.cells().zip(document.grid.iter().flatten()) {
        match content.region {
            Region::Usual => regions.entry(usual_region(boxless, cell)).or_default().push(cell),
            Region::Number(number) => regions.entry(number).or_default().push(cell),
            Region::None => {}
        }
    }
    regions.into_values().collect()
}

fn read_cells(document: &Document, draft: &mut Draft) -> Result<(), Cause> {
    let mut has_entries = false;
    draft.givens = vec![0; draft.board.cell_count()];
    for (index, content) in document.grid.iter().flatten().enumerate() {
        let (size, cell) = (draft.board.digit_count(), || draft.board.cell(index));
        let digit = |value: &Scalar| {
            let digit = value.whole::<u8>().filter(|&digit| (1..=size).contains(&digit.into()));
            digit.ok_or_else(|| Cause::Symbol {
                cell: cell(),
                symbol: excerpt(&value.text()),
                size,
            })
        };
        if !content.value.is_blank() {
            if content.given {
                draft.givens[index] = digit(&content.value)?;
            } else {
                has_entries = true;
            }
        }
        if let Some(allowed) = content.allowed.as_ref().filter(|allowed| !allowed.is_empty()) {
            let mut marks = clue("pencilmark", &[cell()]);
            marks.digits = allowed.iter().map(digit).collect::<Result<_, _>>()?;
            draft.clues.push(marks);
        }
    }
    if has_entries {
        draft.remarks.push("digits that are not marked as given were left out");
    }
    Ok(())
}

fn read_flags(document: &Document, draft: &mut Draft) -> Result<(), Cause> {
    for key in &document.flags {
        draft.clues.push(match key.form {
            Form::Diagonal { is_from_left } => houses::diagonal(draft.board.size(), is_from_left),
            _ => clue(key.kind, &[]),
        });
    }
    for word in document.negative.iter().map(Scalar::text) {
        match KEYS.iter().find(|key| matches!(key.form, Form::Word(known) if known == word)) {
            Some(key) => draft.clues.push(clue(key.kind, &[])),
            None if super::keys::NO_RULES.contains(&&*word) => {}
            None => return Err(Cause::unsupported(&format!("negative {word}"))),
        }
    }
    Ok(())
}
