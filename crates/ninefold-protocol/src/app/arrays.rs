//! Boards as the page holds them: flat arrays in reading order.

use ninefold::{Digit, Layout, Position};
use serde::Serialize;

use crate::board::Board;
use crate::failure::Failure;
use crate::lists::{Mask, mask_of};

/// The most digits that stay legible as notes on a phone.
const MAX_SIZE: usize = 16;
/// The most rows of overlapping grids that the techniques work on.
const MAX_ROWS: usize = ninefold::logic::MAX_SIZE;

/// A position, with 0 for a blank. The page sends it back as a [`Board`].
#[derive(Debug, Serialize)]
pub(crate) struct Arrays {
    rules: Layout,
    givens: Vec<u8>,
    pub entries: Vec<u8>,
    pub notes: Vec<Mask>,
}

impl From<&Position> for Arrays {
    /// For a position that has passed [`check_size`].
    fn from(position: &Position) -> Self {
        let cells = || position.layout().cells();
        Self {
            rules: position.layout().clone(),
            givens: position.puzzle().values().to_vec(),
            entries: cells().map(|cell| position.entry(cell).map_or(0, Digit::get)).collect(),
            notes: cells().map(|cell| mask_of(position.notes(cell))).collect(),
        }
    }
}

pub(super) fn check_size(layout: &Layout) -> Result<(), Failure> {
    let (size, most) = (layout.size(), if layout.is_overlapping() { MAX_ROWS } else { MAX_SIZE });
    if size > most {
        return Err(Failure::invalid(format!(
            "the board is {size}x{size}, but the app plays such boards up to {most}x{most}"
        )));
    }
    Ok(())
}

/// The position on `board`, if the app can play it.
pub(crate) fn playable(board: Board) -> Result<Position, Failure> {
    let position = board.record(&[])?.position;
    check_size(position.layout())?;
    Ok(position)
}
