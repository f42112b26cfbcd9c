//! All that the app's [first engine](crate::first_load) reads: the app's own links, and a 9x9 on
//! one line. The whole reader would be a quarter of that download.

use super::{ReadOptions, link, plain};
use crate::board::Puzzle;
use crate::first_load::needs_full_engine;
use crate::format::stated::Stated;
use crate::format::{ReadError, Record};

/// Stops at any other text, and at any fault, which the whole reader then explains.
pub fn read_text(
    text: &str,
    options: ReadOptions,
) -> impl Iterator<Item = Result<Record, ReadError>> {
    let record = read_word(text.trim(), options);
    if record.is_none() {
        needs_full_engine();
    }
    record.map(Ok).into_iter()
}

fn read_word(word: &str, options: ReadOptions) -> Option<Record> {
    let stated = Stated::new(options.rules, None).ok()?;
    if let Some(query) = word.strip_prefix(link::SHARE) {
        let is_alone = !word.contains(char::is_whitespace);
        return if is_alone { link::shared(query, &stated).ok() } else { None };
    }
    let values = plain::board(word).filter(|values| values.contains(&0))?;
    Some(Puzzle::new(stated.layout(values.len()).ok()?, &values).ok()?.into())
}
