//! What a kind tells the generator of the clues that a setter would draw.
//!
//! Seeds depend on all of this, so a change here or in a kind's [`Proposal`] gives other puzzles.

use std::ops::RangeInclusive;

use super::{Cells, Constraint, Numbers, Place};
use crate::board::kind::{Definition, Effect};
use crate::board::{Cell, Layout, LayoutError, Puzzle, RuleKind};
use crate::random::Random;

/// How a kind's clues are drawn for a new puzzle.
pub(crate) struct Proposal {
    pub spread: Spread,
    /// How many cells the clues take together, for each 100 of the board. A cell counts once for
    /// each clue that it is in. With `None`, it follows from the kind's [`Place`].
    pub coverage: Option<usize>,
    /// How many cells a line, cage, region or diagonal has, on a board of so many digits.
    pub lengths: fn(usize) -> RangeInclusive<usize>,
    /// The cells of an arrow's circle.
    pub circle: usize,
    /// Whether a line pairs its cells about its middle, and so must grow at both ends at once.
    pub grows_from_middle: bool,
    /// Whether a random grid has too few places for such clues, so the grid must be made for them.
    pub comes_before_grid: bool,
    /// Whether such puzzles are Latin squares, unless boxes are asked for.
    pub drops_boxes: bool,
    /// Whether a clue that holds is also worth drawing. The board is full or blank.
    pub suits: fn(&Constraint, &Puzzle) -> bool,
    /// Gives a clue its sign and numbers. Any that it needs and still lacks are found by trial.
    pub fill_in: fn(&mut Constraint, &Puzzle, &mut Random),
}

/// How many clues of a kind a puzzle gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spread {
    /// Some, all over the board.
    Scattered,
    /// Just one.
    One,
    /// Cages that fill the board.
    Tiling {
        /// Of each 100 cells, so many may be a cage of their own.
        lone_cells: usize,
        /// Whether a cage gives the sum of its digits, which all differ.
        adds_up: bool,
    },
    /// None of its own, but every clue of this other kind that is true.
    AllOf(RuleKind),
}

impl Spread {
    pub(in crate::board) const fn all_of(kind: &'static Definition) -> Self {
        Self::AllOf(RuleKind(kind))
    }
}

impl Proposal {
    /// What a kind leaves unsaid.
    pub(in crate::board) const PLAIN: Self = Self {
        spread: Spread::Scattered,
        coverage: None,
        lengths: |digits| 3..=digits.clamp(5, 9) - 2,
        circle: 1,
        grows_from_middle: false,
        comes_before_grid: false,
        drops_boxes: false,
        suits: |_, _| true,
        fill_in: |_, _, _| {},
    };
}

impl RuleKind {
    /// Where its clues lie and how they are drawn; `None` for a kind of shape.
    pub(crate) fn proposal(self) -> Option<(Place, &'static Proposal)> {
        match &self.0.effect {
            Effect::Constraint(rule) => Some((rule.place, &rule.proposal)),
            Effect::Shape(_) => None,
        }
    }

    /// Says why `layout` can have no clue of this kind, if that is so.
    pub(crate) fn check_board(self, layout: &Layout) -> Result<(), String> {
        let Some(clue) = self.plainest_clue(layout) else { return Ok(()) };
        match layout.retaining(|_| false).with_constraints([clue]) {
            Ok(_) => Ok(()),
            Err(LayoutError::Clue { cause, .. }) => Err(format!("the {self} rule: {cause}")),
            Err(error) => Err(error.to_string()),
        }
    }

    /// A clue at the top left of the board.
    fn plainest_clue(self, layout: &Layout) -> Option<Constraint> {
        let mut clue = Constraint::new(self).ok()?;
        let rule = clue.rule();
        let first = layout.cells().find(|&cell| layout.has_cell(cell))?;
        let (row, below) = (|| layout.ray(first, (0, 1)), layout.step(first, (1, 0))?);
        let second_row = || layout.ray(below, (0, 1));
        clue.cells = match rule.place {
            Place::Board => Cells::new(),
            Place::Cell => row().take(1).collect(),
            Place::Corner => row().take(2).chain(second_row().take(2)).collect(),
            Place::Outside => row().collect(),
            Place::Diagonal => layout.ray(first, (1, 1)).collect(),
            _ => row().take(2).collect(),
        };
        clue.partners = match rule.place {
            Place::Arrow => second_row().take(rule.proposal.circle).collect(),
            Place::Copy => second_row().take(2).collect(),
            _ => Cells::new(),
        };
        clue.sign = rule.signs.first().copied();
        match rule.numbers {
            Numbers::Value => clue.value = Some(1),
            Numbers::Digits => clue.digits.push(1),
            Numbers::None | Numbers::OptionalValue => {}
        }
        Some(clue)
    }
}

impl Constraint {
    /// A clue of `kind` on these cells that holds on `board` and is worth drawing, if there is one.
    /// The cells must lie as the kind's [`Place`] says.
    pub(crate) fn proposed(
        kind: RuleKind,
        cells: &[Cell],
        partners: &[Cell],
        board: &Puzzle,
        random: &mut Random,
    ) -> Option<Self> {
        let mut clue = Self::new(kind).ok()?;
        (clue.cells, clue.partners) = (Cells::from_slice(cells), Cells::from_slice(partners));
        let rule = clue.rule();
        (rule.proposal.fill_in)(&mut clue, board, random);
        if matches!(rule.numbers, Numbers::Digits) && clue.digits.is_empty() {
            clue.digits = cells.iter().filter_map(|&cell| Some(board.given(cell)?.get())).collect();
        }
        let is_true = if clue.sign.is_none() && !rule.signs.is_empty() {
            let signs = rule.signs.iter().cycle().skip(random.below(rule.signs.len()));
            signs.take(rule.signs.len()).any(|&sign| {
                clue.sign = Some(sign);
                clue.find_value(board)
            })
        } else {
            clue.find_value(board)
        };
        (is_true && (rule.proposal.suits)(&clue, board)).then_some(clue)
    }

    /// Whether it holds on `board`, once it has the value that it may lack.
    fn find_value(&mut self, board: &Puzzle) -> bool {
        let rule = self.rule();
        if (rule.settle)(self, board.layout()).is_err() {
            return false;
        }
        if self.value.is_some() || !matches!(rule.numbers, Numbers::Value) {
            return self.holds(board);
        }
        let greatest_sum = self.cells.len() * board.layout().digit_count();
        self.value = (0..=greatest_sum as u32).find(|&value| {
            self.value = Some(value);
            self.holds(board)
        });
        self.value.is_some()
    }
}
