//! Where a technique has already looked in vain.
//!
//! A step changes a digit or two in a few houses, and then every technique looks again. Most of that
//! search is spared by remembering the candidates on which it last found nothing.

use super::dead_places::DeadPlaces;
use super::{Board, CellSet, Flow, GO_ON, HouseId, Level, Technique};
use crate::bits::ones;
use crate::board::Digit;

/// Only overlapping grids have more houses than this. The rest are searched each time.
const MOST_REMEMBERED: usize = 127;

#[derive(Debug)]
pub(crate) struct FailedSearches<S: CellSet> {
    by_technique: Vec<Failures<S>>,
    /// Where a search of one digit is bound to fail.
    pub(crate) dead_places: DeadPlaces<S>,
}

#[derive(Clone, Debug, Default)]
struct Failures<S: CellSet> {
    /// The places of each digit when it was last searched in vain.
    places: S::PerDigit,
    /// One bit for each house that has nothing to find with those places.
    houses: u128,
}

impl<S: CellSet> Default for FailedSearches<S> {
    fn default() -> Self {
        let by_technique = vec![Failures::default(); Technique::ALL.len()];
        Self { by_technique, dead_places: DeadPlaces::default() }
    }
}

impl<S: CellSet> FailedSearches<S> {
    /// Searches each open digit whose places have changed since `technique` last failed on it.
    ///
    /// `search` sets its flag if it finds anything, which must depend on that digit's places alone.
    #[inline]
    pub(crate) fn each_digit(
        &mut self,
        technique: Technique,
        board: &Board<S>,
        mut search: impl FnMut(Digit, &mut bool) -> Flow,
    ) -> Flow {
        let failed_on = &mut self.by_technique[technique as usize].places;
        // The easier techniques are as quick as the test that could spare them.
        let is_slow = technique.level() >= Level::Expert;
        for digit in board.digits() {
            let places = board.places(digit);
            if places != failed_on[digit.index()] && !places.is_empty() {
                let mut found = false;
                if !is_slow || self.dead_places.may_have_any(board, digit) {
                    search(digit, &mut found)?;
                }
                if !found {
                    failed_on[digit.index()] = places;
                }
            }
        }
        GO_ON
    }

    /// As [`Self::each_digit`], for a search that depends on the candidates of one house alone.
    #[inline]
    pub(crate) fn each_house(
        &mut self,
        technique: Technique,
        board: &Board<S>,
        mut search: impl FnMut(HouseId, &mut bool) -> Flow,
    ) -> Flow {
        let failed = &mut self.by_technique[technique as usize];
        let mut changed = S::EMPTY;
        for digit in board.digits() {
            changed |= board.places(digit) ^ failed.places[digit.index()];
        }
        failed.places = *board.all_places();
        let all = board.geometry().houses();
        let houses = &all[..all.len().min(MOST_REMEMBERED)];
        let unchanged = houses
            .iter()
            .rev()
            .fold(0, |bits, house| bits << 1 | u128::from(house.misses(changed)));
        failed.houses &= unchanged;
        let every_house = (1_u128 << houses.len()) - 1;
        for house in ones(every_house & !failed.houses) {
            let mut found = false;
            search(HouseId::new(house), &mut found)?;
            failed.houses |= u128::from(!found) << house;
        }
        (houses.len()..all.len()).try_for_each(|house| search(HouseId::new(house), &mut false))
    }
}
