use std::fmt;
use std::str::FromStr;

use super::UnknownName;

/// How hard a puzzle is: the first level whose techniques, with those of easier levels, finish it.
///
/// ```
/// use ninefold::logic::Level;
///
/// assert!("hard".parse::<Level>()? < Level::Expert);
/// # Ok::<(), ninefold::logic::UnknownName>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Hidden singles alone, with at least 4/9 of the cells given.
    Beginner,
    /// Hidden and naked singles.
    Easy,
    /// Candidate lines and multiple lines.
    Medium,
    /// Naked and hidden pairs and triples.
    Hard,
    /// Fish, wings, quads and the other fixed patterns.
    Expert,
    /// Chains.
    Master,
    /// Whatever chains cannot finish.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 7] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Master,
        Self::Extreme,
    ];

    /// The fewest givens of a beginner's puzzle with this many cells.
    pub(crate) const fn beginner_givens(cells: usize) -> usize {
        (4 * cells).div_ceil(9)
    }

    /// The name in flags and JSON.
    pub const fn name(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "expert", "master", "extreme"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        (Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name.trim())))
            .ok_or_else(|| UnknownName::new("level", name, Self::ALL.map(Self::name)))
    }
}
