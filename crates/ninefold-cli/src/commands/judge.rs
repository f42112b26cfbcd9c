use std::ffi::OsString;

use ninefold::Solver;
use ninefold::format::{InputFormat, ReadOptions, Record};
use serde_json::json;

use crate::input::Input;
use crate::limits::Limits;
use crate::output::{Content, OutputArgs, Page};
use crate::records::answer_each;
use crate::status::Outcome;

/// Answer the contest problem: can each of T grids be completed?
///
/// The input is a count T, then T grids of 9 lines of 9 digits, with 0 for a blank. Each grid gets
/// `yes` or `no`.
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  ninefold judge < grids.txt
  ninefold judge grids.txt --format json")]
pub struct Args {
    /// Files, or `-` for standard input [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args) -> Outcome {
    let mut options = ReadOptions::default();
    options.format = Some(InputFormat::Contest);
    let mut input = Input::new(&args.inputs, options)?;
    let output = args.output.open_for(&mut input, Content::answers(&["verdict"]))?;
    answer_each(input, output, &args.limits, |cancel| {
        let mut solver = Solver::new().with_cancel(cancel);
        move |record, page| judge(record, &mut solver, page)
    })
}

fn judge(record: &Record, solver: &mut Solver, page: &mut Page) {
    let verdict = match solver.first_solution(&record.position) {
        Ok(Some(_)) => "yes",
        Ok(None) => "no",
        Err(_) => return page.unknown(record),
    };
    page.text(record, verdict, || json!({"verdict": verdict}));
}
