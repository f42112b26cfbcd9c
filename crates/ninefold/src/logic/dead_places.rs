//! The places of a digit on the plain 9x9 board that no way to give every house that digit uses.
//!
//! An argument about one digit, from an X-Wing to Nishio, can rule out only those. Most digits have
//! none, and finding that out costs less than any one of those searches.
//!
//! In a band, a digit takes one column of each box. The 27 such *choices* are the bits of a word, so
//! all of them are tried at once.

use std::array::from_fn;

use super::{Board, CellSet};
use crate::board::Digit;

const BAND_CELLS: usize = 27;

/// A bit for each choice. Its number in base 3 gives the column within each box.
type Choices = u32;

/// For each box of a band and each set of its columns, the choices that take one of those.
const TAKING: [[Choices; 8]; 3] = {
    let (mut taking, mut entry) = ([[0; 8]; 3], 0);
    while entry < 3 * 8 * 27 {
        let (nth_box, columns, choice) = (entry / 27 / 8, entry / 27 % 8, entry % 27);
        let column = choice / 3_usize.pow(nth_box as u32) % 3;
        taking[nth_box][columns] |= (columns as Choices >> column & 1) << choice;
        entry += 1;
    }
    taking
};

/// Remembers the answer for each digit until its places change.
#[derive(Debug, Default)]
pub(crate) struct DeadPlaces<S: CellSet> {
    places: S::PerDigit,
    dead: S::PerDigit,
}

impl<S: CellSet> DeadPlaces<S> {
    /// `board` must be the plain 9x9.
    #[inline]
    pub(crate) fn of(&mut self, board: &Board<S>, digit: Digit) -> S {
        let (places, index) = (board.places(digit), digit.index());
        if self.places[index] != places {
            let used = in_some_way((places | board.filled(digit)).low_bits());
            (self.places[index], self.dead[index]) = (places, places - S::from_low_bits(used));
        }
        self.dead[index]
    }

    /// Whether an argument about `digit` alone could rule anything out, on any board.
    #[inline]
    pub(crate) fn may_have_any(&mut self, board: &Board<S>, digit: Digit) -> bool {
        !board.is_classic() || !self.of(board, digit).is_empty()
    }
}

/// Those of `cells` that are among nine of them, one in each house.
fn in_some_way(cells: u128) -> u128 {
    let bands: [_; 3] = from_fn(|band| choices_by_triad((cells >> (BAND_CELLS * band)) as u32));
    let others = bands.map(|[top, middle, bottom]| all_turns(top[0] | middle[0] | bottom[0]));
    let mut used = 0;
    for (band, triads) in bands.iter().enumerate() {
        // In each stack, one of the other bands takes the next column, and one the next but one.
        let opposites = others[(band + 1) % 3].iter().zip(others[(band + 2) % 3].iter().rev());
        let completed = opposites.fold(0, |all, (one, other)| all | one & other);
        let mut in_band = 0;
        for (triad, &choices) in triads.as_flattened().iter().enumerate() {
            for column in 0..3 {
                let is_used = choices & completed & TAKING[triad % 3][1 << column] != 0;
                in_band |= u32::from(is_used) << (3 * triad + column);
            }
        }
        used |= u128::from(in_band) << (BAND_CELLS * band);
    }
    used
}

/// For each row and box of a band, the choices that its `cells` allow with the digit there.
#[inline]
fn choices_by_triad(cells: u32) -> [[Choices; 3]; 3] {
    let allowed = |row: usize, nth_box: usize| {
        let (row, nth_box) = (row % 3, nth_box % 3);
        TAKING[nth_box][(cells >> (9 * row + 3 * nth_box) & 0b111) as usize]
    };
    from_fn(|row| {
        from_fn(|nth| {
            let straight = allowed(row + 1, nth + 1) & allowed(row + 2, nth + 2);
            let crossed = allowed(row + 1, nth + 2) & allowed(row + 2, nth + 1);
            allowed(row, nth) & (straight | crossed)
        })
    })
}

/// `choices` with each box's column moved on once or twice, as the bits of the index say.
#[inline]
fn all_turns(choices: Choices) -> [Choices; 8] {
    let mut turns = [choices; 8];
    for (nth_box, stride) in [1, 3, 9].into_iter().enumerate() {
        let last = TAKING[nth_box][0b100];
        let turned =
            |choices: Choices| (choices & !last) << stride | (choices & last) >> (2 * stride);
        for index in 0..1 << nth_box {
            turns[index] = turned(turns[index]);
            turns[index + (1 << nth_box)] = turned(turns[index]);
        }
    }
    turns
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Layout;
    use crate::logic::cell_set::Small;
    use crate::logic::techniques::extra::ways_to_place;
    use crate::logic::{BitGeometry, CellId};
    use crate::random::Random;

    #[test]
    fn they_are_the_places_that_a_list_of_all_the_ways_leaves_out() {
        let geometry = BitGeometry::<Small>::new(&Layout::classic());
        let (digit, mut random) = (Digit::from_index(4), Random::new(1));
        let (mut dead_places, mut partly_dead) = (DeadPlaces::default(), 0);
        for _ in 0..600 {
            let mut board = Board::new(&geometry, &[0; 81]);
            for _ in 0..random.below(3) {
                let cell = CellId::new(random.below(81));
                if board.places(digit).contains(cell) {
                    board.place(cell, digit);
                }
            }
            board.eliminate(digit, Small::of((0..65).map(|_| CellId::new(random.below(81)))));
            let ways = ways_to_place(&board, digit).unwrap();
            let expected = ways.iter().fold(board.places(digit), |left, &way| left - way);
            assert_eq!(dead_places.of(&board, digit), expected);
            partly_dead += usize::from(!ways.is_empty() && !expected.is_empty());
        }
        assert!(partly_dead > 100, "{partly_dead}");
    }
}
