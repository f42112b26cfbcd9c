//! The back of a cover: the title, the blurb, what the book holds, and room for the barcode.

use super::CoverSheet;
use crate::PrintError;
use crate::book::metrics::BoardKind;
use crate::book::paper::POINTS_PER_INCH;
use crate::book::press;
use crate::book::text::blocks;
use crate::canvas::Align;
use crate::color::Color;
use crate::path::{Path, Point, Rect, point};
use crate::text::{Paragraph, Weight, checked};

/// The printer puts the barcode in a box of this size, this far from the spine and the foot.
const BARCODE: Point = point(2.0 * POINTS_PER_INCH, 1.2 * POINTS_PER_INCH);
const BARCODE_INSET: f32 = 0.25 * POINTS_PER_INCH;
/// A book with more sections than this does not list them.
const MOST_LISTED: usize = 7;
/// A sample puzzle is left out if it would be smaller.
const SMALLEST_SAMPLE: f32 = 130.0;

/// The text of the back at one size: each paragraph, and whether it has a bullet.
type Blocks = Vec<(Paragraph, bool)>;

impl CoverSheet<'_, '_> {
    pub(super) fn draw_back(&mut self) -> Result<(), PrintError> {
        let corner = point(self.back.right - BARCODE_INSET, self.back.bottom - BARCODE_INSET);
        let barcode = Rect::new(corner - BARCODE, BARCODE.x, BARCODE.y);
        self.canvas.fill(Path::rect(barcode), Color::WHITE);
        let mut room = Rect { bottom: barcode.top - BARCODE_INSET, ..Self::inside(self.back) };

        let mut size = 0.031 * self.back.width().min(self.back.height());
        let (title, space) = (self.book.title.clone(), point(room.width(), 0.2 * room.height()));
        let sizes = [press::SMALLEST_TYPE, 2.0 * size];
        let title = self.book.setter.heading(&title, Weight::Bold, sizes, space)?;
        let title = title.ok_or(PrintError::TooLong("title"))?;
        let top = point(room.left, room.top);
        room.top = self.canvas.paragraph(&title, top, Align::Left, self.palette.accent) + size;

        let height = |blocks: &Blocks| -> f32 {
            blocks.iter().map(|(lines, has_bullet)| lines.height() + gap(lines, *has_bullet)).sum()
        };
        let mut blocks = self.back_text(size, room.width())?;
        while height(&blocks) > room.height() {
            size *= 0.94;
            if size < press::SMALLEST_TYPE {
                return Err(PrintError::TooLong("blurb"));
            }
            blocks = self.back_text(size, room.width())?;
        }
        for (lines, has_bullet) in &blocks {
            let indent = if *has_bullet { bullet_indent(size) } else { 0.0 };
            if *has_bullet {
                let centre = point(room.left + 0.3 * size, room.top + lines.leading / 2.0);
                let bullet = Path::rounded(Rect::around(centre, 0.3 * size), 0.08 * size);
                self.canvas.fill(bullet, self.palette.accent);
            }
            let top = point(room.left + indent, room.top);
            let end = self.canvas.paragraph(lines, top, Align::Left, self.palette.text);
            room.top = end + gap(lines, *has_bullet);
        }
        let sample = Rect { top: room.top + size, ..room };
        if sample.height() >= SMALLEST_SAMPLE {
            let side = sample.height().min(0.62 * sample.width());
            let last = self.book.pagination.entries.len().saturating_sub(1);
            self.draw_puzzle(last, Rect::around(sample.centre(), side / 2.0), false)?;
        }
        Ok(())
    }

    fn back_text(&mut self, size: f32, width: f32) -> Result<Blocks, PrintError> {
        let blurb = self.cover.blurb.as_deref().unwrap_or(self.book.wording.get("cover-blurb"));
        let mut set = Blocks::new();
        for block in blocks(checked(Some(blurb), "blurb")?.unwrap_or_default()) {
            set.push((self.book.setter.paragraph(&block, size, width)?, false));
        }
        for feature in self.features() {
            set.push((
                self.book.setter.paragraph(&feature, size, width - bullet_indent(size))?,
                true,
            ));
        }
        Ok(set)
    }

    /// What a buyer wants to know.
    fn features(&self) -> Vec<String> {
        let (book, parts) = (&self.book, self.book.design.parts);
        let chapters = book.pagination.chapters.iter().filter(|it| it.kind == BoardKind::Puzzle);
        let mut features = vec![book.summary()];
        if (2..=MOST_LISTED).contains(&chapters.clone().count()) {
            let dash = book.setter.either("–", "-");
            features = chapters
                .map(|chapter| {
                    let (heading, count) = (book.heading(chapter), chapter.puzzles.len());
                    format!("{heading} {dash} {count} {}", book.puzzles_noun(count))
                })
                .collect();
        }
        let promises = [
            (true, "cover-one-solution"),
            (parts.answers, "cover-answers"),
            (parts.rules, "cover-rules"),
        ];
        let kept = promises.into_iter().filter(|&(is_kept, _)| is_kept);
        features.extend(kept.map(|(_, key)| book.wording.get(key).to_owned()));
        features.retain(|feature| !feature.trim().is_empty());
        features
    }
}

fn bullet_indent(size: f32) -> f32 {
    1.3 * size
}

/// The space after a paragraph.
fn gap(lines: &Paragraph, has_bullet: bool) -> f32 {
    lines.size * if has_bullet { 0.25 } else { 0.9 }
}
