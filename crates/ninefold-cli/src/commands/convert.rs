use std::io::{self, ErrorKind, Write};

use ninefold::format::Record;
use ninefold::{Cancel, Position, graph};
use serde_json::json;

use crate::destination::Destination;
use crate::input::{Batch, Input};
use crate::limits::Limits;
use crate::output::{Format, ONLY_GIVENS, Output, Page};
use crate::records::{RecordArgs, answer_each};
use crate::status::{Failure, OUT_OF_TIME, Outcome};

/// Write puzzles in another format
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  ninefold convert forum-post.txt --format line
  ninefold convert puzzles.csv --format opensudoku -o puzzles.opensudoku
  ninefold convert killer.json --format link
  ninefold convert game.sdk --format candidates
  ninefold convert puzzle.txt --format cnf -o puzzle.cnf")]
pub struct Args {
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(Args { records: args }: &Args) -> Outcome {
    let mut input = args.input.open()?;
    let output = args.output.open_for_converting(&mut input)?;
    let write: WriteGraph = match args.output.format {
        Some(Format::Dimacs) => |position, stream| graph::write_dimacs(position, stream),
        Some(Format::Dot) => |position, stream| graph::write_dot(position, stream),
        Some(Format::Cnf) => |position, stream| graph::write_cnf(position, stream),
        _ => return answer_each(input, output, &args.limits, |_| convert),
    };
    stream_graphs(input, output, &args.limits, write)
}

fn convert(record: &Record, page: &mut Page) {
    if page.format() == Format::Grid && !record.position.is_untouched() {
        page.warn_of_loss(record.line, ONLY_GIVENS);
        let mut givens = record.clone();
        givens.position = record.position.puzzle().clone().into();
        page.puzzle(&givens, || json!({}));
    } else {
        page.puzzle(record, || json!({}));
    }
}

type WriteGraph = fn(&Position, &mut Stream<'_>) -> io::Result<()>;

/// One graph or formula can take hundreds of megabytes, so each is written as it is made.
fn stream_graphs(
    mut input: Input,
    mut output: Output,
    limits: &Limits,
    write: WriteGraph,
) -> Outcome {
    let (style, timer) = (output.style(), limits.timer());
    let (format, mut is_first) = (style.format, true);
    while let Some(Batch { source, items }) = input.next_batch(1) {
        for item in items.into_records() {
            let mut page = Page::new(&style, source.clone());
            match item {
                Err(error) => page.invalid(&error),
                Ok(record) if !is_first && format != Format::Dot => page.refuse(
                    &record,
                    format_args!("a {format} file holds one puzzle: convert each by itself"),
                ),
                Ok(record) => {
                    timer.restart();
                    let destination = output.destination();
                    let mut stream = Stream { destination, cancel: timer.cancel(), failure: None };
                    match (write(&record.position, &mut stream), stream.failure) {
                        (_, Some(failure)) => return Err(failure),
                        (Err(cause), None) => page.refuse(&record, cause),
                        (Ok(()), None) => page.count(&record),
                    }
                }
            }
            is_first = false;
            output.write(page)?;
        }
    }
    output.finish()
}

/// Takes text until the time runs out.
struct Stream<'a> {
    destination: &'a mut Destination,
    cancel: Cancel,
    /// Why a write failed. Any other error is the engine's refusal of the puzzle.
    failure: Option<Failure>,
}

impl Write for Stream<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = match self.cancel.check() {
            Ok(()) => self.destination.write(bytes),
            Err(_) => {
                Err(Failure::gave_up(format_args!("{OUT_OF_TIME} before the output was whole")))
            }
        };
        written.map(|()| bytes.len()).map_err(|failure| {
            self.failure = Some(failure);
            ErrorKind::Other.into()
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
