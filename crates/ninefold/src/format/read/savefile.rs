//! A saved game of Simon Tatham's puzzle collection: lines of `KEY:length:value`.

use crate::board::{Cell, Digit, DigitSet, Position};
use crate::format::error::Cause;
use crate::format::stated::Stated;
use crate::format::{Record, exchange, limits};

pub(super) const OPENING: &str = "SAVEFILE:";

#[derive(Debug, Default)]
pub(super) struct SaveFile {
    pub first_line: u64,
    entries: Vec<(String, String)>,
    bytes: usize,
}

impl SaveFile {
    pub fn new(first_line: u64) -> Self {
        Self { first_line, ..Self::default() }
    }

    /// Takes a line; `false` if it is no part of this save.
    pub fn read(&mut self, text: &str) -> bool {
        let entry =
            text.split_once(':').and_then(|(key, rest)| Some((key, rest.split_once(':')?.1)));
        let Some((key, value)) = entry else { return false };
        if text.starts_with(OPENING) || !key.trim().bytes().all(|byte| byte.is_ascii_uppercase()) {
            return false;
        }
        self.bytes += text.len();
        if self.bytes <= limits::LINE_MB << 20 {
            self.entries.push((key.trim().into(), value.trim().into()));
        }
        true
    }

    pub fn record(&self, stated: &Stated) -> Result<Record, Cause> {
        if self.bytes > limits::LINE_MB << 20 {
            return Err(Cause::TooLong("the saved game", limits::LINE_MB));
        }
        let get = |wanted: &str| {
            let entry = self.entries.iter().find(|(key, _)| key == wanted);
            entry
                .map(|(_, value)| value)
                .ok_or_else(|| Cause::malformed("saved game", format!("it has no {wanted}")))
        };
        let params = get("CPARAMS").or_else(|_| get("PARAMS"))?;
        let id = format!("{}.html#{params}:{}", get("GAME")?.to_lowercase(), get("DESC")?);
        let mut record = exchange::game_id(&id, stated)
            .unwrap_or(Err(Cause::NotRead("a save of another game")))?;
        // Moves past this state have been undone.
        let state: usize = get("STATEPOS").ok().and_then(|state| state.parse().ok()).unwrap_or(1);
        let moves = self
            .entries
            .iter()
            .filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(&key.as_str()));
        let start = record.position.clone();
        for (key, text) in moves.take(state.saturating_sub(1)) {
            if key == "RESTART" {
                record.position = start.clone();
            } else if key == "SOLVE" || play(&mut record.position, text).is_none() {
                record.position = start;
                record.warn(
                    "the saved moves are left out, since one is not a digit or a pencil mark",
                );
                break;
            }
        }
        Ok(record)
    }
}

/// `Rx,y,n` enters a digit, and `Px,y,n` switches a pencil mark. An `n` of 0 clears the cell.
fn play(position: &mut Position, text: &str) -> Option<()> {
    let (action, numbers) = text.split_at_checked(1)?;
    let numbers: Vec<u8> =
        numbers.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let &[col, row, value] = &numbers[..] else { return None };
    let cell = Cell::new(row, col);
    match (action, Digit::new(value)) {
        ("P", Some(digit)) => {
            let (notes, mark) = (position.notes(cell), DigitSet::from(digit));
            position
                .set_notes(cell, if notes.contains(digit) { notes - mark } else { notes | mark })
                .ok()
        }
        ("R" | "P", digit) => position.set_entry(cell, digit).ok(),
        _ => None,
    }
}
