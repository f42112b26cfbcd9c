mod file;
mod folder;
pub mod look;
pub mod outcome;
pub mod reading;
mod subject;

use std::io::IsTerminal;
use std::path::PathBuf;

use file::FileArgs;
use folder::FolderArgs;
use look::LookArgs;
use ninefold_print::Style;
use subject::SubjectArgs;

use crate::destination::Destination;
use crate::input::InputArgs;
use crate::limits::Limits;
use crate::progress::Progress;
use crate::status::{Failure, Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold draw puzzle.sdk -o puzzle.svg
  ninefold draw puzzle.sdk --step 12 -o step.png
  ninefold draw puzzles.txt --folder pictures --print-width 4in --dpi 300
  ninefold generate --size 4 | ninefold draw --style shapes -o shapes.png
  ninefold latin orthogonal 10 | ninefold draw --pair -o euler.svg";

/// Draw a board as SVG, PNG or PDF
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file that ends in .svg, .png or .pdf [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    file: FileArgs,
    /// A heading above the board
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Number the rows and columns
    #[arg(long)]
    coordinates: bool,
    /// Only the board, with no margin and no rules under it, as --folder draws it
    #[arg(long)]
    bare: bool,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    subject: SubjectArgs,
    #[command(flatten)]
    bulk: FolderArgs,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args) -> Outcome {
    let kind = args.file.kind(args.output.as_deref(), args.bulk.folder.is_some())?;
    let (style, timer) = (args.style()?, args.limits.timer());
    if let Some(folder) = &args.bulk.folder {
        return args.bulk.fill(folder, &args.input, &style, &kind, &args.limits);
    }
    if !kind.is_text() && args.output.is_none() && std::io::stdout().is_terminal() {
        return Err(Failure::invalid("that format cannot be shown here: pass -o FILE"));
    }
    let mut destination = Destination::open(args.output.as_deref())?;
    let _progress = Progress::spinner("drawing");
    let drawing = args.subject.draw(&args.input, style, &timer)?;
    outcome::send(&mut destination, |file| kind.write(&drawing, file, &timer.cancel()))?;
    destination.finish().map(|()| Status::Done)
}

impl Args {
    fn style(&self) -> Result<Style, Failure> {
        let mut style = Style::default();
        style.font = self.look.font()?.unwrap_or_default();
        style.look = self.look.look().unwrap_or_default();
        style.pictures = self.look.pictures()?.unwrap_or_default();
        (style.title, style.coordinates) = (self.title.clone(), self.coordinates);
        (style.grayscale, style.printed_width) = (self.look.grayscale, self.file.print_width);
        style.bare = self.bare || self.bulk.folder.is_some();
        Ok(style)
    }
}
