//! Pages of running text, which fill from the top, one block after another.

use super::writer::BookWriter;
use crate::PrintError;
use crate::canvas::{Align, Canvas};
use crate::color::Color;
use crate::path::{Point, Rect, point};
use crate::text::{Paragraph, Weight, checked};

/// A paragraph of at most this many lines is not split between pages.
const UNSPLIT_LINES: usize = 5;

pub(super) struct TextPages {
    done: Vec<Canvas>,
    pub canvas: Canvas,
    /// What is left of the current page.
    pub room: Rect,
}

impl TextPages {
    pub fn finish(mut self) -> Vec<Canvas> {
        self.done.push(self.canvas);
        self.done
    }
}

impl BookWriter<'_> {
    /// The pages that follow those so far, under a `heading`.
    pub fn begin_text(&mut self, heading: &str) -> Result<TextPages, PrintError> {
        let first = self.pagination.pages.len();
        let (mut canvas, mut room) = (self.blank_page(first).canvas, self.column(first));
        room.top = self.page_heading(&mut canvas, first, heading)?;
        Ok(TextPages { done: Vec::new(), canvas, room })
    }

    /// The design's introduction. A blank line ends a paragraph, and `# ` begins a heading.
    pub fn introduction(&mut self) -> Result<Vec<Canvas>, PrintError> {
        let text = self.design.introduction.as_deref().unwrap_or_default();
        if text.trim().is_empty() {
            return Ok(Vec::new());
        }
        let mut pages = self.begin_text(self.wording.get("introduction"))?;
        for block in blocks(text) {
            let block = checked(Some(&block), "paragraph of the introduction")?.unwrap_or_default();
            match block.strip_prefix("# ") {
                Some(heading) => {
                    self.make_room(&mut pages, 9.0 * self.metrics.text);
                    self.subheading(&mut pages, heading)?;
                }
                None => self.prose(&mut pages, block)?,
            }
        }
        Ok(pages.finish())
    }

    pub fn subheading(&mut self, pages: &mut TextPages, words: &str) -> Result<(), PrintError> {
        let text = self.metrics.text;
        let room = point(pages.room.width(), self.metrics.body(0).height());
        let lines = self.setter.heading(words, Weight::Bold, [text, 1.15 * text], room)?;
        let lines = lines.ok_or(PrintError::TooLong("heading"))?;
        let top = self.advance(pages, lines.height() + 0.3 * text);
        pages.canvas.paragraph(&lines, top, Align::Left, Color::BLACK);
        Ok(())
    }

    pub fn prose(&mut self, pages: &mut TextPages, words: &str) -> Result<(), PrintError> {
        let all = self.setter.paragraph(words, self.metrics.text, pages.room.width())?;
        self.make_room(pages, all.leading * all.lines.len().min(UNSPLIT_LINES) as f32);
        for line in all.lines.chunks(1) {
            let top = self.advance(pages, all.leading);
            let line = Paragraph { lines: line.to_vec(), ..all };
            pages.canvas.paragraph(&line, top, Align::Left, Color::BLACK);
        }
        pages.room.top += 0.7 * all.size;
        Ok(())
    }

    /// Turns the page unless `height` is left on it, or it is still empty.
    pub fn make_room(&self, pages: &mut TextPages, height: f32) {
        if height > pages.room.height() && !pages.canvas.items.is_empty() {
            let next = self.pagination.pages.len() + pages.done.len() + 1;
            pages.done.push(std::mem::replace(&mut pages.canvas, self.blank_page(next).canvas));
            pages.room = self.column(next);
        }
    }

    /// Takes `height` from this page or the next, and returns its top left corner.
    pub fn advance(&self, pages: &mut TextPages, height: f32) -> Point {
        self.make_room(pages, height);
        pages.room.top += height;
        point(pages.room.left, pages.room.top - height)
    }
}

/// The paragraphs of a user's `text`, each on one line. A heading or an item of a list stands alone.
pub(super) fn blocks(text: &str) -> Vec<String> {
    let mut blocks: Vec<String> = Vec::new();
    let mut is_open = false;
    for line in text.lines().map(str::trim) {
        match blocks.last_mut() {
            _ if line.is_empty() => {}
            Some(last) if is_open && !line.starts_with("# ") && !line.starts_with("- ") => {
                *last = format!("{last} {line}");
            }
            _ => blocks.push(line.into()),
        }
        is_open = !line.is_empty() && !line.starts_with("# ");
    }
    blocks
}
