//! Turning one full grid into another by swapping two digits in some of their cells.

use smallvec::SmallVec;

use crate::board::Geometry;
use crate::random::Random;

/// Gives a random cell a random digit, `swaps` times. Each time, whatever then clashes takes the
/// other of the two digits, until nothing clashes. It heeds the houses alone, and no constraint.
///
/// Each swap is as likely as its undoing, so they draw any bias towards the uniform distribution.
pub(super) fn swap_digits(geometry: &Geometry, grid: &mut [u8], swaps: usize, random: &mut Random) {
    debug_assert!(geometry.layout().constraints().is_empty());
    let size = geometry.layout().size();
    // The cell that holds each digit in each house.
    let mut holders = vec![0_u16; geometry.houses().len() * size];
    let holder_of = |house: u16, digit: u8| usize::from(house) * size + usize::from(digit) - 1;
    for (cell, &digit) in grid.iter().enumerate() {
        for &house in geometry.houses_of(cell) {
            holders[holder_of(house, digit)] = cell as u16;
        }
    }
    for _ in 0..swaps {
        let first = random.below(grid.len());
        let (one, other) = (grid[first], 1 + random.below(size) as u8);
        let mut changed = SmallVec::<[u16; 32]>::from_slice(&[first as u16]);
        grid[first] = other;
        let mut next = 0;
        while let Some(cell) = changed.get(next).map(|&cell| usize::from(cell)) {
            let digit = grid[cell];
            for &house in geometry.houses_of(cell) {
                let rival = std::mem::replace(&mut holders[holder_of(house, digit)], cell as u16);
                if usize::from(rival) != cell && grid[usize::from(rival)] == digit {
                    grid[usize::from(rival)] = if digit == one { other } else { one };
                    changed.push(rival);
                }
            }
            next += 1;
        }
    }
}
