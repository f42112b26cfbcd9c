//! What the user should be told about a record that was read.

use std::borrow::Cow;
use std::fmt;

pub(super) const ASSUMED_ALPHABET: &str = "the alphabet is ambiguous, and was read as 1-9 then A-Z";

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
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
