//! Game IDs of Solo, Keen and Unequal, from Simon Tatham's puzzle collection.
//!
//! An ID is `parameters:description`.

mod keen;
mod solo;
mod unequal;
mod walls;

use percent_encoding::percent_decode_str;

use crate::board::{Puzzle, Rules};
use crate::format::Record;
use crate::format::error::Cause;
use crate::format::stated::Stated;

/// The rules of a game, and its givens with 0 for a blank.
type Game = (Rules, Vec<u8>);

/// `None` if `text` holds no game ID, bare or at the end of a link.
pub(super) fn read(text: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    // Every line of a file comes here. An ID has a colon and a seed a hash, either perhaps escaped.
    memchr::memchr3(b':', b'#', b'%', text.as_bytes())?;
    let (page, id) = text.split_once(".html#").unwrap_or(("", text));
    let page = page.rsplit('/').next().unwrap_or(page);
    let id = id.split_whitespace().next()?;
    if !id.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let id = percent_decode_str(id).decode_utf8_lossy();
    let (params, description) = id.split_once([':', '#'])?;
    let may_be = |game: &str| page.is_empty() || page == game;
    if id[params.len()..].starts_with('#') {
        let is_game = may_be("solo") && solo::rules(params).is_some();
        let why = "this is a random seed, which only the game can expand; copy the game ID instead";
        let is_seed = is_game || ["keen", "unequal"].contains(&page);
        return is_seed.then(|| Err(Cause::malformed("game ID", why)));
    }
    let game = (may_be("solo").then(|| solo::read(params, description)).flatten())
        .or_else(|| may_be("keen").then(|| keen::read(params, description))?)
        .or_else(|| may_be("unequal").then(|| unequal::read(params, description))?)?;
    Some(game.and_then(|(rules, givens)| {
        let stated = stated.with_rules(rules)?;
        let record = Record::from(Puzzle::new(stated.layout(givens.len())?, &givens)?);
        Ok(Record { alphabet: stated.alphabet.unwrap_or_default(), ..record })
    }))
}

/// The number at the start of `text`, and what follows it.
fn leading_number(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// The size that the parameters of Keen or Unequal give, and the letters after it.
fn size_and_flags(params: &str) -> Option<(usize, &str)> {
    /// Unequal goes no higher, nor Keen as high.
    const LARGEST: u32 = 32;
    let (size, flags) = leading_number(params)?;
    let is_valid = (2..=LARGEST).contains(&size) && flags.bytes().all(|b| b.is_ascii_lowercase());
    is_valid.then_some((size as usize, flags))
}
