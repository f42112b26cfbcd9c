//! Two cells whose digits go together.

use smallvec::SmallVec;

use crate::board::{Digit, Layout, PairTable};
use crate::logic::DigitMask;
use crate::logic::clues::digits::union;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair {
    /// For each digit of the first cell, those that the second may then hold.
    rows: [u16; Layout::MAX_CONSTRAINED_SIZE],
    /// If the pair says only that one digit is above the other, or no lower.
    pub order: Option<Order>,
}

/// Which way the digits go, from the first cell to the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Rising,
    Falling,
}

impl Pair {
    /// `differ` says that the two cells see each other.
    pub(crate) fn new(table: &PairTable, top: usize, differ: bool) -> Self {
        let all = DigitMask::lowest(top);
        let rises = |or_equal: bool| {
            let above = |index: usize| all - DigitMask::lowest(index + usize::from(!or_equal));
            (0..top).all(|index| u32::from(table.0[index]) == above(index).bits())
        };
        let order = (rises(false) || rises(true)).then_some(Order::Rising);
        let rows = std::array::from_fn(|index| table.0[index] & !(u16::from(differ) << index));
        Self { rows, order }
    }

    pub(crate) fn reversed(&self) -> Self {
        let mut rows = [0; Layout::MAX_CONSTRAINED_SIZE];
        for (first, &row) in self.rows.iter().enumerate() {
            crate::bits::ones(row).for_each(|second| rows[second] |= 1 << first);
        }
        let turn = |order| if order == Order::Rising { Order::Falling } else { Order::Rising };
        Self { rows, order: self.order.map(turn) }
    }

    #[inline]
    fn row(&self, digit: Digit) -> DigitMask {
        DigitMask::from_bits(self.rows[digit.index()].into())
    }

    /// What the second cell may hold, if the first holds one of `digits`.
    #[inline]
    pub(crate) fn partners(&self, digits: DigitMask) -> DigitMask {
        union(digits.iter().map(|digit| self.row(digit)))
    }

    /// The digits of each cell that have a partner in the other.
    #[inline]
    pub(crate) fn supported(&self, [first, second]: [DigitMask; 2]) -> [DigitMask; 2] {
        let mut left = [DigitMask::EMPTY; 2];
        for digit in first.iter() {
            let partners = self.row(digit) & second;
            left[0] |= DigitMask::single_if(!partners.is_empty(), digit);
            left[1] |= partners;
        }
        left
    }

    /// The digits that one of the two cells holds, whichever way they are filled.
    #[inline]
    pub(crate) fn held(&self, [first, second]: [DigitMask; 2]) -> DigitMask {
        let mut held = first | second;
        for digit in first.iter() {
            let partners = self.row(digit) & second;
            if !partners.is_empty() {
                held &= if partners.is_single() { partners | digit.into() } else { digit.into() };
            }
        }
        held
    }

    /// The two or three classes, such as low and high, that the digits fall into. Otherwise none.
    pub(crate) fn classes(&self, all: DigitMask) -> SmallVec<[DigitMask; 3]> {
        let classes_by = |are_alike: fn(DigitMask, DigitMask) -> bool| {
            let mut classes = SmallVec::<[DigitMask; 3]>::new();
            for digit in all.iter().filter(|&digit| !self.row(digit).is_empty()) {
                let mut joined = DigitMask::from(digit);
                classes.retain(|class| {
                    let is_alike = are_alike(self.partners(*class), self.row(digit));
                    joined |= if is_alike { *class } else { DigitMask::EMPTY };
                    !is_alike
                });
                classes.push(joined);
            }
            classes.sort_unstable_by_key(|class| class.least());
            let are_classes = classes.iter().all(|class| !class.is_single());
            (are_classes && (2..=3).contains(&classes.len())).then_some(classes)
        };
        let sharing_a_partner = || classes_by(|one, other| !one.misses(other));
        sharing_a_partner().or_else(|| classes_by(|one, other| one == other)).unwrap_or_default()
    }
}
