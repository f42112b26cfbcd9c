//! The Ninefold app, for `ninefold play` to serve: its files, and the answers to its requests.
//!
//! The page and the engine always ship together, so all of this crate is private to Ninefold, and
//! may change in any release.

#![doc(hidden)]

use include_dir::{Dir, include_dir};
pub use ninefold_protocol::answer;

static APP: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/app");

/// The file of the app at `path`, such as `index.html`.
///
/// ```
/// assert!(ninefold_web::file("index.html").is_some());
/// assert!(ninefold_web::file("../Cargo.toml").is_none());
/// ```
pub fn file(path: &str) -> Option<&'static [u8]> {
    APP.get_file(path).map(include_dir::File::contents)
}

/// The `Content-Type` of the file at `path`.
pub fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}
