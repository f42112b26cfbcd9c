//! The flags that order new puzzles.

mod grid;
mod run;

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use ninefold::format::Alphabet;
use ninefold::generate::{Generator, Recipe, Symmetry};
use ninefold::logic::{Level, Technique};
pub use run::Run;

use crate::input::RuleArgs;
use crate::status::Failure;
use crate::{messages, names};

/// A seed that we draw is this small, so that JavaScript and spreadsheets hold it exactly.
pub const SEED_BITS: u32 = 48;

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Recipe")]
pub struct RecipeArgs {
    /// How many puzzles to make [default: 1]
    #[arg(short = 'n', long = "count", value_name = "COUNT")]
    pub count: Option<u64>,
    /// beginner, easy, medium, hard, expert, master or extreme; a list is taken in turn
    #[arg(long, visible_alias = "level", value_name = "LEVEL", value_delimiter = ',')]
    #[arg(value_parser = names::LEVELS, hide_possible_values = true)]
    pub difficulty: Vec<Level>,
    /// A technique that the puzzle must call for, such as x-wing
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = names::TECHNIQUES, hide_possible_values = true)]
    needs: Option<Technique>,
    /// The score. Either end of a range may be left out
    #[arg(long, value_name = "A..B", value_parser = |text: &str| range(text, 0..=u32::MAX))]
    score: Option<RangeInclusive<u32>>,
    /// The minutes that a typical player takes, in place of the level's own band
    #[arg(long, value_name = "A..B", value_parser = |text: &str| range(text, 0.0..=f64::MAX))]
    minutes: Option<RangeInclusive<f64>>,
    /// The Sudoku Explainer rating, as `rate --se` gives it
    #[arg(long, value_name = "A..B", value_parser = |text: &str| range(text, 0.0..=f64::MAX))]
    se: Option<RangeInclusive<f64>>,
    /// The number of clues
    #[arg(long, value_name = "A..B", value_parser = |text: &str| range(text, 0..=usize::MAX))]
    clues: Option<RangeInclusive<usize>>,
    /// none, rotate180, rotate90, mirror, flip, diagonal or dihedral [default: rotate180]
    #[arg(long, value_name = "KIND")]
    #[arg(value_parser = names::SYMMETRIES, hide_possible_values = true)]
    symmetry: Option<Symmetry>,
    /// Where the clues stand, typed in place or as a file: `.` for a blank and `x` for a clue
    #[arg(long, value_name = "MASK", allow_hyphen_values = true)]
    pattern: Option<String>,
    /// No single clue can go; makes `none` the default symmetry
    #[arg(long)]
    minimal: bool,
    /// Generous givens, for children and beginners
    #[arg(long)]
    pub gentle: bool,
    /// The solution that the puzzles must have: a full grid, typed in place or as a file
    #[arg(long, value_name = "GRID")]
    from: Option<OsString>,
    /// Draw new jigsaw regions for each puzzle, as `--variant jigsaw` does
    #[arg(long, conflicts_with_all = ["regions", "latin", "box_shape"])]
    pub jigsaw: bool,
    /// Repeat a run [default: a new seed, which is reported]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Begin at this puzzle of the run, counting from 0, to split a job between machines
    #[arg(long, value_name = "INDEX", default_value_t = 0)]
    start: u64,
    /// Search this many times as long for each puzzle before giving up
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,
}

impl RecipeArgs {
    /// Whether anything is asked of the clues, besides the board.
    pub fn asks_anything(&self) -> bool {
        !self.difficulty.is_empty()
            || self.needs.is_some()
            || self.score.is_some()
            || self.minutes.is_some()
            || self.se.is_some()
            || self.clues.is_some()
            || self.pattern.is_some()
            || self.minimal
            || self.gentle
    }

    pub fn is_only_a_seed(&self) -> bool {
        let shapes_boards = self.symmetry.is_some() || self.from.is_some() || self.jigsaw;
        let shapes_the_run = self.count.is_some() || self.start != 0 || self.effort != 1;
        !self.asks_anything() && !shapes_boards && !shapes_the_run
    }

    /// The files that `--pattern` and `--from` name.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let grid = self.from.as_ref().map(Path::new).filter(|path| path.is_file());
        self.pattern_file().into_iter().chain(grid)
    }

    /// The file that `--pattern` names, unless the pattern is typed in place.
    fn pattern_file(&self) -> Option<&Path> {
        let path = Path::new(self.pattern.as_ref()?);
        if path.is_file() { Some(path) } else { None }
    }

    fn read_pattern(&self) -> Result<Option<String>, Failure> {
        let Some(path) = self.pattern_file() else { return Ok(self.pattern.clone()) };
        let unreadable =
            |cause| Failure::invalid(format_args!("cannot read {}: {cause}", path.display()));
        std::fs::read_to_string(path).map(Some).map_err(unreadable)
    }

    /// The checked recipe of each level, and the symbols in which to write the puzzles.
    pub fn recipes(&self, rules: &RuleArgs) -> Result<(Vec<Recipe>, Alphabet), Failure> {
        let stated = rules.rules()?;
        let grid = self.from.as_deref().map(|from| grid::read(from, rules)).transpose()?;
        let solution = grid.as_ref().map(|record| record.position.puzzle());
        let mut recipe =
            Recipe::new(&stated, &rules.kinds(), solution).map_err(Failure::invalid)?;
        recipe.jigsaw |= self.jigsaw;
        (recipe.minimal, recipe.gentle, recipe.effort) = (self.minimal, self.gentle, self.effort);
        if recipe.jigsaw && (stated.latin || stated.box_shape.is_some()) {
            return Err(Failure::invalid(
                "a jigsaw has regions in place of boxes: leave out --box, --latin or no-boxes",
            ));
        }
        (recipe.needs, recipe.symmetry) = (self.needs, self.symmetry);
        (recipe.score, recipe.minutes) = (self.score.clone(), self.minutes.clone());
        recipe.se.clone_from(&self.se);
        recipe.clues.clone_from(&self.clues);
        recipe.pattern = self.read_pattern()?;
        let at_level = |&level| {
            let mut recipe = recipe.clone();
            recipe.level = Some(level);
            recipe
        };
        let mut recipes: Vec<Recipe> = self.difficulty.iter().map(at_level).collect();
        if recipes.is_empty() {
            recipes.push(recipe);
        }
        for (nth, recipe) in recipes.iter().enumerate() {
            Generator::new(recipe, 0).map_err(Failure::invalid)?;
            if let Some(level) = recipe.level
                && recipes[..nth].contains(recipe)
            {
                return Err(Failure::invalid(format_args!("--difficulty names {level} twice")));
            }
        }
        let alphabet = grid.map_or_else(|| rules.alphabet(), |record| Ok(record.alphabet))?;
        Ok((recipes, alphabet))
    }

    /// Checks the recipe and settles the seed, which is reported if it is new.
    pub fn run(&self, rules: &RuleArgs) -> Result<Run, Failure> {
        let (recipes, alphabet) = self.recipes(rules)?;
        let end = self.start.checked_add(self.count.unwrap_or(1));
        let end =
            end.ok_or_else(|| Failure::invalid("--start plus the count passes the last index"))?;
        Ok(Run {
            recipes,
            alphabet,
            seed: self.seed.map_or_else(new_seed, Ok)?,
            indices: self.start..end,
        })
    }
}

/// Draws a seed and reports it, so that the run can be repeated.
pub fn new_seed() -> Result<u64, Failure> {
    let drawn = getrandom::u64().map_err(|cause| {
        Failure::invalid(format_args!("cannot draw a seed ({cause}): pass --seed"))
    })?;
    let seed = drawn >> (u64::BITS - SEED_BITS);
    messages::tell(format_args!("seed {seed}"));
    Ok(seed)
}

/// Reads `A..B`, `A..`, `..B` or `A`. Both ends count.
fn range<T: FromStr + Copy + PartialOrd>(
    text: &str,
    widest: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, &'static str> {
    let (low, high) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let end = |number: &str, open: &T| match number.trim() {
        "" if text.contains("..") => Some(*open),
        number => match number.parse() {
            Ok(number) if widest.contains(&number) => Some(number),
            _ => None,
        },
    };
    let ends = end(low, widest.start()).zip(end(high.trim_start_matches('='), widest.end()));
    ends.map(|(low, high)| low..=high).ok_or("expected a number or a range, such as 24..28")
}
