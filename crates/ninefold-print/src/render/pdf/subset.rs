//! The glyphs that a document uses of one weight, embedded with the text that they stand for.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Rect, Ref, Str};
use rustybuzz::ttf_parser::{Face, GlyphId};
use subsetter::GlyphRemapper;

use super::file::PdfFile;
use crate::render::{fingerprint, rounded};
use crate::text::{TextRun, Weight};
use crate::{Font, PrintError};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Subset<'a> {
    font: &'a Font,
    weight: Weight,
    face: Face<'a>,
    codes: GlyphRemapper,
    /// What each glyph reads as.
    meanings: BTreeMap<u16, String>,
}

impl<'a> Subset<'a> {
    pub fn new(font: &'a Font, weight: Weight) -> Self {
        let face = font.face(weight);
        Self { font, weight, face, codes: GlyphRemapper::new(), meanings: BTreeMap::new() }
    }

    /// Its name among the page's resources.
    pub fn name(&self) -> Name<'static> {
        Name([b"R", b"B"][self.weight as usize])
    }

    /// Notes what the glyphs of `run` read as, and tells whether they then spell its text.
    pub fn learn(&mut self, run: &TextRun) -> bool {
        let mut spells = true;
        for cluster in run.glyphs.chunk_by(|one, next| one.cluster == next.cluster) {
            let text = &run.text[cluster[0].cluster.clone()];
            spells &= match cluster {
                [glyph] => self.meanings.entry(glyph.id).or_insert_with(|| text.into()) == text,
                _ => false,
            };
        }
        spells
    }

    /// The glyph's number in the subset, and how far it moves the pen at a size of 1.
    pub fn code_and_advance(&mut self, glyph: u16) -> (u16, f32) {
        (self.codes.remap(glyph), self.advance(glyph) / 1000.0)
    }

    /// The font file cut down to the glyphs in use; `None` if there are none.
    pub fn program(&self) -> Result<Option<Vec<u8>>, PrintError> {
        // Glyph 0 is always kept.
        if self.codes.num_gids() <= 1 {
            return Ok(None);
        }
        let program = subsetter::subset(self.font.data(self.weight), 0, &self.codes);
        program
            .map(Some)
            .map_err(|cause| PrintError::Font(format!("it cannot be subset ({cause})")))
    }

    /// Writes the font's objects around its deflated program, and returns the one that pages name.
    pub fn embed(&self, program: &[u8], file: &mut PdfFile) -> Result<Ref, PrintError> {
        let [font, glyphs, descriptor, outlines, meanings] = [(); 5].map(|()| file.reserve());
        let name = format!("{}+{}", tag(program), self.font.name(self.weight));
        let name = Name(name.as_bytes());
        let is_true_type = self.face.tables().glyf.is_some();

        file.add(font, |object| {
            let mut outer = object.type0_font(font);
            outer.base_font(name).encoding_predefined(Name(b"Identity-H"));
            outer.descendant_font(glyphs).to_unicode(meanings);
        })?;
        file.add(glyphs, |object| {
            let mut inner = object.cid_font(glyphs);
            inner.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 });
            inner.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
            let widths = self.codes.remapped_gids().map(|glyph| self.advance(glyph));
            inner.widths().consecutive(0, widths);
            if is_true_type {
                inner.cid_to_gid_map_predefined(Name(b"Identity"));
            }
        })?;
        file.add(descriptor, |object| {
            let mut metrics = object.font_descriptor(descriptor);
            self.describe(metrics.name(name));
            if is_true_type {
                metrics.font_file2(outlines);
            } else {
                metrics.font_file3(outlines);
            }
        })?;
        file.add(outlines, |object| {
            let mut stream = object.stream(outlines, program);
            stream.filter(Filter::FlateDecode);
            if !is_true_type {
                stream.pair(Name(b"Subtype"), Name(b"OpenType"));
            }
        })?;
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&glyph, text) in &self.meanings {
            map.pair_with_multiple(self.codes.get(glyph).unwrap_or(0), text.chars());
        }
        file.add(meanings, |object| {
            object.cmap(meanings, &map.finish());
        })?;
        Ok(font)
    }

    fn describe(&self, metrics: &mut pdf_writer::writers::FontDescriptor) {
        let (face, bounds) = (&self.face, self.face.global_bounding_box());
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|u| self.thousandths(u));
        metrics.flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        metrics
            .ascent(self.thousandths(face.ascender()))
            .descent(self.thousandths(face.descender()));
        metrics.cap_height(self.thousandths(face.capital_height().unwrap_or(face.ascender())));
        // Fonts do not record the width of their stems, which readers need only as a hint.
        metrics.italic_angle(face.italic_angle()).stem_v(f32::from(face.weight().to_number() / 5));
    }

    fn advance(&self, glyph: u16) -> f32 {
        self.thousandths(self.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0))
    }

    fn thousandths(&self, units: impl Into<f32>) -> f32 {
        rounded(units.into() * 1000.0 / f32::from(self.face.units_per_em()))
    }
}

/// The six capitals that tell one subset of a font from another.
fn tag(program: &[u8]) -> String {
    fingerprint(program).to_le_bytes()[..6]
        .iter()
        .map(|byte| char::from(b'A' + byte % 26))
        .collect()
}
