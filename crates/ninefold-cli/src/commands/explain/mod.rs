mod marked_board;
pub(super) mod refusal;
pub(super) mod walkthrough;
pub(super) mod walls;

use ninefold::format::Record;
use ninefold::logic::{Explainer, Explanation, Notation, TechniqueSet};
use serde_json::json;

use self::refusal::refuse;
use self::walkthrough::{StepStyle, Walkthrough};
use crate::output::Content;
use crate::records::RecordArgs;
use crate::status::{Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold explain puzzle.sdk                        every step, with the patterns drawn
  ninefold explain --short puzzle.sdk                a path with few hard steps
  ninefold explain --notation eureka puzzle.sdk      as the forums write it
  ninefold explain --techniques classic puzzle.sdk   only the classic fourteen
  ninefold explain --format json puzzles.txt         the steps as data";

/// Solve step by step, as a person would
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The techniques to use: classic, standard, all, or names with commas between
    #[arg(long, value_name = "SET", default_value = "standard")]
    techniques: TechniqueSet,
    /// Find a path with few hard steps, with the experts' patterns too
    #[arg(long)]
    short: bool,
    /// How each step is written
    #[arg(long, value_enum, default_value_t)]
    notation: NotationName,
    #[command(flatten)]
    records: RecordArgs,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, Default)]
pub(super) enum NotationName {
    /// Plain sentences
    #[default]
    Words,
    /// Such as (5=7)r1c2 - (7)r1c8 = (7)r3c9 => r3c1 <> 5
    Eureka,
}

impl From<NotationName> for Notation {
    fn from(name: NotationName) -> Self {
        match name {
            NotationName::Words => Self::Words,
            NotationName::Eureka => Self::Eureka,
        }
    }
}

pub fn run(args: &Args) -> Outcome {
    let explain = if args.short { Explainer::explain_short } else { Explainer::explain };
    args.records.answer_each(Content::answers(&["verdict", "solved", "step_count"]), |cancel| {
        let mut explainer = Explainer::new().with_cancel(cancel);
        explainer.set_techniques(args.techniques);
        explainer.set_notation(args.notation.into());
        move |record, page| {
            explainer.set_alphabet(&record.alphabet);
            let explanation = match explain(&mut explainer, &record.position) {
                Ok(explanation) => explanation,
                Err(error) => {
                    let nothing = json!({"solved": false, "steps": [], "mistakes": []});
                    return refuse(record, page, &error, nothing);
                }
            };
            let style = StepStyle::of(page);
            page.text(
                record,
                std::fmt::from_fn(|f| f.write_str(&describe(record, style, &explanation))),
                || {
                    json!({
                        "verdict": "unique",
                        "solved": explanation.solved,
                        "step_count": explanation.steps.len(),
                        "steps": explanation.steps,
                        "mistakes": explanation.mistakes,
                    })
                },
            );
            if let Some(mistake) = explanation.mistakes.first() {
                let message = format!("the position cannot be completed. {}", mistake.text);
                page.message(record, Status::Unsolved, message);
            }
        }
    })
}

fn describe(record: &Record, style: StepStyle, explanation: &Explanation) -> String {
    let mut walkthrough = Walkthrough::new(record, style);
    if !explanation.mistakes.is_empty() {
        walkthrough.mistakes(&explanation.mistakes);
        return walkthrough.finish();
    }
    walkthrough.board();
    for (index, step) in explanation.steps.iter().enumerate() {
        // A board for each of fifty singles would bury the steps that need one.
        walkthrough.step(Some(index + 1), step, !walkthrough::is_single(step));
        walkthrough.advance(step);
    }
    walkthrough.board();
    let steps = match explanation.steps.len() {
        1 => "1 step".into(),
        count => format!("{count} steps"),
    };
    if explanation.solved {
        walkthrough.line(format_args!("Solved in {steps}."));
    } else {
        walkthrough.line(format_args!("Stuck after {steps}: the chosen techniques find no more."));
    }
    walkthrough.finish()
}
