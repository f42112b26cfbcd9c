//! The small engine that the app downloads first, which `cargo site` builds with
//! `--cfg ninefold_first_load`. It knows every rule by name, but only those of the houses by meaning,
//! and it reads few formats.
//!
//! It never answers differently from the full engine. Where it would need more, it stops, and the
//! app fetches the full engine and asks again.

/// Whether this is that build.
pub(crate) const IS_FIRST_LOAD: bool = cfg!(ninefold_first_load);

/// Stops the small engine, which lets the compiler leave out all that follows the call.
#[inline(always)]
pub(crate) fn needs_full_engine() {
    if IS_FIRST_LOAD {
        std::process::abort();
    }
}
