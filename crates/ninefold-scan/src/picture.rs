//! A picture in shades of grey, at each of several scales.

use std::fmt;

use crate::ScanError;
use crate::point::Point;

/// A picture is halved until a side would fall below this.
const SMALLEST_SIDE: usize = 32;
/// A cell is looked at on the smallest scale that gives it this many pixels a side.
const PIXELS_IN_A_CELL: f32 = 26.0;

/// A photograph or a screenshot.
#[derive(Clone)]
pub struct Picture {
    /// Each is half as wide as the one before.
    pub(crate) layers: Vec<Layer>,
}

/// The picture on one scale.
#[derive(Clone)]
pub(crate) struct Layer {
    pub width: usize,
    pub height: usize,
    pub shades: Vec<u8>,
    /// Its pixels to one of the whole picture's.
    pub scale: f32,
}

impl Picture {
    /// The most pixels that a picture may have.
    pub const MAX_PIXELS: u64 = 64_000_000;

    /// A picture from the shade of each pixel, row by row, with 0 for black and 255 for white.
    pub fn from_shades(width: u32, height: u32, shades: Vec<u8>) -> Result<Self, ScanError> {
        Self::check_size(width, height)?;
        if shades.len() as u64 != u64::from(width) * u64::from(height) {
            let cause = format!("{} bytes are not {width}x{height} pixels", shades.len());
            return Err(ScanError::Damaged(cause));
        }
        let whole = Layer { width: width as usize, height: height as usize, shades, scale: 1.0 };
        Ok(Self { layers: std::iter::successors(Some(whole), Layer::halved).collect() })
    }

    pub(crate) fn check_size(width: u32, height: u32) -> Result<(), ScanError> {
        match u64::from(width) * u64::from(height) {
            0 => Err(ScanError::Damaged("it has no pixels".into())),
            1..=Self::MAX_PIXELS => Ok(()),
            _ => Err(ScanError::TooLarge { width, height }),
        }
    }

    /// The layer on which to look at cells with this side.
    pub(crate) fn layer_for(&self, cell: f32) -> &Layer {
        let is_fine_enough = |layer: &&Layer| cell * layer.scale >= PIXELS_IN_A_CELL;
        self.layers.iter().rfind(is_fine_enough).unwrap_or(&self.layers[0])
    }

    /// Whether `point` is in the picture, or within `margin` of it.
    pub(crate) fn shows(&self, point: Point, margin: f32) -> bool {
        let is_within = |place: f32, side: usize| (-margin..=side as f32 + margin).contains(&place);
        is_within(point.x, self.layers[0].width) && is_within(point.y, self.layers[0].height)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.layers[0].width, self.layers[0].height)
    }
}

impl Layer {
    fn halved(&self) -> Option<Self> {
        let (width, height) = (self.width / 2, self.height / 2);
        if width.min(height) < SMALLEST_SIDE {
            return None;
        }
        let mut shades = Vec::with_capacity(width * height);
        for rows in self.shades.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let blocks = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            let sum = |pair: &[u8; 2]| u16::from(pair[0]) + u16::from(pair[1]);
            shades.extend(blocks.map(|(upper, lower)| ((sum(upper) + sum(lower) + 2) / 4) as u8));
        }
        Some(Self { width, height, shades, scale: self.scale / 2.0 })
    }

    /// The shade at a point of the whole picture, from 0 to 255. Its edges go on for ever.
    #[inline]
    pub(crate) fn shade_at(&self, point: Point) -> f32 {
        let between = |place: f32, side: usize| {
            let place = (place * self.scale - 0.5).clamp(0.0, (side - 1) as f32);
            let first = place as u32 as usize;
            (first, (first + 1).min(side - 1), place - first as u32 as f32)
        };
        let (left, right, across) = between(point.x, self.width);
        let (upper, lower, down) = between(point.y, self.height);
        let in_row = |row: usize| {
            let shade = |column: usize| f32::from(self.shades[row * self.width + column]);
            shade(left) + (shade(right) - shade(left)) * across
        };
        let (upper, lower) = (in_row(upper), in_row(lower));
        upper + (lower - upper) * down
    }
}
