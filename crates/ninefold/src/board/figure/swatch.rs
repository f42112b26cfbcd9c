//! The samples in a key to a board's rules.

use super::{Figure, Form, Inks, Layer, Point, Sketch};
use crate::board::constraint::Place;
use crate::board::{Cell, Layout, RuleKind};

const LENGTH: u8 = 3;

impl Figure {
    /// A sample, three cells long and with no grid or text, of how `layout` shows the clues of
    /// `kind`. Only lines and outside numbers have one, since their shape does not say which they are.
    pub fn swatch(layout: &Layout, kind: RuleKind, inks: Inks) -> Option<Self> {
        let clue = layout.constraints().iter().find(|it| it.kind() == kind)?;
        let mut sample = clue.clone();
        sample.cells = (0..LENGTH).map(|col| Cell::new(0, col)).collect();
        let (board, shift) = match clue.place() {
            Place::Line => {
                let board = Layout::sudoku(layout.digit_count().max(LENGTH.into())).ok()?;
                (board.with_sample(sample), Point::default())
            }
            // The number's frame moves from its place left of the row to the middle.
            Place::Outside => (Layout::classic().with_sample(sample), Point::new(1.92, 0.0)),
            _ => return None,
        };
        let blank = Self::blank(1, LENGTH.into());
        let mut figure = Sketch::new(blank, &board, inks).with_frames_of(layout).finish();
        let is_line = clue.place() == Place::Line;
        figure.elements.retain(|element| match element.form {
            Form::Text { .. } => false,
            _ => !is_line || element.layer == Layer::Under,
        });
        for point in figure.elements.iter_mut().flat_map(|element| element.form.points_mut()) {
            *point = *point + shift;
        }
        Some(Self { elements: figure.elements, ..Self::blank(1, LENGTH.into()) })
    }
}
