//! The display list: all that a picture or a page shows, from back to front.

use std::sync::Arc;

use crate::Picture;
use crate::color::Color;
use crate::path::{Path, Point, Rect, point};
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
    /// A picture that fills a rectangle. It has no use for its item's colour.
    Picture(Picture, Rect),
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

    fn at_least(mut self, least: f32) -> Self {
        let (Self::Square(width) | Self::Round(width) | Self::Dashed(width, _)) = &mut self;
        *width = width.max(least);
        self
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

    pub fn picture(&mut self, picture: &Picture, place: Rect) {
        self.items.push((Color::BLACK, Item::Picture(picture.clone(), place)));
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

    /// Mends what a press would lose: lines under `thinnest`, and tints under a tenth.
    ///
    /// A press makes grey of dots, which break up a fine line. So that is made black, or if digits
    /// are written over it, a third wider.
    pub fn prepare_for_press(&mut self, thinnest: f32) {
        const DARK: u8 = 0x60;
        const PALEST: u8 = 0xe4;
        const NEARLY_WHITE: u8 = 0xfe;
        let fine = 4.0 / 3.0 * thinnest;
        for (color, item) in &mut self.items {
            let level = color.is_gray().then_some(color.0[0]);
            match (item, level) {
                (Item::Stroke(_, line_style), Some(..=DARK)) if line_style.width() < fine => {
                    (*line_style, *color) = (line_style.at_least(thinnest), Color::BLACK);
                }
                (Item::Stroke(_, line_style), _) => *line_style = line_style.at_least(fine),
                (Item::Fill(_), Some(PALEST..=NEARLY_WHITE)) => *color = Color::gray(PALEST),
                _ => {}
            }
        }
    }

    /// Makes everything `factor` times as large.
    pub fn scale(&mut self, factor: f32) {
        (self.width, self.height) = (self.width * factor, self.height * factor);
        for (_, item) in &mut self.items {
            match item {
                Item::Fill(path) => *path = path.map(|at| at * factor),
                Item::Stroke(path, line_style) => {
                    *path = path.map(|at| at * factor);
                    *line_style = match *line_style {
                        LineStyle::Square(width) => LineStyle::Square(width * factor),
                        LineStyle::Round(width) => LineStyle::Round(width * factor),
                        LineStyle::Dashed(width, dashes) => {
                            LineStyle::Dashed(width * factor, dashes.map(|it| it * factor))
                        }
                    };
                }
                Item::Text(text) => {
                    (text.origin, text.size) = (text.origin * factor, text.size * factor)
                }
                Item::Picture(_, place) => {
                    let corner = point(place.left, place.top) * factor;
                    *place = Rect::new(corner, place.width() * factor, place.height() * factor);
                }
            }
        }
    }

    pub fn remove_color(&mut self) {
        self.items.iter_mut().for_each(|(color, _)| *color = color.to_gray());
    }
}
