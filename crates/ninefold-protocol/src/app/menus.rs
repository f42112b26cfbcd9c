//! What the page's menus offer.

use ninefold::Cancel;
use ninefold::generate::Recipe;
use ninefold::logic::{Level, Technique};
use serde::Serialize;

use super::arrays::check_size;
use super::learn::variant_for_practice;
use crate::failure::Failure;
use crate::handle::generator;
use crate::response::Response;

/// On a board this small, a level may have puzzles that the generator does not reach, such as none
/// that is symmetric. It gives up quickly there, so each level is tried a few times.
const LARGEST_TRIED: usize = 4;
const TRIES: u64 = 4;

#[derive(Debug, Serialize)]
pub(crate) struct TechniqueListing {
    name: Technique,
    title: &'static str,
    level: Level,
    /// The variant on which it is practised, unless that is classic Sudoku.
    variant: Option<&'static str>,
}

pub(crate) fn techniques() -> Response {
    let listing = |&name: &Technique| TechniqueListing {
        name,
        title: name.full_title(),
        level: name.level(),
        variant: variant_for_practice(name),
    };
    Response::Techniques(Technique::ALL.iter().filter(|it| !it.is_extra()).map(listing).collect())
}

pub(crate) fn levels(mut recipe: Recipe, cancel: &Cancel) -> Result<Response, Failure> {
    check_size(&recipe.layout)?;
    let mut levels = Vec::new();
    for level in Level::ALL {
        recipe.level = Some(level);
        if can_be_made(&recipe, cancel) {
            levels.push(level);
        }
    }
    cancel.check()?;
    Ok(Response::Levels(levels))
}

fn can_be_made(recipe: &Recipe, cancel: &Cancel) -> bool {
    let Ok(mut generator) = generator(recipe, 0, cancel) else { return false };
    recipe.layout.size() > LARGEST_TRIED || (0..TRIES).all(|index| generator.puzzle(index).is_ok())
}
