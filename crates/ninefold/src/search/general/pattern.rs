//! Patterns that fill an empty board with little or no search.

use super::candidates::Candidates;
use super::meter::{Meter, SLICE, Stop};
use super::solutions::Solutions;
use crate::board::{DigitSet, House, Layout};

/// Stripes that can be filled at all are filled well within this.
const STRIPES_WORK: u64 = 2000 * SLICE;

/// A solution, if a pattern fits a board that has no more than its first row pinned.
pub(super) fn fill(candidates: &Candidates, meter: &mut Meter) -> Result<Option<Vec<u8>>, Stop> {
    let layout = &candidates.houses.layout;
    let confined = |pattern: Vec<u128>| {
        let allowed = pattern
            .iter()
            .zip(&candidates.digits)
            .map(|(&stripe, &digits)| DigitSet::from_bits(stripe) & digits);
        Candidates::new(candidates.houses, &Vec::from_iter(allowed)).ok()
    };
    if let Some(filled) = confined(shifted_rows(layout)) {
        return Ok(Some(filled.values()));
    }
    let is_balanced = |pattern: &Vec<u128>| {
        candidates.houses.cells.iter().all(|cells| {
            let mut masks: Vec<u128> = cells.iter().map(|&cell| pattern[cell as usize]).collect();
            masks.sort_unstable();
            masks.chunk_by(u128::eq).all(|alike| alike.len() == alike[0].count_ones() as usize)
        })
    };
    let Some(striped) = stripes(layout).find(is_balanced).and_then(confined) else {
        return Ok(None);
    };
    meter.trial(STRIPES_WORK, |meter| Ok(Solutions::first(striped, 0, meter)?.values().to_vec()))
}

/// A grid that suits boxes and windows, as one digit's bit a cell.
///
/// The digits form runs as long as a box is wide. The rows of a box take the runs in turn, and each
/// row rotates its runs. Rows that meet a window rotate alike, and rows with the same runs do not.
fn shifted_rows(layout: &Layout) -> Vec<u128> {
    let (height, width) = layout.box_shape();
    let (height, width) = (usize::from(height), usize::from(width));
    let windows = layout.houses().filter(|house| matches!(house, House::Window(_)));
    let mut tops: Vec<usize> = windows.map(|window| layout.cells_of(window)[0].row()).collect();
    tops.dedup();
    let mut next_spare = vec![tops.len(); height];
    let rotation = |row: usize| {
        tops.iter().position(|&top| (top..top + height).contains(&row)).unwrap_or_else(|| {
            next_spare[row % height] += 1;
            next_spare[row % height] - 1
        })
    };
    let rotations: Vec<usize> = (0..layout.size()).map(rotation).collect();
    // The first row is pinned, so it must not rotate.
    let digit = |row: usize, col: usize| {
        (row + col / width) % height * width + (col + width + rotations[row] - rotations[0]) % width
    };
    layout.cells().map(|cell| 1 << digit(cell.row(), cell.col())).collect()
}

/// Ways to confine each line of a box to a few digits, so that a box-shaped window anywhere has the
/// right number of cells for them. One that suits the diagonals too leaves only small searches.
fn stripes(layout: &Layout) -> impl Iterator<Item = Vec<u128>> {
    let (height, width) = layout.box_shape();
    let (height, width) = (usize::from(height), usize::from(width));
    let run = move |nth: usize| ((1_u128 << width) - 1) << (nth % height * width);
    let comb = move |nth: usize| (0..height).map(|at| 1_u128 << (at * width + nth % width)).sum();
    let across = (1..height).map(move |step| {
        layout.cells().map(|cell| run(step * cell.row() + cell.col() / width)).collect()
    });
    let steps_down = if height > 1 { 1..width } else { 0..0 };
    let down = steps_down.map(move |step| {
        layout.cells().map(|cell| comb(cell.col() + step * (cell.row() / height))).collect()
    });
    across.chain(down)
}
