//! Reads rule text in English.
//!
//! Each word stands for an idea, and a rule is known by a few ideas that come together. A sentence is
//! understood only if the rules that it states account for all its ideas. So a word that is not
//! known, or one too many, gets it reported, even where a familiar rule was found in it.

mod clause;
mod patterns;
mod words;

use self::clause::Clause;
use self::patterns::{HARMLESS, PATTERNS};
use self::words::Idea::*;
pub(super) use self::words::{COLOURS, Idea, Ideas, of};
use self::words::{NAMES, SHAPES};
use crate::board::{Constraint, RuleKind};

/// One rule that the text states.
#[derive(Clone, Copy, Debug)]
pub(super) struct Statement {
    pub kind: &'static str,
    pub sign: Option<&'static str>,
    /// All that its passage says, with the colours of its shapes.
    pub ideas: Ideas,
    /// The difference that it names.
    pub gap: Option<u32>,
    /// A bit for each number that it names.
    pub figures: u64,
    /// Whether its passage says nothing more than this.
    pub is_exact: bool,
}

#[derive(Debug, Default)]
pub(super) struct Prose<'a> {
    pub statements: Vec<Statement>,
    /// The kinds that it states in Ninefold's own words, whose clues need no inferring.
    pub quoted_kinds: Vec<&'static str>,
    pub unread: Vec<&'a str>,
    /// Whether it speaks of Sudoku or of boxes.
    pub has_boxes: bool,
    digit_count: usize,
    /// Where the statements of the latest passage begin. A passage that states no rule continues it.
    latest: usize,
    latest_explains: Ideas,
    latest_figures: u64,
    /// The marks of which it says that all are given.
    exhaustive: Ideas,
}

/// No puzzle has nearly so many, and matching them to shapes takes their number squared.
const MOST_STATEMENTS: usize = 200;

impl<'a> Prose<'a> {
    pub fn read(texts: &[&'a str], digit_count: usize) -> Self {
        let mut prose = Self { digit_count, ..Self::default() };
        // Some programs escape their line breaks twice.
        for line in texts.iter().flat_map(|text| text.lines()).flat_map(escaped_lines) {
            if let Some(kind) = quoted_kind(line) {
                prose.quoted_kinds.extend(Constraint::new(kind).is_ok().then_some(kind.name()));
                continue;
            }
            for sentence in clause::sentences(line) {
                if !prose.sentence(sentence) {
                    prose.unread.push(sentence);
                }
            }
        }
        prose.add_negative_rules();
        prose
    }

    pub fn of_kind(&self, kind: &'static str) -> impl Iterator<Item = &Statement> + Clone {
        self.statements.iter().filter(move |statement| statement.kind == kind)
    }

    pub fn states(&self, kind: &'static str) -> bool {
        self.of_kind(kind).next().is_some()
    }

    /// Returns whether it is understood. Its clauses form passages, and a new passage starts where
    /// one that states a rule is followed by another shape or colour.
    fn sentence(&mut self, sentence: &str) -> bool {
        let is_heading = sentence.ends_with(':');
        let (mut passage, mut is_understood) = (Clause::default(), true);
        clause::clauses(sentence, |clause| {
            let new = (clause.ideas - passage.ideas)
                .shared(SHAPES | COLOURS | NAMES | of(&[NotAll, All]));
            let is_said = |pattern: &patterns::Pattern| pattern.matches(passage.ideas);
            if !new.is_empty() && !passage.ideas.is_empty() && PATTERNS.iter().any(is_said) {
                is_understood &= self.passage(std::mem::take(&mut passage), is_heading);
            }
            passage.join(clause);
        });
        self.passage(passage, is_heading) && is_understood
    }

    /// Returns whether it is understood.
    fn passage(&mut self, passage: Clause, is_heading: bool) -> bool {
        let ideas = passage.ideas;
        if ideas.is_empty() && passage.figures == 0 {
            return true;
        }
        if self.statements.len() > MOST_STATEMENTS {
            return false;
        }
        if ideas.has(Fog) {
            // Fog only hides clues, unless it is tied to the digits.
            return (ideas - HARMLESS - of(&[Fog, Unknown, Not, Region, Square])).is_empty();
        }
        if let Some(is_understood) = self.exhaustiveness(ideas) {
            return is_understood;
        }
        self.has_boxes |= ideas.has_any(of(&[Sudoku, Region]));
        let first = self.statements.len();
        let (mut explains, mut figures) = (Ideas::default(), 0);
        for pattern in PATTERNS.iter().filter(|pattern| pattern.matches(ideas)) {
            explains |= pattern.explains;
            figures |=
                pattern.figures | u64::from(pattern.has_top_digit) << self.digit_count.min(63);
            if pattern.explains.has(Differ) {
                figures |= passage.gap.map_or(0, |gap| 1 << gap.min(63));
            }
            if !pattern.kind.is_empty() {
                let (kind, sign, gap) = (pattern.kind, pattern.sign, passage.gap);
                let figures = passage.figures;
                self.statements.push(Statement { kind, sign, ideas, gap, figures, is_exact: true });
            }
        }
        if explains.is_empty() {
            return self.continuation(passage, is_heading);
        }
        (self.latest, self.latest_explains, self.latest_figures) = (first, explains, figures);
        let is_exact = explains.has_all(ideas) && passage.figures & !figures == 0;
        self.statements[first..].iter_mut().for_each(|statement| statement.is_exact = is_exact);
        is_exact
    }

    /// Takes in a passage that states no rule of its own. Returns whether it is understood.
    fn continuation(&mut self, passage: Clause, is_heading: bool) -> bool {
        let ideas = passage.ideas;
        let only_names = (ideas - HARMLESS - SHAPES - of(&[Odd, Even, Little, Extra])).is_empty()
            && !(ideas.has(Contain)
                || ideas.has_any(of(&[Odd, Even])) && !ideas.has_all(of(&[Odd, Even])));
        let only_permits = ideas.has(May)
            && (ideas - HARMLESS - SHAPES - of(&[Sum, Same, Region, Segment])).is_empty();
        let continues = (self.latest_explains | HARMLESS).has_all(ideas)
            && passage.figures & !self.latest_figures == 0;
        if continues && !only_permits {
            let colours = ideas.shared(COLOURS);
            for index in self.latest..self.statements.len() {
                let statement = &mut self.statements[index];
                if statement.ideas.has_any(COLOURS) && !statement.ideas.has_all(colours) {
                    // "and by 4 along an orange line"
                    let (ideas, gap) =
                        ((statement.ideas - COLOURS) | ideas, passage.gap.or(passage.last_number));
                    let other = Statement { ideas, gap, ..*statement };
                    self.statements.push(other);
                } else {
                    statement.ideas |= ideas;
                    statement.figures |= passage.figures;
                    statement.gap = statement.gap.or(passage.gap);
                }
            }
        }
        continues
            || passage.figures == 0
                && (only_names || only_permits || is_heading && !ideas.has(Unknown))
    }

    /// Takes in "all dots are given" or its denial. `None` if the passage says something else.
    fn exhaustiveness(&mut self, ideas: Ideas) -> Option<bool> {
        const MARKS: Ideas = of(&[Dot, X, V, White, Black]);
        let is_only_that = (ideas - HARMLESS - MARKS - of(&[Negative, Sign, Not])).is_empty();
        if ideas.has(NotAll) {
            return (ideas - HARMLESS - SHAPES - of(&[Negative, Not, Sum]))
                .is_empty()
                .then_some(true);
        }
        if !is_only_that || !(ideas.has_all(of(&[All, Given])) || ideas.has(Negative)) {
            return None;
        }
        let mut marks = ideas.shared(MARKS);
        if marks.is_empty() {
            // "All such pairs are given" is about the marks of the passage before.
            self.statements[self.latest..].iter().for_each(|it| marks |= it.ideas.shared(MARKS));
        }
        if marks.has(Dot) && !marks.has_any(COLOURS) {
            marks |= of(&[All]);
        }
        self.exhaustive |= marks;
        Some(marks.has_any(of(&[Dot, X, V])))
    }

    fn add_negative_rules(&mut self) {
        let marks = self.exhaustive;
        if marks.is_empty() {
            return;
        }
        // "All dots" are those that the text explains, or both colours if it explains none.
        let is_meant = |colour: Idea, sign| {
            let is_explained = self.of_kind("kropki").any(|it| it.sign == Some(sign));
            marks.has_all(of(&[Dot, colour]))
                || marks.has(All) && (is_explained || !self.states("kropki"))
        };
        let rules = [
            ("non-consecutive", is_meant(White, "white")),
            ("non-double", is_meant(Black, "black")),
            ("negative-xv", marks.has_all(of(&[X, V]))),
        ];
        for (kind, _) in rules.into_iter().filter(|&(_, is_stated)| is_stated) {
            let ideas = Ideas::default();
            self.statements.push(Statement {
                kind,
                sign: None,
                ideas,
                gap: None,
                figures: 0,
                is_exact: true,
            });
        }
        if marks.has(X) != marks.has(V) {
            self.unread.push(if marks.has(X) { "every X is given" } else { "every V is given" });
        }
    }
}

fn escaped_lines(line: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let breaks =
        memchr::memchr_iter(b'\\', line.as_bytes()).filter(|&at| line[at + 1..].starts_with('n'));
    breaks.chain([line.len()]).map(move |end| {
        let part = line[start..end].trim_end_matches('\\');
        start = end + 2;
        part
    })
}

/// The kind whose own sentence follows the heading of `line`.
fn quoted_kind(line: &str) -> Option<RuleKind> {
    let (_, sentence) = line.split_once(':')?;
    let sentence = sentence.trim();
    RuleKind::all().find(|kind| kind.sentence() == sentence)
}
