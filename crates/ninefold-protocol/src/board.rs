//! The board that a request is about, in any of the ways that it can be given.

use ninefold::format::{ReadOptions, Record, read_text};
use ninefold::{Position, Rules};
use serde::Deserialize;
use serde_json::Value;

use crate::failure::Failure;
use crate::lists::{self, Mask};
use crate::stated::{Kinds, Named, Stated, only_record};

/// A puzzle with its rules, and any work of a player.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    // These three are a `Stated`, which serde cannot flatten while it refuses unknown fields.
    rules: Rules,
    variant: Option<Named<Kinds>>,
    symbols: Option<String>,
    /// The cells, flat or in rows. Without them, the puzzle is the file beside the request.
    #[serde(alias = "cells")]
    givens: Option<Value>,
    /// The player's digits, as cells or as text. Givens may be repeated in them.
    entries: Option<Value>,
    /// The player's notes, as a list of digits for each cell.
    candidates: Option<Value>,
    /// The same as the app holds them, as a mask for each cell.
    #[serde(default)]
    notes: Vec<Mask>,
}

impl Board {
    /// Reads and checks the board. `file` holds the puzzle, unless the board has its own cells.
    pub fn record(self, file: &[u8]) -> Result<Record, Failure> {
        let Self { rules, variant, symbols, givens, entries, candidates, notes } = self;
        let options = Stated { rules, variant, symbols }.checked()?;
        let mut record = match givens {
            Some(cells) => from_cells(&cells, options)?,
            None => from_file(file, options)?,
        };
        lists::set_masks(&mut record.position, &notes)?;
        if let Some(entries) = entries {
            enter(&mut record, &entries).map_err(|failure| failure.within("entries"))?;
        }
        if let Some(candidates) = candidates {
            lists::set_candidates(&mut record.position, &candidates)
                .map_err(|failure| failure.within("candidates"))?;
        }
        Ok(record)
    }
}

#[cfg(feature = "packages")]
fn from_file(file: &[u8], options: ReadOptions) -> Result<Record, Failure> {
    only_record(ninefold::format::Reader::new(file, options))
}

/// The app sends no files, which keeps gzip and the text decoders out of its download.
#[cfg(not(feature = "packages"))]
fn from_file(_: &[u8], _: ReadOptions) -> Result<Record, Failure> {
    Err(Failure::invalid("the board has no `givens`"))
}

fn from_text(text: &str, options: ReadOptions) -> Result<Record, Failure> {
    only_record(read_text(text, options))
}

/// Numbers are digits from 1, whatever the symbols. Strings are left to the reader.
fn from_cells(cells: &Value, options: ReadOptions) -> Result<Record, Failure> {
    let flat = lists::flattened(cells)?;
    if flat.iter().any(|cell| cell.is_string()) {
        return from_text(&cells.to_string(), options);
    }
    let mut record = Record::from(lists::puzzle(&flat, &options.rules)?);
    record.alphabet = options.alphabet;
    Ok(record)
}

fn enter(record: &mut Record, entries: &Value) -> Result<(), Failure> {
    let mut options = ReadOptions::default();
    options.rules = Rules::from(record.position.layout());
    options.alphabet = record.alphabet.clone();
    let entered = match entries {
        Value::Array(cells) if cells.is_empty() => return Ok(()),
        Value::String(text) => from_text(text, options)?,
        cells => from_cells(cells, options)?,
    };
    copy_digits(&entered.position, &mut record.position)
}

fn copy_digits(from: &Position, to: &mut Position) -> Result<(), Failure> {
    for cell in from.layout().cells() {
        let digit = from.filled().given(cell);
        if digit.is_some() && digit != to.puzzle().given(cell) {
            to.set_entry(cell, digit).map_err(Failure::invalid)?;
        }
    }
    Ok(())
}
