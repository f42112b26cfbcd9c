//! One rule of a puzzle, beyond its houses.

mod combinations;
mod form;
mod json;
mod place;
mod proposal;
#[cfg(test)]
mod random;
#[cfg(test)]
mod tests;
mod text;

use smallvec::SmallVec;

pub use self::form::ClueForm;
pub(crate) use self::place::Place;
pub(crate) use self::proposal::{Proposal, Spread};
use super::kind::{ConstraintRule, Effect};
use super::{Cell, Layout, LayoutError, Puzzle, RuleKind, Turn};

/// The cells of a clue. Most have few, and need no allocation.
pub(crate) type Cells = SmallVec<[Cell; 8]>;

/// A rule of a puzzle beyond its houses: one for the whole board, such as anti-knight, or a clue,
/// such as a cage.
///
/// It is written as one line of text, or in JSON as an object. It is checked when it joins a
/// [`Layout`].
///
/// ```
/// use ninefold::{Constraint, Layout};
///
/// let cage: Constraint = "killer 17 r1c1 r1c2".parse()?;
/// assert_eq!((cage.kind().name(), cage.value(), cage.cells().len()), ("killer", Some(17), 2));
/// let layout = Layout::classic().with_constraints([cage, "anti-knight".parse()?])?;
/// assert_eq!(layout.constraints()[0].to_string(), "anti-knight");
/// # Ok::<(), ninefold::LayoutError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Constraint {
    kind: RuleKind,
    /// In the order that the kind's [`Place`] gives.
    pub(crate) cells: Cells,
    /// The circle of an arrow, or the copy of a clone.
    pub(crate) partners: Cells,
    /// Which of its kind's signs it shows, such as `white` or `black` for a dot.
    pub(crate) sign: Option<&'static str>,
    pub(crate) value: Option<u32>,
    /// The digits that it lists, such as those of a quadruple.
    pub(crate) digits: SmallVec<[u8; 8]>,
}

/// What numbers a kind's clues carry.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Numbers {
    None,
    /// One value.
    Value,
    /// One value, or none.
    OptionalValue,
    /// A list of digits.
    Digits,
}

impl Constraint {
    /// The most constraints on one board.
    pub const MAX_COUNT: usize = 2000;
    /// The most cells in one clue.
    pub const MAX_CELLS: usize = 256;

    /// A constraint of `kind`, with no cells or numbers yet.
    pub(crate) fn new(kind: RuleKind) -> Result<Self, LayoutError> {
        crate::first_load::needs_full_engine();
        if let Effect::Shape(_) = kind.0.effect {
            return Err(LayoutError::NotAConstraint(kind));
        }
        let (cells, partners, digits) = Default::default();
        Ok(Self { kind, cells, partners, sign: None, value: None, digits })
    }

    /// Which rule it is.
    pub fn kind(&self) -> RuleKind {
        self.kind
    }

    /// The cells of the clue: along a line, inwards from the edge for an outside clue, and otherwise
    /// in reading order. A rule for the whole board has none.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The number that the clue shows, such as the total of a cage.
    pub fn value(&self) -> Option<u32> {
        self.value
    }

    /// What a player calls it, such as "the cage of 17 at r1c1".
    pub fn name(&self) -> String {
        let Some(first) = self.cells.first() else { return format!("the {} rule", self.kind) };
        match self.value {
            Some(value) => format!("the {} of {value} at {first}", self.rule().noun),
            None => format!("the {} at {first}", self.rule().noun),
        }
    }

    /// Completes "r1c1 and r2c3 are", for two cells that it keeps different.
    pub(crate) fn peers_are(&self) -> &'static str {
        self.rule().peers_are
    }

    /// Completes "r1c1 is ... r2c3", for two cells that it keeps different.
    pub(crate) fn peer_is(&self) -> &'static str {
        self.rule().peer_is
    }

    /// What an explanation calls it, such as "17 cage".
    pub(crate) fn called(&self) -> String {
        (self.rule().called)(self)
    }

    /// Completes "The 17 cage at r1c1 ...".
    pub(crate) fn asks(&self) -> String {
        (self.rule().asks)(self)
    }

    /// Words for one of its cases, and the digits that the case adds up.
    pub(crate) fn case_is(&self, case: &[super::DigitSet]) -> Option<(String, super::DigitSet)> {
        (self.rule().case_is)(self, case)
    }

    /// Where its cells lie.
    pub(crate) fn place(&self) -> Place {
        self.rule().place
    }

    /// Whether the digits on `board` keep it, so far.
    pub(crate) fn holds(&self, board: &Puzzle) -> bool {
        (self.rule().holds)(self, board)
    }

    /// Gives it the sign of its kind that is called `name`.
    pub(crate) fn set_sign(&mut self, name: &str) -> Result<(), String> {
        let signs = self.rule().signs;
        self.sign = signs.iter().copied().find(|sign| sign.eq_ignore_ascii_case(name));
        match self.sign {
            Some(_) => Ok(()),
            None if signs.is_empty() => Err(format!("'{name}' is neither a cell nor a number")),
            None => Err(format!("'{name}' is not one of {}", signs.join(", "))),
        }
    }

    /// Checks it against the board, and puts it in its one standard form.
    pub(super) fn settle(&mut self, layout: &Layout) -> Result<(), LayoutError> {
        self.check(layout).map_err(|cause| LayoutError::clue(&*self, cause))?;
        self.place().put_in_order(self);
        self.digits.sort_unstable();
        Ok(())
    }

    fn check(&mut self, layout: &Layout) -> Result<(), String> {
        let rule = self.rule();
        rule.place.check(self, layout)?;
        let (takes_value, takes_digits) = match rule.numbers {
            Numbers::None => (false, false),
            Numbers::Value if self.value.is_none() => return Err("it needs a number".into()),
            Numbers::Value | Numbers::OptionalValue => (true, false),
            Numbers::Digits => (false, true),
        };
        if (self.value.is_some() && !takes_value) || (!self.digits.is_empty() && !takes_digits) {
            return Err("it takes no such number".into());
        }
        let size = layout.digit_count();
        if let Some(digit) = self.digits.iter().find(|&&it| !(1..=size).contains(&it.into())) {
            return Err(format!("it lists {digit}, but the digits run from 1 to {size}"));
        }
        (rule.settle)(self, layout)?;
        if self.sign.is_none() && !rule.signs.is_empty() {
            return Err(format!("it needs one of {}", rule.signs.join(", ")));
        }
        Ok(())
    }

    /// The same rule on the turned board; `None` if it cannot be stated there.
    pub(super) fn turned(&self, turn: Turn, layout: &Layout) -> Option<Self> {
        let mut turned = self.clone();
        for cell in turned.cells.iter_mut().chain(&mut turned.partners) {
            *cell = turn.cell(layout, *cell);
        }
        (self.rule().turn)(&mut turned, turn, layout).then_some(turned)
    }

    pub(super) fn rule(&self) -> &'static ConstraintRule {
        match &self.kind.0.effect {
            Effect::Constraint(rule) => rule,
            Effect::Shape(_) => unreachable!("no constraint is built of a kind of shape"),
        }
    }
}
