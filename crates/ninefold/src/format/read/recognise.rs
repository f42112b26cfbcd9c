//! Which alphabet a board is written in.

use std::collections::{BTreeMap, BTreeSet};

use crate::format::Alphabet;
use crate::format::alphabet::STANDARD;
use crate::format::characters::{is_blank, is_number};
use crate::format::error::Cause;
use crate::format::warning::ASSUMED_ALPHABET;

/// How many times each symbol stands on a board.
pub(super) type Tally<'a> = BTreeMap<&'a str, usize>;

/// The alphabet of a board of `size` digits, and a warning if it had to be assumed.
pub(super) fn alphabet(
    tally: &Tally,
    size: usize,
) -> Result<(Alphabet, Option<&'static str>), Cause> {
    let standard = Alphabet::default();
    let is_standard = |symbol: &str, size: usize| {
        standard.value_of(symbol).is_some_and(|value| usize::from(value) <= size)
    };
    let shown: Vec<&str> = tally.keys().copied().filter(|symbol| !is_blank(symbol)).collect();
    let strays = shown.iter().filter(|symbol| !is_standard(symbol, size)).count();
    let has_digits = shown.iter().any(|symbol| is_number(symbol));
    let lacks_last = shown.iter().all(|symbol| is_standard(symbol, size - 1));

    let zeros = tally.get("0").copied().unwrap_or(0);
    let has_other_blank = tally.keys().any(|&s| s != "0" && is_blank(s) && !is_standard(s, size));
    if lacks_last && (1..=size).contains(&zeros) && (has_other_blank || size > 9 && zeros == size) {
        return match STANDARD.get(..size - 1) {
            Some(rest) if size > 9 => {
                Ok((Alphabet::from_symbols("0".chars().chain(rest.chars())), None))
            }
            _ => Err(Cause::AmbiguousZero),
        };
    }
    if strays == 0 {
        let could_be_hex = size == 16 && lacks_last && zeros == 0;
        let is_unsure = !shown.is_empty() && (could_be_hex || !has_digits);
        return Ok((standard, is_unsure.then_some(ASSUMED_ALPHABET)));
    }
    // A slip among digits is best reported with its cell, which reading them as usual does.
    if has_digits && (strays <= 2 || shown.iter().all(|symbol| is_number(symbol))) {
        return Ok((standard, None));
    }
    Ok((first_letters(&shown, size).map_or_else(|| own_symbols(tally, size), Ok)?, None))
}

/// A, B, C and so on, in the case that the board uses.
fn first_letters(shown: &[&str], size: usize) -> Option<Alphabet> {
    let upper = STANDARD.get(9..9 + size)?;
    let is_lower = shown.iter().all(|symbol| symbol.bytes().all(|b| b.is_ascii_lowercase()));
    let letters = if is_lower { upper.to_ascii_lowercase() } else { upper.into() };
    let alphabet = Alphabet::from_symbols(letters.chars());
    shown.iter().all(|symbol| alphabet.value_of(symbol).is_some()).then_some(alphabet)
}

/// Any symbols at all, in sorted order, so long as the board shows every one.
fn own_symbols(tally: &Tally, size: usize) -> Result<Alphabet, Cause> {
    let shown: BTreeSet<String> =
        tally.keys().filter(|symbol| !is_blank(symbol)).map(|&symbol| symbol.into()).collect();
    let folded: BTreeSet<String> = shown.iter().map(|symbol| symbol.to_uppercase()).collect();
    let mut symbols = if shown.len() > size { folded } else { shown };
    if symbols.len() < size {
        // The X of a word, or the * among other signs, is too rare to be the blank.
        let rare = tally.iter().filter(|&(symbol, &count)| {
            count <= size && ["0", "-", "*", "_", "x", "X"].contains(symbol)
        });
        symbols.extend(rare.map(|(&symbol, _)| symbol.into()));
    }
    if symbols.len() != size {
        return Err(Cause::SymbolCount { found: symbols.len(), size });
    }
    Ok(Alphabet::new(&symbols.into_iter().collect::<Vec<_>>().join(" "))?)
}
