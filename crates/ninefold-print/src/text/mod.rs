//! Type: fonts, shaping, and breaking text into lines.

mod font;
mod typesetter;
mod wrap;

pub use font::Font;
pub(crate) use font::Weight;
pub(crate) use typesetter::{TextRun, Typesetter};
#[cfg(feature = "pdf")]
pub(crate) use wrap::TEXT_LEADING;
pub(crate) use wrap::{Paragraph, checked};

/// How far the middle of a digit stands above the baseline, at a size of 1.
pub(crate) const HALF_DIGIT_HEIGHT: f32 = 0.36;
