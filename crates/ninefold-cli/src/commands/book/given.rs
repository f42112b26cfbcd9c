//! Filling a book with puzzles that are read.

use std::fmt::Display;

use ninefold::logic::LogicError;
use ninefold_print::{Book, Entry, EntryError, PrintError};

use crate::commands::draw::outcome::refusal;
use crate::commands::draw::reading::{Place, status_of};
use crate::input::InputArgs;
use crate::limits::Limits;
use crate::progress::Progress;
use crate::records::examine_each;
use crate::status::{Failure, OUT_OF_TIME, Status};
use crate::{advice, messages};

const GIVENS_ALONE: &str = "a book prints the givens alone, without entries or notes";

/// Reports every puzzle that is not fit for the book, and fails if there was one. Input with no
/// puzzles leaves the book empty.
pub fn fill(book: &mut Book, input: &InputArgs, limits: &Limits) -> Result<(), Failure> {
    let mut input = input.open()?;
    let mut checker = Checker {
        book,
        places: Vec::new(),
        progress: Progress::new("puzzles", None),
        warnings: Vec::new(),
        faults: 0,
        status: Status::Done,
    };
    examine_each(&mut input, limits, Entry::checked, |source, items| {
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
    })?;
    let message = match checker.faults {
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
    /// Where each puzzle of the book came from.
    places: Vec<Place>,
    progress: Progress,
    warnings: Vec<String>,
    faults: u64,
    status: Status,
}

impl Checker<'_> {
    fn take(&mut self, place: Place, entry: Result<Entry, EntryError>) -> Result<(), Failure> {
        self.progress.advance(1);
        match entry.map(|entry| self.book.add(entry)) {
            Ok(Ok(())) => self.places.push(place),
            Ok(Err(PrintError::Repeat(earlier))) => {
                let earlier = self.places[earlier].seen_from(&place);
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
        Ok(())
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
