//! Whether a puzzle needs a clue: that is, whether it has a solution with another digit there.

use std::collections::VecDeque;

use super::lanes::{Feed, Goal, Start, Tally};
use super::{Outcome, Solver};
use crate::board::{Digit, DigitSet, Layout};
use crate::cancel::Cancelled;

/// Does the board `values` have a solution without `digit` in `cell`?
#[derive(Clone, Copy)]
pub(crate) struct ClueQuestion<'a> {
    /// The cells in reading order, with 0 for a blank. What `cell` holds does not matter.
    pub values: &'a [u8],
    pub cell: usize,
    pub digit: u8,
}

impl ClueQuestion<'_> {
    /// What each cell may hold in such a solution.
    fn allowed(&self, layout: &Layout) -> Vec<DigitSet> {
        let allowed = |&value: &u8| Digit::new(value).map_or(layout.digits(), DigitSet::from);
        let mut all: Vec<DigitSet> = self.values.iter().map(allowed).collect();
        all[self.cell] = layout.digits() - allowed(&self.digit);
        all
    }
}

/// Asks about one puzzle's clues in turn. Each question may depend on the answers before it.
pub(crate) trait ClueAsker {
    /// Moves on to the next question, and tells whether there is one.
    fn advance(&mut self) -> bool;
    fn question(&self) -> ClueQuestion<'_>;
    /// Takes the answer that the clue is needed. The other answer is silence.
    fn keep_clue(&mut self);
}

impl Solver {
    /// The answer, unless `budget` is too little to tell, and the work that was spent.
    pub(crate) fn is_clue_needed(
        &mut self,
        layout: &Layout,
        question: ClueQuestion,
        budget: u64,
    ) -> Result<(Option<bool>, u64), Cancelled> {
        let (outcome, work) = self.find_one(layout, &question.allowed(layout), budget)?;
        let is_needed = match outcome {
            Outcome::Found(_) => Some(true),
            Outcome::NoSolution => Some(false),
            Outcome::Undecided => None,
        };
        Ok((is_needed, work))
    }

    /// Answers all the questions of many classic puzzles side by side, each in a lane.
    pub(crate) fn answer_classics(
        &mut self,
        askers: &mut [impl ClueAsker],
    ) -> Result<(), Cancelled> {
        let goal = Goal::new(1, 0);
        let mut queue = Queue { ready: (0..askers.len()).collect(), askers, given_up: Vec::new() };
        while !queue.ready.is_empty() {
            self.lanes.run(goal, &mut queue, &self.cancel)?;
            while let Some((asker, mut tally)) = queue.given_up.pop() {
                let allowed = queue.askers[asker].question().allowed(&Layout::classic());
                self.take_over(&allowed, goal, &mut tally)?;
                queue.answer(asker, &tally);
            }
        }
        Ok(())
    }
}

struct Queue<'a, Asker> {
    askers: &'a mut [Asker],
    /// Taking turns makes all of them end together, so that the lanes stay full.
    ready: VecDeque<usize>,
    given_up: Vec<(usize, Tally)>,
}

impl<Asker: ClueAsker> Feed for Queue<'_, Asker> {
    fn next(&mut self) -> Option<(usize, Start<'_>)> {
        let mut asker = self.ready.pop_front()?;
        while !self.askers[asker].advance() {
            asker = self.ready.pop_front()?;
        }
        let ClueQuestion { values, cell, digit } = self.askers[asker].question();
        Some((asker, Start::Differing { values: values.first_chunk()?, cell, digit }))
    }

    fn answer(&mut self, asker: usize, tally: &Tally) {
        if tally.gave_up {
            return self.given_up.push((asker, *tally));
        }
        if tally.count > 0 {
            self.askers[asker].keep_clue();
        }
        self.ready.push_back(asker);
    }
}
