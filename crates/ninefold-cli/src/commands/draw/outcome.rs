//! The errors of `draw` and `book`, in the command's words.

use std::io;

use ninefold_print::PrintError;

use crate::destination::Destination;
use crate::status::Failure;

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

/// Lets `write` send a file to `destination`.
pub fn send<T>(
    destination: &mut Destination,
    write: impl FnOnce(&mut Destination) -> Result<T, PrintError>,
) -> Result<T, Failure> {
    write(destination).map_err(|error| match error {
        PrintError::Output { kind, message } => destination.failure(&io::Error::new(kind, message)),
        _ => refusal(error),
    })
}
