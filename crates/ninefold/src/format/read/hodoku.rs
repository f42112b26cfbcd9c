//! HoDoKu's library lines: `:technique:digits:cells:deleted candidates:...`.

use super::line;
use crate::board::{BoardError, Cell, Digit, DigitSet, Position};
use crate::format::Record;
use crate::format::candidates::open_candidates;
use crate::format::characters::is_number;
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;

/// `None` if `text` is not such a line.
pub(super) fn read(text: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    let mut fields = text.strip_prefix(':')?.split(':');
    let (technique, _, cells) = (fields.next()?, fields.next()?, fields.next()?);
    technique.get(..4).filter(|code| is_number(code))?;
    Some(line::word(cells.trim(), stated).and_then(|mut record| {
        delete_candidates(&mut record.position, fields.next().unwrap_or_default())?;
        Ok(record)
    }))
}

/// `deleted` lists candidates as digit, row and column: `436` is the 4 in r3c6.
fn delete_candidates(position: &mut Position, deleted: &str) -> Result<(), Cause> {
    if deleted.trim().is_empty() {
        return Ok(());
    }
    let layout = position.layout().clone();
    let mut gone = vec![DigitSet::EMPTY; layout.cell_count()];
    for word in deleted.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] = word.as_bytes() else {
            let why = format!("'{}' is not a digit, a row and a column", excerpt(word));
            return Err(Cause::malformed("deleted candidate", why));
        };
        let cell = Cell::new(row - b'1', col - b'1');
        let index = layout.index_of(cell).ok_or(BoardError::OffBoard(cell))?;
        gone[index] = gone[index] | Digit::from_index(usize::from(digit - b'1')).into();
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
