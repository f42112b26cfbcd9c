//! Share links that carry the digits.

use super::caption::names_unsupported_rule;
use super::line;
use crate::board::Rules;
use crate::format::Record;
use crate::format::characters::squashed;
use crate::format::error::Cause;
use crate::format::stated::Stated;

/// `None` if `text` has no link, or one that is only a remark.
pub(super) fn read(text: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    let link = text.split_once("://")?.1.split_whitespace().next()?;
    let (name, link) = (squashed(link), &link.replace('?', " "));
    let puzzle = line::find(link, stated)?;
    if names_unsupported_rule(link) || name.contains("jigsaw") || name.contains("colour") {
        return Some(Err(Cause::unsupported(link.split(puzzle).next().unwrap_or(link))));
    }
    let rules = Rules {
        diagonal: name.contains("sudokuxhtm") || name.contains("diagonal"),
        windoku: name.contains("windoku"),
        ..Rules::default()
    };
    Some(stated.with_rules(rules).and_then(|stated| line::word(puzzle, &stated)))
}
