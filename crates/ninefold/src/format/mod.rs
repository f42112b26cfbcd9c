//! Reading puzzles from text, and writing them.
//!
//! A [`Reader`] recognises the format from the content and yields one [`Record`] a puzzle. A single
//! puzzle needs only [`str::parse`] and [`ToString`].

mod alphabet;
mod candidates;
mod characters;
mod error;
mod exchange;
mod limits;
mod numbers;
mod origin;
mod read;
mod record;
mod regions;
mod stated;
#[cfg(test)]
mod tests;
mod warning;
mod write;

pub use alphabet::{Alphabet, AlphabetError};
pub use error::ReadError;
pub use numbers::numbers;
pub use origin::{Field, SourceFormat};
pub use read::{InputFormat, ReadOptions, Reader, read_text};
pub use record::Record;
pub use warning::{Remedy, Warning};
pub use write::{Drawing, FileFormat, WriteError};
