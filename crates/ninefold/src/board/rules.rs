use super::kind::Effect;
use super::{Boxes, Cell, Constraint, Layout, LayoutError, RuleKind};

/// Region letters, enough for the largest jigsaw.
const REGION_LABELS: &[u8; Layout::MAX_BOXED_SIZE] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+=";

/// The rules as a user states them, in flags or JSON, perhaps leaving the size to the puzzle.
///
/// A rule that is not known is refused when JSON is read, so that it is never dropped.
///
/// ```
/// let mut rules = ninefold::Rules::default();
/// rules.diagonal = true;
/// assert!(rules.layout_of_size(16)?.has_diagonals());
/// # Ok::<(), ninefold::LayoutError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// The number of rows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<usize>,
    /// The height and width of a box, such as `2x3`.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub box_shape: Option<String>,
    /// No boxes.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub latin: bool,
    /// The diagonals are houses.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub diagonal: bool,
    /// The windows are houses.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub windoku: bool,
    /// Jigsaw regions in place of boxes, one letter a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<String>,
    /// The top left cells, such as `r7c7`, of overlapping 9x9 grids.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub grids: Vec<String>,
    /// The rules beyond the houses.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub constraints: Vec<Constraint>,
}

impl Rules {
    /// Adds a rule that has no clues. One that has them is accepted only if they are here already.
    pub fn add(&mut self, kind: RuleKind) -> Result<(), LayoutError> {
        match &kind.0.effect {
            _ if kind.has_clues() => {
                if !kind.is_in(&self.layout()?) {
                    return Err(LayoutError::NeedsClues(kind));
                }
            }
            Effect::Shape(shape) => shape.add.into_iter().for_each(|add| add(self)),
            Effect::Constraint(_) => self.constraints.push(Constraint::new(kind)?),
        }
        Ok(())
    }

    /// These rules and `other` together. Where both state a size, a box or regions, these count.
    #[must_use]
    pub fn merged(mut self, other: &Self) -> Self {
        let Self { size, box_shape, latin, diagonal, windoku, regions, grids, constraints } = other;
        self.size = self.size.or(*size);
        self.box_shape = self.box_shape.or_else(|| box_shape.clone());
        self.regions = self.regions.or_else(|| regions.clone());
        if self.grids.is_empty() {
            self.grids.clone_from(grids);
        }
        self.latin |= latin;
        self.diagonal |= diagonal;
        self.windoku |= windoku;
        self.constraints.extend_from_slice(constraints);
        self
    }

    /// The layout that these rules describe, 9x9 unless they settle the size.
    pub fn layout(&self) -> Result<Layout, LayoutError> {
        self.layout_of_size(self.stated_size()?.unwrap_or(9))
    }

    /// The size that these rules settle, by number, box shape or region map.
    pub fn stated_size(&self) -> Result<Option<usize>, LayoutError> {
        Ok(self.size.or(self.stated_boxes()?.map(|(_, layout)| layout.size())))
    }

    /// The layout for a board that is known to have `size` rows.
    pub fn layout_of_size(&self, size: usize) -> Result<Layout, LayoutError> {
        let mismatch = |rule, wanted| LayoutError::SizeMismatch { rule, wanted, found: size };
        if let Some(wanted) = self.size.filter(|&wanted| wanted != size) {
            return Err(mismatch("size", wanted));
        }
        let mut layout = match self.stated_boxes()? {
            Some((rule, layout)) if layout.size() != size => {
                return Err(mismatch(rule, layout.size()));
            }
            Some((_, layout)) => layout,
            None if self.latin => Layout::latin(size)?,
            None => Layout::sudoku(size)?,
        };
        if self.diagonal {
            layout = layout.with_diagonals();
        }
        if self.windoku {
            layout = layout.with_windows()?;
        }
        layout.with_constraints(self.constraints.iter().cloned())
    }

    fn overlapping(&self) -> Result<Layout, LayoutError> {
        let others = [
            (self.box_shape.is_some(), "a box shape"),
            (self.regions.is_some(), "a region map"),
            (self.latin, "a Latin square"),
            (self.diagonal, "diagonals"),
            (self.windoku, "windows"),
        ];
        if let Some((_, other)) = others.into_iter().find(|&(is_stated, _)| is_stated) {
            return Err(LayoutError::Conflict("overlapping grids", other));
        }
        let corner = |name: &String| Cell::named(name).map_err(|it| LayoutError::clue("grids", it));
        Layout::overlapping(self.grids.iter().map(corner).collect::<Result<Vec<_>, _>>()?)
    }

    /// The layout that the box shape or region map gives, with the name of that rule.
    fn stated_boxes(&self) -> Result<Option<(&'static str, Layout)>, LayoutError> {
        if !self.grids.is_empty() {
            return Ok(Some(("list of grids", self.overlapping()?)));
        }
        match (&self.box_shape, &self.regions, self.latin) {
            (Some(_), Some(_), _) => Err(LayoutError::Conflict("a box shape", "a region map")),
            (Some(_), _, true) => Err(LayoutError::Conflict("a box shape", "a Latin square")),
            (_, Some(_), true) => Err(LayoutError::Conflict("a region map", "a Latin square")),
            (Some(shape), ..) => {
                let (height, width) = shape
                    .split_once(['x', 'X', '×'])
                    .and_then(|(h, w)| Some((h.trim().parse().ok()?, w.trim().parse().ok()?)))
                    .ok_or_else(|| LayoutError::BoxShape(shape.clone()))?;
                Ok(Some(("box shape", Layout::with_boxes(height, width)?)))
            }
            (_, Some(map), _) => Ok(Some(("region map", Layout::jigsaw(map)?))),
            _ => Ok(None),
        }
    }
}

impl From<&Layout> for Rules {
    /// Rules that give `layout` back.
    fn from(layout: &Layout) -> Self {
        let mut rules = Self {
            size: Some(layout.size()),
            diagonal: layout.has_diagonals(),
            windoku: layout.has_windows(),
            constraints: layout.constraints().to_vec(),
            ..Self::default()
        };
        match layout.boxes() {
            Boxes::None => rules.latin = true,
            Boxes::Rectangles { height, width } => {
                rules.box_shape = Some(format!("{height}x{width}"));
            }
            Boxes::Grids(corners) => rules.grids = corners.iter().map(Cell::to_string).collect(),
            Boxes::Regions(regions) => {
                let label = |&region: &u8| char::from(REGION_LABELS[usize::from(region)]);
                rules.regions = Some(regions.iter().map(label).collect());
            }
        }
        rules
    }
}

impl From<Layout> for Rules {
    fn from(layout: Layout) -> Self {
        Self::from(&layout)
    }
}

impl TryFrom<Rules> for Layout {
    type Error = LayoutError;

    fn try_from(rules: Rules) -> Result<Self, LayoutError> {
        rules.layout()
    }
}
