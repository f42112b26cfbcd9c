use ninefold::canon;

use crate::output::Content;
use crate::recipe::new_seed;
use crate::records::RecordArgs;
use crate::status::Outcome;

const EXAMPLES: &str = "\
Examples:
  ninefold disguise --seed 1 puzzles.txt
  ninefold disguise -n 30 worksheet.sdk       one for each pupil";

/// The copies of one puzzle are held in memory together.
const MOST_COPIES: u64 = 100_000;

/// Shuffle each puzzle into one that looks different and solves alike
///
/// Bands, stacks and their lines are reordered, and digits renamed. A puzzle with further rules is
/// only turned or mirrored, and its digits are renamed only if the rules allow.
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many disguises of each puzzle
    #[arg(short = 'n', long, value_name = "COUNT", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_COPIES))]
    count: u64,
    /// Repeat a run [default: a new seed, which is reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(args: &Args) -> Outcome {
    let seed = args.seed.map_or_else(new_seed, Ok)?;
    args.records.answer_each(Content::MOVED_PUZZLES, |_| {
        move |record, page| {
            let Some(puzzle) = page.givens_of(record) else { return };
            for index in 0..args.count {
                page.changed_puzzle(record, canon::disguise(puzzle, seed, index));
            }
        }
    })
}
