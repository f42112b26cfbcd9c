//! What print on demand asks of a book. The figures are those of Amazon KDP's paperbacks, and
//! `docs/publishing.md` gives their sources.

use std::ops::RangeInclusive;

use super::Design;
use super::paper::{POINTS_PER_INCH, Trim};

pub(super) const THINNEST_LINE: f32 = 0.75;
pub(super) const SMALLEST_TYPE: f32 = 7.0;
pub(super) const LEAST_DPI: f32 = 300.0;
/// The least inside margin in inches, for books of up to so many pages.
const INSIDE_MARGINS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
/// A solver must write in the innermost cells, so the margin is this many inches more than the least.
const ROOM_TO_WRITE: f32 = 0.125;
/// The trims that are printed, in inches.
const WIDTHS: RangeInclusive<f32> = 4.0..=8.5;
const HEIGHTS: RangeInclusive<f32> = 6.0..=11.7;

/// The paper and ink of a printed book. They set the width of its spine and the limits of its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stock {
    /// Black ink on white paper.
    #[default]
    White,
    /// Black ink on cream paper.
    Cream,
    /// Standard colour on white paper.
    Color,
    /// Premium colour on white paper.
    PremiumColor,
}

impl Stock {
    pub(super) fn has_color(self) -> bool {
        matches!(self, Self::Color | Self::PremiumColor)
    }

    /// The width in points of the spine of a book of so many `pages`.
    pub(super) fn spine(self, pages: usize) -> f32 {
        let inches_a_page = match self {
            Self::White | Self::Color => 0.002_252,
            Self::Cream => 0.002_5,
            Self::PremiumColor => 0.002_347,
        };
        pages.next_multiple_of(2) as f32 * inches_a_page * POINTS_PER_INCH
    }

    /// The fewest and the most pages. Wide pages make thinner books.
    fn page_limits(self, trim: Trim) -> RangeInclusive<usize> {
        let (width, height) = inches(trim);
        let [white, cream] = match (width, height) {
            (8.4.., _) => [590, 550],
            (8.2.., 11.5..) => [780, 730],
            (8.2.., _) => [800, 750],
            _ => [828, 776],
        };
        match self {
            Self::White => 24..=white,
            Self::Cream => 24..=cream,
            Self::Color => 72..=600,
            Self::PremiumColor if width >= 8.2 && height >= 11.5 => 24..=590,
            Self::PremiumColor => 24..=white,
        }
    }
}

/// Each inside margin in points, from the narrowest, with the most pages that it serves.
pub(super) fn inside_margins() -> impl Iterator<Item = (usize, f32)> {
    let in_points = |(pages, least)| (pages, (least + ROOM_TO_WRITE) * POINTS_PER_INCH);
    INSIDE_MARGINS.into_iter().map(in_points)
}

/// What KDP would refuse in a book of so many `pages`.
pub(super) fn objections(design: &Design, pages: usize) -> Vec<String> {
    let trim = design.page();
    let (width, height) = inches(trim);
    let limits = design.stock.page_limits(trim);
    let mut objections = Vec::new();
    if !WIDTHS.contains(&width) || !HEIGHTS.contains(&height) {
        objections.push(format!(
            "KDP does not print {trim}: its pages are 4 to 8.5 in wide and 6 to 11.69 in high"
        ));
    }
    if !limits.contains(&pages) {
        let (fewest, most) = limits.into_inner();
        let advice = match pages < fewest {
            true => "add puzzles, or put fewer on a page",
            false => "put more puzzles on a page, or make two volumes",
        };
        objections.push(format!(
            "the book has {pages} pages, but KDP takes {fewest} to {most} at this size and on this \
             paper: {advice}"
        ));
    }
    objections
}

fn inches(trim: Trim) -> (f32, f32) {
    let (width, height) = trim.size();
    (width / POINTS_PER_INCH, height / POINTS_PER_INCH)
}
