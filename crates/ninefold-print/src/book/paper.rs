//! The size of a page.

use std::fmt;
use std::str::FromStr;

use crate::PrintError;

pub(super) const POINTS_PER_INCH: f32 = 72.0;
pub(super) const POINTS_PER_MILLIMETRE: f32 = POINTS_PER_INCH / 25.4;
/// A millimetre and an inch, in the micrometres of a [`Trim`].
const MILLIMETRE: u32 = 1000;
const INCH: u32 = 25_400;
/// The shortest and the longest side of a page.
const SIDES: std::ops::RangeInclusive<u32> = 3 * INCH..=24 * INCH;
const OTHER_NAMES: [(&str, Trim); 4] = [
    ("a3", Trim { width: 297 * MILLIMETRE, height: 420 * MILLIMETRE }),
    ("a6", Trim { width: 105 * MILLIMETRE, height: 148 * MILLIMETRE }),
    ("b5", Trim { width: 176 * MILLIMETRE, height: 250 * MILLIMETRE }),
    ("legal", Trim { width: 17 * INCH / 2, height: 14 * INCH }),
];

/// One of the usual sizes of a page. It parses from `a4`, `a5`, `letter`, `6x9` and `8x10`. For any
/// other, see [`Trim`].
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
}

impl Paper {
    pub(super) const ALL: [Self; 5] =
        [Self::A4, Self::A5, Self::Letter, Self::SixByNine, Self::EightByTen];

    /// The width and height in points.
    pub fn size(self) -> (f32, f32) {
        Trim::from(self).size()
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["A4", "A5", "Letter", "6x9", "8x10"][*self as usize])
    }
}

impl FromStr for Paper {
    type Err = PrintError;

    fn from_str(name: &str) -> Result<Self, PrintError> {
        let paper = name.parse().ok().and_then(Trim::paper);
        paper.ok_or_else(|| PrintError::Paper(name.into()))
    }
}

/// The trimmed size of a page, with sides of 3 to 24 in. It parses from a name, such as `a4`,
/// `letter` or `legal`, or from a width and a height: `8.5x11` in inches, or `148x210mm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trim {
    width: u32,
    height: u32,
}

impl Trim {
    /// The width and height in points.
    pub fn size(self) -> (f32, f32) {
        let points = |side: u32| (f64::from(side) * 72.0 / f64::from(INCH)) as f32;
        (points(self.width), points(self.height))
    }

    fn paper(self) -> Option<Paper> {
        Paper::ALL.into_iter().find(|&paper| self == paper.into())
    }
}

impl From<Paper> for Trim {
    fn from(paper: Paper) -> Self {
        let (width, height) = match paper {
            Paper::A4 => (210 * MILLIMETRE, 297 * MILLIMETRE),
            Paper::A5 => (148 * MILLIMETRE, 210 * MILLIMETRE),
            Paper::Letter => (17 * INCH / 2, 11 * INCH),
            Paper::SixByNine => (6 * INCH, 9 * INCH),
            Paper::EightByTen => (8 * INCH, 10 * INCH),
        };
        Self { width, height }
    }
}

impl fmt::Display for Trim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(paper) = self.paper() {
            return paper.fmt(f);
        }
        let sides = [self.width, self.height];
        let is_metric = sides.iter().any(|side| side % (INCH / 200) != 0);
        let (unit, name) = if is_metric { (MILLIMETRE, "mm") } else { (INCH, "") };
        let [width, height] = sides.map(|side| f64::from(side) / f64::from(unit));
        f.pad(&format!("{width}x{height}{name}"))
    }
}

impl FromStr for Trim {
    type Err = PrintError;

    fn from_str(name: &str) -> Result<Self, PrintError> {
        let mut plain = name.to_lowercase().replace('×', "x").replace(',', ".");
        plain.retain(|c| !c.is_whitespace());
        let usual = Paper::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(&plain));
        let other = OTHER_NAMES.iter().find(|(name, _)| *name == plain).map(|&(_, trim)| trim);
        if let Some(trim) = usual.map(Self::from).or(other) {
            return Ok(trim);
        }
        let units = [("mm", MILLIMETRE), ("cm", 10 * MILLIMETRE), ("in", INCH), ("\"", INCH)];
        let (ending, unit) =
            units.into_iter().find(|(ending, _)| plain.ends_with(ending)).unwrap_or(("in", INCH));
        let side = |text: &str| {
            let length: f64 = text.strip_suffix(ending).unwrap_or(text).parse().ok()?;
            length.is_finite().then(|| (length * f64::from(unit)).round() as u32)
        };
        let sides = plain.split_once('x').and_then(|(width, height)| side(width).zip(side(height)));
        let (width, height) = sides.ok_or_else(|| PrintError::Trim(name.into()))?;
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(PrintError::TrimSides(name.into()));
        }
        Ok(Self { width, height })
    }
}
