//! Sets of candidates, and the views of a 9x9 board that chains read.

use std::ops::{BitAnd, BitOrAssign, Index, IndexMut};

use crate::board::Digit;
use crate::logic::cell_set::Small;
use crate::logic::{CandidateId, CellId, CellSet, DigitMask, HouseId};

pub(super) type Board<'a> = crate::logic::Board<'a, Small>;

pub(super) const SIZE: usize = 9;
pub(super) const CELLS: usize = SIZE * SIZE;
pub(super) const CANDIDATES: usize = CELLS * SIZE;
pub(super) const ALL_DIGITS: DigitMask = DigitMask::lowest(SIZE);

/// The place of `candidate` in a table by cell and then digit.
#[inline]
pub(super) fn number_of(candidate: CandidateId) -> usize {
    candidate.index(SIZE)
}

/// A set of candidates. Indexing it by a digit gives that digit's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CandidateSet([Small; SIZE]);

impl CandidateSet {
    #[inline]
    fn from_fn(cells_of: impl Fn(Digit) -> Small) -> Self {
        Self(std::array::from_fn(|index| cells_of(Digit::from_index(index))))
    }

    /// Each of `digits` in each of `cells`.
    pub(super) fn spread(digits: DigitMask, cells: Small) -> Self {
        Self::from_fn(|digit| if digits.contains(digit) { cells } else { Small::EMPTY })
    }

    /// The candidates of `board`.
    pub(super) fn of(board: &Board) -> Self {
        Self::from_fn(|digit| board.places(digit))
    }

    pub(super) fn contains(&self, candidate: CandidateId) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub(super) fn insert(&mut self, candidate: CandidateId) {
        self[candidate.digit] |= Small::single(candidate.cell);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    /// The cells that hold any of the candidates.
    pub(super) fn cells(&self) -> Small {
        self.0.iter().fold(Small::EMPTY, |all, &cells| all | cells)
    }

    pub(super) fn without_cells(self, cells: Small) -> Self {
        Self::from_fn(|digit| self[digit] - cells)
    }

    /// By digit and then cell.
    pub(super) fn iter(&self) -> impl Iterator<Item = CandidateId> {
        let digits = (0..SIZE).map(Digit::from_index);
        digits.flat_map(|digit| self[digit].iter().map(move |cell| CandidateId { cell, digit }))
    }

    pub(super) fn take_from(&self, board: &mut Board) {
        for digit in board.digits() {
            board.eliminate(digit, self[digit]);
        }
    }
}

impl Index<Digit> for CandidateSet {
    type Output = Small;
    #[inline]
    fn index(&self, digit: Digit) -> &Small {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut Small {
        &mut self.0[digit.index()]
    }
}

impl From<CandidateId> for CandidateSet {
    fn from(candidate: CandidateId) -> Self {
        Self::spread(candidate.digit.into(), Small::single(candidate.cell))
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] & other[digit])
    }
}

impl BitOrAssign for CandidateSet {
    fn bitor_assign(&mut self, other: Self) {
        for (cells, more) in self.0.iter_mut().zip(other.0) {
            *cells |= more;
        }
    }
}

/// Candidates of which exactly one is true: those of a cell, or a digit's places in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Cell,
    House(HouseId),
}

/// A board's candidates both by digit and by cell.
#[derive(Clone, Copy)]
pub(super) struct PencilMarks<'a> {
    houses: &'a [Small],
    pub(super) all: CandidateSet,
    by_cell: [DigitMask; CELLS],
}

impl<'a> PencilMarks<'a> {
    pub(super) fn new(board: &Board<'a>) -> Self {
        let all = CandidateSet::of(board);
        let mut by_cell = [DigitMask::EMPTY; CELLS];
        all.iter().for_each(|CandidateId { cell, digit }| by_cell[cell.index()] |= digit.into());
        Self { houses: board.geometry().houses(), all, by_cell }
    }

    pub(super) fn remove(&mut self, CandidateId { cell, digit }: CandidateId) {
        self.all[digit] -= Small::single(cell);
        self.by_cell[cell.index()] -= digit.into();
    }

    #[inline]
    pub(super) fn digits(&self, cell: CellId) -> DigitMask {
        self.by_cell[cell.index()]
    }

    /// The digits that `cells` have between them.
    pub(super) fn digits_in(&self, cells: Small) -> DigitMask {
        cells.iter().fold(DigitMask::EMPTY, |all, cell| all | self.digits(cell))
    }

    pub(super) fn in_cell(
        &self,
        cell: CellId,
    ) -> impl Iterator<Item = CandidateId> + Clone + use<> {
        self.digits(cell).iter().map(move |digit| CandidateId { cell, digit })
    }

    pub(super) fn places(&self, digit: Digit, house: HouseId) -> Small {
        self.all[digit] & self.houses[house.index()]
    }

    /// Each choice of one or more of `cells`, with the digits that they have between them.
    pub(super) fn subsets(&self, cells: Small) -> impl Iterator<Item = (Small, DigitMask)> {
        // Subtracting the whole and masking counts through the subsets in binary.
        let all = cells.low_bits();
        let next = move |chosen: &u128| Some(chosen.wrapping_sub(all) & all);
        let subsets = std::iter::successors(next(&0), next).take_while(|&chosen| chosen != 0);
        subsets.map(Small::from_low_bits).map(|chosen| (chosen, self.digits_in(chosen)))
    }

    /// Visits the candidates that `candidate` shares `unit` with.
    #[inline]
    pub(super) fn each_rival(
        &self,
        CandidateId { cell, digit }: CandidateId,
        unit: Unit,
        mut visit: impl FnMut(CandidateId),
    ) {
        match unit {
            Unit::Cell => {
                for other in (self.digits(cell) - digit.into()).iter() {
                    visit(CandidateId::new(cell, other));
                }
            }
            Unit::House(house) => {
                for other in (self.places(digit, house) - Small::single(cell)).iter() {
                    visit(CandidateId::new(other, digit));
                }
            }
        }
    }

    /// The other candidate of `unit`, if there is just one.
    #[inline]
    pub(super) fn sole_rival(&self, candidate: CandidateId, unit: Unit) -> Option<CandidateId> {
        let CandidateId { cell, digit } = candidate;
        match unit {
            Unit::Cell => Some(CandidateId::new(cell, (self.digits(cell) - digit.into()).only()?)),
            Unit::House(house) => {
                let others = self.places(digit, house) - Small::single(cell);
                Some(CandidateId::new(others.only()?, digit))
            }
        }
    }

    /// Every candidate that `unit` could hold beside `candidate`, present or not.
    pub(super) fn span(&self, candidate: CandidateId, unit: Unit) -> CandidateSet {
        match unit {
            Unit::Cell => CandidateSet::spread(ALL_DIGITS, Small::single(candidate.cell)),
            Unit::House(house) => {
                CandidateSet::spread(candidate.digit.into(), self.houses[house.index()])
            }
        }
    }
}

/// The box, row and column of `cell`. Chains follow them in this order, which settles ties.
#[inline]
pub(super) fn houses_of(cell: CellId) -> [HouseId; 3] {
    const HOUSES: [[HouseId; 3]; CELLS] = {
        let mut houses = [[HouseId::new(0); 3]; CELLS];
        let mut cell = 0;
        while cell < CELLS {
            let (row, column) = (cell / SIZE, cell % SIZE);
            let in_box = HouseId::new(2 * SIZE + row / 3 * 3 + column / 3);
            houses[cell] = [in_box, HouseId::new(row), HouseId::new(SIZE + column)];
            cell += 1;
        }
        houses
    };
    HOUSES[cell.index()]
}
