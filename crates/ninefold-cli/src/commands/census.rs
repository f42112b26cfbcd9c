use std::path::PathBuf;

use ninefold::Rules;
use ninefold::census::{Census, CensusError, Stage};

use crate::destination::Destination;
use crate::limits::Limits;
use crate::output::warn_of_ending;
use crate::pool;
use crate::progress::Progress;
use crate::status::{Failure, Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold census sudoku               All completed 9x9 grids
  ninefold census sudoku --distinct    Those that are essentially different
  ninefold census sudoku --box 2x3     All completed 6x6 grids
  ninefold census latin 9 --reduced    Latin squares with the first row and column in order";

/// Count all completed grids or Latin squares
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand, Debug)]
enum Subject {
    /// Count completed Sudoku grids
    #[command(after_help = EXAMPLES)]
    Sudoku {
        /// Boxes R high and C wide: 2x2, 2x3, 2x4, 2x5 or 3x3 [default: 3x3]
        #[arg(long = "box", value_name = "RxC")]
        box_shape: Option<String>,
        /// An N x N board, with the squarest boxes that are no taller than wide
        #[arg(long, value_name = "N")]
        size: Option<usize>,
        /// Count once the grids that differ only by symmetry and relabelling
        #[arg(long)]
        distinct: bool,
        #[command(flatten)]
        run: RunArgs,
    },
    /// Count Latin squares
    #[command(after_help = EXAMPLES)]
    Latin {
        /// The number of rows, from 1 to 10
        #[arg(value_name = "N")]
        order: usize,
        /// Count only the squares whose first row and first column are in order
        #[arg(long)]
        reduced: bool,
        #[command(flatten)]
        run: RunArgs,
    },
}

#[derive(clap::Args, Debug)]
struct RunArgs {
    /// Write to this file, which is replaced only once the count is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args) -> Outcome {
    let (Subject::Sudoku { run, .. } | Subject::Latin { run, .. }) = &args.subject;
    let mut destination = Destination::open(run.output.as_deref())?;
    warn_of_ending(run.output.as_deref(), "text", |_| false);
    let threads = run.limits.threads();
    let census = Census::new()
        .with_cancel(run.limits.timer().cancel())
        .with_runner(move |stage| share(stage, threads));
    let count = match &args.subject {
        Subject::Sudoku { box_shape, size, distinct, .. } => {
            let mut rules = Rules::default();
            (rules.box_shape, rules.size) = (box_shape.clone(), *size);
            let layout = rules.layout().map_err(Failure::invalid)?;
            if *distinct { census.distinct_grids(&layout) } else { census.grids(&layout) }
        }
        Subject::Latin { order, reduced: true, .. } => census.reduced_latin_squares(*order),
        Subject::Latin { order, .. } => census.latin_squares(*order),
    };
    let count = count.map_err(|error| match error {
        CensusError::Cancelled(_) => Failure::out_of_time(),
        refusal => Failure::invalid(refusal),
    })?;
    destination.write(format!("{count}\n").as_bytes())?;
    destination.finish()?;
    Ok(Status::Done)
}

/// Runs one stage of the count on up to `threads` threads, under a progress bar.
fn share(stage: &Stage<'_>, threads: usize) {
    let progress = Progress::new(stage.unit(), Some(stage.total()));
    pool::on_each_thread(stage.total().min(threads as u64) as usize, || {
        while let Some(done) = stage.step() {
            progress.advance(done);
        }
    });
}
