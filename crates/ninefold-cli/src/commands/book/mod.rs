mod design;
mod generated;
mod given;

use std::io::IsTerminal;
use std::path::PathBuf;

use design::DesignArgs;
use ninefold_print::Book;

use super::draw::outcome::{refusal, save};
use crate::destination::Destination;
use crate::input::InputArgs;
use crate::limits::Limits;
use crate::progress::Progress;
use crate::recipe::RecipeArgs;
use crate::status::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  ninefold book -n 200 --difficulty easy,medium,hard --per-page 4 --title \"Rainy Days\" -o book.pdf
  ninefold book puzzles.txt --paper 6x9 --large-print -o book.pdf
  ninefold book -n 4 --size 4 --style shapes --worksheet -o sheet.pdf";

/// Typeset a book of puzzles as a PDF
///
/// The puzzles are made to a recipe if any of its flags is given, and are read otherwise. Each has
/// one solution, and none is a disguised copy of another.
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The PDF file, replaced only once it is complete [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    design: DesignArgs,
    #[command(flatten)]
    recipe: Option<RecipeArgs>,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args) -> Outcome {
    args.check()?;
    let mut book = Book::new(args.design.design()?).map_err(refusal)?;
    let destination = Destination::open(args.output.as_deref())?;
    let timer = args.limits.timer();
    if let Some(recipe) = &args.recipe {
        generated::fill(&mut book, recipe, &args.input.rules, &args.limits)?;
    } else {
        given::fill(&mut book, &args.input, &args.limits)?;
        // Each puzzle that was read has had the whole allowance, and so does the typesetting.
        timer.restart();
    }
    if book.is_empty() {
        return Err(Failure::invalid(NO_PUZZLES));
    }
    let _progress = Progress::spinner("typesetting");
    save(destination, |file| book.write_pdf(file, &timer.cancel()))
}

const NO_PUZZLES: &str = "a book needs puzzles: give a file of them, or -n COUNT to make new ones";

impl Args {
    fn check(&self) -> Result<(), Failure> {
        let has_inputs = !self.input.inputs.is_empty();
        let ending = self.output.as_ref().and_then(|path| path.extension()?.to_str());
        let is_picture = |ending: &str| ["svg", "png"].contains(&ending.to_lowercase().as_str());
        let fault = if has_inputs && self.recipe.is_some() {
            "a book takes given puzzles or a recipe for new ones, such as -n or --seed, but not both"
        } else if !has_inputs && self.recipe.is_none() && std::io::stdin().is_terminal() {
            NO_PUZZLES
        } else if self.output.is_none() && std::io::stdout().is_terminal() {
            "a PDF cannot be shown here: pass -o FILE"
        } else if ending.is_some_and(is_picture) {
            "a book is a PDF: for a picture of a board, use `ninefold draw`"
        } else {
            return Ok(());
        };
        Err(Failure::invalid(fault))
    }
}
