//! The words that a book supplies itself, put together from the phrases of its language.

use std::fmt::Display;

use ninefold::logic::Level;
use ninefold::{Boxes, Layout, RuleKind};

use super::design::Design;
use super::language::Phrases;
use crate::PrintError;
use crate::board::constraint_kinds;
use crate::text::{Typesetter, checked};

/// More kinds than this make too long a title.
const MOST_KINDS_IN_A_TITLE: usize = 3;

pub(super) struct Wording(Phrases);

impl Wording {
    /// Fails if one of the design's own phrases cannot be set.
    pub fn new(design: &Design) -> Result<Self, PrintError> {
        let phrases = design.language.phrases_with(&design.words)?;
        let mut setter = Typesetter::new(&design.font);
        for text in design.words.values() {
            let text = checked(Some(text), "phrase")?.unwrap_or_default();
            setter.paragraph(&text.replace(['{', '}'], " "), 1.0, f32::INFINITY)?;
        }
        Ok(Self(phrases))
    }

    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).expect("the tests find every phrase in every language")
    }

    /// The phrase with each name in braces replaced by its value.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let fill = |text: String, (name, value): &(&str, &dyn Display)| {
            text.replace(&format!("{{{name}}}"), &value.to_string())
        };
        values.iter().fold(self.get(key).into(), fill)
    }

    /// A phrase whose one blank is `{n}`.
    pub fn numbered(&self, key: &str, number: impl Display) -> String {
        self.fill(key, &[("n", &number)])
    }

    pub fn level(&self, level: Level) -> &str {
        self.get(&format!("level.{level}"))
    }

    pub fn title_of(&self, kind: RuleKind) -> &str {
        self.get(&format!("rule.{kind}.title"))
    }

    pub fn rule_of(&self, kind: RuleKind) -> &str {
        self.get(&format!("rule.{kind}.text"))
    }

    /// The name of `layout` by these `kinds` of its rules, such as `Sudoku` or `Diagonal Jigsaw Sudoku`.
    pub fn variant(&self, kinds: &[RuleKind], layout: &Layout) -> String {
        let is_latin = |kind: &RuleKind| kind.name() == "no-boxes";
        // Calcudoku and futoshiki have no boxes, and nobody names them for that.
        let named: Vec<RuleKind> =
            kinds.iter().copied().filter(|kind| kinds.len() == 1 || !is_latin(kind)).collect();
        let titles = named.iter().map(|&kind| self.title_of(kind)).collect::<Vec<_>>().join(" ");
        match named.len() {
            0 => self.get("sudoku").into(),
            count if count > MOST_KINDS_IN_A_TITLE => self.get("variant-sudoku").into(),
            // A board without boxes is no Sudoku, and a title with "doku" has said so already.
            _ if *layout.boxes() == Boxes::None || titles.contains("doku") => titles,
            _ => self.fill("kind-of-sudoku", &[("kinds", &titles)]),
        }
    }

    /// The rules of `layout` that a solver cannot see on its board.
    pub fn unseen_rules(&self, layout: &Layout) -> String {
        let unseen = constraint_kinds(layout).into_iter().filter(|kind| !kind.has_clues());
        unseen.map(|kind| self.rule_of(kind)).collect::<Vec<_>>().join(" ")
    }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
