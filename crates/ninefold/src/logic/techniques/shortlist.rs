//! Keeping the simplest proof of each effect, for finders that meet their steps out of order.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::board::Digit;
use crate::logic::{CellSet, Effect, Flow, GO_ON, Pattern, Sink};

/// The most steps that one technique lists.
const MOST_LISTED: usize = 2000;

/// The most steps to choose those from.
const MOST_KEPT: usize = 10 * MOST_LISTED;

type Key<S> = (Option<(Digit, S)>, SmallVec<[(Digit, S); 2]>);

/// Findings with distinct effects. The lower its cost, the earlier a finding is reported.
pub(crate) struct Shortlist<S: CellSet, P> {
    findings: Vec<(usize, Effect<S>, P)>,
    places: FxHashMap<Key<S>, usize>,
}

impl<S: CellSet, P: Pattern<S>> Shortlist<S, P> {
    pub(crate) fn new() -> Self {
        Self { findings: Vec::new(), places: FxHashMap::default() }
    }

    pub(crate) fn len(&self) -> usize {
        self.findings.len()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.len() >= MOST_KEPT
    }

    /// Keeps a finding if it is the cheapest so far with its effect, and tells whether it was.
    pub(crate) fn offer(
        &mut self,
        cost: usize,
        effect: &Effect<S>,
        pattern: impl FnOnce() -> P,
    ) -> bool {
        if effect.is_empty() || self.is_full() {
            return false;
        }
        let key = (effect.placement(), effect.eliminations().collect());
        let place = *self.places.entry(key).or_insert(self.findings.len());
        match self.findings.get_mut(place) {
            Some(kept) if kept.0 <= cost => return false,
            Some(kept) => *kept = (cost, *effect, pattern()),
            None => self.findings.push((cost, *effect, pattern())),
        }
        true
    }

    /// The cheapest finding with just this effect.
    pub(crate) fn get(&self, effect: &Effect<S>) -> Option<&P> {
        self.findings.iter().find(|kept| kept.1 == *effect).map(|kept| &kept.2)
    }

    pub(crate) fn report(&self, sink: &mut dyn Sink<S>) -> Flow {
        // Sorting plain numbers keeps one copy of the sort in the program, not one for each pattern.
        let mut order: Vec<(usize, usize)> = self.findings.iter().map(|it| it.0).zip(0..).collect();
        order.sort_unstable();
        for &(_, place) in order.iter().take(MOST_LISTED) {
            let (_, effect, pattern) = &self.findings[place];
            sink.report(effect, pattern)?;
        }
        GO_ON
    }
}
