//! What the caller asks of a puzzle.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::{RecipeError, Symmetry};
use crate::board::{Boxes, Cell, Layout, LayoutError, Puzzle, RuleKind, Rules};
use crate::logic::{Level, Technique};

/// Two grids that share one box: the plainest board of several.
const TWIN_CORNERS: [Cell; 2] = [Cell::new(0, 0), Cell::new(6, 6)];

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
    /// Rules that no puzzle can be solved without. Each puzzle gets clues of its own for those that
    /// take any, such as cages. [`Self::add`] lists a rule here, and fits the board to it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub variants: Vec<RuleKind>,
    /// The solution that every puzzle must have, in reading order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Vec<u8>>,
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
    /// The [Sudoku Explainer rating](crate::logic::se_rating), in place of the level's minutes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub se: Option<RangeInclusive<f64>>,
    /// The number of givens.
    pub clues: Option<RangeInclusive<usize>>,
    /// Unless it is given, this is a half turn, or none for a minimal puzzle or a pattern.
    pub symmetry: Option<Symmetry>,
    /// A picture of where the clues stand: `.`, `0`, `-` or `_` for a blank, and any other
    /// character for a clue. White space, `|` and lines with a `+` are ignored.
    pub pattern: Option<String>,
    /// No single clue can go.
    pub minimal: bool,
    /// Generous givens, for children and beginners. The level is `beginner` unless it is `easy`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gentle: bool,
    /// How long to search for one puzzle before giving up. Each unit is about half a minute of
    /// work, and a greater effort never changes a puzzle that a lesser one found.
    pub effort: u32,
}

impl Recipe {
    /// Any puzzle with these `rules`, to which `kinds` are added as by [`Self::add`]. Boxes that the
    /// rules state are kept. A `solution` brings its own board, with any clues that it has.
    pub fn new(
        rules: &Rules,
        kinds: &[RuleKind],
        solution: Option<&Puzzle>,
    ) -> Result<Self, RecipeError> {
        let has_chosen_boxes = rules.box_shape.is_some();
        let mut rules = rules.clone();
        if let Some(layout) = solution.map(Puzzle::layout) {
            let mut own = Rules::from(layout);
            own.box_shape.take_if(|_| {
                Layout::sudoku(layout.size()).is_ok_and(|it| it.boxes() == layout.boxes())
            });
            rules = rules.merged(&own);
        }
        let (with_clues, without): (Vec<RuleKind>, _) = kinds.iter().partition(|it| it.has_clues());
        without.iter().try_for_each(|&kind| rules.add(kind)).map_err(malformed)?;
        let layout = rules.layout().map_err(malformed)?;
        let solution = solution.map(|grid| grid.values().to_vec());
        let mut recipe = Self { layout: layout.clone(), solution, ..Self::default() };
        without.into_iter().chain(with_clues).try_for_each(|kind| recipe.add(kind))?;
        if has_chosen_boxes && !recipe.layout.is_overlapping() {
            recipe.layout = layout;
        }
        Ok(recipe)
    }

    /// The first rule of its puzzles that takes more than houses on a square board to state.
    pub fn rule_beyond_houses(&self) -> Option<RuleKind> {
        let mut kinds = self.layout.kinds().into_iter().chain(self.variants.iter().copied());
        kinds.find(|kind| self.layout.is_overlapping() || kind.proposal().is_some())
    }

    /// Adds a rule. Each puzzle gets clues of its own for it, or for a jigsaw, regions. Calcudoku
    /// takes the boxes away, and a multi-grid is two grids that share a box.
    ///
    /// ```
    /// use ninefold::generate::{Generator, Recipe};
    ///
    /// let mut recipe = Recipe::default();
    /// recipe.add("thermo".parse()?)?;
    /// let made = Generator::new(&recipe, 1)?.puzzle(0)?;
    /// assert_eq!(made.puzzle.layout().kinds()[0].name(), "thermo");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add(&mut self, kind: RuleKind) -> Result<(), RecipeError> {
        let is_new = !self.layout.kinds().contains(&kind);
        if kind.name() == "jigsaw" {
            self.jigsaw |= is_new;
            return Ok(());
        }
        if is_new {
            self.layout = board_for(kind, &self.layout).map_err(malformed)?;
        }
        if let Err(place) = self.variants.binary_search(&kind) {
            self.variants.insert(place, kind);
        }
        Ok(())
    }
}

/// `layout`, with as much of the rule as is the same for every puzzle.
fn board_for(kind: RuleKind, layout: &Layout) -> Result<Layout, LayoutError> {
    let mut rules = Rules::from(layout);
    let has_rectangles = matches!(layout.boxes(), Boxes::Rectangles { .. });
    match kind.proposal() {
        _ if !kind.has_clues() => rules.add(kind)?,
        Some((_, proposal)) => rules.latin |= proposal.drops_boxes && has_rectangles,
        None => rules.grids = TWIN_CORNERS.iter().map(Cell::to_string).collect(),
    }
    if rules.latin {
        rules.box_shape = None;
    }
    // The usual size and boxes were nobody's choice, so they make way for overlapping grids.
    if !rules.grids.is_empty() && *layout.boxes() == *Layout::classic().boxes() {
        (rules.size, rules.box_shape) = (None, None);
    }
    rules.layout()
}

fn malformed(cause: LayoutError) -> RecipeError {
    RecipeError::Malformed(cause.to_string())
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
            variants: Vec::new(),
            solution: None,
            level: None,
            needs: None,
            score: None,
            minutes: None,
            se: None,
            clues: None,
            symmetry: None,
            pattern: None,
            minimal: false,
            gentle: false,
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
    if let Some(hole) =
        layout.cells().find(|&it| cells[layout.index(it)] != 0 && !layout.has_cell(it))
    {
        return Err(RecipeError::Malformed(format!(
            "the pattern has a clue at {hole}, off the grids"
        )));
    }
    Ok(cells)
}
