//! The requests that the app makes. `web/app/js/engine/protocol.js` mirrors their types.

mod arrays;
mod fixes;
mod geometry;
mod learn;
mod menus;
mod play;
mod variants;

pub(crate) use arrays::{Arrays, playable};
pub(crate) use fixes::{CellFix, fixes};
pub(crate) use geometry::{Geometry, geometry};
pub(crate) use learn::{StepOnBoard, explain, find, hint, practise};
pub(crate) use menus::{TechniqueListing, levels, techniques};
pub(crate) use play::{generate, inspect, read, solve};
pub(crate) use variants::{Composition, KindListing, compose, variants};
