//! A whole book from a TOML file.
//!
//! Its keys are the command's flags without their dashes, so a new flag needs no code here.

mod keys;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use keys::{Flags, Key, Reader};
use ninefold_print::{Book, Cover, Design, Section};
use toml::de::{DeTable, DeValue};

use super::cover::CoverArgs;
use super::design::DesignArgs;
use crate::commands::draw::outcome::refusal;
use crate::commands::draw::reading::Place;
use crate::input::{InputArgs, RuleArgs};
use crate::recipe::RecipeArgs;
use crate::status::{Failure, Status};

/// The format of a plan, which its `version` key may state.
const VERSION: &str = "1";

/// The keys before the first table.
#[derive(clap::Parser, Debug)]
struct BookKeys {
    #[arg(long, value_parser = [VERSION])]
    version: Option<String>,
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    design: DesignArgs,
    #[command(flatten)]
    cover: CoverArgs,
}

/// The keys of one `[[section]]`.
#[derive(clap::Parser, Debug)]
struct SectionKeys {
    #[arg(long)]
    heading: Option<String>,
    #[arg(long)]
    introduction: Option<String>,
    #[arg(long)]
    per_page: Option<usize>,
    #[arg(long, value_name = "FILE")]
    file: Vec<PathBuf>,
    /// Whether a file's puzzles go from the easiest to the hardest, as new ones do.
    #[arg(long)]
    sort: bool,
    #[command(flatten)]
    recipe: Option<RecipeArgs>,
    #[command(flatten)]
    rules: RuleArgs,
}

pub struct Plan {
    pub design: Design,
    pub cover: Cover,
    pub seed: Option<u64>,
    pub exclude: Vec<PathBuf>,
    pub allow_copies: bool,
    pub sections: Vec<PlannedSection>,
}

pub struct PlannedSection {
    pub place: Place,
    pub section: Section,
    /// Its rules, and its files unless it has a recipe.
    pub input: InputArgs,
    pub recipe: Option<RecipeArgs>,
}

impl Plan {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let name: Arc<str> = path.display().to_string().into();
        let text = std::fs::read_to_string(path)
            .map_err(|cause| Failure::invalid(format_args!("cannot read {name}: {cause}")))?;
        let reader = Reader { name, text: &text, folder: path.parent().unwrap_or(Path::new("")) };
        let mut table = DeTable::parse(&text)
            .map_err(|error| reader.fault(error.span().unwrap_or_default().start, error.message()))?
            .into_inner();
        let (words, sections) = (table.remove("words"), table.remove("section"));

        let flags = reader.flags::<BookKeys>(&table)?;
        let keys: BookKeys = flags.parse()?;
        let (mut design, cover) = flags.blame(styled)?;
        if let Some(words) = words {
            add_words(&reader, words.get_ref(), words.span().start, &mut design)?;
        }
        let sections = match sections.as_ref().map(|it| (it.get_ref(), it.span().start)) {
            Some((DeValue::Array(sections), _)) => {
                let read =
                    sections.iter().map(|it| section(&reader, it.get_ref(), it.span().start));
                read.collect::<Result<_, _>>()?
            }
            Some((_, at)) => return Err(reader.fault(at, SECTION_HEADER)),
            None => return Err(reader.fault(text.trim_end().len(), "the plan has no [[section]]")),
        };
        let series = keys.design.series;
        let (exclude, allow_copies) = (series.exclude, series.allow_copies);
        Ok(Self { design, cover, seed: keys.seed, exclude, allow_copies, sections })
    }
}

const SECTION_HEADER: &str = "a section begins with [[section]], in double brackets";

/// The design and the cover that the keys ask for, if a book can be set in them.
fn styled(keys: &BookKeys) -> Result<(Design, Cover), Failure> {
    let (mut design, mut cover) = (Design::default(), Cover::default());
    keys.design.apply(&mut design)?;
    keys.cover.apply(&mut cover)?;
    Book::new(design.clone()).map_err(refusal)?;
    Ok((design, cover))
}

fn add_words(
    reader: &Reader,
    words: &DeValue,
    at: usize,
    design: &mut Design,
) -> Result<(), Failure> {
    let DeValue::Table(words) = words else {
        return Err(reader.fault(at, "the book's own words go under [words]"));
    };
    for Key { name, value, at } in keys::flattened(words) {
        let DeValue::String(text) = value else {
            return Err(reader.fault(at, format_args!("{name} takes text, in quotes")));
        };
        design.words.insert(name, text.to_string());
        Book::new(design.clone()).map_err(|error| reader.place(at).placed(refusal(error)))?;
    }
    Ok(())
}

fn section(reader: &Reader, table: &DeValue, at: usize) -> Result<PlannedSection, Failure> {
    let DeValue::Table(table) = table else { return Err(reader.fault(at, SECTION_HEADER)) };
    let flags: Flags = reader.flags::<SectionKeys>(table)?;
    flags.blame(check_section)?;
    let (keys, place): (SectionKeys, _) = (flags.parse()?, reader.place(at));
    if keys.file.is_empty() && keys.recipe.as_ref().is_none_or(|recipe| recipe.count.is_none()) {
        let cause = "the section needs a count of new puzzles, or a file of your own";
        return Err(place.failure(Status::Invalid, cause));
    }
    let mut section = Section::default();
    (section.heading, section.introduction) = (keys.heading, keys.introduction);
    (section.per_page, section.is_sorted) = (keys.per_page, keys.sort || keys.file.is_empty());
    let input = InputArgs::of_files(keys.file, keys.rules);
    Ok(PlannedSection { place, section, input, recipe: keys.recipe })
}

/// Finds a section's faults before any puzzle is made.
fn check_section(keys: &SectionKeys) -> Result<(), Failure> {
    let mut section = Section::default();
    section.per_page = keys.per_page;
    Book::new(Design::default())
        .and_then(|mut book| book.begin_section(section))
        .map_err(refusal)?;
    keys.rules.rules()?;
    match &keys.recipe {
        Some(recipe) if keys.file.is_empty() => recipe.recipes(&keys.rules).map(drop),
        Some(recipe) if recipe.asks_anything() || recipe.seed.is_some() => Err(Failure::invalid(
            "a section takes a file or a recipe for new puzzles, but not both",
        )),
        _ => InputArgs::of_files(keys.file.clone(), keys.rules.clone()).open().map(drop),
    }
}
