//! A picture is painted and packed one band of rows at a time, so its size does not set the memory.

use std::collections::HashMap;
use std::io::Write;

use ninefold::Cancel;
use tiny_skia::{
    ColorU8, FillRule, FilterQuality, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint,
    Stroke, StrokeDash, Transform,
};

use crate::canvas::{Canvas, Item, LineStyle, Text};
use crate::path::{Path, Point, Rect, Segment, point};
use crate::text::Weight;
use crate::{Font, Picture, PrintError};

/// The limits of a picture's width and height.
const SHORTEST_SIDE: u32 = 16;
const LONGEST_SIDE: u32 = 10_000;
/// A band of this many pixels takes 8 MB.
const BAND_PIXELS: u32 = 2 << 20;
/// Snapping and smoothing can carry ink this many pixels past a path.
const SPILL: f32 = 2.0;
const POINTS_PER_METRE: f32 = 72.0 / 0.0254;

/// A canvas that `is_printed` is measured in points, and its file states its resolution.
pub(crate) fn write(
    canvas: &Canvas,
    font: &Font,
    width: u32,
    is_printed: bool,
    output: impl Write,
    cancel: &Cancel,
) -> Result<(), PrintError> {
    let scale = width as f32 / canvas.width;
    let height = (canvas.height * scale).round() as u32;
    let out_of_range = PrintError::Pixels { width, height, most: LONGEST_SIDE };
    if [width, height].iter().any(|side| !(SHORTEST_SIDE..=LONGEST_SIDE).contains(side)) {
        return Err(out_of_range);
    }
    let band_height = height.min(BAND_PIXELS / width);
    let pixels = Pixmap::new(width, band_height).ok_or(out_of_range)?;
    let mut band =
        Band { pixels, top: 0.0, scale, font, glyphs: HashMap::new(), pictures: HashMap::new() };

    let mut encoder = png::Encoder::new(output, width, height);
    encoder.set_color(png::ColorType::Rgba);
    if is_printed {
        let dots = (scale * POINTS_PER_METRE).round() as u32;
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: dots,
            yppu: dots,
            unit: png::Unit::Meter,
        }));
    }
    let mut file = encoder.write_header().map_err(encoding_error)?;
    let mut rows = file.stream_writer().map_err(encoding_error)?;
    for top in (0..height).step_by(band_height as usize) {
        band.paint(canvas, top, cancel)?;
        // Every pixel is opaque, so its premultiplied bytes are its plain ones.
        let row_bytes = width as usize * tiny_skia::BYTES_PER_PIXEL;
        for row in band.pixels.data().chunks(row_bytes).take((height - top) as usize) {
            cancel.check()?;
            rows.write_all(row).map_err(PrintError::of_output)?;
        }
    }
    rows.finish().map_err(encoding_error)?;
    file.finish().map_err(encoding_error)
}

fn encoding_error(error: png::EncodingError) -> PrintError {
    match error {
        png::EncodingError::IoError(error) => PrintError::of_output(error),
        _ => PrintError::Encoding(error.to_string()),
    }
}

/// Some rows of a picture.
struct Band<'a> {
    pixels: Pixmap,
    /// The first row.
    top: f32,
    /// Pixels for each unit of the canvas.
    scale: f32,
    font: &'a Font,
    glyphs: HashMap<(Weight, u16), Path>,
    /// By their ids, and how many times they were shrunk.
    pictures: HashMap<(u64, u32), Option<Pixmap>>,
}

impl Band<'_> {
    fn paint(&mut self, canvas: &Canvas, top: u32, cancel: &Cancel) -> Result<(), PrintError> {
        self.top = top as f32;
        self.pixels.fill(tiny_skia::Color::WHITE);
        for (color, item) in &canvas.items {
            if !self.shows(item) {
                continue;
            }
            cancel.check()?;
            let (mut paint, [red, green, blue]) = (Paint::default(), color.0);
            paint.set_color_rgba8(red, green, blue, u8::MAX);
            match item {
                Item::Fill(path) => {
                    let path = path.map(|at| self.in_pixels(at));
                    fill(&mut self.pixels, &path, &paint);
                }
                Item::Stroke(path, line_style) => {
                    let path = path.map(|at| self.in_pixels(at));
                    stroke(&mut self.pixels, path, *line_style, self.scale, &paint);
                }
                Item::Text(text) => self.text(text, &paint),
                Item::Picture(picture, place) => self.picture(picture, *place),
            }
        }
        Ok(())
    }

    /// Whether `item` may have ink in these rows.
    fn shows(&self, item: &Item) -> bool {
        let heights = match item {
            Item::Fill(path) => path.bounds().map(|bounds| (bounds.top, bounds.bottom)),
            Item::Stroke(path, line_style) => {
                let reach = line_style.width();
                path.bounds().map(|bounds| (bounds.top - reach, bounds.bottom + reach))
            }
            Item::Picture(_, place) => Some((place.top, place.bottom)),
            Item::Text(Text { run, origin, size }) => {
                run.ink.map(|ink| (origin.y + ink.top * size, origin.y + ink.bottom * size))
            }
        };
        let band_bottom = self.top + self.pixels.height() as f32;
        heights.is_some_and(|(top, bottom)| {
            top * self.scale < band_bottom + SPILL && bottom * self.scale > self.top - SPILL
        })
    }

    fn text(&mut self, Text { run, origin, size }: &Text, paint: &Paint) {
        for glyph in &run.glyphs {
            let origin = self.in_pixels(*origin + glyph.at * *size);
            let outline = (self.glyphs.entry((run.weight, glyph.id)))
                .or_insert_with(|| self.font.outline(run.weight, glyph.id));
            fill(&mut self.pixels, &outline.placed(origin, size * self.scale), paint);
        }
    }

    fn picture(&mut self, picture: &Picture, place: Rect) {
        let corner = self.in_pixels(point(place.left, place.top));
        let size = point(place.width(), place.height()) * self.scale;
        // The filter looks only at near pixels, so a large picture is first averaged down.
        let factor = (picture.size().0 as f32 / size.x) as u32;
        let convert = || premultiplied(&picture.shrunk(factor));
        if let Some(source) = self.pictures.entry((picture.id(), factor)).or_insert_with(convert) {
            let (across, down) = (size.x / source.width() as f32, size.y / source.height() as f32);
            let placing = Transform::from_row(across, 0.0, 0.0, down, corner.x, corner.y);
            let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
            self.pixels.draw_pixmap(0, 0, source.as_ref(), &paint, placing, None);
        }
    }

    fn in_pixels(&self, at: Point) -> Point {
        at * self.scale - point(0.0, self.top)
    }
}

fn premultiplied(picture: &Picture) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(picture.size().0, picture.size().1)?;
    for (to, &[red, green, blue, opacity]) in pixmap.pixels_mut().iter_mut().zip(picture.pixels()) {
        *to = ColorU8::from_rgba(red, green, blue, opacity).premultiply();
    }
    Some(pixmap)
}

fn fill(pixels: &mut Pixmap, path: &Path, paint: &Paint) {
    if let Some(path) = converted(path) {
        pixels.fill_path(&path, paint, FillRule::Winding, Transform::identity(), None);
    }
}

fn stroke(pixels: &mut Pixmap, mut path: Path, line_style: LineStyle, scale: f32, paint: &Paint) {
    let mut stroke = Stroke { width: line_style.width() * scale, ..Stroke::default() };
    if let LineStyle::Square(_) = line_style {
        // Lines that cover whole pixels are equally sharp and equally dark at any scale.
        (stroke.width, stroke.line_cap) = (stroke.width.round().max(1.0), LineCap::Square);
        let half = stroke.width / 2.0;
        // `round` would send a half above the band the other way than one within it.
        let snapped = |middle: f32| (middle - half + 0.5).floor() + half;
        path = path.map(|at| point(snapped(at.x), snapped(at.y)));
    } else {
        (stroke.line_cap, stroke.line_join) = (LineCap::Round, LineJoin::Round);
        let dashes = line_style.dashes().map(|lengths| lengths.map(|length| length * scale));
        stroke.dash = dashes.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0));
    }
    if let Some(path) = converted(&path) {
        pixels.stroke_path(&path, paint, &stroke, Transform::identity(), None);
    }
}

/// `None` for a path with nothing in it, such as a space.
fn converted(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(at) => builder.move_to(at.x, at.y),
            Segment::Line(at) => builder.line_to(at.x, at.y),
            Segment::Cubic(a, b, at) => builder.cubic_to(a.x, a.y, b.x, b.y, at.x, at.y),
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}
