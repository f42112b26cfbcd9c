//! Cutting a full grid into cages that add up, as the setter of a newspaper's killer would.
//!
//! Grading is dear, so the cut is made to pass at the first try. It prefers totals with few
//! combinations, and it leaves no way to swap digits that would keep every total.

use smallvec::SmallVec;

use super::cages::{self, WallOrbit};
use super::second_grids::Swaps;
use crate::board::{Cells, Geometry, Puzzle};
use crate::random::Random;

/// Joins are priced in quarters of a bit: what a player does not know of a cage's digits, and this
/// much for each of its cells, which keeps cages small.
const PRICE_OF_A_CELL: u32 = 4;

/// What a cut should come to.
pub(super) struct Cut {
    pub walls: Vec<WallOrbit>,
    pub cages: usize,
    pub largest: usize,
    /// The most that chance adds to the price of a join. More gives harder puzzles.
    pub chance: usize,
}

impl Cut {
    /// The cells of each cage; `None` if a cell is left on its own.
    pub(super) fn of(
        &self,
        grid: &Puzzle,
        geometry: &Geometry,
        random: &mut Random,
    ) -> Option<Vec<Cells>> {
        let layout = grid.layout();
        let prices = prices(layout.digit_count(), self.largest);
        let mut tiling = Tiling::of_lone_cells(grid.values(), geometry);
        let join = |orbit: &WallOrbit| Join {
            walls: orbit.iter().map(|wall| wall.map(|cell| layout.index(cell))).collect(),
            is_urgent: cages::meet(orbit),
            chance: random.below(self.chance) as u32,
        };
        let mut joins: Vec<Join> = self.walls.iter().map(join).collect();
        while tiling.lone > 0 || tiling.count > self.cages {
            let offer = |(place, join): (usize, &Join)| {
                let mut price = 0;
                for &wall in &join.walls {
                    let [one, other] = tiling.sides(wall);
                    let cage = one.with(other, self.largest)?;
                    if tiling.lone > 0 && one.size > 1 && other.size > 1 {
                        return None;
                    }
                    price += prices[cage.size][cage.total];
                }
                Some((!join.is_urgent, price / join.walls.len() as u32 + join.chance, place))
            };
            let Some((.., place)) = joins.iter().enumerate().filter_map(offer).min() else { break };
            let mut joined = tiling.clone();
            if joins.swap_remove(place).walls.iter().all(|&wall| joined.join(wall, self.largest)) {
                tiling = joined;
            }
        }
        let mut cages = vec![Cells::new(); layout.cell_count()];
        layout.cells().zip(&tiling.cage_of).for_each(|(cell, &cage)| cages[cage].push(cell));
        cages.retain(|cells| !cells.is_empty());
        (tiling.lone == 0).then_some(cages)
    }
}

/// Walls that would go together.
struct Join {
    walls: SmallVec<[[usize; 2]; 2]>,
    /// See [`cages::meet`].
    is_urgent: bool,
    chance: u32,
}

#[derive(Clone, Copy)]
struct Cage {
    /// A bit for each.
    digits: u32,
    size: usize,
    total: usize,
}

impl Cage {
    fn with(self, other: Self, largest: usize) -> Option<Self> {
        let (size, total) = (self.size + other.size, self.total + other.total);
        let digits = self.digits | other.digits;
        (size <= largest && self.digits & other.digits == 0).then_some(Self { digits, size, total })
    }
}

#[derive(Clone)]
struct Tiling {
    /// A cage is known by one of its cells.
    cage_of: Vec<usize>,
    cages: Vec<Cage>,
    count: usize,
    lone: usize,
    swaps: Swaps,
}

impl Tiling {
    fn of_lone_cells(values: &[u8], geometry: &Geometry) -> Self {
        let alone = |&digit: &u8| Cage { digits: 1 << digit, size: 1, total: digit.into() };
        Self {
            cage_of: (0..values.len()).collect(),
            cages: values.iter().map(alone).collect(),
            count: values.len(),
            lone: values.len(),
            swaps: Swaps::of(values, geometry),
        }
    }

    fn sides(&self, [one, other]: [usize; 2]) -> [Cage; 2] {
        [self.cages[self.cage_of[one]], self.cages[self.cage_of[other]]]
    }

    /// Takes `wall` away, and tells whether the tiling is still of any use.
    fn join(&mut self, wall: [usize; 2], largest: usize) -> bool {
        let ([kept, gone], [one, other]) = (wall.map(|cell| self.cage_of[cell]), self.sides(wall));
        let Some(cage) = one.with(other, largest) else { return kept == gone };
        self.cages[kept] = cage;
        self.cage_of.iter_mut().filter(|cage| **cage == gone).for_each(|cage| *cage = kept);
        self.count -= 1;
        self.lone -= usize::from(one.size == 1) + usize::from(other.size == 1);
        self.swaps.join(kept, gone)
    }
}

/// The price of a cage, by its size and then its total.
fn prices(digits: usize, largest: usize) -> Vec<Vec<u32>> {
    let mut ways = vec![vec![0_u64; digits * largest + 1]; largest + 1];
    ways[0][0] = 1;
    for digit in 1..=digits {
        for size in (1..=largest).rev() {
            for total in digit..=digit * size {
                ways[size][total] += ways[size - 1][total - digit];
            }
        }
    }
    let price = |size: u32, ways: u64| ways.max(1).pow(4).ilog2() + PRICE_OF_A_CELL * size;
    (0..).zip(ways).map(|(size, ways)| ways.iter().map(|&it| price(size, it)).collect()).collect()
}
