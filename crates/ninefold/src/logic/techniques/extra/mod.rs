//! The patterns that experts use beyond the standard set. No level depends on them, and they are
//! sought only on boards up to 11x11.

mod aligned_pair;
mod branches;
mod cell_cover;
mod complex_fish;
mod exocet;
mod fireworks;
mod forcing;
mod medusa;
mod multi_coloring;
mod nine;
mod overlay;
mod tridagon;
mod wxyz_wing;

pub(crate) use aligned_pair::aligned_pair_exclusion;
pub(crate) use cell_cover::{msls, sk_loop};
pub(crate) use complex_fish::{franken_fish, mutant_fish};
pub(crate) use exocet::exocet;
pub(crate) use fireworks::fireworks;
pub(crate) use forcing::{cell_forcing_chain, kraken_fish, region_forcing_chain};
pub(crate) use medusa::medusa;
pub(crate) use multi_coloring::multi_coloring;
pub(crate) use overlay::pattern_overlay;
#[cfg(test)]
pub(crate) use overlay::ways_to_place;
pub(crate) use tridagon::tridagon;
pub(crate) use wxyz_wing::wxyz_wing;
