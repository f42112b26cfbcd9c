use ninefold::format::Record;
use ninefold::logic::{Explainer, Hint, Technique, TechniqueSet};
use serde_json::json;

use super::explain::NotationName;
use super::explain::refusal::refuse;
use super::explain::walkthrough::{StepStyle, Walkthrough};
use crate::names;
use crate::output::Content;
use crate::records::RecordArgs;
use crate::status::Outcome;

const EXAMPLES: &str = "\
Examples:
  ninefold hint game.sdk                             any mistakes, or else the easiest step
  ninefold hint --all game.sdk                       every step that can be taken now
  ninefold hint --all --technique x-wing game.sdk    every X-Wing";

/// Show the easiest next step, or the mistakes so far
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// List every step that can be taken now, the easiest first
    #[arg(long)]
    all: bool,
    /// Look for this technique only
    #[arg(long, value_name = "NAME", conflicts_with = "techniques")]
    #[arg(value_parser = names::TECHNIQUES, hide_possible_values = true)]
    technique: Option<Technique>,
    /// The techniques to use: classic, standard, all, or names with commas between
    #[arg(long, value_name = "SET", default_value = "standard")]
    techniques: TechniqueSet,
    /// How each step is written
    #[arg(long, value_enum, default_value_t)]
    notation: NotationName,
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(args: &Args) -> Outcome {
    let find = if args.all { Explainer::all_hints } else { Explainer::hint };
    args.records.answer_each(Content::answers(&["verdict", "technique", "text"]), |cancel| {
        let mut explainer = Explainer::new().with_cancel(cancel);
        explainer.set_techniques(args.technique.map_or(args.techniques, TechniqueSet::from));
        explainer.set_notation(args.notation.into());
        move |record, page| {
            explainer.set_alphabet(&record.alphabet);
            let hint = match find(&mut explainer, &record.position) {
                Ok(hint) => hint,
                Err(error) => {
                    return refuse(record, page, &error, json!({"steps": [], "mistakes": []}));
                }
            };
            let style = StepStyle::of(page);
            page.text(
                record,
                std::fmt::from_fn(|f| f.write_str(&args.describe(record, style, &hint))),
                || {
                    json!({
                        "verdict": "unique",
                        "technique": hint.steps.first().map(|step| step.technique),
                        "text": args.headline(record, &hint),
                        "steps": hint.steps,
                        "mistakes": hint.mistakes,
                    })
                },
            );
        }
    })
}

impl Args {
    /// The one thing to tell the player.
    fn headline(&self, record: &Record, hint: &Hint) -> String {
        let (layout, filled) = (record.position.layout(), record.position.filled());
        let is_open = |cell| layout.has_cell(cell) && filled.given(cell).is_none();
        match (hint.mistakes.first(), hint.steps.first(), self.technique) {
            (Some(mistake), ..) => mistake.text.clone(),
            (_, Some(step), _) => step.text.clone(),
            _ if !layout.cells().any(is_open) => "The puzzle is solved.".into(),
            (.., Some(technique)) => format!("{} has no step here.", technique.full_title()),
            _ => "The chosen techniques find no step.".into(),
        }
    }

    fn describe(&self, record: &Record, style: StepStyle, hint: &Hint) -> String {
        let mut walkthrough = Walkthrough::new(record, style);
        if !hint.mistakes.is_empty() {
            walkthrough.mistakes(&hint.mistakes);
        } else if hint.steps.is_empty() {
            walkthrough.line(self.headline(record, hint));
        }
        for (index, step) in hint.steps.iter().enumerate() {
            // A long list is for scanning, so only a list of one kind has every board.
            let with_board = index == 0 || self.technique.is_some();
            walkthrough.step(self.all.then_some(index + 1), step, with_board);
        }
        walkthrough.finish()
    }
}
