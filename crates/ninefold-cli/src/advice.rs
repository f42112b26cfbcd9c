//! The engine's messages end at the cause. Here each gains the flag that would settle it.

use std::fmt::Display;

use ninefold::LayoutError;
use ninefold::format::{ReadError, Remedy, Warning};

/// The error with its line.
pub fn for_error(error: &ReadError) -> String {
    with_remedy(error, error.remedy())
}

/// The error without its line.
pub fn for_cause(error: &ReadError) -> String {
    with_remedy(error.cause(), error.remedy())
}

pub fn for_warning(warning: &Warning) -> String {
    with_remedy(warning, warning.remedy())
}

pub fn for_rules(error: &LayoutError) -> String {
    match error {
        LayoutError::NeedsClues(_) => {
            format!("{error}: leave it out of --variant, and give a file that holds them")
        }
        _ => error.to_string(),
    }
}

fn with_remedy(message: impl Display, remedy: Option<Remedy>) -> String {
    match remedy {
        Some(Remedy::Symbols) => format!("{message}: give the alphabet with --symbols"),
        Some(Remedy::Regions) => format!("{message}: give them with --regions"),
        _ => message.to_string(),
    }
}
