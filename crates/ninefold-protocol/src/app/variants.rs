//! The kinds of rule, as the page's forms offer them.

use ninefold::generate::Recipe;
use ninefold::{ClueForm, Layout, RuleKind, Rules};
use serde::Serialize;

use crate::failure::Failure;
use crate::response::Response;

/// What a form shows first, in this order. The other kinds are one tap further.
const POPULAR: [&str; 14] = [
    "killer",
    "thermo",
    "arrow",
    "kropki",
    "whispers",
    "renban",
    "sandwich",
    "calcudoku",
    "jigsaw",
    "diagonal",
    "windoku",
    "anti-knight",
    "anti-king",
    "samurai",
];

#[derive(Debug, Serialize)]
pub(crate) struct KindListing {
    name: &'static str,
    title: &'static str,
    /// The rule in a player's words.
    sentence: &'static str,
    is_popular: bool,
    needs_arithmetic: bool,
    statement: Statement,
    clue: Option<ClueForm>,
}

/// What a puzzle must give to have a kind of rule.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Statement {
    Name,
    Clues,
    Regions,
    /// The places of its grids, which settle its size.
    Grids,
}

impl From<RuleKind> for KindListing {
    fn from(kind: RuleKind) -> Self {
        Self {
            name: kind.name(),
            title: kind.title(),
            sentence: kind.sentence(),
            is_popular: POPULAR.contains(&kind.name()),
            needs_arithmetic: kind.needs_arithmetic(),
            statement: statement(kind),
            clue: kind.clue_form(),
        }
    }
}

fn statement(kind: RuleKind) -> Statement {
    match kind.name() {
        "jigsaw" => Statement::Regions,
        "samurai" | "multi-grid" => Statement::Grids,
        _ if kind.has_clues() => Statement::Clues,
        _ => Statement::Name,
    }
}

pub(crate) fn variants() -> Response {
    let popular = POPULAR.iter().filter_map(|name| name.parse().ok());
    let others = RuleKind::all().filter(|kind| !POPULAR.contains(&kind.name()));
    Response::Variants(popular.chain(others).map(KindListing::from).collect())
}

/// Adds the kinds that their names state. The size may still be left to a pasted puzzle.
pub(crate) fn compose(mut rules: Rules, kinds: &[RuleKind]) -> Result<Response, Failure> {
    for &kind in kinds.iter().filter(|kind| !kind.has_clues()) {
        rules.add(kind).map_err(Failure::invalid)?;
    }
    // A board keeps the shape of its boxes only while it has boxes.
    if rules.latin || rules.regions.is_some() {
        rules.box_shape = None;
    }
    Ok(Response::Rules(rules))
}

/// The recipe for new puzzles with `kinds`. Overlapping grids have a size of their own.
pub(crate) fn recipe(size: usize, kinds: &[RuleKind]) -> Result<Response, Failure> {
    let mut recipe = Recipe::default();
    if kinds.iter().all(|&kind| statement(kind) != Statement::Grids) {
        recipe.layout = Layout::sudoku(size).map_err(Failure::invalid)?;
    }
    for &kind in kinds {
        recipe.add(kind).map_err(Failure::invalid)?;
    }
    Ok(Response::Recipe(recipe))
}
