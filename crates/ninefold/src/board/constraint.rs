//! One rule of a puzzle, beyond its houses.

use std::fmt;
use std::str::FromStr;

use super::kind::{ConstraintRule, Effect};
use super::{LayoutError, Puzzle, RuleKind};

/// A rule of a puzzle beyond its houses, such as anti-knight.
///
/// It is written as one line of text, or in JSON as an object.
///
/// ```
/// use ninefold::Layout;
///
/// let layout = Layout::classic().with_constraints(["anti-knight".parse()?])?;
/// assert_eq!(layout.constraints()[0].kind().title(), "Anti-Knight");
/// # Ok::<(), ninefold::LayoutError>(())
/// ```
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "Fields")]
pub struct Constraint {
    kind: RuleKind,
}

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    kind: RuleKind,
}

impl Constraint {
    /// The constraint that the name of `kind` states on its own.
    pub(crate) fn new(kind: RuleKind) -> Result<Self, LayoutError> {
        match kind.0.effect {
            Effect::Constraint(_) => Ok(Self { kind }),
            Effect::Shape(_) => Err(LayoutError::NotAConstraint(kind)),
        }
    }

    /// Which rule it is.
    pub fn kind(&self) -> RuleKind {
        self.kind
    }

    /// Completes "r1c1 and r2c3 are", for two cells that it keeps different.
    pub(crate) fn peers_are(&self) -> &'static str {
        self.rule().peers_are
    }

    /// Completes "r1c1 is ... r2c3", for two cells that it keeps different.
    pub(crate) fn peer_is(&self) -> &'static str {
        self.rule().peer_is
    }

    /// Whether the digits on `board` keep it, so far.
    pub(crate) fn holds(&self, board: &Puzzle) -> bool {
        (self.rule().holds)(self, board)
    }

    pub(super) fn rule(&self) -> &'static ConstraintRule {
        match &self.kind.0.effect {
            Effect::Constraint(rule) => rule,
            Effect::Shape(_) => unreachable!("no constraint is built of a kind of shape"),
        }
    }
}

impl TryFrom<Fields> for Constraint {
    type Error = LayoutError;

    fn try_from(fields: Fields) -> Result<Self, LayoutError> {
        Self::new(fields.kind)
    }
}

impl fmt::Display for Constraint {
    /// One line with no comma in it, which [`FromStr`] reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)
    }
}

impl FromStr for Constraint {
    type Err = LayoutError;

    fn from_str(line: &str) -> Result<Self, LayoutError> {
        Self::new(line.parse()?)
    }
}
