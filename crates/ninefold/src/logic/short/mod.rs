//! A path with few hard steps.
//!
//! `search` chooses the steps above the basics by how much each unlocks for its words. `pruning` then
//! drops each step that the rest can do without. A step is only ever found by its own technique on
//! the very board that it is shown on, so no choice made here can make one false.

mod choices;
mod pruning;
mod search;

use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

use super::grade;
use super::simplest::simplest_step;
use super::{
    Board, CellSet, Effect, Level, Step, Stop, Technique, TechniqueSet, Workspace, build_step,
};
use crate::cancel::Cancelled;
use crate::format::Alphabet;

/// What it costs a reader to take in one more step, in words.
const WORDS_PER_STEP: usize = 60;

/// Work that may be cancelled.
type Planned<T> = ControlFlow<Stop, T>;

/// A step, and the board that it is taken on.
struct Move<'a, S: CellSet> {
    before: Board<'a, S>,
    effect: Effect<S>,
    step: Step,
    /// In words.
    cost: usize,
}

/// The steps that easier techniques, which run between them, do not find by themselves.
type Plan<'a, S> = Vec<Rc<Move<'a, S>>>;

struct Planner<'w, S: CellSet> {
    work: &'w mut Workspace<S>,
    alphabet: &'w Alphabet,
    /// The techniques that are no harder than the puzzle.
    allowed: TechniqueSet,
    /// How much has been searched, where listing the steps of one easy technique counts 1.
    effort: usize,
}

/// Solves `board` as far as `techniques` go, by none that is above its own level.
pub(super) fn short_steps<S: CellSet>(
    board: &mut Board<S>,
    work: &mut Workspace<S>,
    techniques: TechniqueSet,
    alphabet: &Alphabet,
) -> Result<Vec<Step>, Cancelled> {
    crate::first_load::needs_full_engine();
    let has_standard = TechniqueSet::STANDARD - techniques == TechniqueSet::EMPTY;
    let techniques = if has_standard { techniques | TechniqueSet::SAFE_EXTRAS } else { techniques };
    let level = grade::level(*board, work)?.max(Level::Easy);
    let allowed = work.usable(techniques).iter().filter(|it| it.level() <= level).collect();
    match (Planner { work, alphabet, allowed, effort: 0 }).steps(board, techniques) {
        Continue(steps) => Ok(steps),
        Break(_) => Err(Cancelled),
    }
}

impl<S: CellSet> Planner<'_, S> {
    fn steps(&mut self, board: &mut Board<S>, techniques: TechniqueSet) -> Planned<Vec<Step>> {
        let basics = self.allowed & TechniqueSet::up_to(Level::Hard);
        let singles = basics
            & [Technique::HiddenSingle, Technique::NakedSingle, Technique::LastCell]
                .into_iter()
                .collect();
        let hard_steps = self.search(*board, basics)?;
        let hard_steps = self.prune(*board, hard_steps, basics)?;
        let mut plan = self.spell_out(&mut board.clone(), &hard_steps, basics, techniques)?;
        plan.retain(|planned| !singles.contains(planned.step.technique));
        let plan = self.prune(*board, plan, singles)?;
        let moves = self.spell_out(board, &plan, singles, techniques)?;
        Continue(moves.iter().map(|planned| planned.step.clone()).collect())
    }

    /// Every step from `board` on: those of `plan`, with the `easy` ones between them.
    ///
    /// With clues, the easy steps can end elsewhere one by one than in bulk. Then, or if the plan
    /// falls short, the simplest of `techniques` go on.
    fn spell_out<'a>(
        &mut self,
        board: &mut Board<'a, S>,
        plan: &[Rc<Move<'a, S>>],
        easy: TechniqueSet,
        techniques: TechniqueSet,
    ) -> Planned<Plan<'a, S>> {
        let mut moves = Vec::new();
        for planned in plan {
            self.take_simplest(board, easy, &mut moves)?;
            if let Some(again) = self.again(planned, board)? {
                board.apply(&again.effect);
                moves.push(again);
            }
        }
        self.take_simplest(board, self.allowed, &mut moves)?;
        self.take_simplest(board, techniques, &mut moves)?;
        Continue(moves)
    }

    fn take_simplest<'a>(
        &mut self,
        board: &mut Board<'a, S>,
        techniques: TechniqueSet,
        moves: &mut Plan<'a, S>,
    ) -> Planned<()> {
        while !board.is_solved() {
            let found =
                simplest_step(board, self.work, techniques, |technique, effect, pattern| {
                    build_step(technique, board, effect, pattern, self.alphabet)
                });
            let Some((effect, step)) = or_stop(found)? else { break };
            moves.push(Rc::new(Move::new(*board, effect, step)));
            board.apply(&effect);
        }
        super::poll(&self.work.cancel)
    }

    /// `board` after `effect`, once the `easy` techniques can do no more.
    fn settled<'a>(
        &mut self,
        mut board: Board<'a, S>,
        effect: &Effect<S>,
        easy: TechniqueSet,
    ) -> Planned<Board<'a, S>> {
        board.apply(effect);
        or_stop(grade::exhaust(&mut board, self.work, easy))?;
        Continue(board)
    }
}

impl<'a, S: CellSet> Move<'a, S> {
    fn new(before: Board<'a, S>, effect: Effect<S>, step: Step) -> Self {
        let cost = WORDS_PER_STEP + step.to_string().split_whitespace().count();
        Self { before, effect, step, cost }
    }
}

fn or_stop<T>(result: Result<T, Cancelled>) -> Planned<T> {
    result.map_or(Break(Stop::Cancelled), Continue)
}
