//! `canon --dedupe`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use ninefold::format::{Reader, Record};
use serde_json::json;

use super::keys::{Finding, NO_GIVENS, find_copies};
use crate::destination::Destination;
use crate::input::Input;
use crate::limits::Limits;
use crate::messages::{Messages, Reporter};
use crate::output::{Content, Page};
use crate::progress::Progress;
use crate::records::RecordArgs;
use crate::status::{Failure, OUT_OF_TIME, Outcome, Status};

pub fn run(args: &RecordArgs) -> Outcome {
    let mut input = args.input.open()?;
    if args.output.format.is_none()
        && let Some(path) = input.only_file().map(Path::to_owned)
        && let Some(output) = &args.output.output
        && path.is_file()
        && output.is_file()
        && same_file::is_same_file(&path, output).unwrap_or(false)
    {
        let destination = input.open_destination(Some(output))?;
        return delete_copies(input, &path, destination, &args.limits);
    }
    let mut output = args.output.open_for(&mut input, Content::puzzles(&[]))?;
    let style = output.style();
    find_copies(&mut input, &args.limits, |source, findings| {
        let mut page = Page::new(&style, source);
        for finding in findings {
            match finding {
                Finding::First(record) => page.puzzle(&record, || json!({})),
                Finding::Copy(_) => {}
                Finding::OnlyCandidates(record) => page.refuse(&record, NO_GIVENS),
                Finding::OutOfTime(record) => page.unknown(&record),
                Finding::Unreadable(error) => page.invalid(&error),
            }
        }
        output.write(page)
    })?;
    output.finish()
}

/// Deletes the line of each copy from the file, and leaves every other byte as it was.
fn delete_copies(
    mut input: Input,
    path: &Path,
    mut destination: Destination,
    limits: &Limits,
) -> Outcome {
    let (mut lines_of_copies, mut kept) = (Vec::new(), DefaultHasher::new());
    let (mut reporter, progress) = (Reporter::default(), Progress::new("puzzles", None));
    find_copies(&mut input, limits, |source, findings| {
        progress.advance(findings.len() as u64);
        let mut messages = Messages::new(source);
        for finding in findings {
            match finding {
                Finding::First(record) => {
                    messages.add_warnings_of(&record);
                    hash_record(&record, &mut kept);
                }
                Finding::Copy(record) => lines_of_copies.push(record.line),
                Finding::OnlyCandidates(it) => messages.add(it.line, Status::Invalid, NO_GIVENS),
                Finding::OutOfTime(it) => messages.add(it.line, Status::GaveUp, OUT_OF_TIME),
                Finding::Unreadable(error) => messages.add_error(&error),
            }
        }
        reporter.report(messages);
        Ok(())
    })?;
    if reporter.status() != Status::Done {
        return destination.finish_run(reporter.status());
    }
    if lines_of_copies.is_empty() {
        return Ok(Status::Done);
    }
    let name = path.display();
    let unreadable = |error| Failure::invalid(format_args!("cannot read {name}: {error}"));
    let text = without_lines(&std::fs::read(path).map_err(unreadable)?, &lines_of_copies);
    // A record may have more than one line, or share its line, so the result is read back.
    let mut read_back = DefaultHasher::new();
    let is_readable = Reader::new(&text[..], input.options().clone())
        .all(|item| item.map(|record| hash_record(&record, &mut read_back)).is_ok());
    if !is_readable || read_back.finish() != kept.finish() {
        return Err(Failure::invalid(format_args!(
            "{name} is left as it was, since its copies are not simply lines to delete: \
             write to another file, or name a format for it, such as --format json"
        )));
    }
    destination.write(&text)?;
    destination.finish_run(Status::Done)
}

/// `numbers` count from 1, and are in order.
fn without_lines(text: &[u8], numbers: &[u64]) -> Vec<u8> {
    let mut kept = Vec::new();
    for (number, line) in (1..).zip(text.split_inclusive(|&byte| byte == b'\n')) {
        if numbers.binary_search(&number).is_err() {
            kept.extend_from_slice(line);
        }
    }
    kept
}

/// Hashes all that the record holds, but not its place.
fn hash_record(record: &Record, hasher: &mut impl Hasher) {
    json!(record).to_string().hash(hasher);
    for field in record.fields() {
        (field.name(), field.text()).hash(hasher);
    }
}
