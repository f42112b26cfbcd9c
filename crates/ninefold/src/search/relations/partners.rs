//! Two cells whose digits must go together.

use super::digits::{Digits, MOST_DIGITS};
use crate::board::PairTable;

/// For any candidates of one cell, the digits that the other may hold. It is looked up four digits
/// at a time, which keeps it quick to build.
#[derive(Clone, Debug)]
pub(super) struct Partners([[Digits; 16]; MOST_DIGITS / 4]);

impl Partners {
    /// From the first cell to the second, and back.
    pub(super) fn both_ways(table: &PairTable) -> [Self; 2] {
        let forwards = table.0.map(Digits);
        let mut backwards = [Digits::NONE; MOST_DIGITS];
        for (first, seconds) in forwards.into_iter().enumerate() {
            seconds.indices().for_each(|second| backwards[second] |= Digits::only(first));
        }
        [Self::new(&forwards), Self::new(&backwards)]
    }

    fn new(partners_of_digit: &[Digits; MOST_DIGITS]) -> Self {
        let mut tables = [[Digits::NONE; 16]; MOST_DIGITS / 4];
        for (table, four) in tables.iter_mut().zip(partners_of_digit.chunks(4)) {
            for set in 1..table.len() {
                table[set] = table[set & (set - 1)] | four[set.trailing_zeros() as usize];
            }
        }
        Self(tables)
    }

    pub(super) fn of(&self, digits: Digits) -> Digits {
        let part = |at: usize| self.0[at][usize::from(digits.0 >> (4 * at) & 15)];
        part(0) | part(1) | part(2) | part(3)
    }
}
