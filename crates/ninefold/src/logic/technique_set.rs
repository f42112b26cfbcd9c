use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use super::{Level, Technique, UnknownName};
use crate::bits::ones;

/// The techniques that may be used. The default is [`Self::STANDARD`].
///
/// It is parsed from names with commas between; `classic`, `standard` and `all` count as names.
///
/// ```
/// use ninefold::logic::{Technique, TechniqueSet};
///
/// let set: TechniqueSet = "classic,skyscraper".parse()?;
/// assert_eq!(set, TechniqueSet::CLASSIC | Technique::Skyscraper.into());
/// # Ok::<(), ninefold::logic::UnknownName>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

/// The set of the techniques that pass a test, in a form that constants can use.
macro_rules! techniques_where {
    (|$technique:ident| $test:expr) => {{
        let (mut bits, mut index) = (0, 0);
        while index < Technique::ALL.len() {
            let $technique = Technique::ALL[index];
            bits |= ($test as u128) << index;
            index += 1;
        }
        TechniqueSet(bits)
    }};
}

impl TechniqueSet {
    /// No technique.
    pub const EMPTY: Self = Self(0);
    /// The classic fourteen, which a score is made from.
    pub const CLASSIC: Self = techniques_where!(|technique| technique.cost().is_some());
    /// Those that the levels rest on: all that neither assume a unique solution nor are
    /// [extra](Technique::is_extra).
    pub const STANDARD: Self = Self::up_to(Level::Extreme);
    /// Every technique.
    pub const ALL: Self = techniques_where!(|_technique| true);

    /// The extra ones that assume nothing, which a short path may use too.
    pub(crate) const SAFE_EXTRAS: Self =
        techniques_where!(|technique| technique.is_extra() && !technique.assumes_uniqueness());
    /// All but the extra ones.
    pub(crate) const WITHOUT_EXTRAS: Self = techniques_where!(|technique| !technique.is_extra());
    /// Those that argue from clues.
    pub(crate) const OF_CLUES: Self = techniques_where!(|technique| technique.needs_clues());

    /// The standard techniques of `level` and of the easier levels.
    pub const fn up_to(level: Level) -> Self {
        // A table, since the generator asks for each puzzle that it grades.
        const BY_LEVEL: [TechniqueSet; Level::ALL.len()] = {
            let (mut sets, mut top) = ([TechniqueSet::EMPTY; Level::ALL.len()], 0);
            while top < sets.len() {
                sets[top] = techniques_where!(|technique| technique.level() as usize <= top
                    && !technique.assumes_uniqueness()
                    && !technique.is_extra());
                top += 1;
            }
            sets
        };
        BY_LEVEL[level as usize]
    }

    /// Whether `technique` is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique.rank() & 1 == 1
    }

    /// The techniques, simplest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        ones(self.0).map(|index| Technique::ALL[index])
    }

    /// Those of the set that are tried before `technique`.
    pub(crate) const fn before(self, technique: Technique) -> Self {
        Self(self.0 & ((1 << technique.rank()) - 1))
    }
}

impl Default for TechniqueSet {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl From<Technique> for TechniqueSet {
    fn from(technique: Technique) -> Self {
        Self(1 << technique.rank())
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::EMPTY, |set, technique| set | technique.into())
    }
}

impl BitOr for TechniqueSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for TechniqueSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for TechniqueSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromStr for TechniqueSet {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let sets = [("classic", Self::CLASSIC), ("standard", Self::STANDARD), ("all", Self::ALL)];
        let parse = |name: &str| {
            let set = sets.iter().find(|(set, _)| set.eq_ignore_ascii_case(name.trim()));
            set.map(|&(_, set)| set).or_else(|| name.parse::<Technique>().ok().map(Self::from))
        };
        text.split(',').try_fold(Self::EMPTY, |set, name| {
            let choices = sets.iter().map(|set| set.0).chain(Self::ALL.iter().map(Technique::name));
            let named = parse(name).ok_or_else(|| UnknownName::new("technique", name, choices))?;
            Ok(set | named)
        })
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
