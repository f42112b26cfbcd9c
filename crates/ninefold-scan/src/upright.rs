//! Which way up a grid is.

use crate::Picture;
use crate::grid::{self, Grid};
use crate::network::{Chances, Network};

/// So many digits are looked at each way up.
const WITNESSES: usize = 24;
/// If no more of them than this look turned, no other way is tried.
const FEW_TURNED: f32 = 0.5;

/// The grid the right way up, and what its cells hold.
pub(crate) fn read(picture: &Picture, mut grid: Grid, network: &Network) -> (Grid, Vec<Chances>) {
    let mut tiles = grid.tiles(picture);
    let cells: Vec<Chances> = tiles.iter().map(|tile| network.read(tile)).collect();
    let mut witnesses: Vec<usize> = (0..cells.len()).collect();
    witnesses.sort_by(|&one, &other| cells[one].blank.total_cmp(&cells[other].blank));
    witnesses.truncate(WITNESSES);
    let mut best = (witnesses.iter().map(|&cell| cells[cell].turned).sum::<f32>(), 0);
    for turns in 1..4 {
        if best.0 > FEW_TURNED {
            witnesses.iter().for_each(|&cell| tiles[cell] = grid::turned(&tiles[cell]));
            let turned: f32 = witnesses.iter().map(|&cell| network.read(&tiles[cell]).turned).sum();
            best = if turned < best.0 { (turned, turns) } else { best };
        }
    }
    if best.1 == 0 {
        return (grid, cells);
    }
    (0..best.1).for_each(|_| grid = grid.turned());
    let cells = grid.tiles(picture).iter().map(|tile| network.read(tile)).collect();
    (grid, cells)
}
