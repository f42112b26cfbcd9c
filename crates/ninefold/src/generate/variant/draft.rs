//! A variant that loses givens and clues for as long as it stays fair.

use super::cages::{self, Cages, WallOrbit};
use super::drawing::{ClueOrbit, Zones};
use super::judge::{Bound, Judge};
use crate::board::{Cell, Constraint, Layout, Place, Puzzle, RuleKind};
use crate::cancel::Cancelled;
use crate::generate::plan::Plan;
use crate::generate::symmetry::Orbit;
use crate::logic::Level;
use crate::random::Random;

/// A kind keeps at least one in so many of the clues that were drawn for it.
const DRAWN_PER_KEPT: usize = 2;

/// What a new round puts back, in orbits, so that it may end elsewhere than the last.
const GIVENS_PUT_BACK: usize = 3;

/// All that the player is told, besides the board's own rules.
#[derive(Clone, Debug)]
pub(super) struct Clues {
    /// The cells in reading order, with 0 for a blank.
    pub givens: Vec<u8>,
    pub scattered: Vec<ClueOrbit>,
    pub cages: Cages,
}

impl Clues {
    pub(super) fn given_count(&self) -> usize {
        self.givens.iter().filter(|&&digit| digit != 0).count()
    }

    /// `board` with these clues on it; `None` if they are more than a board takes.
    pub(super) fn on(&self, board: &Layout) -> Option<Layout> {
        let clues = self.scattered.iter().flatten().chain(&self.cages.0).cloned();
        board.clone().with_constraints(clues).ok()
    }

    fn count_of(&self, kind: RuleKind) -> usize {
        self.scattered.iter().flatten().filter(|clue| clue.kind() == kind).count()
    }
}

pub(super) struct Draft<'a> {
    pub plan: &'a Plan,
    /// The solution, on a board with the rules and clues that never go.
    pub grid: &'a Puzzle,
    /// The scattered clues that it started with.
    pub drawn: &'a Clues,
    pub clues: Clues,
    /// What the judge last said of `clues`.
    pub level: Level,
    pub bound: Bound,
    /// It is left as it is once it has this level.
    pub enough: Option<Level>,
    pub judge: Judge<'a>,
    pub random: &'a mut Random,
}

impl Draft<'_> {
    /// Takes out `orbits` of givens in a random order, down to `fewest` givens.
    pub(super) fn remove_givens(
        &mut self,
        orbits: &[Orbit],
        fewest: usize,
    ) -> Result<(), Cancelled> {
        let (layout, keeps_boxes) = (self.grid.layout(), self.plan.has_clue_in_every_box);
        let is_given = |orbit: &&Orbit| self.clues.givens[usize::from(orbit[0])] != 0;
        let mut orbits: Vec<&Orbit> = orbits.iter().filter(is_given).collect();
        self.random.shuffle(&mut orbits);
        // A given would hide the mark in its cell, so those go first.
        let marks = self.clues.scattered.iter().flatten().filter(|it| it.place() == Place::Cell);
        let marked: Vec<u16> = marks.map(|mark| layout.index(mark.cells[0]) as u16).collect();
        orbits.sort_by_key(|orbit| !orbit.iter().any(|cell| marked.contains(cell)));
        self.loosen(&orbits, |clues, orbit, _| {
            let is_left = |cell: &Cell| {
                let index = layout.index(*cell);
                clues.givens[index] != 0 && !orbit.contains(&(index as u16))
            };
            let empties_box = |&cell: &u16| {
                let house = layout.box_of(layout.cell(cell.into()));
                house.is_some_and(|house| !layout.cells_of(house).iter().any(is_left))
            };
            if clues.given_count() < fewest + orbit.len()
                || (keeps_boxes && orbit.iter().any(empties_box))
            {
                return false;
            }
            orbit.iter().for_each(|&cell| clues.givens[usize::from(cell)] = 0);
            true
        })
    }

    /// Takes out the scattered clues that `may_go`, but leaves enough of them all over the board.
    pub(super) fn thin_out(
        &mut self,
        may_go: impl Fn(&Constraint) -> bool,
    ) -> Result<(), Cancelled> {
        let (drawn, zones) = (self.drawn, Zones::new(self.grid.layout()));
        self.remove_clues(|clues, orbit| {
            let kind = orbit[0].kind();
            let others = clues.scattered.iter().filter(|other| *other != orbit).flatten();
            let zones_left: Vec<usize> =
                others.flat_map(cells_of).map(|cell| zones.of(cell)).collect();
            orbit.iter().all(&may_go)
                && (clues.count_of(kind) - orbit.len()) * DRAWN_PER_KEPT >= drawn.count_of(kind)
                && orbit.iter().flat_map(cells_of).all(|it| zones_left.contains(&zones.of(it)))
        })
    }

    /// Takes out the scattered clues that lie on givens alone, where a player has no use for them.
    pub(super) fn remove_covered_clues(&mut self) -> Result<(), Cancelled> {
        let layout = self.grid.layout();
        self.remove_clues(|clues, orbit| {
            orbit.iter().flat_map(cells_of).all(|cell| clues.givens[layout.index(cell)] != 0)
        })
    }

    /// Takes out the orbits of scattered clues that `may_go`, in a random order.
    pub(super) fn remove_clues(
        &mut self,
        may_go: impl Fn(&Clues, &ClueOrbit) -> bool,
    ) -> Result<(), Cancelled> {
        let (grid, mut orbits) = (self.grid, self.clues.scattered.clone());
        self.random.shuffle(&mut orbits);
        self.loosen(&orbits, |clues, orbit, _| {
            if !may_go(clues, orbit) {
                return false;
            }
            let mut fewer = clues.clone();
            fewer.scattered.retain(|other| other != orbit);
            // A clue can excuse its neighbour from a rule, which the solution may break without it.
            let solved = fewer.on(grid.layout()).map(|it| Puzzle::from_valid(it, grid.values()));
            let stays_true = solved.is_some_and(|solved| solved.violation().is_none());
            if stays_true {
                *clues = fewer;
            }
            stays_true
        })
    }

    /// Joins each cell that is a cage of its own to a neighbour, in a cage of up to `largest` cells.
    pub(super) fn join_lone_cells(&mut self, largest: usize) -> Result<(), Cancelled> {
        if self.clues.cages.lone_cells().next().is_none() {
            return Ok(());
        }
        let (grid, mut walls) = (self.grid, self.shuffled_walls());
        walls.sort_by_key(|orbit| !cages::meet(orbit));
        self.loosen(&walls, |clues, orbit, random| {
            clues.cages.is_lone_at(orbit[0]) && clues.cages.join(orbit, largest, grid, random)
        })
    }

    /// Joins cages into ones of up to `largest` cells, until there are only `fewest`.
    pub(super) fn join_cages(&mut self, largest: usize, fewest: usize) -> Result<(), Cancelled> {
        if self.clues.cages.0.len() <= fewest || self.has_enough() {
            return Ok(());
        }
        let (grid, walls) = (self.grid, self.shuffled_walls());
        self.loosen(&walls, |clues, orbit, random| {
            clues.cages.0.len() > fewest && clues.cages.join(orbit, largest, grid, random)
        })
    }

    fn shuffled_walls(&mut self) -> Vec<WallOrbit> {
        let mut walls = cages::wall_orbits(self.grid.layout(), self.plan.symmetry);
        self.random.shuffle(&mut walls);
        walls
    }

    /// Puts back a few givens, and the scattered clues.
    pub(super) fn put_back_givens(&mut self) {
        for _ in 0..GIVENS_PUT_BACK {
            let orbit = &self.plan.orbits[self.random.below(self.plan.orbits.len())];
            for cell in orbit.iter().map(|&cell| usize::from(cell)) {
                self.clues.givens[cell] = self.drawn.givens[cell];
            }
        }
        self.clues.scattered.clone_from(&self.drawn.scattered);
    }

    /// Breaks up the cages around a cell that is a cage of its own, or else around any cell.
    pub(super) fn break_up_cages(&mut self) {
        let (layout, cages) = (self.grid.layout(), &mut self.clues.cages);
        let mut cells: Vec<Cell> = cages.lone_cells().collect();
        if cells.is_empty() {
            cells.extend(cages.0.iter().map(|cage| cage.cells[0]));
        }
        let Some(&middle) = cells.get(self.random.below(cells.len())) else { return };
        let around = layout.neighbours(layout.index(middle)).map(|cell| layout.cell(cell));
        let images = |cell| self.plan.symmetry.turns().map(move |turn| turn.cell(layout, cell));
        let cells: Vec<Cell> = around.flat_map(images).collect();
        cages.break_up(&cells, self.grid, self.random);
    }

    /// Asks the judge about `clues` as they are, and tells whether they are within the bound.
    pub(super) fn is_fair(&mut self) -> Result<bool, Cancelled> {
        self.offer(self.clues.clone())
    }

    /// Makes each of `changes` that leaves the puzzle within the bound. `change` tells whether it
    /// did anything. While most succeed, several are put to the judge at once.
    fn loosen<T>(
        &mut self,
        mut changes: &[T],
        change: impl Fn(&mut Clues, &T, &mut Random) -> bool,
    ) -> Result<(), Cancelled> {
        let mut stride = if self.enough.is_some() { 1 } else { self.first_stride(changes.len()) };
        while !changes.is_empty() && !self.has_enough() {
            let (mut trial, mut rest, mut made) = (self.clues.clone(), changes, 0);
            while made < stride
                && let Some(next) = rest.split_off_first()
            {
                made += usize::from(change(&mut trial, next, self.random));
            }
            if made > 0 && self.offer(trial)? {
                (changes, stride) = (rest, (stride + 1).min(rest.len() / 3).max(1));
            } else if made > 1 {
                stride = made / 2;
            } else {
                (changes, stride) = (rest, 1);
            }
        }
        Ok(())
    }

    fn has_enough(&self) -> bool {
        self.enough.is_some_and(|enough| self.level >= enough)
    }

    /// While most cells are known, half of the changes are likely to pass together.
    fn first_stride(&self, changes: usize) -> usize {
        let known = self.clues.given_count().max(self.clues.cages.lone_cells().count());
        if 2 * known > self.plan.cell_count { changes.div_ceil(2) } else { 1 }
    }

    /// Takes `clues` for its own, if they are within the bound.
    pub(super) fn offer(&mut self, clues: Clues) -> Result<bool, Cancelled> {
        let Some(layout) = clues.on(self.grid.layout()) else { return Ok(false) };
        let Some(level) = self.judge.level(&layout, &clues.givens, self.bound)? else {
            return Ok(false);
        };
        (self.clues, self.level) = (clues, level);
        Ok(true)
    }
}

fn cells_of(clue: &Constraint) -> impl Iterator<Item = Cell> {
    clue.cells.iter().chain(&clue.partners).copied()
}
