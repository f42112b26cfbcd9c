mod corpus;
mod drawings;
mod fpuzzles;
mod game_ids;
mod links;
mod prose;
mod round_trip;

use serde_json::{Value, json};

use crate::format::{ReadOptions, Record, read_text};

/// The one record in `text`, or its error.
fn read(text: impl ToString) -> Result<Record, String> {
    let text = text.to_string();
    let records: Vec<_> = read_text(&text, ReadOptions::default()).collect();
    let [record] = &records[..] else { panic!("{text:.200} gave {records:?}") };
    record.clone().map_err(|error| error.cause().to_string())
}

fn constraints(record: &Record) -> Vec<String> {
    record.position.layout().constraints().iter().map(ToString::to_string).collect()
}

/// The warnings about what was not understood.
fn doubts(record: &Record) -> Vec<String> {
    let warnings = record.warnings();
    warnings.iter().filter(|warning| warning.is_unread_rule()).map(ToString::to_string).collect()
}

/// `base` with the fields of `more`.
fn with(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

/// An empty f-puzzles board, with the fields of `more`.
fn fpuzzle(size: usize, more: Value) -> Value {
    with(json!({ "size": size, "grid": vec![vec![json!({}); size]; size] }), more)
}

/// A link to an empty 9x9 SudokuPad board, with these rules and the fields of `more`.
fn pad_link(rules: &str, more: Value) -> String {
    let cells =
        |n: usize| (0..9).map(|i| [n / 3 * 3 + i / 3, n % 3 * 3 + i % 3]).collect::<Vec<_>>();
    let regions: Vec<_> = (0..9).map(cells).collect();
    let board = json!({ "cells": vec![vec![json!({}); 9]; 9], "regions": regions, "metadata": { "rules": rules } });
    format!("https://sudokupad.app/scl{}", packed(with(board, more)))
}

fn packed(text: impl ToString) -> String {
    lz_str::compress_to_base64(&text.to_string())
}

#[track_caller]
fn assert_refused(text: impl ToString, cause: &str) {
    let error = read(text).map(|record| constraints(&record)).unwrap_err();
    assert!(error.contains(cause), "{error}");
}
