//! Steps and mistakes as text, with boards between them in the `grid` format.

use std::fmt::{Display, Write};

use ninefold::Position;
use ninefold::format::Record;
use ninefold::logic::{Mistake, Step, Technique, with_candidates};

use super::marked_board::MarkedBoard;
use crate::output::{Format, Page};

/// How a page shows steps.
#[derive(Clone, Copy)]
pub struct StepStyle {
    has_boards: bool,
    colour: bool,
}

impl StepStyle {
    pub fn of(page: &Page) -> Self {
        Self { has_boards: page.format() == Format::Grid, colour: page.has_colour() }
    }
}

pub struct Walkthrough<'a> {
    record: &'a Record,
    colour: bool,
    /// The position that has been reached, if boards are drawn.
    position: Option<Position>,
    text: String,
}

pub fn is_single(step: &Step) -> bool {
    matches!(step.technique, Technique::HiddenSingle | Technique::NakedSingle | Technique::LastCell)
}

impl<'a> Walkthrough<'a> {
    pub fn new(record: &'a Record, style: StepStyle) -> Self {
        let mut walkthrough =
            Self { record, colour: style.colour, position: None, text: String::new() };
        if style.has_boards {
            walkthrough.position = Some(with_candidates(&record.position));
            walkthrough.list_constraints();
        }
        walkthrough
    }

    /// A board of text cannot show these, so each kind's rule is stated, with any clues under it.
    fn list_constraints(&mut self) {
        let constraints = self.record.position.layout().constraints();
        for of_one_kind in constraints.chunk_by(|one, other| one.kind() == other.kind()) {
            let kind = of_one_kind[0].kind();
            self.line(format_args!("{}: {}", kind.title(), kind.sentence()));
            if kind.has_clues() {
                for constraint in of_one_kind {
                    self.line(format_args!("  {constraint}"));
                }
            }
        }
        if !constraints.is_empty() {
            self.line("");
        }
    }

    pub fn line(&mut self, line: impl Display) {
        let _ = writeln!(self.text, "{line}");
    }

    /// The digits that stand on the board now.
    pub fn board(&mut self) {
        self.draw(|board| board);
    }

    pub fn step(&mut self, number: Option<usize>, step: &Step, with_board: bool) {
        match number {
            Some(number) => self.line(format_args!("{number}. {step}")),
            None => self.line(step),
        }
        if with_board {
            // A single is easier to see without candidates, unless the player's notes led to it.
            let with_notes = !is_single(step) || self.record.position.has_notes();
            self.draw(|board| board.with_step(step, with_notes));
        }
    }

    pub fn mistakes(&mut self, mistakes: &[Mistake]) {
        for mistake in mistakes {
            self.line(format_args!("Mistake: {}", mistake.text));
        }
        self.draw(|board| board.with_mistakes(mistakes));
    }

    pub fn advance(&mut self, step: &Step) {
        self.position = self.position.take().and_then(|position| step.apply(&position).ok());
    }

    fn draw(&mut self, mark: impl FnOnce(MarkedBoard) -> MarkedBoard) {
        if let Some(position) = &self.position {
            let board = mark(MarkedBoard::of(position));
            let gap = if self.text.is_empty() || self.text.ends_with("\n\n") { "" } else { "\n" };
            let drawn = board.draw(position, &self.record.alphabet, self.colour);
            self.line(format_args!("{gap}{drawn}"));
        }
    }

    pub fn finish(mut self) -> String {
        self.text.truncate(self.text.trim_end().len());
        self.text
    }
}
