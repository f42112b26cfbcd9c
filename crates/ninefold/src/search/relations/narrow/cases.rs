//! Alternatives, of which one must hold. A candidate stays if any of them keeps it.

use super::{Narrowed, union};
use crate::search::relations::digits::{Digits, MOST_DIGITS};

/// Cases are padded to blocks of this many cells, which the compiler turns into vectors.
const BLOCK: usize = MOST_DIGITS;

#[derive(Debug)]
pub(in crate::search::relations) struct Cases {
    /// What each case allows in each cell, end to end. The padding allows anything.
    allowed: Vec<Digits>,
    /// The length of a case, with its padding.
    stride: usize,
    /// The digits that the cells must hold between them: all of them in a house, and otherwise none.
    pub needed: Digits,
}

impl Cases {
    pub(super) fn new(allowed: &[u16], cells: usize, needed: Digits) -> Self {
        let stride = cells.next_multiple_of(BLOCK);
        let mut padded = vec![Digits::ALL; allowed.len() / cells * stride];
        for (padded, case) in padded.chunks_mut(stride).zip(allowed.chunks(cells)) {
            padded.iter_mut().zip(case).for_each(|(padded, &digits)| *padded = Digits(digits));
        }
        Self { allowed: padded, stride, needed }
    }

    /// The cases that these candidates leave possible.
    pub(in crate::search::relations) fn within(
        &self,
        candidates: &[Digits],
    ) -> impl Iterator<Item = &[Digits]> {
        let cases = self.allowed.chunks(self.stride).map(|case| &case[..candidates.len()]);
        cases.filter(|case| self.is_possible(case, candidates))
    }

    fn is_possible(&self, case: &[Digits], candidates: &[Digits]) -> bool {
        let left = || case.iter().zip(candidates).map(|(&allowed, &cell)| allowed & cell);
        left().all(|digits| !digits.is_empty())
            && self.needed.is_within(left().fold(Digits::NONE, |all, digits| all | digits))
    }

    pub(super) fn narrow(&self, candidates: &mut [Digits]) -> Option<Narrowed> {
        if self.stride == BLOCK {
            self.narrow_one_block(candidates);
        } else {
            let mut kept = vec![Digits::NONE; candidates.len()];
            for case in self.within(candidates) {
                kept.iter_mut().zip(case).for_each(|(kept, &allowed)| *kept |= allowed);
            }
            candidates.iter_mut().zip(kept).for_each(|(cell, kept)| *cell &= kept);
        }
        if candidates[0].is_empty() { None } else { Some(Narrowed::SETTLED) }
    }

    fn narrow_one_block(&self, candidates: &mut [Digits]) {
        // The padding must never be empty, and must not pass for a place of a needed digit.
        let (mut padded, mut real) = ([Digits::ALL; BLOCK], [Digits::NONE; BLOCK]);
        padded[..candidates.len()].copy_from_slice(candidates);
        real[..candidates.len()].copy_from_slice(candidates);
        let mut kept = [Digits::NONE; BLOCK];
        for case in self.allowed.as_chunks::<BLOCK>().0 {
            if (0..BLOCK).fold(false, |misses, at| misses | !case[at].meets(padded[at])) {
                continue;
            }
            let left: [Digits; BLOCK] = std::array::from_fn(|at| case[at] & real[at]);
            if self.needed.is_within(union(&left)) {
                kept.iter_mut().zip(left).for_each(|(kept, left)| *kept |= left);
            }
        }
        candidates.copy_from_slice(&kept[..candidates.len()]);
    }

    pub(super) fn explain(&self, tight: &[Digits], loose: &mut [Digits]) {
        for case in self.allowed.chunks(self.stride) {
            if !self.is_possible(case, loose) {
                continue;
            }
            if let Some(cell) = (0..tight.len()).find(|&cell| !case[cell].meets(tight[cell])) {
                loose[cell] -= case[cell];
                continue;
            }
            let cells = case.iter().zip(tight);
            let absent =
                cells.fold(self.needed, |absent, (&allowed, &cell)| absent - (allowed & cell));
            for (loose, &allowed) in loose.iter_mut().zip(case) {
                *loose -= allowed & absent.first();
            }
        }
    }
}
