//! Choosing a guess by how much of the search each candidate has been seen to leave.
//!
//! The choices are a cell's candidates, or a digit's places in a house. The one whose branches
//! together are smallest is taken. The idea is from Refalo, "Impact-based search strategies for
//! constraint programming" (2004).

use fearless_simd::prelude::*;
use fearless_simd::u16x16;
use smallvec::SmallVec;

use crate::search::relations::digits::{Digits, MOST_DIGITS};
use crate::search::relations::houses::Houses;
use crate::search::relations::trail::Claim;

/// The size of a branch that is no smaller than its parent. Sixteen of them fit in 16 bits.
const WHOLE: u16 = 4000;
/// The size of a branch that has not been tried yet. Being small, it soon is.
const UNTRIED: u16 = 1200;
/// The size of a dead end.
const LEAST: u16 = 100;
/// A size is about the mean of this many of the latest tries.
const MEMORY: u8 = 16;
/// The size of a branch by the number of candidates that its guess removed. Each takes off a twentieth.
const SIZES: [u16; 72] = {
    let (mut sizes, mut removed) = ([WHOLE; 72], 1);
    while removed < sizes.len() {
        sizes[removed] = sizes[removed - 1] - sizes[removed - 1] / 20;
        removed += 1;
    }
    sizes
};

#[derive(Debug)]
pub(super) struct Impacts {
    /// For each cell and digit, the usual size of the branch that places it.
    sizes: Vec<[u16; MOST_DIGITS]>,
    tries: Vec<[u8; MOST_DIGITS]>,
    /// The sizes of the candidates that the present board has.
    present: Vec<[u16; MOST_DIGITS]>,
}

pub(super) struct Choice {
    pub guess: Claim,
    /// What is placed if the guess is wrong, where there was only one other way.
    pub otherwise: Option<Claim>,
    /// The part of the search that is expected to lie under the guess.
    pub part: f32,
}

impl Impacts {
    pub(super) fn new(cells: usize) -> Self {
        Self {
            sizes: vec![[UNTRIED; MOST_DIGITS]; cells],
            tries: vec![[0; MOST_DIGITS]; cells],
            present: vec![[0; MOST_DIGITS]; cells],
        }
    }

    /// Notes that `placed` removed so many candidates; `None` for a dead end.
    pub(super) fn record(&mut self, placed: Claim, removed: Option<u16>) {
        let seen = removed.and_then(|it| SIZES.get(usize::from(it))).map_or(LEAST, |&size| size);
        let digit = placed.digits.least() as usize - 1;
        let tries = &mut self.tries[placed.cell()][digit];
        *tries = (*tries + 1).min(MEMORY);
        let size = &mut self.sizes[placed.cell()][digit];
        *size = size.wrapping_add_signed((seen as i16 - *size as i16) / i16::from(*tries));
    }

    /// `None` when every cell is filled.
    #[inline(always)]
    pub(super) fn choose<S: Simd>(
        &mut self,
        simd: S,
        board: &[Digits],
        houses: &Houses,
    ) -> Option<Choice> {
        let (cell_size, cell) = self.smallest_cell(simd, board)?;
        let (house_size, house, digits) = self.smallest_house(simd, houses);
        let ways: SmallVec<[Claim; MOST_DIGITS]> = if house_size < cell_size {
            let places = houses.cells_of(house).iter().map(|&cell| Claim { cell, digits });
            places.filter(|place| board[place.cell()].meets(digits)).collect()
        } else {
            board[cell].each().map(|digits| Claim::new(cell, digits)).collect()
        };
        let size = |claim: &Claim| self.sizes[claim.cell()][claim.digits.least() as usize - 1];
        let guess = ways.iter().copied().max_by_key(size)?;
        let part = f32::from(size(&guess)) / f32::from(ways.iter().map(size).sum::<u16>());
        let otherwise = match ways[..] {
            [one, other] => Some(if guess == one { other } else { one }),
            _ => None,
        };
        Some(Choice { guess, otherwise, part })
    }

    /// The open cell whose branches are smallest, after their size. It also fills in `present`.
    #[inline(always)]
    fn smallest_cell<S: Simd>(&mut self, simd: S, board: &[Digits]) -> Option<(u16, usize)> {
        let bits = u16x16::from_fn(simd, |digit| 1 << digit);
        let mut smallest = u32::MAX;
        let cells = board.iter().zip(&self.sizes).zip(&mut self.present);
        for (cell, ((digits, sizes), present)) in cells.enumerate() {
            // A filled cell has the largest size, so that no choice includes it.
            let filled = u16::from(!digits.has_several()).wrapping_neg();
            let sizes = u16x16::load_array_ref(simd, sizes) | filled;
            let sizes = (bits & digits.0).simd_eq(0).select(u16x16::splat(simd, 0), sizes);
            sizes.store_array(present);
            smallest = smallest.min(u32::from(sizes.reduce_sum()) << 16 | cell as u32);
        }
        let (size, cell) = ((smallest >> 16) as u16, usize::from(smallest as u16));
        if size == u16::MAX { None } else { Some((size, cell)) }
    }

    /// The house and digit whose branches are smallest, after their size.
    #[inline(always)]
    fn smallest_house<S: Simd>(&self, simd: S, houses: &Houses) -> (u16, usize, Digits) {
        let none = u16x16::splat(simd, 0);
        let (mut smallest, mut smallest_house) = (!none, none);
        for (house, cells) in houses.iter().enumerate() {
            let mut sizes = none;
            for &cell in cells {
                sizes = sizes
                    .saturating_add(u16x16::load_array_ref(simd, &self.present[usize::from(cell)]));
            }
            let is_smaller = sizes.simd_lt(smallest) & sizes.simd_ne(0);
            smallest_house = is_smaller.select(u16x16::splat(simd, house as u16), smallest_house);
            smallest = is_smaller.select(sizes, smallest);
        }
        let size = smallest.reduce_min();
        let digit = smallest.simd_eq(size).to_bitmask().trailing_zeros() as usize;
        (size, smallest_house[digit].into(), Digits::only(digit))
    }
}
