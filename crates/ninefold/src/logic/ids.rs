//! The numbers by which the techniques name cells, houses and candidates.

use crate::board::Digit;

/// A cell, by its place in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellId(u16);

/// A house, by its place in [`Layout::houses`](crate::Layout::houses).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct HouseId(u16);

/// A place in the reading order of a house. In a row it is the column, and in a column the row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slot(u8);

macro_rules! numbered {
    ($($Id:ident),*) => {$(
        impl $Id {
            #[inline]
            pub(crate) const fn new(index: usize) -> Self {
                Self(index as _)
            }

            #[inline]
            pub(crate) const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}
numbered!(CellId, HouseId, Slot);

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CandidateId {
    pub(crate) cell: CellId,
    pub(crate) digit: Digit,
}

impl CandidateId {
    #[inline]
    pub(crate) const fn new(cell: CellId, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Its place in a table by cell and then digit, on a board of `size` digits.
    #[inline]
    pub(crate) const fn index(self, size: usize) -> usize {
        self.cell.index() * size + self.digit.index()
    }
}

/// Which way a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Row,
    Column,
}

impl Direction {
    pub(crate) const BOTH: [Self; 2] = [Self::Row, Self::Column];

    /// The direction of the lines that cross these.
    #[inline]
    pub(crate) const fn across(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
        }
    }
}
