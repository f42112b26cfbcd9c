//! The wrap-around cover: back, spine and front on one page, with a bleed all round.

mod back;
mod front;

use std::io::Write;

use super::paper::POINTS_PER_INCH;
use super::press;
use super::writer::BookWriter;
use crate::canvas::{Align, Canvas};
use crate::color::Color;
use crate::path::{Path, Point, Rect, point};
use crate::render::pdf::{About, Document, Sideways};
use crate::text::{HALF_DIGIT_HEIGHT, Weight, checked};
use crate::{Picture, PrintError};

const BLEED: f32 = 0.125 * POINTS_PER_INCH;
/// Text keeps at least this far from a trimmed edge or a fold of the front and the back.
const SAFE_MARGIN: f32 = 0.375 * POINTS_PER_INCH;
/// A fold may stray this far, so text on the spine keeps clear of it.
const FOLD_PLAY: f32 = 0.0625 * POINTS_PER_INCH;
const FEWEST_PAGES_WITH_SPINE_TEXT: usize = 80;
/// From the top of a capital to the foot of a g, at a size of 1.
const LINE_OF_INK: f32 = 1.0;
const LARGEST_SPINE_TYPE: f32 = 26.0;
const NAVY: [u8; 3] = [0x14, 0x34, 0x5f];
const AMBER: Color = Color::hex(0xffc531);

/// How a book's cover looks. Its size, title and author are the book's own.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cover {
    /// The red, green and blue of its ground.
    pub color: [u8; 3],
    /// For the back. A blank line ends a paragraph. Empty text leaves it out.
    pub blurb: Option<String>,
    /// Fills the front below the title, in place of a puzzle. It is cropped to fit.
    pub picture: Option<Picture>,
    /// Whether the front has the title, the subtitle and the author. If not, a picture fills it all.
    pub has_front_text: bool,
}

impl Default for Cover {
    fn default() -> Self {
        Self { color: NAVY, blurb: None, picture: None, has_front_text: true }
    }
}

/// The colours of a cover, which all follow from its ground.
#[derive(Clone, Copy)]
struct Palette {
    ground: Color,
    /// The pattern on the ground, and the spine.
    shade: Color,
    text: Color,
    accent: Color,
    on_accent: Color,
}

impl Palette {
    fn of(ground: Color) -> Self {
        let text = ground.ink();
        let (accent, on_accent) = match text {
            Color::WHITE => (AMBER, ground.mixed(Color::BLACK, 0.55)),
            _ => (Color(NAVY), Color::WHITE),
        };
        Self {
            ground,
            shade: ground.mixed(Color::WHITE, if text == Color::WHITE { 0.09 } else { 0.3 }),
            text,
            accent,
            on_accent,
        }
    }
}

/// A cover in the making.
pub(super) struct CoverSheet<'a, 'b> {
    book: &'b mut BookWriter<'a>,
    cover: &'b Cover,
    palette: Palette,
    pub canvas: Canvas,
    /// The spine's text, which runs from the left of this canvas down the book.
    pub spine_text: Canvas,
    /// The three parts, as they are trimmed.
    back: Rect,
    spine: Rect,
    front: Rect,
    pub warnings: Vec<String>,
}

impl<'a, 'b> CoverSheet<'a, 'b> {
    pub fn draw(book: &'b mut BookWriter<'a>, cover: &'b Cover) -> Result<Self, PrintError> {
        let (page, pages) = (book.metrics.page, book.pagination.pages.len());
        let back = Rect::new(point(BLEED, BLEED), page.x, page.y);
        let spine = Rect::new(point(back.right, BLEED), book.design.stock.spine(pages), page.y);
        let front = Rect::new(point(spine.right, BLEED), page.x, page.y);
        let mut sheet = Self {
            book,
            cover,
            palette: Palette::of(Color(cover.color)),
            canvas: Canvas::new(front.right + BLEED, front.bottom + BLEED),
            spine_text: Canvas::new(spine.height(), spine.width()),
            back,
            spine,
            front,
            warnings: Vec::new(),
        };
        sheet.draw_ground();
        sheet.draw_front()?;
        sheet.draw_back()?;
        if pages >= FEWEST_PAGES_WITH_SPINE_TEXT {
            sheet.draw_spine()?;
        }
        sheet.canvas.prepare_for_press(press::THINNEST_LINE);
        Ok(sheet)
    }

    pub fn write(&self, output: &mut dyn Write) -> Result<(), PrintError> {
        let mut document = Document::begin(&self.book.design.font, 1, output, &self.book.cancel)?;
        let corner = point(self.spine.right, self.spine.top);
        document.add_cover(&self.canvas, BLEED, Sideways { canvas: &self.spine_text, corner })?;
        document.finish(&About::default())
    }

    /// One colour runs round the whole book, so that a fold which strays does not show. A faint grid
    /// lies on the front and the back.
    fn draw_ground(&mut self) {
        let whole = Rect::new(Point::default(), self.canvas.width, self.canvas.height);
        self.canvas.fill(Path::rect(whole), self.palette.ground);
        let cell = self.front.width() / 6.0;
        let rows = (whole.height() / cell).ceil() as u8;
        let mut squares = Path::default();
        for (side, part) in [self.back, self.front].into_iter().enumerate() {
            for (row, col) in (0..rows).flat_map(|row| (0..6).map(move |col| (row, col))) {
                // The squares are scattered as the givens of a puzzle are.
                if (3 * usize::from(row) + 5 * usize::from(col) + usize::from(row * col) + side) % 7
                    < 3
                {
                    let centre = point(part.left, part.top)
                        + point(f32::from(col) + 0.5, f32::from(row) + 0.5) * cell;
                    let square = Rect::around(centre, 0.45 * cell);
                    if square.bottom < whole.bottom {
                        squares.append(Path::rounded(square, 0.1 * cell));
                    }
                }
            }
        }
        self.canvas.fill(squares, self.palette.ground.mixed(self.palette.shade, 0.6));
    }

    /// The title, and the author if there is room, as far as the smallest type allows.
    fn draw_spine(&mut self) -> Result<(), PrintError> {
        let (length, width) = (self.spine.height(), self.spine.width());
        let largest = ((width - 2.0 * FOLD_PLAY) / LINE_OF_INK).min(0.5 * width + 2.0);
        let largest = largest.min(LARGEST_SPINE_TYPE);
        let (setter, room) = (&mut self.book.setter, length - 3.0 * SAFE_MARGIN);
        let title = setter.one_line(&self.book.title, Weight::Bold, f32::INFINITY)?;
        let author = checked(self.book.design.author.as_deref(), "author")?.unwrap_or_default();
        let author = setter.one_line(author, Weight::Regular, f32::INFINITY)?;
        let with_author = largest.min(room / (title.width + author.width + 3.0));
        let has_author = !author.text.is_empty() && with_author >= press::SMALLEST_TYPE;
        let size = if has_author { with_author } else { largest.min(room / title.width) };
        if size < press::SMALLEST_TYPE {
            return Ok(());
        }
        // The ink is centred, descenders and all, since a thin spine has no room to spare.
        let author_ink = if has_author { author.ink } else { None };
        let ink = title.ink.into_iter().chain(author_ink).reduce(Rect::union);
        let baseline = width / 2.0 - ink.map_or(-HALF_DIGIT_HEIGHT, |it| it.centre().y) * size;
        let (canvas, Palette { text, accent, .. }) = (&mut self.spine_text, self.palette);
        if has_author {
            let end = (length - room) / 2.0;
            canvas.text(&title, point(end, baseline), Align::Left, size, text);
            canvas.text(&author, point(length - end, baseline), Align::Right, size, accent);
        } else {
            canvas.text(&title, point(length / 2.0, baseline), Align::Centre, size, text);
        }
        Ok(())
    }

    /// The room for text on the front or the back.
    fn inside(part: Rect) -> Rect {
        part.inset(SAFE_MARGIN.max(0.075 * part.width().min(part.height())))
    }
}
