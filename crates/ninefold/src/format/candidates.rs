//! The candidates that a position leaves open.

use crate::board::{Cell, DigitSet, Position};

/// Each cell's notes, or where it has none, the digits that none of its peers holds.
pub(super) fn open_candidates(position: &Position) -> Vec<DigitSet> {
    let layout = position.layout();
    let open = |(cell, peers): (Cell, Vec<Cell>)| {
        let seen = peers.into_iter().filter_map(|peer| position.filled().given(peer));
        let notes = position.notes(cell);
        if notes.is_empty() { layout.digits() - seen.collect() } else { notes }
    };
    layout.cells().zip(layout.peers()).map(open).collect()
}
