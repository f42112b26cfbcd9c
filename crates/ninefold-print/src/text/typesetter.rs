//! From a line of text to placed glyphs, with the font's kerning, ligatures and accents.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use rustybuzz::ttf_parser::{GlyphId, Tag};
use rustybuzz::{BufferFlags, Direction, Face, Feature, Script, ShapePlan, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use super::{Font, Weight};
use crate::PrintError;
use crate::path::{Point, Rect, point};

/// One shaped line. Lengths are for a size of 1.
#[derive(Debug)]
pub(crate) struct TextRun {
    pub text: String,
    pub weight: Weight,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    /// The bounds of the outlines, if there are any.
    pub ink: Option<Rect>,
}

#[derive(Debug)]
pub(crate) struct Glyph {
    pub id: u16,
    pub at: Point,
    /// The bytes of the text that it shows, alone or with its neighbours.
    pub cluster: Range<usize>,
}

/// Shaped lines are kept for reuse up to this many, since most of a book's labels never recur.
const MOST_KEPT_RUNS: usize = 4096;

pub(crate) struct Typesetter<'a> {
    font: &'a Font,
    faces: [Face<'a>; 2],
    /// Making a plan costs far more than shaping a label with it.
    plans: HashMap<(Weight, Direction, Script), ShapePlan>,
    runs: [HashMap<String, Arc<TextRun>>; 2],
}

impl<'a> Typesetter<'a> {
    pub fn new(font: &'a Font) -> Self {
        let faces =
            [Weight::Regular, Weight::Bold].map(|weight| Face::from_face(font.face(weight)));
        Self { font, faces, plans: HashMap::new(), runs: Default::default() }
    }

    pub fn regular(&mut self, text: &str) -> Result<Arc<TextRun>, PrintError> {
        self.run(text, Weight::Regular)
    }

    pub fn bold(&mut self, text: &str) -> Result<Arc<TextRun>, PrintError> {
        self.run(text, Weight::Bold)
    }

    pub fn run(&mut self, text: &str, weight: Weight) -> Result<Arc<TextRun>, PrintError> {
        let weight = self.font.nearest(weight);
        if let Some(run) = self.runs[weight as usize].get(text) {
            return Ok(Arc::clone(run));
        }
        let mut run =
            TextRun { text: text.into(), weight, glyphs: Vec::new(), width: 0.0, ink: None };
        for (stretch, direction) in stretches(text) {
            self.extend(&mut run, stretch, direction)?;
        }
        let run = Arc::new(run);
        let kept = &mut self.runs[weight as usize];
        if kept.len() == MOST_KEPT_RUNS {
            kept.clear();
        }
        kept.insert(text.into(), Arc::clone(&run));
        Ok(run)
    }

    /// `fine` if the font has its characters, so that our own punctuation never rules a font out.
    pub fn either(&self, fine: &'static str, plain: &'static str) -> &'static str {
        let has = |c| self.faces.iter().all(|face| face.glyph_index(c).is_some());
        if fine.chars().all(has) { fine } else { plain }
    }

    /// Our own `text` in regular type, with a plain sign for each fine one that the font lacks.
    pub fn plainly(&mut self, text: &str) -> Result<Arc<TextRun>, PrintError> {
        let mut text = text.to_owned();
        for (fine, plain) in [("×", "x"), ("÷", "/"), ("−", "-")] {
            if text.contains(fine) {
                text = text.replace(fine, self.either(fine, plain));
            }
        }
        self.regular(&text)
    }

    /// Adds the glyphs for one stretch of the run's text.
    fn extend(
        &mut self,
        run: &mut TextRun,
        stretch: Range<usize>,
        direction: Direction,
    ) -> Result<(), PrintError> {
        let face = &self.faces[run.weight as usize];
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&run.text[stretch.clone()]);
        buffer.set_direction(direction);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let plan = self.plans.entry((run.weight, direction, script)).or_insert_with(|| {
            let lining_figures = Feature::new(Tag::from_bytes(b"lnum"), 1, ..);
            ShapePlan::new(face, direction, Some(script), None, &[lining_figures])
        });
        let shaped = rustybuzz::shape_with_plan(face, plan, buffer);

        let start_of = |cluster: u32| stretch.start + cluster as usize;
        let mut starts: Vec<_> = shaped.glyph_infos().iter().map(|g| start_of(g.cluster)).collect();
        starts.sort_unstable();
        let em = face.units_per_em() as f32;
        for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let (id, start) = (glyph.glyph_id as u16, start_of(glyph.cluster));
            let next = starts.get(starts.partition_point(|&other| other <= start));
            let cluster = start..next.copied().unwrap_or(stretch.end);
            let at = point(run.width + place.x_offset as f32 / em, -place.y_offset as f32 / em);
            let ink = ink_of(face, id, at);
            let shown = &run.text[cluster.clone()];
            // A colour font may have a picture for a character, but no outline to print.
            let is_hollow = ink.is_none() && !shown.starts_with(char::is_whitespace);
            if id == 0 || (is_hollow && place.x_advance != 0) {
                let lacking = shown.chars().find(|&c| face.glyph_index(c).is_none());
                let character = lacking.or(shown.chars().next()).unwrap_or_default();
                let font = self.font.name(run.weight);
                return Err(PrintError::MissingCharacter { font, character });
            }
            run.ink = run.ink.into_iter().chain(ink).reduce(Rect::union);
            run.glyphs.push(Glyph { id, at, cluster });
            run.width += place.x_advance as f32 / em;
        }
        Ok(())
    }
}

/// The parts of `text` that each run one way, from left to right on the page.
fn stretches(text: &str) -> Vec<(Range<usize>, Direction)> {
    if text.is_ascii() {
        return vec![(0..text.len(), Direction::LeftToRight)];
    }
    let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let direction = |start: usize| {
        if levels[start].is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight }
    };
    stretches.into_iter().map(|stretch| (stretch.clone(), direction(stretch.start))).collect()
}

fn ink_of(face: &Face, glyph: u16, at: Point) -> Option<Rect> {
    let bounds = face.glyph_bounding_box(GlyphId(glyph))?;
    let scaled = |units: i16| f32::from(units) / face.units_per_em() as f32;
    Some(Rect {
        left: at.x + scaled(bounds.x_min),
        top: at.y - scaled(bounds.y_max),
        right: at.x + scaled(bounds.x_max),
        bottom: at.y - scaled(bounds.y_min),
    })
}
