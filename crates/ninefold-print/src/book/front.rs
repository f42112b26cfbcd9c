//! The title page and its back, the contents, and the pages that open a section.

use std::rc::Rc;

use ninefold::figure::Figure;
use ninefold::logic::Level;

use super::metrics::BoardKind;
use super::text::blocks;
use super::writer::{BookWriter, HAIRLINE, Page};
use crate::PrintError;
use crate::canvas::{Align, Canvas, LineStyle};
use crate::color::Color;
use crate::path::{Path, Point, Rect, point};
use crate::render::pdf::PageLink;
use crate::text::{Paragraph, Weight, checked};

/// From one row of the contents to the next, at a size of 1.
const CONTENTS_LEADING: f32 = 2.3;

impl BookWriter<'_> {
    pub fn title_page(&mut self, page: &mut Page) -> Result<(), PrintError> {
        let (area, text) = (self.metrics.area(page.index), self.metrics.text);
        let (middle, height) = (area.centre().x, area.height());
        let subtitle = self.subtitle();
        let mut set = |words: Option<&str>, part, weight, most: f32, share: f32| {
            let Some(words) = checked(words, part)? else { return Ok(Paragraph::default()) };
            let room = point(0.9 * area.width(), share * height);
            let lines = self.setter.heading(words, weight, [text, most.max(text)], room)?;
            lines.ok_or(PrintError::TooLong(part))
        };
        let title = set(Some(&self.title), "title", Weight::Bold, 0.105 * area.width(), 0.27)?;
        let lesser = (0.038 * area.width()).min(0.8 * title.size);
        let subtitle = set(Some(&subtitle), "subtitle", Weight::Regular, lesser, 0.13)?;
        let author = set(self.design.author.as_deref(), "author", Weight::Regular, lesser, 0.09)?;

        // The title and subtitle stand as one block, a little above the optical centre.
        let gap = 0.055 * height;
        let top = area.top + 0.27 * height - (title.height() + gap + subtitle.height()) / 2.0;
        let end = page.canvas.paragraph(&title, point(middle, top), Align::Centre, Color::BLACK);
        if !subtitle.lines.is_empty() {
            let (centre, reach) =
                (point(middle, end + 0.45 * gap), point(0.06 * area.width(), 0.0));
            page.canvas.stroke(
                Path::line(centre - reach, centre + reach),
                LineStyle::Square(1.2),
                Color::BLACK,
            );
        }
        page.canvas.paragraph(&subtitle, point(middle, end + gap), Align::Centre, Color::QUIET);
        let centre = point(middle, area.top + 0.68 * height);
        self.emblem(&mut page.canvas, Rect::around(centre, 0.135 * height))?;
        let foot = point(middle, area.top + 0.935 * height - author.height() / 2.0);
        page.canvas.paragraph(&author, foot, Align::Centre, Color::BLACK);
        Ok(())
    }

    pub fn imprint(&mut self, page: &mut Page) -> Result<(), PrintError> {
        let Some(words) = checked(self.design.imprint.as_deref(), "imprint")? else {
            return Ok(());
        };
        let area = self.metrics.area(page.index);
        let width = area.width().min(42.0 * self.metrics.small);
        let lines = self.setter.paragraph(words, self.metrics.small, width)?;
        if lines.height() > area.height() {
            return Err(PrintError::TooLong("imprint"));
        }
        let top = point(area.left, area.bottom - lines.height());
        page.canvas.paragraph(&lines, top, Align::Left, Color::BLACK);
        Ok(())
    }

    /// It is asked before the text is set, so it allows for an introduction and the rules.
    pub fn pages_of_contents(&self) -> usize {
        (self.pagination.chapters.len() + 2).div_ceil(self.rows_of_contents())
    }

    fn rows_of_contents(&self) -> usize {
        let height = 0.95 * self.metrics.body(0).height() - 1.25 * self.heading_size();
        ((height / (CONTENTS_LEADING * self.contents_size())) as usize).max(1)
    }

    fn contents_size(&self) -> f32 {
        self.metrics.text.max(12.0)
    }

    /// Page `nth` of the contents.
    pub fn contents(&mut self, page: &mut Page, nth: usize) -> Result<(), PrintError> {
        let (column, size, small) =
            (self.column(page.index), self.contents_size(), self.metrics.small);
        let mut rows = Vec::new();
        for (heading, page) in self.pagination.text_parts() {
            rows.push((self.wording.get(heading).to_owned(), String::new(), page));
        }
        for chapter in &self.pagination.chapters {
            let span = match chapter.is_named() {
                true => self.numbers(chapter.kind, &chapter.puzzles),
                false => String::new(),
            };
            rows.push((self.heading(chapter), span, chapter.first_page));
        }
        let Some(rows) = rows.chunks(self.rows_of_contents()).nth(nth) else { return Ok(()) };
        let heading = self.wording.get("contents");
        let mut baseline = self.page_heading(&mut page.canvas, page.index, heading)? + 1.2 * size;
        let room = column.width() - 3.4 * size;
        for &(ref name, ref span, target) in rows {
            let name = self.setter.one_line(name, Weight::Bold, room / size)?;
            let span = self.setter.regular(span)?;
            let number = self.setter.regular(&(target + 1).to_string())?;
            let at = |x| point(x, baseline);
            page.canvas.text(&name, at(column.left), Align::Left, size, Color::BLACK);
            let mut end = column.left + (name.width + 0.7) * size;
            if !span.text.is_empty() && end + span.width * small <= column.left + room {
                page.canvas.text(&span, at(end), Align::Left, small, Color::QUIET);
                end += span.width * small + 0.7 * size;
            }
            page.canvas.fill(leader(at(column.right - 2.6 * size), end, size), Color::QUIET);
            page.canvas.text(&number, at(column.right), Align::Right, size, Color::BLACK);
            let area = Rect::new(point(column.left, baseline - size), column.width(), 1.4 * size);
            page.links.push(PageLink { area, page: target });
            baseline += CONTENTS_LEADING * size;
        }
        Ok(())
    }

    pub fn opening(&mut self, page: &mut Page, chapter: usize) -> Result<(), PrintError> {
        let (chapter, wording) = (self.pagination.chapters[chapter].clone(), self.wording);
        let own = chapter.section.and_then(|section| section.introduction.as_deref());
        // What a level calls for is told in the terms of plain Sudoku.
        let mut puzzles = self.pagination.entries[chapter.puzzles.clone()].iter();
        let is_plain = puzzles.all(|(entry, _)| entry.puzzle.layout().constraints().is_empty());
        let introduction = match (own, chapter.kind, chapter.level) {
            (Some(own), ..) => own,
            (_, BoardKind::Answer, _) if is_plain => wording.get("answers-text"),
            (_, _, Some(level)) if is_plain => wording.get(&format!("level-text.{level}")),
            _ => "",
        };
        let numbers = match chapter.kind {
            BoardKind::Puzzle => self.numbers(chapter.kind, &chapter.puzzles),
            BoardKind::Answer => String::new(),
        };
        self.set_opening(page, &self.heading(&chapter), chapter.level, &numbers, introduction)
    }

    /// The heading, the level, the numbers and the introduction, as one block above the middle.
    pub fn set_opening(
        &mut self,
        page: &mut Page,
        heading: &str,
        level: Option<Level>,
        numbers: &str,
        introduction: &str,
    ) -> Result<(), PrintError> {
        let (body, text) = (self.metrics.body(page.index), self.metrics.text);
        let largest = (0.09 * body.width().min(body.height())).max(text);
        let room = point(0.9 * body.width(), 0.25 * body.height());
        let heading = self.setter.heading(heading, Weight::Bold, [text, largest], room)?;
        let heading = heading.ok_or(PrintError::TooLong("section's heading"))?;
        // The level and the numbers are allowed for whether or not they are shown.
        let between = 0.9 * largest + 3.0 * text;
        let introduction = checked(Some(introduction), "section's introduction")?;
        let introduction = blocks(introduction.unwrap_or_default()).join("\n\n");
        let measure = if introduction.len() > 200 { 32.0 } else { 22.0 } * text;
        let room = point(body.width().min(measure), body.height() - heading.height() - between);
        let introduction =
            self.setter.heading(&introduction, Weight::Regular, [text, text], room)?;
        let introduction = introduction.ok_or(PrintError::TooLong("section's introduction"))?;

        let spare = room.y - introduction.height();
        let mut at = point(body.centre().x, body.top + 0.36 * spare);
        at.y = page.canvas.paragraph(&heading, at, Align::Centre, Color::BLACK) + 0.4 * largest;
        if let Some(level) = level {
            level_squares(&mut page.canvas, at, 0.2 * largest, level);
            at.y += 0.5 * largest;
        }
        if !numbers.is_empty() {
            at.y += 1.3 * text;
            let numbers = self.setter.regular(numbers)?;
            let size = (1.25 * text).min(body.width() / numbers.width).max(self.metrics.least);
            page.canvas.text(&numbers, at, Align::Centre, size, Color::BLACK);
            at.y += 1.3 * text;
        }
        page.canvas.paragraph(&introduction, at, Align::Centre, Color::QUIET);
        Ok(())
    }

    fn heading_size(&self) -> f32 {
        (2.2 * self.metrics.text).min(28.0)
    }

    /// The body of a page, narrowed to a length of line that reads well.
    pub fn column(&self, page: usize) -> Rect {
        let body = self.metrics.body(page);
        let spare = (body.width() - 36.0 * self.metrics.text).max(0.0) / 2.0;
        Rect { left: body.left + spare, right: body.right - spare, ..body }
    }

    /// Draws the heading of a page of front matter, and returns the height at which its text begins.
    pub fn page_heading(
        &mut self,
        canvas: &mut Canvas,
        page: usize,
        words: &str,
    ) -> Result<f32, PrintError> {
        let (column, size) = (self.column(page), self.heading_size());
        let baseline = column.top + 0.05 * column.height();
        let words =
            self.setter.one_line(words, Weight::Bold, column.width() / self.metrics.text)?;
        let fitted = size.min(column.width() / words.width);
        canvas.text(&words, point(column.left, baseline), Align::Left, fitted, Color::BLACK);
        let rule = baseline + 0.55 * size;
        canvas.stroke(
            Path::line(point(column.left, rule), point(column.right, rule)),
            HAIRLINE,
            Color::QUIET,
        );
        Ok(rule + 0.7 * size)
    }

    /// The board of the first puzzle, with a dot for each clue.
    fn emblem(&mut self, canvas: &mut Canvas, place: Rect) -> Result<(), PrintError> {
        let Some(&(entry, _)) = self.pagination.entries.first() else { return Ok(()) };
        let layout = entry.puzzle.layout();
        let mut view = self.view(Rc::new(Figure::with_inks(layout, self.inks)), place);
        view.least_type = self.metrics.least_clue;
        view.paint(canvas, &mut self.setter)?;
        let clues = layout.cells().filter(|&cell| entry.puzzle.given(cell).is_some());
        let dots = clues.map(|cell| Path::circle(view.centre(cell), 0.2 * view.pitch));
        canvas.fill(dots.collect(), Color::gray(0x30));
        Ok(())
    }
}

/// Dots from `right` back to `left`, so that they line up from row to row.
fn leader(right: Point, left: f32, size: f32) -> Path {
    let places = (0_u16..).map(|nth| right - point(0.5 * size * f32::from(nth), 0.05 * size));
    places.take_while(|at| at.x >= left).map(|at| Path::circle(at, 0.05 * size)).collect()
}

/// A square for each level, filled up to this one.
fn level_squares(canvas: &mut Canvas, centre: Point, side: f32, level: Level) {
    for (nth, other) in Level::ALL.into_iter().enumerate() {
        let from_middle = nth as f32 - (Level::ALL.len() - 1) as f32 / 2.0;
        let square =
            Path::rect(Rect::around(centre + point(1.7 * side * from_middle, 0.0), side / 2.0));
        let fill = if other <= level { Color::BLACK } else { Color::WHITE };
        canvas.fill_and_stroke(square, fill, LineStyle::Square(0.6), Color::BLACK);
    }
}
