//! Hints, whole solves and practice.

use ninefold::format::Alphabet;
use ninefold::generate::Recipe;
use ninefold::logic::{Explainer, Mistake, Step, Technique, TechniqueSet, with_candidates};
use ninefold::{Cancel, Cell, Position};
use serde::Serialize;

use super::arrays::{Arrays, playable};
use crate::board::Board;
use crate::failure::{Failure, Kind};
use crate::handle::{explainer, generator};
use crate::lists::Mask;
use crate::request::Question;
use crate::response::Response;

/// Puzzles to try for one whose path shows the technique. The first usually does, but a puzzle
/// that "needs" a Forcing Chain mostly yields to a simpler pattern outside the classic fourteen.
const PRACTICE_TRIES: u64 = 64;

/// A step, and the position that it is drawn on.
#[derive(Debug, Serialize)]
pub(crate) struct StepOnBoard {
    title: &'static str,
    step: Step,
    /// The sets that the step's text calls A, B and so on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sets: Vec<Vec<Cell>>,
    entries: Vec<u8>,
    notes: Vec<Mask>,
}

pub(crate) fn hint(question: Question, cancel: &Cancel) -> Result<Response, Failure> {
    let mut explainer = question.explainer(cancel)?;
    let techniques = question.techniques()?;
    let position = playable(question.board)?;
    if let Some(name) = &question.prefer {
        explainer.set_techniques(technique(name)?.into());
        let hint = explainer.hint(&position)?;
        if !hint.steps.is_empty() {
            return on_their_boards(&position, hint.steps, hint.mistakes);
        }
        explainer.set_techniques(techniques);
    }
    let hint = explainer.hint(&position)?;
    on_their_boards(&position, hint.steps, hint.mistakes)
}

pub(crate) fn explain(question: Question, cancel: &Cancel) -> Result<Response, Failure> {
    let mut explainer = question.explainer(cancel)?;
    let explain = if question.short { Explainer::explain_short } else { Explainer::explain };
    let position = playable(question.board)?;
    let explanation = explain(&mut explainer, &position)?;
    on_their_boards(&position, explanation.steps, explanation.mistakes)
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
    if let Some(kind) = variant_for_practice(wanted) {
        recipe.add(kind.parse().map_err(Failure::invalid)?).map_err(Failure::invalid)?;
    }
    let (mut generator, mut explainer) = (generator(&recipe, seed, cancel)?, explainer(cancel));
    explainer.set_techniques(techniques_for_practice(wanted));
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

/// A kind of rule whose puzzles often call for a technique that argues from clues.
pub(super) fn variant_for_practice(technique: Technique) -> Option<&'static str> {
    use Technique::*;
    match technique {
        _ if !technique.needs_clues() => None,
        Partner | UnsupportedPartner | BlockedPartners | TwoClues | ClueChain => Some("kropki"),
        Limits | Bounds => Some("thermo"),
        FewCases | ManyCases => Some("sandwich"),
        HighAndLow => Some("whispers"),
        ClueSubset => Some("disjoint"),
        CombinedSums => Some("arrow"),
        _ => Some("killer"),
    }
}

/// Those of any other game, so that no simpler hint exists where the practice starts.
fn techniques_for_practice(technique: Technique) -> TechniqueSet {
    let is_used =
        |it: &Technique| technique.assumes_uniqueness() && !it.is_extra() || *it == technique;
    TechniqueSet::STANDARD | TechniqueSet::ALL.iter().filter(is_used).collect()
}

impl Question {
    fn techniques(&self) -> Result<TechniqueSet, Failure> {
        let practised = self.practice.as_deref().map(technique).transpose()?;
        Ok(practised.map_or(TechniqueSet::STANDARD, techniques_for_practice))
    }

    fn explainer(&self, cancel: &Cancel) -> Result<Explainer, Failure> {
        let mut explainer = explainer(cancel);
        explainer.set_techniques(self.techniques()?);
        if let Some(symbols) = &self.symbols {
            explainer.set_alphabet(&Alphabet::new(symbols).map_err(Failure::invalid)?);
        }
        Ok(explainer)
    }
}

fn technique(name: &str) -> Result<Technique, Failure> {
    name.parse().map_err(Failure::invalid)
}

fn on_their_boards(
    start: &Position,
    steps: Vec<Step>,
    mistakes: Vec<Mistake>,
) -> Result<Response, Failure> {
    let (mut position, mut frames) = (with_candidates(start), Vec::new());
    for step in steps {
        let Arrays { entries, notes, .. } = Arrays::from(&position);
        position = step.apply(&position).map_err(Failure::invalid)?;
        let (title, sets) = (step.technique.full_title(), step.sets.clone());
        frames.push(StepOnBoard { title, step, sets, entries, notes });
    }
    Ok(Response::Hint { mistakes, frames, end: Arrays::from(&position) })
}
