//! Telling neat handwriting from print, which the network cannot always do from one cell.
//!
//! Each printed digit of a grid looks like the other printed ones of its kind, and a written one does not.

use crate::grid::{TILE, Tile};
use crate::network::Chances;

/// Tiles are compared within this many pixels of their sides, and up to so many pixels out of place.
const RIM: usize = 5;
const MOST_SHIFT: usize = 2;
/// A grid with fewer written digits than this is left as it is.
const FEWEST_WRITTEN: usize = 2;
/// A digit is unlike the print if it differs by this many times the usual difference, and some more.
const UNLIKE: f32 = 2.0;
const LEAST_DIFFERENCE: f32 = 0.04;
/// How much likelier that makes it that it was written.
const ODDS: f32 = 1000.0;

pub(crate) fn weigh(cells: &mut [Chances], tiles: &[Tile]) {
    let likely = |chances: &[f32; 9]| chances.iter().position(|&chance| chance > 0.5);
    if cells.iter().filter_map(|cell| likely(&cell.written)).count() < FEWEST_WRITTEN {
        return;
    }
    let printed: Vec<(usize, usize)> =
        (0..cells.len()).filter_map(|cell| Some((cell, likely(&cells[cell].printed)?))).collect();
    let from_nearest = |&(cell, digit): &(usize, usize)| {
        // It is held only to those that are more surely printed, since two written ones are alike too.
        let is_model = |other: &&(usize, usize)| {
            other.1 == digit && cells[other.0].written[digit] < cells[cell].written[digit]
        };
        let models = printed.iter().filter(is_model);
        Some((
            cell,
            digit,
            models.map(|it| difference(&tiles[cell], &tiles[it.0])).reduce(f32::min)?,
        ))
    };
    let mut differences: Vec<(usize, usize, f32)> =
        printed.iter().filter_map(from_nearest).collect();
    differences.sort_by(|one, other| one.2.total_cmp(&other.2));
    let Some(&(.., usual)) = differences.get(differences.len() / 2) else { return };
    for &(cell, digit, _) in
        differences.iter().filter(|it| it.2 > UNLIKE * usual + LEAST_DIFFERENCE)
    {
        // The digit is as likely as it was. Only who put it there changes.
        let (printed, written) = (cells[cell].printed[digit], cells[cell].written[digit]);
        let scale = (printed + written) / (printed + written * ODDS);
        (cells[cell].printed[digit], cells[cell].written[digit]) =
            (printed * scale, written * ODDS * scale);
    }
}

/// From 0 for tiles that are alike, to 1 for those that share no ink.
fn difference(one: &Tile, other: &Tile) -> f32 {
    let window = |tile: &Tile, left: usize, top: usize| -> Vec<f32> {
        let rows = tile.chunks(TILE).skip(top).take(TILE - 2 * RIM);
        rows.flat_map(|row| &row[left..][..TILE - 2 * RIM]).map(|ink| ink.max(0.0)).collect()
    };
    let product =
        |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
    let (one, places) = (window(one, RIM, RIM), RIM - MOST_SHIFT..=RIM + MOST_SHIFT);
    let likeness = |(left, top)| {
        let other = window(other, left, top);
        product(&one, &other) / (product(&one, &one) * product(&other, &other)).sqrt()
    };
    let shifts = places.clone().flat_map(|top| places.clone().map(move |left| (left, top)));
    1.0 - shifts.map(likeness).fold(0.0, f32::max)
}
