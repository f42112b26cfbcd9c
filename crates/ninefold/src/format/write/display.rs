//! A whole board on one line.

use std::fmt;

use crate::board::{Grid, Puzzle};
use crate::format::Alphabet;

impl fmt::Display for Puzzle {
    /// The `line` format, which holds the givens alone. To keep the rules, serialise a
    /// [`Record`](crate::format::Record) or write a [`Drawing`](crate::format::Drawing).
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Alphabet::default().line(self))
    }
}

impl fmt::Display for Grid {
    /// The `line` format, which holds the digits alone and none of the rules.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_puzzle().fmt(f)
    }
}
