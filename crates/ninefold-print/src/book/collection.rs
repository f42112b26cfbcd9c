//! The puzzles that a book has taken, each with what it needs of a page.

use std::collections::HashMap;
use std::sync::Arc;

use ninefold::figure::{Figure, Inks};
use ninefold::{Cancel, Layout, Puzzle, RuleKind};

use super::design::{Design, Section};
use super::entry::Entry;
use super::metrics::{BoardKind, BoardNeeds, Metrics};
use super::repeats::Repeats;
use super::tiling::Tiling;
use super::wording::Wording;
use crate::board::{Symbols, cells_across, cells_down, constraint_kinds, look_for};
use crate::color::Color;
use crate::text::{Typesetter, Weight, checked};
use crate::{Look, Picture, PrintError};

const MOST_SECTIONS: usize = 200;

pub(super) struct Collection {
    pub design: Design,
    pub wording: Wording,
    /// With the widest inside margin that the book may come to need.
    pub metrics: Metrics,
    pub entries: Vec<(Entry, Arc<BoardNeeds>)>,
    /// The sections that the caller has begun, each with the index of its first entry.
    pub sections: Vec<(usize, Section)>,
    /// The design's pictures as they are printed.
    pictures: Vec<Picture>,
    repeats: Repeats,
    /// Puzzles that look alike share their needs, since working them out means setting type.
    known_needs: HashMap<Appearance, Arc<BoardNeeds>>,
}

/// All that a puzzle's needs depend on.
#[derive(PartialEq, Eq, Hash)]
struct Appearance {
    digits: usize,
    rows: usize,
    alphabet: String,
    kinds: Vec<RuleKind>,
    has_title: bool,
    /// The bits of [`BoardNeeds::span`] and [`BoardNeeds::smallest_type`].
    span: u32,
    smallest_type: Option<u32>,
}

impl Collection {
    pub fn new(mut design: Design) -> Result<Self, PrintError> {
        if design.for_print {
            design.grayscale |= !design.stock.has_color();
            design.parts.bookmarks = false;
        }
        let printed = |picture: &Picture| match picture.as_symbol(design.grayscale) {
            symbol if design.for_print => symbol.flattened(Color::WHITE),
            symbol => symbol,
        };
        Ok(Self {
            wording: Wording::new(&design)?,
            metrics: Metrics::new(&design)?,
            pictures: design.pictures.iter().map(printed).collect(),
            design,
            entries: Vec::new(),
            sections: Vec::new(),
            repeats: Repeats::default(),
            known_needs: HashMap::new(),
        })
    }

    pub fn begin_section(&mut self, section: Section) -> Result<(), PrintError> {
        if self.sections.len() == MOST_SECTIONS {
            return Err(PrintError::Sections(MOST_SECTIONS));
        }
        section.per_page.map(|count| Tiling::holding(BoardKind::Puzzle, count)).transpose()?;
        self.sections.push((self.entries.len(), section));
        Ok(())
    }

    pub fn exclude(&mut self, puzzle: &Puzzle, cancel: &Cancel) -> Result<(), PrintError> {
        Ok(self.repeats.exclude(puzzle, cancel)?)
    }

    pub fn add(&mut self, mut entry: Entry) -> Result<(), PrintError> {
        self.repeats.check(&entry)?;
        if !self.design.parts.titles {
            entry.title = None;
        }
        if let Some(title) = checked(entry.title.as_deref(), "puzzle's title")? {
            Typesetter::new(&self.design.font).one_line(title, Weight::Regular, f32::INFINITY)?;
        }
        let needs = self.needs_of(&entry)?;
        let per_page = self.sections.last().and_then(|(_, section)| section.per_page);
        self.metrics.check_fit(&self.design, &needs, per_page.or(self.design.per_page))?;
        self.repeats.insert(&entry, self.entries.len());
        self.entries.push((entry, needs));
        Ok(())
    }

    pub fn inks(&self) -> Inks {
        if self.design.grayscale { Inks::Gray } else { Inks::Color }
    }

    fn needs_of(&mut self, entry: &Entry) -> Result<Arc<BoardNeeds>, PrintError> {
        let layout = entry.puzzle.layout();
        let figure = Figure::with_inks(layout, self.inks());
        let span = cells_across(&figure).max(cells_down(&figure));
        let appearance = Appearance {
            digits: layout.digit_count(),
            rows: layout.size(),
            alphabet: entry.alphabet.to_string(),
            kinds: constraint_kinds(layout),
            has_title: entry.title.is_some(),
            span: span.to_bits(),
            smallest_type: figure.smallest_type().map(f32::to_bits),
        };
        if let Some(needs) = self.known_needs.get(&appearance) {
            return Ok(Arc::clone(needs));
        }
        let mut setter = Typesetter::new(&self.design.font);
        let look = look_for(layout, self.design.look, &entry.alphabet, &self.pictures)?;
        let size = layout.digit_count();
        let mut needs = BoardNeeds {
            size,
            rows: layout.size(),
            span,
            smallest_type: figure.smallest_type(),
            look,
            symbols: Symbols::new(&mut setter, look, &entry.alphabet, &self.pictures, size)?,
            lists_symbols: !self.pictures.is_empty()
                || matches!(look, Look::Shapes | Look::Colors)
                || (look == Look::Symbols && !entry.alphabet.is_standard()),
            has_title: appearance.has_title,
            key: Vec::new(),
            rules: self.wording.unseen_rules(layout),
            feet: Vec::new(),
        };
        for (kind, has_swatch) in key_of(layout) {
            needs.key.push((kind, has_swatch, setter.regular(self.wording.title_of(kind))?));
        }
        needs.feet = self.metrics.feet(&mut setter, &needs)?;
        let needs = Arc::new(needs);
        self.known_needs.insert(appearance, Arc::clone(&needs));
        Ok(needs)
    }
}

/// The kinds to name under a puzzle, and whether each has a swatch. Without any swatch there is no
/// key, since each clue's shape says what it is.
fn key_of(layout: &Layout) -> Vec<(RuleKind, bool)> {
    let seen = constraint_kinds(layout).into_iter().filter(|kind| kind.has_clues());
    let swatches: Vec<_> =
        seen.map(|kind| (kind, Figure::swatch(layout, kind, Inks::Gray))).collect();
    if swatches.iter().all(|(_, swatch)| swatch.is_none()) {
        return Vec::new();
    }
    let shows = |swatch: Figure| !swatch.is_blank();
    swatches.into_iter().map(|(kind, swatch)| (kind, swatch.is_some_and(shows))).collect()
}
