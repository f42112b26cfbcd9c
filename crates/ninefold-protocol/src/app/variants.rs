//! The kinds of rule that the app plays: those that the engine can make and explain puzzles of.

use ninefold::generate::{Generator, Recipe};
use ninefold::logic::Level;
use ninefold::{Layout, RuleKind, Rules};
use serde::Serialize;

use super::arrays::check_size;
use crate::failure::Failure;
use crate::response::Response;

#[derive(Debug, Serialize)]
pub(crate) struct KindListing {
    name: &'static str,
    title: &'static str,
    /// The rule in a player's words.
    sentence: &'static str,
    needs_regions: bool,
}

impl From<RuleKind> for KindListing {
    fn from(kind: RuleKind) -> Self {
        let (name, title, sentence) = (kind.name(), kind.title(), kind.sentence());
        Self { name, title, sentence, needs_regions: needs_regions(kind) }
    }
}

/// What the chips of a form come to. The size may still be left to a pasted puzzle.
#[derive(Debug, Serialize)]
pub(crate) struct Composition {
    rules: Rules,
    /// Whether the regions are still to be drawn.
    jigsaw: bool,
    /// The kinds that were asked for, each by its usual name.
    kinds: Vec<RuleKind>,
}

pub(crate) fn variants() -> Response {
    let offered = RuleKind::all().filter(|&kind| is_offered(kind));
    Response::Variants(offered.map(KindListing::from).collect())
}

pub(crate) fn compose(mut rules: Rules, kinds: Vec<RuleKind>) -> Result<Response, Failure> {
    let mut jigsaw = false;
    for &kind in &kinds {
        if needs_regions(kind) {
            jigsaw = rules.regions.is_none();
        } else {
            rules.add(kind).map_err(Failure::invalid)?;
        }
    }
    // A board keeps the shape of its boxes only while it has boxes.
    if rules.latin || rules.regions.is_some() {
        rules.box_shape = None;
    }
    Ok(Response::Composition(Composition { rules, jigsaw, kinds }))
}

/// Refuses a board that is too large, and by its name any rule that is not offered.
pub(super) fn check_playable(layout: &Layout) -> Result<(), Failure> {
    if let Some(kind) = layout.kinds().into_iter().find(|&kind| !is_offered(kind)) {
        let title = kind.title();
        return Err(Failure::invalid(format!("the app cannot play the {title} rule")));
    }
    check_size(layout)
}

/// An easy 9x9 puzzle with this rule, if its name alone states it.
fn recipe_with(kind: RuleKind) -> Option<Recipe> {
    let mut recipe = Recipe::from(Level::Easy);
    recipe.add(kind).ok()?;
    Some(recipe)
}

fn is_offered(kind: RuleKind) -> bool {
    recipe_with(kind).is_some_and(|recipe| Generator::new(&recipe, 0).is_ok())
}

fn needs_regions(kind: RuleKind) -> bool {
    recipe_with(kind).is_some_and(|recipe| recipe.jigsaw)
}
