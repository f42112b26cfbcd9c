//! The display list: all that a picture or a page shows, from back to front.

use std::sync::Arc;

use crate::color::Color;
use crate::path::{Path, Point, point};
use crate::text::{HALF_DIGIT_HEIGHT, Paragraph, TextRun};

/// Lengths are points in a PDF, and pixels in an SVG.
#[derive(Clone, Debug)]
pub(crate) struct Canvas {
    pub width: f32,
    pub height: f32,
    pub items: Vec<(Color, Item)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Item {
    Fill(Path),
    Stroke(Path, LineStyle),
    Text(Text),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LineStyle {
    /// For level and upright lines: square ends, and whole pixels in a PNG.
    Square(f32),
    Round(f32),
    /// A width, and the lengths of a dash and of a gap before the round ends are added.
    Dashed(f32, [f32; 2]),
}

impl LineStyle {
    /// Dashes in proportion to the width.
    pub fn dashed(width: f32) -> Self {
        Self::Dashed(width, [1.6 * width, 2.4 * width])
    }

    pub fn width(self) -> f32 {
        let (Self::Square(width) | Self::Round(width) | Self::Dashed(width, _)) = self;
        width
    }

    pub fn dashes(self) -> Option<[f32; 2]> {
        match self {
            Self::Dashed(_, dashes) => Some(dashes),
            Self::Square(_) | Self::Round(_) => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub run: Arc<TextRun>,
    /// The left end of the baseline.
    pub origin: Point,
    pub size: f32,
}

/// Which part of a line of text stands at the given point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Canvas {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, items: Vec::new() }
    }

    pub fn fill(&mut self, path: Path, color: Color) {
        if !path.0.is_empty() {
            self.items.push((color, Item::Fill(path)));
        }
    }

    pub fn stroke(&mut self, path: Path, line_style: LineStyle, color: Color) {
        if !path.0.is_empty() {
            self.items.push((color, Item::Stroke(path, line_style)));
        }
    }

    pub fn fill_and_stroke(&mut self, path: Path, fill: Color, line_style: LineStyle, edge: Color) {
        self.fill(path.clone(), fill);
        self.stroke(path, line_style, edge);
    }

    /// Sets `run` on the baseline through `at`.
    pub fn text(&mut self, run: &Arc<TextRun>, at: Point, align: Align, size: f32, color: Color) {
        let share = match align {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        };
        let origin = at - point(share * run.width * size, 0.0);
        self.items.push((color, Item::Text(Text { run: Arc::clone(run), origin, size })));
    }

    /// Sets `paragraph` below `top`, and returns the height at which it ends.
    pub fn paragraph(
        &mut self,
        paragraph: &Paragraph,
        top: Point,
        align: Align,
        color: Color,
    ) -> f32 {
        let Paragraph { lines, size, leading } = paragraph;
        let mut baseline = top.y + leading / 2.0 + HALF_DIGIT_HEIGHT * size;
        for line in lines {
            self.text(line, point(top.x, baseline), align, *size, color);
            baseline += leading;
        }
        top.y + paragraph.height()
    }

    pub fn remove_color(&mut self) {
        self.items.iter_mut().for_each(|(color, _)| *color = color.to_gray());
    }
}
