mod report;

use std::io::IsTerminal;

use ninefold::format::Record;
use ninefold::{Solver, setting};
use serde_json::json;

use crate::output::{Content, Format, OutputArgs, Page};
use crate::records::{RecordArgs, answer_each};
use crate::status::{OUT_OF_TIME, Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold analyze draft.txt                       what it needs, drawn on the board
  ninefold analyze --timeout 5 draft.json | jq .   as much as five seconds can tell";

const COLUMNS: &[&str] = &[
    "verdict",
    "count",
    "exact",
    "true_candidates",
    "redundant",
    "redundant_constraints",
    "backdoors",
    "fixes",
    "conflict",
    "unfinished",
];

/// Show what a puzzle needs: its true candidates, spare clues and fixes
///
/// It draws them on a terminal, and otherwise writes JSON.
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Count the solutions up to N
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(2..))]
    limit: u64,
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(Args { limit, records: args }: &Args) -> Outcome {
    let OutputArgs { format, output } = &args.output;
    let is_on_screen = output.is_none() && std::io::stdout().is_terminal();
    let usual = if is_on_screen { Format::Grid } else { Format::Json };
    let output = OutputArgs { format: format.or(Some(usual)), output: output.clone() };
    let mut input = args.input.open()?;
    let output = output.open_for(&mut input, Content::answers(COLUMNS))?;
    answer_each(input, output, &args.limits, |cancel| {
        let mut solver = Solver::new().with_cancel(cancel);
        move |record, page| analyze(record, *limit, &mut solver, page)
    })
}

fn analyze(record: &Record, limit: u64, solver: &mut Solver, page: &mut Page) {
    let Some(puzzle) = page.givens_of(record) else { return };
    let Ok(analysis) = setting::analyze(puzzle, limit, solver) else { return page.unknown(record) };
    let text = match page.format() {
        Format::Grid => report::in_full(record, &analysis, page.has_colour()),
        _ => report::summary(&analysis),
    };
    page.text(record, text, || json!(analysis));
    if analysis.unfinished {
        page.message(record, Status::GaveUp, format_args!("{OUT_OF_TIME}, so parts are missing"));
    }
}
