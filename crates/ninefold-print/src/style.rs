use ninefold::format::Alphabet;

use crate::{Font, Picture};

/// What stands for the digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Look {
    /// The symbols of the puzzle's alphabet.
    #[default]
    Symbols,
    /// Numbers from 1, also past 9.
    Numbers,
    /// Letters from A, on boards up to 26x26.
    Letters,
    /// Coloured shapes, on boards up to 9x9.
    Shapes,
    /// Coloured discs. Each carries its symbol, for readers and printers without colour.
    Colors,
}

/// How a [`Drawing`](crate::Drawing) looks.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Style {
    /// The type.
    pub font: Font,
    /// The puzzle's symbols.
    pub alphabet: Alphabet,
    /// What stands for the digits.
    pub look: Look,
    /// If there are any, these stand for the digits in turn, whatever the look.
    pub pictures: Vec<Picture>,
    /// A heading above the board.
    pub title: Option<String>,
    /// Number the rows and columns. A step always does.
    pub coordinates: bool,
    /// Use no colour.
    pub grayscale: bool,
    /// Leave out the margin, and the rules under the board, for a picture that is placed in a page.
    pub bare: bool,
    /// The width on paper, in inches. Each format stores it, and no line is then under 0.75 pt.
    pub printed_width: Option<f32>,
}
