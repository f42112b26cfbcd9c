//! What a figure is made of.

use serde::Serialize;

use super::Point;

/// One thing to paint: first its fill, then its stroke.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Element {
    /// What it lies in front of.
    pub layer: Layer,
    /// Where it lies.
    pub form: Form,
    /// The ink of its inside, or of its text.
    pub fill: Option<Ink>,
    /// The pen and ink of its lines.
    pub stroke: Option<(Pen, Ink)>,
}

/// The layers, from back to front. Digits and notes go in front of them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    /// Shaded cells. A painter's own highlights go just in front of them.
    Ground,
    /// Clues that pass under the grid, such as thermometers.
    Under,
    /// The borders of cells, boxes and regions.
    Grid,
    /// Clues that cover the grid, such as dots.
    Over,
}

/// The geometry of an element.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Form {
    /// Open lines, each through its points in turn.
    Lines(Vec<Vec<Point>>),
    /// Closed polygons, filled by the non-zero rule.
    Polygons(Vec<Vec<Point>>),
    /// A circle.
    Circle {
        /// Its middle.
        centre: Point,
        /// Half of its width.
        radius: f32,
    },
    /// One line of text.
    Text {
        /// The characters.
        text: String,
        /// A point halfway up the height of a digit.
        at: Point,
        /// Which part of the line stands at that point.
        anchor: Anchor,
        /// The size of the type.
        size: f32,
    },
}

/// A part of a line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

/// How a line is drawn. The painter chooses the widths of borders; other lines have round ends and
/// corners.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Pen {
    /// The thin border between two cells.
    CellBorder,
    /// The thick border of a box, a region or the board.
    BoxBorder,
    /// An unbroken line of this width.
    Solid(f32),
    /// A broken line.
    Dashed {
        /// Its width.
        width: f32,
        /// The length of a dash, before its round ends are added.
        dash: f32,
        /// The distance from one dash to the next.
        gap: f32,
    },
}

/// A colour by its role, so that a dark screen can choose its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ink {
    /// The colour of the givens.
    Text,
    /// The colour of an empty cell.
    Paper,
    /// A thin line that must not compete with the digits.
    Quiet,
    /// A thin line that digits are written over, such as an arrow.
    Steel,
    /// The tint of a shaded cell.
    Shade,
    /// Black on any background, where the colour is the clue.
    Black,
    /// White on any background, where the colour is the clue.
    White,
    /// Grey. Digits can be read on it, and on each colour that follows.
    Gray,
    /// Red.
    Red,
    /// Orange.
    Orange,
    /// Yellow.
    Yellow,
    /// Green.
    Green,
    /// Teal.
    Teal,
    /// Blue.
    Blue,
    /// Purple.
    Purple,
    /// Pink.
    Pink,
    /// A red tint for a whole cell.
    PaleRed,
    /// A yellow tint for a whole cell.
    PaleYellow,
    /// A green tint for a whole cell.
    PaleGreen,
    /// A blue tint for a whole cell.
    PaleBlue,
    /// A purple tint for a whole cell.
    PalePurple,
}

/// Whether a figure may use colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Inks {
    /// Each kind of line has the colour by which solvers know it.
    #[default]
    Color,
    /// Only greys: each kind of line has a pattern of its own.
    Gray,
}

impl Ink {
    /// Its red, green and blue on white paper.
    pub const fn rgb(self) -> [u8; 3] {
        let hex: u32 = match self {
            Self::Text | Self::Black => 0x000000,
            Self::Paper | Self::White => 0xffffff,
            Self::Quiet => 0x505050,
            Self::Steel => 0x969696,
            Self::Shade => 0xdfdfdf,
            Self::Gray => 0xc4c4c4,
            Self::Red => 0xf59a94,
            Self::Orange => 0xffbe82,
            Self::Yellow => 0xecd24a,
            Self::Green => 0x74dc78,
            Self::Teal => 0x58cfc0,
            Self::Blue => 0x6cc2f2,
            Self::Purple => 0xbba6f2,
            Self::Pink => 0xf5a0ea,
            Self::PaleRed => 0xfbd5d2,
            Self::PaleYellow => 0xfaf0b4,
            Self::PaleGreen => 0xcdf0cd,
            Self::PaleBlue => 0xcfe8fa,
            Self::PalePurple => 0xe4dafa,
        };
        let [_, red, green, blue] = hex.to_be_bytes();
        [red, green, blue]
    }
}

impl Form {
    /// Each point that says where it lies.
    pub(super) fn points_mut(&mut self) -> Vec<&mut Point> {
        match self {
            Self::Lines(lists) | Self::Polygons(lists) => lists.iter_mut().flatten().collect(),
            Self::Circle { centre: at, .. } | Self::Text { at, .. } => vec![at],
        }
    }
}

impl Element {
    /// Text whose middle stands `at` a point, in front of the grid.
    pub(super) fn text(text: impl ToString, at: Point, size: f32) -> Self {
        let form = Form::Text { text: text.to_string(), at, anchor: Anchor::Middle, size };
        Self::filled(Layer::Over, form, Ink::Text)
    }

    pub(super) fn filled(layer: Layer, form: Form, ink: Ink) -> Self {
        Self { layer, form, fill: Some(ink), stroke: None }
    }

    pub(super) fn with_stroke(self, pen: Pen, ink: Ink) -> Self {
        Self { stroke: Some((pen, ink)), ..self }
    }

    pub(super) fn stroked(layer: Layer, form: Form, pen: Pen, ink: Ink) -> Self {
        Self { layer, form, fill: None, stroke: Some((pen, ink)) }
    }
}
