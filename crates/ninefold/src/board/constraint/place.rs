//! Where a clue can lie. Checking, ordering and turning clues follow from this, whatever their kind.

use super::{Cells, Constraint};
use crate::board::{Cell, Layout};

/// How the cells of a kind's clues lie on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Place {
    /// No cells: the rule is for the whole board.
    Board,
    /// One cell.
    Cell,
    /// Two cells that share an edge.
    Edge,
    /// Two cells that share an edge, of which it matters which comes first.
    DirectedEdge,
    /// The four cells around a corner.
    Corner,
    /// Any different cells.
    Group,
    /// A line that reads the same from either end. It may pass a cell twice.
    Line,
    /// A line with a start and an end.
    DirectedLine,
    /// A line that leaves a circle, whose cells are the partners.
    Arrow,
    /// Two groups, matched cell by cell. The second is the partners.
    Copy,
    /// A whole row or column, from the end at which the clue stands.
    Outside,
    /// A whole diagonal, from the end at which the clue stands.
    Diagonal,
}

impl Place {
    /// What the partners are called, where there are any.
    pub(super) fn partners_name(self) -> Option<&'static str> {
        match self {
            Self::Arrow => Some("circle"),
            Self::Copy => Some("copy"),
            _ => None,
        }
    }

    pub(super) fn check(self, clue: &Constraint, layout: &Layout) -> Result<(), String> {
        let (cells, partners) = (&clue.cells[..], &clue.partners[..]);
        if cells.len() + partners.len() > Constraint::MAX_CELLS {
            return Err(format!("a clue takes at most {} cells", Constraint::MAX_CELLS));
        }
        if let Some(cell) = cells.iter().chain(partners).find(|&&cell| !layout.has_cell(cell)) {
            return Err(format!("{cell} is off the board"));
        }
        match self.partners_name() {
            Some(name) if partners.is_empty() => return Err(format!("it needs its {name}")),
            None if !partners.is_empty() => return Err("it takes one list of cells".into()),
            _ => {}
        }
        let may_repeat = matches!(self, Self::Line | Self::DirectedLine | Self::Arrow);
        let repeat = if may_repeat { None } else { first_repeat(cells) };
        if let Some(cell) = repeat.or_else(|| first_repeat(partners)) {
            return Err(format!("{cell} is in it twice"));
        }
        let (fits, wanted) = match self {
            Self::Board => (cells.is_empty(), "no cells"),
            Self::Cell => (cells.len() == 1, "one cell"),
            Self::Edge | Self::DirectedEdge => {
                (cells.len() == 2 && area(cells) == 2, "two cells that share an edge")
            }
            Self::Corner => (is_corner(cells), "the four cells around a corner"),
            Self::Group | Self::Arrow => (!cells.is_empty(), "at least one cell"),
            Self::Line | Self::DirectedLine => (cells.len() > 1, "at least two cells"),
            Self::Copy => (cells.len() == partners.len(), "as many cells as its copy"),
            Self::Outside => {
                let is_house = cells.len() == layout.digit_count() && !layout.is_overlapping();
                (is_house && crosses_board(cells, layout, 1), "a whole row or column, in order")
            }
            Self::Diagonal => (crosses_board(cells, layout, 2), "a whole diagonal, in order"),
        };
        if fits { Ok(()) } else { Err(format!("it takes {wanted}")) }
    }

    /// Orders the cells wherever their order means nothing, so that equal clues compare equal.
    pub(super) fn put_in_order(self, clue: &mut Constraint) {
        match self {
            Self::Edge | Self::Corner | Self::Group => clue.cells.sort_unstable(),
            Self::Line if clue.cells.iter().rev().lt(&clue.cells) => clue.cells.reverse(),
            Self::Copy => {
                if clue.partners.iter().min() < clue.cells.iter().min() {
                    std::mem::swap(&mut clue.cells, &mut clue.partners);
                }
                let mut pairs: Vec<_> = clue.cells.drain(..).zip(clue.partners.drain(..)).collect();
                pairs.sort_unstable();
                (clue.cells, clue.partners) = pairs.into_iter().unzip::<_, _, Cells, Cells>();
            }
            _ => {}
        }
    }
}

fn first_repeat(cells: &[Cell]) -> Option<Cell> {
    (1..cells.len()).find(|&at| cells[..at].contains(&cells[at])).map(|at| cells[at])
}

/// The height and width of the least rectangle around `cells`.
fn extent(cells: &[Cell]) -> (usize, usize) {
    let span = |line: fn(Cell) -> usize| {
        let lines = cells.iter().copied().map(line);
        lines.clone().max().unwrap_or(0) + 1 - lines.min().unwrap_or(0)
    };
    (span(Cell::row), span(Cell::col))
}

fn area(cells: &[Cell]) -> usize {
    let (height, width) = extent(cells);
    height * width
}

fn is_corner(cells: &[Cell]) -> bool {
    cells.len() == 4 && extent(cells) == (2, 2)
}

/// Whether `cells` run from edge to edge, in steps that change `changed` of the row and the column.
fn crosses_board(cells: &[Cell], layout: &Layout, changed: i8) -> bool {
    let Some(&first) = cells.first() else { return false };
    let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
    steps.filter(|&(down, right): &(i8, i8)| down.abs() + right.abs() == changed).any(|step| {
        layout.step(first, (-step.0, -step.1)).is_none()
            && layout.ray(first, step).eq(cells.iter().copied())
    })
}
