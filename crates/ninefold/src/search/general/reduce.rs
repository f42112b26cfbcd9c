//! Counting arguments before the search. They cost little here, and clause learning would need
//! exponential time for them.

use super::candidates::{Candidates, Contradiction};

use super::matching;
use super::meter::{Meter, Stop};
use crate::board::{Digit, DigitSet};

/// The work of looking for locked candidates, for each cell of a house.
const LOCKING_WORK: u64 = 4;

impl Candidates<'_> {
    /// Applies locked candidates, and subsets and fish of every size, until none applies.
    pub(super) fn reduce(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        while self.lock_candidates(meter)?
            || self.match_houses(meter)?
            || self.match_digits(meter)?
        {
            self.place_singles()?;
        }
        Ok(())
    }

    /// A digit confined to where two houses cross is in neither of them elsewhere.
    fn lock_candidates(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        let houses = self.houses;
        let mut changed = false;
        let mut shared = vec![DigitSet::EMPTY; houses.cells.len()];
        for (house, cells) in (0..).zip(houses.cells.iter()) {
            meter.spend(LOCKING_WORK * cells.len() as u64)?;
            shared.fill(DigitSet::EMPTY);
            // Each digit's first place names the only houses that could hold all its places.
            let mut seen = self.placed[house as usize];
            for &cell in cells {
                let first_here = self.digits[cell as usize] - seen;
                seen = seen | first_here;
                for &other in houses.of_cell.get(cell).iter().filter(|&&other| other != house) {
                    shared[other as usize] = shared[other as usize] | first_here;
                }
            }
            for (other, &digits) in (0..).zip(&shared).filter(|(_, digits)| !digits.is_empty()) {
                let outside =
                    |house| move |cell: &&u32| !houses.of_cell.get(**cell).contains(&house);
                let locked = (cells.iter().filter(outside(other)))
                    .fold(digits, |locked, &cell| locked - self.digits[cell as usize]);
                if !locked.is_empty() {
                    for &cell in houses.cells.get(other).iter().filter(outside(house)) {
                        let digits = &mut self.digits[cell as usize];
                        changed |= !(*digits & locked).is_empty();
                        *digits = *digits - locked;
                    }
                }
            }
        }
        Ok(changed)
    }

    /// The cells of a house pair off with its digits.
    fn match_houses(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        let mut changed = false;
        let mut options = Vec::new();
        for cells in self.houses.cells.iter() {
            meter.spend(cells.len().pow(2) as u64 / 2)?;
            options.clear();
            options.extend(cells.iter().map(|&cell| self.digits[cell as usize].bits()));
            if matching::prune(&mut options)? {
                changed = true;
                for (&cell, &left) in cells.iter().zip(&options) {
                    self.digits[cell as usize] = DigitSet::from_bits(left);
                }
            }
        }
        Ok(changed)
    }

    /// The places of a digit pair off the rows with the columns, and any tiling with any other.
    fn match_digits(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        let (houses, size) = (self.houses, self.houses.size());
        let tile_of = |&first: &u32| {
            let mut tile_of = vec![0; size * size];
            for tile in 0..size {
                let cells = houses.cells.get(first + tile as u32);
                cells.iter().for_each(|&cell| tile_of[cell as usize] = tile);
            }
            tile_of
        };
        let tilings: Vec<Vec<usize>> = houses.tilings.iter().map(tile_of).collect();
        let mut changed = false;
        for (index, one) in tilings.iter().enumerate() {
            for other in &tilings[..index] {
                changed |= self.match_tilings(one, other, meter)?;
            }
        }
        Ok(changed)
    }

    fn match_tilings(
        &mut self,
        one: &[usize],
        other: &[usize],
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let size = self.houses.size();
        let mut options = vec![0; size * size];
        for (cell, &digits) in self.digits.iter().enumerate() {
            for digit in digits.iter() {
                options[digit.index() * size + one[cell]] |= 1 << other[cell];
            }
        }
        let mut changed = false;
        for (digit, options) in options.chunks_mut(size).enumerate() {
            meter.spend(size.pow(2) as u64 / 2)?;
            if matching::prune(options)? {
                changed = true;
                for (cell, digits) in self.digits.iter_mut().enumerate() {
                    if options[one[cell]] >> other[cell] & 1 == 0 {
                        *digits = *digits - Digit::from_index(digit).into();
                    }
                }
            }
        }
        Ok(changed)
    }
}

impl From<Contradiction> for Stop {
    fn from(_: Contradiction) -> Self {
        Self::Exhausted
    }
}
