//! The requests that the app makes. `web/app/js/engine/protocol.js` mirrors their types.

mod arrays;
mod geometry;
mod learn;
mod menus;
mod play;

pub(crate) use arrays::{Arrays, playable};
pub(crate) use geometry::{Geometry, geometry};
pub(crate) use learn::{Frame, explain, find, hint, practise};
pub(crate) use menus::{KindListing, TechniqueListing, kinds, levels, techniques};
pub(crate) use play::{generate, inspect, read, solve};
