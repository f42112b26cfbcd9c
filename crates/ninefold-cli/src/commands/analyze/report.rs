//! An analysis in words, and on the board. Colour is never the only sign.

use anstyle::{AnsiColor, Style};
use ninefold::format::Record;
use ninefold::logic::Candidate;
use ninefold::setting::{Analysis, Clues, Fix};
use ninefold::{Cell, Digit, DigitSet};

use crate::commands::explain::walls::{CellText, Walls};

const GIVEN: Style = Style::new().bold();
const SPARE: Style = AnsiColor::Yellow.on_default().bold();
const CONFLICTING: Style = AnsiColor::Red.on_default().bold();
const FIX: Style = AnsiColor::Green.on_default().bold();
const BACKDOOR: Style = AnsiColor::Cyan.on_default();
const CANDIDATE: Style = Style::new().dimmed();

/// A list of digits that the board shows is cut short after this many.
const MOST_LISTED: usize = 8;

/// The verdict, in one line.
pub fn summary(analysis: &Analysis) -> String {
    match (analysis.count, analysis.exact) {
        (0, _) => "No solution.".into(),
        (1, _) => "One solution.".into(),
        (count, true) => format!("{count} solutions."),
        (count, false) => format!("{count} solutions or more."),
    }
}

/// The verdict, the board, and what its marks mean.
pub fn in_full(record: &Record, analysis: &Analysis, colour: bool) -> String {
    let report = Report { record, analysis, colour };
    let layout = record.position.layout();
    let cells: Vec<CellText> = layout.cells().map(|cell| report.cell_text(cell)).collect();
    let board = Walls::around(layout, &cells).draw(&cells);
    format!("\n{}\n\n{board}\n{}", summary(analysis), report.findings().join("\n"))
}

struct Report<'a> {
    record: &'a Record,
    analysis: &'a Analysis,
    colour: bool,
}

impl Report<'_> {
    fn symbol(&self, digit: Digit) -> String {
        self.record.alphabet.symbol(digit, self.record.position.layout().digit_count())
    }

    fn cell_text(&self, cell: Cell) -> CellText {
        let Analysis { true_candidates, redundant, backdoors, fixes, conflict, .. } = self.analysis;
        let (puzzle, mut text) = (self.record.position.puzzle(), CellText::new(self.colour));
        let is_among = |clues: Option<&Vec<Candidate>>| {
            clues.is_some_and(|clues| clues.iter().any(|clue| clue.cell == cell))
        };
        let fixes: Vec<&Fix> = fixes.iter().flatten().filter(|fix| fix.cell == cell).collect();
        if let Some(given) = puzzle.given(cell) {
            let symbol = self.symbol(given);
            if is_among(conflict.as_ref().map(|conflict| &conflict.clues.givens)) {
                text.push(&format!("{symbol}!"), CONFLICTING);
            } else if is_among(redundant.as_ref()) {
                text.push(&format!("({symbol})"), SPARE);
            } else {
                text.push(&symbol, GIVEN);
            }
            for digit in fixes.iter().filter_map(|fix| fix.digit) {
                text.push(&format!("[{}]", self.symbol(digit)), FIX);
            }
            return text;
        }
        let place = puzzle.layout().index_of(cell);
        let digits =
            true_candidates.as_ref().zip(place).map_or(DigitSet::EMPTY, |(all, at)| all[at]);
        // With one solution, a candidate would look like a given.
        if digits.len() <= 1 && puzzle.layout().has_cell(cell) {
            text.push(".", CANDIDATE);
        }
        for digit in digits.iter() {
            let symbol = self.symbol(digit);
            if fixes.iter().any(|fix| fix.digit == Some(digit)) {
                text.push(&format!("[{symbol}]"), FIX);
            } else if is_among(backdoors.as_ref()) {
                text.push(&format!("{symbol}*"), BACKDOOR);
            } else {
                text.push(&symbol, CANDIDATE);
            }
        }
        text
    }

    fn findings(&self) -> Vec<String> {
        let Analysis { count, redundant, redundant_constraints, backdoors, fixes, .. } =
            self.analysis;
        let mut lines = Vec::new();
        if self.analysis.true_candidates.is_some() {
            lines.push(
                "Open cells show their digits in some solution; .5 is 5 in all of them.".into(),
            );
        }
        if let Some(conflict) = &self.analysis.conflict {
            let Clues { givens, constraints, .. } = &conflict.clues;
            let which = if conflict.smallest { "The fewest clues" } else { "Clues" };
            if givens.is_empty() && constraints.is_empty() {
                lines.push("The board cannot be filled, even with no clues.".into());
            } else {
                lines.push(format!("{which} that conflict:"));
            }
            if !givens.is_empty() {
                lines.push(self.listed("  the givens marked !", givens));
            }
            lines.extend(constraints.iter().map(|constraint| format!("  {constraint}")));
        }
        if let Some(givens) = redundant {
            lines.push(self.listed("Givens that can go, one at a time, in ( )", givens));
        }
        if let Some(constraints) = redundant_constraints {
            let each: String = constraints.iter().map(|clue| format!("\n  {clue}")).collect();
            let each = if each.is_empty() { " none" } else { &each };
            lines.push(format!("Other clues that can go, one at a time:{each}"));
        }
        if let Some(backdoors) = backdoors {
            lines
                .push(self.listed("Backdoors, after which singles finish it, marked *", backdoors));
        }
        if let Some(fixes) = fixes {
            let what = if *count == 0 { "Single changes" } else { "Single clues" };
            let fixes = fixes.iter().map(|fix| self.clue(fix.cell, fix.digit));
            lines.push(shortened(&format!("{what} that make it unique, in [ ]"), fixes.collect()));
        }
        lines
    }

    fn listed(&self, heading: &str, clues: &[Candidate]) -> String {
        shortened(heading, clues.iter().map(|it| self.clue(it.cell, Some(it.digit))).collect())
    }

    fn clue(&self, cell: Cell, digit: Option<Digit>) -> String {
        match digit {
            Some(digit) => format!("{cell}={}", self.symbol(digit)),
            None => format!("{cell} blank"),
        }
    }
}

fn shortened(heading: &str, items: Vec<String>) -> String {
    match items.len() {
        0 => format!("{heading}: none"),
        1..=MOST_LISTED => format!("{heading}: {}", items.join(", ")),
        all => format!(
            "{heading}: {}, and {} more",
            items[..MOST_LISTED].join(", "),
            all - MOST_LISTED
        ),
    }
}
