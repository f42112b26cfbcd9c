use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::Setup;
use crate::process::time;
use crate::table::{duration, header, row};

/// Reading pictures: how many grids have all 81 cells right
#[derive(clap::Args)]
pub struct Args {
    /// Pictures with a `labels.tsv` of file, kind and digits [default: `photos` in the corpora]
    folder: Option<PathBuf>,
}

#[derive(Default)]
struct Tally {
    pictures: usize,
    right: usize,
    right_and_sure: usize,
    wrong_and_sure: usize,
    slowest: f64,
}

/// A third of the puzzles, each with all its pictures. Tune on the others only.
fn is_kept_aside(digits: &str) -> bool {
    digits.bytes().map(usize::from).sum::<usize>() % 3 == 0
}

/// The digits that a record shows, with 0 for a blank.
fn shown(record: &Value) -> Option<String> {
    let givens = record["puzzle"].as_str()?;
    let entries = record["entries"].as_str().unwrap_or(givens);
    Some(
        givens
            .chars()
            .zip(entries.chars())
            .map(|(given, entry)| given.max(entry).max('0'))
            .collect(),
    )
}

pub fn run(setup: &Setup, args: &Args) -> Result<()> {
    let folder = args.folder.clone().map_or_else(|| setup.corpus("photos"), Ok)?;
    let labels = std::fs::read_to_string(folder.join("labels.tsv"))?;
    let mut tallies = BTreeMap::<(&str, bool), Tally>::new();
    for line in labels.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let &[file, kind, digits] = fields.first_chunk().context("a label lacks a field")?;
        let run = time(setup.ninefold("scan --format json").arg(folder.join(file)), None)?;
        let record: Value = serde_json::from_str(run.output()?.lines().next().unwrap_or("{}"))?;
        let is_right = shown(&record).is_some_and(|shown| shown == digits);
        let is_sure = record["doubts"].as_array().is_some_and(Vec::is_empty);
        let tally = tallies.entry((kind, is_kept_aside(digits))).or_default();
        tally.pictures += 1;
        tally.right += usize::from(is_right);
        tally.right_and_sure += usize::from(is_right && is_sure);
        tally.wrong_and_sure += usize::from(!is_right && is_sure);
        tally.slowest = tally.slowest.max(run.seconds);
    }
    header(&[
        "Kind",
        "Part",
        "Pictures",
        "Right",
        "Right, with no doubt",
        "Wrong, with no doubt",
        "Slowest",
    ]);
    for ((kind, is_kept_aside), it) in tallies {
        let part = if is_kept_aside { "kept aside" } else { "for tuning" };
        let [pictures, right, sure, wrong] =
            [it.pictures, it.right, it.right_and_sure, it.wrong_and_sure].map(|it| it.to_string());
        row(&[kind, part, &pictures, &right, &sure, &wrong, &duration(it.slowest)]);
    }
    Ok(())
}
