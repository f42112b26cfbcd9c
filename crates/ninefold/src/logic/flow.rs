//! How a search for steps goes on or stops.

use std::ops::ControlFlow;

use crate::cancel::Cancel;

/// Why a finder ended before it had looked everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The sink has what it wants.
    Enough,
    Cancelled,
}

/// What finders and sinks return, so that `?` ends the search.
pub(crate) type Flow = ControlFlow<Stop>;

pub(crate) const GO_ON: Flow = ControlFlow::Continue(());
pub(crate) const ENOUGH: Flow = ControlFlow::Break(Stop::Enough);
pub(crate) const CANCELLED: Flow = ControlFlow::Break(Stop::Cancelled);

/// Long finders call `poll(&work.cancel)?` about once a millisecond.
pub(crate) fn poll(cancel: &Cancel) -> Flow {
    if cancel.check().is_ok() { GO_ON } else { CANCELLED }
}

/// Polls on every `period`th turn of a loop, where `turn` counts from 0.
#[inline]
pub(crate) fn poll_every(period: usize, turn: usize, cancel: &Cancel) -> Flow {
    if (turn + 1).is_multiple_of(period) { poll(cancel) } else { GO_ON }
}
