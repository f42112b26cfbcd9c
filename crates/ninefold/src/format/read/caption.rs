//! Lines such as `Rules: diagonal`, which speak of the puzzle below them.

use super::fields::{Fields, Role};
use super::rules;
use crate::board::Constraint;
use crate::format::characters::{is_number, tidy};
use crate::format::error::Cause;
use crate::format::stated::Stated;
use crate::format::{Alphabet, Field};

/// More captions than this above one puzzle are a fault, which bounds the work on each.
const MOST_CAPTIONS: usize = 400;

pub(super) enum Caption<'a> {
    Title(&'a str),
    /// All the digits of the grid are entries.
    NoGivens,
    /// How many constraints are listed below a grid.
    ConstraintCount(usize),
    Field(Field),
}

impl<'a> Caption<'a> {
    /// `None` if the line `raw` is ordinary text.
    pub fn parse(raw: &'a str) -> Option<Self> {
        let (name, text) = raw.split_once([':', '：'])?;
        let is_name = name.len() < 30 && name.trim_start().starts_with(char::is_alphabetic);
        if !is_name || text.trim().is_empty() {
            return None;
        }
        let (name, value) = (tidy(name), tidy(text));
        let (name, value) = (name.trim(), value.trim());
        let is_switch = ["true", "false", "yes", "no"].contains(&value.to_lowercase().as_str());
        let is_field = match Role::of(name) {
            Role::Title(0) if text.starts_with(char::is_whitespace) => {
                return Some(Self::Title(text));
            }
            Role::Other if (name, value) == ("Givens", "none") => return Some(Self::NoGivens),
            Role::Rules if name == "Constraints" && is_number(value) => {
                return value.parse().ok().map(Self::ConstraintCount);
            }
            Role::Rules => true,
            Role::Symbols => name == "Symbols" && Alphabet::new(value).is_ok(),
            Role::Type => rules::mentions_a_rule(value),
            Role::Switch(_) | Role::Clues | Role::PerhapsClues => is_switch,
            Role::Regions => is_switch || value.len() >= 16 && !value.contains(' '),
            Role::BoxShape => rules::is_shape(value),
            Role::BoxHeight | Role::BoxWidth => is_number(value),
            _ => false,
        };
        is_field.then(|| Self::Field(Field::of_text(name, value)))
    }
}

/// What a line says if it starts with a rule's name and goes on with its clues.
pub(super) fn clue_line(text: &str) -> Option<Result<Constraint, Cause>> {
    let name = text.split([' ', ':', ',', '=']).next()?;
    if !rules::mentions_a_rule(name) {
        return None;
    }
    let is_cell = |word: &str| {
        let place = word.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
        place.is_some_and(|(row, col)| is_number(row) && is_number(col))
    };
    let has_cells = text.split(|c: char| !c.is_alphanumeric()).any(is_cell);
    if has_cells && let Ok(constraint) = text.parse() {
        return Some(Ok(constraint));
    }
    // Killer and Samurai are also names of levels, so they do not make a title a rule.
    let is_level = ["killer", "samurai"].iter().any(|level| name.eq_ignore_ascii_case(level));
    let numbers = text.split([' ', ':', ',', '=', '+']).filter(|word| is_number(word)).count();
    let has_details = text.ends_with([':', ']']) || numbers > 2;
    (has_cells || has_details && !is_level).then(|| Err(Cause::unsupported(name)))
}

/// All that captions have said. It holds for the next grid, or for the one-line puzzles that follow.
#[derive(Debug)]
pub(super) struct Captions {
    fields: Fields,
    /// With the user's own rules.
    pub stated: Stated,
    /// Why `fields` cannot be read, which a further one may mend.
    unreadable: Option<Cause>,
    pub refused: Option<Cause>,
    pub has_givens: bool,
    /// The line of the last rule, until a puzzle has been read under it.
    pub unused_rule: Option<u64>,
}

impl Captions {
    pub fn new(stated: Stated) -> Self {
        let (fields, unreadable, refused, unused_rule) = Default::default();
        Self { fields, stated, unreadable, refused, has_givens: true, unused_rule }
    }

    pub fn add(&mut self, line: u64, field: Field, by_user: &Stated) {
        if self.fields.all.len() == MOST_CAPTIONS {
            self.refused = Some(Cause::malformed("captions", "there are too many for one puzzle"));
            return;
        }
        self.fields.push(field);
        match self.fields.stated(by_user) {
            Ok(stated) => (self.stated, self.unreadable) = (stated, None),
            Err(cause) => self.unreadable = Some(cause),
        }
        let adds_rule = self.stated.rules != by_user.rules || !self.stated.awaited.is_empty();
        if adds_rule || self.unreadable.is_some() {
            self.unused_rule = Some(line);
        }
    }

    /// Why no puzzle can be read under them.
    pub fn fault(&self) -> Option<Cause> {
        self.refused.clone().or_else(|| self.unreadable.clone())
    }
}
