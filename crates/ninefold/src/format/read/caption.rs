//! Rules that a file states in words.

use crate::board::Rules;
use crate::format::characters::squashed;
use crate::format::error::Cause;

/// Parts of the names of rules that Ninefold does not have.
const UNSUPPORTED: [&str; 26] = [
    "cage",
    "killer",
    "thermo",
    "arrow",
    "sandwich",
    "kropki",
    "knight",
    "antiking",
    "kingsmove",
    "whisper",
    "renban",
    "palindrome",
    "consecutive",
    "inequalit",
    "greaterthan",
    "futoshiki",
    "disjoint",
    "oddeven",
    "evenodd",
    "quadruple",
    "samurai",
    "skyscraper",
    "kenken",
    "kakuro",
    "constraint",
    "extraregion",
];

/// Whether `text` names a rule that must be refused.
pub(super) fn names_unsupported_rule(text: &str) -> bool {
    let text = squashed(text);
    UNSUPPORTED.iter().any(|name| text.contains(name))
}

/// The rules that a list such as `box 3x2, diagonal` names, and whether it names a jigsaw.
/// Words about the usual rules add nothing.
pub(super) fn named_rules(list: &str) -> Result<(Rules, bool), Cause> {
    let (mut rules, mut is_jigsaw) = (Rules::default(), false);
    for item in list.split(',').map(str::trim) {
        let name = squashed(item).replace("sudoku", "");
        match (name.as_str(), item.split_once(' ')) {
            ("latin" | "latinsquare", _) => rules.latin = true,
            ("diagonal" | "diagonals" | "x", _) => rules.diagonal = true,
            ("windoku" | "hyper", _) => rules.windoku = true,
            ("jigsaw" | "irregular", _) => is_jigsaw = true,
            (_, Some(("box", shape))) if shape.len() <= 5 => rules.box_shape = Some(shape.into()),
            (_, Some(("size", size))) => rules.size = size.parse().ok(),
            _ if names_unsupported_rule(item)
                || ["diagonal", "windoku", "jigsaw"].iter().any(|rule| name.contains(rule)) =>
            {
                return Err(Cause::unsupported(item));
            }
            _ => {}
        }
    }
    Ok((rules, is_jigsaw))
}
