//! Books: what goes in (`design`, `entry`, `collection`), where it falls (`metrics`, `pagination`),
//! and the pages (`writer`, with `front`, `rules`, `boards` and `cover`).

mod boards;
mod collection;
mod cover;
mod design;
mod entry;
mod front;
mod language;
mod metrics;
mod names;
mod pagination;
mod paper;
mod press;
mod repeats;
mod rules;
#[cfg(test)]
mod tests;
mod text;
mod tiling;
mod wording;
mod writer;

use std::io::Write;

use collection::Collection;
pub use cover::Cover;
use cover::CoverSheet;
pub use design::{Design, Parts, Section};
pub use entry::{Entry, EntryError};
pub use language::Language;
use metrics::BoardKind;
use ninefold::format::Record;
use ninefold::logic::Level;
use ninefold::{Cancel, Grid, Puzzle};
pub use paper::{Paper, Trim};
pub use press::Stock;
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

/// A puzzle of a finished book: see [`Book::list`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listed {
    /// The number that it is printed under.
    pub number: u64,
    /// Its givens, symbols and title.
    pub record: Record,
    /// Its only solution.
    pub solution: Grid,
    /// How hard it is.
    pub level: Level,
    /// Its page, from 1, unless the book has no puzzles.
    pub page: Option<usize>,
    /// The page of its answer, from 1, unless the book has no answers.
    pub answer_page: Option<usize>,
}

impl Book {
    /// An empty book. It fails if the design's text cannot be set, before any puzzle is made.
    pub fn new(design: Design) -> Result<Self, PrintError> {
        if !design.parts.puzzles && !design.parts.answers {
            return Err(PrintError::Empty);
        }
        let collection = Collection::new(design)?;
        BookWriter::new(&collection, &Cancel::never())?.try_front_matter()?;
        Ok(Self { collection })
    }

    /// Keeps `puzzle` and its disguised copies from being added, as for a later volume of a series.
    pub fn exclude(&mut self, puzzle: &Puzzle, cancel: &Cancel) -> Result<(), PrintError> {
        self.collection.exclude(puzzle, cancel)
    }

    /// Puts the puzzles that are added from now on under one heading. Any that were added before the
    /// first section fall into levels.
    pub fn begin_section(&mut self, section: Section) -> Result<(), PrintError> {
        BookWriter::try_section(&self.collection, &section)?;
        self.collection.begin_section(section)
    }

    /// Adds a puzzle, unless it repeats an earlier one ([`PrintError::Repeat`]), is
    /// [`PrintError::Excluded`], or cannot be printed legibly in this design.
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
        let writer = self.writer(cancel)?;
        write_file(&mut output, cancel, |output| writer.write(output))
    }

    /// Writes the wrap-around cover as a PDF, to fit the book as it stands. Returns any warnings,
    /// such as that its picture is too coarse.
    pub fn write_cover(
        &self,
        cover: &Cover,
        mut output: impl Write,
        cancel: &Cancel,
    ) -> Result<Vec<String>, PrintError> {
        let mut writer = self.writer(cancel)?;
        let sheet = CoverSheet::draw(&mut writer, cover)?;
        write_file(&mut output, cancel, |output| sheet.write(output))?;
        Ok(sheet.warnings)
    }

    /// What a printer would object to in a book that is [for print](Design::for_print), such as its
    /// number of pages. Any other book has no warnings.
    pub fn warnings(&self, cancel: &Cancel) -> Result<Vec<String>, PrintError> {
        match self.collection.design.for_print {
            true => Ok(self.writer(cancel)?.objections()),
            false => Ok(Vec::new()),
        }
    }

    /// The puzzles in the order of their numbers.
    pub fn list(&self, cancel: &Cancel) -> Result<impl Iterator<Item = Listed>, PrintError> {
        let writer = self.writer(cancel)?;
        Ok((0..self.len()).map(move |puzzle| {
            let entry = writer.pagination.entries[puzzle].0;
            let mut record = Record::from(entry.puzzle.clone());
            (record.alphabet, record.title) = (entry.alphabet.clone(), entry.title.clone());
            let page = |kind| writer.pagination.page_of(kind, puzzle).map(|page| page + 1);
            Listed {
                number: writer.number(puzzle),
                record,
                solution: entry.solution.clone(),
                level: entry.level,
                page: page(BoardKind::Puzzle),
                answer_page: page(BoardKind::Answer),
            }
        }))
    }

    fn writer(&self, cancel: &Cancel) -> Result<BookWriter<'_>, PrintError> {
        if self.is_empty() {
            return Err(PrintError::Empty);
        }
        BookWriter::new(&self.collection, cancel)
    }
}

impl std::fmt::Debug for Book {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let design = &self.collection.design;
        f.debug_struct("Book").field("design", design).field("len", &self.len()).finish()
    }
}
