//! Naming a clue, and saying what it asks.

use super::{Writer, capitalised};
use crate::board::{Constraint, Place};
use crate::logic::clues::rule::{Rule, Source, Test};
use crate::logic::words::list;
use crate::logic::{CellId, DigitMask, Role};

/// ` at r1c1`, or whatever else best finds the clue on the board.
fn whereabouts(clue: &Constraint) -> String {
    let (Some(first), Some(last)) = (clue.cells.first(), clue.cells.last()) else {
        return String::new();
    };
    match clue.place() {
        Place::Edge | Place::DirectedEdge => format!(" between {first} and {last}"),
        Place::Arrow => format!(" from {} to {last}", clue.partners[0]),
        Place::Line | Place::DirectedLine | Place::Diagonal if first != last => {
            format!(" from {first} to {last}")
        }
        Place::Outside if first.row() == last.row() => {
            format!(" {} of row {}", if first < last { "left" } else { "right" }, first.row() + 1)
        }
        Place::Outside => {
            format!(" {} column {}", if first < last { "above" } else { "below" }, first.col() + 1)
        }
        Place::Corner => format!(" between {first} and {last}"),
        _ => format!(" at {first}"),
    }
}

impl<'a> Writer<'a> {
    pub(crate) fn constraint(&self, clue: usize) -> &'a Constraint {
        &self.view.book.layout.constraints()[clue]
    }

    /// `the 17 cage at r1c1`. A group that a rule for the whole board makes is found by `cell`.
    pub(crate) fn clue_name(&self, clue: usize, cell: CellId) -> String {
        let clue = self.constraint(clue);
        match clue.place() {
            Place::Board if !clue.peer_is().is_empty() => {
                format!("the {} of {}", clue.called(), self.cell(cell))
            }
            Place::Board => format!("the {} rule", clue.kind()),
            _ => format!("the {}{}", clue.called(), whereabouts(clue)),
        }
    }

    /// Marks a clue, and states it: `The white dot between r1c1 and r1c2 joins digits that ...`
    pub(crate) fn clue(&mut self, number: usize) -> String {
        self.clue_at(number, CellId::default())
    }

    fn clue_at(&mut self, number: usize, cell: CellId) -> String {
        let clue = self.constraint(number);
        for &cell in clue.cells.iter().chain(&clue.partners) {
            self.mark(CellId::new(self.view.book.layout.index(cell)), DigitMask::EMPTY, Role::Base);
        }
        format!("{} {}.", capitalised(&self.clue_name(number, cell)), clue.asks())
    }

    /// Marks a rule, and says what it asks or how it follows.
    pub(crate) fn rule(&mut self, rule: &Rule) -> String {
        self.mark_cells(rule);
        match &rule.source {
            Source::Clue(clue) => self.clue_at(*clue, rule.cells[0]),
            Source::Implied(derivation) => self.derivation(rule, derivation),
        }
    }

    fn mark_cells(&mut self, rule: &Rule) {
        rule.cells.iter().for_each(|&cell| self.mark(cell, DigitMask::EMPTY, Role::Base));
    }

    /// Marks a rule, and names it.
    pub(crate) fn rule_name(&mut self, rule: &Rule) -> String {
        self.mark_cells(rule);
        match &rule.source {
            Source::Clue(clue) => self.clue_name(*clue, rule.cells[0]),
            Source::Implied(derivation) => self.implied_name(rule, derivation),
        }
    }

    /// ` So its cells take turns: ...`, for a line whose digits fall into classes.
    pub(crate) fn classes(&self, rule: &Rule) -> String {
        let Test::Pairs(pairs) = &rule.test else { return String::new() };
        let classes = pairs[0].1.classes(self.view.book.digits);
        let names = (0..classes.len()).map(|number| match self.class_name(rule, number) {
            name if name.starts_with(char::is_lowercase) => {
                format!("{name} ({})", self.or(classes[number]))
            }
            name => name,
        });
        format!(" So its cells take turns to be {}.", list(names, "and"))
    }

    /// `low`, or `1/4/7` where a class has no name.
    pub(crate) fn class_name(&self, rule: &Rule, number: usize) -> String {
        let Test::Pairs(pairs) = &rule.test else { return String::new() };
        let classes = pairs[0].1.classes(self.view.book.digits);
        match number {
            _ if !classes.iter().all(|class| class.is_run()) => {
                let symbols = classes[number].iter().map(|digit| self.canvas.symbol(digit));
                symbols.collect::<Vec<_>>().join("/")
            }
            0 => "low".into(),
            _ if number + 1 == classes.len() => "high".into(),
            _ => "middle".into(),
        }
    }
}
