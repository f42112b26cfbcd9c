//! Where puzzles come from: files, standard input, and arguments typed in place.

mod batch;
pub mod picture;
mod rules;
mod source;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub use batch::{Batch, Items, plain_record};
use ninefold::format::{Field, InputFormat, ReadError, ReadOptions, Record, SourceFormat};
pub use rules::RuleArgs;
use source::OpenSource;
pub use source::Source;

use crate::destination::Destination;
use crate::status::Failure;

/// The most records of a pipe that are looked at before the first is answered.
const PREVIEWED_RECORDS: usize = 1000;

#[derive(clap::Args, Debug)]
pub struct InputArgs {
    /// Files, `-` for standard input, or puzzles typed in place [default: standard input]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    /// How to read the input [default: recognised from the content]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    input_format: Option<FormatName>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum FormatName {
    /// Recognise the format from the content
    Auto,
    /// One puzzle a line (also: numbers, csv, tsv, sdm, solo, hodoku, sukaku)
    #[value(aliases = ["numbers", "csv", "tsv", "sdm", "solo", "hodoku", "sukaku"])]
    Line,
    /// One row of a grid a line (also: candidates, sdk, sdx, ss)
    #[value(aliases = ["candidates", "sdk", "sdx", "ss"])]
    Grid,
    /// JSON values
    Json,
    /// OpenSudoku XML
    #[value(alias = "xml")]
    Opensudoku,
}

impl InputArgs {
    pub fn of_files(files: Vec<PathBuf>, rules: RuleArgs) -> Self {
        Self { inputs: files.into_iter().map(OsString::from).collect(), input_format: None, rules }
    }

    pub fn open(&self) -> Result<Input, Failure> {
        let mut options = ReadOptions::default();
        options.rules = self.rules.rules_for_reading()?;
        options.alphabet = self.rules.alphabet()?;
        options.format = match self.input_format {
            None | Some(FormatName::Auto) => None,
            Some(FormatName::Line) => Some(InputFormat::Line),
            Some(FormatName::Grid) => Some(InputFormat::Grid),
            Some(FormatName::Json) => Some(InputFormat::Json),
            Some(FormatName::Opensudoku) => Some(InputFormat::OpenSudoku),
        };
        Input::new(&self.inputs, options)
    }
}

/// All the sources of a run, read in turn.
pub struct Input {
    options: ReadOptions,
    sources: Vec<Source>,
    /// How many of the sources have been opened.
    opened: usize,
    current: Option<OpenSource>,
    /// The first batch, if it has been looked at and not yet handed out.
    first_batch: Option<Batch>,
}

impl Input {
    /// Checks that every file is there, but opens each only when its turn comes.
    pub fn new(arguments: &[OsString], options: ReadOptions) -> Result<Self, Failure> {
        let mut sources = (1..)
            .zip(arguments)
            .map(|(number, argument)| Source::of_argument(argument, number, &options))
            .collect::<Result<Vec<_>, _>>()?;
        if sources.is_empty() {
            sources.push(Source::StandardInput);
        }
        Ok(Self { options, sources, opened: 0, current: None, first_batch: None })
    }

    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    pub fn options(&self) -> &ReadOptions {
        &self.options
    }

    /// Opens a destination that knows whether it is one of the sources.
    pub fn open_destination(&self, path: Option<&Path>) -> Result<Destination, Failure> {
        let mut destination = Destination::open(path)?;
        for source in &self.sources {
            let Some(path) = source.path() else { continue };
            let was_input = destination.is_input();
            destination.note_input(path)?;
            if destination.is_input() && !was_input && source.is_picture() {
                return Err(Failure::invalid(format_args!(
                    "{} is a picture, and is left as it was: write to another file",
                    destination.name()
                )));
            }
        }
        Ok(destination)
    }

    /// The file that is the whole input, if there is one.
    pub fn only_file(&self) -> Option<&Path> {
        match &self.sources[..] {
            [Source::File { path, .. }] => Some(path),
            _ => None,
        }
    }

    /// Drops titles and fields, so that lines with text after the puzzle come as [`Items::Plain`].
    /// Call it before anything is read.
    pub fn skip_titles(&mut self) {
        self.options.skip_titles = true;
    }

    /// The first record, unless it is plain or unreadable. Call it before the first batch.
    pub fn first_record(&mut self) -> Option<&Record> {
        self.look_ahead(1)?.items.full_records().first()?.as_ref().ok()
    }

    /// Shows the fields of enough records to know the names of all. Call it before the first batch.
    ///
    /// A pipe cannot be read twice, so it shows only the records that have arrived.
    pub fn preview_fields(&mut self, mut see: impl FnMut(&[Field])) {
        if !self.sources[0].can_be_reread()
            && let Some(batch) = self.look_ahead(PREVIEWED_RECORDS)
        {
            batch.items.full_records().iter().map(fields_of).for_each(&mut see);
        }
        for source in self.sources.iter().filter(|it| it.can_be_reread() && !it.is_picture()) {
            for item in source.open(&self.options).into_records() {
                see(fields_of(&item));
                // Only in JSON can the next record have other fields.
                if let Ok(record) = item
                    && !matches!(
                        record.source(),
                        Some(SourceFormat::Json | SourceFormat::JsonLines)
                    )
                {
                    break;
                }
            }
        }
    }

    /// Up to `items` records that follow each other in one source.
    ///
    /// It waits for a pipe or a terminal only until it has one record.
    pub fn next_batch(&mut self, items: usize) -> Option<Batch> {
        if let Some(batch) = self.first_batch.take() {
            return Some(batch);
        }
        loop {
            if let Some(batch) = self.current.as_mut().and_then(|open| open.next_batch(items)) {
                return Some(batch);
            }
            self.current = None;
            self.current = Some(self.sources.get(self.opened)?.open(&self.options));
            self.opened += 1;
        }
    }

    fn look_ahead(&mut self, items: usize) -> Option<&Batch> {
        self.first_batch = self.next_batch(items);
        self.first_batch.as_ref()
    }
}

fn fields_of(item: &Result<Record, ReadError>) -> &[Field] {
    item.as_ref().map_or_else(ReadError::fields, Record::fields)
}
