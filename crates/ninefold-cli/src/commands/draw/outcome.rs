//! How `draw` and `book` end: with their file in its place, or with an error in the command's words.

use std::io;

use ninefold_print::PrintError;

use crate::destination::Destination;
use crate::status::{Failure, Outcome, Status};

/// The error, with the flag that would mend it.
pub fn refusal(error: PrintError) -> Failure {
    match error {
        PrintError::MissingCharacter { .. } => {
            Failure::invalid(format_args!("{error}: pass --font with one that has it"))
        }
        PrintError::Cancelled(_) => Failure::out_of_time(),
        _ => Failure::invalid(error),
    }
}

/// Lets `write` send a file to `destination`, and puts the file in its place if that succeeds.
pub fn save(
    mut destination: Destination,
    write: impl FnOnce(&mut Destination) -> Result<(), PrintError>,
) -> Outcome {
    match write(&mut destination) {
        Ok(()) => destination.finish().map(|()| Status::Done),
        Err(PrintError::Output { kind, message }) => {
            Err(destination.failure(&io::Error::new(kind, message)))
        }
        Err(error) => Err(refusal(error)),
    }
}
