//! The steps that a short path can choose from.

use std::ops::ControlFlow::Continue;
use std::rc::Rc;

use super::{Move, Plan, Planned, Planner};
use crate::format::Alphabet;
use crate::logic::finders::find;
use crate::logic::techniques::nets;
use crate::logic::{
    Board, CANCELLED, CellSet, ENOUGH, Effect, Flow, GO_ON, Level, Pattern, Sink, Technique,
    TechniqueSet, Want, build_step,
};

/// The most steps of one technique that are weighed. Finders give the simplest first.
const MOST_WEIGHED: usize = 150;

impl<S: CellSet> Planner<'_, S> {
    /// The steps of `techniques` on `board`.
    pub(super) fn choices<'a>(
        &mut self,
        board: &Board<'a, S>,
        techniques: TechniqueSet,
    ) -> Planned<Plan<'a, S>> {
        let mut found = Vec::new();
        for technique in techniques.iter() {
            self.list(
                technique,
                &mut Gather::new(technique, board, self.alphabet, None, &mut found),
            )?;
        }
        Continue(found)
    }

    /// Nets with trials inside them, against the candidates that matter most.
    pub(super) fn nested_nets<'a>(&mut self, board: &Board<'a, S>) -> Planned<Plan<'a, S>> {
        let mut found = Vec::new();
        let mut gather = Gather::new(Technique::ForcingNet, board, self.alphabet, None, &mut found);
        nets::telling_nets(board, self.work, &mut gather)?;
        Continue(found)
    }

    /// A step on `board`, of the technique of `old`, that does most of what is left of its effect.
    pub(super) fn again<'a>(
        &mut self,
        old: &Rc<Move<'a, S>>,
        board: &Board<'a, S>,
    ) -> Planned<Option<Rc<Move<'a, S>>>> {
        if board.all_places() == old.before.all_places() {
            return Continue(Some(Rc::clone(old)));
        }
        let (technique, mut found) = (old.step.technique, Vec::new());
        let wanted = old.effect.left_on(board);
        if wanted.is_empty() {
            return Continue(None);
        }
        let mut gather = Gather::new(technique, board, self.alphabet, Some(&wanted), &mut found);
        match wanted.eliminated().next() {
            Some(target) if technique == Technique::ForcingNet && self.work.clues.is_none() => {
                self.effort += effort_of(technique);
                if nets::net_against(target, board, self.work, &mut gather) == CANCELLED {
                    CANCELLED?;
                }
            }
            _ => self.list(technique, &mut gather)?,
        }
        Continue(found.pop())
    }

    fn list(&mut self, technique: Technique, gather: &mut Gather<S>) -> Flow {
        self.effort += effort_of(technique);
        // Nets through clues are too slow to list.
        if technique == Technique::ForcingNet && self.work.clues.is_some() {
            gather.want = Want::Simplest;
        }
        let board = gather.board;
        if find(technique, board, self.work, gather) == CANCELLED { CANCELLED } else { GO_ON }
    }
}

fn effort_of(technique: Technique) -> usize {
    match technique.level() {
        Level::Extreme => 40,
        Level::Expert | Level::Master if technique.needs_clues() => 40,
        Level::Master => 5,
        _ => 1,
    }
}

/// Keeps the findings of one technique as moves.
struct Gather<'g, 'a, S: CellSet> {
    technique: Technique,
    board: &'g Board<'a, S>,
    alphabet: &'g Alphabet,
    want: Want,
    /// If there is one, only a finding that does more of it than any before is kept.
    wanted: Option<&'g Effect<S>>,
    most_shared: usize,
    count: usize,
    found: &'g mut Plan<'a, S>,
}

impl<'g, 'a, S: CellSet> Gather<'g, 'a, S> {
    fn new(
        technique: Technique,
        board: &'g Board<'a, S>,
        alphabet: &'g Alphabet,
        wanted: Option<&'g Effect<S>>,
        found: &'g mut Plan<'a, S>,
    ) -> Self {
        Self {
            technique,
            board,
            alphabet,
            want: Want::Choices,
            wanted,
            most_shared: 0,
            count: 0,
            found,
        }
    }
}

impl<S: CellSet> Sink<S> for Gather<'_, '_, S> {
    fn take(&mut self, effect: &Effect<S>, pattern: &dyn Pattern<S>) -> Flow {
        let is_enough = match self.wanted {
            Some(wanted) if wanted.shared_with(effect) <= self.most_shared => return GO_ON,
            Some(wanted) => {
                self.most_shared = wanted.shared_with(effect);
                self.most_shared == wanted.shared_with(wanted)
            }
            None => self.count + 1 == MOST_WEIGHED,
        };
        let step = build_step(self.technique, self.board, effect, pattern, self.alphabet);
        self.found.push(Rc::new(Move::new(*self.board, *effect, step)));
        self.count += 1;
        if is_enough || self.want == Want::Simplest { ENOUGH } else { GO_ON }
    }

    fn want(&self) -> Want {
        self.want
    }
}
