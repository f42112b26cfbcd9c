//! Writes a book page by page, and adds what every page shares.

use std::io::Write;
use std::rc::Rc;

use ninefold::figure::{Figure, Inks};
use ninefold::{Cancel, Layout};

use super::collection::Collection;
use super::design::{Design, Section};
use super::metrics::{BoardKind, Metrics};
use super::pagination::{PageContent, Pagination};
use super::press;
use super::wording::Wording;
use crate::PrintError;
use crate::board::BoardView;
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
    pub wording: &'a Wording,
    pub metrics: Metrics,
    pub pagination: Pagination<'a>,
    pub setter: Typesetter<'a>,
    pub inks: Inks,
    pub cancel: Cancel,
    pub title: String,
    /// Whether the puzzles are of more than one variant.
    pub is_mixed: bool,
    /// The pages of running text, which are set first since later page numbers depend on them.
    text_pages: Vec<Canvas>,
}

/// A page in the making.
pub(super) struct Page {
    pub index: usize,
    pub canvas: Canvas,
    pub links: Vec<PageLink>,
}

impl<'a> BookWriter<'a> {
    /// Settles what falls on which page. A book for print gets the narrowest inside margin that
    /// serves its length.
    pub fn new(book: &'a Collection, cancel: &Cancel) -> Result<Self, PrintError> {
        if book.design.for_print {
            for (most_pages, inside) in press::inside_margins() {
                let metrics = Metrics::with_inside_margin(&book.design, inside)?;
                let writer = Self::unpaginated(book, metrics, cancel)?.paginated()?;
                if writer.pagination.pages.len() <= most_pages {
                    return Ok(writer);
                }
            }
        }
        Self::unpaginated(book, book.metrics.clone(), cancel)?.paginated()
    }

    fn unpaginated(
        book: &'a Collection,
        metrics: Metrics,
        cancel: &Cancel,
    ) -> Result<Self, PrintError> {
        let (design, wording) = (&book.design, &book.wording);
        let pagination = Pagination::begin(book, &metrics);
        let mut layouts = pagination.entries.iter().map(|(entry, _)| entry.puzzle.layout());
        let first = layouts.next();
        let kinds = first.map(Layout::kinds);
        let is_mixed = layouts.any(|layout| Some(layout) != first && Some(layout.kinds()) != kinds);
        let title = match (checked(design.title.as_deref(), "title")?, first) {
            (Some(title), _) => title.into(),
            (None, Some(layout)) if !is_mixed => wording.variant(&layout.kinds(), layout),
            (None, _) => wording.get("sudoku").into(),
        };
        Ok(Self {
            design,
            wording,
            metrics,
            pagination,
            setter: Typesetter::new(&design.font),
            inks: book.inks(),
            cancel: cancel.clone(),
            title,
            is_mixed,
            text_pages: Vec::new(),
        })
    }

    fn paginated(mut self) -> Result<Self, PrintError> {
        let parts = self.design.parts;
        if parts.contents && parts.page_numbers && self.pagination.has_openings {
            let count = self.pages_of_contents();
            self.pagination.pages.extend((0..count).map(PageContent::Contents));
        }
        let introduction = self.introduction()?;
        self.add_text("introduction", introduction);
        if parts.rules {
            let rules = self.rules()?;
            self.add_text("how-to-play", rules);
        }
        self.cancel.check()?;
        self.pagination.finish(self.design.for_print);
        Ok(self)
    }

    fn add_text(&mut self, heading: &'static str, pages: Vec<Canvas>) {
        for canvas in pages {
            self.pagination.pages.push(PageContent::Text(self.text_pages.len(), heading));
            self.text_pages.push(canvas);
        }
    }

    /// Sets the user's text on scrap pages, to find its faults early.
    pub fn try_front_matter(mut self) -> Result<(), PrintError> {
        let mut scrap = self.blank_page(0);
        checked(self.design.author.as_deref(), "author")?;
        if self.design.parts.title_page {
            self.title_page(&mut scrap)?;
            self.imprint(&mut scrap)?;
        }
        self.running_head(&mut scrap, self.wording.get("answers"), self.design.parts.name_line)
    }

    /// Sets the opening of `section` on a scrap page, to find its faults early.
    pub fn try_section(book: &'a Collection, section: &Section) -> Result<(), PrintError> {
        let mut writer = Self::unpaginated(book, book.metrics.clone(), &Cancel::never())?;
        let heading = checked(section.heading.as_deref(), "section's heading")?;
        let introduction = section.introduction.as_deref().unwrap_or_default();
        let mut scrap = writer.blank_page(0);
        writer.set_opening(&mut scrap, heading.unwrap_or("1"), None, "1", introduction)
    }

    pub fn write(mut self, output: &mut dyn Write) -> Result<(), PrintError> {
        let (design, cancel, count) =
            (self.design, self.cancel.clone(), self.pagination.pages.len());
        let mut document = Document::begin(&design.font, count, output, &cancel)?;
        for index in 0..count {
            let page = self.page(index)?;
            document.add_page(&page.canvas, &page.links)?;
        }
        if design.for_print {
            return document.finish(&About::default());
        }
        let title = self.title.split_whitespace().collect::<Vec<_>>().join(" ");
        document.finish(&About {
            title: &title,
            language: Some(design.language.code()),
            author: checked(design.author.as_deref(), "author")?,
            bookmarks: if design.parts.bookmarks { self.bookmarks() } else { Vec::new() },
            has_spreads: self.pagination.has_openings,
        })
    }

    /// Each page can be asked for once.
    pub fn page(&mut self, index: usize) -> Result<Page, PrintError> {
        let mut page = self.blank_page(index);
        self.fill(&mut page, self.pagination.pages[index].clone())?;
        if self.design.grayscale {
            page.canvas.remove_color();
        }
        if self.design.for_print {
            page.canvas.prepare_for_press(press::THINNEST_LINE);
            page.links.clear();
        }
        Ok(page)
    }

    /// What a printer would refuse.
    pub fn objections(&self) -> Vec<String> {
        let mut objections = press::objections(self.design, self.pagination.pages.len());
        let cell = |page: &PageContent| match page {
            PageContent::Boards(chapter, tiling, puzzles) => {
                let needs = self.pagination.entries[puzzles.start].1;
                self.metrics.pitch(self.pagination.chapters[*chapter].kind, *tiling, needs)
            }
            _ => 0.0,
        };
        let largest_cell = self.pagination.pages.iter().map(cell).fold(0.0, f32::max);
        let wanted = (largest_cell / 72.0 * press::LEAST_DPI).ceil() as u32;
        let sides = self.design.pictures.iter().map(|it| it.size().0.max(it.size().1));
        if let Some(fewest) = sides.min().filter(|&fewest| fewest < wanted) {
            objections.push(format!(
                "a symbol's picture has {fewest} pixels a side, and may print blurred: it needs {wanted}"
            ));
        }
        objections
    }

    /// The largest board that fits in `room`, with lines that the book's printer can print.
    pub fn view(&self, figure: Rc<Figure>, room: Rect) -> BoardView {
        match BoardView::within(figure, room) {
            view if self.design.for_print => view.with_lines_of(press::THINNEST_LINE),
            view => view,
        }
    }

    pub fn blank_page(&self, index: usize) -> Page {
        let canvas = Canvas::new(self.metrics.page.x, self.metrics.page.y);
        Page { index, canvas, links: Vec::new() }
    }

    fn fill(&mut self, page: &mut Page, content: PageContent) -> Result<(), PrintError> {
        match content {
            PageContent::Blank => return Ok(()),
            PageContent::Title => return self.title_page(page),
            PageContent::Imprint => return self.imprint(page),
            PageContent::Opening(chapter) => self.opening(page, chapter)?,
            PageContent::Contents(nth) => self.contents(page, nth)?,
            PageContent::Text(nth, heading) => {
                // The first page has a heading of its own.
                if !self.pagination.text_parts().contains(&(heading, page.index)) {
                    self.running_head(page, self.wording.get(heading), false)?;
                }
                page.canvas.items.append(&mut self.text_pages[nth].items);
            }
            PageContent::Boards(chapter, tiling, puzzles) => {
                let chapter = self.pagination.chapters[chapter].clone();
                let has_name_line =
                    self.design.parts.name_line && chapter.kind == BoardKind::Puzzle;
                self.running_head(page, &self.heading(&chapter), has_name_line)?;
                self.boards(page, &chapter, tiling, puzzles)?;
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
        let (metrics, area) = (&self.metrics, self.metrics.area(page.index));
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
                &self.setter.regular(self.wording.get("name"))?,
                start,
                Align::Left,
                metrics.small,
                Color::QUIET,
            );
            NAME_SHARE * area.width()
        } else {
            let section =
                self.setter.one_line(section, Weight::Bold, 0.6 * area.width() / metrics.small)?;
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
        let (mut current, text_parts) = (None, self.pagination.text_parts());
        for (index, content) in self.pagination.pages.iter().enumerate() {
            match content {
                PageContent::Title => {
                    marks.push(mark(self.wording.get("title-page").into(), index))
                }
                PageContent::Contents(0) => {
                    marks.push(mark(self.wording.get("contents").into(), index))
                }
                PageContent::Text(_, heading) if text_parts.contains(&(heading, index)) => {
                    marks.push(mark(self.wording.get(heading).into(), index));
                }
                PageContent::Boards(nth, _, puzzles) => {
                    let chapter = &self.pagination.chapters[*nth];
                    if current.replace(*nth) != Some(*nth) {
                        marks.push(mark(self.heading(chapter), chapter.first_page));
                    }
                    if let Some(parent) = marks.last_mut() {
                        parent.children.push(mark(self.numbers(chapter.kind, puzzles), index));
                    }
                }
                _ => {}
            }
        }
        marks
    }
}
