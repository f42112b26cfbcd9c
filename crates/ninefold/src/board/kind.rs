//! What is known of each kind of rule. The kinds themselves are in [`super::kinds`].

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::constraint::{Numbers, Place, Proposal};
use super::figure::Sketch;
#[cfg(ninefold_first_load)]
use super::kind_names::KINDS;
#[cfg(not(ninefold_first_load))]
use super::kinds::KINDS;
use super::kinds::{COMBINATIONS, OTHER_RULE_WORDS};
use super::relation::Lowering;
use super::{Constraint, Layout, LayoutError, Puzzle, Rules, Turn};

/// One kind of rule, such as `diagonal` or `anti-knight`.
///
/// ```
/// use ninefold::{RuleKind, Rules};
///
/// let kind: RuleKind = "Anti Knight".parse()?;
/// assert_eq!(kind.name(), "anti-knight");
/// let mut rules = Rules::default();
/// rules.add(kind)?;
/// assert_eq!(rules.layout()?.kinds(), [kind]);
/// # Ok::<(), ninefold::LayoutError>(())
/// ```
#[derive(Clone, Copy)]
pub struct RuleKind(pub(super) &'static Definition);

/// All that a kind's file says of it.
pub(super) struct Definition {
    /// Stored in files and links, so it never changes.
    pub name: &'static str,
    /// Its other names, in lower case and without what stands between words.
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    /// The rule, in a player's words.
    pub sentence: &'static str,
    pub effect: Effect,
}

/// What a kind does to a board.
pub(super) enum Effect {
    /// It changes the houses.
    Shape(ShapeRule),
    /// It adds a [`Constraint`].
    Constraint(ConstraintRule),
}

pub(super) struct ShapeRule {
    pub is_in: fn(&Layout) -> bool,
    /// `None` where the name alone does not settle the houses.
    pub add: Option<fn(&mut Rules)>,
    /// Takes its houses away; `None` where that leaves no looser board of the same cells.
    pub lift: Option<fn(&mut Rules)>,
}

pub(super) struct ConstraintRule {
    pub place: Place,
    /// If there are any, each clue shows one.
    pub signs: &'static [&'static str],
    pub numbers: Numbers,
    /// Checks what is special to the kind, and fills in or drops defaults. An error is the cause.
    pub settle: fn(&mut Constraint, &Layout) -> Result<(), String>,
    /// Mends a clue whose cells have been turned; false if it cannot be stated on that board.
    pub turn: fn(&mut Constraint, Turn, &Layout) -> bool,
    /// Whether the digits on a board keep the rule. A board with blanks may pass although it cannot
    /// be completed. This is the rule's meaning, so it shares no code with `lower`.
    pub holds: fn(&Constraint, &Puzzle) -> bool,
    /// States the rule as relations, which is all that the solvers know of it.
    pub lower: fn(&Constraint, &mut Lowering),
    /// Adds a clue to the board's figure, with what a screen reader says of it.
    pub draw: fn(&mut Sketch, &Constraint),
    /// Completes "r1c1 and r2c3 are", for two cells that the rule lowers to `Distinct`.
    pub peers_are: &'static str,
    /// Completes "r1c1 is ... r2c3", for the same two cells.
    pub peer_is: &'static str,
    /// What one clue is called, such as "cage".
    pub noun: &'static str,
    /// What an explanation calls this clue, such as "17 cage".
    pub called: fn(&Constraint) -> String,
    /// The rule as it applies to this clue. It completes "The 17 cage at r1c1 ...".
    pub asks: fn(&Constraint) -> String,
    pub case_is: CaseWords,
    /// Whether the player must add, subtract, multiply or divide.
    pub is_arithmetic: bool,
    /// How the generator draws its clues.
    pub proposal: Proposal,
}

/// For one case of a kind that is lowered to cases: words that complete "It can only have ...", and
/// the digits that are then added up.
type CaseWords = fn(&Constraint, &[super::DigitSet]) -> Option<(String, super::DigitSet)>;

impl ConstraintRule {
    /// What a kind leaves unsaid. Every kind gives its own `holds` and `lower`.
    pub(super) const PLAIN: Self = Self {
        place: Place::Board,
        signs: &[],
        numbers: Numbers::None,
        settle: |_, _| Ok(()),
        turn: |_, _, _| true,
        holds: |_, _| false,
        lower: |_, lowering| lowering.allow(&[super::Cell::new(0, 0)], |_| false),
        draw: |_, _| {},
        peers_are: "",
        peer_is: "",
        noun: "clue",
        called: |clue| clue.rule().noun.into(),
        asks: |_| "must hold".into(),
        case_is: |_, _| None,
        is_arithmetic: false,
        proposal: Proposal::PLAIN,
    };
}

impl RuleKind {
    /// Every kind.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        KINDS.iter().copied().map(Self)
    }

    /// The kinds that the name of a puzzle stands for. Most name one, but futoshiki is `inequality`
    /// with `no-boxes`.
    pub fn all_named(name: &str) -> Result<Vec<Self>, LayoutError> {
        match COMBINATIONS.iter().find(|(combination, _)| *combination == bare(name)) {
            Some((_, kinds)) => Ok(kinds.iter().copied().map(Self).collect()),
            None => Ok(vec![name.parse()?]),
        }
    }

    /// The name in flags, options and files, such as `anti-knight`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The name in a heading, such as `Anti-Knight`.
    pub fn title(self) -> &'static str {
        self.0.title
    }

    /// The rule in a player's words.
    pub fn sentence(self) -> &'static str {
        self.0.sentence
    }

    /// Whether a puzzle needs more than the name to state the rule, such as its regions or cages.
    pub fn has_clues(self) -> bool {
        match &self.0.effect {
            Effect::Shape(shape) => shape.add.is_none(),
            Effect::Constraint(rule) => rule.place != Place::Board,
        }
    }

    /// Whether the player must add, subtract, multiply or divide.
    pub fn needs_arithmetic(self) -> bool {
        matches!(&self.0.effect, Effect::Constraint(rule) if rule.is_arithmetic)
    }

    /// Whether `layout` has this rule.
    pub(super) fn is_in(self, layout: &Layout) -> bool {
        match &self.0.effect {
            Effect::Shape(shape) => (shape.is_in)(layout),
            Effect::Constraint(_) => layout.constraints().iter().any(|it| it.kind() == self),
        }
    }

    fn answers_to(self, word: &str) -> bool {
        self.0.aliases.contains(&word)
            || self.name().bytes().filter(|&c| c != b'-').eq(word.bytes())
    }
}

impl Layout {
    /// The looser board that lacks this rule; `None` if there is none, as for samurai.
    pub(crate) fn without(&self, kind: RuleKind) -> Option<Self> {
        let Effect::Shape(shape) = &kind.0.effect else {
            return Some(self.retaining(|constraint| constraint.kind() != kind));
        };
        let mut rules = Rules::from(self);
        shape.lift?(&mut rules);
        rules.layout().ok()
    }
}

/// Whether `key` is the name of a rule or of its clues, known to Ninefold or not. A reader must
/// understand such a key or refuse it.
pub(crate) fn names_a_rule(key: &str) -> bool {
    let is_rule = |word: &str| {
        let singular = word.strip_suffix('s').unwrap_or(word);
        [word, singular].into_iter().any(|word| {
            OTHER_RULE_WORDS.contains(&word) || RuleKind::all().any(|kind| kind.answers_to(word))
        })
    };
    is_rule(&bare(key))
}

/// `name` in lower case, without "sudoku" or what stands between its words.
fn bare(name: &str) -> String {
    let letters = name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
    letters.collect::<String>().replace("sudoku", "")
}

impl FromStr for RuleKind {
    type Err = LayoutError;

    /// Takes any of a kind's usual names, however it is capitalised or hyphenated.
    fn from_str(name: &str) -> Result<Self, LayoutError> {
        if let Some(kind) = Self::all().find(|kind| kind.name() == name) {
            return Ok(kind);
        }
        let word = bare(name);
        let singular = word.strip_suffix('s').unwrap_or(&word);
        let kind = Self::all().find(|kind| kind.answers_to(&word) || kind.answers_to(singular));
        kind.ok_or_else(|| LayoutError::UnknownRule(name.trim().into()))
    }
}

impl fmt::Display for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl serde::Serialize for RuleKind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> serde::Deserialize<'de> for RuleKind {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

// Kinds compare by name, so that a new row in the table changes no stored order.
impl Ord for RuleKind {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { self.name().cmp(other.name()) }
    }
}

impl PartialOrd for RuleKind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for RuleKind {
    /// Each definition is a `static`, and so has one address.
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for RuleKind {}

impl Hash for RuleKind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}
