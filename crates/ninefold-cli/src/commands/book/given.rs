//! Filling a book with puzzles that are read.

use std::fmt::Display;

use ninefold::Cancel;
use ninefold::format::Record;
use ninefold::logic::LogicError;
use ninefold_print::{Book, Entry, EntryError, PrintError};

use super::Volume;
use crate::commands::draw::outcome::refusal;
use crate::commands::draw::reading::{Place, status_of};
use crate::input::InputArgs;
use crate::progress::Progress;
use crate::records::examine_each;
use crate::status::{Failure, OUT_OF_TIME, Status};
use crate::{advice, messages};

const GIVENS_ALONE: &str = "a book prints the givens alone, without entries or notes";

/// Reports every puzzle that is not fit for the book, and fails if there was one. Input with no
/// puzzles leaves the book empty.
///
/// With a `count`, it takes the first so many puzzles that the book may still have.
pub fn fill(volume: &mut Volume, input: &InputArgs, count: Option<u64>) -> Result<(), Failure> {
    let (mut input, allows_copies) = (input.open()?, volume.allows_copies);
    let mut checker = Checker {
        before: volume.book.len(),
        book: &mut volume.book,
        count,
        places: Vec::new(),
        progress: Progress::new("puzzles", None),
        warnings: Vec::new(),
        faults: 0,
        status: Status::Done,
    };
    let check = |record: &Record, cancel: &Cancel| {
        let entry = Entry::checked(record, cancel)?;
        Ok(if allows_copies { entry.allowing_copies() } else { entry })
    };
    let read = examine_each(&mut input, volume.limits, check, |source, items| {
        items.into_iter().try_for_each(|item| match item {
            Ok((entry, record)) => {
                let place = Place::new(&source, record.line);
                for warning in record.warnings() {
                    checker.warn(&place, advice::for_warning(&warning));
                }
                if !record.position.is_untouched() {
                    checker.warn(&place, GIVENS_ALONE.into());
                }
                checker.take(place, entry)
            }
            Err(error) => {
                // A fault of a whole source is not that of a puzzle.
                checker.faults += u64::from(error.line().is_some());
                checker.status = Status::Invalid;
                checker.tell(&Place::new(&source, 0), advice::for_error(&error));
                Ok(())
            }
        })
    });
    if !checker.is_full() {
        read?;
    }
    // Each puzzle that was read has had the whole allowance, and so does what follows.
    volume.timer.restart();
    let message = match checker.faults {
        0 if count.is_some() && !checker.is_full() && checker.status == Status::Done => {
            let (found, count) = (checker.places.len(), count.unwrap_or_default());
            let cause =
                format_args!("{count} puzzles are wanted, but only {found} unused ones are there");
            return Err(Failure::invalid(cause));
        }
        0 if checker.status == Status::Done || checker.book.is_empty() => return Ok(()),
        0 => "no book was written".into(),
        1 => "no book was written: mend or remove that puzzle".into(),
        faults => format!("no book was written: mend or remove those {faults} puzzles"),
    };
    Err(Failure::Stopped { status: checker.status, message })
}

/// Adds puzzles to the book, and reports those that it cannot take.
struct Checker<'a> {
    book: &'a mut Book,
    /// How many puzzles the book had already.
    before: usize,
    count: Option<u64>,
    /// Where each puzzle that has been added since came from.
    places: Vec<Place>,
    progress: Progress,
    warnings: Vec<String>,
    faults: u64,
    status: Status,
}

impl Checker<'_> {
    fn is_full(&self) -> bool {
        self.count == Some(self.places.len() as u64)
    }

    fn take(&mut self, place: Place, entry: Result<Entry, EntryError>) -> Result<(), Failure> {
        self.progress.advance(1);
        match entry.map(|entry| self.book.add(entry)) {
            Ok(Ok(())) => self.places.push(place),
            Ok(Err(PrintError::Excluded)) => {
                self.warn(&place, "puzzles that are excluded, like this one, are left out".into());
            }
            Ok(Err(PrintError::Repeat(earlier)))
                if earlier < self.before && self.count.is_some() => {}
            Ok(Err(PrintError::Repeat(earlier))) => {
                let earlier = match earlier.checked_sub(self.before) {
                    Some(nth) => self.places[nth].seen_from(&place),
                    None => "an earlier section".into(),
                };
                let cause = format!("the puzzle repeats that of {earlier}, perhaps in disguise");
                self.refuse(&place, Status::Unsolved, cause);
            }
            // A fault of the design would recur on every line.
            Ok(Err(error)) => return Err(place.placed(refusal(error))),
            Err(EntryError::Logic(LogicError::Cancelled(_))) => {
                self.refuse(&place, Status::GaveUp, OUT_OF_TIME);
            }
            Err(EntryError::Logic(error)) => self.refuse(&place, status_of(&error), error),
            Err(error) => self.refuse(&place, Status::Invalid, error),
        }
        // The book has seen enough, and so ends the run as a closed pipe would.
        if self.is_full() { Err(Failure::ClosedPipe) } else { Ok(()) }
    }

    fn refuse(&mut self, place: &Place, status: Status, cause: impl Display) {
        (self.faults, self.status) = (self.faults + 1, self.status.max(status));
        self.tell(place, cause);
    }

    fn warn(&mut self, place: &Place, warning: String) {
        if !self.warnings.contains(&warning) {
            self.tell(place, format_args!("warning: {warning}"));
            self.warnings.push(warning);
        }
    }

    fn tell(&self, place: &Place, message: impl Display) {
        messages::tell(format_args!("{place}: {message}"));
    }
}
