//! Rules that a file states in words. The table of kinds knows their names.

use crate::board::{Constraint, RuleKind, Rules, names_a_rule};
use crate::format::characters::{is_number, squashed};
use crate::format::error::Cause;
use crate::format::stated::Stated;

/// Words that say no more than that the usual rules apply.
const USUAL: &str = "applies apply basic classic classical default none normal ordinary original \
                     plain regular rule rules standard sudoku the traditional usual vanilla";

/// Adds the rules of a list such as `box 3x2, diagonal`. Any other name is an error.
pub(super) fn with_names(stated: &Stated, list: &str) -> Result<Stated, Cause> {
    let mut stated = stated.clone();
    for item in list.split([',', ';', '&']).flat_map(|part| part.split(" and ")) {
        stated = with_name(stated, item.trim())?;
    }
    Ok(stated)
}

/// Adds the rules of text that need not be about rules, such as `easy` under `type`.
pub(super) fn with_any_names(stated: &Stated, text: &str) -> Result<Stated, Cause> {
    match with_names(stated, text) {
        Err(Cause::UnsupportedRule(_)) if !mentions_a_rule(text) => Ok(stated.clone()),
        result => result,
    }
}

fn with_name(stated: Stated, item: &str) -> Result<Stated, Cause> {
    let mut rules = Rules::default();
    match item.split_once(' ') {
        Some(("box", shape)) if is_shape(shape) => rules.box_shape = Some(shape.into()),
        Some(("grids", corners)) => rules.grids = corners.split(' ').map(String::from).collect(),
        Some(("size", size)) if is_number(size) => rules.size = size.parse().ok(),
        _ => {
            let is_usual = |word: &str| {
                is_shape(word) || USUAL.split_whitespace().any(|usual| usual == squashed(word))
            };
            let name: String = item.split([' ', '_']).filter(|word| !is_usual(word)).collect();
            if squashed(&name).is_empty() {
                return Ok(stated);
            }
            if let Ok(kind) = item.parse().or_else(|_| name.parse()) {
                return with_kind(stated, kind);
            }
            let constraint = item.parse::<Constraint>().map_err(|_| Cause::unsupported(item))?;
            rules.constraints.push(constraint);
        }
    }
    stated.with_rules(rules)
}

/// Adds a rule, or notes that its clues must turn up.
pub(super) fn with_kind(mut stated: Stated, kind: RuleKind) -> Result<Stated, Cause> {
    if kind.has_clues() {
        if !stated.awaited.contains(&kind) {
            stated.awaited.push(kind);
        }
        return Ok(stated);
    }
    let mut rules = Rules::default();
    rules.add(kind)?;
    stated.with_rules(rules)
}

/// Whether `text` is a height and a width, such as `2x3`.
pub(super) fn is_shape(text: &str) -> bool {
    let sides = text.split_once(['x', 'X', '×']);
    sides.is_some_and(|(height, width)| is_number(height.trim()) && is_number(width.trim()))
}

/// Whether `text` names a rule, known or not, or has a word that does, as `killerCages` has.
pub(super) fn mentions_a_rule(text: &str) -> bool {
    let words = words(text);
    // A lone x is far more often a coordinate, or part of X-Wing.
    let is_rule = |name: &str| name.len() > 1 && names_a_rule(name);
    is_rule(text)
        || words.len() > 1
            && (words.iter().any(|word| is_rule(word))
                || words.windows(2).any(|pair| is_rule(&pair.concat())))
}

/// The words of `text` in lower case, however they are joined.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut is_after_lower_case = false;
    for c in text.chars() {
        if !c.is_alphabetic() || is_after_lower_case && c.is_uppercase() {
            spaced.push(' ');
        }
        if c.is_alphabetic() {
            spaced.extend(c.to_lowercase());
        }
        is_after_lower_case = c.is_lowercase();
    }
    spaced.replace("sudoku", " sudoku ").split_whitespace().map(String::from).collect()
}
