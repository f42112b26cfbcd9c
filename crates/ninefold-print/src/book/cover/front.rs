//! The front of a cover: the title, a band with the subtitle, a puzzle or a picture, and the author.

use std::rc::Rc;

use ninefold::figure::{Figure, Layer};
use ninefold::{Cell, Digit};

use super::{BLEED, CoverSheet, Palette};
use crate::board::{BoardView, Emphasis};
use crate::book::paper::POINTS_PER_INCH;
use crate::book::press;
use crate::canvas::Align;
use crate::color::Color;
use crate::path::{Path, Rect, point};
use crate::text::{Paragraph, Weight, checked};
use crate::{Picture, PrintError};

/// The tints of the givens' cells.
const TILES: [Color; 5] = [
    Color::hex(0xffd970),
    Color::hex(0x9fdcf5),
    Color::hex(0xffb3a7),
    Color::hex(0xb4e6a2),
    Color::hex(0xd5c4f7),
];
/// A picture keeps at least this many pixels to the inch, and no more than twice as many.
const KEPT_DPI: f32 = 300.0;

impl CoverSheet<'_, '_> {
    pub(super) fn draw_front(&mut self) -> Result<(), PrintError> {
        let Rect { left, right, bottom, .. } = self.front;
        let mut bled = Rect { left, top: 0.0, right: right + BLEED, bottom: bottom + BLEED };
        let mut room = Self::inside(self.front);
        if self.cover.has_front_text {
            let author = self.lines(self.book.design.author.as_deref(), "author", [0.05, 0.09])?;
            bled.top = self.draw_title(room)?;
            room.top = bled.top + 0.045 * self.front.height();
            if !author.lines.is_empty() {
                let top = point(room.centre().x, room.bottom - author.height());
                self.canvas.paragraph(&author, top, Align::Centre, self.palette.text);
                room.bottom = top.y - 0.03 * self.front.height();
                bled.bottom = room.bottom;
            }
        }
        match &self.cover.picture {
            Some(picture) => self.draw_picture(picture, bled),
            None => self.draw_puzzle(0, room, true)?,
        }
        Ok(())
    }

    /// The title, and under it the subtitle on a band. Returns the height at which they end.
    fn draw_title(&mut self, room: Rect) -> Result<f32, PrintError> {
        let Palette { text, accent, on_accent, .. } = self.palette;
        let (title, subtitle) = (self.book.title.clone(), self.book.subtitle());
        let title = self.lines(Some(&title), "title", [0.24, 0.25])?;
        let subtitle = self.lines(Some(&subtitle), "subtitle", [0.056, 0.1])?;
        let top = point(room.centre().x, room.top);
        let end = self.canvas.paragraph(&title, top, Align::Centre, text);
        let top = end + 0.025 * self.front.height();
        if subtitle.lines.is_empty() {
            return Ok(top);
        }
        let padding = 0.5 * subtitle.size;
        let bottom = top + subtitle.height() + 2.0 * padding;
        // The band stops short of the fold, where any error would show.
        let band = Rect {
            left: room.left - 0.5 * padding,
            top,
            right: room.right + 0.5 * padding,
            bottom,
        };
        let band = match self.cover.picture {
            Some(_) => Path::rect(Rect { left: self.front.left, right: self.canvas.width, ..band }),
            None => Path::rounded(band, padding),
        };
        self.canvas.fill(band, accent);
        let middle = point(room.centre().x, top + padding);
        self.canvas.paragraph(&subtitle, middle, Align::Centre, on_accent);
        Ok(bottom)
    }

    /// Bold lines whose size and height are at most these shares of the front's width and height.
    fn lines(
        &mut self,
        words: Option<&str>,
        part: &'static str,
        [size, height]: [f32; 2],
    ) -> Result<Paragraph, PrintError> {
        let Some(words) = checked(words, part)? else { return Ok(Paragraph::default()) };
        let room = point(0.97 * Self::inside(self.front).width(), height * self.front.height());
        let sizes = [press::SMALLEST_TYPE, size * self.front.width()];
        self.book.setter.heading(words, Weight::Bold, sizes, room)?.ok_or(PrintError::TooLong(part))
    }

    fn draw_picture(&mut self, picture: &Picture, place: Rect) {
        let picture = picture.cropped(place.width() / place.height());
        let inches = point(place.width(), place.height()) * POINTS_PER_INCH.recip();
        let dpi = picture.size().0 as f32 / inches.x;
        if dpi.round() < press::LEAST_DPI {
            let pixels = inches * press::LEAST_DPI;
            self.warnings.push(format!(
                "the cover's picture has {dpi:.0} pixels to the inch, and may print blurred: \
                 it needs {:.0}x{:.0} pixels",
                pixels.x.ceil(),
                pixels.y.ceil(),
            ));
        }
        let picture = picture.shrunk((dpi / KEPT_DPI) as u32).flattened(self.palette.ground);
        self.canvas.picture(&picture, place);
    }

    /// Puzzle `nth` of the book on a white card, as large as `room` allows.
    pub(super) fn draw_puzzle(
        &mut self,
        nth: usize,
        room: Rect,
        is_tinted: bool,
    ) -> Result<(), PrintError> {
        let Some(&(entry, needs)) = self.book.pagination.entries.get(nth) else { return Ok(()) };
        let side = room.width().min(room.height());
        let card = Rect::around(room.centre(), side / 2.0);
        let drop = 0.014 * side;
        let shadow = Rect::around(card.centre() + point(drop, drop), side / 2.0);
        let radius = 0.03 * side;
        self.canvas
            .fill(Path::rounded(shadow, radius), self.palette.ground.mixed(Color::BLACK, 0.4));
        self.canvas.fill(Path::rounded(card, radius), Color::WHITE);

        let (puzzle, layout) = (&entry.puzzle, entry.puzzle.layout());
        let mut view = BoardView::within(Rc::new(Figure::new(layout)), card.inset(0.035 * side));
        view = view.with_lines_of(press::THINNEST_LINE);
        view.corner.y += card.centre().y - view.bounds().centre().y;
        view.least_type = press::SMALLEST_TYPE;
        // Tints would be taken for a rule among shaded cells, and would clash with coloured symbols.
        let is_plain = view.figure.elements(Layer::Ground).next().is_none() && !needs.lists_symbols;
        if is_tinted && is_plain {
            for (tile, color) in TILES.into_iter().enumerate() {
                let is_tile = |digit: Digit| usize::from(digit.get()) % TILES.len() == tile;
                let cells: Vec<Cell> = layout
                    .cells()
                    .filter(|&cell| puzzle.given(cell).is_some_and(is_tile))
                    .collect();
                view.tint(&mut self.canvas, &cells, color);
            }
        }
        view.paint(&mut self.canvas, &mut self.book.setter)?;
        let size = needs.symbols.size_in(view.pitch, press::SMALLEST_TYPE);
        if size >= press::SMALLEST_TYPE {
            let bold = Emphasis::Bold(Color::BLACK);
            needs.symbols.fill(&mut self.canvas, &view, puzzle, size, |_| bold);
        }
        Ok(())
    }
}
