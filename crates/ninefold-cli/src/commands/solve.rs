use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ninefold::format::Record;
use ninefold::search::{BatchError, Solved};
use ninefold::{Cancelled, Grid, Solver};
use serde_json::json;

use crate::input::{Batch, Items};
use crate::output::{Content, Format, Page};
use crate::records::{RecordArgs, answer_singly};
use crate::solving::{self, ENOUGH_FOR_A_VERDICT, Question, print_none, report_doubt, verdict};
use crate::status::{Outcome, Status};

/// `--all` writes out this many solutions at a time.
const SOLUTIONS_A_PAGE: u64 = 1024;

/// Print a solution of each puzzle
#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold solve --first puzzles.txt -o solutions.txt
  ninefold solve --all --limit 10 loose.sdk")]
pub struct Args {
    /// Stop at the first solution, with no proof that it is the only one
    #[arg(long, conflicts_with = "all")]
    first: bool,
    /// List every solution, up to the limit
    #[arg(long)]
    all: bool,
    /// The most solutions that --all lists for a puzzle
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "all")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(args: &Args) -> Outcome {
    if args.all { list_all(args) } else { solving::answer(&args.records, args) }
}

impl Args {
    fn solutions_sought(&self) -> u64 {
        if self.first { 1 } else { ENOUGH_FOR_A_VERDICT }
    }
}

impl Question for Args {
    type BatchAnswer = Solved;
    /// The first solution, and how many were found.
    type Answer = (Option<Grid>, u64);
    const COLUMNS: &'static [&'static str] = &["solution", "verdict"];

    fn ask_all(&self, solver: &mut Solver, boards: &[[u8; 81]]) -> Result<Vec<Solved>, BatchError> {
        solver.solve_batch(boards, self.solutions_sought())
    }

    fn ask(&self, solver: &mut Solver, record: &Record) -> Result<Self::Answer, Cancelled> {
        let solutions = solver.solutions(&record.position, self.solutions_sought())?;
        Ok((solutions.first().cloned(), solutions.len() as u64))
    }

    fn print_line(&self, solved: &Solved, page: &mut Page) -> bool {
        let (Some(solution), 1) = (solved.solution(), solved.count()) else { return false };
        print_plain(solution, page);
        true
    }

    fn complete(&self, solved: Solved) -> Self::Answer {
        (solved.grid(), solved.count())
    }

    fn print(&self, record: &Record, (solution, count): Self::Answer, page: &mut Page) {
        let Some(solution) = solution else { return print_none(record, page) };
        let verdict = if self.first { None } else { Some(verdict(count)) };
        page.solution(record, &solution, || json!({"verdict": verdict}));
        if count > 1 {
            page.message(record, Status::Done, "warning: several solutions; this is one of them");
            report_doubt(record, page);
        }
    }
}

/// One puzzle's list can be larger than memory, so it is written as it grows, on one thread.
fn list_all(args: &Args) -> Outcome {
    let mut input = args.records.input.open()?;
    let content = Content::answers(&["solution", "number"]);
    let mut output = args.records.output.open_for(&mut input, content)?;
    let timer = args.records.limits.timer();
    let cannot_write = Arc::new(AtomicBool::new(false));
    let mut solver = solving::solver(solving::backend()?, timer.cancel_or(&cannot_write));
    let (style, limit) = (output.style(), args.limit);
    while let Some(Batch { source, items }) = input.next_batch(1) {
        let new_page = || Page::new(&style, source.clone());
        let (mut page, mut written) = (new_page(), Ok(()));
        let is_plain = matches!(items, Items::Plain { .. }) && page.format() == Format::Line;
        answer_singly(items, &timer, &mut page, |record, page| {
            let mut number = 0;
            // One more than is listed tells a full list from one that was cut short.
            let count =
                solver.for_each_solution(&record.position, limit.saturating_add(1), |grid| {
                    number += 1;
                    match grid.values().first_chunk() {
                        _ if number > limit => {}
                        Some(values) if is_plain => print_plain(values, page),
                        _ => page.solution(record, &grid, || json!({"number": number})),
                    }
                    if number % SOLUTIONS_A_PAGE == 0 && written.is_ok() {
                        written = output.write(std::mem::replace(page, new_page()));
                        cannot_write.store(written.is_err(), Ordering::Relaxed);
                    }
                });
            match count {
                Ok(0) => print_none(record, page),
                Ok(count) if count > limit => {
                    let message = format_args!("listed {limit} solutions; raise --limit for more");
                    page.message(record, Status::Done, message);
                }
                Ok(_) => {}
                Err(Cancelled) => page.unknown(record),
            }
        });
        written?;
        output.write(page)?;
    }
    output.finish()
}

/// Prints a solution of a plain puzzle in the `line` format.
fn print_plain(solution: &[u8; 81], page: &mut Page) {
    page.plain_line(&solution.map(|digit| b'0' + digit));
}
