//! Listing solutions, in an order that does not depend on how many are wanted.

use std::ops::ControlFlow::{self, Break, Continue};

use rustc_hash::FxHashSet;

use super::Solver;
use super::engine::each_solution;
use super::general::meter::{Meter, Stop};
use super::lanes::Goal;
use crate::board::{DigitSet, Grid, Layout, Solvable};
use crate::cancel::Cancelled;

/// The lanes list a classic puzzle's solutions fastest, but in an order of their own. So many come
/// from the other solver first, which keeps a list of the default length as it was released.
const BEFORE_THE_LANES: u64 = 1000;
/// With this many digits that no clue mentions, relabelling one solution beats searching for more.
const DIGITS_TO_RELABEL: usize = 3;

impl Solver {
    /// Shows up to `limit` solutions to `found` as they turn up, and returns how many there were.
    /// A smaller limit gives the start of the same list.
    pub fn for_each_solution(
        &mut self,
        puzzle: &impl Solvable,
        limit: u64,
        mut found: impl FnMut(Grid),
    ) -> Result<u64, Cancelled> {
        let layout = puzzle.parts().0.layout();
        let mut first_two = Vec::new();
        if layout.is_classic() && limit > 0 {
            let goal = Goal::new(limit.min(2), 2);
            first_two.extend_from_slice(self.search_classic(puzzle, goal)?.kept(goal));
            first_two.iter().for_each(|values| found(Grid::from_valid(layout.clone(), values)));
            if first_two.len() < 2 {
                return Ok(first_two.len() as u64);
            }
        }
        let count = first_two.len() as u64;
        if count == limit {
            return Ok(count);
        }
        let shown = first_two.iter().map(|values| values.to_vec()).collect();
        let mut list = List { layout, found: &mut found, limit, count, shown };
        self.list_the_rest(&mut list, &puzzle.allowed())?;
        Ok(list.count)
    }

    fn list_the_rest(&mut self, list: &mut List, allowed: &[DigitSet]) -> Result<(), Cancelled> {
        let layout = list.layout;
        if !layout.is_classic() || unmentioned_digits(allowed) >= DIGITS_TO_RELABEL {
            return self.show_each(layout, allowed, &mut |values| list.add(values)).map(drop);
        }
        let ending = self.show_each(layout, allowed, &mut |values| {
            list.add(values)?;
            list.shown.insert(values.to_vec());
            if list.count < BEFORE_THE_LANES { Continue(()) } else { Break(()) }
        })?;
        if ending.is_continue() || list.count == list.limit {
            return Ok(());
        }
        for part in self.lanes.list(allowed, &mut |values| list.add(values), &self.cancel)? {
            if self.show_each(layout, &part, &mut |values| list.add(values))?.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Shows each solution that the solver for any layout finds, until `show` breaks.
    fn show_each(
        &mut self,
        layout: &Layout,
        allowed: &[DigitSet],
        show: &mut dyn FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Cancelled> {
        let meter = &mut Meter::new(u64::MAX, &self.cancel);
        let wants_more = &mut |values: &[u8]| show(values).is_continue();
        match each_solution(&mut self.general, layout, allowed, None, meter, wants_more) {
            Ok(()) => Ok(Break(())),
            Err(Stop::Cancelled) => Err(Cancelled),
            Err(Stop::Exhausted | Stop::OverBudget) => Ok(Continue(())),
        }
    }
}

struct List<'a> {
    layout: &'a Layout,
    found: &'a mut dyn FnMut(Grid),
    limit: u64,
    count: u64,
    /// The solutions that a later search will come upon again.
    shown: FxHashSet<Vec<u8>>,
}

impl List<'_> {
    /// Breaks once the list is full.
    fn add(&mut self, values: &[u8]) -> ControlFlow<()> {
        if !self.shown.contains(values) {
            self.count += 1;
            (self.found)(Grid::from_valid(self.layout.clone(), values));
        }
        if self.count < self.limit { Continue(()) } else { Break(()) }
    }
}

/// How many digits of a classic board are neither given nor noted anywhere.
fn unmentioned_digits(allowed: &[DigitSet]) -> usize {
    let all = Layout::classic().digits();
    allowed.iter().filter(|&&digits| digits != all).fold(all, |left, &digits| left - digits).len()
}
