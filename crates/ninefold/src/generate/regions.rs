//! Drawing jigsaw regions: connected, irregular, and with a solution.

use super::GenerateError;
use super::swaps::swap_digits;
use super::verdicts::Verdicts;
use crate::board::{Geometry, Layout, Puzzle};
use crate::cancel::Cancelled;
use crate::random::Random;
use crate::search::{Outcome, Solver, WORK_PER_MILLISECOND};

/// Up to this size, a search soon tells whether freely drawn regions have a solution.
const LARGEST_FREELY_DRAWN: usize = 10;
/// Below this size, regions that are plain rows or columns are hard to avoid.
const LEAST_SIZE_WITHOUT_LINES: usize = 6;

/// How many trades are tried for each cell, to draw regions freely. With extra houses few such
/// shapes have a solution, so they get a random number up to the second figure.
const FREE_TRADES: usize = 40;
const FREE_TRADES_WITH_EXTRA_HOUSES: usize = 5;
/// Regions are drawn around a known solution in this many rounds, of this many trades for each cell.
const ROUNDS: usize = 12;
const TRADES_A_ROUND: usize = 12;

/// How long to search for a grid of regions that may have none, and of a large board that has one.
const SHORT_SEARCH_MILLISECONDS: u64 = 5;
const LONG_SEARCH_MILLISECONDS: u64 = 5000;

/// A layout, and a grid that solves it.
type Jigsaw = (Layout, Vec<u8>);

/// A jigsaw with the other rules of `base`; `None` if this try failed. Long searches add to `work`.
pub(super) fn draw(
    base: &Layout,
    solver: &mut Solver,
    random: &mut Random,
    work: &mut u64,
) -> Result<Option<Jigsaw>, GenerateError> {
    let map = RegionMap::strips(base);
    if !base.constraints().is_empty() {
        draw_with_constraints(map, &mut Verdicts { solver, work }, random)
    } else if base.size() <= LARGEST_FREELY_DRAWN {
        Ok(draw_freely(map, solver, random)?)
    } else {
        Ok(draw_around_a_grid(map, solver, random)?)
    }
}

fn draw_freely(
    mut map: RegionMap,
    solver: &mut Solver,
    random: &mut Random,
) -> Result<Option<Jigsaw>, Cancelled> {
    let cells = map.base.cell_count();
    let trades = if map.base.has_diagonals() || map.base.has_windows() {
        1 + random.below(FREE_TRADES_WITH_EXTRA_HOUSES * cells)
    } else {
        FREE_TRADES * cells
    };
    map.trade(trades, None, random);
    match fill(&map.layout(), SHORT_SEARCH_MILLISECONDS, solver, random)? {
        Outcome::Found(grid) if map.is_irregular() => Ok(Some((map.layout(), grid))),
        _ => Ok(None),
    }
}

/// Trading only cells that hold the same digit keeps a known solution.
fn draw_around_a_grid(
    mut map: RegionMap,
    solver: &mut Solver,
    random: &mut Random,
) -> Result<Option<Jigsaw>, Cancelled> {
    let Outcome::Found(mut grid) = fill(&map.layout(), LONG_SEARCH_MILLISECONDS, solver, random)?
    else {
        return Ok(None);
    };
    let cells = map.base.cell_count();
    for _ in 0..ROUNDS {
        map.trade(TRADES_A_ROUND * cells, Some(&grid), random);
        swap_digits(&Geometry::new(&map.layout()), &mut grid, cells, random);
    }
    Ok(Some((map.layout(), grid)))
}

/// Few shapes have a grid that keeps the constraints. So it fills the strips, or a shape close to
/// them, and then draws around that grid.
fn draw_with_constraints(
    mut map: RegionMap,
    verdicts: &mut Verdicts,
    random: &mut Random,
) -> Result<Option<Jigsaw>, GenerateError> {
    if map.base.size() <= LARGEST_FREELY_DRAWN {
        map.trade(random.below(map.base.cell_count()), None, random);
    }
    if let Outcome::Found(grid) = verdicts.random_grid(&map.layout(), random)? {
        return Ok(map.traded_around(grid, random));
    }
    // Rows as regions add no rule, so if even they have no grid, no regions have.
    match verdicts.random_grid(&RegionMap::rows(map.base).layout(), random)? {
        Outcome::NoSolution => Err(GenerateError::NoSolution),
        _ => Ok(None),
    }
}

/// A jigsaw that `grid` solves, with the other rules of `base`; `None` if this try failed.
pub(super) fn draw_around(base: &Layout, grid: &[u8], random: &mut Random) -> Option<Jigsaw> {
    let strips = RegionMap::strips(base);
    let fits_strips = Puzzle::from_valid(strips.layout(), grid).clash().is_none();
    let map = if fits_strips { strips } else { RegionMap::rows(base) };
    map.traded_around(grid.to_vec(), random)
}

fn fill(
    layout: &Layout,
    milliseconds: u64,
    solver: &mut Solver,
    random: &mut Random,
) -> Result<Outcome, Cancelled> {
    solver.random_grid(layout, random, milliseconds * WORK_PER_MILLISECOND)
}

/// The region of each cell.
struct RegionMap<'a> {
    base: &'a Layout,
    regions: Vec<u8>,
}

impl<'a> RegionMap<'a> {
    /// Strips of rows, each cut into regions column by column: the usual boxes, or for a prime size,
    /// steps, which are sure to have a solution because a cyclic Latin square is one.
    fn strips(base: &'a Layout) -> Self {
        let mut map = Self { base, regions: Vec::new() };
        let (size, height) = (base.size(), map.strip_height());
        let region = |cell: usize| {
            let (row, col) = (cell / size, cell % size);
            let top = row / height * height;
            (top + (col * height.min(size - top) + row - top) / size) as u8
        };
        map.regions = (0..base.cell_count()).map(region).collect();
        map
    }

    fn rows(base: &'a Layout) -> Self {
        Self { base, regions: base.cells().map(|cell| cell.row() as u8).collect() }
    }

    /// Trades cells that hold the same digit of `grid`; `None` if the regions stay too plain.
    fn traded_around(mut self, grid: Vec<u8>, random: &mut Random) -> Option<Jigsaw> {
        self.trade(ROUNDS * TRADES_A_ROUND * grid.len(), Some(&grid), random);
        self.is_irregular().then(|| (self.layout(), grid))
    }

    fn strip_height(&self) -> usize {
        let size = self.base.size();
        let leaving = |rest| (2..=size.isqrt()).rfind(|height| size % height == rest);
        leaving(0).or(leaving(1)).unwrap_or(1)
    }

    /// Tries `times` to swap a random cell on a border for one from the other side. With a `grid`,
    /// the two must hold the same digit.
    fn trade(&mut self, times: usize, grid: Option<&[u8]>, random: &mut Random) {
        for _ in 0..times {
            self.trade_once(grid, random);
        }
    }

    fn trade_once(&mut self, grid: Option<&[u8]>, random: &mut Random) {
        let offered = random.below(self.regions.len());
        let Some(beside) = self.base.neighbours(offered).nth(random.below(4)) else { return };
        let (ours, theirs) = (self.regions[offered], self.regions[beside]);
        if ours == theirs {
            return;
        }
        let is_fair_trade = |&cell: &usize| {
            self.regions[cell] == theirs
                && grid.is_none_or(|grid| grid[cell] == grid[offered])
                && self
                    .base
                    .neighbours(cell)
                    .any(|next| next != offered && self.regions[next] == ours)
        };
        let choices: Vec<usize> = (0..self.regions.len()).filter(is_fair_trade).collect();
        if let Some(&taken) = choices.get(random.below(choices.len())) {
            self.regions.swap(offered, taken);
            if !self.is_connected(offered) || !self.is_connected(taken) {
                self.regions.swap(offered, taken);
            }
        }
    }

    /// Whether the region of `first` is in one piece.
    fn is_connected(&self, first: usize) -> bool {
        let (mut reached, mut next) = (vec![first], 0);
        while let Some(&cell) = reached.get(next) {
            for beside in self.base.neighbours(cell) {
                if self.regions[beside] == self.regions[first] && !reached.contains(&beside) {
                    reached.push(beside);
                }
            }
            next += 1;
        }
        reached.len() == self.base.size()
    }

    /// Whether the map has left its start, and no region is a mere row or column.
    fn is_irregular(&self) -> bool {
        let size = self.base.size();
        let is_line = |first: usize, step: usize| {
            (0..size).all(|nth| self.regions[first + nth * step] == self.regions[first])
        };
        (size < LEAST_SIZE_WITHOUT_LINES
            || (0..size).all(|line| !is_line(line * size, 1) && !is_line(line, size)))
            && self.layout() != Self::strips(self.base).layout()
    }

    fn layout(&self) -> Layout {
        self.base.with_regions(&self.regions)
    }
}
