use std::ops::Range;

use ninefold::format::{Alphabet, Record};
use ninefold::{Grid, latin};
use serde_json::{Value, json};

use crate::limits::Limits;
use crate::output::{Content, OutputArgs, Page};
use crate::pool;
use crate::recipe::new_seed;
use crate::status::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  ninefold latin random 7 -n 3 --seed 1      Three random squares, the same each time
  ninefold latin random 5 --symbols MAGIC    A random square of letters
  ninefold latin cyclic MAGIC --shift 2      Each row is the last, moved two places left
  ninefold latin orthogonal 10               A Graeco-Latin pair, as two records";

/// Build Latin squares
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    construction: Construction,
}

#[derive(clap::Subcommand, Debug)]
enum Construction {
    /// Squares drawn almost uniformly from all those of an order
    #[command(after_help = EXAMPLES)]
    Random(RandomArgs),
    /// The square whose rows are a word, shifted further each time
    #[command(after_help = EXAMPLES)]
    Cyclic {
        /// The first row: any symbols, each once
        #[arg(value_parser = Alphabet::new)]
        word: Alphabet,
        /// How far left of the row above each row moves; negative for right
        #[arg(long, value_name = "K", default_value_t = 1, allow_negative_numbers = true)]
        shift: i64,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Two squares that together show every pair of symbols once
    #[command(after_help = EXAMPLES)]
    Orthogonal {
        #[command(flatten)]
        square: SquareArgs,
        #[command(flatten)]
        output: OutputArgs,
    },
}

#[derive(clap::Args, Debug)]
struct SquareArgs {
    /// The number of rows, up to 100
    #[arg(value_name = "N")]
    order: usize,
    /// The N symbols to write, such as MAGIC
    #[arg(long, value_name = "TEXT", value_parser = Alphabet::new)]
    symbols: Option<Alphabet>,
}

#[derive(clap::Args, Debug)]
struct RandomArgs {
    #[command(flatten)]
    square: SquareArgs,
    /// How many squares to make
    #[arg(short = 'n', long, default_value_t = 1)]
    count: u64,
    /// Makes the same squares on every run [default: a fresh seed, shown in JSON and CSV]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: Limits,
}

impl SquareArgs {
    fn alphabet(&self) -> Result<Alphabet, Failure> {
        let (alphabet, order) = (self.symbols.clone().unwrap_or_default(), self.order);
        match alphabet.size() {
            Some(symbols) if symbols != order => Err(Failure::invalid(format_args!(
                "--symbols gives {symbols} symbols, but the square is {order}x{order}"
            ))),
            _ => Ok(alphabet),
        }
    }
}

pub fn run(args: &Args) -> Outcome {
    match &args.construction {
        Construction::Random(args) => random(args),
        Construction::Cyclic { word, shift, output } => {
            let square = latin::cyclic(word.size().unwrap_or(0), *shift);
            print_all(&[square.map_err(Failure::invalid)?], word, output)
        }
        Construction::Orthogonal { square, output } => {
            let pair = latin::orthogonal(square.order).map_err(Failure::invalid)?;
            print_all(&pair, &square.alphabet()?, output)
        }
    }
}

fn print_all(squares: &[Grid], alphabet: &Alphabet, output: &OutputArgs) -> Outcome {
    let mut output = output.open_for_new(Content::puzzles(&[]), None, squares.len() as u64)?;
    let mut page = Page::new(&output.style(), "latin".into());
    for square in squares {
        print(&mut page, square, alphabet, || json!({}));
    }
    output.write(page)?;
    output.finish()
}

fn random(args: &RandomArgs) -> Outcome {
    let (order, alphabet) = (args.square.order, args.square.alphabet()?);
    // The cheapest square of this order, to refuse a bad order before there is any output.
    latin::cyclic(order, 1).map_err(Failure::invalid)?;
    let seed = args.seed.map_or_else(new_seed, Ok)?;
    let cancel = args.limits.timer().cancel();
    let content = Content::puzzles(&["seed", "index"]);
    let mut output = args.output.open_for_new(content, None, args.count)?;
    let (style, mut left) = (output.style(), 0..args.count);
    let next_job = |items| pool::next_indices(&mut left, items);
    let make = |indices: Range<u64>| {
        let mut page = Page::new(&style, "latin".into());
        for index in indices {
            cancel.check().map_err(|_| Failure::out_of_time())?;
            let square = latin::random(order, seed, index).map_err(Failure::invalid)?;
            print(&mut page, &square, &alphabet, || json!({"seed": seed, "index": index}));
        }
        Ok(page)
    };
    pool::in_order(args.limits.threads(), next_job, || &make, |page| output.write(page?))?;
    output.finish()
}

fn print(page: &mut Page, square: &Grid, alphabet: &Alphabet, fields: impl FnOnce() -> Value) {
    let mut record = Record::from(square.as_puzzle().clone());
    record.alphabet = alphabet.clone();
    page.puzzle(&record, fields);
}
