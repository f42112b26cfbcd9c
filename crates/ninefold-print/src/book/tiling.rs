//! How many boards stand on a page.

use super::metrics::BoardKind;
use crate::PrintError;

/// How many boards stand along the shorter side of a page, and how many along the longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tiling {
    pub short: usize,
    pub long: usize,
}

impl Tiling {
    /// From the roomiest to the densest.
    pub const ALL: [Self; 6] = [
        Self { short: 1, long: 1 },
        Self { short: 1, long: 2 },
        Self { short: 2, long: 2 },
        Self { short: 2, long: 3 },
        Self { short: 3, long: 3 },
        Self { short: 3, long: 4 },
    ];

    /// Those that a design may ask for.
    pub fn choices(kind: BoardKind) -> &'static [Self] {
        match kind {
            BoardKind::Puzzle => &Self::ALL[..4],
            BoardKind::Answer => &Self::ALL,
        }
    }

    pub fn holding(kind: BoardKind, count: usize) -> Result<Self, PrintError> {
        let tiling = Self::choices(kind).iter().find(|tiling| tiling.capacity() == count);
        tiling.copied().ok_or(match kind {
            BoardKind::Puzzle => PrintError::PerPage(count),
            BoardKind::Answer => PrintError::AnswersPerPage(count),
        })
    }

    pub fn capacity(self) -> usize {
        self.short * self.long
    }
}
