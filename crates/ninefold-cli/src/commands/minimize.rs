use ninefold::Solver;
use ninefold::format::Record;
use ninefold::generate::Symmetry;
use ninefold::logic::Level;
use ninefold::setting::{self, Minimizing, SettingError};
use serde_json::json;

use crate::names;
use crate::output::{Content, Page};
use crate::recipe::new_seed;
use crate::records::RecordArgs;
use crate::solving::print_none;
use crate::status::{Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold minimize --seed 1 draft.txt
  ninefold minimize --symmetry rotate180 --difficulty hard grid.txt";

/// Take clues away until none can go
///
/// Givens are tried first, and then cages, lines and other clues. Rules for the whole board stay.
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Repeat a run [default: a new seed, which is reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Keep this symmetry of the clues: rotate180, rotate90, mirror, flip, diagonal or dihedral
    #[arg(long, value_name = "KIND")]
    #[arg(value_parser = names::SYMMETRIES, hide_possible_values = true)]
    symmetry: Option<Symmetry>,
    /// End at this level, keeping any clue without which the puzzle would be harder
    #[arg(long, visible_alias = "level", value_name = "LEVEL")]
    #[arg(value_parser = names::LEVELS, hide_possible_values = true)]
    difficulty: Option<Level>,
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(args: &Args) -> Outcome {
    let mut how = Minimizing::default();
    how.seed = args.seed.map_or_else(new_seed, Ok)?;
    (how.symmetry, how.level) = (args.symmetry, args.difficulty);
    let how = &how;
    args.records.answer_each(Content::puzzles(&[]), |cancel| {
        let mut solver = Solver::new().with_cancel(cancel);
        move |record, page| minimize(record, how, &mut solver, page)
    })
}

fn minimize(record: &Record, how: &Minimizing, solver: &mut Solver, page: &mut Page) {
    let Some(puzzle) = page.givens_of(record) else { return };
    match setting::minimize(puzzle, how, solver) {
        Ok(minimal) => page.changed_puzzle(record, minimal),
        Err(SettingError::Cancelled(_)) => page.unknown(record),
        Err(SettingError::NoSolution) => print_none(record, page),
        Err(error @ SettingError::SeveralSolutions) => {
            page.text(record, "multiple", || json!({"verdict": "multiple"}));
            page.message(record, Status::Unsolved, error);
        }
        Err(error @ SettingError::TooEasy(_)) => {
            page.text(record, "unknown", || json!({"verdict": "unknown"}));
            page.message(record, Status::GaveUp, error);
        }
        Err(error) => page.refuse(record, error),
    }
}
