//! The pages of puzzles and of answers.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use ninefold::figure::Figure;

use super::metrics::{BoardKind, Tiling};
use super::plan::Section;
use super::wording;
use super::writer::{BookWriter, Page};
use crate::PrintError;
use crate::board::{BoardView, Emphasis, Symbols};
use crate::canvas::Align;
use crate::color::Color;
use crate::path::{Rect, point};
use crate::render::pdf::PageLink;
use crate::text::TextRun;

/// How briefly a label is worded. Each leaves out more than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Brevity {
    Full,
    ShortReference,
    BareReference,
    NoVariant,
    NoLevel,
}

impl Brevity {
    const ALL: [Self; 5] =
        [Self::Full, Self::ShortReference, Self::BareReference, Self::NoVariant, Self::NoLevel];
}

/// The digits of an answer that were not given, in large print.
const LARGE_PRINT_ENTRY: Color = Color::gray(0x38);

/// The line above a board.
struct Label {
    number: Arc<TextRun>,
    detail: Arc<TextRun>,
    /// The page of its answer or its puzzle, in words.
    reference: Option<(Arc<TextRun>, usize)>,
}

impl BookWriter<'_> {
    pub fn boards(
        &mut self,
        page: &mut Page,
        section: &Section,
        tiling: Tiling,
        puzzles: Range<usize>,
    ) -> Result<(), PrintError> {
        let needs: Vec<_> =
            self.plan.entries[puzzles.clone()].iter().map(|&(_, needs)| needs).collect();
        let places = self.metrics.places(page.index, section.kind, tiling, &needs);
        let narrowest = places.iter().map(|place| place.width()).fold(f32::INFINITY, f32::min);
        let labels = self.labels(section, puzzles.clone(), narrowest)?;
        for ((puzzle, place), label) in puzzles.zip(places).zip(labels) {
            self.draw_label(page, section.kind, &label, place);
            self.draw_board(page, section.kind, puzzle, place)?;
        }
        Ok(())
    }

    fn draw_board(
        &mut self,
        page: &mut Page,
        kind: BoardKind,
        puzzle: usize,
        place: Rect,
    ) -> Result<(), PrintError> {
        let (metrics, (entry, needs)) = (self.metrics, self.plan.entries[puzzle]);
        let view = BoardView::within(Rc::new(Figure::new(entry.puzzle.layout())), place);
        view.paint(&mut page.canvas, &mut self.setter)?;
        let (given, found) = match (kind, metrics.is_large) {
            (BoardKind::Puzzle, false) => (Emphasis::Plain, Emphasis::Plain),
            (_, true) => (Emphasis::Bold(Color::BLACK), Emphasis::Light(LARGE_PRINT_ENTRY)),
            (_, false) => (Emphasis::Bold(Color::BLACK), Emphasis::Light(Color::QUIET)),
        };
        let board =
            if kind == BoardKind::Puzzle { &entry.puzzle } else { entry.solution.as_puzzle() };
        let emphasis = |index: usize| if entry.puzzle.values()[index] == 0 { found } else { given };
        let size = needs.symbols.size_in(view.pitch, metrics.least);
        needs.symbols.fill(&mut page.canvas, &view, board, size, emphasis);
        if kind == BoardKind::Answer {
            return Ok(());
        }

        let mut bottom = view.bounds().bottom + view.thick / 2.0;
        if needs.has_key {
            let pitch = view.pitch.min(0.9 * metrics.key_height());
            let scale = [pitch, needs.symbols.size_in(pitch, metrics.least).max(metrics.least)];
            let left = place.centre().x - pitch * (needs.size - 1) as f32 / 2.0;
            for (nth, digit) in Symbols::digits(needs.size).enumerate() {
                let centre = point(left + pitch * nth as f32, bottom + 0.56 * metrics.key_height());
                needs.symbols.draw(&mut page.canvas, digit, centre, scale, Emphasis::Plain);
            }
            bottom += metrics.key_height();
        }
        let rules = self.setter.paragraph(&needs.rules, metrics.small, place.width())?;
        let top = point(place.left, bottom + metrics.above_rules());
        page.canvas.paragraph(&rules, top, Align::Left, Color::BLACK);
        Ok(())
    }

    /// The labels of one page, all in the fullest wording that fits them all.
    fn labels(
        &mut self,
        section: &Section,
        puzzles: Range<usize>,
        width: f32,
    ) -> Result<Vec<Label>, PrintError> {
        let (large, small) = (self.metrics.label(section.kind), self.metrics.small);
        let fits = |label: &Label| {
            let reference = label.reference.as_ref().map_or(0.0, |(run, _)| run.width);
            label.number.width * large + (label.detail.width + reference + 2.0) * small <= width
        };
        let mut labels = Vec::new();
        for brevity in Brevity::ALL {
            let label = |puzzle| self.label(section, puzzle, brevity);
            labels = puzzles.clone().map(label).collect::<Result<_, _>>()?;
            if labels.iter().all(fits) {
                break;
            }
        }
        Ok(labels)
    }

    fn label(
        &mut self,
        section: &Section,
        puzzle: usize,
        brevity: Brevity,
    ) -> Result<Label, PrintError> {
        let entry = self.plan.entries[puzzle].0;
        let (noun, other_noun, other) = match section.kind {
            BoardKind::Puzzle => ("Puzzle ", "Answer", BoardKind::Answer),
            BoardKind::Answer => ("Answer ", "Puzzle", BoardKind::Puzzle),
        };
        let mut details = Vec::new();
        if section.kind == BoardKind::Puzzle {
            if section.level.is_none() && brevity < Brevity::NoLevel {
                details.push(wording::level(entry.level));
            }
            if self.is_mixed && brevity < Brevity::NoVariant {
                details
                    .extend(entry.puzzle.layout().kinds().iter().map(|kind| kind.title().into()));
            }
        }
        let mut reference = None;
        if self.design.parts.page_numbers
            && let Some(target) = self.plan.page_of(other, puzzle)
        {
            let words = match brevity {
                Brevity::Full => format!("{other_noun} on page {}", target + 1),
                Brevity::ShortReference => format!("{other_noun} p. {}", target + 1),
                _ => format!("p. {}", target + 1),
            };
            reference = Some((self.setter.regular(&words)?, target));
        }
        let noun = if brevity < Brevity::NoVariant { noun } else { "" };
        Ok(Label {
            number: self.setter.bold(&format!("{noun}{}", puzzle + 1))?,
            detail: self.setter.regular(&details.join(", "))?,
            reference,
        })
    }

    fn draw_label(&self, page: &mut Page, kind: BoardKind, label: &Label, place: Rect) {
        let (large, small) = (self.metrics.label(kind), self.metrics.small);
        let start = point(place.left, place.top - 0.5 * large);
        page.canvas.text(&label.number, start, Align::Left, large, Color::BLACK);
        let after = start + point(label.number.width * large + 0.8 * small, 0.0);
        page.canvas.text(&label.detail, after, Align::Left, small, Color::QUIET);
        if let Some((words, target)) = &label.reference {
            page.canvas.text(words, point(place.right, start.y), Align::Right, small, Color::QUIET);
            let corner = point(place.right - words.width * small, start.y - small);
            let area = Rect::new(corner, words.width * small, 1.35 * small);
            page.links.push(PageLink { area, page: *target });
        }
    }
}
