//! A page's content stream.

use ninefold::{Cancel, Cancelled};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Buf, Content, Name, Str, TextStr};

use super::file::COMPACT;
use super::pictures::name_of;
use super::subset::Subset;
use crate::Picture;
use crate::canvas::{Canvas, Item, LineStyle, Text};
use crate::color::Color;
use crate::path::{Path, Point, Rect, Segment, point};
use crate::render::rounded;
use crate::text::Weight;

/// Asking the `Cancel` costs about as much as writing an item.
const ITEMS_BETWEEN_CHECKS: usize = 1024;

pub(super) fn draw(
    canvas: &Canvas,
    subsets: &mut [Subset; 2],
    cancel: &Cancel,
) -> Result<Buf, Cancelled> {
    let mut stream = ContentStream {
        content: Content::with_settings(COMPACT),
        height: canvas.height,
        fill: None,
        stroke: None,
        font: None,
        line_start: None,
    };
    for (nth, (color, item)) in canvas.items.iter().enumerate() {
        if nth % ITEMS_BETWEEN_CHECKS == 0 {
            cancel.check()?;
        }
        match item {
            Item::Fill(path) => stream.fill(path, *color),
            Item::Stroke(path, LineStyle::Square(width)) if *width >= 1.0 => {
                stream.bars(path, *width, *color)
            }
            Item::Stroke(path, line_style) => stream.stroke(path, *line_style, *color),
            Item::Text(text) => stream.text(text, *color, &mut subsets[text.run.weight as usize]),
            Item::Picture(picture, place) => stream.picture(picture, *place),
        }
    }
    stream.end_text();
    Ok(stream.content.finish())
}

/// Tracks the graphics state, so that only changes are written.
struct ContentStream {
    content: Content,
    height: f32,
    fill: Option<Color>,
    stroke: Option<(LineStyle, Color)>,
    font: Option<(Weight, f32)>,
    /// Where the last text began, while a text object is open.
    line_start: Option<Point>,
}

impl ContentStream {
    fn flipped(&self, at: Point) -> Point {
        point(rounded(at.x), rounded(self.height - at.y))
    }

    fn end_text(&mut self) {
        if self.line_start.take().is_some() {
            self.content.end_text();
        }
    }

    /// Greys are written as greys, so that a press prints them with black ink alone.
    fn set_fill(&mut self, color: Color) {
        if self.fill.replace(color) != Some(color) {
            match channels(color) {
                [gray, ..] if color.is_gray() => self.content.set_fill_gray(gray),
                [red, green, blue] => self.content.set_fill_rgb(red, green, blue),
            };
        }
    }

    fn set_stroke(&mut self, line_style: LineStyle, color: Color) {
        if self.stroke.replace((line_style, color)) == Some((line_style, color)) {
            return;
        }
        match channels(color) {
            [gray, ..] if color.is_gray() => self.content.set_stroke_gray(gray),
            [red, green, blue] => self.content.set_stroke_rgb(red, green, blue),
        };
        let (cap, join) = match line_style {
            LineStyle::Square(_) => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
            _ => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
        };
        self.content
            .set_line_width(rounded(line_style.width()))
            .set_line_cap(cap)
            .set_line_join(join);
        self.content.set_dash_pattern(line_style.dashes().into_iter().flatten().map(rounded), 0.0);
    }

    fn fill(&mut self, path: &Path, color: Color) {
        self.end_text();
        self.set_fill(color);
        self.trace(path);
        self.content.fill_nonzero();
    }

    fn stroke(&mut self, path: &Path, line_style: LineStyle, color: Color) {
        self.end_text();
        self.set_stroke(line_style, color);
        self.trace(path);
        self.content.stroke();
    }

    /// Thick rules as one filled shape. Readers round each stroke to whole pixels, which on a
    /// screen makes one box line twice as heavy as the next.
    fn bars(&mut self, path: &Path, width: f32, color: Color) {
        self.end_text();
        self.set_fill(color);
        for [from, to] in path.sides() {
            let bar = Rect::around(from, width / 2.0).union(Rect::around(to, width / 2.0));
            let corner = self.flipped(point(bar.left, bar.bottom));
            self.content.rect(corner.x, corner.y, rounded(bar.width()), rounded(bar.height()));
        }
        self.content.fill_nonzero();
    }

    fn picture(&mut self, picture: &Picture, place: Rect) {
        self.end_text();
        let corner = self.flipped(point(place.left, place.bottom));
        let placing =
            [rounded(place.width()), 0.0, 0.0, rounded(place.height()), corner.x, corner.y];
        self.content.save_state().transform(placing);
        self.content.x_object(Name(name_of(picture).as_bytes())).restore_state();
    }

    fn trace(&mut self, path: &Path) {
        for segment in path.map(|at| self.flipped(at)).0 {
            match segment {
                Segment::Move(at) => self.content.move_to(at.x, at.y),
                Segment::Line(at) => self.content.line_to(at.x, at.y),
                Segment::Cubic(a, b, at) => self.content.cubic_to(a.x, a.y, b.x, b.y, at.x, at.y),
                Segment::Close => self.content.close_path(),
            };
        }
    }

    fn text(&mut self, text: &Text, color: Color, subset: &mut Subset) {
        let Text { run, origin, size } = text;
        if run.glyphs.is_empty() {
            return;
        }
        let (origin, size) = (self.flipped(*origin), rounded(*size));
        let last_start = self.line_start.replace(origin).unwrap_or_else(|| {
            self.content.begin_text();
            Point::default()
        });
        self.set_fill(color);
        if self.font.replace((run.weight, size)) != Some((run.weight, size)) {
            self.content.set_font(subset.name(), size);
        }
        // Steps repeat where positions do not, so they pack smaller.
        self.content.next_line(rounded(origin.x - last_start.x), rounded(origin.y - last_start.y));
        let needs_spelling = !subset.learn(run);
        if needs_spelling {
            let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(&run.text));
        }
        self.glyphs(text, subset);
        if needs_spelling {
            self.content.end_marked_content();
        }
    }

    fn glyphs(&mut self, Text { run, size, .. }: &Text, subset: &mut Subset) {
        let mut pen = 0.0;
        for level in run.glyphs.chunk_by(|one, next| one.at.y == next.at.y) {
            let rise = rounded(-level[0].at.y * size);
            if rise != 0.0 {
                self.content.set_rise(rise);
            }
            let mut shown = self.content.show_positioned();
            let (mut items, mut codes) = (shown.items(), Vec::new());
            for glyph in level {
                let kern = ((pen - glyph.at.x) * 1000.0).round();
                if kern != 0.0 {
                    items.show(Str(&std::mem::take(&mut codes))).adjust(kern);
                }
                let (code, advance) = subset.code_and_advance(glyph.id);
                codes.extend(code.to_be_bytes());
                pen += advance - kern / 1000.0;
            }
            items.show(Str(&codes));
            drop(items);
            drop(shown);
            if rise != 0.0 {
                self.content.set_rise(0.0);
            }
        }
    }
}

fn channels(color: Color) -> [f32; 3] {
    color.0.map(|level| rounded(f32::from(level) / 255.0))
}
