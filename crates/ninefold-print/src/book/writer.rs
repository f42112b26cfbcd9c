//! Writes a book page by page, and adds what every page shares.

use std::io::Write;

use ninefold::logic::Level;
use ninefold::{Cancel, Layout};

use super::collection::Collection;
use super::design::Design;
use super::metrics::{BoardKind, Metrics};
use super::plan::{PageContent, Plan};
use super::wording;
use crate::PrintError;
use crate::canvas::{Align, Canvas, LineStyle};
use crate::color::Color;
use crate::path::{Path, Rect, point};
use crate::render::pdf::{About, Bookmark, Document, PageLink};
use crate::text::{Typesetter, Weight, checked};

pub(super) const HAIRLINE: LineStyle = LineStyle::Square(0.4);
/// The part of the running head that a name line takes.
const NAME_SHARE: f32 = 0.42;

pub(super) struct BookWriter<'a> {
    pub design: &'a Design,
    pub metrics: &'a Metrics,
    pub plan: Plan<'a>,
    pub setter: Typesetter<'a>,
    pub title: String,
    /// Whether the puzzles are of more than one variant.
    pub is_mixed: bool,
}

/// A page in the making.
pub(super) struct Page {
    pub index: usize,
    pub canvas: Canvas,
    pub links: Vec<PageLink>,
}

impl<'a> BookWriter<'a> {
    pub fn new(book: &'a Collection) -> Result<Self, PrintError> {
        let (design, plan) = (&book.design, Plan::begin(book));
        let mut layouts = plan.entries.iter().map(|(entry, _)| entry.puzzle.layout());
        let first = layouts.next();
        let kinds = first.map(Layout::kinds);
        let is_mixed = layouts.any(|layout| Some(layout.kinds()) != kinds);
        let title = match (checked(design.title.as_deref(), "title")?, first) {
            (Some(title), _) => title.into(),
            (None, Some(layout)) if !is_mixed => wording::variant(&layout.kinds(), layout),
            (None, _) => "Sudoku".into(),
        };
        let setter = Typesetter::new(&design.font);
        Ok(Self { design, metrics: &book.metrics, plan, setter, title, is_mixed })
    }

    /// Sets the user's text on scrap pages, to find its faults early.
    pub fn try_front_matter(mut self) -> Result<(), PrintError> {
        let mut scrap = self.blank_page(0);
        checked(self.design.author.as_deref(), "author")?;
        if self.design.parts.title_page {
            self.title_page(&mut scrap)?;
            self.imprint(&mut scrap)?;
        }
        self.running_head(&mut scrap, "Answers", self.design.parts.name_line)
    }

    pub fn write(mut self, output: &mut dyn Write, cancel: &Cancel) -> Result<(), PrintError> {
        let mut rules = self.complete_plan()?;
        let mut document =
            Document::begin(&self.design.font, self.plan.pages.len(), output, cancel)?;
        for index in 0..self.plan.pages.len() {
            let page = self.page(index, &mut rules)?;
            document.add_page(&page.canvas, &page.links)?;
        }
        let title = self.title.split_whitespace().collect::<Vec<_>>().join(" ");
        document.finish(&About {
            title: &title,
            author: checked(self.design.author.as_deref(), "author")?,
            bookmarks: if self.design.parts.bookmarks { self.bookmarks() } else { Vec::new() },
            has_spreads: self.plan.has_openings,
        })
    }

    /// Sets the rules, whose length the later page numbers depend on, and returns their pages.
    pub fn complete_plan(&mut self) -> Result<Vec<Canvas>, PrintError> {
        let rules = if self.design.parts.rules { self.rules()? } else { Vec::new() };
        self.plan.finish(rules.len());
        Ok(rules)
    }

    pub fn page(&mut self, index: usize, rules: &mut [Canvas]) -> Result<Page, PrintError> {
        let mut page = self.blank_page(index);
        self.fill(&mut page, self.plan.pages[index].clone(), rules)?;
        if self.design.grayscale {
            page.canvas.remove_color();
        }
        Ok(page)
    }

    pub fn blank_page(&self, index: usize) -> Page {
        let canvas = Canvas::new(self.metrics.page.x, self.metrics.page.y);
        Page { index, canvas, links: Vec::new() }
    }

    /// The easiest and the hardest level, if there are any puzzles.
    pub fn levels(&self) -> Option<(Level, Level)> {
        let levels = || self.plan.entries.iter().map(|(entry, _)| entry.level);
        levels().min().zip(levels().max())
    }

    /// Such as `1–40`, for puzzles that count from 0.
    pub fn span(&self, puzzles: &std::ops::Range<usize>) -> String {
        match puzzles.len() {
            1 => puzzles.end.to_string(),
            _ => format!("{}{}{}", puzzles.start + 1, self.setter.either("–", "-"), puzzles.end),
        }
    }

    fn fill(
        &mut self,
        page: &mut Page,
        content: PageContent,
        rules: &mut [Canvas],
    ) -> Result<(), PrintError> {
        match content {
            PageContent::Blank => return Ok(()),
            PageContent::Title => return self.title_page(page),
            PageContent::Imprint => return self.imprint(page),
            PageContent::Opening(section) => self.opening(page, section)?,
            PageContent::Contents => self.contents(page)?,
            PageContent::Rules(nth) => {
                // The first page has a heading of its own.
                if nth > 0 {
                    self.running_head(page, wording::RULES, false)?;
                }
                page.canvas.items.append(&mut rules[nth].items);
            }
            PageContent::Boards(section, tiling, puzzles) => {
                let section = self.plan.sections[section].clone();
                let has_name_line =
                    self.design.parts.name_line && section.kind == BoardKind::Puzzle;
                self.running_head(page, &wording::section(&section), has_name_line)?;
                self.boards(page, &section, tiling, puzzles)?;
            }
        }
        self.page_number(page)
    }

    /// The section stands at the outer edge, where a thumb finds it, and the title at the inner.
    fn running_head(
        &mut self,
        page: &mut Page,
        section: &str,
        has_name_line: bool,
    ) -> Result<(), PrintError> {
        let (metrics, area) = (self.metrics, self.metrics.area(page.index));
        let (rule, is_bound) = (metrics.head_rule(), self.design.parts.title_page);
        let baseline = rule - 0.5 * metrics.text;
        let mut ends = [(area.left, Align::Left), (area.right, Align::Right)];
        if is_bound && !has_name_line && page.index % 2 == 1 {
            ends.reverse();
        }
        let [inner, outer] = ends.map(|(x, align)| (point(x, baseline), align));
        let taken = if has_name_line {
            let start = point(area.right - NAME_SHARE * area.width(), baseline);
            page.canvas.text(
                &self.setter.regular("Name")?,
                start,
                Align::Left,
                metrics.small,
                Color::QUIET,
            );
            NAME_SHARE * area.width()
        } else {
            let section = self.setter.bold(section)?;
            page.canvas.text(&section, outer.0, outer.1, metrics.small, Color::BLACK);
            section.width * metrics.small
        };
        let room = area.width() - taken - 1.5 * metrics.small;
        if is_bound {
            let title = self.setter.one_line(&self.title, Weight::Regular, room / metrics.small)?;
            page.canvas.text(&title, inner.0, inner.1, metrics.small, Color::QUIET);
        } else {
            // This is the title's only place, so the user's own may shrink but must not be cut.
            let longest = if self.design.title.is_some() {
                f32::INFINITY
            } else {
                0.98 * room / metrics.least
            };
            let title = self.setter.one_line(&self.title, Weight::Bold, longest)?;
            let size = (room / title.width).min(1.2 * metrics.text);
            if size < metrics.least {
                return Err(PrintError::TooLong("title"));
            }
            page.canvas.text(&title, inner.0, inner.1, size, Color::BLACK);
        }
        let line = Path::line(point(area.left, rule), point(area.right, rule));
        page.canvas.stroke(line, HAIRLINE, Color::QUIET);
        Ok(())
    }

    fn page_number(&mut self, page: &mut Page) -> Result<(), PrintError> {
        if !self.design.parts.page_numbers {
            return Ok(());
        }
        let area @ Rect { left, right, .. } = self.metrics.area(page.index);
        let (x, align) =
            if page.index % 2 == 1 { (left, Align::Left) } else { (right, Align::Right) };
        let number = self.setter.regular(&(page.index + 1).to_string())?;
        page.canvas.text(
            &number,
            point(x, area.bottom - 1.0),
            align,
            self.metrics.small,
            Color::BLACK,
        );
        Ok(())
    }

    fn bookmarks(&self) -> Vec<Bookmark> {
        let mark = |title: String, page| Bookmark { title, page, children: Vec::new() };
        let mut marks: Vec<Bookmark> = Vec::new();
        let mut current = None;
        for (index, content) in self.plan.pages.iter().enumerate() {
            match content {
                PageContent::Title => marks.push(mark("Title page".into(), index)),
                PageContent::Contents => marks.push(mark("Contents".into(), index)),
                PageContent::Rules(0) => marks.push(mark(wording::RULES.into(), index)),
                PageContent::Boards(nth, _, puzzles) => {
                    let section = &self.plan.sections[*nth];
                    if current.replace(*nth) != Some(*nth) {
                        marks.push(mark(wording::section(section), section.first_page));
                    }
                    let noun = if section.kind == BoardKind::Puzzle { "Puzzle" } else { "Answer" };
                    let plural = if puzzles.len() > 1 { "s" } else { "" };
                    let child = mark(format!("{noun}{plural} {}", self.span(puzzles)), index);
                    if let Some(parent) = marks.last_mut() {
                        parent.children.push(child);
                    }
                }
                _ => {}
            }
        }
        marks
    }
}
