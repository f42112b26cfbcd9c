//! Counts the ways to cover a board exactly with given pieces.

use rustc_hash::FxHashMap;

use super::Cells;
use crate::cancel::{Cancel, Cancelled};

/// About a millisecond's worth of pieces looked at.
const POLL_INTERVAL: usize = 1 << 17;
/// What a call costs besides its pieces.
const CALL_WORK: usize = 64;

#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub(super) cells: Cells,
    /// How many different orbits of templates cover just these cells.
    pub(super) ways: u64,
}

/// Remembers its answers, so it serves one list of pieces only.
pub(super) struct Covers<'a> {
    /// The number of completions, by the cells that are already covered.
    known: FxHashMap<Cells, u64>,
    cancel: &'a Cancel,
    work: usize,
}

impl<'a> Covers<'a> {
    pub(super) fn new(board: Cells, cancel: &'a Cancel) -> Self {
        Self { known: [(board, 1)].into_iter().collect(), cancel, work: 0 }
    }

    /// The ways to cover the rest of the board. `pieces` is sorted by first cell.
    pub(super) fn completions(
        &mut self,
        covered: Cells,
        pieces: &[Piece],
    ) -> Result<u64, Cancelled> {
        if let Some(&count) = self.known.get(&covered) {
            return Ok(count);
        }
        self.work += pieces.len() + CALL_WORK;
        if self.work >= POLL_INTERVAL {
            self.work = 0;
            self.cancel.check()?;
        }
        let fitting: Vec<Piece> =
            pieces.iter().filter(|piece| piece.cells & covered == 0).copied().collect();
        let first_gap = 1 << covered.trailing_ones();
        let (options, later) =
            fitting.split_at(fitting.partition_point(|piece| piece.cells & first_gap != 0));
        let mut count = 0;
        for piece in options {
            count += piece.ways * self.completions(covered | piece.cells, later)?;
        }
        self.known.insert(covered, count);
        Ok(count)
    }
}
