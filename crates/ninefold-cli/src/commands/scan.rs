use std::ffi::OsString;

use ninefold::format::{ReadOptions, Record};
use serde_json::json;

use crate::input::{Input, Source, picture};
use crate::output::{Content, OutputArgs, Page};
use crate::status::{Outcome, Status};

/// Read classic 9x9 puzzles from photographs and screenshots
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Printed digits become givens, and handwritten ones entries. Cells to check by eye are named in a
warning, and in JSON and CSV as `doubts`.

Examples:
  ninefold scan newspaper.jpg
  ninefold scan --format json *.png -o puzzles.json
  ninefold hint newspaper.jpg")]
pub struct Args {
    /// JPEG, PNG or WebP files, or `-` for standard input
    #[arg(value_name = "PICTURE", required = true)]
    pictures: Vec<OsString>,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Outcome {
    let input = Input::new(&args.pictures, ReadOptions::default())?;
    let mut output =
        args.output.open_for_scanning(&input, Content::puzzles(&["doubts", "picture"]))?;
    for (name, bytes) in input.sources().iter().map(Source::bytes) {
        let mut page = Page::new(&output.style(), name.clone());
        for scan in picture::scan(bytes).inspect_err(|error| page.invalid(error)).iter().flatten() {
            let record = Record::from(scan.position.clone());
            page.puzzle(&record, || json!({"doubts": scan.doubts, "picture": *name}));
            if let Some(doubts) = picture::doubts_of(scan) {
                page.message(&record, Status::Done, format_args!("warning: {doubts}"));
            }
        }
        output.write(page)?;
    }
    output.finish()
}
