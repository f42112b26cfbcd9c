//! The options that order new puzzles.

use std::ops::Range;

use ninefold::Cancel;
use ninefold::format::{Alphabet, Record, read_text};
use ninefold::generate::{Generator, Recipe, Symmetry};
use ninefold::logic::{Level, Technique};
use serde::Deserialize;

use super::records::FullRecord;
use super::values::{Ends, Whole};
use crate::failure::Failure;
use crate::handle::generator;
use crate::response::Response;
use crate::stated::{Kinds, Named, Stated, only_record};

/// A recipe and a part of its run, as the caller gave them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    stated: Stated,
    difficulty: Option<Named<Level>>,
    needs: Option<Named<Technique>>,
    score: Option<Ends<u32>>,
    minutes: Option<Ends<f64>>,
    se: Option<Ends<f64>>,
    clues: Option<Ends<usize>>,
    symmetry: Option<Named<Symmetry>>,
    pattern: Option<String>,
    #[serde(default)]
    minimal: bool,
    #[serde(default)]
    jigsaw: bool,
    #[serde(default)]
    gentle: bool,
    /// The text of the solution. In Python, `from` is a keyword.
    #[serde(alias = "from_")]
    from: Option<String>,
    effort: Option<u32>,
    /// A package draws one if its user gives none.
    seed: Whole,
    start: Option<Whole>,
    count: Option<Whole>,
}

/// An [`Order`] that has been checked.
#[derive(Debug)]
pub struct Run {
    /// What each puzzle must be like.
    pub recipe: Recipe,
    /// The symbols to write it in.
    pub alphabet: Alphabet,
    /// Which of the run's puzzles to make.
    pub indices: Range<u64>,
    seed: u64,
}

impl Order {
    /// Refuses options that do not go together.
    pub fn checked(mut self) -> Result<Run, Failure> {
        let kinds =
            self.stated.variant.as_ref().map_or_else(Vec::new, |Named(Kinds(kinds))| kinds.clone());
        // The generator makes the clues of these, so they are no part of the board it starts from.
        if let Some(Named(Kinds(kinds))) = &mut self.stated.variant {
            kinds.retain(|kind| !kind.has_clues());
        }
        let mut stated = self.stated.checked()?;
        let grid = self.from.map(|text| only_record(read_text(&text, stated.clone()))).transpose();
        let grid = grid.map_err(|failure| failure.within("from"))?;
        let (rules, solution) = (stated.rules, grid.as_ref().map(|it| it.position.puzzle()));
        let mut recipe = Recipe::new(&rules, &kinds, solution).map_err(Failure::invalid)?;
        if let Some(record) = grid {
            stated.alphabet = record.alphabet;
        }
        recipe.jigsaw |= self.jigsaw;
        if recipe.jigsaw && (rules.latin || rules.regions.is_some() || rules.box_shape.is_some()) {
            return Err(Failure::invalid("`jigsaw` excludes `box`, `latin` and `regions`"));
        }
        recipe.level = self.difficulty.map(|Named(level)| level);
        recipe.needs = self.needs.map(|Named(technique)| technique);
        recipe.score = self.score.map(|ends| ends.within(0, u32::MAX));
        recipe.minutes = self.minutes.map(|ends| ends.within(0.0, f64::MAX));
        recipe.se = self.se.map(|ends| ends.within(0.0, f64::MAX));
        recipe.clues = self.clues.map(|ends| ends.within(0, usize::MAX));
        recipe.symmetry = self.symmetry.map(|Named(symmetry)| symmetry);
        recipe.pattern = self.pattern;
        recipe.minimal = self.minimal;
        recipe.gentle = self.gentle;
        recipe.effort = self.effort.unwrap_or(recipe.effort);

        let start = self.start.map_or(0, |Whole(start)| start);
        let Some(end) = start.checked_add(self.count.map_or(1, |Whole(count)| count)) else {
            return Err(Failure::invalid("the puzzles pass the last index"));
        };
        Ok(Run { recipe, alphabet: stated.alphabet, indices: start..end, seed: self.seed.0 })
    }
}

impl Run {
    /// Refuses a recipe that is known to be impossible.
    pub fn generator(&self, cancel: &Cancel) -> Result<Generator, Failure> {
        generator(&self.recipe, self.seed, cancel)
    }
}

pub(crate) fn generate_many(order: Order, cancel: &Cancel) -> Result<Response, Failure> {
    let run = order.checked()?;
    let mut records = Vec::new();
    for made in run.generator(cancel)?.puzzles(run.indices.clone()) {
        let mut record = Record::from(made?.puzzle);
        record.alphabet = run.alphabet.clone();
        records.push(FullRecord(record));
    }
    Ok(Response::Records(records))
}
