//! Photographs and screenshots as input.

use std::io::Read;

use ninefold::Rules;
use ninefold::format::{ReadError, Record};
use ninefold_scan::{Picture, Scan};

/// A message names this many doubts at most.
const MOST_NAMED: usize = 10;

/// Each grid of the picture that `file` holds.
pub fn scan(file: impl Read) -> Result<Vec<Scan>, ReadError> {
    let mut bytes = Vec::new();
    // One byte more shows that the limit is passed.
    file.take(Picture::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| ReadError::of_picture(format_args!("cannot read: {cause}")))?;
    Picture::decode(&bytes).and_then(|picture| picture.scan()).map_err(ReadError::of_picture)
}

/// What the user has to check, if anything.
pub fn doubts_of(scan: &Scan) -> Option<String> {
    let reading = |&cell| match scan.position.filled().given(cell) {
        Some(digit) => format!("{cell} ({digit})"),
        None => format!("{cell} (blank)"),
    };
    let mut cells: Vec<String> = scan.doubts.iter().take(MOST_NAMED).map(reading).collect();
    if scan.doubts.len() > MOST_NAMED {
        cells.push(format!("and {} more", scan.doubts.len() - MOST_NAMED));
    }
    let lead = if scan.is_sound {
        "the reading is in doubt at"
    } else {
        "as read, the puzzle has no solution or several, so it is misread or no classic Sudoku; check"
    };
    (!cells.is_empty()).then(|| format!("{lead} {}", cells.join(", ")))
}

/// The records of a picture, for a command that must not go on from a reading that may be wrong.
pub(super) fn sure_records(file: impl Read, stated: &Rules) -> Vec<Result<Record, ReadError>> {
    if !stated.layout_of_size(9).is_ok_and(|layout| layout.is_classic()) {
        let cause = "a picture is read as a classic 9x9: for other rules, pipe `ninefold scan` into this command";
        return vec![Err(ReadError::of_picture(cause))];
    }
    let record = |scan: Scan| match doubts_of(&scan) {
        None => Ok(scan.position.into()),
        Some(doubts) => Err(ReadError::of_picture(format_args!(
            "{doubts}. To go on, save what `ninefold scan --format json` writes, mend it, and give that file"
        ))),
    };
    scan(file)
        .map_or_else(|error| vec![Err(error)], |scans| scans.into_iter().map(record).collect())
}
