//! How a run ends.

use std::fmt::Display;
use std::process::ExitCode;

pub const OUT_OF_TIME: &str = "gave up: the time ran out";

/// What became of the work. A run ends with the greatest status of any of its records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done,
    /// No solution, or several where one is needed.
    Unsolved,
    /// The time ran out, or a recipe could not be met.
    GaveUp,
    /// Wrong usage or unreadable input.
    Invalid,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Done => 0,
            Status::Unsolved => 1,
            Status::Invalid => 2,
            Status::GaveUp => 3,
        })
    }
}

/// Something that ends the whole run, where a bad record would not.
#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// The reader of our output has seen enough.
    ClosedPipe,
    Stopped {
        status: Status,
        message: String,
    },
}

impl Failure {
    pub fn is_giving_up(&self) -> bool {
        matches!(self, Self::Stopped { status: Status::GaveUp, .. })
    }

    pub fn invalid(message: impl Display) -> Self {
        Self::Stopped { status: Status::Invalid, message: message.to_string() }
    }

    pub fn out_of_time() -> Self {
        Self::gave_up(OUT_OF_TIME)
    }

    pub fn gave_up(message: impl Display) -> Self {
        Self::Stopped { status: Status::GaveUp, message: message.to_string() }
    }
}

/// What every command returns.
pub type Outcome = Result<Status, Failure>;
