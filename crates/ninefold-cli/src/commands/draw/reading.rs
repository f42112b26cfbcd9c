//! Reading the few records that a picture shows, and naming their places.

use std::fmt;
use std::sync::Arc;

use ninefold::format::Record;
use ninefold::logic::LogicError;

use crate::input::InputArgs;
use crate::status::{Failure, Status};
use crate::{advice, messages};

/// Where a record came from.
pub struct Place {
    source: Arc<str>,
    /// 0 if it has no line.
    line: u64,
}

impl Place {
    pub fn new(source: &Arc<str>, line: u64) -> Self {
        Self { source: Arc::clone(source), line }
    }

    /// The shortest way to name this place in a message about `other`.
    pub fn seen_from(&self, other: &Self) -> String {
        match self.line {
            0 => self.source.to_string(),
            line if self.source == other.source => format!("line {line}"),
            line => format!("line {line} of {}", self.source),
        }
    }

    pub fn failure(&self, status: Status, cause: impl fmt::Display) -> Failure {
        Failure::Stopped { status, message: format!("{self}: {cause}") }
    }

    pub fn placed(&self, failure: Failure) -> Failure {
        match failure {
            Failure::Stopped { status, message } => self.failure(status, message),
            other => other,
        }
    }

    pub fn warn(&self, warning: impl fmt::Display) {
        messages::tell(format_args!("{self}: warning: {warning}"));
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.source),
            line => write!(f, "{}: line {line}", self.source),
        }
    }
}

pub fn status_of(error: &LogicError) -> Status {
    match error {
        LogicError::Clash(_)
        | LogicError::Violation(_)
        | LogicError::NoSolution(_)
        | LogicError::SeveralSolutions(_) => Status::Unsolved,
        LogicError::Cancelled(_) => Status::GaveUp,
        _ => Status::Invalid,
    }
}

/// `N` records from record `first` on, counting from 1. Without `first`, there must be no others.
pub fn records<const N: usize>(
    input: &InputArgs,
    first: Option<usize>,
) -> Result<[(Place, Record); N], Failure> {
    let mut input = input.open()?;
    let mut items = std::iter::from_fn(|| input.next_batch(1)).flat_map(|batch| {
        batch.items.into_records().into_iter().map(move |item| (Arc::clone(&batch.source), item))
    });
    let skipped = items.by_ref().take(first.map_or(0, |first| first - 1)).count();
    let mut found = Vec::new();
    for (source, item) in items.take(N + usize::from(first.is_none())) {
        let record = item.map_err(|error| {
            Place::new(&source, 0).failure(Status::Invalid, advice::for_error(&error))
        })?;
        let place = Place::new(&source, record.line);
        if found.len() == N {
            let cause = "a picture has no room for this further puzzle: choose one with --nth N, \
                         or print them all with `ninefold book`";
            return Err(place.failure(Status::Invalid, cause));
        }
        for warning in record.warnings() {
            place.warn(advice::for_warning(&warning));
        }
        found.push((place, record));
    }
    let (count, needed) = (skipped + found.len(), first.unwrap_or(1).saturating_add(N - 1));
    found.try_into().map_err(|_| match count {
        0 => Failure::invalid("the input holds no puzzle"),
        _ => {
            Failure::invalid(format_args!("puzzle {needed} is needed, but the input holds {count}"))
        }
    })
}
