//! A board with a pattern marked on it, for a terminal.
//!
//! Colour is never the only sign: `*` follows a cell of the pattern, `(3)` is a candidate that
//! goes, and `[3]` a digit that is placed.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use ninefold::format::Alphabet;
use ninefold::logic::{Mistake, MistakeKind, Role, Step};
use ninefold::{Cell, Digit, DigitSet, Layout, Position};

use super::walls::{CellText, Walls};

const REMOVED: Style = AnsiColor::Red.on_default().bold();
const PLACED: Style = AnsiColor::Green.on_default().bold();
const FAINT: Style = Style::new().dimmed();

/// What is marked on a board.
pub struct MarkedBoard {
    layout: Layout,
    with_notes: bool,
    starred: Vec<Cell>,
    /// The style of the cells in the pattern's houses.
    shades: BTreeMap<Cell, Style>,
    highlights: BTreeMap<(Cell, Digit), Highlight>,
}

#[derive(Clone, Copy, PartialEq)]
enum Highlight {
    Part(Role),
    Removed,
    Placed,
}

impl MarkedBoard {
    pub fn of(position: &Position) -> Self {
        let (starred, shades, highlights) = Default::default();
        Self { layout: position.layout().clone(), with_notes: false, starred, shades, highlights }
    }

    pub fn with_step(mut self, step: &Step, with_notes: bool) -> Self {
        for marked in step.houses.iter().rev() {
            let cells = self.layout.cells_of(marked.house).into_iter();
            self.shades.extend(cells.map(|cell| (cell, hue(marked.role).on_default())));
        }
        let parts = step.candidates.iter().map(|part| (part.candidate, Highlight::Part(part.role)));
        let removed = step.eliminations.iter().map(|&gone| (gone, Highlight::Removed));
        let placed = step.placements.iter().map(|&placed| (placed, Highlight::Placed));
        let highlights = parts.chain(removed).chain(placed);
        self.highlights.extend(highlights.map(|(at, highlight)| ((at.cell, at.digit), highlight)));
        Self { with_notes, starred: step.cells.clone(), ..self }
    }

    pub fn with_mistakes(mut self, mistakes: &[Mistake]) -> Self {
        for Mistake { kind, candidate, .. } in mistakes {
            let is_missing = *kind == MistakeKind::MissingCandidate;
            let highlight =
                if is_missing { Highlight::Part(Role::Pivot) } else { Highlight::Removed };
            self.highlights.insert((candidate.cell, candidate.digit), highlight);
            self.starred.push(candidate.cell);
            self.with_notes |= is_missing;
        }
        self
    }

    pub fn draw(&self, position: &Position, alphabet: &Alphabet, colour: bool) -> String {
        let cells: Vec<CellText> = self
            .layout
            .cells()
            .map(|cell| self.cell_text(cell, position, alphabet, colour))
            .collect();
        Walls::around(&self.layout, &cells).draw(&cells)
    }

    fn cell_text(
        &self,
        cell: Cell,
        position: &Position,
        alphabet: &Alphabet,
        colour: bool,
    ) -> CellText {
        let mut shown = CellText::new(colour);
        let shade = self.shades.get(&cell).copied();
        let filled = position.filled().given(cell);
        let (digits, plain) = match filled {
            Some(digit) => (digit.into(), shade.unwrap_or_default().bold()),
            None if self.with_notes => (position.notes(cell), shade.unwrap_or(FAINT)),
            None => (DigitSet::EMPTY, FAINT),
        };
        let marked = self.highlights.keys().filter(|at| at.0 == cell).map(|at| at.1);
        for digit in (digits | marked.collect()).iter() {
            let symbol = alphabet.symbol(digit, self.layout.digit_count());
            match self.highlights.get(&(cell, digit)) {
                Some(Highlight::Removed) => shown.push(&format!("({symbol})"), REMOVED),
                Some(Highlight::Placed) => shown.push(&format!("[{symbol}]"), PLACED),
                Some(&Highlight::Part(role)) => {
                    shown.push(&symbol, hue(role).on_default().invert())
                }
                None => shown.push(&symbol, plain),
            }
        }
        if shown.width == 0 {
            shown.push(".", shade.unwrap_or(FAINT));
        }
        if self.starred.contains(&cell) {
            shown.push("*", Style::new());
        }
        shown
    }
}

fn hue(role: Role) -> AnsiColor {
    use AnsiColor::{Blue, Cyan, Green, Magenta, Yellow};
    const GROUPS: [AnsiColor; 5] = [Cyan, Magenta, Yellow, Blue, Green];
    match role {
        Role::Cover | Role::Off => Blue,
        Role::Pivot => Yellow,
        Role::Fin => Magenta,
        Role::On => Green,
        Role::Group(group) => GROUPS[usize::from(group) % GROUPS.len()],
        _ => Cyan,
    }
}
