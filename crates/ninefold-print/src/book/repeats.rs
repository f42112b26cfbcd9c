//! Which puzzles a book may no longer take.

use std::collections::HashMap;

use ninefold::canon::Key;
use ninefold::{Cancel, Cancelled, Puzzle};

use super::entry::{Entry, MOST_RELABELLED};
use crate::PrintError;

/// Why a puzzle is barred: it has this index in the book, or with `None`, it was excluded.
type Bar = Option<usize>;

#[derive(Default)]
pub(super) struct Repeats {
    by_form: HashMap<Key, Bar>,
    /// The smallest boards as they stand, for the entries that allow disguised copies.
    as_printed: HashMap<Puzzle, Bar>,
}

impl Repeats {
    pub fn check(&self, entry: &Entry) -> Result<(), PrintError> {
        let bar = match entry.allows_copies {
            true => self.as_printed.get(&entry.puzzle),
            false => self.by_form.get(&entry.key),
        };
        bar.map_or(Ok(()), |bar| Err(bar.map_or(PrintError::Excluded, PrintError::Repeat)))
    }

    pub fn insert(&mut self, entry: &Entry, index: usize) {
        self.bar(&entry.puzzle, entry.key, Some(index));
    }

    pub fn exclude(&mut self, puzzle: &Puzzle, cancel: &Cancel) -> Result<(), Cancelled> {
        self.bar(puzzle, Key::of(puzzle, cancel)?, None);
        Ok(())
    }

    fn bar(&mut self, puzzle: &Puzzle, key: Key, bar: Bar) {
        self.by_form.entry(key).or_insert(bar);
        if puzzle.layout().size() <= MOST_RELABELLED {
            self.as_printed.entry(puzzle.clone()).or_insert(bar);
        }
    }
}
