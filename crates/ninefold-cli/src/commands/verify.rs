use ninefold::format::{ReadOptions, Record, read_text};
use ninefold::{Grid, Rules, Solver};
use serde_json::json;

use crate::output::{Content, Page};
use crate::records::{RecordArgs, answer_each};
use crate::status::{Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold verify puzzles.csv | sort | uniq -c
  ninefold verify --column answer --format csv puzzles.csv";

/// Check the solutions that a file gives beside its puzzles
///
/// Each puzzle gets `right`, `wrong`, `missing`, or `multiple` if the solution is right but not the
/// only one. Anything but `right` comes with its cause, and exit code 1.
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The column or JSON field with the solutions, or the start of its name
    #[arg(long, value_name = "NAME", default_value = "solution")]
    column: String,
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(Args { column, records: args }: &Args) -> Outcome {
    let mut input = args.input.open()?;
    let content = Content { reads_fields: true, ..Content::answers(&["verdict"]) };
    let output = args.output.open_for(&mut input, content)?;
    answer_each(input, output, &args.limits, |cancel| {
        let mut solver = Solver::new().with_cancel(cancel);
        move |record, page| verify(record, column, &mut solver, page)
    })
}

fn verify(record: &Record, column: &str, solver: &mut Solver, page: &mut Page) {
    let (verdict, cause) = match stated_solution(record, column) {
        None => ("missing", missing(record, column)),
        Some(text) => match fault_of(&text, record) {
            Some(fault) => ("wrong", format!("the solution is wrong: {fault}")),
            None => match solver.count(record.position.puzzle(), 2) {
                Ok(1) => return page.text(record, "right", || json!({"verdict": "right"})),
                Ok(_) => ("multiple", "the solution is right, but there are others".into()),
                Err(_) => return page.unknown(record),
            },
        },
    };
    page.text(record, verdict, || json!({"verdict": verdict}));
    page.message(record, Status::Unsolved, cause);
}

fn stated_solution(record: &Record, column: &str) -> Option<String> {
    let column = column.to_lowercase();
    let fields = record.fields().iter();
    let named = fields.filter(|field| field.name().to_lowercase().starts_with(&column));
    let text = named.min_by_key(|field| field.name().len())?.text();
    if matches!(text.trim(), "" | "null") { None } else { Some(text.into_owned()) }
}

fn missing(record: &Record, column: &str) -> String {
    let names: Vec<&str> = record.fields().iter().map(|field| field.name()).collect();
    if names.is_empty() {
        return "no solution stands beside the puzzle".into();
    }
    format!("nothing stands under '{column}'; --column can name one of {}", names.join(", "))
}

/// Why `text` is not a solution of the record's givens.
fn fault_of(text: &str, record: &Record) -> Option<String> {
    let (puzzle, mut options) = (record.position.puzzle(), ReadOptions::default());
    options.rules = Rules::from(puzzle.layout());
    options.alphabet = record.alphabet.clone();
    let stated = match read_text(text, options).next() {
        Some(Ok(stated)) => stated.position.filled().clone(),
        Some(Err(error)) => return Some(error.cause().to_string()),
        None => return Some("it is no grid".into()),
    };
    let is_changed =
        |&cell: &_| puzzle.given(cell).is_some_and(|it| stated.given(cell) != Some(it));
    if let Some(cell) = puzzle.layout().cells().find(is_changed) {
        return Some(format!("it lacks the given in {cell}"));
    }
    Grid::new(puzzle.layout().clone(), stated.values()).err().map(|fault| fault.to_string())
}
