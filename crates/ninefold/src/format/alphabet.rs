use std::fmt;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::characters::{is_frame_or_dot, tidy};
use super::numbers::numbers;
use crate::board::{Digit, Layout, Puzzle};

/// The usual symbols, which are also the most that a `line` can show.
pub(super) const STANDARD: &str = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The symbols that show the digits: by default 1-9 then A-Z, and numbers past 35.
///
/// ```
/// use ninefold::{Puzzle, format::Alphabet};
///
/// let puzzle: Puzzle = "1..4.4......4..1".parse()?;
/// assert_eq!(Alphabet::new("WORD")?.line(&puzzle), "W..D.D......D..W");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Alphabet(Option<Arc<[String]>>);

/// Why some text is no alphabet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the variant's documentation")]
pub enum AlphabetError {
    #[error("an alphabet takes 1 to {max} symbols, not {0}", max = Layout::MAX_SIZE)]
    Length(usize),
    #[error("the symbol '{0}' is in the alphabet twice")]
    Repeated(String),
    #[error("'{}' cannot be a symbol: it would be read as a blank or a border, or join its neighbour", .0.escape_debug())]
    Reserved(String),
}

impl Alphabet {
    /// One symbol for each character of `symbols` as a person sees it, so emoji count once.
    /// White space is ignored.
    pub fn new(symbols: &str) -> Result<Self, AlphabetError> {
        let symbols = tidy(symbols);
        let symbols: Vec<&str> =
            symbols.split_whitespace().flat_map(|word| word.graphemes(true)).collect();
        if !(1..=Layout::MAX_SIZE).contains(&symbols.len()) {
            return Err(AlphabetError::Length(symbols.len()));
        }
        for (index, &symbol) in symbols.iter().enumerate() {
            let joins = symbol.repeat(2).graphemes(true).count() != 2;
            if joins || symbol.chars().any(|c| c.is_control() || is_frame_or_dot(c)) {
                return Err(AlphabetError::Reserved(symbol.into()));
            }
            if symbols[..index].iter().any(|earlier| bare(earlier) == bare(symbol)) {
                return Err(AlphabetError::Repeated(symbol.into()));
            }
        }
        Ok(Self::from_symbols(symbols))
    }

    pub(super) fn from_symbols(symbols: impl IntoIterator<Item = impl ToString>) -> Self {
        Self(Some(symbols.into_iter().map(|symbol| symbol.to_string()).collect()))
    }

    /// The number of symbols; `None` for the default alphabet, which suits every size.
    pub fn size(&self) -> Option<usize> {
        self.0.as_ref().map(|symbols| symbols.len())
    }

    /// Whether the symbols are the usual ones.
    pub fn is_standard(&self) -> bool {
        self.0.as_ref().is_none_or(|symbols| STANDARD.starts_with(&symbols.concat()))
    }

    /// How `digit` is shown on a board with `size` digits.
    pub fn symbol(&self, digit: Digit, size: usize) -> String {
        self.text_of(digit, size).map_or_else(|| digit.to_string(), str::to_owned)
    }

    /// The givens of `puzzle` in the `line` format: one symbol a cell and `.` for a blank, or past
    /// 35 symbols as [`numbers`].
    pub fn line(&self, puzzle: &Puzzle) -> String {
        let size = puzzle.layout().digit_count();
        if size > STANDARD.len() {
            return numbers(puzzle);
        }
        if self.0.is_none() && size <= 9 {
            // A long list of solutions spends much of its time here.
            let symbol = |&value: &u8| if value == 0 { b'.' } else { b'0' + value };
            return String::from_utf8(puzzle.values().iter().map(symbol).collect())
                .unwrap_or_default();
        }
        let symbol = |&value: &u8| Digit::new(value).and_then(|digit| self.text_of(digit, size));
        puzzle.values().iter().map(|value| symbol(value).unwrap_or(".")).collect()
    }

    /// `None` where the digit is shown as a number.
    pub(super) fn text_of(&self, digit: Digit, size: usize) -> Option<&str> {
        let index = digit.index();
        match &self.0 {
            Some(symbols) if symbols.len() >= size => symbols.get(index).map(String::as_str),
            _ if size <= STANDARD.len() => STANDARD.get(index..=index),
            _ => None,
        }
    }

    /// The value that `symbol` stands for, in either case unless the alphabet tells them apart.
    pub(super) fn value_of(&self, symbol: &str) -> Option<u8> {
        let Some(symbols) = &self.0 else {
            let &[byte] = symbol.as_bytes() else { return None };
            return char::from(byte).to_digit(36).map(|value| value as u8).filter(|&v| v > 0);
        };
        let index = symbols.iter().position(|known| bare(known) == bare(symbol)).or_else(|| {
            let folded = || symbol.chars().flat_map(char::to_uppercase);
            symbols.iter().position(|known| known.chars().flat_map(char::to_uppercase).eq(folded()))
        })?;
        Some(index as u8 + 1)
    }
}

/// Keyboards differ on whether an emoji ends in a variation selector.
fn bare(symbol: &str) -> &str {
    symbol.trim_end_matches(['\u{fe0e}', '\u{fe0f}'])
}

impl fmt::Display for Alphabet {
    /// The symbols in order, as [`Alphabet::new`] takes them.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(symbols) => f.write_str(&symbols.concat()),
            None => f.write_str(STANDARD),
        }
    }
}
