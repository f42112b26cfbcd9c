//! Pictures in bulk: a numbered file for each puzzle and each answer.

use std::path::PathBuf;

use ninefold::Cancel;
use ninefold::format::Record;
use ninefold_print::{Drawing, Style};

use super::file::FileKind;
use super::outcome::refusal;
use super::reading::Place;
use super::subject::solve;
use crate::destination::Destination;
use crate::input::InputArgs;
use crate::limits::Limits;
use crate::progress::Progress;
use crate::records::examine_each;
use crate::status::{Failure, Outcome, Status};
use crate::{advice, messages};

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "In bulk")]
pub struct FolderArgs {
    /// Draw every puzzle and its answer into this folder, as puzzle-0001 and answer-0001
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["output", "SubjectArgs"])]
    pub folder: Option<PathBuf>,
    /// The number of the first puzzle [default: 1]
    #[arg(long, value_name = "N", requires = "folder")]
    first_number: Option<u32>,
    /// Leave out the answers
    #[arg(long, requires = "folder")]
    no_answers: bool,
}

/// The files of one puzzle, each with the first word of its name.
type Pictures = Vec<(&'static str, Vec<u8>)>;

impl FolderArgs {
    /// A puzzle that cannot be drawn is reported and keeps its number, so that no later one shifts.
    pub fn fill(
        &self,
        folder: &std::path::Path,
        input: &InputArgs,
        style: &Style,
        kind: &FileKind,
        limits: &Limits,
    ) -> Outcome {
        let mut input = input.open()?;
        std::fs::create_dir_all(folder).map_err(|cause| {
            Failure::invalid(format_args!("cannot make {}: {cause}", folder.display()))
        })?;
        let first = u64::from(self.first_number.unwrap_or(1));
        let (mut next, mut worst) = (first, Status::Done);
        let progress = Progress::new("puzzles", None);
        let draw = |record: &Record, cancel: &Cancel| self.pictures(record, style, kind, cancel);
        examine_each(&mut input, limits, draw, |source, items| {
            for item in items {
                let (line, pictures) = match item {
                    Ok((pictures, record)) => {
                        for warning in record.warnings() {
                            Place::new(&source, record.line).warn(advice::for_warning(&warning));
                        }
                        (record.line, pictures)
                    }
                    Err(error) => (0, Err(Failure::invalid(advice::for_error(&error)))),
                };
                match pictures {
                    Ok(pictures) => {
                        for (noun, bytes) in pictures {
                            let name = format!("{noun}-{next:04}.{}", kind.ending());
                            let mut file = Destination::open(Some(&folder.join(name)))?;
                            file.write(&bytes)?;
                            file.finish()?;
                        }
                    }
                    Err(Failure::Stopped { status, message }) => {
                        messages::tell(format_args!("{}: {message}", Place::new(&source, line)));
                        worst = worst.max(status);
                    }
                    Err(other) => return Err(other),
                }
                next += 1;
                progress.advance(1);
            }
            Ok(())
        })?;
        if next == first {
            return Err(Failure::invalid("the input holds no puzzle"));
        }
        Ok(worst)
    }

    fn pictures(
        &self,
        record: &Record,
        style: &Style,
        kind: &FileKind,
        cancel: &Cancel,
    ) -> Result<Pictures, Failure> {
        let mut style = style.clone();
        style.alphabet = record.alphabet.clone();
        let mut drawings = vec![("puzzle", Drawing::position(&record.position, &style))];
        if !self.no_answers {
            let solution = solve(record, cancel.clone())?;
            drawings
                .push(("answer", Drawing::solution(record.position.puzzle(), &solution, &style)));
        }
        let encode = |(noun, drawing): (_, Result<Drawing, _>)| {
            let mut bytes = Vec::new();
            kind.write(&drawing?, &mut bytes, cancel).map(|()| (noun, bytes))
        };
        drawings.into_iter().map(encode).collect::<Result<_, _>>().map_err(refusal)
    }
}
