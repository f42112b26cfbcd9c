//! Colours, and how well a colour's name fits one.

use super::super::prose::Idea::{self, *};
use super::super::prose::Ideas;

/// A colour as it looks on white paper. Each part runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in super::super) struct Colour([f32; 3]);

/// Each name, with the hue in degrees and the lightness that it brings to mind.
const HUES: [(Idea, &str, f32, f32); 11] = [
    (Red, "red", 0.0, 0.55),
    (Orange, "orange", 30.0, 0.55),
    (Peach, "peach", 22.0, 0.82),
    (Brown, "brown", 28.0, 0.3),
    (Yellow, "yellow", 52.0, 0.6),
    (Green, "green", 112.0, 0.6),
    (Teal, "teal", 175.0, 0.5),
    (Blue, "blue", 210.0, 0.62),
    (Lavender, "lavender", 268.0, 0.8),
    (Purple, "purple", 285.0, 0.55),
    (Pink, "pink", 315.0, 0.72),
];
const GREYS: [(Idea, &str, f32); 3] =
    [(Black, "black", 0.0), (Grey, "grey", 0.65), (White, "white", 1.1)];

impl Colour {
    /// The misfit of a name that nobody would use for a colour.
    pub const NO_FIT: f32 = 200.0;

    /// Reads a CSS colour; `None` if nothing would be seen. One that is not understood is grey.
    pub fn parse(css: &str) -> Option<Self> {
        let css = match css {
            "" | "none" | "transparent" => return None,
            "black" | "#0" => "#000",
            "white" | "#F" => "#fff",
            _ => css,
        };
        let Ok(colour) = csscolorparser::parse(css) else { return Some(Self([0.5; 3])) };
        let on_white = |part: f32| 1.0 - (1.0 - part) * colour.a;
        (colour.a > 0.02).then(|| Self([colour.r, colour.g, colour.b].map(on_white)))
    }

    fn range(self) -> (f32, f32) {
        let [red, green, blue] = self.0;
        (red.min(green).min(blue), red.max(green).max(blue))
    }

    pub fn is_white(self) -> bool {
        self.range().0 > 0.96
    }

    pub fn is_black(self) -> bool {
        self.range().1 < 0.4
    }

    /// The most by which a part differs.
    pub fn distance(self, other: Self) -> f32 {
        (0..3).map(|part| (self.0[part] - other.0[part]).abs()).fold(0.0, f32::max)
    }

    /// How badly the best of the colour names among `ideas` fits, roughly in degrees of hue.
    pub fn misfit(self, ideas: Ideas) -> f32 {
        let named = self.misfits().filter(|&(idea, ..)| ideas.has(idea));
        named.map(|(.., misfit)| misfit).fold(Self::NO_FIT, f32::min)
    }

    pub fn name(self) -> &'static str {
        self.misfits().min_by(|one, other| one.2.total_cmp(&other.2)).map_or("", |best| best.1)
    }

    fn misfits(self) -> impl Iterator<Item = (Idea, &'static str, f32)> {
        /// With less difference between its parts, a colour has no hue to speak of.
        const LEAST_CHROMA: f32 = 0.08;
        let (least, most) = self.range();
        let (chroma, lightness) = (most - least, (most + least) / 2.0);
        let [red, green, blue] = self.0;
        let hue = csscolorparser::Color::new(red, green, blue, 1.0).to_hsla()[0];
        let greys = GREYS.map(|(idea, name, usual)| {
            (idea, name, 250.0 * chroma + 80.0 * (lightness - usual).abs())
        });
        let hues = HUES.map(|(idea, name, usual_hue, usual)| {
            let turn = (hue - usual_hue).abs();
            let misfit = turn.min(360.0 - turn) + 40.0 * (lightness - usual).abs();
            (idea, name, if chroma < LEAST_CHROMA { Self::NO_FIT } else { misfit })
        });
        greys.into_iter().chain(hues)
    }
}
