//! Following the simplest-first path, as an explanation does, but keeping only the counts.

use std::collections::BTreeMap;

use super::singles;
use crate::cancel::Cancelled;
use crate::logic::simplest::simplest_step;
use crate::logic::technique::Cost;
use crate::logic::{Board, CellSet, Effect, Technique, TechniqueSet, Workspace};

/// A solve in progress, and what it has used so far.
#[derive(Clone)]
pub(super) struct Path<'a, S: CellSet> {
    board: Board<'a, S>,
    counts: [u32; Technique::ALL.len()],
    score: u32,
    /// The techniques that have been charged their first cost: their own, and a special one.
    charged: [TechniqueSet; 2],
}

struct Move<S: CellSet> {
    technique: Technique,
    effect: Effect<S>,
    special_cost: Option<Cost>,
}

impl<'a, S: CellSet> Path<'a, S> {
    pub(super) fn new(board: Board<'a, S>) -> Self {
        let counts = [0; Technique::ALL.len()];
        Self { board, counts, score: 0, charged: [TechniqueSet::EMPTY; 2] }
    }

    /// Goes on until the puzzle is solved, `techniques` stall, or `goal` has been used.
    ///
    /// `techniques` must hold both singles.
    pub(super) fn follow(
        &mut self,
        work: &mut Workspace<S>,
        techniques: TechniqueSet,
        goal: Option<Technique>,
    ) -> Result<&mut Self, Cancelled> {
        let techniques = techniques - Technique::HiddenSingle.into();
        while goal.is_none_or(|goal| !self.uses(goal)) {
            // Hidden singles end in the same place whatever their order, so they go in bulk.
            let open = self.board.open_cells();
            singles::exhaust(&mut self.board, false);
            let filled = open - self.board.open_cells();
            self.record(Technique::HiddenSingle, filled.len() as u32, None);
            let Some(next) = self.next_move(work, techniques)? else { break };
            self.board.apply(&next.effect);
            self.record(next.technique, 1, next.special_cost);
        }
        Ok(self)
    }

    fn next_move(
        &self,
        work: &mut Workspace<S>,
        techniques: TechniqueSet,
    ) -> Result<Option<Move<S>>, Cancelled> {
        if self.board.is_solved() {
            return Ok(None);
        }
        let found = simplest_step(&self.board, work, techniques, |technique, _, pattern| {
            (technique, pattern.special_cost())
        })?;
        Ok(found.map(|(effect, (technique, special_cost))| Move {
            technique,
            effect,
            special_cost,
        }))
    }

    fn record(&mut self, technique: Technique, times: u32, special_cost: Option<Cost>) {
        if times == 0 {
            return;
        }
        self.counts[technique.rank()] += times;
        let Some(cost) = special_cost.or(technique.cost()) else { return };
        let charged = &mut self.charged[usize::from(special_cost.is_some())];
        let first = if charged.contains(technique) { cost.later } else { cost.first };
        self.score += first + (times - 1) * cost.later;
        *charged = *charged | technique.into();
    }

    pub(super) fn uses(&self, technique: Technique) -> bool {
        self.counts[technique.rank()] > 0
    }

    pub(super) fn is_solved(&self) -> bool {
        self.board.is_solved()
    }

    /// The summed costs, once the puzzle is solved.
    pub(super) fn score(&self) -> Option<u32> {
        self.board.is_solved().then_some(self.score)
    }

    pub(super) fn counts(&self) -> BTreeMap<Technique, u32> {
        let counts = Technique::ALL.iter().copied().zip(self.counts);
        counts.filter(|&(_, count)| count > 0).collect()
    }
}
