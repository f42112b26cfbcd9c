//! Hints, whole solves and practice.

use ninefold::format::Alphabet;
use ninefold::generate::Recipe;
use ninefold::logic::{Explainer, Mistake, Step, Technique, TechniqueSet, with_candidates};
use ninefold::{Cancel, Position};
use serde::Serialize;

use super::arrays::{Arrays, playable};
use crate::board::Board;
use crate::failure::{Failure, Kind};
use crate::handle::{explainer, generator};
use crate::lists::Mask;
use crate::request::Question;
use crate::response::Response;

/// Puzzles to try for one whose path shows the technique. The first nearly always does.
const PRACTICE_TRIES: u64 = 8;

/// A step, and the position that it is drawn on.
#[derive(Debug, Serialize)]
pub(crate) struct Frame {
    title: &'static str,
    step: Step,
    entries: Vec<u8>,
    notes: Vec<Mask>,
}

pub(crate) fn hint(question: Question, cancel: &Cancel) -> Result<Response, Failure> {
    let mut explainer = question.explainer(cancel)?;
    let position = playable(question.board)?;
    if let Some(name) = &question.prefer {
        explainer.set_techniques(technique(name)?.into());
        let hint = explainer.hint(&position)?;
        if !hint.steps.is_empty() {
            return framed(&position, hint.steps, hint.mistakes);
        }
        explainer.set_techniques(TechniqueSet::STANDARD);
    }
    let hint = explainer.hint(&position)?;
    framed(&position, hint.steps, hint.mistakes)
}

pub(crate) fn explain(question: Question, cancel: &Cancel) -> Result<Response, Failure> {
    let mut explainer = question.explainer(cancel)?;
    let position = playable(question.board)?;
    let explanation = explainer.explain(&position)?;
    framed(&position, explanation.steps, explanation.mistakes)
}

pub(crate) fn find(board: Board, name: &str, cancel: &Cancel) -> Result<Response, Failure> {
    let mut explainer = explainer(cancel);
    explainer.set_techniques(technique(name)?.into());
    Ok(Response::Steps(explainer.all_hints(&playable(board)?)?.steps))
}

pub(crate) fn practise(name: &str, seed: u64, cancel: &Cancel) -> Result<Response, Failure> {
    let wanted = technique(name)?;
    let mut recipe = Recipe::default();
    recipe.needs = Some(wanted);
    let (mut generator, mut explainer) = (generator(&recipe, seed, cancel)?, explainer(cancel));
    // The narrowest set that holds the technique is the one by which a puzzle needs it.
    let sets = [TechniqueSet::CLASSIC, TechniqueSet::STANDARD];
    let narrowest = sets.into_iter().find(|set| set.contains(wanted));
    explainer.set_techniques(narrowest.unwrap_or(TechniqueSet::ALL));
    for index in 0..PRACTICE_TRIES {
        let mut position = with_candidates(&generator.puzzle(index)?.puzzle.into());
        for step in explainer.explain(&position)?.steps {
            if step.technique == wanted {
                return Ok(Response::Board(Arrays::from(&position)));
            }
            position = step.apply(&position).map_err(Failure::invalid)?;
        }
    }
    Err(Failure::new(Kind::GaveUp, format!("found no position that needs {}", wanted.title())))
}

impl Question {
    fn explainer(&self, cancel: &Cancel) -> Result<Explainer, Failure> {
        let mut explainer = explainer(cancel);
        if let Some(symbols) = &self.symbols {
            explainer.set_alphabet(&Alphabet::new(symbols).map_err(Failure::invalid)?);
        }
        Ok(explainer)
    }
}

fn technique(name: &str) -> Result<Technique, Failure> {
    name.parse().map_err(Failure::invalid)
}

fn framed(start: &Position, steps: Vec<Step>, mistakes: Vec<Mistake>) -> Result<Response, Failure> {
    let (mut position, mut frames) = (with_candidates(start), Vec::new());
    for step in steps {
        let Arrays { entries, notes, .. } = Arrays::from(&position);
        position = step.apply(&position).map_err(Failure::invalid)?;
        frames.push(Frame { title: step.technique.title(), step, entries, notes });
    }
    Ok(Response::Hint { mistakes, frames, end: Arrays::from(&position) })
}
