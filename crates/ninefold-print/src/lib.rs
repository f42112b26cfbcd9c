//! Sudoku boards and books as SVG, PNG and PDF.
//!
//! A [`Drawing`] is one picture, and a `Book` is a whole volume. Both are laid out as a display
//! list, which each format then draws in the same way. SVG is always there; the features `png` and
//! `pdf`, on by default, add the other formats, and `pdf` adds books. Nothing here reads a file, a
//! clock or a system font, so the same input gives the same bytes.
//!
//! The built-in font is Noto Sans, under the SIL Open Font License: see [`Font::LICENSE`].

#![cfg_attr(not(feature = "pdf"), allow(dead_code, reason = "books use more of the shared parts"))]

mod board;
#[cfg(feature = "pdf")]
mod book;
mod canvas;
mod color;
mod drawing;
mod error;
mod path;
mod picture;
mod render;
mod style;
#[cfg(test)]
mod testing;
mod text;

#[cfg(feature = "pdf")]
pub use book::{
    Book, Cover, Design, Entry, EntryError, Language, Listed, Paper, Parts, Section, Stock, Trim,
};
pub use drawing::Drawing;
pub use error::PrintError;
pub use picture::Picture;
pub use style::{Look, Style};
pub use text::Font;
