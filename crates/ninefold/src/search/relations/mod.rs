//! The solver for layouts with constraints.

use super::general::meter::{Meter, Stop};
use crate::bits::ones;
use crate::board::{DigitSet, Geometry, Layout};
use crate::random::Random;

/// The work of placing a digit and looking for singles, for each cell of the board.
const WORK_PER_CELL: u64 = 8;

/// Shows each solution to `wants_more`, until that returns false. With `random`, digits are tried
/// in a random order.
pub(super) fn list(
    layout: &Layout,
    allowed: &[DigitSet],
    random: Option<&mut Random>,
    meter: &mut Meter,
    wants_more: &mut dyn FnMut(&[u8]) -> bool,
) -> Result<(), Stop> {
    let geometry = Geometry::new(layout);
    let peers = (0..allowed.len()).map(|cell| geometry.peers(cell)).collect();
    let failures = vec![1; allowed.len()];
    let mut search = Search { geometry, peers, failures, random, meter, wants_more };
    let candidates: Vec<u16> = allowed.iter().map(|digits| digits.bits() as u16).collect();
    let placed = (0..allowed.len()).filter(|&cell| candidates[cell].is_power_of_two()).collect();
    search.meter.spend(0)?;
    if candidates.contains(&0) || search.extend(candidates, placed)? {
        return Err(Stop::Exhausted);
    }
    Ok(())
}

struct Search<'a, 'm> {
    geometry: Geometry,
    peers: Vec<Vec<u16>>,
    failures: Vec<u64>,
    random: Option<&'a mut Random>,
    meter: &'a mut Meter<'m>,
    wants_more: &'a mut dyn FnMut(&[u8]) -> bool,
}

impl Search<'_, '_> {
    /// Returns whether more solutions are wanted.
    fn extend(&mut self, mut candidates: Vec<u16>, placed: Vec<usize>) -> Result<bool, Stop> {
        self.meter.spend(WORK_PER_CELL * candidates.len() as u64)?;
        if let Err(cell) = self.place_singles(&mut candidates, placed) {
            self.failures[cell] += 1;
            return Ok(true);
        }
        let urgency =
            |&cell: &usize| (self.failures[cell] << 16) / u64::from(candidates[cell].count_ones());
        let open = (0..candidates.len()).rev().filter(|&cell| !candidates[cell].is_power_of_two());
        let Some(cell) = open.max_by_key(urgency) else {
            let values: Vec<u8> = candidates.iter().map(|it| it.ilog2() as u8 + 1).collect();
            return Ok((self.wants_more)(&values));
        };
        let mut digits: Vec<usize> = ones(candidates[cell]).collect();
        if let Some(random) = &mut self.random {
            random.shuffle(&mut digits);
        }
        for digit in digits {
            candidates[cell] = 1 << digit;
            if !self.extend(candidates.clone(), vec![cell])? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Fails with a cell near the contradiction.
    fn place_singles(&self, candidates: &mut [u16], mut placed: Vec<usize>) -> Result<(), usize> {
        loop {
            while let Some(cell) = placed.pop() {
                let digit = candidates[cell];
                for peer in self.peers[cell].iter().map(|&peer| usize::from(peer)) {
                    if candidates[peer] == digit {
                        return Err(peer);
                    }
                    if candidates[peer] & digit != 0 {
                        candidates[peer] &= !digit;
                        if candidates[peer].is_power_of_two() {
                            placed.push(peer);
                        }
                    }
                }
            }
            for house in 0..self.geometry.houses().len() {
                let cells = self.geometry.cells_of(house).iter().map(|&cell| usize::from(cell));
                let (mut once, mut twice) = (0, 0);
                for cell in cells.clone() {
                    twice |= once & candidates[cell];
                    once |= candidates[cell];
                }
                for cell in cells {
                    let hidden = candidates[cell] & !twice;
                    if u128::from(once) != self.geometry.layout().digits().bits()
                        || hidden.count_ones() > 1
                    {
                        return Err(cell);
                    }
                    if hidden != 0 && hidden != candidates[cell] {
                        candidates[cell] = hidden;
                        placed.push(cell);
                    }
                }
            }
            if placed.is_empty() {
                return Ok(());
            }
        }
    }
}
