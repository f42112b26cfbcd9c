//! What is known of a puzzle before its cells are read.

use super::Alphabet;
use super::error::{Cause, ReadError};
use crate::board::{Layout, Rules};

impl Alphabet {
    /// Gives `rules` the size of these symbols, unless they state one, which must then agree.
    pub fn fit(&self, rules: &mut Rules) -> Result<(), ReadError> {
        let stated = rules.stated_size().map_err(|error| ReadError::new(0, error.into()))?;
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
}

impl Stated {
    pub fn new(rules: Rules, alphabet: Option<Alphabet>) -> Result<Self, Cause> {
        let size = rules.stated_size()?.or(alphabet.as_ref().and_then(Alphabet::size));
        Ok(Self { rules, alphabet, size })
    }

    /// Adds the rules that a puzzle carries. Neither side's rules are dropped.
    pub fn with_rules(&self, mut own: Rules) -> Result<Self, Cause> {
        let has_boxes = |r: &Rules| r.latin || r.box_shape.is_some() || r.regions.is_some();
        let Some(size) = own.stated_size()?.or(self.size).filter(|_| has_boxes(&own)) else {
            own.latin |= self.rules.latin;
            own.box_shape.clone_from(&self.rules.box_shape);
            own.regions.clone_from(&self.rules.regions);
            return self.with_extra_houses(own);
        };
        let asked = self.rules.layout_of_size(size);
        if has_boxes(&self.rules) && asked?.boxes() != own.layout_of_size(size)?.boxes() {
            return Err(Cause::OtherBoxes);
        }
        self.with_extra_houses(own)
    }

    fn with_extra_houses(&self, mut own: Rules) -> Result<Self, Cause> {
        if let (Some(size), Some(_)) = (own.size, self.rules.size) {
            self.rules.layout_of_size(size)?;
        }
        own.size = own.size.or(self.rules.size);
        own.diagonal |= self.rules.diagonal;
        own.windoku |= self.rules.windoku;
        own.constraints.extend_from_slice(&self.rules.constraints);
        Self::new(own, self.alphabet.clone())
    }

    pub fn with_alphabet(&self, alphabet: Alphabet) -> Result<Self, Cause> {
        Self::new(self.rules.clone(), Some(alphabet))
    }

    /// The layout of a board with this many cells.
    pub fn layout(&self, cells: usize) -> Result<Layout, Cause> {
        let size = self.size.unwrap_or_else(|| nearest_size(cells));
        if cells != size * size {
            return Err(Cause::CellCount { found: cells, size });
        }
        match self.alphabet.as_ref().and_then(Alphabet::size) {
            Some(symbols) if symbols != size => Err(Cause::AlphabetSize { symbols, size }),
            _ => Ok(self.rules.layout_of_size(size)?),
        }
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
