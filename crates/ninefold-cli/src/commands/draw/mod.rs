pub mod look;
pub mod outcome;
pub mod reading;
mod subject;

use std::io::IsTerminal;
use std::path::PathBuf;

use clap::ValueEnum;
use look::LookArgs;
use ninefold_print::Style;
use subject::SubjectArgs;

use crate::destination::Destination;
use crate::input::InputArgs;
use crate::limits::Limits;
use crate::progress::Progress;
use crate::status::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  ninefold draw puzzle.sdk -o puzzle.svg
  ninefold draw puzzle.sdk --step 12 -o step.png
  ninefold generate --size 4 | ninefold draw --style shapes -o shapes.png
  ninefold latin orthogonal 10 | ninefold draw --pair -o euler.svg";

/// By default a PNG has two pixels for each of the SVG's, up to this width.
const WIDEST_BY_DEFAULT: f32 = 6000.0;

/// Draw a board as SVG, PNG or PDF
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file that ends in .svg, .png or .pdf [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The kind of file [default: by the ending of --output, or else svg]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    format: Option<Format>,
    /// The width of a PNG
    #[arg(long, value_name = "PIXELS")]
    width: Option<u32>,
    /// A heading above the board
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Number the rows and columns
    #[arg(long)]
    coordinates: bool,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    subject: SubjectArgs,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Svg,
    Png,
    Pdf,
}

pub fn run(args: &Args) -> Outcome {
    let (format, timer) = (args.format()?, args.limits.timer());
    let mut style = Style::default();
    (style.font, style.look) = (args.look.font()?, args.look.look());
    (style.title, style.coordinates) = (args.title.clone(), args.coordinates);
    style.grayscale = args.look.grayscale;
    let destination = Destination::open(args.output.as_deref())?;
    let _progress = Progress::spinner("drawing");
    let drawing = args.subject.draw(&args.input, style, &timer)?;
    let natural_width = (2.0 * drawing.size().0).min(WIDEST_BY_DEFAULT) as u32;
    let (width, cancel) = (args.width.unwrap_or(natural_width), timer.cancel());
    outcome::save(destination, |file| match format {
        Format::Svg => drawing.write_svg(file, &cancel),
        Format::Png => drawing.write_png(width, file, &cancel),
        Format::Pdf => drawing.write_pdf(file, &cancel),
    })
}

impl Args {
    fn format(&self) -> Result<Format, Failure> {
        let ending = self.output.as_ref().and_then(|path| path.extension());
        let format = match (self.format, ending.map(|ending| ending.to_string_lossy())) {
            (Some(format), _) => format,
            (None, None) => Format::Svg,
            (None, Some(ending)) => Format::from_str(&ending, true).map_err(|_| {
                Failure::invalid(format_args!(
                    "cannot draw a .{ending} file: use .svg, .png or .pdf"
                ))
            })?,
        };
        if self.width.is_some() && format != Format::Png {
            return Err(Failure::invalid("--width is for a PNG; SVG and PDF scale to any size"));
        }
        if format != Format::Svg && self.output.is_none() && std::io::stdout().is_terminal() {
            return Err(Failure::invalid("that format cannot be shown here: pass -o FILE"));
        }
        Ok(format)
    }
}
