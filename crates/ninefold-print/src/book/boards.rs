//! The pages of puzzles and of answers.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use ninefold::Layout;
use ninefold::figure::Figure;

use super::metrics::{BoardKind, BoardNeeds, SWATCH_CELL};
use super::pagination::Chapter;
use super::tiling::Tiling;
use super::wording::capitalised;
use super::writer::{BookWriter, Page};
use crate::PrintError;
use crate::board::{BoardView, Emphasis, Symbols};
use crate::canvas::{Align, Canvas};
use crate::color::Color;
use crate::path::{Point, Rect, point};
use crate::render::pdf::PageLink;
use crate::text::{HALF_DIGIT_HEIGHT, TextRun, Weight};

/// How briefly a label is worded. Each leaves out more than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Brevity {
    Full,
    ShortReference,
    BareReference,
    NoVariant,
    NoNoun,
    NoLevel,
}

impl Brevity {
    const ALL: [Self; 6] = [
        Self::Full,
        Self::ShortReference,
        Self::BareReference,
        Self::NoVariant,
        Self::NoNoun,
        Self::NoLevel,
    ];
}

/// The digits of an answer that were not given, in large print and among clues.
const DARK_ENTRY: Color = Color::gray(0x38);
/// In an answer with smaller cells, the clues would hide the digits.
const CELL_WITH_CLUES: f32 = 20.0;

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
        chapter: &Chapter,
        tiling: Tiling,
        puzzles: Range<usize>,
    ) -> Result<(), PrintError> {
        let needs: Vec<_> =
            self.pagination.entries[puzzles.clone()].iter().map(|&(_, needs)| needs).collect();
        let places = self.metrics.places(page.index, chapter.kind, tiling, &needs);
        let narrowest = places.iter().map(|place| place.width()).fold(f32::INFINITY, f32::min);
        let labels = self.labels(chapter, puzzles.clone(), narrowest)?;
        let has_titles = chapter.kind == BoardKind::Puzzle && needs.iter().any(|it| it.has_title);
        let raised = if has_titles { self.metrics.title_height() } else { 0.0 };
        for ((puzzle, place), label) in puzzles.zip(places).zip(labels) {
            self.draw_label(page, chapter.kind, &label, Rect { top: place.top - raised, ..place });
            match chapter.kind {
                BoardKind::Puzzle => self.draw_puzzle(&mut page.canvas, puzzle, place)?,
                BoardKind::Answer => self.draw_answer(&mut page.canvas, puzzle, place)?,
            }
        }
        Ok(())
    }

    fn draw_puzzle(
        &mut self,
        canvas: &mut Canvas,
        puzzle: usize,
        place: Rect,
    ) -> Result<(), PrintError> {
        let (entry, needs) = self.pagination.entries[puzzle];
        let (layout, small) = (entry.puzzle.layout(), self.metrics.small);
        if let Some(title) = &entry.title {
            let title = self.setter.one_line(title, Weight::Regular, place.width() / small)?;
            let start = point(place.left, place.top - 0.55 * small);
            canvas.text(&title, start, Align::Left, small, Color::BLACK);
        }
        let view = self.view(Rc::new(Figure::with_inks(layout, self.inks)), place);
        view.paint(canvas, &mut self.setter)?;
        let emphasis =
            if self.metrics.is_large { Emphasis::Bold(Color::BLACK) } else { Emphasis::Plain };
        let size = needs.symbols.size_in(view.pitch, self.metrics.least);
        needs.symbols.fill(canvas, &view, &entry.puzzle, size, |_| emphasis);

        let mut at = point(place.left, view.bounds().bottom + view.thick / 2.0);
        if needs.lists_symbols {
            self.list_symbols(canvas, needs, point(place.centre().x, at.y), view.pitch);
            at.y += self.metrics.list_height();
        }
        at.y += self.metrics.above_rules();
        at.y += self.draw_key(canvas, layout, needs, at, place.width())?;
        let rules = self.setter.paragraph(&needs.rules, small, place.width())?;
        canvas.paragraph(&rules, at, Align::Left, Color::BLACK);
        Ok(())
    }

    /// An answer shows its puzzle's clues only where there is room to read them.
    fn draw_answer(
        &mut self,
        canvas: &mut Canvas,
        puzzle: usize,
        place: Rect,
    ) -> Result<(), PrintError> {
        let (entry, needs) = self.pagination.entries[puzzle];
        let (layout, least) = (entry.puzzle.layout(), self.metrics.least);
        let pitch = (place.width() - BoardView::THICKEST_BORDER) / needs.span;
        let has_clues = !layout.constraints().is_empty()
            && pitch >= CELL_WITH_CLUES
            && needs.symbols.size_in(pitch, least) <= 0.63 * pitch
            && needs.smallest_type.is_none_or(|size| size * pitch >= self.metrics.least_clue);
        let figure = match has_clues {
            true => Figure::with_inks(layout, self.inks),
            false => Figure::of_houses(layout, self.inks),
        };
        let view = self.view(Rc::new(figure), place);
        view.paint(canvas, &mut self.setter)?;
        let is_dark = self.metrics.is_large || has_clues || entry.puzzle.clue_count() == 0;
        let found = Emphasis::Light(if is_dark { DARK_ENTRY } else { Color::QUIET });
        let emphasis = |index: usize| match entry.puzzle.values()[index] {
            0 => found,
            _ => Emphasis::Bold(Color::BLACK),
        };
        let size = needs.symbols.size_in(view.pitch, least);
        needs.symbols.fill(canvas, &view, entry.solution.as_puzzle(), size, emphasis);
        Ok(())
    }

    /// Every symbol in a row whose middle hangs from `top`.
    fn list_symbols(&self, canvas: &mut Canvas, needs: &BoardNeeds, top: Point, cell: f32) {
        let (height, least) = (self.metrics.list_height(), self.metrics.least);
        let pitch = cell.min(0.9 * height);
        let scale = [pitch, needs.symbols.size_in(pitch, least).max(least)];
        let first = top + point(-pitch * (needs.size - 1) as f32 / 2.0, 0.56 * height);
        for (nth, digit) in Symbols::digits(needs.size).enumerate() {
            let centre = first + point(pitch * nth as f32, 0.0);
            needs.symbols.draw(canvas, digit, centre, scale, Emphasis::Plain);
        }
    }

    /// Names the kinds of clue from `corner` on, and returns the height that they take.
    fn draw_key(
        &mut self,
        canvas: &mut Canvas,
        layout: &Layout,
        needs: &BoardNeeds,
        corner: Point,
        width: f32,
    ) -> Result<f32, PrintError> {
        let (small, (places, height)) = (self.metrics.small, self.metrics.key_places(needs, width));
        for ((kind, has_swatch, title), place) in needs.key.iter().zip(places) {
            let mut middle = corner + place + point(0.0, 0.8 * small);
            if let (true, Some(swatch)) = (has_swatch, Figure::swatch(layout, *kind, self.inks)) {
                BoardView::of_swatch(swatch, middle, SWATCH_CELL * small)
                    .paint(canvas, &mut self.setter)?;
                middle.x += self.metrics.swatch_width();
            }
            let start = middle + point(0.0, HALF_DIGIT_HEIGHT * small);
            canvas.text(title, start, Align::Left, small, Color::BLACK);
        }
        Ok(height)
    }

    /// The labels of one page, all in the fullest wording that fits them all.
    fn labels(
        &mut self,
        chapter: &Chapter,
        puzzles: Range<usize>,
        width: f32,
    ) -> Result<Vec<Label>, PrintError> {
        let (large, small) = (self.metrics.label(chapter.kind), self.metrics.small);
        let fits = |label: &Label| {
            let reference = label.reference.as_ref().map_or(0.0, |(run, _)| run.width);
            label.number.width * large + (label.detail.width + reference + 2.0) * small <= width
        };
        let mut labels = Vec::new();
        for brevity in Brevity::ALL {
            let label = |puzzle| self.label(chapter, puzzle, brevity);
            labels = puzzles.clone().map(label).collect::<Result<_, _>>()?;
            if labels.iter().all(fits) {
                break;
            }
        }
        Ok(labels)
    }

    fn label(
        &mut self,
        chapter: &Chapter,
        puzzle: usize,
        brevity: Brevity,
    ) -> Result<Label, PrintError> {
        let ((entry, needs), wording) = (self.pagination.entries[puzzle], self.wording);
        let (number_key, [full, short], other) = match chapter.kind {
            BoardKind::Puzzle => {
                ("puzzle-number", ["answer-on-page", "answer-on-page-short"], BoardKind::Answer)
            }
            BoardKind::Answer => {
                ("answer-number", ["puzzle-on-page", "puzzle-on-page-short"], BoardKind::Puzzle)
            }
        };
        let mut details = Vec::new();
        if chapter.kind == BoardKind::Puzzle {
            if chapter.level.is_none() && brevity < Brevity::NoLevel {
                details.push(capitalised(wording.level(entry.level)));
            }
            if self.is_mixed && brevity < Brevity::NoVariant {
                let mut kinds = entry.puzzle.layout().kinds();
                kinds.retain(|kind| needs.key.iter().all(|(in_key, ..)| in_key != kind));
                details.extend(kinds.iter().map(|&kind| wording.title_of(kind).into()));
            }
        }
        let mut reference = None;
        if self.design.parts.page_numbers
            && let Some(target) = self.pagination.page_of(other, puzzle)
        {
            let key = match brevity {
                Brevity::Full => full,
                Brevity::ShortReference => short,
                _ => "page-short",
            };
            reference = Some((self.setter.regular(&wording.numbered(key, target + 1))?, target));
        }
        let number = match brevity < Brevity::NoNoun {
            true => wording.numbered(number_key, self.number(puzzle)),
            false => self.number(puzzle).to_string(),
        };
        Ok(Label {
            number: self.setter.bold(&number)?,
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
