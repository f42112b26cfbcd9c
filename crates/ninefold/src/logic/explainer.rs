//! The way in: explanations, hints and ratings.

use std::collections::BTreeSet;

use serde::Serialize;

use super::diagnosis::{Diagnosis, Mistake, diagnose};
use super::eureka::{Eureka, Notation};
use super::finders::find;
use super::short::short_steps;
use super::simplest::simplest_step;
use super::tables::with_tables;
use super::{
    BitGeometry, Board, CANCELLED, CandidateId, CellSet, Effect, Flow, GO_ON, LogicError, Pattern,
    Rating, Sink, Step, Tables, Technique, TechniqueSet, Want, Workspace, build_step, grade,
};
use crate::board::{Layout, Position};
use crate::cancel::{Cancel, Cancelled};
use crate::format::Alphabet;
use crate::search::Solver;

/// A whole solve, step by step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The steps in order. [`Step::apply`] gives the position after each.
    pub steps: Vec<Step>,
    /// Whether they finish the puzzle.
    pub solved: bool,
    /// What is wrong with the position. If anything is, there are no steps.
    pub mistakes: Vec<Mistake>,
}

/// What a player should look at next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// Steps that can each be taken now, the easiest first.
    pub steps: Vec<Step>,
    /// What is wrong with the position. If anything is, there are no steps.
    pub mistakes: Vec<Mistake>,
}

/// Explains, hints at and rates puzzles of any layout up to 25x25, with any constraints. Keep one for
/// each thread.
///
/// Every method first checks that the puzzle has exactly one solution. That solution serves to find
/// the player's mistakes, and no step ever sees it.
///
/// ```
/// use ninefold::Puzzle;
/// use ninefold::logic::{Explainer, Level};
///
/// let puzzle: Puzzle = "1.3..4.22..3.3..".parse()?;
/// let mut explainer = Explainer::new();
/// let hint = explainer.hint(&puzzle.clone().into())?;
/// println!("{}", hint.steps[0]);
/// assert!(explainer.explain(&puzzle.clone().into())?.solved);
/// assert_eq!(explainer.rate(&puzzle.into())?.level, Level::Easy);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Explainer {
    techniques: TechniqueSet,
    alphabet: Alphabet,
    notation: Notation,
    cancel: Cancel,
    solver: Solver,
    /// For the layout of the last puzzle.
    tables: Option<(Layout, Tables)>,
}

impl Explainer {
    /// An explainer with the standard techniques, which runs until it has the answer.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes all work give up when `cancel` says so.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { solver: Solver::new().with_cancel(cancel.clone()), cancel, tables: None, ..self }
    }

    /// Chooses the techniques of explanations and hints. Ratings always use the standard ones.
    pub fn set_techniques(&mut self, techniques: TechniqueSet) {
        self.techniques = techniques;
    }

    /// Chooses the symbols that sentences use for the digits.
    pub fn set_alphabet(&mut self, alphabet: &Alphabet) {
        self.alphabet.clone_from(alphabet);
    }

    /// Chooses how the text of each step is written.
    pub fn set_notation(&mut self, notation: Notation) {
        self.notation = notation;
    }

    /// Solves from `position`, always by the simplest step, until it is done or the techniques stall.
    pub fn explain(&mut self, position: &Position) -> Result<Explanation, LogicError> {
        let (steps, solved, mistakes) = self.advise(position, Task::Solve)?;
        Ok(Explanation { steps, solved, mistakes })
    }

    /// As [`Self::explain`], by a path with few hard steps and none above the puzzle's own level.
    ///
    /// If the techniques include the standard ones, it also uses the
    /// [extra](Technique::is_extra) ones that do not assume uniqueness.
    pub fn explain_short(&mut self, position: &Position) -> Result<Explanation, LogicError> {
        let (steps, solved, mistakes) = self.advise(position, Task::SolveShort)?;
        Ok(Explanation { steps, solved, mistakes })
    }

    /// The mistakes in `position`, or else its easiest next step, if the techniques have one.
    pub fn hint(&mut self, position: &Position) -> Result<Hint, LogicError> {
        let (steps, _, mistakes) = self.advise(position, Task::Easiest)?;
        Ok(Hint { steps, mistakes })
    }

    /// As [`Self::hint`], with every next step. Of a technique's steps with one effect, one is kept.
    pub fn all_hints(&mut self, position: &Position) -> Result<Hint, LogicError> {
        let (steps, _, mistakes) = self.advise(position, Task::Every)?;
        Ok(Hint { steps, mistakes })
    }

    /// Rates the puzzle that `position` started from: its givens, or for a Sukaku its candidates.
    pub fn rate(&mut self, position: &Position) -> Result<Rating, LogicError> {
        let tables = tables_for(&mut self.tables, position.layout(), &self.cancel)?;
        let diagnosis = diagnose(position, &mut self.solver, &self.cancel)?;
        Ok(with_tables!(tables, |geometry, work| {
            let board = if diagnosis.is_sukaku {
                start(geometry, position, &diagnosis)
            } else {
                Board::new(geometry, position.puzzle().values())
            };
            grade::rating(board, work, None)?
        }))
    }

    /// The steps for `task`, whether they finish the puzzle, and the mistakes.
    fn advise(
        &mut self,
        position: &Position,
        task: Task,
    ) -> Result<(Vec<Step>, bool, Vec<Mistake>), LogicError> {
        let tables = tables_for(&mut self.tables, position.layout(), &self.cancel)?;
        let diagnosis = diagnose(position, &mut self.solver, &self.cancel)?;
        let mistakes = diagnosis.mistakes(position, &self.alphabet);
        if !mistakes.is_empty() {
            return Ok((Vec::new(), false, mistakes));
        }
        let (techniques, alphabet) = (self.techniques, &self.alphabet);
        with_tables!(tables, |geometry, work| {
            let mut board = start(geometry, position, &diagnosis);
            let steps = match task {
                Task::Solve => simplest_steps(&mut board, work, techniques, alphabet, usize::MAX),
                Task::SolveShort => short_steps(&mut board, work, techniques, alphabet),
                Task::Easiest => simplest_steps(&mut board, work, techniques, alphabet, 1),
                Task::Every => every_step(&board, work, techniques, alphabet),
            };
            let mut steps = steps?;
            if self.notation == Notation::Eureka {
                crate::first_load::needs_full_engine();
                let layout = position.layout();
                let eureka = Eureka { alphabet, digits: layout.digit_count(), rows: layout.size() };
                steps.iter_mut().for_each(|step| eureka.rewrite(step));
            }
            Ok((steps, board.is_solved(), mistakes))
        })
    }
}

#[derive(Clone, Copy)]
enum Task {
    Solve,
    SolveShort,
    Easiest,
    Every,
}

fn tables_for<'a>(
    kept: &'a mut Option<(Layout, Tables)>,
    layout: &Layout,
    cancel: &Cancel,
) -> Result<&'a mut Tables, LogicError> {
    let entry = match kept.take() {
        Some((kept_layout, tables)) if kept_layout == *layout => (kept_layout, tables),
        _ => (layout.clone(), Tables::new(layout, cancel)?),
    };
    Ok(&mut kept.insert(entry).1)
}

fn start<'a, S: CellSet>(
    geometry: &'a BitGeometry<S>,
    position: &Position,
    diagnosis: &Diagnosis,
) -> Board<'a, S> {
    let mut board = Board::from_position(geometry, position);
    if diagnosis.is_sukaku {
        board.make_sukaku();
    }
    board
}

fn simplest_steps<S: CellSet>(
    board: &mut Board<S>,
    work: &mut Workspace<S>,
    techniques: TechniqueSet,
    alphabet: &Alphabet,
    limit: usize,
) -> Result<Vec<Step>, Cancelled> {
    let mut steps = Vec::new();
    while steps.len() < limit && !board.is_solved() {
        work.cancel.check()?;
        let found = simplest_step(board, work, techniques, |technique, effect, pattern| {
            build_step(technique, board, effect, pattern, alphabet)
        })?;
        let Some((effect, step)) = found else { break };
        board.apply(&effect);
        steps.push(step);
    }
    Ok(steps)
}

pub(super) fn every_step<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    techniques: TechniqueSet,
    alphabet: &Alphabet,
) -> Result<Vec<Step>, Cancelled> {
    let mut steps = Vec::new();
    if board.is_solved() {
        return Ok(steps);
    }
    for technique in techniques.iter() {
        work.cancel.check()?;
        let seen = BTreeSet::new();
        let mut list = DistinctSteps { technique, board, alphabet, seen, steps: &mut steps };
        if find(technique, board, work, &mut list) == CANCELLED {
            return Err(Cancelled);
        }
    }
    Ok(steps)
}

/// Keeps the first step for each effect.
struct DistinctSteps<'a, S: CellSet> {
    technique: Technique,
    board: &'a Board<'a, S>,
    alphabet: &'a Alphabet,
    seen: BTreeSet<[Vec<CandidateId>; 2]>,
    steps: &'a mut Vec<Step>,
}

impl<S: CellSet> Sink<S> for DistinctSteps<'_, S> {
    fn take(&mut self, effect: &Effect<S>, pattern: &dyn Pattern<S>) -> Flow {
        if self.seen.insert([effect.placed().collect(), effect.eliminated().collect()]) {
            self.steps.push(build_step(self.technique, self.board, effect, pattern, self.alphabet));
        }
        GO_ON
    }

    fn want(&self) -> Want {
        Want::Every
    }
}
