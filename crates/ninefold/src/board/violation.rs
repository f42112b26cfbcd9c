//! The digits on a board that break a rule.

use std::fmt;

use super::{Cell, Constraint, Digit, Geometry, Puzzle};

/// Digits that break a constraint. For a repeat within a house, see [`Clash`](super::Clash).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Violation {
    /// The rule that is broken.
    pub constraint: Constraint,
    /// Cells that break it together, in reading order. None of them could be left out, and
    /// there are none if no digits could keep it.
    pub cells: Vec<Cell>,
    digits: Vec<Digit>,
}

impl Puzzle {
    /// The first constraint that the givens break.
    pub fn violation(&self) -> Option<Violation> {
        let constraint = self.layout().constraints().iter().find(|it| !it.holds(self))?;
        let cells = self.cells_that_break(constraint);
        let digits = cells.iter().filter_map(|&cell| self.given(cell)).collect();
        Some(Violation { constraint: constraint.clone(), cells, digits })
    }

    /// Every cell whose digit helps to break a rule, in reading order.
    pub fn conflicts(&self) -> Vec<Cell> {
        let (layout, values) = (self.layout(), self.values());
        let geometry = Geometry::new(layout);
        let repeats = |&cell: &usize| {
            let mut peers = geometry.peers(cell).into_iter();
            values[cell] != 0 && peers.any(|peer| values[usize::from(peer)] == values[cell])
        };
        let mut conflicts: Vec<Cell> =
            (0..values.len()).filter(repeats).map(|cell| layout.cell(cell)).collect();
        for constraint in layout.constraints() {
            let mut board = self.clone();
            while !constraint.holds(&board) {
                let cells = board.cells_that_break(constraint);
                let Some(&last) = cells.last() else { break };
                board.values_mut()[layout.index(last)] = 0;
                conflicts.extend(cells);
            }
        }
        conflicts.sort_unstable();
        conflicts.dedup();
        conflicts
    }

    /// Blanks each given, from the last, that the broken `constraint` does not need to stay broken.
    fn cells_that_break(&self, constraint: &Constraint) -> Vec<Cell> {
        let mut board = self.clone();
        for index in (0..self.values().len()).rev() {
            let value = std::mem::take(&mut board.values_mut()[index]);
            if value != 0 && constraint.holds(&board) {
                board.values_mut()[index] = value;
            }
        }
        self.layout().cells().filter(|&cell| board.given(cell).is_some()).collect()
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let peers_are = self.constraint.peers_are();
        match (&self.cells[..], &self.digits[..]) {
            ([], _) => write!(f, "no digits can keep {}", self.constraint.name()),
            ([one, other], [digit, same]) if digit == same && !peers_are.is_empty() => {
                write!(f, "{one} and {other} both hold {digit}, and are {peers_are}")
            }
            (cells, digits) => {
                write!(f, "{} is broken by", self.constraint.name())?;
                cells.iter().zip(digits).try_for_each(|(cell, digit)| write!(f, " {cell}={digit}"))
            }
        }
    }
}
