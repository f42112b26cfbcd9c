//! Lines that list deleted candidates: HoDoKu's `:technique:digits:cells:deleted:...`, and the
//! shorter `cells:deleted`.

use super::line;
use crate::board::{BoardError, Cell, Digit, DigitSet, Position};
use crate::format::Record;
use crate::format::candidates::open_candidates;
use crate::format::characters::is_number;
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;

/// `None` if `text` is no line of HoDoKu's library.
pub(super) fn library_line(text: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    let mut fields = text.strip_prefix(':')?.split(':');
    let (technique, _, cells) = (fields.next()?, fields.next()?, fields.next()?);
    technique.get(..4).filter(|code| is_number(code))?;
    Some(line::word(cells.trim(), stated).and_then(|mut record| {
        delete_candidates(&mut record.position, fields.next().unwrap_or_default())?;
        Ok(record)
    }))
}

/// `None` unless `text` is `cells:deleted`.
///
/// Other files put the number of solutions there. `has_counts` is set once a line shows that this
/// one does, and one number alone is then a count.
pub(super) fn short_line(
    text: &str,
    stated: &Stated,
    has_counts: &mut bool,
) -> Option<Result<Record, Cause>> {
    let (cells, after) = text.split_once(':')?;
    if !after.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    line::likeness(cells, false, stated)?;
    let mut record = line::word(cells, stated).ok()?;
    let deleted: Option<Vec<_>> =
        after.trim_end_matches(':').split_whitespace().map(candidate).collect();
    let is_sure = match deleted.as_deref() {
        Some([_, _, ..]) => true,
        Some([_]) if cells.contains('+') => true,
        Some(&[(cell, digit)]) if !*has_counts && is_open(&record.position, cell, digit) => false,
        _ => {
            *has_counts = true;
            return None;
        }
    };
    if !is_sure {
        record.warn("the number after the colon was read as a deleted candidate, not as a count");
    }
    Some(delete_candidates(&mut record.position, after.trim_end_matches(':')).map(|()| record))
}

/// A candidate is its digit, row and column: `436` is the 4 in r3c6.
fn candidate(word: &str) -> Option<(Cell, Digit)> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] = word.as_bytes() else {
        return None;
    };
    Some((Cell::new(row - b'1', col - b'1'), Digit::new(digit - b'0')?))
}

fn is_open(position: &Position, cell: Cell, digit: Digit) -> bool {
    position.layout().index_of(cell).is_some_and(|index| {
        position.filled().given(cell).is_none() && open_candidates(position)[index].contains(digit)
    })
}

fn delete_candidates(position: &mut Position, deleted: &str) -> Result<(), Cause> {
    if deleted.trim().is_empty() {
        return Ok(());
    }
    let layout = position.layout().clone();
    let mut gone = vec![DigitSet::EMPTY; layout.cell_count()];
    for word in deleted.split_whitespace() {
        let (cell, digit) = candidate(word).ok_or_else(|| {
            let why = format!("'{}' is not a digit, a row and a column", excerpt(word));
            Cause::malformed("deleted candidate", why)
        })?;
        let index = layout.index_of(cell).ok_or(BoardError::OffBoard(cell))?;
        gone[index] = gone[index] | digit.into();
    }
    for ((cell, open), gone) in layout.cells().zip(open_candidates(position)).zip(gone) {
        if position.filled().given(cell).is_none() {
            // Empty notes would allow anything, so a dead cell keeps the digits that its houses bar.
            let notes = [open - gone, layout.digits() - gone].into_iter().find(|s| !s.is_empty());
            position.set_notes(cell, notes.ok_or(Cause::NoCandidate(cell))?)?;
        }
    }
    Ok(())
}
