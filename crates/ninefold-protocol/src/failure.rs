//! Why a request has no answer, and the one place where the engine's errors are sorted into kinds.

use std::fmt::Display;

use ninefold::format::{self, ReadError};
use ninefold::generate::GenerateError;
use ninefold::logic::LogicError;
use ninefold::setting::SettingError;
use ninefold::{Cancelled, Cell};
use serde::Serialize;

/// Why a request has no answer.
#[derive(Debug, Serialize)]
pub struct Failure {
    kind: Kind,
    /// The place and the cause. It names no flag, option or button.
    pub(crate) message: String,
    /// The cells at fault.
    cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) remedy: Option<Remedy>,
}

/// The kinds of [`Failure`].
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// A keyword option is unknown, or of the wrong type.
    #[cfg(feature = "packages")]
    Usage,
    /// A puzzle, a rule or a recipe is wrong.
    Invalid,
    /// The puzzle cannot be completed.
    NoSolution,
    /// The puzzle has several solutions, where one is needed.
    SeveralSolutions,
    /// The time or the effort ran out, so the answer is unknown.
    GaveUp,
}

/// The setting that would mend a failure. Each shell knows what its users call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Remedy {
    Symbols,
    Regions,
    Effort,
}

impl Failure {
    /// A failure with no cell at fault.
    pub fn new(kind: Kind, cause: impl Display) -> Self {
        Self { kind, message: cause.to_string(), cells: Vec::new(), remedy: None }
    }

    /// A failure of the kind [`Kind::Invalid`].
    pub fn invalid(cause: impl Display) -> Self {
        Self::new(Kind::Invalid, cause)
    }

    /// The failure of a board that cannot be completed, with any digits that break a rule.
    #[cfg(feature = "packages")]
    pub(crate) fn no_solution(filled: &ninefold::Puzzle) -> Self {
        if let Some(clash) = filled.clash() {
            LogicError::Clash(clash).into()
        } else if let Some(violation) = filled.violation() {
            LogicError::Violation(Box::new(violation)).into()
        } else {
            Self::new(Kind::NoSolution, "the puzzle has no solution")
        }
    }

    /// Says where it happened.
    #[must_use]
    pub fn within(self, place: impl Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::of_reading(&error, &error)
    }
}

impl Failure {
    pub(crate) fn of_reading(error: &ReadError, message: impl std::fmt::Display) -> Self {
        let remedy = match error.remedy() {
            Some(format::Remedy::Symbols) => Some(Remedy::Symbols),
            Some(format::Remedy::Regions) => Some(Remedy::Regions),
            _ => None,
        };
        Self { remedy, ..Self::invalid(message) }
    }
}

impl From<Cancelled> for Failure {
    /// Nobody hears of work that was stopped for any other reason.
    fn from(_: Cancelled) -> Self {
        Self::new(Kind::GaveUp, "gave up: the time ran out")
    }
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Cancelled(cancelled) => cancelled.into(),
            GenerateError::OutOfReach | GenerateError::FellShort(_) => {
                Self { remedy: Some(Remedy::Effort), ..Self::new(Kind::GaveUp, error) }
            }
            _ => Self::invalid(error),
        }
    }
}

impl From<SettingError> for Failure {
    fn from(error: SettingError) -> Self {
        match error {
            SettingError::Cancelled(cancelled) => cancelled.into(),
            SettingError::NoSolution => Self::new(Kind::NoSolution, error),
            SettingError::SeveralSolutions => Self::new(Kind::SeveralSolutions, error),
            SettingError::TooEasy(_) => Self::new(Kind::GaveUp, error),
            _ => Self::invalid(error),
        }
    }
}

impl From<LogicError> for Failure {
    fn from(error: LogicError) -> Self {
        let message = error.to_string();
        let (kind, cells) = match error {
            LogicError::Clash(clash) => (Kind::NoSolution, clash.cells.to_vec()),
            LogicError::Violation(violation) => (Kind::NoSolution, violation.cells),
            LogicError::NoSolution(cells) => (Kind::NoSolution, cells),
            LogicError::SeveralSolutions(cells) => (Kind::SeveralSolutions, cells),
            LogicError::Cancelled(cancelled) => return cancelled.into(),
            _ => (Kind::Invalid, Vec::new()),
        };
        Self { kind, message, cells, remedy: None }
    }
}
