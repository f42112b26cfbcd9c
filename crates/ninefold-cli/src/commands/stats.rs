use std::path::PathBuf;

use ninefold::stats::{Summary, Survey, Tally};
use serde_json::{Value, json};

use crate::input::{Batch, InputArgs, Items};
use crate::limits::{Limits, Timer};
use crate::messages::{Messages, Reporter};
use crate::output::warn_of_ending;
use crate::pool;
use crate::progress::Progress;
use crate::status::{OUT_OF_TIME, Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold stats puzzles.txt                            histograms
  ninefold stats --no-rate --format json huge.csv       millions of rows, quickly
  ninefold generate -n 1000 --solved | ninefold stats   are the digits fair?";

/// Summarise a collection of puzzles
///
/// Counts verdicts, clues, symmetry, levels, techniques and the digits in each cell, in one pass.
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Leave out levels and techniques, which take nearly all the time
    #[arg(long)]
    no_rate: bool,
    #[command(flatten)]
    input: InputArgs,
    /// How to write the summary [default: text]
    #[arg(long, ignore_case = true, help_heading = "Output")]
    format: Option<SummaryFormat>,
    /// Write to this file, which is replaced only once the output is complete
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum SummaryFormat {
    /// Histograms
    #[value(aliases = ["line", "grid"])]
    Text,
    /// One JSON object
    Json,
    /// A row for each figure of the JSON, under its dotted name
    Csv,
}

/// What came of one batch.
struct BatchSummary {
    tally: Tally,
    records: u64,
    invalid: u64,
    messages: Messages,
}

pub fn run(args: &Args) -> Outcome {
    let mut input = args.input.open()?;
    input.skip_titles();
    let mut destination = input.open_destination(args.output.as_deref())?;
    if args.format.is_none() {
        warn_of_ending(args.output.as_deref(), "text", |format| matches!(format, "json" | "csv"));
    }
    let (mut tally, mut invalid) = (Tally::default(), 0);
    let (mut reporter, progress) = (Reporter::default(), Progress::new("puzzles", None));
    pool::in_order(
        args.limits.threads(),
        |items| input.next_batch(items),
        || {
            let timer = args.limits.timer();
            let survey = if args.no_rate { Survey::new().without_ratings() } else { Survey::new() };
            let mut survey = survey.with_cancel(timer.cancel());
            move |batch| examine(batch, &mut survey, &timer)
        },
        |part| {
            tally.merge(&part.tally);
            invalid += part.invalid;
            progress.advance(part.records);
            reporter.report(part.messages);
            Ok(())
        },
    )?;
    drop(progress);
    let (summary, status) = (tally.summary(), reporter.status());
    if summary.puzzles == 0 && status == Status::Invalid {
        // Input that gave nothing must not wipe the file that `-o` names.
        return Ok(status);
    }
    destination
        .write(report(&summary, invalid, args.format.unwrap_or(SummaryFormat::Text)).as_bytes())?;
    destination.finish_run(status)
}

fn examine(Batch { source, items }: Batch, survey: &mut Survey, timer: &Timer) -> BatchSummary {
    let (mut tally, mut messages) = (Tally::default(), Messages::new(source));
    timer.restart();
    // If a batch runs out of time, each of its puzzles still gets its own allowance.
    if let Items::Plain { boards, .. } = &items
        && boards.len() > 1
        && survey.add_batch(boards, &mut tally).is_ok()
    {
        return BatchSummary { tally, records: boards.len() as u64, invalid: 0, messages };
    }
    let (mut records, mut invalid) = (0, 0);
    for item in items.into_records() {
        timer.restart();
        records += 1;
        match item {
            Ok(record) => {
                messages.add_warnings_of(&record);
                if survey.add(&record.position, &mut tally).is_err() {
                    messages.add(record.line, Status::GaveUp, OUT_OF_TIME);
                }
            }
            Err(error) => {
                invalid += 1;
                messages.add_error(&error);
            }
        }
    }
    BatchSummary { tally, records, invalid, messages }
}

fn report(summary: &Summary, invalid: u64, format: SummaryFormat) -> String {
    let fields = || {
        let mut fields = json!(summary);
        fields["invalid"] = invalid.into();
        fields
    };
    match format {
        SummaryFormat::Text if invalid == 0 => summary.to_string(),
        SummaryFormat::Text => format!("{summary}\nUnreadable records, left out: {invalid}\n"),
        SummaryFormat::Json => format!("{}\n", fields()),
        SummaryFormat::Csv => {
            let mut rows = String::from("name,value\n");
            write_rows(&mut rows, "", &fields());
            rows
        }
    }
}

/// No name or value of a summary needs quoting.
fn write_rows(rows: &mut String, path: &str, value: &Value) {
    let mut descend = |name: &str, value| write_rows(rows, &format!("{path}.{name}"), value);
    match value {
        Value::Object(fields) => fields.iter().for_each(|(name, value)| descend(name, value)),
        Value::Array(items) => {
            (1..).zip(items).for_each(|(n, item): (u32, _)| descend(&n.to_string(), item))
        }
        Value::Null => {}
        figure => *rows += &format!("{},{figure}\n", path.trim_start_matches('.')),
    }
}
