//! What the user should be told about a record that was read.

use std::borrow::Cow;
use std::fmt;

pub(super) const ASSUMED_ALPHABET: &str = "the alphabet is ambiguous, and was read as 1-9 then A-Z";
/// How every warning about a rule that may be missing begins.
pub(super) const NOT_UNDERSTOOD: &str = "not understood: ";
/// The field of a record that keeps what was not understood, so that converting does not hide it.
pub(super) const UNREAD_RULES: &str = "not_understood";

/// What the user could state to settle an error or a warning.
///
/// Messages end at the cause, so that each program can add advice in its own terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// The alphabet.
    Symbols,
    /// The regions of a jigsaw.
    Regions,
}

/// Something that the reader had to assume or leave out.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Warning(pub(super) Cow<'static, str>);

impl Warning {
    /// What the user could state so that nothing has to be assumed.
    pub fn remedy(&self) -> Option<Remedy> {
        (self.0 == ASSUMED_ALPHABET).then_some(Remedy::Symbols)
    }

    /// Whether it tells of shapes or rule text that were not understood. The puzzle as it was read
    /// may then have other solutions than its setter meant.
    pub fn is_unread_rule(&self) -> bool {
        self.0.starts_with(NOT_UNDERSTOOD)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
