//! Choosing the hard steps. A few paths are followed side by side, and after each step those go on
//! that have settled the most for their words.

use std::ops::ControlFlow::Continue;
use std::rc::Rc;

use super::{Plan, Planned, Planner, or_stop};
use crate::logic::techniques::nets;
use crate::logic::{Board, CellSet, Effect, Technique, TechniqueSet, grade};

/// How many paths are followed, until the effort passes the next figure, and then only one.
const PATHS: usize = 4;
const EFFORT_FOR_SEVERAL_PATHS: usize = 6000;

/// What an expert looks for first in a puzzle that seems to need nested nets.
pub(super) const FAMOUS: [Technique; 4] =
    [Technique::SkLoop, Technique::Exocet, Technique::Tridagon, Technique::Msls];

/// Chains through sets say all that the first two do, and are found far sooner. A pattern overlay is
/// short to state, but only a computer can check it.
const PASSED_OVER: [Technique; 3] =
    [Technique::AlsXyWing, Technique::AlsChain, Technique::PatternOverlay];

/// The nets that a puzzle calls for. A short path uses no deeper ones than the usual path would.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Nets {
    /// Only if nothing else is found.
    LastResort,
    Plain,
    Nested,
}

#[derive(Clone)]
struct Path<'a, S: CellSet> {
    board: Board<'a, S>,
    plan: Plan<'a, S>,
    cost: usize,
}

impl<S: CellSet> Planner<'_, S> {
    /// The steps beyond `basics` that finish `board`, or that go as far as any do.
    pub(super) fn search<'a>(
        &mut self,
        board: Board<'a, S>,
        basics: TechniqueSet,
    ) -> Planned<Plan<'a, S>> {
        let start = self.settled(board, &Effect::default(), basics)?;
        let mut paths = vec![Path { board: start, plan: Vec::new(), cost: 0 }];
        let (nets, at_start) = (self.nets_for(&start)?, openness(&start));
        let mut best: Option<Path<S>> = None;
        while !paths[0].board.is_solved() {
            let mut next: Vec<Path<S>> = Vec::new();
            for path in &paths {
                for choice in self.next_steps(&path.board, basics, nets)? {
                    let cost = path.cost + choice.cost;
                    if best.as_ref().is_some_and(|best| best.cost <= cost) {
                        continue;
                    }
                    let board = self.settled(path.board, &choice.effect, basics)?;
                    let plan = path.plan.iter().chain([&choice]).map(Rc::clone).collect();
                    if board.is_solved() {
                        best = Some(Path { board, plan, cost });
                    } else {
                        next.push(Path { board, plan, cost });
                    }
                }
            }
            next.retain(|path| {
                best.as_ref().is_none_or(|best| path.cost + super::WORDS_PER_STEP < best.cost)
            });
            if next.is_empty() {
                break;
            }
            next.sort_by_cached_key(|path| {
                (path.cost << 16) as u64 / (at_start - openness(&path.board)).max(1)
            });
            let room = if self.effort < EFFORT_FOR_SEVERAL_PATHS { PATHS } else { 1 };
            paths.clear();
            for path in next {
                let is_known =
                    |other: &Path<S>| other.board.all_places() == path.board.all_places();
                if paths.len() < room && !paths.iter().any(is_known) {
                    paths.push(path);
                }
            }
        }
        Continue(best.unwrap_or_else(|| paths.swap_remove(0)).plan)
    }

    fn nets_for(&mut self, board: &Board<S>) -> Planned<Nets> {
        let may_choose_nets =
            self.allowed.contains(Technique::ForcingNet) && self.work.clues.is_none();
        Continue(if !may_choose_nets {
            Nets::LastResort
        } else if !nets::plain_nets_finish(board, self.work)? {
            Nets::Nested
        } else if or_stop(grade::path_needs(*board, self.work, Technique::ForcingNet))? {
            Nets::Plain
        } else {
            Nets::LastResort
        })
    }

    fn next_steps<'a>(
        &mut self,
        board: &Board<'a, S>,
        basics: TechniqueSet,
        nets: Nets,
    ) -> Planned<Plan<'a, S>> {
        let (net, famous) =
            (TechniqueSet::from(Technique::ForcingNet), FAMOUS.into_iter().collect());
        let mut choices = Vec::new();
        if nets == Nets::Nested {
            let is_stuck = !nets::plain_nets_finish(board, self.work)?;
            for technique in FAMOUS
                .into_iter()
                .filter(|&it| is_stuck && self.allowed.contains(it))
                .collect::<Vec<_>>()
            {
                choices = self.choices(board, technique.into())?;
                if !choices.is_empty() {
                    return Continue(choices);
                }
            }
            choices = self.nested_nets(board)?;
            if is_stuck && !choices.is_empty() {
                return Continue(choices);
            }
        }
        let mut techniques = self.allowed - basics - net - PASSED_OVER.into_iter().collect();
        if nets == Nets::LastResort {
            techniques = techniques - famous;
        }
        choices.extend(self.choices(board, techniques)?);
        if nets != Nets::LastResort || choices.is_empty() {
            choices.extend(self.choices(board, self.allowed & net)?);
        }
        Continue(choices)
    }
}

/// How much is left to find out, in sixteenths of a bit. A candidate counts for more in a cell that
/// has few.
fn openness<S: CellSet>(board: &Board<S>) -> u64 {
    let bits = |cell| (board.candidates(cell).len().max(1) as u128).pow(16).ilog2();
    board.open_cells().iter().map(|cell| 4 + u64::from(bits(cell))).sum()
}
