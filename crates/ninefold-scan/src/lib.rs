//! Reads a classic 9x9 Sudoku from a photograph or a screenshot, with no network and no other files.
//!
//! ```
//! use ninefold_scan::Picture;
//!
//! let file = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/pictures/half-solved.jpg"))?;
//! let scans = Picture::decode(&file)?.scan()?;
//! assert!(scans[0].position.puzzle().to_string().starts_with("53..7...."));
//! assert!(scans[0].doubts.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "decode")]
mod decode;
mod error;
mod find;
mod grid;
mod likeness;
mod network;
mod picture;
mod point;
mod reading;
#[cfg(test)]
mod tests;
mod upright;

use ninefold::{Cell, Digit, Layout, Position, Puzzle};

pub use self::error::ScanError;
use self::find::Placings;
use self::grid::Grid;
use self::network::Network;
pub use self::picture::Picture;
use self::point::{Point, Quad};
use self::reading::Reading;

/// What one grid of a picture was read as.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scan {
    /// The printed digits as givens, and the handwritten ones as entries. Pencil marks are left out.
    pub position: Position,
    /// The cells to check by eye, in reading order.
    pub doubts: Vec<Cell>,
    /// Whether the givens have exactly one solution. If not, there are always doubts.
    pub is_sound: bool,
    grid: Grid,
}

impl Picture {
    /// Reads each grid, in reading order. One that is much smaller than another is left out.
    pub fn scan(&self) -> Result<Vec<Scan>, ScanError> {
        let network = Network::new();
        find::grids(self, &|placings| Scan::best_of(self, placings, &network))
    }

    /// Reads the grid whose outer corners are about at `corners`, which go round it either way.
    /// Each is an x and a y in pixels.
    #[doc(hidden)]
    pub fn scan_within(&self, corners: [[f32; 2]; 4]) -> Result<Scan, ScanError> {
        let mut quad = Quad(corners.map(|[x, y]| Point { x, y }));
        if quad.area() < 0.0 {
            quad.0.swap(1, 3);
        }
        if !quad.is_convex() || !quad.0.iter().all(|&corner| self.shows(corner, quad.side() / 9.0))
        {
            return Err(ScanError::Corners);
        }
        Scan::of(self, find::grid_at(self, quad), &Network::new())
    }
}

impl Scan {
    /// Reads a grid in each way that it may lie, until one leaves no doubt.
    fn best_of(
        picture: &Picture,
        placings: Placings,
        network: &Network,
    ) -> Result<Self, ScanError> {
        let (mut scans, mut failure) = (Vec::<Self>::new(), None);
        for grid in placings {
            match Self::of(picture, grid, network) {
                Ok(scan) => scans.push(scan),
                Err(error) => failure = failure.or(Some(error)),
            }
            // Of the placings that are not a whole cell off, there are two, and they come first.
            if scans.last().is_some_and(|it| it.doubts.is_empty())
                || (scans.len() >= 2 && scans.iter().any(|it| it.is_sound))
            {
                break;
            }
        }
        let best = scans.iter().min_by_key(|it| it.badness());
        let mut best = best.ok_or(failure.unwrap_or(ScanError::NoGrid))?.clone();
        // Two sound readings that differ leave a doubt, however sure either is.
        let is_disputed = |cell: &Cell| {
            let digit = |scan: &Self| scan.position.filled().given(*cell);
            best.doubts.contains(cell)
                || scans.iter().any(|it| it.is_sound && digit(it) != digit(&best))
        };
        best.doubts = Layout::classic().cells().filter(is_disputed).collect();
        Ok(best)
    }

    fn of(picture: &Picture, mut grid: Grid, network: &Network) -> Result<Self, ScanError> {
        let read = |grid: &Grid| {
            let tiles = grid.tiles(picture);
            let cells: Vec<_> = tiles.iter().map(|tile| network.read(tile)).collect();
            (tiles, cells)
        };
        let (mut tiles, mut cells) = read(&grid);
        if let turns @ 1.. = upright::turns(&tiles, &cells, network) {
            (0..turns).for_each(|_| grid = grid.turned());
            (tiles, cells) = read(&grid);
        }
        likeness::weigh(&mut cells, &tiles);
        let Reading { givens, entries, doubts, is_sound } = Reading::of(cells)?;
        let puzzle = Puzzle::new(Layout::classic(), &givens).expect("digits run to 9");
        let (mut position, cell) =
            (Position::from(puzzle), |it: usize| Cell::new(it as u8 / 9, it as u8 % 9));
        for (index, digit) in entries.into_iter().enumerate().filter(|&(_, digit)| digit != 0) {
            position.set_entry(cell(index), Digit::new(digit)).expect("an entry has no given");
        }
        Ok(Self { position, doubts: doubts.into_iter().map(cell).collect(), is_sound, grid })
    }

    /// Of two readings of one grid, the one with less is kept. Among unsound ones few doubts are no
    /// merit, since a grid that is a whole cell off reads as clearly as the true one.
    fn badness(&self) -> usize {
        if self.is_sound { self.doubts.len() } else { usize::MAX }
    }

    /// Where the grid's corners are in the picture, clockwise from its own top left.
    #[doc(hidden)]
    pub fn corners(&self) -> [[f32; 2]; 4] {
        self.grid.outline().0.map(|Point { x, y }| [x, y])
    }

    /// The grid as a square of shades of grey, row by row, with `cell_side` pixels to a cell.
    #[doc(hidden)]
    pub fn straightened(&self, picture: &Picture, cell_side: usize) -> Vec<u8> {
        let cells: Vec<_> = (0..81).map(|it| self.grid.shades(picture, it, cell_side)).collect();
        let mut shades = Vec::new();
        for (row, y) in cells.chunks(9).flat_map(|row| (0..cell_side).map(move |y| (row, y))) {
            let line = row.iter().flat_map(|cell| &cell[y * cell_side..][..cell_side]);
            shades.extend(line.map(|&shade| shade as u8));
        }
        shades
    }
}
