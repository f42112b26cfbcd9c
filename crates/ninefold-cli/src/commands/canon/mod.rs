mod dedupe;
mod keys;

use ninefold::Cancel;
use ninefold::canon;
use ninefold::format::Record;

use self::keys::NO_GIVENS;
use crate::output::{Content, Page};
use crate::records::RecordArgs;
use crate::status::Outcome;

const EXAMPLES: &str = "\
Examples:
  ninefold canon puzzles.txt                       the least form of each puzzle
  ninefold canon --dedupe a.txt b.sdm -o all.txt   merge two collections without repeats";

/// Print the least equivalent puzzle, or drop disguised copies
///
/// Two 9x9 puzzles are equivalent when one becomes the other by relabelling digits, transposing,
/// and reordering bands, stacks, and the lines within them. Blanks sort before digits. On other
/// boards the form is one fixed member of the class, which need not be the least.
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Keep the first puzzle of each class instead, as it was given
    #[arg(long)]
    dedupe: bool,
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(args: &Args) -> Outcome {
    if args.dedupe {
        return dedupe::run(&args.records);
    }
    args.records.answer_each(Content::MOVED_PUZZLES, |cancel| {
        move |record, page| print_form(record, &cancel, page)
    })
}

fn print_form(record: &Record, cancel: &Cancel, page: &mut Page) {
    if record.position.has_only_notes() {
        return page.refuse(record, NO_GIVENS);
    }
    let Ok(puzzle) = canon::canonical(record.position.puzzle(), cancel) else {
        return page.unknown(record);
    };
    if !record.position.is_untouched() {
        page.warn_of_loss(record.line, "a canonical form has no entries or candidates");
    }
    page.changed_puzzle(record, puzzle);
}
