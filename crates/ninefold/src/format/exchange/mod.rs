//! The formats in which other programs exchange puzzles with their rules.
//!
//! The reader offers text to each function here before it tries its own rules. `None` declines it.

mod solo;

use super::Record;
use super::characters::squashed;
use super::error::Cause;
use super::stated::Stated;

/// Sites whose links hold a puzzle in a form of their own, most often with other rules.
const PACKING_SITES: [&str; 4] = ["fpuzzles", "sudokupad", "crackingthecryptic", "penpa"];

/// The puzzle in a JSON object. `text` starts with `{` and ends with `}`, but is not yet known to
/// be valid. Every object is offered, so declining must be cheap.
pub(super) fn json_object(text: &str, _stated: &Stated) -> Option<Result<Record, Cause>> {
    let has_rows_of_objects = text.contains("\"grid\":[[{");
    has_rows_of_objects.then(|| Err(Cause::NotRead("f-puzzles JSON")))
}

/// The puzzle in a link, or in a word that may be the end of one.
pub(super) fn link(word: &str, _stated: &Stated) -> Option<Result<Record, Cause>> {
    let site = squashed(word.split_once("://")?.1.split('/').next()?);
    let is_packed = PACKING_SITES.iter().any(|name| site.contains(name));
    is_packed.then(|| Err(Cause::malformed("link", "it does not carry the puzzle as plain digits")))
}

/// The puzzle in a game ID of Simon Tatham's collection, bare or in a link, at the start of `text`.
pub(super) fn game_id(text: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    solo::read(text, stated)
}
