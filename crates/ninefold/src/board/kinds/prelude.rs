//! What the files of the kinds share. Those that read a board serve `holds`, and the rest `lower`.

use crate::board::RuleKind;
pub(super) use crate::board::constraint::{Cells, Numbers, Place, Proposal, Spread};
pub(super) use crate::board::figure::{Frame, LineLook};
pub(super) use crate::board::kind::{ConstraintRule, Definition, Effect};
pub(super) use crate::board::relation::{Lowering, Relation};
pub(super) use crate::board::{
    Boxes, Cell, Constraint, Digit, DigitSet, House, Layout, Puzzle, Turn,
};
pub(super) use crate::random::Random;

/// Refuses a clue for `cause`, unless it `fits`.
pub(super) fn require(fits: bool, cause: &str) -> Result<(), String> {
    if fits { Ok(()) } else { Err(cause.into()) }
}

/// The cells of a line, each once.
pub(super) fn without_revisits(line: &[Cell]) -> Cells {
    let mut cells = Cells::from_slice(line);
    cells.sort_unstable();
    cells.dedup();
    cells
}

pub(super) fn ends_and_inner(line: &[Cell]) -> ([Cell; 2], &[Cell]) {
    let last = line.len() - 1;
    ([line[0], line[last]], &line[1..last])
}

pub(super) fn all_differ(digits: &[u32]) -> bool {
    (1..digits.len()).all(|place| !digits[..place].contains(&digits[place]))
}

/// Whether two cells share no row, column or box.
pub(super) fn are_apart([one, other]: [Cell; 2], board: &Puzzle) -> bool {
    let box_of = |cell| board.layout().box_of(cell);
    one.row() != other.row()
        && one.col() != other.col()
        && box_of(one).is_none_or(|house| box_of(other) != Some(house))
}

/// Reading a board, for `holds`.
pub(super) trait Digits {
    /// The highest digit.
    fn top(&self) -> u32;

    /// `None` for a blank.
    fn digit(&self, cell: Cell) -> Option<u32>;

    /// Whether `test` passes for all filled cells that share an edge with no clue of `kind` on it.
    fn each_edge_without(&self, kind: &'static Definition, test: impl Fn(u32, u32) -> bool)
    -> bool;

    /// The digits in `cells`, if none is blank.
    fn filled(&self, cells: &[Cell]) -> Option<Vec<u32>> {
        cells.iter().map(|&cell| self.digit(cell)).collect()
    }

    /// The digits in those of `cells` that are not blank.
    fn known(&self, cells: &[Cell]) -> Vec<u32> {
        cells.iter().filter_map(|&cell| self.digit(cell)).collect()
    }

    /// The least and the most that `cells` add up to, if a blank may hold anything.
    fn sum_range(&self, cells: &[Cell]) -> (u32, u32) {
        let sum = |blank| cells.iter().map(|&cell| self.digit(cell).unwrap_or(blank)).sum();
        (sum(1), sum(self.top()))
    }

    /// Whether `test` passes for all filled cells that are `gap` steps apart on `line`.
    fn each_step(&self, line: &[Cell], gap: usize, test: impl Fn(u32, u32) -> bool) -> bool {
        line.iter().zip(line.iter().skip(gap)).all(|(&one, &other)| {
            self.digit(one).zip(self.digit(other)).is_none_or(|(one, other)| test(one, other))
        })
    }
}

impl Digits for Puzzle {
    fn top(&self) -> u32 {
        self.layout().digit_count() as u32
    }

    fn digit(&self, cell: Cell) -> Option<u32> {
        self.given(cell).map(|digit| digit.get().into())
    }

    fn each_edge_without(
        &self,
        kind: &'static Definition,
        test: impl Fn(u32, u32) -> bool,
    ) -> bool {
        let layout = self.layout();
        let has_clue = |edge: &[Cell]| {
            let mut clues = layout.constraints().iter();
            clues.any(|clue| clue.kind() == RuleKind(kind) && clue.cells() == edge)
        };
        layout.cells().all(|cell| {
            let (row, col) = (cell.row() as u8, cell.col() as u8);
            let edges = [[cell, Cell::new(row, col + 1)], [cell, Cell::new(row + 1, col)]];
            edges.iter().all(|edge| self.each_step(edge, 1, &test) || has_clue(edge))
        })
    }
}

/// The pairs of cells that share an edge with no clue of `kind` on it.
pub(super) fn edges_without(kind: &'static Definition, layout: &Layout) -> Vec<[Cell; 2]> {
    let mut edges = layout.pairs_apart(&[(0, 1), (1, 0)]);
    for clue in layout.constraints().iter().filter(|clue| clue.kind() == RuleKind(kind)) {
        if let Ok(place) = edges.binary_search(&[clue.cells[0], clue.cells[1]]) {
            edges.remove(place);
        }
    }
    edges
}

/// The first cell of a line with its last, the second with the last but one, and so on.
pub(super) fn mirrored_pairs(line: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    (0..line.len() / 2).map(|place| [line[place], line[line.len() - 1 - place]])
}

/// Any three cells in a row on `line` hold a digit of each `class`.
pub(super) fn lower_three_classes(
    line: &[Cell],
    lowering: &mut Lowering,
    class: impl Fn(u32) -> u32,
) {
    // The classes repeat every three cells. Saying so spares the solvers from finding it out.
    for gap in 1..=5 {
        lowering.along(line, gap, |one, other| (class(one) == class(other)) == (gap == 3));
    }
}

/// One case for each two digits at the ends of `line`. From the lower and the higher, `inner` gives
/// what the cells between may hold, or `None` if the ends cannot be those.
pub(super) fn lower_by_ends(
    line: &[Cell],
    lowering: &mut Lowering,
    inner: impl Fn(u32, u32, &Lowering) -> Option<DigitSet>,
) {
    let mut cases = Vec::new();
    for first in 1..=lowering.top() {
        for last in 1..=lowering.top() {
            let Some(inner) = inner(first.min(last), first.max(last), lowering) else { continue };
            let [first, last] = [first, last].map(|digit| [lowering.range(digit, digit)]);
            cases.push(
                first.into_iter().chain(std::iter::repeat_n(inner, line.len() - 2)).chain(last),
            );
        }
    }
    lowering.cases(line, cases);
}
