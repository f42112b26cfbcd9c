//! What the caller asks of a puzzle.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::{RecipeError, Symmetry};
use crate::board::{Layout, LayoutError, RuleKind, Rules};
use crate::logic::{Level, Technique};

/// What each puzzle must be like. The conditions combine; the default is any classic puzzle with a
/// half-turn symmetry.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Recipe {
    /// The board. In JSON it is `rules`. No puzzle can be solved without any kind of its constraints.
    #[serde(rename = "rules")]
    pub layout: Layout,
    /// Draw new jigsaw regions for each puzzle, in place of the layout's boxes.
    pub jigsaw: bool,
    /// The level. If nothing but the symmetry is asked besides, a classic puzzle's `minutes` also
    /// stay in the level's range, so that levels feel ordered.
    #[serde(deserialize_with = "by_name")]
    pub level: Option<Level>,
    /// For one of the classic fourteen: those before it cannot finish the puzzle, and with it they
    /// can. For any other technique: the simplest-first path uses it.
    #[serde(deserialize_with = "by_name")]
    pub needs: Option<Technique>,
    /// The [score](crate::logic::Rating::score).
    pub score: Option<RangeInclusive<u32>>,
    /// The [time to solve](crate::logic::Rating::minutes), in place of the level's range.
    pub minutes: Option<RangeInclusive<f64>>,
    /// The number of clues.
    pub clues: Option<RangeInclusive<usize>>,
    /// Unless it is given, this is a half turn, or none for a minimal puzzle or a pattern.
    pub symmetry: Option<Symmetry>,
    /// A picture of where the clues stand: `.`, `0`, `-` or `_` for a blank, and any other
    /// character for a clue. White space, `|` and lines with a `+` are ignored.
    pub pattern: Option<String>,
    /// No single clue can go.
    pub minimal: bool,
    /// How long to search for one puzzle before giving up. Each unit is about half a minute of
    /// work, and a greater effort never changes a puzzle that a lesser one found.
    pub effort: u32,
}

impl Recipe {
    /// Adds a rule to the board. For a jigsaw, each puzzle gets regions of its own.
    ///
    /// ```
    /// use ninefold::generate::{Generator, Recipe};
    ///
    /// let mut recipe = Recipe::default();
    /// recipe.add("anti-knight".parse()?)?;
    /// let made = Generator::new(&recipe, 1)?.puzzle(0)?;
    /// assert_eq!(made.puzzle.layout().kinds()[0].name(), "anti-knight");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add(&mut self, kind: RuleKind) -> Result<(), RecipeError> {
        if self.layout.kinds().contains(&kind) {
            return Ok(());
        }
        if kind.name() == "jigsaw" {
            self.jigsaw = true;
            return Ok(());
        }
        let refusal = |error| match error {
            LayoutError::NeedsClues(kind) => RecipeError::UnsupportedRule(kind),
            error => RecipeError::Malformed(error.to_string()),
        };
        let mut rules = Rules::from(&self.layout);
        rules.add(kind).map_err(refusal)?;
        if rules.latin {
            rules.box_shape = None;
        }
        self.layout = rules.layout().map_err(refusal)?;
        Ok(())
    }
}

fn by_name<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    json: D,
) -> Result<Option<T>, D::Error> {
    let name = Option::<String>::deserialize(json)?;
    name.map(|name| name.parse().map_err(serde::de::Error::custom)).transpose()
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            layout: Layout::classic(),
            jigsaw: false,
            level: None,
            needs: None,
            score: None,
            minutes: None,
            clues: None,
            symmetry: None,
            pattern: None,
            minimal: false,
            effort: 1,
        }
    }
}

impl From<Level> for Recipe {
    /// A classic puzzle of this level.
    fn from(level: Level) -> Self {
        Self { level: Some(level), ..Self::default() }
    }
}

/// The picture's cells in reading order, with 1 for a clue.
pub(super) fn read_pattern(picture: &str, layout: &Layout) -> Result<Vec<u8>, RecipeError> {
    const BLANKS: &str = ".0-_";
    const BYTE_ORDER_MARK: char = '\u{feff}';
    let is_cell =
        |&symbol: &char| !symbol.is_whitespace() && symbol != '|' && symbol != BYTE_ORDER_MARK;
    let symbols = picture.lines().filter(|line| !line.contains('+')).flat_map(str::chars);
    let cells: Vec<u8> =
        symbols.filter(is_cell).map(|symbol| u8::from(!BLANKS.contains(symbol))).collect();
    let (found, wanted) = (cells.len(), layout.cell_count());
    if found != wanted {
        let cause = format!("the pattern has {found} cells, but the board has {wanted}");
        return Err(RecipeError::Malformed(cause));
    }
    Ok(cells)
}
