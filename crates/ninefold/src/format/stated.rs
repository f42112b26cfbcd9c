//! What is known of a puzzle before its cells are read.

use std::ops::RangeBounds;

use super::Alphabet;
use super::error::{Cause, ReadError};
use crate::board::{Layout, LayoutError, RuleKind, Rules};

impl Alphabet {
    /// Gives `rules` the size of these symbols, unless they state one, which must then agree.
    pub fn fit(&self, rules: &mut Rules) -> Result<(), ReadError> {
        let stated = rules.stated_size().map_err(|error| ReadError::new(0, error.into()))?;
        let stated = if rules.grids.is_empty() { stated } else { Some(9) };
        match (self.size(), stated) {
            (Some(symbols), Some(size)) if symbols != size => {
                return Err(ReadError::new(0, Cause::AlphabetSize { symbols, size }));
            }
            (symbols, None) => rules.size = symbols,
            _ => {}
        }
        Ok(())
    }
}

/// The rules and symbols that the user or the file has stated.
#[derive(Clone, Debug, Default)]
pub(super) struct Stated {
    pub rules: Rules,
    /// `None` leaves the symbols to be recognised.
    pub alphabet: Option<Alphabet>,
    pub size: Option<usize>,
    /// The rules that have been named, and need clues or regions as well.
    pub awaited: Vec<RuleKind>,
}

impl Stated {
    pub fn new(rules: Rules, alphabet: Option<Alphabet>) -> Result<Self, Cause> {
        let size = rules.stated_size()?.or(alphabet.as_ref().and_then(Alphabet::size));
        Ok(Self { rules, alphabet, size, awaited: Vec::new() })
    }

    /// Adds the rules that a puzzle carries. Neither side's rules are dropped.
    pub fn with_rules(&self, own: Rules) -> Result<Self, Cause> {
        let mut outer = self.rules.clone();
        if let (Some(wanted), Some(found)) = (outer.size, own.size)
            && wanted != found
        {
            return Err(LayoutError::SizeMismatch { rule: "size", wanted, found }.into());
        }
        if has_boxes(&outer)
            && has_boxes(&own)
            && let Some(size) = own.stated_size()?.or(self.size)
        {
            if outer.layout_of_size(size)?.boxes() != own.layout_of_size(size)?.boxes() {
                return Err(Cause::OtherBoxes);
            }
            (outer.latin, outer.box_shape, outer.regions) = (false, None, None);
            outer.grids.clear();
        }
        let stated = Self::new(own.merged(&outer), self.alphabet.clone())?;
        Ok(Self { awaited: self.awaited.clone(), ..stated })
    }

    pub fn with_alphabet(&self, alphabet: Alphabet) -> Result<Self, Cause> {
        Ok(Self { awaited: self.awaited.clone(), ..Self::new(self.rules.clone(), Some(alphabet))? })
    }

    /// Whether the boxes are stated, or that there are none.
    pub fn has_boxes(&self) -> bool {
        has_boxes(&self.rules)
    }

    /// Whether a jigsaw has been named, but not its regions.
    pub fn awaits_regions(&self) -> bool {
        self.rules.regions.is_none() && self.awaited.iter().any(is_jigsaw)
    }

    /// Fails if a rule was named whose clues are not in `layout`.
    pub fn check_clues(&self, layout: &Layout) -> Result<(), Cause> {
        match self.awaited.iter().find(|kind| !layout.kinds().contains(kind)) {
            Some(kind) if is_jigsaw(kind) => Err(Cause::NoRegions),
            Some(&kind) => Err(LayoutError::NeedsClues(kind).into()),
            None => Ok(()),
        }
    }

    /// The layout of a board with this many cells.
    pub fn layout(&self, cells: usize) -> Result<Layout, Cause> {
        let size = self.size.unwrap_or_else(|| nearest_size(cells));
        if cells != size * size {
            return Err(Cause::CellCount { found: cells, size });
        }
        let layout = self.rules.layout_of_size(size);
        let size = layout.as_ref().map_or(size, Layout::digit_count);
        match self.alphabet.as_ref().and_then(Alphabet::size) {
            Some(symbols) if symbols != size => Err(Cause::AlphabetSize { symbols, size }),
            _ => Ok(layout?),
        }
    }

    /// `cells` with a blank for each hole, if they are just the real cells of these `rows` of
    /// overlapping grids.
    pub fn with_holes<'a, T: Clone + From<&'a str>>(
        &self,
        cells: &[T],
        rows: impl RangeBounds<usize>,
    ) -> Option<Vec<T>> {
        if self.rules.grids.is_empty() {
            return None;
        }
        let (layout, mut cells) = (self.rules.layout().ok()?, cells.iter().cloned());
        let places = layout.cells().filter(|cell| rows.contains(&cell.row()));
        let content = |cell| if layout.has_cell(cell) { cells.next() } else { Some(".".into()) };
        let whole = places.map(content).collect::<Option<_>>()?;
        cells.next().is_none().then_some(whole)
    }

    /// Whether 81 digits and blanks make a classic puzzle.
    pub fn allows_classic(&self) -> bool {
        self.alphabet.is_none() && self.layout(81).is_ok_and(|layout| layout.is_classic())
    }

    /// Whether `text` was stated to be a symbol, whatever else it usually means.
    pub fn is_symbol(&self, text: &str) -> bool {
        self.alphabet.as_ref().is_some_and(|a| a.size().is_some() && a.value_of(text).is_some())
    }

    pub fn is_symbol_char(&self, c: char) -> bool {
        self.alphabet.is_some() && self.is_symbol(c.encode_utf8(&mut [0; 4]))
    }
}

fn has_boxes(rules: &Rules) -> bool {
    rules.latin || rules.box_shape.is_some() || rules.regions.is_some() || !rules.grids.is_empty()
}

fn is_jigsaw(kind: &RuleKind) -> bool {
    kind.name() == "jigsaw"
}

/// The size that was most likely meant by this many cells.
fn nearest_size(cells: usize) -> usize {
    let side = cells.isqrt();
    match cells {
        _ if side * side == cells && cells > 0 => side,
        0..=11 | 41..=130 => 9,
        12..=20 => 4,
        21..=40 => 6,
        _ => side + usize::from(cells - side * side > side),
    }
}
