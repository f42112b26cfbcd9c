use std::collections::HashSet;
use std::ops::ControlFlow;

use ninefold::canon::Key;
use ninefold::format::Record;
use ninefold::{Cancel, Cancelled, Puzzle, Solver, setting};
use serde_json::json;

use crate::output::{Content, Page};
use crate::records::{RecordArgs, examine_each};
use crate::status::{OUT_OF_TIME, Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold neighbours seventeens.txt                    {-1+1}
  ninefold neighbours --remove 2 --add 1 puzzles.txt    {-2+1}: look for one clue fewer";

/// Find the puzzles a few givens away from each
///
/// Every result has one solution, and no two are disguises of each other, nor of the puzzle that
/// they came from.
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES, visible_alias = "neighbors")]
pub struct Args {
    /// How many givens to take away
    #[arg(long, value_name = "N", default_value_t = 1)]
    remove: u8,
    /// How many givens to add
    #[arg(long, value_name = "M", default_value_t = 1)]
    add: u8,
    /// The most results to look for near one puzzle
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    limit: u32,
    #[command(flatten)]
    records: RecordArgs,
}

/// What was found near one puzzle, and whether the time ran out.
type Found = (Vec<(Key, Puzzle)>, Result<(), Cancelled>);

pub fn run(args: &Args) -> Outcome {
    let mut input = args.records.input.open()?;
    let mut output = args.records.output.open_for(&mut input, Content::MOVED_PUZZLES)?;
    let (style, mut seen) = (output.style(), HashSet::new());
    let search = |record: &Record, cancel: &Cancel| args.search(record, cancel);
    examine_each(&mut input, &args.records.limits, search, |source, items| {
        let mut page = Page::new(&style, source);
        for item in items {
            match item {
                Ok((found, record)) => args.print(&record, found, &mut seen, &mut page),
                Err(error) => page.invalid(&error),
            }
        }
        output.write(page)
    })?;
    output.finish()
}

impl Args {
    fn search(&self, record: &Record, cancel: &Cancel) -> Found {
        let (mut found, solver) = (Vec::new(), &mut Solver::new().with_cancel(cancel.clone()));
        let (puzzle, remove, add) = (record.position.puzzle(), self.remove.into(), self.add.into());
        let ending = setting::neighbours(puzzle, remove, add, solver, |near| {
            found.extend(Key::of(&near, cancel).map(|key| (key, near)));
            if self.is_full(found.len()) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        (found, ending)
    }

    fn is_full(&self, found: usize) -> bool {
        found >= self.limit as usize
    }

    fn print(&self, record: &Record, found: Found, seen: &mut HashSet<Key>, page: &mut Page) {
        if page.givens_of(record).is_none() {
            return;
        }
        let (found, ending) = found;
        if ending.is_err() {
            page.message(record, Status::GaveUp, format_args!("{OUT_OF_TIME}; there may be more"));
        } else if self.is_full(found.len()) {
            let message = format_args!("found {} puzzles; raise --limit for more", self.limit);
            page.message(record, Status::Done, message);
        }
        for (key, puzzle) in found {
            if seen.insert(key) {
                // It is another puzzle, so the title and the fields are not its own.
                let mut near = Record::from(puzzle);
                (near.alphabet, near.line) = (record.alphabet.clone(), record.line);
                page.puzzle(&near, || json!({}));
            }
        }
    }
}
