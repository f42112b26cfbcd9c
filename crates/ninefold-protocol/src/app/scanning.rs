//! Reading a picture that the browser has decoded.

use base64::prelude::{BASE64_STANDARD, Engine};
use ninefold::Digit;
use ninefold_scan::{Picture, Scan};
use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::handle::needs_full_engine;
use crate::response::Response;

/// The pixels to a cell in the straightened picture.
const CELL_SIDE: usize = 48;

/// Each an x and a y in pixels.
type Corners = [[f32; 2]; 4];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GreyPicture {
    width: u32,
    height: u32,
    /// A byte for each pixel, in Base64.
    shades: String,
}

#[derive(Debug, Serialize)]
pub(crate) struct ScannedGrid {
    givens: Vec<u8>,
    entries: Vec<u8>,
    doubts: Vec<usize>,
    is_sound: bool,
    corners: Corners,
    /// A square, as in [`GreyPicture::shades`].
    straightened: String,
}

pub(crate) fn scan(grey: &GreyPicture, corners: Option<Corners>) -> Result<Response, Failure> {
    needs_full_engine();
    if cfg!(all(feature = "packages", target_arch = "wasm32")) {
        return Err(Failure::invalid("the npm package reads no pictures"));
    }
    let shades = BASE64_STANDARD.decode(&grey.shades).map_err(Failure::invalid)?;
    let picture =
        Picture::from_shades(grey.width, grey.height, shades).map_err(Failure::invalid)?;
    let scans = match corners {
        Some(corners) => picture.scan_within(corners).map(|scan| vec![scan]),
        None => picture.scan(),
    };
    let grid = |scan: Scan| {
        let (position, layout) = (&scan.position, scan.position.layout());
        ScannedGrid {
            givens: position.puzzle().values().to_vec(),
            entries: layout
                .cells()
                .map(|cell| position.entry(cell).map_or(0, Digit::get))
                .collect(),
            doubts: scan.doubts.iter().map(|cell| cell.row() * 9 + cell.col()).collect(),
            is_sound: scan.is_sound,
            corners: scan.corners(),
            straightened: BASE64_STANDARD.encode(scan.straightened(&picture, CELL_SIDE)),
        }
    };
    Ok(Response::Scans(scans.map_err(Failure::invalid)?.into_iter().map(grid).collect()))
}
