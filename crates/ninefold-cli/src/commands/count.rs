use std::borrow::Cow;

use serde_json::{Value, json};

use crate::counting::Counting;
use crate::records::RecordArgs;
use crate::solving;
use crate::status::Outcome;

/// Count the solutions of each puzzle
#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  ninefold count ................
  ninefold count --limit 100 puzzles.txt")]
pub struct Args {
    /// Stop at N solutions, and print N+
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(args: &Args) -> Outcome {
    solving::answer(&args.records, args)
}

impl Counting for Args {
    const COLUMNS: &'static [&'static str] = &["count", "exact"];

    fn limit(&self) -> u64 {
        self.limit
    }

    fn text(&self, count: u64) -> Cow<'static, str> {
        if count < self.limit { count.to_string() } else { format!("{count}+") }.into()
    }

    fn fields(&self, count: u64) -> Value {
        json!({"count": count, "exact": count < self.limit})
    }
}
