//! How a run writes its records.

use ninefold::format::{Record, SourceFormat};
use ninefold::{Boxes, Layout, Rules};

use super::content::Content;
use super::format::Format;
use super::table::Table;

pub const ONLY_GIVENS: &str =
    "only the givens are written; --format json keeps entries and candidates";

pub struct Style {
    pub format: Format,
    /// Whether the user named the format.
    pub is_chosen: bool,
    /// Whether terminal colours may be used.
    pub colour: bool,
    pub content: Content,
    pub table: Table,
    /// Whether the output replaces an input.
    pub in_place: bool,
    /// The rules in the flags of a run that reads puzzles. A later run can state them again.
    pub stated_rules: Option<Rules>,
}

impl Style {
    /// What the format drops of the record's puzzle, as a warning.
    pub fn loss_of_puzzle(&self, record: &Record) -> Option<&'static str> {
        let layout = record.position.layout();
        if self.format.is_one_line()
            && matches!(layout.boxes(), Boxes::Regions(_))
            && !self.states(layout)
        {
            Some("one line cannot hold a jigsaw's regions; --format json can")
        } else if self.format.is_one_line() && self.stated_rules.is_some() && !self.states(layout) {
            Some("one line cannot hold the puzzle's rules; --format json can")
        } else if !self.format.holds_progress() && !record.position.is_untouched() {
            Some(ONLY_GIVENS)
        } else if !self.format.holds_symbols() && !record.alphabet.is_standard() {
            Some("this format is written in the usual digits, not the puzzle's symbols")
        } else {
            None
        }
    }

    /// What would be lost for good if the record's output replaced its input.
    pub fn loss_in_place(&self, record: &Record) -> Option<&'static str> {
        if self.is_chosen {
            // Whoever names a format accepts what it has no room for, short of the puzzle itself.
            return None;
        }
        let is_fitting = match record.source() {
            None => true,
            // A solution takes the place of a puzzle, however that was laid out.
            Some(SourceFormat::Grid) if !self.content.is_puzzle => true,
            Some(source) => Format::like(source) == Some(self.format),
        };
        if !is_fitting {
            Some("the file would change its format; name the new one with --format")
        } else if self.format.has_fields() {
            None
        } else if record.title.is_some() || !record.fields().is_empty() {
            Some("one line cannot hold a title or other fields; --format json can")
        } else {
            self.loss_of_puzzle(record)
        }
    }

    /// Whether the flags of this run give `layout` back.
    pub(super) fn states(&self, layout: &Layout) -> bool {
        let gives_layout =
            |rules: &Rules| rules.layout_of_size(layout.size()).as_ref() == Ok(layout);
        layout.is_classic() || self.stated_rules.as_ref().is_some_and(gives_layout)
    }
}
