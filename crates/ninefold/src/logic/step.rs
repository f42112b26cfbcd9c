//! One deduction, with all that is needed to show it.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::Technique;
use crate::board::{Cell, Digit, House};

/// One deduction: what it changes, the pattern behind it, and why it holds.
///
/// `Display` gives the technique's title and the text, then any arguments on indented lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The kind of deduction.
    pub technique: Technique,
    /// The cells that it fills.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes, in reading order.
    pub eliminations: Vec<Candidate>,
    /// Where the pattern is and why it works, in plain sentences.
    pub text: String,
    /// The cells of the pattern, in reading order.
    pub cells: Vec<Cell>,
    /// The houses of the pattern.
    pub houses: Vec<MarkedHouse>,
    /// The candidates of the pattern. A filled cell that matters is marked with its digit.
    pub candidates: Vec<MarkedCandidate>,
    /// The links of a chain, in order.
    pub links: Vec<Link>,
    /// The cases that a net follows up; empty for most techniques.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub arguments: Vec<Argument>,
    /// The cells of the sets that the text calls A, B and so on. They are not in the JSON.
    #[serde(skip)]
    pub sets: Vec<Vec<Cell>>,
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Candidate {
    /// Where.
    #[serde(flatten)]
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

/// The part that a house or a candidate plays in a pattern. A drawing gives each its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The body of the pattern, or a house that it is confined in.
    Base,
    /// A house that the pattern clears.
    Cover,
    /// The hinge of a wing, or where a chain or a net starts.
    Pivot,
    /// An extra that the argument treats apart, such as a fish's fin.
    Fin,
    /// True, if the argument's assumption is.
    On,
    /// False, if the argument's assumption is true.
    Off,
    /// One of several like parts, numbered from 0: a colour, or an almost locked set.
    Group(u8),
}

/// A house of a pattern. In JSON: `kind`, `number` (from 1; a diagonal has none) and `role`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MarkedHouse {
    /// The house.
    #[serde(flatten)]
    pub house: House,
    /// Its part.
    #[serde(flatten)]
    pub role: Role,
}

/// A candidate of a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MarkedCandidate {
    /// The candidate.
    #[serde(flatten)]
    pub candidate: Candidate,
    /// Its part.
    #[serde(flatten)]
    pub role: Role,
}

/// One end of a link: the claim that `digit` is in one of `cells`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Node {
    /// One cell, or a group.
    pub cells: Vec<Cell>,
    /// The digit.
    pub digit: Digit,
}

/// A tie between two nodes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Link {
    /// Where it starts.
    pub from: Node,
    /// Where it ends.
    pub to: Node,
    /// A strong link has at least one true end; a weak link at most one.
    pub strong: bool,
    #[serde(skip)]
    pub(super) basis: LinkBasis,
}

/// What makes a link strong, where its ends alone do not show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum LinkBasis {
    Plain,
    /// The cells of an almost locked set.
    Set(Vec<Cell>),
    /// The corners of a rectangle, and the two digits that could change places in it.
    Rectangle(Vec<Cell>, Vec<Digit>),
}

/// That a cell holds a digit, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Fact {
    /// The cell and the digit.
    #[serde(flatten)]
    pub candidate: Candidate,
    /// Whether the cell holds the digit.
    pub holds: bool,
}

/// An assumption, followed to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Argument {
    /// What is supposed.
    pub assumption: Fact,
    /// The assumption as a sentence.
    pub text: String,
    /// What follows, in order.
    pub consequences: Vec<Consequence>,
    /// The rule that ends up broken. Without one, the last consequence is the point.
    pub contradiction: Option<Contradiction>,
}

/// One inference of an [`Argument`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Consequence {
    /// What follows.
    pub fact: Fact,
    /// What else follows with it, as when a cage rules out several candidates at once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<Fact>,
    /// The earlier facts that it rests on, of this argument or of those around it.
    pub because: Vec<Fact>,
    /// The inference and its reason as a sentence.
    pub text: String,
    /// The inner argument that proves it, where one rule is not enough.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub argument: Option<Box<Argument>>,
}

/// How an [`Argument`] breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Contradiction {
    /// The cell that is left empty, or the cells where a digit clashes or has no place.
    pub cells: Vec<Cell>,
    /// The facts that cannot all be true.
    pub because: Vec<Fact>,
    /// The broken rule as a sentence.
    pub text: String,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.technique.full_title(), self.text)?;
        self.arguments.iter().try_for_each(|argument| argument.write_lines(f, 2))
    }
}

impl Argument {
    fn write_lines(&self, f: &mut fmt::Formatter<'_>, indent: usize) -> fmt::Result {
        write!(f, "\n{:indent$}{}", "", self.text)?;
        let indent = indent + 2;
        for consequence in &self.consequences {
            if let Some(inner) = &consequence.argument {
                inner.write_lines(f, indent)?;
            }
            write!(f, "\n{:indent$}{}", "", consequence.text)?;
        }
        self.contradiction.iter().try_for_each(|end| write!(f, "\n{:indent$}{}", "", end.text))
    }
}

impl Serialize for Role {
    /// As the fields `role` and, for a group, `group`.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (role, group) = match *self {
            Self::Base => ("base", None),
            Self::Cover => ("cover", None),
            Self::Pivot => ("pivot", None),
            Self::Fin => ("fin", None),
            Self::On => ("on", None),
            Self::Off => ("off", None),
            Self::Group(group) => ("group", Some(group)),
        };
        serialize_tagged(serializer, ("role", role), ("group", group))
    }
}

impl Serialize for House {
    /// As the fields `kind` and, but for a diagonal, `number`.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (kind, index) = match *self {
            House::Row(index) => ("row", Some(index)),
            House::Column(index) => ("column", Some(index)),
            House::Box(index) => ("box", Some(index)),
            House::Region(index) => ("region", Some(index)),
            House::Window(index) => ("window", Some(index)),
            House::MainDiagonal => ("main-diagonal", None),
            House::AntiDiagonal => ("anti-diagonal", None),
            House::GridRow(_) => ("grid-row", None),
            House::GridColumn(_) => ("grid-column", None),
            House::GridBox(_) => ("grid-box", None),
        };
        serialize_tagged(serializer, ("kind", kind), ("number", index))
    }
}

/// A name, and an index that JSON counts from 1.
fn serialize_tagged<S: Serializer>(
    serializer: S,
    (tag, name): (&str, &str),
    (field, index): (&str, Option<u8>),
) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_map(None)?;
    fields.serialize_entry(tag, name)?;
    if let Some(index) = index {
        fields.serialize_entry(field, &(u16::from(index) + 1))?;
    }
    fields.end()
}
