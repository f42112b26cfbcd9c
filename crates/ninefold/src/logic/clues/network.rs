//! The rules that the longer arguments may use: those of the book, and the short implied sums.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::implied::Reach;
use super::rule::{End, Memo, Rule};
use super::{Clues, View};
use crate::logic::{CellId, DigitMask};

/// An implied sum joins in if it is this short.
const SHORT_SUM: usize = 4;

/// A longer one, up to this, does if its total is this near to the least or the most.
const LONG_SUM: usize = 10;
const LITTLE_ROOM: i32 = 5;

pub(crate) struct Network<'a> {
    pub view: View<'a>,
    /// Those that have an open cell, each with its id.
    rules: Vec<(u32, &'a Rule)>,
    rules_of: Vec<SmallVec<[u32; 6]>>,
    memo: &'a mut Memo,
}

impl<'a> Network<'a> {
    pub(crate) fn new(clues: &'a mut Clues) -> Self {
        let view = View { book: &clues.book, notes: &clues.notes };
        let stated =
            (0..).zip(&clues.book.rules).filter(|(_, rule)| view.notes.open_count(rule) > 0);
        let mut rules: Vec<(u32, &Rule)> = stated.collect();
        // Two areas often leave the same cells over.
        let open_cells = |rule: &Rule| {
            let mut cells = rule.cells.clone();
            cells.retain(|cell| view.notes.is_open(*cell));
            cells.sort_unstable();
            cells
        };
        let sums = rules.iter().filter(|(_, rule)| rule.is_plain_sum());
        let mut known: FxHashSet<_> = sums.map(|(_, rule)| open_cells(rule)).collect();
        for sum in clues.implied.sums(view, Reach::Anywhere, LONG_SUM) {
            let (rule, masks) = (&sum.rule, sum.rule.masks(&view.notes.digits));
            let is_tight = |end| rule.room(rule.total(), &masks, end) <= Some(LITTLE_ROOM);
            let is_useful = rule.cells.len() <= SHORT_SUM || End::BOTH.into_iter().any(is_tight);
            if is_useful && known.insert(open_cells(rule)) {
                rules.push((sum.id, rule));
            }
        }
        let mut rules_of = vec![SmallVec::new(); view.notes.digits.len()];
        for (number, (_, rule)) in (0..).zip(&rules) {
            rule.cells.iter().for_each(|cell| rules_of[cell.index()].push(number));
        }
        Self { view, rules, rules_of, memo: &mut clues.memo }
    }

    pub(crate) fn len(&self) -> usize {
        self.rules.len()
    }

    #[inline]
    pub(crate) fn rule(&self, number: usize) -> &'a Rule {
        self.rules[number].1
    }

    #[inline]
    pub(crate) fn rules_of(&self, cell: CellId) -> impl Iterator<Item = usize> {
        self.rules_of[cell.index()].iter().map(|&number| number as usize)
    }

    /// See [`Rule::narrow`].
    #[inline]
    pub(crate) fn narrow(&mut self, number: usize, masks: &mut [DigitMask]) -> Option<DigitMask> {
        self.memo.narrow(self.rules[number], masks)
    }
}
