//! The size of a page.

use std::fmt;
use std::str::FromStr;

use crate::PrintError;

pub(super) const POINTS_PER_INCH: f32 = 72.0;
pub(super) const POINTS_PER_MILLIMETRE: f32 = POINTS_PER_INCH / 25.4;
/// A millimetre and an inch, in the micrometres of [`Paper::Other`].
const MILLIMETRE: u32 = 1000;
const INCH: u32 = 25_400;
/// The shortest and the longest side of a page.
const SIDES: std::ops::RangeInclusive<u32> = 3 * INCH..=24 * INCH;
const OTHER_NAMES: [(&str, Paper); 4] = [
    ("a3", Paper::Other { width: 297 * MILLIMETRE, height: 420 * MILLIMETRE }),
    ("a6", Paper::Other { width: 105 * MILLIMETRE, height: 148 * MILLIMETRE }),
    ("b5", Paper::Other { width: 176 * MILLIMETRE, height: 250 * MILLIMETRE }),
    ("legal", Paper::Other { width: 17 * INCH / 2, height: 14 * INCH }),
];

/// The trimmed size of a page. It parses from a name, such as `a4`, `letter` or `legal`, or from a
/// width and a height: `8.5x11` in inches, or `148x210mm`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 x 297 mm.
    #[default]
    A4,
    /// 148 x 210 mm.
    A5,
    /// 8.5 x 11 in.
    Letter,
    /// 6 x 9 in.
    SixByNine,
    /// 8 x 10 in.
    EightByTen,
    /// Any other size with sides of 3 to 24 in. It is made by parsing.
    #[non_exhaustive]
    Other {
        /// In micrometres.
        width: u32,
        /// In micrometres.
        height: u32,
    },
}

impl Paper {
    pub(super) const USUAL: [Self; 5] =
        [Self::A4, Self::A5, Self::Letter, Self::SixByNine, Self::EightByTen];

    /// The width and height in points.
    pub fn size(self) -> (f32, f32) {
        let points = |side: u32| (f64::from(side) * 72.0 / f64::from(INCH)) as f32;
        let (width, height) = self.micrometres();
        (points(width), points(height))
    }

    fn micrometres(self) -> (u32, u32) {
        match self {
            Self::A4 => (210 * MILLIMETRE, 297 * MILLIMETRE),
            Self::A5 => (148 * MILLIMETRE, 210 * MILLIMETRE),
            Self::Letter => (17 * INCH / 2, 11 * INCH),
            Self::SixByNine => (6 * INCH, 9 * INCH),
            Self::EightByTen => (8 * INCH, 10 * INCH),
            Self::Other { width, height } => (width, height),
        }
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::A4 => f.pad("A4"),
            Self::A5 => f.pad("A5"),
            Self::Letter => f.pad("Letter"),
            _ => {
                let (width, height) = self.micrometres();
                let is_metric = [width, height].iter().any(|side| side % (INCH / 200) != 0);
                let (unit, name) = if is_metric { (MILLIMETRE, "mm") } else { (INCH, "") };
                let [width, height] = [width, height].map(|side| f64::from(side) / f64::from(unit));
                f.pad(&format!("{width}x{height}{name}"))
            }
        }
    }
}

impl FromStr for Paper {
    type Err = PrintError;

    fn from_str(name: &str) -> Result<Self, PrintError> {
        let mut plain = name.to_lowercase().replace('×', "x").replace(',', ".");
        plain.retain(|c| !c.is_whitespace());
        let usual = Self::USUAL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(&plain));
        let other = OTHER_NAMES.iter().find(|(name, _)| *name == plain).map(|&(_, paper)| paper);
        if let Some(paper) = usual.or(other) {
            return Ok(paper);
        }
        let units = [("mm", MILLIMETRE), ("cm", 10 * MILLIMETRE), ("in", INCH), ("\"", INCH)];
        let (ending, unit) =
            units.into_iter().find(|(ending, _)| plain.ends_with(ending)).unwrap_or(("in", INCH));
        let side = |text: &str| {
            let length: f64 = text.strip_suffix(ending).unwrap_or(text).parse().ok()?;
            length.is_finite().then(|| (length * f64::from(unit)).round() as u32)
        };
        let sides = plain.split_once('x').and_then(|(width, height)| side(width).zip(side(height)));
        let (width, height) = sides.ok_or_else(|| PrintError::Paper(name.into()))?;
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(PrintError::PaperSides(name.into()));
        }
        let usual = Self::USUAL.into_iter().find(|it| it.micrometres() == (width, height));
        Ok(usual.unwrap_or(Self::Other { width, height }))
    }
}
