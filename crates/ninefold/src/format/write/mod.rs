//! The formats that puzzles are written in. `json` is the serialised [`Record`](super::Record).

mod display;
mod drawing;
mod file;
mod walls;

pub use drawing::Drawing;
pub use file::{FileFormat, WriteError};
