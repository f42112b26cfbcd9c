//! Which way up a grid is.

use crate::grid::{self, Tile};
use crate::network::{Chances, Network};

/// So many digits are looked at each way up.
const WITNESSES: usize = 24;
/// If no more of them than this look turned, no other way is tried.
const FEW_TURNED: f32 = 0.5;

/// The quarter turns that bring a grid the right way up. `cells` are its `tiles`, read as they lie.
pub(crate) fn turns(tiles: &[Tile], cells: &[Chances], network: &Network) -> usize {
    let mut witnesses: Vec<usize> = (0..cells.len()).collect();
    witnesses.sort_by(|&one, &other| cells[one].blank.total_cmp(&cells[other].blank));
    witnesses.truncate(WITNESSES);
    let mut best = (witnesses.iter().map(|&cell| cells[cell].turned).sum::<f32>(), 0);
    let mut witnesses: Vec<Tile> = witnesses.iter().map(|&cell| tiles[cell]).collect();
    for turns in 1..4 {
        if best.0 > FEW_TURNED {
            witnesses.iter_mut().for_each(|tile| *tile = grid::turned(tile));
            let turned: f32 = witnesses.iter().map(|tile| network.read(tile).turned).sum();
            best = if turned < best.0 { (turned, turns) } else { best };
        }
    }
    best.1
}
