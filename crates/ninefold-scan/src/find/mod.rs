//! Finding the grids in a picture.
//!
//! Any patch of paper that is walled in like a cell is a seed. From a seed the lattice of lines is
//! followed a cell at a time, so it may bend with the page, and needs no outer border.

mod flat;
mod lattice;
mod lines;
mod seeds;

use self::lattice::{Finding, Lattice};
use self::lines::{Ink, Lines};
use crate::grid::Grid;
use crate::point::Quad;
use crate::{Picture, Scan, ScanError};

/// Seeds are sought on the layers whose longer side is in this range, the smallest first.
const LAYER_SIDES: std::ops::RangeInclusive<usize> = 400..=3300;
/// How many seeds of one layer are followed, and how many of them within one lattice that is no grid.
const MOST_SEEDS: usize = 48;
const SEEDS_FOR_A_LATTICE: usize = 3;
/// No more seeds of a layer are followed once their lattices have this many cells.
const MOST_CELLS: usize = 4000;
/// How often one grid is read, if it gives no sound puzzle.
const TRIES_AT_A_SITE: usize = 5;
/// A grid with less than this share of the largest one's side is taken for yesterday's answer.
const LEAST_SHARE_OF_LARGEST: f32 = 0.7;

/// The ways that one grid may lie, the likeliest first. Only reading them can tell.
pub(crate) type Placings = Vec<Grid>;

/// Reads a grid.
pub(crate) type Read<'a> = &'a dyn Fn(Placings) -> Result<Scan, ScanError>;

/// What `read` makes of each grid of a picture, in reading order. Where that is no sound puzzle, the
/// lattice may have gone astray, so other seeds are tried.
pub(crate) fn grids(picture: &Picture, read: Read) -> Result<Vec<Scan>, ScanError> {
    let mut search = Search { picture, read, sites: Vec::new(), other: None };
    for layer in picture.layers.iter().rev() {
        let side = layer.width.max(layer.height);
        if LAYER_SIDES.contains(&side) || (layer.scale == 1.0 && side < *LAYER_SIDES.start()) {
            for ink in [Ink::Dark, Ink::Light] {
                search.follow_seeds(&seeds::seeds(layer, ink), ink);
            }
        }
        if search.sites.iter().any(Site::is_settled) {
            break;
        }
    }
    let (scans, failures): (Vec<_>, Vec<_>) =
        in_reading_order(search.sites).into_iter().map(|site| site.scan).partition(Result::is_ok);
    match search.other {
        // An empty grid beside a puzzle is no fault.
        _ if !scans.is_empty() => scans.into_iter().collect(),
        _ if !failures.is_empty() => failures.into_iter().collect(),
        Some((_, [rows, columns])) => Err(ScanError::OtherGrid { rows, columns }),
        None => Err(ScanError::NoGrid),
    }
}

/// The grid whose corners lie about at `corners`.
pub(crate) fn grid_at(picture: &Picture, corners: Quad) -> Grid {
    let layer = picture.layer_for(corners.side() / 9.0);
    let fitted = |ink| Lattice::within(corners).fitted_grid(&Lines { layer, ink });
    let (dark, light) = (fitted(Ink::Dark), fitted(Ink::Light));
    if dark.1 >= light.1 { dark.0 } else { light.0 }
}

/// A place where a grid was found, and its best reading so far.
struct Site {
    outline: Quad,
    scan: Result<Scan, ScanError>,
    tries: usize,
}

impl Site {
    /// Whether reading the grid within `outline` would only repeat this one.
    fn is_at(&self, outline: &Quad) -> bool {
        let tenth_of_a_cell = outline.side() / 90.0;
        self.outline.0.iter().zip(outline.0).all(|(&own, it)| (own - it).length() < tenth_of_a_cell)
    }

    fn is_settled(&self) -> bool {
        self.tries >= TRIES_AT_A_SITE || self.scan.as_ref().is_ok_and(|scan| scan.is_sound)
    }
}

struct Search<'a> {
    picture: &'a Picture,
    read: Read<'a>,
    sites: Vec<Site>,
    /// The lattice of another size that has the most cells: their number, and its rows and columns.
    other: Option<(usize, [usize; 2])>,
}

impl Search<'_> {
    fn follow_seeds(&mut self, seeds: &[Quad], ink: Ink) {
        let (mut failed, mut followed, mut cells) = (Vec::<Lattice>::new(), 0, 0);
        for seed in seeds {
            let tries = failed.iter().filter(|lattice| lattice.has_cell_like(seed)).count();
            if tries >= SEEDS_FOR_A_LATTICE
                || self.sites.iter().any(|it| it.is_settled() && it.outline.contains(seed.middle()))
            {
                continue;
            }
            let mut lattice = self.follow(seed, ink);
            // Where the thin lines are faint, a whole box passes for a cell.
            if lattice.as_ref().is_some_and(Lattice::may_be_boxes) {
                let thirds = [(1.0, 1.0), (2.0, 1.0), (2.0, 2.0), (1.0, 2.0)];
                let middle = Quad(thirds.map(|(across, down)| seed.at(across / 3.0, down / 3.0)));
                lattice = self.follow(&middle, ink).or(lattice);
            }
            cells += lattice.as_ref().map_or(0, Lattice::cell_count);
            failed.extend(lattice);
            followed += 1;
            if followed == MOST_SEEDS || cells > MOST_CELLS {
                break;
            }
        }
    }

    fn follow(&mut self, seed: &Quad, ink: Ink) -> Option<Lattice> {
        let lines = Lines { layer: self.picture.layer_for(seed.side()), ink };
        let lattice = Lattice::grown(seed, &lines, self.picture)?;
        match lattice.finding(&lines, self.picture) {
            Finding::Grid(grid) => self.read(flat::placings(*grid, &lines, self.picture)),
            Finding::Other(size) => self.other = self.other.max(Some((size[0] * size[1], size))),
            Finding::Nothing => {}
        }
        Some(lattice)
    }

    fn read(&mut self, placings: Placings) {
        let outline = placings[0].outline();
        match self.sites.iter_mut().find(|site| site.outline.contains(outline.middle())) {
            None => self.sites.push(Site { outline, scan: (self.read)(placings), tries: 1 }),
            Some(site) if site.is_settled() => {}
            Some(site) if site.is_at(&outline) => site.tries += 1,
            Some(site) => {
                site.tries += 1;
                if let Ok(scan) = (self.read)(placings)
                    && !site.scan.as_ref().is_ok_and(|old| old.badness() <= scan.badness())
                {
                    (site.outline, site.scan) = (outline, Ok(scan));
                }
            }
        }
    }
}

fn in_reading_order(mut sites: Vec<Site>) -> Vec<Site> {
    let largest = sites.iter().map(|site| site.outline.side()).fold(0.0, f32::max);
    sites.retain(|site| site.outline.side() >= LEAST_SHARE_OF_LARGEST * largest);
    let middle = |site: &Site| site.outline.middle();
    sites.sort_by(|one, other| middle(one).y.total_cmp(&middle(other).y));
    for row in sites.chunk_by_mut(|one, next| middle(next).y - middle(one).y < largest / 2.0) {
        row.sort_by(|one, other| middle(one).x.total_cmp(&middle(other).x));
    }
    sites
}
