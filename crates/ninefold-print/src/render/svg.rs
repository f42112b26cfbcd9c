//! Glyphs are drawn as outlines, so no font need be installed. An unseen copy of the text lies
//! over them, to be selected, searched and read aloud.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};

use base64::display::Base64Display;
use base64::engine::general_purpose::STANDARD;

use super::{fingerprint, rounded};
use crate::Font;
use crate::canvas::{Canvas, Item, LineStyle, Text};
use crate::color::Color;
use crate::path::{Path, Point, Segment};
use crate::text::Weight;

/// The size at which glyphs are defined.
const EM: f32 = 100.0;

pub(crate) struct Svg<'a> {
    pub canvas: &'a Canvas,
    pub font: &'a Font,
    pub title: &'a str,
    /// What follows the width and the height; nothing for pixels.
    pub unit: &'a str,
}

/// The id of each glyph's definition.
type Ids = BTreeMap<(Weight, u16), String>;

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (width, height) = (rounded(self.canvas.width), rounded(self.canvas.height));
        let unit = self.unit;
        writeln!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}{unit}\" height=\"{height}{unit}\" viewBox=\"0 0 {width} {height}\" role=\"img\">"
        )?;
        writeln!(f, "<title>{}</title>", escaped(self.title))?;
        let ids = self.define_glyphs(f)?;
        self.define_pictures(f)?;
        writeln!(f, r##"<rect width="{width}" height="{height}" fill="#ffffff"/>"##)?;
        for (color, item) in &self.canvas.items {
            match item {
                Item::Fill(path) => writeln!(f, r#"<path d="{}" fill="{color}"/>"#, data(path))?,
                Item::Stroke(path, line_style) => stroke(f, path, *line_style, *color)?,
                Item::Text(text) => glyphs(f, text, *color, &ids)?,
                Item::Picture(picture, place) => {
                    let [x, y, across, down] =
                        [place.left, place.top, place.width(), place.height()].map(rounded);
                    let (id, matrix) = (picture.id(), format!("{across} 0 0 {down} {x} {y}"));
                    writeln!(f, r##"<use xlink:href="#p{id:x}" transform="matrix({matrix})"/>"##)?;
                }
            }
        }
        writeln!(f, r#"<g fill-opacity="0" font-family="sans-serif">"#)?;
        for Text { run, origin, size } in self.texts() {
            let [x, y, size, length] = [origin.x, origin.y, *size, run.width * size].map(rounded);
            let text = escaped(&run.text);
            writeln!(
                f,
                r#"<text x="{x}" y="{y}" font-size="{size}" textLength="{length}">{text}</text>"#
            )?;
        }
        writeln!(f, "</g>\n</svg>")
    }
}

impl Svg<'_> {
    fn texts(&self) -> impl Iterator<Item = &Text> {
        self.canvas.items.iter().filter_map(|(_, item)| match item {
            Item::Text(text) => Some(text),
            _ => None,
        })
    }

    /// Each picture once, in a square of side 1.
    fn define_pictures(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut defined = BTreeSet::new();
        for (_, item) in &self.canvas.items {
            if let Item::Picture(picture, _) = item
                && defined.insert(picture.id())
            {
                let file = picture.encoded().map_err(|_| fmt::Error)?;
                let (id, data) = (picture.id(), Base64Display::new(&file, &STANDARD));
                writeln!(
                    f,
                    "<defs><image id=\"p{id:x}\" width=\"1\" height=\"1\" preserveAspectRatio=\"none\" \
                     xlink:href=\"data:image/png;base64,{data}\"/></defs>"
                )?;
            }
        }
        Ok(())
    }

    /// An id comes from its outline, so that pictures in one web page cannot swap glyphs.
    fn define_glyphs(&self, f: &mut Formatter<'_>) -> Result<Ids, fmt::Error> {
        let (mut ids, mut outlines) = (Ids::new(), BTreeMap::new());
        for Text { run, .. } in self.texts() {
            for glyph in &run.glyphs {
                ids.entry((run.weight, glyph.id)).or_insert_with(|| {
                    let outline = self.font.outline(run.weight, glyph.id);
                    let outline = data(&outline.placed(Point::default(), EM)).to_string();
                    let id = format!("g{:010x}", fingerprint(outline.as_bytes()) >> 24);
                    outlines.insert(id.clone(), outline);
                    id
                });
            }
        }
        writeln!(f, "<defs>")?;
        outlines
            .iter()
            .try_for_each(|(id, data)| writeln!(f, r#"<path id="{id}" d="{data}"/>"#))?;
        writeln!(f, "</defs>")?;
        Ok(ids)
    }
}

fn glyphs(f: &mut Formatter<'_>, text: &Text, color: Color, ids: &Ids) -> fmt::Result {
    let [x, y] = [text.origin.x, text.origin.y].map(rounded);
    let scale = text.size / EM;
    write!(f, r#"<g transform="translate({x} {y}) scale({scale:.4})" fill="{color}">"#)?;
    for glyph in &text.run.glyphs {
        write!(f, r##"<use xlink:href="#{}""##, ids[&(text.run.weight, glyph.id)])?;
        for (axis, offset) in [('x', glyph.at.x), ('y', glyph.at.y)] {
            if offset != 0.0 {
                write!(f, r#" {axis}="{}""#, rounded(offset * EM))?;
            }
        }
        f.write_str("/>")?;
    }
    writeln!(f, "</g>")
}

fn stroke(f: &mut Formatter<'_>, path: &Path, line_style: LineStyle, color: Color) -> fmt::Result {
    let (data, width) = (data(path), rounded(line_style.width()));
    write!(f, r#"<path d="{data}" fill="none" stroke="{color}" stroke-width="{width}" "#)?;
    if let Some([dash, gap]) = line_style.dashes().map(|lengths| lengths.map(rounded)) {
        write!(f, r#"stroke-dasharray="{dash} {gap}" "#)?;
    }
    match line_style {
        LineStyle::Square(_) => writeln!(f, r#"stroke-linecap="square"/>"#),
        _ => writeln!(f, r#"stroke-linecap="round" stroke-linejoin="round"/>"#),
    }
}

fn data(path: &Path) -> impl Display {
    let pair = |at: Point| fmt::from_fn(move |f| write!(f, "{} {}", rounded(at.x), rounded(at.y)));
    fmt::from_fn(move |f| {
        path.0.iter().try_for_each(|segment| match *segment {
            Segment::Move(at) => write!(f, "M{}", pair(at)),
            Segment::Line(at) => write!(f, "L{}", pair(at)),
            Segment::Cubic(a, b, at) => write!(f, "C{} {} {}", pair(a), pair(b), pair(at)),
            Segment::Close => f.write_str("Z"),
        })
    })
}

fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;")
}
