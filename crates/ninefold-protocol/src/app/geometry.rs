//! A layout as tables, so that the page need not know what a house is.

use ninefold::figure::Figure;
use ninefold::{Cell, House, Layout};
use serde::Serialize;

use super::arrays::check_size;
use super::variants::KindListing;
use crate::failure::Failure;
use crate::response::Response;

/// A cell is its index in reading order.
#[derive(Debug, Serialize)]
pub(crate) struct Geometry {
    /// The number of rows, and of columns.
    size: usize,
    /// The number of digits, which is less only where grids overlap.
    digits: usize,
    /// The cells that lie between overlapping grids.
    holes: Vec<usize>,
    /// In one form for each board, however it was stated.
    rules: Layout,
    kinds: Vec<KindListing>,
    /// Each as its one line of text, for links.
    constraints: Vec<String>,
    houses: Vec<HouseCells>,
    peers: Vec<Vec<usize>>,
    figure: Figure,
}

#[derive(Debug, Serialize)]
struct HouseCells {
    #[serde(flatten)]
    house: House,
    name: String,
    cells: Vec<usize>,
}

pub(crate) fn geometry(layout: &Layout) -> Result<Response, Failure> {
    check_size(layout)?;
    let house_cells = |house: House| HouseCells {
        house,
        name: house.to_string(),
        cells: indices(layout, layout.cells_of(house)),
    };
    Ok(Response::Geometry(Geometry {
        size: layout.size(),
        digits: layout.digit_count(),
        holes: indices(layout, layout.cells().filter(|&cell| !layout.has_cell(cell)).collect()),
        rules: layout.clone(),
        kinds: layout.kinds().into_iter().map(KindListing::from).collect(),
        constraints: layout.constraints().iter().map(ToString::to_string).collect(),
        houses: layout.houses().map(house_cells).collect(),
        peers: layout.peers().into_iter().map(|peers| indices(layout, peers)).collect(),
        figure: Figure::new(layout),
    }))
}

pub(super) fn indices(layout: &Layout, cells: Vec<Cell>) -> Vec<usize> {
    cells.into_iter().filter_map(|cell| layout.index_of(cell)).collect()
}
