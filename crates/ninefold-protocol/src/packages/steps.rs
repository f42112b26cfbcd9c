//! The requests that solve as a person does.

use ninefold::Cancel;
use ninefold::format::Record;
use ninefold::logic::{Explainer, Notation, Step, TechniqueSet, se_ratings};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::failure::Failure;
use crate::handle::explainer;
use crate::response::Response;
use crate::stated::Named;

/// Steps that each have a `description` in full, and always a list of `arguments`.
#[derive(Debug)]
pub(crate) struct DescribedSteps(Vec<Step>);

impl Serialize for DescribedSteps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|step| {
            let mut fields = json!(step);
            fields["arguments"] = json!(step.arguments);
            fields["description"] = step.to_string().into();
            fields
        }))
    }
}

pub(crate) fn rate(record: &Record, wants_se: bool, cancel: &Cancel) -> Result<Response, Failure> {
    let rating = explainer(cancel).rate(&record.position)?;
    let all = if wants_se { se_ratings(record.position.puzzle(), cancel)? } else { None };
    let (se, ep, ed) = (all.map(|it| it.se), all.map(|it| it.ep), all.map(|it| it.ed));
    Ok(Response::FullRating { rating, se, ep, ed })
}

pub(crate) fn next_steps(
    record: &Record,
    techniques: Option<Named<TechniqueSet>>,
    wants_all: bool,
    cancel: &Cancel,
) -> Result<Response, Failure> {
    let (position, mut explainer) = (&record.position, explainer_for(record, techniques, cancel));
    let hint = if wants_all { explainer.all_hints(position)? } else { explainer.hint(position)? };
    Ok(Response::NextSteps { steps: DescribedSteps(hint.steps), mistakes: hint.mistakes })
}

pub(crate) fn path(
    record: &Record,
    techniques: Option<Named<TechniqueSet>>,
    is_short: bool,
    notation: Notation,
    cancel: &Cancel,
) -> Result<Response, Failure> {
    let mut explainer = explainer_for(record, techniques, cancel);
    explainer.set_notation(notation);
    let explain = if is_short { Explainer::explain_short } else { Explainer::explain };
    let path = explain(&mut explainer, &record.position)?;
    let steps = DescribedSteps(path.steps);
    Ok(Response::Path { steps, solved: path.solved, mistakes: path.mistakes })
}

/// An explainer that speaks in the symbols of `record`.
pub fn explainer_for(
    record: &Record,
    techniques: Option<Named<TechniqueSet>>,
    cancel: &Cancel,
) -> Explainer {
    let mut explainer = explainer(cancel);
    explainer.set_alphabet(&record.alphabet);
    explainer.set_techniques(techniques.unwrap_or_default().0);
    explainer
}
