//! Books: what goes in (`design`, `entry`, `collection`), where it falls (`metrics`, `plan`), and
//! the pages (`writer`, with `front`, `rules` and `boards`).

mod boards;
mod collection;
mod design;
mod entry;
mod front;
mod metrics;
mod plan;
mod rules;
#[cfg(test)]
mod tests;
mod wording;
mod writer;

use std::io::Write;

use collection::Collection;
pub use design::{Design, Paper, Parts};
pub use entry::{Entry, EntryError};
use ninefold::Cancel;
use writer::BookWriter;

use crate::PrintError;
use crate::render::write_file;

/// A collection of puzzles, no two of them equivalent, that is typeset as a PDF.
///
/// ```
/// use ninefold::{Cancel, Puzzle, format::Record};
/// use ninefold_print::{Book, Design, Entry, Paper};
///
/// let mut design = Design::default();
/// design.title = Some("First Puzzles".into());
/// design.paper = Paper::A5;
/// let mut book = Book::new(design)?;
/// let record = Record::from("1.3..4.22..3.3..".parse::<Puzzle>()?);
/// book.add(Entry::checked(&record, &Cancel::never())?)?;
/// assert!(book.pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Book {
    collection: Collection,
}

impl Book {
    /// An empty book. It fails if the design's text cannot be set, before any puzzle is made.
    pub fn new(design: Design) -> Result<Self, PrintError> {
        if !design.parts.puzzles && !design.parts.answers {
            return Err(PrintError::Empty);
        }
        let collection = Collection::new(design)?;
        BookWriter::new(&collection)?.try_front_matter()?;
        Ok(Self { collection })
    }

    /// Adds a puzzle, unless it repeats an earlier one ([`PrintError::Repeat`]) or cannot be
    /// printed legibly in this design.
    pub fn add(&mut self, entry: Entry) -> Result<(), PrintError> {
        self.collection.add(entry)
    }

    /// The number of puzzles.
    pub fn len(&self) -> usize {
        self.collection.entries.len()
    }

    /// Whether there are no puzzles yet.
    pub fn is_empty(&self) -> bool {
        self.collection.entries.is_empty()
    }

    /// The PDF file.
    pub fn pdf(&self) -> Result<Vec<u8>, PrintError> {
        let mut file = Vec::new();
        self.write_pdf(&mut file, &Cancel::never())?;
        Ok(file)
    }

    /// Writes what [`Self::pdf`] gives, one page at a time, until it is done or cancelled.
    pub fn write_pdf(&self, mut output: impl Write, cancel: &Cancel) -> Result<(), PrintError> {
        if self.is_empty() {
            return Err(PrintError::Empty);
        }
        let writer = BookWriter::new(&self.collection)?;
        write_file(&mut output, cancel, |output| writer.write(output, cancel))
    }
}

impl std::fmt::Debug for Book {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let design = &self.collection.design;
        f.debug_struct("Book").field("design", design).field("len", &self.len()).finish()
    }
}
