//! Telling the first puzzle of each class from its disguised copies.

use std::collections::HashSet;
use std::sync::Arc;

use ninefold::Cancel;
use ninefold::canon::Key;
use ninefold::format::{ReadError, Record};

use crate::input::Input;
use crate::limits::Limits;
use crate::records::examine_each;
use crate::status::Failure;

pub const NO_GIVENS: &str =
    "this puzzle has only candidates, and a canonical form is made of givens";

pub enum Finding {
    First(Record),
    Copy(Record),
    OnlyCandidates(Record),
    OutOfTime(Record),
    Unreadable(ReadError),
}

/// Gives `deliver` each source's name with some of its findings, in input order.
///
/// Keys are made on all threads, and only compared in order.
pub fn find_copies(
    input: &mut Input,
    limits: &Limits,
    mut deliver: impl FnMut(Arc<str>, Vec<Finding>) -> Result<(), Failure> + Send,
) -> Result<(), Failure> {
    let mut seen = HashSet::new();
    let key_of = |record: &Record, cancel: &Cancel| Key::of(record.position.puzzle(), cancel);
    examine_each(input, limits, key_of, |source, items| {
        let findings = items.into_iter().map(|item| match item {
            Ok((_, record)) if record.position.has_only_notes() => Finding::OnlyCandidates(record),
            Ok((Ok(key), record)) if seen.insert(key) => Finding::First(record),
            Ok((Ok(_), record)) => Finding::Copy(record),
            Ok((Err(_), record)) => Finding::OutOfTime(record),
            Err(error) => Finding::Unreadable(error),
        });
        deliver(source, findings.collect())
    })
}
