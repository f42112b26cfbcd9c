//! What lets one volume follow another: the list of its puzzles, and leaving those out of the next.

use std::path::Path;

use ninefold::Cancel;
use ninefold::format::ReadOptions;
use ninefold_print::Book;
use serde_json::json;

use crate::advice;
use crate::commands::draw::outcome::refusal;
use crate::commands::draw::reading::Place;
use crate::destination::Destination;
use crate::input::Input;
use crate::status::{Failure, Status};

/// Bars the puzzles of a file from the book, and counts them.
///
/// A record that cannot be read ends the run, since its puzzle could otherwise come up again.
pub fn exclude(book: &mut Book, path: &Path, cancel: &Cancel) -> Result<u64, Failure> {
    let (mut input, mut count) = (Input::new(&[path.into()], ReadOptions::default())?, 0);
    while let Some(batch) = input.next_batch(1) {
        for item in batch.items.into_records() {
            let record = item.map_err(|error| {
                Place::new(&batch.source, 0).failure(Status::Invalid, advice::for_error(&error))
            })?;
            book.exclude(record.position.puzzle(), cancel).map_err(refusal)?;
            count += 1;
        }
    }
    Ok(count)
}

/// Writes one JSON record for each puzzle, in the order of their numbers.
pub fn write_list(book: &Book, file: &mut Destination, cancel: &Cancel) -> Result<(), Failure> {
    for listed in book.list(cancel).map_err(refusal)? {
        let mut record = json!(listed.record);
        record["number"] = listed.number.into();
        record["solution"] = listed.record.alphabet.line(listed.solution.as_puzzle()).into();
        record["level"] = listed.level.name().into();
        record["page"] = listed.page.into();
        record["answer_page"] = listed.answer_page.into();
        file.write(format!("{record}\n").as_bytes())?;
    }
    Ok(())
}
