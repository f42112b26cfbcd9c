//! The order in which a draft loses its givens and clues, and whether what is left will do.

use super::cages::{self, Cages};
use super::cut::Cut;
use super::draft::{Clues, Draft};
use super::judge::Bound;
use super::shortfall::Shortfall;
use crate::board::{Cell, Cells, Constraint, Geometry, RuleKind, Spread};
use crate::cancel::Cancelled;
use crate::generate::Symmetry;
use crate::logic::{Level, Technique};

/// How often a draft is loosened before it makes way for another grid.
const ROUNDS: usize = 8;

/// How often a grid is cut into cages, before they are grown from single cells instead.
const CUTS: usize = 12;
/// See [`Cut::chance`].
const MEDIUM_CHANCE: usize = 8;
const HARD_CHANCE: usize = 16;

/// The level that a puzzle may reach if none is asked for. Most variants with nothing to spare are
/// beyond any player.
const USUAL_CAP: Level = Level::Hard;

/// A cell first joins a cage of up to this size, which tells the player more than a large one.
const SMALL_CAGE: usize = 3;

/// If the number of givens is asked for, a puzzle keeps a random number above the least: up to one
/// for every so many cells.
const CELLS_PER_SPARE_GIVEN: usize = 8;

impl Draft<'_> {
    /// Loosens it until it meets the plan; or else tells its nearest miss.
    pub(super) fn refine(&mut self, geometry: &Geometry) -> Result<Option<Shortfall>, Cancelled> {
        let mut nearest = Shortfall::LoosePattern;
        let is_cut = self.cut_cages(geometry)?;
        if let (Some(kind), false) = (self.plan.drawn.tiling, is_cut) {
            self.clues.cages = Cages::new(kind, self.grid, self.random);
        }
        for round in 0..ROUNDS {
            self.bound = Bound::UpTo(self.cap());
            let is_judged = is_cut && round == 0;
            if !is_judged && (*self.judge.verdicts.work >= self.plan.budget || !self.is_fair()?) {
                break;
            }
            self.loosen_to_level()?;
            let mut shortfall = self.shortfall()?;
            if let Some(Shortfall::Idle(kind)) = shortfall {
                // The other rules say too much.
                self.join_cages(self.largest_cage(), 0)?;
                self.thin_out(|clue| clue.kind() != kind)?;
                shortfall = self.shortfall()?;
            }
            match shortfall {
                Some(shortfall) => nearest = nearest.max(shortfall),
                None => return Ok(None),
            }
            self.put_back_givens();
            self.break_up_cages();
        }
        Ok(Some(nearest))
    }

    /// Tries to start from finished cages and no givens, which spares most of the grading.
    fn cut_cages(&mut self, geometry: &Geometry) -> Result<bool, Cancelled> {
        let (plan, cap) = (self.plan, self.cap().min(Level::Hard));
        let adds_up = |kind: &RuleKind| {
            kind.proposal()
                .is_some_and(|it| matches!(it.1.spread, Spread::Tiling { adds_up: true, .. }))
        };
        // Such cages say so much that another rule would have nothing to do.
        let is_free = plan.needed_kinds.len() == 1
            && plan.pattern.is_none()
            && plan.recipe.clues.is_none()
            && !plan.has_clue_in_every_box
            && !self.grid.layout().is_overlapping();
        let Some(kind) = plan.drawn.tiling.filter(|it| is_free && cap > Level::Easy && adds_up(it))
        else {
            return Ok(false);
        };
        let cut = Cut {
            walls: cages::wall_orbits(self.grid.layout(), plan.symmetry),
            cages: self.fewest_cages(cap),
            largest: self.largest_cage(),
            chance: if cap == Level::Medium { MEDIUM_CHANCE } else { HARD_CHANCE },
        };
        self.bound = Bound::UpTo(cap);
        for _ in 0..CUTS {
            let Some(cut) = cut.of(self.grid, geometry, self.random) else { continue };
            let cage =
                |cells: &Cells| Constraint::proposed(kind, cells, &[], self.grid, self.random);
            let Some(cages) = cut.iter().map(cage).collect() else { continue };
            let givens = vec![0; self.clues.givens.len()];
            if self.offer(Clues { givens, scattered: Vec::new(), cages: Cages(cages) })? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The hardest that the puzzle may be.
    fn cap(&self) -> Level {
        let recipe = &self.plan.recipe;
        let usual = match recipe.needs.map(Technique::level) {
            Some(level) => level.max(Level::Easy),
            None if recipe.minimal || recipe.clues.is_some() || recipe.pattern.is_some() => {
                Level::Extreme
            }
            None => USUAL_CAP,
        };
        recipe.level.unwrap_or(usual)
    }

    /// Givens go first, so that few are left. Clues go only if the puzzle is still too easy.
    fn loosen_to_level(&mut self) -> Result<(), Cancelled> {
        let (recipe, cap) = (&self.plan.recipe, self.cap());
        let wanted = recipe.level.or(recipe.needs.map(Technique::level));
        let fewest_givens = self.fewest_givens();
        // The cheaper techniques do what they can before the dearer ones are tried.
        let mut caps = vec![cap.min(Level::Hard), cap.min(Level::Master), cap];
        caps.dedup();
        for cap in caps {
            let is_done = wanted.is_none() && self.clues.given_count() <= *self.plan.clues.end();
            if self.level > cap || (cap > USUAL_CAP && is_done) {
                continue;
            }
            self.bound = Bound::UpTo(cap);
            // Any more would only make an extreme puzzle longer, and its proofs slower.
            self.enough = if cap == Level::Extreme { wanted } else { None };
            self.remove_givens_and_walls(cap, fewest_givens)?;
        }
        if wanted.is_some() {
            self.enough = wanted;
            self.join_cages(self.largest_cage(), 0)?;
            self.thin_out(|_| true)?;
        }
        self.enough = None;
        self.remove_covered_clues()?;
        if recipe.minimal {
            self.remove_all_to_spare(fewest_givens)?;
        }
        Ok(())
    }

    fn remove_givens_and_walls(
        &mut self,
        cap: Level,
        fewest_givens: usize,
    ) -> Result<(), Cancelled> {
        let largest = self.largest_cage();
        let join_lone_cells = |draft: &mut Self| {
            draft.join_lone_cells(SMALL_CAGE.min(largest))?;
            draft.join_lone_cells(largest)
        };
        // Singles alone cannot start on cages, so an easy puzzle keeps the givens that it takes.
        if cap <= Level::Easy {
            join_lone_cells(self)?;
        }
        if self.plan.pattern.is_none() {
            self.remove_givens(&self.plan.orbits, fewest_givens)?;
        }
        if cap > Level::Easy {
            join_lone_cells(self)?;
            self.join_cages(largest, self.fewest_cages(cap))?;
        }
        Ok(())
    }

    fn remove_all_to_spare(&mut self, fewest_givens: usize) -> Result<(), Cancelled> {
        self.bound = Bound::Unique;
        if self.plan.pattern.is_none() {
            self.remove_givens(&self.plan.orbits, fewest_givens)?;
        }
        self.remove_clues(|_, _| true)
    }

    fn fewest_givens(&mut self) -> usize {
        let (least, most) = (*self.plan.clues.start(), *self.plan.clues.end());
        if self.plan.recipe.clues.is_none() || !self.plan.suits_many_clues() {
            return least;
        }
        least
            + self
                .random
                .below((most - least).min(self.plan.cell_count / CELLS_PER_SPARE_GIVEN) + 1)
    }

    fn fewest_cages(&self, cap: Level) -> usize {
        10 * self.plan.cell_count / tenths_of_cells_in_a_cage(cap)
    }

    fn largest_cage(&self) -> usize {
        let Some((_, proposal)) = self.plan.drawn.tiling.and_then(|kind| kind.proposal()) else {
            return 0;
        };
        *(proposal.lengths)(self.grid.layout().digit_count()).end()
    }

    fn shortfall(&mut self) -> Result<Option<Shortfall>, Cancelled> {
        let (plan, recipe) = (self.plan, &self.plan.recipe);
        let Some(layout) = self.clues.on(self.grid.layout()) else {
            return Ok(Some(Shortfall::NoGrid));
        };
        let givens = self.clues.givens.clone();
        if self.has_too_many_lone_cells() {
            return Ok(Some(Shortfall::LoneCells));
        }
        if !plan.clues.contains(&self.clues.given_count()) {
            return Ok(Some(Shortfall::Givens));
        }
        if let Some(wanted) = recipe.level {
            let level = match self.bound {
                Bound::Unique => self.judge.level(&layout, &givens, Bound::UpTo(wanted))?,
                Bound::UpTo(_) => Some(self.level),
            };
            match level {
                None => return Ok(Some(Shortfall::TooHard(wanted))),
                Some(level) if level < wanted => return Ok(Some(Shortfall::TooEasy(wanted))),
                Some(_) => {}
            }
        }
        if let Some(kind) = self.judge.verdicts.idle_kind(&plan.needed_kinds, &layout, &givens)? {
            return Ok(Some(Shortfall::Idle(kind)));
        }
        if recipe.minimal && self.has_a_clue_to_spare()? {
            return Ok(Some(Shortfall::Spare));
        }
        if let Some(technique) = recipe.needs
            && !self.judge.grader(&layout).is_some_and(|grader| grader.needs(&givens, technique))
        {
            return Ok(Some(Shortfall::Unused(technique)));
        }
        if let Some(range) = &recipe.score {
            let score = self.judge.grader(&layout).and_then(|grader| grader.score(&givens));
            if !score.is_some_and(|score| range.contains(&score)) {
                return Ok(Some(Shortfall::Score));
            }
        }
        Ok(None)
    }

    fn has_too_many_lone_cells(&self) -> bool {
        let Some((_, proposal)) = self.plan.drawn.tiling.and_then(|kind| kind.proposal()) else {
            return false;
        };
        let Spread::Tiling { lone_cells, .. } = proposal.spread else { return false };
        // Under a quarter turn, the middle cell could join only all four of its neighbours.
        let size = self.grid.layout().size();
        let is_excused = |cell: &Cell| {
            matches!(self.plan.symmetry, Symmetry::Rotate90 | Symmetry::Dihedral)
                && [cell.row(), cell.col()].iter().all(|line| 2 * line + 1 == size)
        };
        let lone = self.clues.cages.lone_cells().filter(|cell| !is_excused(cell)).count();
        100 * lone > lone_cells * self.plan.cell_count
    }

    /// Whether any one given or scattered clue is not proved to be needed.
    fn has_a_clue_to_spare(&mut self) -> Result<bool, Cancelled> {
        let mut looser = Vec::new();
        for cell in (0..self.clues.givens.len()).filter(|&cell| self.clues.givens[cell] != 0) {
            let mut clues = self.clues.clone();
            clues.givens[cell] = 0;
            looser.push(clues);
        }
        for clue in self.clues.scattered.iter().flatten() {
            let mut clues = self.clues.clone();
            clues.scattered.iter_mut().for_each(|orbit| orbit.retain(|other| other != clue));
            looser.push(clues);
        }
        for clues in looser {
            if let Some(layout) = clues.on(self.grid.layout())
                && self.judge.verdicts.is_unique(&layout, &clues.givens)? != Some(false)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The mean size of a cage at which joining stops, unless the puzzle is then too easy.
fn tenths_of_cells_in_a_cage(level: Level) -> usize {
    match level {
        Level::Beginner | Level::Easy | Level::Medium => 25,
        Level::Hard => 28,
        Level::Expert | Level::Master | Level::Extreme => 31,
    }
}
