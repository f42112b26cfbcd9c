//! The symmetries of the cells of a grid, sorted into conjugacy classes.
//!
//! A symmetry reorders the rows, reorders the columns, and may transpose. So the classes of the
//! whole group follow from those of the far smaller group of reorderings of one kind of line.

use rustc_hash::FxHashSet;

use super::Cells;
use crate::bits::ones;
use crate::cancel::{Cancel, Cancelled};
use crate::census::matrix::MAX_ORDER;

/// Where each row, or each column, goes. Places past the last line stay as they are.
type LineMap = [u8; MAX_ORDER];

const IDENTITY: LineMap = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/// Where each cell goes.
pub(super) struct CellMap(Vec<u8>);

impl CellMap {
    fn new(size: usize, rows: &LineMap, columns: &LineMap, transposed: bool) -> Self {
        let image = |cell: usize| {
            let (row, col) = (rows[cell / size], columns[cell % size]);
            if transposed { col * size as u8 + row } else { row * size as u8 + col }
        };
        Self((0..size * size).map(image).collect())
    }

    pub(super) fn is_identity(&self) -> bool {
        self.0.is_sorted()
    }

    pub(super) fn all_cells(&self) -> Cells {
        (1 << self.0.len()) - 1
    }

    pub(super) fn image(&self, cells: Cells) -> Cells {
        ones(cells).fold(0, |image, cell| image | 1 << self.0[cell])
    }
}

/// Symmetries that are the same but for the names of the lines, and so keep equally many grids.
pub(super) struct ConjugacyClass {
    pub(super) symmetry: CellMap,
    pub(super) size: u128,
    /// A cell, and symmetries that commute with `symmetry` and leave that cell in place.
    pub(super) pivot: usize,
    pub(super) commuting: Vec<CellMap>,
}

pub(super) fn conjugacy_classes(
    height: usize,
    width: usize,
    cancel: &Cancel,
) -> Result<Vec<ConjugacyClass>, Cancelled> {
    let (size, square) = (height * width, height == width);
    let of_rows = line_classes(size, height, cancel)?;
    let of_columns = line_classes(size, width, cancel)?;
    let mut classes = Vec::new();
    for (i, rows) in of_rows.iter().enumerate() {
        // Where there is transposition, it makes a pair of classes conjugate to its reverse.
        for (j, columns) in of_columns.iter().enumerate().skip(if square { i } else { 0 }) {
            let by_rows = rows.commuting.iter().map(|map| (map, &IDENTITY));
            let by_columns = columns.commuting.iter().map(|map| (&IDENTITY, map));
            let commuting = by_rows.chain(by_columns).map(|(a, b)| CellMap::new(size, a, b, false));
            classes.push(ConjugacyClass {
                symmetry: CellMap::new(size, &rows.map, &columns.map, false),
                size: rows.size * columns.size * if square && i != j { 2 } else { 1 },
                pivot: rows.pivot * size + columns.pivot,
                commuting: commuting.collect(),
            });
        }
    }
    if square {
        // The class of a transposing symmetry is settled by what doing it twice does to the rows.
        let line_maps: u128 = of_rows.iter().map(|class| class.size).sum();
        classes.extend(of_rows.iter().map(|twice| ConjugacyClass {
            symmetry: CellMap::new(size, &twice.map, &IDENTITY, true),
            size: twice.size * line_maps,
            pivot: twice.pivot * size + twice.pivot,
            commuting: twice.commuting.iter().map(|x| CellMap::new(size, x, x, false)).collect(),
        }));
    }
    Ok(classes)
}

/// A [`ConjugacyClass`] of the reorderings of one kind of line.
struct LineClass {
    map: LineMap,
    size: u128,
    pivot: usize,
    commuting: Vec<LineMap>,
}

/// For `size` lines in bands of `thickness`.
fn line_classes(
    size: usize,
    thickness: usize,
    cancel: &Cancel,
) -> Result<Vec<LineClass>, Cancelled> {
    let group = line_maps(size, thickness);
    let mut seen = FxHashSet::default();
    let mut classes = Vec::new();
    for map in &group {
        if seen.contains(map) {
            continue;
        }
        cancel.check()?;
        seen.extend(group.iter().map(|by| conjugate(map, by)));
        let centraliser: Vec<&LineMap> =
            group.iter().filter(|by| conjugate(map, by) == *map).collect();
        let fixing = |line: usize| centraliser.iter().filter(move |by| by[line] == line as u8);
        let pivot = (0..size).rev().max_by_key(|&line| fixing(line).count()).unwrap_or(0);
        classes.push(LineClass {
            map: *map,
            size: (group.len() / centraliser.len()) as u128,
            pivot,
            commuting: fixing(pivot).map(|&&by| by).collect(),
        });
    }
    Ok(classes)
}

/// Every reordering of the lines that keeps each band together.
fn line_maps(size: usize, thickness: usize) -> Vec<LineMap> {
    let mut maps = vec![IDENTITY];
    for line in 0..size {
        let band = |place: u8| usize::from(place) / thickness;
        let extend = |map: LineMap| {
            let fits = move |&place: &u8| {
                !map[..line].contains(&place)
                    && (line % thickness == 0 || band(place) == band(map[line - 1]))
            };
            (0..size as u8).filter(fits).map(move |place| {
                let mut map = map;
                map[line] = place;
                map
            })
        };
        maps = maps.into_iter().flat_map(extend).collect();
    }
    maps
}

/// `map` with its lines renamed by `by`.
fn conjugate(map: &LineMap, by: &LineMap) -> LineMap {
    let mut renamed = IDENTITY;
    for (&line, &image) in by.iter().zip(map) {
        renamed[usize::from(line)] = by[usize::from(image)];
    }
    renamed
}
