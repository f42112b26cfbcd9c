//! The random walk of Jacobson and Matthews over Latin squares.
//!
//! A square is a cube of rows, columns and symbols, with a single 1 on every line. A move adds 1
//! and -1 at alternate corners of a box inside it. That may leave one -1, a flaw, from which the
//! next move starts.

use crate::random::Random;

/// The length of the walk. Tiny squares need the extra steps to forget their start.
const STEPS_PER_CELL: usize = 2;
const EXTRA_STEPS: usize = 32;

/// A row, a column and a symbol.
type Point = [usize; 3];

/// The cells of a square, with symbols from 0, that a long walk from the cyclic square ends on.
pub(super) fn from_cyclic(order: usize, random: &mut Random) -> Vec<u8> {
    let mut cube = Cube::cyclic(order);
    if order > 1 {
        // Only true squares count as steps. Stopping at the first after some number of moves would
        // favour the squares that end long runs of flaws. A step takes about `order` moves.
        for _ in 0..STEPS_PER_CELL * order * order + EXTRA_STEPS {
            cube.step(random);
        }
    }
    cube.symbols
}

/// For each line of the cube, the exclusive or of the places on it that are not 0. On a line
/// without the flaw, that is the place of its 1.
struct Cube {
    order: usize,
    /// By column and symbol.
    rows: Vec<u8>,
    /// By row and symbol.
    columns: Vec<u8>,
    /// By row and column.
    symbols: Vec<u8>,
}

impl Cube {
    fn cyclic(order: usize) -> Self {
        let table = |entry: &dyn Fn(usize, usize) -> usize| -> Vec<u8> {
            (0..order * order).map(|i| (entry(i / order, i % order) % order) as u8).collect()
        };
        let differences = table(&|line, symbol| order + symbol - line);
        let symbols = table(&|row, col| row + col);
        Self { order, rows: differences.clone(), columns: differences, symbols }
    }

    /// The place of the 1 on each of the three lines through a point.
    fn ones_in_line_with(&self, [row, col, symbol]: Point) -> Point {
        [
            self.rows[col * self.order + symbol].into(),
            self.columns[row * self.order + symbol].into(),
            self.symbols[row * self.order + col].into(),
        ]
    }

    /// Moves from one true square to the next.
    fn step(&mut self, random: &mut Random) {
        let (row, col) = (random.below(self.order), random.below(self.order));
        let held = usize::from(self.symbols[row * self.order + col]);
        let mut near = [row, col, (held + 1 + random.below(self.order - 1)) % self.order];
        let mut far = self.ones_in_line_with(near);
        loop {
            let before = self.ones_in_line_with(far);
            self.flip_box(near, far);
            if before[2] == far[2] {
                return;
            }
            // The far corner is now -1, with two 1s on each line: the old one, and the box's.
            let coins = random.next();
            let toss = |axis: usize| {
                std::hint::select_unpredictable(coins >> axis & 1 == 0, before[axis], near[axis])
            };
            (near, far) = (far, [toss(0), toss(1), toss(2)]);
        }
    }

    /// Changes the eight corners of the box, and so both ends of its twelve edges.
    fn flip_box(&mut self, near: Point, far: Point) {
        let order = self.order;
        let flip = |lines: &mut [u8], along: usize, (a, b): (usize, usize)| {
            for start in [near[a] * order, far[a] * order] {
                lines[start + near[b]] ^= (near[along] ^ far[along]) as u8;
                lines[start + far[b]] ^= (near[along] ^ far[along]) as u8;
            }
        };
        flip(&mut self.rows, 0, (1, 2));
        flip(&mut self.columns, 1, (0, 2));
        flip(&mut self.symbols, 2, (0, 1));
    }
}

/// Pearson's statistic against a uniform draw from `kinds` outcomes, all of which must turn up.
#[cfg(test)]
pub(super) fn chi_squared<T: Eq + std::hash::Hash>(
    draws: impl Iterator<Item = T>,
    kinds: usize,
) -> f64 {
    let mut tally = std::collections::HashMap::new();
    draws.for_each(|draw| *tally.entry(draw).or_insert(0.0) += 1.0);
    assert_eq!(tally.len(), kinds);
    let expected = tally.values().sum::<f64>() / kinds as f64;
    tally.values().map(|seen| (seen - expected).powi(2) / expected).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_walk_is_uniform_over_order_4_without_any_shuffle() {
        let mut random = Random::new(4);
        let chi_squared = chi_squared((0..576 * 50).map(|_| from_cyclic(4, &mut random)), 576);
        assert!(chi_squared < 685.5, "{chi_squared}");
    }

    #[test]
    fn large_squares_forget_their_start() {
        // A uniform square has about n^2 / 4 Latin subsquares of order 2; this cyclic one has none.
        let (order, draws, mut random) = (31, 20, Random::new(5));
        let pairs = || (0..order).flat_map(|a| (0..a).map(move |b| (a, b)));
        let mut subsquares = 0;
        for _ in 0..draws {
            let cells = from_cyclic(order, &mut random);
            let at = |row: usize, col: usize| cells[row * order + col];
            for (a, b) in pairs() {
                subsquares +=
                    pairs().filter(|&(c, d)| at(a, c) == at(b, d) && at(a, d) == at(b, c)).count();
            }
        }
        assert!((220..245).contains(&(subsquares / draws)), "{}", subsquares / draws);
    }
}
