//! What `ninefold.dataset` asks of the engine.

use std::ops::RangeInclusive;

use ninefold::generate::Recipe;
use ninefold::logic::{Level, Technique};
use ninefold::{Cancel, Puzzle, Rules, canon};
use ninefold_protocol::{Failure, Order, Run};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::start;

/// All that decides the rows, in JSON, spelt one way however it was asked for. A data set stores it.
#[pyfunction]
pub fn recipe(py: Python<'_>, options: &str) -> PyResult<String> {
    let (order, watch) = start::<Order>(options)?;
    watch.run(py, |cancel| {
        let run = order.checked()?;
        run.generator(cancel)?;
        Ok(spelt(&run).to_string())
    })
}

fn spelt(run: &Run) -> Value {
    let Recipe { layout, jigsaw, level, needs, symmetry, pattern, minimal, .. } = &run.recipe;
    let Recipe { variants, solution, score, minutes, se, clues, gentle, .. } = &run.recipe;
    let mut fields = json!({
        "difficulty": level,
        "needs": needs,
        "score": score.as_ref().map(|range| ends(range, u32::MAX)),
        "minutes": minutes.as_ref().map(|range| ends(range, f64::MAX)),
        "se": se.as_ref().map(|range| ends(range, f64::MAX)),
        "clues": clues.as_ref().map(|range| ends(range, usize::MAX)),
        "symmetry": symmetry,
        "pattern": pattern,
        "minimal": minimal,
        "jigsaw": jigsaw,
        "gentle": gentle,
        "variant": (!variants.is_empty()).then_some(variants),
        "from": solution,
        "symbols": (!run.alphabet.is_standard()).then(|| run.alphabet.to_string()),
    });
    let mut rules = Rules::from(layout);
    if *jigsaw {
        (rules.box_shape, rules.latin) = (None, false);
    }
    if let (Some(fields), Value::Object(rules)) = (fields.as_object_mut(), json!(rules)) {
        fields.extend(rules);
        // An option that a later release adds must not make this another recipe.
        fields.retain(|_, value| !matches!(value, Value::Null | Value::Bool(false)));
    }
    fields
}

fn ends<T: Copy + PartialEq>(range: &RangeInclusive<T>, open: T) -> [Option<T>; 2] {
    [*range.start(), *range.end()].map(|end| (end != open).then_some(end))
}

#[derive(Default, serde::Serialize)]
struct Columns {
    index: Vec<u64>,
    puzzle: Vec<String>,
    solution: Vec<String>,
    regions: Vec<Option<String>>,
    constraints: Vec<Option<String>>,
    clues: Vec<usize>,
    level: Vec<Option<Level>>,
    score: Vec<Option<u32>>,
    minutes: Vec<Option<f64>>,
    hardest: Vec<Option<Technique>>,
    canonical: Vec<String>,
    canonical_regions: Vec<Option<String>>,
    canonical_constraints: Vec<Option<String>>,
}

/// The puzzles of an order, rated, in JSON: one list for each column.
#[pyfunction]
pub fn rows(py: Python<'_>, options: &str) -> PyResult<String> {
    let (order, watch) = start::<Order>(options)?;
    watch.run(py, |cancel| Ok(json!(columns(&order.checked()?, cancel)?).to_string()))
}

fn columns(run: &Run, cancel: &Cancel) -> Result<Columns, Failure> {
    let (mut generator, mut columns) = (run.generator(cancel)?, Columns::default());
    for made in generator.puzzles(run.indices.clone()).collect::<Result<Vec<_>, _>>()? {
        let rating = generator.rating(&made.puzzle)?;
        let rating = rating.as_ref();
        let form = canon::canonical(&made.puzzle, cancel)?;
        columns.index.push(made.index);
        columns.puzzle.push(run.alphabet.line(&made.puzzle));
        columns.solution.push(run.alphabet.line(made.solution.as_puzzle()));
        columns.regions.push(regions(&made.puzzle));
        columns.constraints.push(constraints(&made.puzzle));
        columns.clues.push(made.puzzle.clue_count());
        columns.level.push(rating.map(|rating| rating.level));
        columns.score.push(rating.and_then(|rating| rating.score));
        columns.minutes.push(rating.and_then(|rating| rating.minutes));
        columns.hardest.push(rating.and_then(|rating| rating.hardest));
        columns.canonical.push(run.alphabet.line(&form));
        columns.canonical_regions.push(regions(&form));
        columns.canonical_constraints.push(constraints(&form));
    }
    Ok(columns)
}

fn regions(puzzle: &Puzzle) -> Option<String> {
    Rules::from(puzzle.layout()).regions
}

/// The list as the `json` format has it, if it is not empty.
fn constraints(puzzle: &Puzzle) -> Option<String> {
    let constraints = puzzle.layout().constraints();
    (!constraints.is_empty()).then(|| json!(constraints).to_string())
}
