//! A constraint as one line: its kind, any sign, its numbers, its cells, and any partners after `=`.
//!
//! The line has no comma, so commas can part a list of them.

use std::fmt;
use std::str::FromStr;

use super::{Constraint, Numbers};
use crate::board::{Cell, LayoutError, RuleKind};

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name())?;
        if let Some(sign) = self.sign {
            write!(f, " {sign}")?;
        }
        for number in self.value.into_iter().chain(self.digits.iter().map(|&it| it.into())) {
            write!(f, " {number}")?;
        }
        self.cells.iter().try_for_each(|cell| write!(f, " {cell}"))?;
        if !self.partners.is_empty() {
            f.write_str(" =")?;
        }
        self.partners.iter().try_for_each(|cell| write!(f, " {cell}"))
    }
}

impl FromStr for Constraint {
    type Err = LayoutError;

    fn from_str(line: &str) -> Result<Self, LayoutError> {
        let mut words = line.split_whitespace();
        // A name may have several words only where nothing follows it.
        if let Ok(kind) = line.parse::<RuleKind>() {
            return Self::new(kind);
        }
        let mut constraint = Self::new(words.next().unwrap_or_default().parse()?)?;
        constraint.read_words(words).map_err(|cause| LayoutError::clue(line.trim(), cause))?;
        Ok(constraint)
    }
}

impl Constraint {
    fn read_words<'a>(&mut self, words: impl Iterator<Item = &'a str>) -> Result<(), String> {
        let mut is_past_equals = false;
        for word in words {
            if word == "=" && !self.cells.is_empty() && !is_past_equals {
                is_past_equals = true;
            } else if let Some(cell) = Cell::parse(word) {
                let list = if is_past_equals { &mut self.partners } else { &mut self.cells };
                list.push(cell?);
            } else if word.bytes().all(|byte| byte.is_ascii_digit()) {
                self.read_number(word)?;
            } else if self.sign.is_none() {
                self.set_sign(word)?;
            } else {
                return Err(format!("'{word}' is neither a cell nor a number"));
            }
        }
        Ok(())
    }

    fn read_number(&mut self, word: &str) -> Result<(), String> {
        let too_large = |_| format!("{word} is too large");
        if let Numbers::Digits = self.rule().numbers {
            self.digits.push(word.parse().map_err(too_large)?);
        } else if self.value.replace(word.parse().map_err(too_large)?).is_some() {
            return Err("it takes one number at most".into());
        }
        Ok(())
    }
}
