//! The loop that `solve`, `check` and `count` share: plain puzzles in batches, others one by one.

use ninefold::format::Record;
use ninefold::search::{Backend, BatchError};
use ninefold::{Cancel, Cancelled, Solver};
use serde_json::json;

use crate::input::{Items, plain_record};
use crate::output::{Content, Format, Page};
use crate::records::{RecordArgs, answer_batches, answer_singly};
use crate::status::{Failure, Outcome, Status};

/// Names an instruction set to use in place of the fastest, for benchmarks and bug reports.
const BACKEND_VARIABLE: &str = "NINEFOLD_SIMD";

/// What a command asks the solver about each puzzle, and how it prints the answer.
pub trait Question: Sync {
    /// The answer for one puzzle of a batch.
    type BatchAnswer;
    type Answer;
    const COLUMNS: &'static [&'static str];

    fn ask_all(
        &self,
        solver: &mut Solver,
        boards: &[[u8; 81]],
    ) -> Result<Vec<Self::BatchAnswer>, BatchError>;
    fn ask(&self, solver: &mut Solver, record: &Record) -> Result<Self::Answer, Cancelled>;
    /// Prints the answer in the `line` format and returns true, unless it calls for a message.
    fn print_line(&self, answer: &Self::BatchAnswer, page: &mut Page) -> bool;
    fn complete(&self, answer: Self::BatchAnswer) -> Self::Answer;
    fn print(&self, record: &Record, answer: Self::Answer, page: &mut Page);
}

pub fn answer<Q: Question>(args: &RecordArgs, question: &Q) -> Outcome {
    let backend = backend()?;
    let mut input = args.input.open()?;
    let output = args.output.open_for(&mut input, Content::answers(Q::COLUMNS))?;
    answer_batches(input, output, &args.limits, |timer| {
        let mut solver = solver(backend, timer.cancel());
        move |items, page: &mut Page| {
            timer.restart();
            // If a batch runs out of time, each of its puzzles still gets its own allowance.
            if let Items::Plain { boards, lines } = &items
                && boards.len() > 1
                && let Ok(answers) = question.ask_all(&mut solver, boards)
            {
                let as_lines = page.format() == Format::Line;
                for ((board, &line), answer) in boards.iter().zip(lines).zip(answers) {
                    if !(as_lines && question.print_line(&answer, page)) {
                        question.print(&plain_record(board, line), question.complete(answer), page);
                    }
                }
                return;
            }
            answer_singly(items, &timer, page, |record, page| {
                match question.ask(&mut solver, record) {
                    Ok(answer) => question.print(record, answer, page),
                    Err(Cancelled) => page.unknown(record),
                }
            });
        }
    })
}

pub fn solver(backend: Backend, cancel: Cancel) -> Solver {
    Solver::new().with_backend(backend).with_cancel(cancel)
}

pub fn backend() -> Result<Backend, Failure> {
    let Some(wanted) = std::env::var_os(BACKEND_VARIABLE) else { return Ok(Backend::default()) };
    Backend::available().find(|backend| wanted == *backend.to_string()).ok_or_else(|| {
        let names: Vec<String> = Backend::available().map(|backend| backend.to_string()).collect();
        let (wanted, names) = (wanted.display(), names.join(", "));
        Failure::invalid(format_args!(
            "{BACKEND_VARIABLE} is '{wanted}', but this machine has: {names}"
        ))
    })
}

/// Finding this many solutions settles a [`verdict`].
pub const ENOUGH_FOR_A_VERDICT: u64 = 2;

/// `none`, `unique` or `multiple`.
pub fn verdict(count: u64) -> &'static str {
    match count {
        0 => "none",
        1 => "unique",
        _ => "multiple",
    }
}

/// Names the digits that break a rule, if that is why the record has no solution. Returns whether
/// it is.
pub fn report_broken_rule(record: &Record, status: Status, page: &mut Page) -> bool {
    let board = record.position.filled();
    let symbol = |digit| record.alphabet.symbol(digit, board.layout().digit_count());
    let cause = if let Some(clash) = board.clash() {
        let ([first, second], house) = (clash.cells, clash.house);
        format!("{first} and {second} both hold {} in {house}", symbol(clash.digit))
    } else if let Some(violation) = board.violation() {
        let place = |&cell| Some(format!("{} in {cell}", symbol(board.given(cell)?)));
        let digits: Vec<String> = violation.cells.iter().filter_map(place).collect();
        let rule = violation.constraint.name();
        match digits.split_last() {
            None => format!("no digits can keep {rule}"),
            Some((only, [])) => format!("{only} breaks {rule}"),
            Some((last, rest)) => format!("{} and {last} break {rule}", rest.join(", ")),
        }
    } else {
        return false;
    };
    page.message(record, status, format_args!("no solution: {cause}"));
    true
}

/// Prints `none` for a record that was meant to have a solution.
pub fn print_none(record: &Record, page: &mut Page) {
    page.text(record, "none", || json!({"solution": null, "verdict": "none"}));
    if !report_broken_rule(record, Status::Unsolved, page) {
        page.message(record, Status::Unsolved, "no solution");
    }
    report_doubt(record, page);
}

/// Says why a record that has several solutions, or none, may not be the puzzle that was set.
pub fn report_doubt(record: &Record, page: &mut Page) {
    if let Some(doubt) = record.doubt() {
        page.message(record, Status::Done, format_args!("warning: no single solution: {doubt}"));
    }
}
