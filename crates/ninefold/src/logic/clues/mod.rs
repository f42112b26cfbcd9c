//! The steps that argue from clues: cages, lines, dots and the like.
//!
//! They know relations and not kinds, which supply only words. Nothing here is generic over the
//! width of a cell set but `bridge.rs`, which is the only way in.

mod bridge;
mod digits;
mod finders;
mod implied;
mod net;
mod network;
mod notes;
mod rule;
mod rulebook;
mod supposition;
mod words;

pub(crate) use self::bridge::{ClueSteps, find};
use self::implied::Implied;
use self::notes::{Losses, Notes};
use self::rule::{Memo, Rule, Study};
use self::rulebook::Rulebook;
use self::words::Writer;
use super::cell_set::Wide;
use super::{CandidateId, CellId, DigitMask, Flow, GO_ON, Technique, TechniqueSet, Want};
use crate::cancel::Cancel;

/// A set of cells of any board that the techniques work on.
pub(crate) type Cells = Wide<10, 25>;

/// A layout's clues, a position on it, and what has been worked out about them.
#[derive(Debug)]
pub(crate) struct Clues {
    book: Rulebook,
    notes: Notes,
    /// One for each rule of the book.
    kept: Vec<Kept>,
    implied: Implied,
    memo: Memo,
    cancel: Cancel,
}

/// What is known of one rule.
#[derive(Debug)]
pub(crate) struct Kept {
    /// The techniques that have found nothing in it since its cells last changed.
    spent: TechniqueSet,
    /// By the filled cells alone; by the candidates, up to a few cases; and up to many.
    filled: Study,
    few: Study,
    many: Study,
}

impl Default for Kept {
    fn default() -> Self {
        let (filled, few, many) = Default::default();
        Self { spent: TechniqueSet::EMPTY, filled, few, many }
    }
}

/// A position, and the rules that it is played by.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    book: &'a Rulebook,
    notes: &'a Notes,
}

/// What a step changes.
#[derive(Debug, Default)]
pub(crate) struct Deduction {
    placement: Option<CandidateId>,
    losses: Losses,
}

/// Marks a finding, and gives its sentences. It runs only for a step that is shown.
type Words<'a> = &'a dyn Fn(&mut Writer) -> String;

/// Takes the findings of one technique.
struct Reports<'a> {
    technique: Technique,
    want: Want,
    count: usize,
    take: &'a mut dyn FnMut(View, &Deduction, Words) -> Flow,
}

impl Reports<'_> {
    /// Reports that cells lose digits, if any do.
    fn eliminate(&mut self, view: View, losses: Losses, words: Words) -> Flow {
        if losses.is_empty() {
            return GO_ON;
        }
        self.count += 1;
        (self.take)(view, &Deduction { placement: None, losses }, words)
    }

    /// Reports that `cell` holds the one digit of `digits`.
    fn place(&mut self, view: View, cell: CellId, digits: DigitMask, words: Words) -> Flow {
        let Some(digit) = digits.only() else { return GO_ON };
        self.count += 1;
        let placement = Some(CandidateId::new(cell, digit));
        (self.take)(view, &Deduction { placement, losses: Losses::new() }, words)
    }
}

impl Clues {
    /// Visits each rule in which the technique of `reports` may find something. What it finds must
    /// not grow when other cells than the rule's lose candidates.
    #[inline]
    fn each_rule(
        &mut self,
        reports: &mut Reports,
        mut visit: impl FnMut(View, &Rule, &mut Kept, &mut Reports) -> Flow,
    ) -> Flow {
        let view = View { book: &self.book, notes: &self.notes };
        for (rule, kept) in self.book.rules.iter().zip(&mut self.kept) {
            if kept.spent.contains(reports.technique) {
                continue;
            }
            let before = reports.count;
            if view.notes.open_count(rule) == 0 {
                kept.spent = TechniqueSet::ALL;
            } else {
                visit(view, rule, kept, reports)?;
            }
            if reports.count == before {
                kept.spent = kept.spent | reports.technique.into();
            }
        }
        GO_ON
    }
}
