//! A set of numbers for each cell, all in one block of bits.

use crate::bits::ones;

const WORD: usize = u64::BITS as usize;

#[derive(Debug, Default)]
pub(super) struct BitRows {
    /// The words in each row.
    words: usize,
    bits: Vec<u64>,
}

impl BitRows {
    /// Empty sets that can hold the numbers below `width`.
    pub(super) fn new(rows: usize, width: usize) -> Self {
        let words = words_for(width);
        Self { words, bits: vec![0; rows * words] }
    }

    pub(super) fn row(&self, row: usize) -> &[u64] {
        &self.bits[row * self.words..][..self.words]
    }

    pub(super) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.bits[row * self.words..][..self.words]
    }

    pub(super) fn contains(&self, row: usize, number: usize) -> bool {
        self.bits[row * self.words + number / WORD] >> (number % WORD) & 1 == 1
    }
}

pub(super) fn words_for(width: usize) -> usize {
    width.div_ceil(WORD)
}

pub(super) fn contains(set: &[u64], number: usize) -> bool {
    set[number / WORD] >> (number % WORD) & 1 == 1
}

pub(super) fn insert(set: &mut [u64], number: usize) {
    set[number / WORD] |= 1 << (number % WORD);
}

pub(super) fn remove(set: &mut [u64], number: usize) {
    set[number / WORD] &= !(1 << (number % WORD));
}

pub(super) fn add_all(set: &mut [u64], others: &[u64]) {
    for (word, other) in set.iter_mut().zip(others) {
        *word |= other;
    }
}

/// The numbers in `set`, in rising order.
pub(super) fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    set.iter().enumerate().flat_map(|(at, &word)| ones(word).map(move |bit| at * WORD + bit))
}

/// The least number in `set` that is not below `start`.
pub(super) fn first_from(set: &[u64], start: usize) -> Option<usize> {
    let mut unseen = u64::MAX << (start % WORD);
    for (at, &word) in set.iter().enumerate().skip(start / WORD) {
        if word & unseen != 0 {
            return Some(at * WORD + (word & unseen).trailing_zeros() as usize);
        }
        unseen = u64::MAX;
    }
    None
}
