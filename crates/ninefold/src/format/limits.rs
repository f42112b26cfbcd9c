//! What bounds a reader's memory. `docs/formats.md` states the same figures.

/// Megabytes in a line of text or a CSV row.
pub(super) const LINE_MB: usize = 1;
/// Megabytes in an XML tag, a JSON value or an item of a long list, and in any other line.
pub(super) const DOCUMENT_MB: usize = 16;
pub(super) const JSON_DEPTH: usize = 64;
/// Items in a list that is read whole, or cells in a spreadsheet of grids.
pub(super) const VALUES: usize = 2_000_000;
