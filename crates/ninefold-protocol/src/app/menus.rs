//! What the page's menus offer.

use ninefold::RuleKind;
use ninefold::generate::{Generator, Recipe};
use ninefold::logic::{Level, Technique};
use serde::Serialize;

use super::arrays::check_size;
use crate::failure::Failure;
use crate::response::Response;

#[derive(Debug, Serialize)]
pub(crate) struct TechniqueListing {
    name: Technique,
    title: &'static str,
    level: Level,
}

#[derive(Debug, Serialize)]
pub(crate) struct KindListing {
    name: &'static str,
    title: &'static str,
    /// The rule in a player's words.
    sentence: &'static str,
    has_clues: bool,
}

pub(crate) fn techniques() -> Response {
    let listing =
        |&name: &Technique| TechniqueListing { name, title: name.title(), level: name.level() };
    Response::Techniques(Technique::ALL.iter().map(listing).collect())
}

pub(crate) fn kinds() -> Response {
    let listing = |kind: RuleKind| KindListing {
        name: kind.name(),
        title: kind.title(),
        sentence: kind.sentence(),
        has_clues: kind.has_clues(),
    };
    Response::Kinds(RuleKind::all().map(listing).collect())
}

pub(crate) fn levels(mut recipe: Recipe) -> Result<Response, Failure> {
    check_size(&recipe.layout)?;
    let is_possible = |&level: &Level| {
        recipe.level = Some(level);
        Generator::new(&recipe, 0).is_ok()
    };
    Ok(Response::Levels(Level::ALL.into_iter().filter(is_possible).collect()))
}
