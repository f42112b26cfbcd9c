mod cover;
mod design;
mod files;
mod generated;
mod given;
mod plan;
mod series;

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use cover::CoverArgs;
use design::DesignArgs;
use files::FileArgs;
use ninefold_print::{Book, Cover, Design};
use plan::Plan;

use super::draw::outcome::refusal;
use crate::input::InputArgs;
use crate::limits::{Limits, Timer};
use crate::progress::Progress;
use crate::recipe::{RecipeArgs, SEED_BITS, new_seed};
use crate::status::{Failure, Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold book -n 200 --difficulty easy,medium,hard --per-page 4 --title \"Rainy Days\" -o book.pdf
  ninefold book puzzles.txt --paper 6x9 --large-print -o book.pdf
  ninefold book -n 4 --size 4 --gentle --style shapes --worksheet -o sheet.pdf
  ninefold book -n 300 --paper 8.5x11 --for-print --cover cover.pdf --list one.json -o one.pdf
  ninefold book --plan book.toml --exclude one.json --first-number 301 -o two.pdf";

const NO_PUZZLES: &str = "a book needs puzzles: give a file of them, or -n COUNT to make new ones";

/// Typeset a book of puzzles as a PDF
///
/// The puzzles are made to a recipe if any of its flags is given, and are read otherwise. Each has
/// one solution, and none is a disguised copy of another.
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    files: FileArgs,
    /// The whole book from a TOML file; flags of the design amend it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["inputs", "RuleArgs"])]
    plan: Option<PathBuf>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    design: DesignArgs,
    #[command(flatten)]
    cover: CoverArgs,
    #[command(flatten)]
    recipe: Option<RecipeArgs>,
    #[command(flatten)]
    limits: Limits,
}

/// A book that is being filled.
struct Volume<'a> {
    book: Book,
    /// How many puzzles have been excluded from it.
    excluded: u64,
    allows_copies: bool,
    limits: &'a Limits,
    timer: Timer,
}

pub fn run(args: &Args) -> Outcome {
    args.check()?;
    let mut plan = match &args.plan {
        Some(path) => Plan::read(path)?,
        None => Plan::of_nothing(),
    };
    args.design.apply(&mut plan.design)?;
    args.cover.apply(&mut plan.cover)?;
    plan.exclude.extend(args.design.series.exclude.iter().cloned());
    let mut volume = Volume {
        book: Book::new(plan.design.clone()).map_err(refusal)?,
        excluded: 0,
        allows_copies: plan.allow_copies || args.design.series.allow_copies,
        limits: &args.limits,
        timer: args.limits.timer(),
    };
    let files = args.files.open(&args.inputs(&plan))?;
    for path in &plan.exclude {
        volume.excluded += series::exclude(&mut volume.book, path, &volume.timer.cancel())?;
    }
    match &args.recipe {
        _ if args.plan.is_some() => {
            let seed = args.recipe.as_ref().and_then(|recipe| recipe.seed).or(plan.seed);
            volume.follow(&mut plan, seed)?;
        }
        Some(recipe) => generated::fill(&mut volume, recipe, &args.input.rules)?,
        None => given::fill(&mut volume, &args.input, None)?,
    }
    if volume.book.is_empty() {
        return Err(Failure::invalid(NO_PUZZLES));
    }
    let _progress = Progress::spinner("typesetting");
    files.write(&volume.book, &plan.cover, &volume.timer.cancel())?;
    Ok(Status::Done)
}

impl Plan {
    /// What the flags amend when no plan is given.
    fn of_nothing() -> Self {
        Self {
            design: Design::default(),
            cover: Cover::default(),
            seed: None,
            exclude: Vec::new(),
            allow_copies: false,
            sections: Vec::new(),
        }
    }
}

impl Volume<'_> {
    /// Fills each section of `plan`. Those without a seed of their own derive one from `seed`.
    fn follow(&mut self, plan: &mut Plan, mut seed: Option<u64>) -> Result<(), Failure> {
        for (nth, planned) in (0..).zip(&mut plan.sections) {
            let (before, input) = (self.book.len(), &planned.input);
            let begun = self.book.begin_section(planned.section.clone()).map_err(refusal);
            let filled = begun.and_then(|()| match &mut planned.recipe {
                Some(recipe) if input.inputs.is_empty() => {
                    if recipe.seed.is_none() {
                        let seed = *seed.insert(seed.map_or_else(new_seed, Ok)?);
                        // Under one seed, two recipes can dig the same solution.
                        recipe.seed = Some(seed ^ (nth << SEED_BITS));
                    }
                    generated::fill(self, recipe, &input.rules)
                }
                recipe => given::fill(self, input, recipe.as_ref().and_then(|it| it.count)),
            });
            filled.map_err(|failure| planned.place.placed(failure))?;
            if self.book.len() == before {
                return Err(planned.place.failure(Status::Invalid, "the section has no puzzles"));
            }
        }
        Ok(())
    }
}

impl Args {
    fn check(&self) -> Result<(), Failure> {
        let has_inputs = !self.input.inputs.is_empty();
        let is_unfilled = !has_inputs && self.recipe.is_none() && self.plan.is_none();
        let fault = if has_inputs && self.recipe.is_some() {
            "a book takes given puzzles or a recipe for new ones, such as -n or --seed, but not both"
        } else if self.plan.is_some() && self.recipe.as_ref().is_some_and(|it| !it.is_only_a_seed())
        {
            "a plan's sections hold the recipes: of their flags, only --seed goes with --plan"
        } else if is_unfilled && std::io::stdin().is_terminal() {
            NO_PUZZLES
        } else if self.cover.is_given() && self.files.cover.is_none() {
            "name the cover's file with --cover FILE"
        } else {
            return Ok(());
        };
        Err(Failure::invalid(fault))
    }

    /// The files of puzzles that the run reads, and its plan.
    fn inputs<'a>(&'a self, plan: &'a Plan) -> Vec<&'a Path> {
        let sections = plan.sections.iter().map(|section| &section.input);
        let puzzles = sections.chain([&self.input]).flat_map(|input| &input.inputs).map(Path::new);
        puzzles.chain(plan.exclude.iter().chain(&self.plan).map(PathBuf::as_path)).collect()
    }
}
