use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use rustybuzz::ttf_parser::{Face, GlyphId, OutlineBuilder, Permissions, name_id};

use crate::PrintError;
use crate::path::{Path, Point, Segment, point, quadratic};

/// A typeface in a regular and a bold weight. The default is Noto Sans, which covers Latin, Greek
/// and Cyrillic. Clones share their data.
///
/// ```
/// let refusal = ninefold_print::Font::new(b"not a font".to_vec()).unwrap_err();
/// assert!(refusal.to_string().contains("TrueType or OpenType"));
/// ```
#[derive(Clone)]
pub struct Font {
    regular: Arc<Cow<'static, [u8]>>,
    bold: Option<Arc<Cow<'static, [u8]>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Font {
    /// The copyright and licence of the built-in font, which must go with any program that holds
    /// it. Documents that are set in it need carry nothing.
    pub const LICENSE: &str = include_str!("../../LICENSE-FONT");

    /// A TrueType or OpenType font, or the first of a collection. It serves for bold type too.
    pub fn new(data: Vec<u8>) -> Result<Self, PrintError> {
        Ok(Self { regular: usable(data)?, bold: None })
    }

    /// This font with another for bold type.
    pub fn with_bold(self, data: Vec<u8>) -> Result<Self, PrintError> {
        Ok(Self { bold: Some(usable(data)?), ..self })
    }

    /// The weight that serves for `weight`.
    pub(crate) fn nearest(&self, weight: Weight) -> Weight {
        if self.bold.is_some() { weight } else { Weight::Regular }
    }

    pub(crate) fn data(&self, weight: Weight) -> &[u8] {
        match (weight, &self.bold) {
            (Weight::Bold, Some(bold)) => bold,
            _ => &self.regular,
        }
    }

    pub(crate) fn face(&self, weight: Weight) -> Face<'_> {
        Face::parse(self.data(weight), 0).expect("a font is parsed before it is accepted")
    }

    /// The PostScript name, in characters that are safe in any format.
    pub(crate) fn name(&self, weight: Weight) -> String {
        let names = self.face(weight).names().into_iter();
        let name = names.filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        let mut name = name.filter_map(|name| name.to_string()).next().unwrap_or_default();
        name.retain(|c| c.is_ascii_alphanumeric() || c == '-');
        name.truncate(63);
        if name.is_empty() { "Unnamed".into() } else { name }
    }

    /// A glyph at a size of 1, with its origin on the baseline.
    pub(crate) fn outline(&self, weight: Weight, glyph: u16) -> Path {
        let (face, mut tracer) = (self.face(weight), Tracer::default());
        face.outline_glyph(GlyphId(glyph), &mut tracer);
        let em = f32::from(face.units_per_em());
        tracer.path.map(|at| point(at.x / em, -at.y / em))
    }
}

impl Default for Font {
    fn default() -> Self {
        let built_in = |data| Arc::new(Cow::Borrowed(data));
        Self { regular: built_in(notosans::REGULAR_TTF), bold: Some(built_in(notosans::BOLD_TTF)) }
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Font").field(&self.name(Weight::Regular)).finish()
    }
}

fn usable(data: Vec<u8>) -> Result<Arc<Cow<'static, [u8]>>, PrintError> {
    let refuse = |cause: &str| Err(PrintError::Font(cause.into()));
    let face = match Face::parse(&data, 0) {
        Ok(face) => face,
        Err(cause) => return refuse(&format!("it is not a TrueType or OpenType file ({cause})")),
    };
    if face.tables().glyf.is_none() && face.tables().cff.is_none() {
        return refuse("it has no TrueType or CFF outlines");
    }
    if face.permissions() == Some(Permissions::Restricted) {
        return refuse("its licence forbids embedding");
    }
    Ok(Arc::new(Cow::Owned(data)))
}

#[derive(Default)]
struct Tracer {
    path: Path,
    at: Point,
}

impl Tracer {
    fn go(&mut self, x: f32, y: f32, segment: impl FnOnce(Point, Point) -> Segment) {
        self.path.0.push(segment(self.at, point(x, y)));
        self.at = point(x, y);
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.go(x, y, |_, to| Segment::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.go(x, y, |_, to| Segment::Line(to));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.go(x, y, |from, to| quadratic(from, point(x1, y1), to));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.go(x, y, |_, to| Segment::Cubic(point(x1, y1), point(x2, y2), to));
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}
