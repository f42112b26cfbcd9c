use ninefold::format::{Alphabet, Record};
use ninefold::generate;
use ninefold::logic::Rating;
use ninefold::{Grid, Puzzle};
use serde_json::{Value, json};

use crate::input::RuleArgs;
use crate::limits::Limits;
use crate::output::{Content, Format, OutputArgs, Page};
use crate::recipe::{RecipeArgs, Run};
use crate::status::{Failure, OUT_OF_TIME, Outcome, Status};

const COLUMNS: &[&str] =
    &["solution", "clues", "level", "score", "minutes", "hardest", "seed", "index", "generator"];

/// Make new puzzles
#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  ninefold generate --difficulty hard
  ninefold generate -n 1000 --needs x-wing --seed 7 --format csv -o x-wings.csv
  ninefold generate --size 6 --jigsaw --format json | ninefold explain
  ninefold generate --variant killer --difficulty hard | ninefold explain
  ninefold generate --from solution.txt --variant thermo,kropki")]
pub struct Args {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// Print full grids: random ones, or with a recipe, the solutions of its puzzles
    #[arg(long)]
    solved: bool,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args) -> Outcome {
    let run = args.recipe.run(&args.rules)?;
    let content = if args.solved { Content::answers(COLUMNS) } else { Content::puzzles(COLUMNS) };
    let total = run.indices.end - run.indices.start;
    let mut output = args.output.open_for_new(content, run.recipe().rule_beyond_houses(), total)?;
    for file in args.recipe.files() {
        output.note_input(file)?;
    }
    let style = output.style();
    let printer = Printer { alphabet: run.alphabet.clone(), seed: run.seed, solved: args.solved };
    let is_rated = matches!(style.format, Format::Json | Format::Csv);
    let wants_any_grid =
        args.solved && !args.recipe.asks_anything() && run.recipe().rule_beyond_houses().is_none();
    let mut printed = 0;
    let made = run.in_pieces(
        &args.limits,
        || (Page::new(&style, "generate".into()), 0_u64),
        |generators, indices, (page, count)| {
            if wants_any_grid {
                for index in indices {
                    let grid = generators.first().grid(index)?;
                    *count += 1;
                    printer.print(index, grid.as_puzzle().clone(), &grid, None, page);
                }
                return Ok(());
            }
            generators.each(indices, |made, generator| {
                let rating = if is_rated { generator.rating(&made.puzzle)? } else { None };
                *count += 1;
                printer.print(made.index, made.puzzle, &made.solution, rating, page);
                Ok(())
            })
        },
        |(page, count)| {
            printed += count;
            output.write(page)
        },
    );
    // A run that gives up keeps what it made, but never replaces a file with nothing.
    match made.map_err(|failure| with_way_to_resume(failure, &run, printed)) {
        Ok(()) => output.finish(),
        Err(failure) if failure.is_giving_up() && printed > 0 => {
            output.finish_as(Status::GaveUp)?;
            Err(failure)
        }
        Err(failure) => Err(failure),
    }
}

/// Adds to a run that ran out of time the flags that make the rest of it.
fn with_way_to_resume(failure: Failure, run: &Run, printed: u64) -> Failure {
    match failure {
        Failure::Stopped { message, .. } if message == OUT_OF_TIME => {
            let (seed, next) = (run.seed, run.indices.start + printed);
            let left = run.indices.end - next;
            Failure::gave_up(format_args!(
                "{message}; resume with --seed {seed} --start {next} -n {left}"
            ))
        }
        other => other,
    }
}

struct Printer {
    alphabet: Alphabet,
    seed: u64,
    solved: bool,
}

impl Printer {
    fn print(
        &self,
        index: u64,
        puzzle: Puzzle,
        solution: &Grid,
        rating: Option<Rating>,
        page: &mut Page,
    ) {
        let mut record = Record::from(puzzle);
        record.alphabet = self.alphabet.clone();
        let fields = || {
            let mut fields = json!({
                "solution": self.alphabet.line(solution.as_puzzle()),
                "clues": record.position.puzzle().clue_count(),
            });
            if let Ok(Value::Object(ratings)) = serde_json::to_value(rating) {
                for (name, value) in ratings {
                    fields[name] = value;
                }
            }
            fields["seed"] = self.seed.into();
            fields["index"] = index.into();
            fields["generator"] = generate::VERSION.into();
            fields
        };
        if self.solved {
            page.solution(&record, solution, fields);
        } else {
            page.puzzle(&record, fields);
        }
    }
}
