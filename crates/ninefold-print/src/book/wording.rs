//! The words that a book supplies itself.

use ninefold::logic::Level;
use ninefold::{Boxes, Layout, RuleKind};

use super::metrics::BoardKind;
use super::plan::Section;
use crate::board::constraint_kinds;

pub(super) const RULES: &str = "How to play";

pub(super) const ONE_SOLUTION: &str = "Every puzzle has exactly one solution.";
/// For a book in which the houses are the only rules.
pub(super) const NO_ARITHMETIC: &str =
    "Every puzzle has exactly one solution, and needs no arithmetic.";

pub(super) const ADVICE: &str = "To begin, choose a symbol and look for a row, a column or another group with only one place \
     left for it. Or choose a cell, and see whether its neighbours leave it only one choice. When \
     that is not enough, pencil in what each cell could still hold, and cross off what you can \
     rule out.";

/// Explains the example of a rule that has no clues.
pub(super) const RULED_OUT: &str = "Here the large digit rules out those that are struck through.";

/// More kinds than this make too long a title.
const MOST_KINDS_IN_A_TITLE: usize = 3;

pub(super) fn level(level: Level) -> String {
    capitalised(level.name())
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(super) fn section(section: &Section) -> String {
    match section.kind {
        BoardKind::Puzzle => section.level.map_or("Puzzles".into(), level),
        BoardKind::Answer => "Answers".into(),
    }
}

/// What a solver meets in a section.
pub(super) fn introduction(level: Option<Level>) -> &'static str {
    match level {
        Some(Level::Beginner) => "Plenty of clues, and always a symbol with only one place to go.",
        Some(Level::Easy) => "Careful looking is enough: at every turn, some cell is forced.",
        Some(Level::Medium) => "Watch for a symbol that is confined to one line of a group.",
        Some(Level::Hard) => "Take a pencil, and look for pairs and triples of candidates.",
        Some(Level::Expert) => "These call for wider patterns, such as the X-Wing or the Y-Wing.",
        Some(Level::Master) => "No fixed pattern is enough: follow a chain from cell to cell.",
        Some(Level::Extreme) => "Beyond simple chains. Allow plenty of time, and an eraser.",
        None => "The clues of each puzzle stand out from the rest of its answer.",
    }
}

/// The name of `layout` by these `kinds` of its rules, such as `Sudoku` or `Diagonal Jigsaw Sudoku`.
pub(super) fn variant(kinds: &[RuleKind], layout: &Layout) -> String {
    if kinds.len() > MOST_KINDS_IN_A_TITLE {
        return "Variant Sudoku".into();
    }
    let mut words: Vec<&str> = kinds.iter().map(|kind| kind.title()).collect();
    // A board without boxes is no Sudoku, and a title that ends in "doku" has said so already.
    if *layout.boxes() != Boxes::None && !words.iter().any(|word| word.ends_with("doku")) {
        words.push("Sudoku");
    }
    words.join(" ")
}

/// The rules of `layout` that a solver cannot see on its board.
pub(super) fn unseen_rules(layout: &Layout) -> String {
    let unseen = constraint_kinds(layout).into_iter().filter(|kind| !kind.has_clues());
    unseen.map(RuleKind::sentence).collect::<Vec<_>>().join(" ")
}
