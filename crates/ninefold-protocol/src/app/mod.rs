//! The requests that the app makes. `web/app/js/engine/protocol.js` mirrors their types.

mod arrays;
mod fixes;
mod geometry;
mod learn;
mod menus;
mod play;
mod scanning;
mod setting;
mod sharing;
mod sums;
mod variants;

pub(crate) use arrays::{Arrays, playable};
pub(crate) use fixes::{CellFix, fixes};
pub(crate) use geometry::{Geometry, geometry};
pub(crate) use learn::{StepOnBoard, explain, find, hint, practise};
pub(crate) use menus::{TechniqueListing, levels, techniques};
pub(crate) use play::{count, generate, inspect, read, solve};
pub(crate) use scanning::{GreyPicture, ScannedGrid, scan};
pub(crate) use setting::{Clues, conflict, spare_clues, true_candidates};
pub(crate) use sharing::{Credits, sudokupad_link};
pub(crate) use sums::{Sums, sums};
pub(crate) use variants::{KindListing, compose, recipe, variants};
