//! The title page and its back, the contents, and the pages that open a section.

use std::rc::Rc;

use ninefold::figure::Figure;
use ninefold::logic::Level;

use super::metrics::BoardKind;
use super::wording;
use super::writer::{BookWriter, HAIRLINE, Page};
use crate::PrintError;
use crate::board::BoardView;
use crate::canvas::{Align, Canvas, LineStyle};
use crate::color::Color;
use crate::path::{Path, Point, Rect, point};
use crate::render::pdf::PageLink;
use crate::text::{Paragraph, Weight, checked};

impl BookWriter<'_> {
    pub fn title_page(&mut self, page: &mut Page) -> Result<(), PrintError> {
        let (area, text) = (self.metrics.area(page.index), self.metrics.text);
        let (middle, height) = (area.centre().x, area.height());
        let subtitle = self.design.subtitle.clone().unwrap_or_else(|| self.summary());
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
        self.cover_board(&mut page.canvas, Rect::around(centre, 0.135 * height))?;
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

    pub fn contents(&mut self, page: &mut Page) -> Result<(), PrintError> {
        let (column, size) = (self.column(page.index), self.metrics.text.max(12.0));
        let mut rows = Vec::new();
        if let Some(page) = self.plan.first_page_of_rules() {
            rows.push((wording::RULES.to_owned(), String::new(), page));
        }
        for section in &self.plan.sections {
            let span = if section.level.is_some() {
                self.numbers(&section.puzzles)
            } else {
                String::new()
            };
            rows.push((wording::section(section), span, section.first_page));
        }
        let mut baseline =
            self.page_heading(&mut page.canvas, page.index, "Contents")? + 1.2 * size;
        for (name, span, target) in rows {
            let (name, span) = (self.setter.bold(&name)?, self.setter.regular(&span)?);
            let number = self.setter.regular(&(target + 1).to_string())?;
            let (at, small) = (|x| point(x, baseline), self.metrics.small);
            page.canvas.text(&name, at(column.left), Align::Left, size, Color::BLACK);
            let mut end = column.left + (name.width + 0.7) * size;
            if !span.text.is_empty() {
                page.canvas.text(&span, at(end), Align::Left, small, Color::QUIET);
                end += span.width * small + 0.7 * size;
            }
            page.canvas.fill(leader(at(column.right - 2.6 * size), end, size), Color::QUIET);
            page.canvas.text(&number, at(column.right), Align::Right, size, Color::BLACK);
            let area = Rect::new(point(column.left, baseline - size), column.width(), 1.4 * size);
            page.links.push(PageLink { area, page: target });
            baseline += 2.3 * size;
        }
        Ok(())
    }

    pub fn opening(&mut self, page: &mut Page, section: usize) -> Result<(), PrintError> {
        let (section, area) = (self.plan.sections[section].clone(), self.metrics.area(page.index));
        let (text, size) = (self.metrics.text, 0.09 * area.width());
        let mut at = point(area.centre().x, area.top + 0.36 * area.height());
        let name = self.setter.bold(&wording::section(&section))?;
        page.canvas.text(&name, at, Align::Centre, size, Color::BLACK);
        at.y += 0.8 * size;
        if let Some(level) = section.level {
            level_squares(&mut page.canvas, at, 0.2 * size, level);
            at.y += 0.7 * size;
        }
        at.y += text;
        if section.kind == BoardKind::Puzzle {
            let numbers =
                self.setter.regular(&wording::capitalised(&self.numbers(&section.puzzles)))?;
            page.canvas.text(&numbers, at, Align::Centre, 1.25 * text, Color::BLACK);
            at.y += 1.3 * text;
        } else {
            at.y -= 1.3 * text;
        }
        let room = point(area.width().min(22.0 * text), area.height());
        let introduction = wording::introduction(section.level);
        let introduction =
            self.setter.heading(introduction, Weight::Regular, [text, text], room)?;
        page.canvas.paragraph(&introduction.unwrap_or_default(), at, Align::Centre, Color::QUIET);
        Ok(())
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
        let (column, size) = (self.column(page), (2.2 * self.metrics.text).min(28.0));
        let baseline = column.top + 0.05 * column.height();
        canvas.text(
            &self.setter.bold(words)?,
            point(column.left, baseline),
            Align::Left,
            size,
            Color::BLACK,
        );
        let rule = baseline + 0.55 * size;
        canvas.stroke(
            Path::line(point(column.left, rule), point(column.right, rule)),
            HAIRLINE,
            Color::QUIET,
        );
        Ok(rule + 0.7 * size)
    }

    fn numbers(&self, puzzles: &std::ops::Range<usize>) -> String {
        format!("puzzle{} {}", if puzzles.len() == 1 { "" } else { "s" }, self.span(puzzles))
    }

    /// Such as `200 puzzles, easy to hard`.
    fn summary(&self) -> String {
        let count = self.plan.entries.len();
        let noun = if count == 1 { "puzzle" } else { "puzzles" };
        let kind = if self.metrics.is_large { "large-print " } else { "" };
        let prefix = if self.design.parts.puzzles { "" } else { "Answers to " };
        match self.levels() {
            Some((easiest, hardest)) if easiest != hardest => {
                format!("{prefix}{count} {kind}{noun}, {easiest} to {hardest}")
            }
            Some((level, _)) => format!("{prefix}{count} {level} {kind}{noun}"),
            None => String::new(),
        }
    }

    /// The board of the first puzzle, with a dot for each clue.
    fn cover_board(&mut self, canvas: &mut Canvas, place: Rect) -> Result<(), PrintError> {
        let Some(&(entry, _)) = self.plan.entries.first() else { return Ok(()) };
        let layout = entry.puzzle.layout();
        let view = BoardView::within(Rc::new(Figure::new(layout)), place);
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
