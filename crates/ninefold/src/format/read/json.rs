//! The puzzles in a JSON value: arrays of cells, lines in strings, and objects around either.

use serde_json::Value;

use super::board;
use super::fields::{self, Fields, PUZZLE_NAMES};
use super::line;
use super::row::{self, Row};
use crate::format::characters::{is_one_symbol, is_square, squashed, tidy};
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;
use crate::format::{Field, Record, exchange};

type Found = Vec<Result<Record, Cause>>;

pub(super) fn records(value: &Value, stated: &Stated) -> Found {
    match value {
        Value::String(text) => {
            let text = tidy(text);
            let is_puzzle = line::likeness(&text, false, stated).is_some();
            exchange::game_id(&text, stated)
                .or_else(|| is_puzzle.then(|| line::word(text.trim(), stated)))
                .into_iter()
                .collect()
        }
        Value::Array(items) => array(items, stated),
        Value::Object(fields) => object(fields, stated),
        _ => Vec::new(),
    }
}

/// The text of each cell, if `items` are all cells.
pub(super) fn cells(items: &[Value]) -> Option<Vec<String>> {
    let cell = |item: &Value| match item {
        Value::Null => Some(String::new()),
        Value::Number(number) => Some(row::whole(&number.to_string())),
        Value::String(text) if text.len() < 9 || is_one_symbol(text) => {
            Some(tidy(text).trim().into())
        }
        _ => None,
    };
    items.iter().map(cell).collect()
}

fn array(items: &[Value], stated: &Stated) -> Found {
    let is_worded =
        |cells: &Vec<String>| cells.iter().all(|cell| cell.len() > 3 && cell.is_ascii());
    if let Some(cells) = cells(items).filter(|cells| !is_worded(cells)) {
        let is_board = cells.len() >= stated.size.map_or(16, |size| (size * size).min(16));
        let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
        return is_board.then(|| board::record(&cells, stated)).into_iter().collect();
    }
    if let Some(rows) = rows(items, stated) {
        return vec![board::from_rows(&rows, stated)];
    }
    let mut found: Vec<Found> = items.iter().map(|item| records(item, stated)).collect();
    if found.iter().any(|found| !found.is_empty()) {
        // In a list of puzzles, an item that holds none must not shift the others.
        found.iter_mut().filter(|f| f.is_empty()).for_each(|f| f.push(Err(Cause::NoPuzzle)));
    }
    let numbered = (1..).zip(found).flat_map(|(number, found)| {
        let within = move |cause| Cause::Within(format!("item {number}"), Box::new(cause));
        found.into_iter().map(move |result| result.map_err(within))
    });
    numbered.collect()
}

/// The cells of each row, if `items` are the rows of one grid, even a damaged one.
fn rows(items: &[Value], stated: &Stated) -> Option<Vec<Vec<String>>> {
    let row = |item: &Value| match item {
        Value::Array(row) => cells(row),
        Value::String(text) => Some(Row::parse(0, &tidy(text), stated)?.cells),
        _ => None,
    };
    let rows: Vec<Vec<String>> = items.iter().map(row).collect::<Option<_>>()?;
    let width = rows.get(rows.len() / 2)?.len();
    let is_grid = match stated.size {
        Some(size) => width.abs_diff(size) <= 2 && (size <= 2 || width != size * size),
        // Lists of 16 cells or more may each be a whole puzzle.
        None if width >= 16 && is_square(width) => {
            rows.len() == width && (width <= 64 || stated.rules.latin)
        }
        None => {
            (4..=64).contains(&width) && rows.len() >= 3
                || rows.len() == width && stated.rules.latin
        }
    };
    is_grid.then_some(rows)
}

fn object(fields: &Fields, outer: &Stated) -> Found {
    let stated = match fields::stated(fields, outer) {
        Ok(stated) => stated,
        Err(cause) => return vec![Err(cause)],
    };
    let named = |name: &&str| Some(records(fields::get(fields, name)?, &stated));
    let mut found = PUZZLE_NAMES.iter().filter_map(named).find(|found| !found.is_empty());
    if found.is_none()
        && let Some(Value::String(text)) = fields::get(fields, "puzzle")
    {
        found = Some(vec![line::word(tidy(text).trim(), &stated)]);
    }
    let found = found.unwrap_or_else(|| unnamed(fields, &stated));
    let is_alone = found.len() == 1;
    let is_own = |name: &str| !(fields::is_meaningful(name) || ["puzzle", "title"].contains(&name));
    let own = fields.iter().filter(|(name, _)| is_own(name));
    let own: Vec<Field> =
        own.map(|(name, value)| Field::of_json(name.as_str(), &value.to_string())).collect();
    let complete = |record| {
        if is_alone {
            fields::complete(Record { fields: own.clone(), ..record }, fields, &stated)
        } else {
            Ok(record)
        }
    };
    found.into_iter().map(|result| result.and_then(complete)).collect()
}

/// The puzzles under any other name, but for those that hold what is not a puzzle.
fn unnamed(fields: &Fields, stated: &Stated) -> Found {
    let is_other = |key: &str| {
        let name = squashed(key);
        fields::is_meaningful(&name)
            || ["solution", "solved", "answer"].iter().any(|s| name.starts_with(s))
    };
    let found = fields.iter().filter(|(key, _)| !is_other(key)).flat_map(|(key, value)| {
        let within = |cause| Cause::Within(format!("'{}'", excerpt(key)), Box::new(cause));
        records(value, stated).into_iter().map(move |result| result.map_err(within))
    });
    found.collect()
}
