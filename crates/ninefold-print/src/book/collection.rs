//! The puzzles that a book has taken, each with what it needs of a page.

use std::collections::HashMap;
use std::sync::Arc;

use ninefold::canon::Key;
use ninefold::figure::Figure;

use super::design::Design;
use super::entry::Entry;
use super::metrics::{BoardNeeds, Metrics};
use super::wording;
use crate::PrintError;
use crate::board::{Symbols, cells_across, cells_down};
use crate::text::Typesetter;

pub(super) struct Collection {
    pub design: Design,
    pub metrics: Metrics,
    pub entries: Vec<(Entry, Arc<BoardNeeds>)>,
    /// The index of the entry that has each canonical form.
    places: HashMap<Key, usize>,
    /// Puzzles that look alike share their needs, since working them out means setting type.
    known_needs: HashMap<Appearance, Arc<BoardNeeds>>,
}

/// All that a puzzle's needs depend on.
#[derive(PartialEq, Eq, Hash)]
struct Appearance {
    size: usize,
    alphabet: String,
    rules: String,
    /// The bits of [`BoardNeeds::span`].
    span: u32,
}

impl Collection {
    pub fn new(design: Design) -> Result<Self, PrintError> {
        Ok(Self {
            metrics: Metrics::new(&design)?,
            design,
            entries: Vec::new(),
            places: HashMap::new(),
            known_needs: HashMap::new(),
        })
    }

    pub fn add(&mut self, entry: Entry) -> Result<(), PrintError> {
        if let Some(&earlier) = self.places.get(&entry.key) {
            return Err(PrintError::Repeat(earlier));
        }
        let needs = self.needs_of(&entry)?;
        self.places.insert(entry.key, self.entries.len());
        self.entries.push((entry, needs));
        Ok(())
    }

    /// Fails if the design cannot print `entry` legibly.
    fn needs_of(&mut self, entry: &Entry) -> Result<Arc<BoardNeeds>, PrintError> {
        let layout = entry.puzzle.layout();
        let figure = Figure::new(layout);
        let (size, span) = (layout.digit_count(), cells_across(&figure).max(cells_down(&figure)));
        let appearance = Appearance {
            size,
            alphabet: entry.alphabet.to_string(),
            rules: wording::unseen_rules(layout),
            span: span.to_bits(),
        };
        if let Some(needs) = self.known_needs.get(&appearance) {
            return Ok(Arc::clone(needs));
        }
        let mut setter = Typesetter::new(&self.design.font);
        let (rules, has_key) = (appearance.rules.clone(), entry.needs_key(self.design.look));
        let needs = Arc::new(BoardNeeds {
            size,
            span,
            symbols: Symbols::new(&mut setter, self.design.look, &entry.alphabet, size)?,
            has_key,
            feet: self.metrics.feet(&mut setter, has_key, &rules)?,
            rules,
        });
        self.metrics.check_fit(&self.design, &needs)?;
        self.known_needs.insert(appearance, Arc::clone(&needs));
        Ok(needs)
    }
}
