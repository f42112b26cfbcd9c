//! Measuring the lines of a grid near where they are expected.
//!
//! Shades are averaged along a line before anything is decided, so a faint or broken one still shows.

use crate::picture::Layer;
use crate::point::Point;

/// Shades are taken at this many steps to a cell, across the line.
const STEPS: f32 = 32.0;
/// How many steps off a line may be found, and how far to each side of it the paper may be.
const MOST_OFFSET: usize = 7;
const HALF_WIDTHS: [usize; 2] = [2, 4];
const MARGIN: usize = 4;
/// Where along an edge the shades are taken, in its two halves.
const HALVES: [[f32; 4]; 2] = [[0.15, 0.25, 0.35, 0.45], [0.55, 0.65, 0.75, 0.85]];
/// What counts besides a line in the usual ink: one in the other, as where thick lines are black on
/// a dark screen, and a plain change of colour.
const OTHER_INK: f32 = 0.6;
const CHANGE_OF_COLOUR: f32 = 0.25;
/// It is added to the paper's shade before a contrast is divided by that, lest noise count in the dark.
const GLARE: f32 = 60.0;

/// Whether lines are darker than the paper, or lighter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Dark,
    Light,
}

/// A crossing of lines, and the steps from it to the next ones.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub at: Point,
    pub right: Point,
    pub down: Point,
}

impl Crossing {
    /// The one that lies so many cells to the right and down, if all are alike.
    pub(super) fn moved(self, right: f32, down: f32) -> Self {
        Self { at: self.at + self.right * right + self.down * down, ..self }
    }
}

pub(super) struct Lines<'a> {
    pub layer: &'a Layer,
    pub ink: Ink,
}

impl Lines<'_> {
    /// Where the lines near `expected` cross.
    pub(super) fn crossing(&self, Crossing { at, right, down }: Crossing) -> Point {
        let at = at + down * self.offset(at, right, down);
        at + right * self.offset(at, down, right)
    }

    /// How plainly a line runs from `start` to `end`, as a share of the paper's brightness. `across`
    /// is the side of a cell.
    pub(super) fn strength(&self, start: Point, end: Point, across: Point) -> f32 {
        let strengths = self.strengths::<{ 3 + 2 * MARGIN }>(start, end - start, across);
        strengths.into_iter().fold(0.0, f32::max)
    }

    /// How far `across` lies the line that runs `along` near `at`, as a share of a cell.
    pub(super) fn offset(&self, at: Point, along: Point, across: Point) -> f32 {
        const SHADES: usize = 1 + 2 * (MOST_OFFSET + MARGIN);
        let arms = [along, along * -1.0].map(|arm| self.strengths::<SHADES>(at, arm, across));
        let offset_of = |step: usize| step as f32 - (SHADES / 2) as f32;
        // By the roots, a line on both sides beats a bolder stroke on one.
        let merit = |step: usize| {
            let nearness = 1.0 - 0.5 * (offset_of(step) / MOST_OFFSET as f32).powi(2);
            (arms[0][step].sqrt() + arms[1][step].sqrt()) * nearness
        };
        let steps = MARGIN..SHADES - MARGIN;
        let best = steps.max_by(|&one, &other| merit(one).total_cmp(&merit(other))).unwrap_or(0);
        let (mut sum, mut weight) = (0.0, 0.0);
        for step in [best - 1, best, best + 1] {
            let share = arms[0][step] + arms[1][step];
            (sum, weight) = (sum + share * offset_of(step), weight + share);
        }
        if weight > 0.0 { sum / weight / STEPS } else { 0.0 }
    }

    /// The strength of a line at each step across, as its weaker half has it. Those in the margins are 0.
    fn strengths<const N: usize>(&self, start: Point, along: Point, across: Point) -> [f32; N] {
        let shades = HALVES.map(|half| {
            std::array::from_fn::<f32, N, _>(|step| {
                let start = start + across * ((step as f32 - (N / 2) as f32) / STEPS);
                half.iter().map(|&it| self.layer.shade_at(start + along * it)).sum::<f32>() / 4.0
            })
        });
        std::array::from_fn(|step| match (MARGIN..N - MARGIN).contains(&step) {
            true => self.contrast(&shades[0], step).min(self.contrast(&shades[1], step)),
            false => 0.0,
        })
    }

    fn contrast(&self, shades: &[f32], step: usize) -> f32 {
        let at_width = |half: usize| {
            let (before, here, after) = (shades[step - half], shades[step], shades[step + half]);
            let sign = if self.ink == Ink::Dark { 1.0 } else { -1.0 };
            let (one, other) = (sign * (before - here), sign * (after - here));
            let (least, most) = (one.min(other), one.max(other));
            let contrast = (least + CHANGE_OF_COLOUR * most).max(OTHER_INK * -most);
            contrast / (before.max(after) + GLARE)
        };
        HALF_WIDTHS.into_iter().map(at_width).fold(0.0, f32::max)
    }
}
