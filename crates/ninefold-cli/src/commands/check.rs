use std::borrow::Cow;

use serde_json::{Value, json};

use crate::counting::Counting;
use crate::records::RecordArgs;
use crate::solving::{self, ENOUGH_FOR_A_VERDICT, verdict};
use crate::status::Outcome;

/// Say whether each puzzle has one solution, several or none
#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  ninefold check puzzles.txt
  ninefold check puzzles.txt | sort | uniq -c")]
pub struct Args {
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(args: &Args) -> Outcome {
    solving::answer(&args.records, args)
}

impl Counting for Args {
    const COLUMNS: &'static [&'static str] = &["verdict"];

    fn limit(&self) -> u64 {
        ENOUGH_FOR_A_VERDICT
    }

    fn text(&self, count: u64) -> Cow<'static, str> {
        verdict(count).into()
    }

    fn fields(&self, count: u64) -> Value {
        json!({"verdict": verdict(count)})
    }
}
