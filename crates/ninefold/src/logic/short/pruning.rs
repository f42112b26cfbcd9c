//! Dropping the steps that nothing later needs.

use std::ops::ControlFlow::Continue;
use std::rc::Rc;

use super::search::FAMOUS;
use super::{Move, Plan, Planned, Planner};
use crate::logic::{Board, CellSet, Effect, TechniqueSet};

/// A very long path is left as it stands once one pruning has taken this much effort.
const MOST_EFFORT: usize = 8000;

impl<S: CellSet> Planner<'_, S> {
    /// Tries `plan` without each of its steps, from the last. The `easy` techniques run between them.
    pub(super) fn prune<'a>(
        &mut self,
        start: Board<'a, S>,
        mut plan: Plan<'a, S>,
        easy: TechniqueSet,
    ) -> Planned<Plan<'a, S>> {
        let limit = self.effort + MOST_EFFORT;
        for at in (0..plan.len()).rev() {
            // A reader comes to such a puzzle for its famous pattern, even if it removes little.
            if self.effort > limit || FAMOUS.contains(&plan[at].step.technique) {
                continue;
            }
            let board = if at == 0 { start } else { plan[at].before };
            if let Some(rest) = self.replay(board, &plan[at + 1..], easy)?
                && cost_of(&rest) < cost_of(&plan[at..])
            {
                plan.truncate(at);
                plan.extend(rest);
            }
        }
        Continue(plan)
    }

    /// The steps of `plan` as they are found from `board` on; `None` unless they finish it.
    fn replay<'a>(
        &mut self,
        board: Board<'a, S>,
        plan: &[Rc<Move<'a, S>>],
        easy: TechniqueSet,
    ) -> Planned<Option<Plan<'a, S>>> {
        let (mut board, mut moves) = (self.settled(board, &Effect::default(), easy)?, Vec::new());
        for planned in plan {
            if planned.effect.left_on(&board).is_empty() {
                continue;
            }
            let Some(again) = self.again(planned, &board)? else { return Continue(None) };
            board = self.settled(board, &again.effect, easy)?;
            moves.push(again);
        }
        Continue(board.is_solved().then_some(moves))
    }
}

fn cost_of<S: CellSet>(plan: &[Rc<Move<S>>]) -> usize {
    plan.iter().map(|planned| planned.cost).sum()
}
