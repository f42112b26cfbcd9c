//! What a book calls itself, its sections and its puzzles.

use std::ops::Range;

use ninefold::Layout;

use super::metrics::BoardKind;
use super::pagination::{Chapter, Numbered};
use super::wording::capitalised;
use super::writer::BookWriter;

impl BookWriter<'_> {
    /// The number under which a puzzle is printed.
    pub fn number(&self, puzzle: usize) -> u64 {
        u64::from(self.design.first_number.unwrap_or(1)) + puzzle as u64
    }

    /// Such as `Puzzles 1–40`.
    pub fn numbers(&self, kind: BoardKind, puzzles: &Range<usize>) -> String {
        let (first, last) = (self.number(puzzles.start), self.number(puzzles.end - 1));
        let (one, several) = match kind {
            BoardKind::Puzzle => ("puzzle-number", "puzzle-numbers"),
            BoardKind::Answer => ("answer-number", "answer-numbers"),
        };
        match puzzles.len() {
            1 => self.wording.numbered(one, first),
            _ => self
                .wording
                .numbered(several, format!("{first}{}{last}", self.setter.either("–", "-"))),
        }
    }

    pub fn heading(&self, chapter: &Chapter) -> String {
        let level = chapter.level.map(|level| capitalised(self.wording.level(level)));
        let board = match chapter.section {
            _ if chapter.kind == BoardKind::Answer => return self.wording.get("answers").into(),
            Some(section) => match section.heading.as_deref().map(str::trim) {
                None | Some("") => self.board_name(chapter),
                Some(heading) => return heading.split_whitespace().collect::<Vec<_>>().join(" "),
            },
            None => None,
        };
        match (board, level) {
            (Some(board), Some(level)) => format!("{board}, {level}"),
            (board, level) => board.or(level).unwrap_or_else(|| self.wording.get("puzzles").into()),
        }
    }

    /// The variant and size that all of a chapter's puzzles have, as far as other chapters differ.
    fn board_name(&self, chapter: &Chapter) -> Option<String> {
        let entries = &self.pagination.entries;
        let (entry, needs) = entries[chapter.puzzles.start];
        let (layout, own) = (entry.puzzle.layout(), &entries[chapter.puzzles.clone()]);
        let is_alike = |other: &Layout| other == layout || other.kinds() == layout.kinds();
        if !own.iter().all(|(other, _)| is_alike(other.puzzle.layout())) {
            return None;
        }
        let variant = self.wording.variant(&layout.kinds(), layout);
        let has_its_size = |some: &[Numbered]| some.iter().all(|it| it.1.size == needs.size);
        if has_its_size(own) && !has_its_size(entries) {
            return Some(format!("{variant} {0}{1}{0}", needs.size, self.times()));
        }
        self.is_mixed.then_some(variant)
    }

    pub fn subtitle(&self) -> String {
        self.design.subtitle.clone().unwrap_or_else(|| self.summary())
    }

    /// Such as `200 puzzles, easy to hard`.
    pub fn summary(&self) -> String {
        let (wording, count) = (self.wording, self.pagination.entries.len());
        let levels = || self.pagination.entries.iter().map(|(entry, _)| entry.level);
        let Some((easiest, hardest)) = levels().min().zip(levels().max()) else {
            return String::new();
        };
        let key = if easiest == hardest { "summary-of-level" } else { "summary-of-levels" };
        let [easiest, hardest] = [easiest, hardest].map(|level| wording.level(level));
        let summary = wording.fill(
            key,
            &[
                ("n", &count),
                ("puzzles", &self.puzzles_noun(count)),
                ("level", &easiest),
                ("easiest", &easiest),
                ("hardest", &hardest),
            ],
        );
        match self.design.parts.puzzles {
            true => summary,
            false => wording.fill("summary-of-answers", &[("summary", &summary)]),
        }
    }

    /// What follows a `count` of puzzles.
    pub fn puzzles_noun(&self, count: usize) -> &str {
        self.wording.get(match (count, self.metrics.is_large) {
            (1, false) => "one-puzzle",
            (_, false) => "many-puzzles",
            (1, true) => "one-large-puzzle",
            (_, true) => "many-large-puzzles",
        })
    }
}
