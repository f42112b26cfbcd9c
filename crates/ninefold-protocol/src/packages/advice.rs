//! What to tell a user of Python or JavaScript, whose options have the same names.

use ninefold::format::{self, Warning};

use crate::failure::{Failure, Remedy};

impl Failure {
    /// Ends the message with the option that would mend the failure, if there is one.
    #[must_use]
    pub fn with_advice(mut self) -> Self {
        self.message += match self.remedy {
            Some(Remedy::Symbols) => ": give the alphabet with the option `symbols`",
            Some(Remedy::Regions) => ": give them with the option `regions`",
            Some(Remedy::Effort) => ": loosen it, or raise `effort`",
            None => "",
        };
        self
    }
}

pub(super) fn warning(warning: &Warning) -> String {
    match warning.remedy() {
        Some(format::Remedy::Symbols) => format!("{warning}: the option `symbols` settles it"),
        _ => warning.to_string(),
    }
}
