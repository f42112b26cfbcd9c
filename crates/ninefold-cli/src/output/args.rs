//! The flags of the output, and the format that follows from them and from the input.

use std::path::PathBuf;

use clap::ValueEnum;
use ninefold::RuleKind;
use ninefold::format::{Record, SourceFormat};

use super::content::Content;
use super::ending::warn_of_ending;
use super::format::{Format, rule_beyond_a_line};
use super::style::Style;
use super::table::Table;
use super::writer::Output;
use crate::destination::Destination;
use crate::input::Input;
use crate::status::Failure;
use crate::terminal;

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// How to write each record [default: grid on a terminal, else line, or json for puzzles with
    /// rules such as anti-knight]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    /// Write to this file, which is replaced only once the output is complete
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl OutputArgs {
    /// For a command that makes `total` new boards, which may have a `rule` that a line cannot hold.
    pub fn open_for_new(
        &self,
        content: Content,
        rule: Option<RuleKind>,
        total: u64,
    ) -> Result<Output, Failure> {
        self.refuse_formats_of_convert()?;
        let destination = Destination::open(self.output.as_deref())?;
        let mut style = self.style(content, &destination);
        if content.is_puzzle
            && style.format.is_one_line()
            && let Some(rule) = rule
        {
            if let Some(format) = self.format {
                return Err(Failure::invalid(format.cannot_hold(rule)));
            }
            style.format = Format::Json;
        }
        self.warn_of_ending(&style, Format::holds_results);
        Ok(Output::new(destination, style, Some(total)))
    }

    /// For a command that writes something for each record of `input`.
    pub fn open_for(&self, input: &mut Input, content: Content) -> Result<Output, Failure> {
        self.refuse_formats_of_convert()?;
        self.open_offering(input, content, Format::holds_results)
    }

    /// As [`Self::open_for`], for the command that writes every format.
    pub fn open_for_converting(&self, input: &mut Input) -> Result<Output, Failure> {
        self.open_offering(input, Content::puzzles(&[]), |_| true)
    }

    /// For the command that reads pictures, which must not be looked at beforehand.
    pub fn open_for_scanning(&self, input: &Input, content: Content) -> Result<Output, Failure> {
        if matches!(self.format, Some(Format::Dimacs | Format::Dot | Format::Cnf)) {
            self.refuse_formats_of_convert()?;
        }
        let destination = input.open_destination(self.output.as_deref())?;
        let style = self.style(content, &destination);
        self.warn_of_ending(&style, |_| true);
        Ok(Output::new(destination, style, None))
    }

    fn open_offering(
        &self,
        input: &mut Input,
        content: Content,
        is_offered: fn(Format) -> bool,
    ) -> Result<Output, Failure> {
        let destination = input.open_destination(self.output.as_deref())?;
        let mut style = self.style(content, &destination);
        style.stated_rules = Some(input.options().rules.clone());
        let ending = self.output.as_ref().and_then(|path| path.extension());
        if style.in_place && ending.is_some_and(|ending| ending.eq_ignore_ascii_case("gz")) {
            let name = destination.name();
            let message = format_args!(
                "{name} is left as it was, since no output is compressed: write to another file"
            );
            return Err(Failure::invalid(message));
        }
        let is_left_to_input = !style.is_chosen && style.format == Format::Line;
        if is_left_to_input && (content.is_puzzle || style.in_place) {
            if let Some(first) = input.first_record() {
                fit_format(&mut style, first);
            }
        } else if !style.in_place && !style.format.holds_titles() && !content.reads_fields {
            input.skip_titles();
        }
        if style.format == Format::Csv {
            input.preview_fields(|fields| style.table.make_room(fields));
        }
        if !style.in_place {
            self.warn_of_ending(&style, is_offered);
        }
        Ok(Output::new(destination, style, None))
    }

    fn style(&self, content: Content, destination: &Destination) -> Style {
        let is_on_screen = destination.is_standard_output() && destination.is_terminal();
        Style {
            format: self.format.unwrap_or(if is_on_screen { Format::Grid } else { Format::Line }),
            is_chosen: self.format.is_some(),
            colour: destination.is_standard_output() && terminal::takes_colour(),
            content,
            table: Table::new(content, b','),
            in_place: destination.is_input(),
            stated_rules: None,
        }
    }

    fn refuse_formats_of_convert(&self) -> Result<(), Failure> {
        match self.format {
            Some(format) if !format.holds_results() => Err(Failure::invalid(format_args!(
                "only `convert` writes {format}: use line, numbers, grid, json or csv here, \
                 and pipe puzzles into `ninefold convert --format {format}`"
            ))),
            _ => Ok(()),
        }
    }

    fn warn_of_ending(&self, style: &Style, is_offered: fn(Format) -> bool) {
        if !style.is_chosen {
            let is_offered = |name: &str| Format::from_str(name, false).is_ok_and(is_offered);
            warn_of_ending(self.output.as_deref(), &style.format.to_string(), is_offered);
        }
    }
}

/// Leaves the `line` format where the first record needs another, or where it replaces another.
fn fit_format(style: &mut Style, first: &Record) {
    if !style.in_place {
        if rule_beyond_a_line(first.position.layout()).is_some() {
            style.format = Format::Json;
        }
        return;
    }
    style.format = first.source().and_then(Format::like).unwrap_or(Format::Line);
    if let Some(SourceFormat::Table { delimiter }) = first.source() {
        style.table = Table::new(style.content, delimiter.try_into().unwrap_or(b','));
    }
}
