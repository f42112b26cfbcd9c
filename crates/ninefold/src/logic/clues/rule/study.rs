//! The cases of a rule, kept until the candidates in its cells change.

use std::ops::ControlFlow::{Break, Continue};

use super::{Rule, Test};
use crate::logic::DigitMask;
use crate::logic::clues::digits::Masks;

/// As many cases as a player goes through without a second thought.
pub(crate) const FEW: usize = 20;

/// As many as a player would ever write out.
pub(crate) const MANY: usize = 120;

/// How many digits the search may try for each case that it may find.
pub(super) const TRIES_FOR_A_CASE: usize = 30;

/// One way to keep a rule, in which some digits may still change places.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub masks: Masks,
    /// The digits that are sure to be in the rule's cells.
    pub held: DigitMask,
    /// Its place among the listed cases of a rule, or the classes of a line.
    pub number: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Study {
    /// The candidates that were studied.
    pub masks: Masks,
    limit: usize,
    is_complete: bool,
    pub cases: Vec<Case>,
    /// What some case allows in each cell.
    pub left: Masks,
    /// The digits that every case holds.
    pub held: DigitMask,
}

impl Study {
    /// The cases of `rule` that fit `masks`, unless they are more than `limit`. Listed cases, such as
    /// those of a sandwich, have no limit.
    pub(crate) fn of(&mut self, rule: &Rule, masks: &[DigitMask], limit: usize) -> Option<&Self> {
        if self.masks[..] != *masks || self.limit != limit {
            self.begin_again(rule, masks, limit);
        }
        (self.is_complete && !self.cases.is_empty()).then_some(self)
    }

    fn begin_again(&mut self, rule: &Rule, masks: &[DigitMask], limit: usize) {
        (self.masks, self.limit) = (masks.into(), limit);
        let most = if matches!(rule.test, Test::Cases { .. }) { usize::MAX } else { limit };
        self.cases.clear();
        let search = rule.each_case(masks, limit * TRIES_FOR_A_CASE, &mut |masks, held, number| {
            self.cases.push(Case { masks: masks.into(), held, number });
            if self.cases.len() > most { Break(()) } else { Continue(()) }
        });
        self.is_complete = search.is_continue();
        (self.left, self.held) = Case::common(self.cases.iter(), masks.len());
    }

    /// How many cases a player has to tell apart.
    pub(crate) fn count(&self, rule: &Rule) -> usize {
        let Test::Cases { shapes, .. } = &rule.test else { return self.cases.len() };
        let mut seen: Vec<usize> = self.cases.iter().map(|case| shapes[case.number]).collect();
        seen.sort_unstable();
        seen.dedup();
        seen.len()
    }
}

impl Case {
    /// What any of `cases` allows in each of the cells, and the digits that all of them hold.
    pub(crate) fn common<'a>(
        cases: impl Iterator<Item = &'a Self>,
        cells: usize,
    ) -> (Masks, DigitMask) {
        let (mut left, mut held) =
            (Masks::from_elem(DigitMask::EMPTY, cells), DigitMask::up_to(i32::MAX));
        for case in cases {
            left.iter_mut().zip(&case.masks).for_each(|(left, &mask)| *left |= mask);
            held &= case.held;
        }
        (left, held)
    }
}
