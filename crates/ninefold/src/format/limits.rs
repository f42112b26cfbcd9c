//! What bounds a reader's memory. `docs/formats.md` states the same figures.

/// Megabytes in a line of text or a CSV row.
pub(super) const LINE_MB: usize = 1;
/// Megabytes in a JSON value or an XML tag, and so in any line.
pub(super) const DOCUMENT_MB: usize = 16;
pub(super) const JSON_DEPTH: usize = 64;
/// Items in a JSON value, or cells in a spreadsheet of grids.
pub(super) const VALUES: usize = 2_000_000;
