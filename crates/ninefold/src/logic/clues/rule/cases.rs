//! The ways in which a rule can still be kept. A case of a sum is one combination of digits.

use std::ops::ControlFlow::{self, Break, Continue};

use smallvec::{SmallVec, smallvec};

use super::{Pair, Rule, Test};
use crate::board::{Automaton, Digit};
use crate::logic::DigitMask;
use crate::logic::clues::digits::{Masks, union, value};

/// Takes a case: what each cell may hold, the digits that are sure to be held, and its number among
/// any listed cases.
type Visit<'a> = &'a mut dyn FnMut(&[DigitMask], DigitMask, usize) -> ControlFlow<()>;

impl Rule {
    /// Shows `visit` each case that fits `masks`. It breaks if `visit` does, or if the search for
    /// combinations has tried more than `budget` digits.
    pub(super) fn each_case(
        &self,
        masks: &[DigitMask],
        budget: usize,
        visit: Visit,
    ) -> ControlFlow<()> {
        let mut settled = |mut case: Masks, held: DigitMask, number| match self.settle(&mut case) {
            Some(more) => visit(&case, held | more, number),
            None => Continue(()),
        };
        let within = |digits| masks.iter().map(|&mask| mask & digits).collect();
        let none = DigitMask::EMPTY;
        match &self.test {
            Test::Allowed(digits) if masks.iter().any(|mask| mask.misses(*digits)) => Continue(()),
            Test::Allowed(digits) => visit(&(within(*digits) as Masks), none, 0),
            Test::Distinct => settled(masks.into(), none, 0),
            Test::Includes(digits) => match make_room(masks, *digits) {
                Some(case) => visit(&case, *digits, 0),
                None => Continue(()),
            },
            Test::Combinations(sets) => {
                sets.iter().try_for_each(|&set| settled(within(set), none, 0))
            }
            Test::Cases { masks: cases, .. } => {
                for (number, case) in cases.chunks(masks.len()).enumerate() {
                    if case.iter().zip(masks).all(|(allowed, mask)| !allowed.misses(*mask)) {
                        let case = case.iter().zip(masks).map(|(&allowed, &mask)| allowed & mask);
                        settled(case.collect(), none, number)?;
                    }
                }
                Continue(())
            }
            Test::Pairs(pairs) if pairs.len() == 1 => each_couple(&pairs[0].1, masks, visit),
            Test::Pairs(pairs) => {
                // Once one cell is known to be high or low, all the others are.
                let classes = pairs[0].1.classes(DigitMask::up_to(i32::MAX));
                for (number, &class) in classes.iter().enumerate() {
                    let mut case = Masks::from_slice(masks);
                    case[0] &= class;
                    if support_pairs(pairs, &mut case).is_some() {
                        let singles = union(case.iter().copied().filter(|mask| mask.is_single()));
                        visit(&case, singles, number)?;
                    }
                }
                if classes.is_empty() { Break(()) } else { Continue(()) }
            }
            Test::Sum(total) => {
                Search::new(self, masks, Goal::Total, budget, visit).run(*total, masks)
            }
            Test::Sequence { automaton, .. } => {
                Search::new(self, masks, Goal::Accepted(automaton), budget, visit).run(0, masks)
            }
        }
    }
}

/// Takes from `masks` each digit that has no partner, until all have one.
pub(super) fn support_pairs(pairs: &[([usize; 2], Pair)], masks: &mut [DigitMask]) -> Option<()> {
    loop {
        let mut changed = false;
        for &([one, other], ref pair) in pairs {
            let left = pair.supported([masks[one], masks[other]]);
            left[0].first()?;
            changed |= left != [masks[one], masks[other]];
            [masks[one], masks[other]] = left;
        }
        if !changed || pairs.len() == 1 {
            return Some(());
        }
    }
}

/// Each two digits that go together. Both orders make one case.
fn each_couple(pair: &Pair, masks: &[DigitMask], visit: Visit) -> ControlFlow<()> {
    let fits = |first: Digit, second: Digit| {
        masks[0].contains(first) && (pair.partners(first.into()) & masks[1]).contains(second)
    };
    for first in masks[0].iter() {
        for second in (pair.partners(first.into()) & masks[1]).iter() {
            let both = DigitMask::from(first) | second.into();
            if !fits(second, first) {
                visit(&[first.into(), second.into()], both, 0)?;
            } else if first <= second {
                visit(&[both, both], both, 0)?;
            }
        }
    }
    Continue(())
}

/// Keeps for some of `digits` any cells that they need all of.
fn make_room(masks: &[DigitMask], digits: DigitMask) -> Option<Masks> {
    let mut left = Masks::from_slice(masks);
    let mut some = digits;
    while !some.is_empty() {
        let places = masks.iter().filter(|mask| !mask.misses(some)).count();
        if places < some.len() {
            return None;
        }
        if places == some.len() {
            for (left, _) in left.iter_mut().zip(masks).filter(|(_, mask)| !mask.misses(some)) {
                *left &= some;
            }
        }
        some = DigitMask::from_bits(some.bits() - 1) & digits;
    }
    left.iter().all(|mask| !mask.is_empty()).then_some(left)
}

#[derive(Clone, Copy)]
enum Goal<'a> {
    /// The state is what is still to be made.
    Total,
    /// The state is the automaton's.
    Accepted(&'a Automaton),
}

/// Chooses a set of digits for each group in turn.
struct Search<'a> {
    rule: &'a Rule,
    goal: Goal<'a>,
    /// For each group, the least and the most that those after it can make.
    to_come: SmallVec<[[i32; 2]; 8]>,
    budget: usize,
    visit: Visit<'a>,
}

/// The choice for one group, part of the way through.
#[derive(Clone, Copy)]
struct Choice {
    group: usize,
    chosen: DigitMask,
    offered: DigitMask,
    wanted: usize,
    state: i32,
}

impl<'a> Search<'a> {
    fn new(
        rule: &'a Rule,
        masks: &[DigitMask],
        goal: Goal<'a>,
        budget: usize,
        visit: Visit<'a>,
    ) -> Self {
        let mut to_come = smallvec![[0; 2]; rule.groups.len()];
        for (number, group) in rule.groups.iter().enumerate().skip(1).rev() {
            let digits = union(group.places().map(|place| masks[place]));
            let [least, most] = reach(digits, group.places.len(), group.factor);
            let [least_after, most_after]: [i32; 2] = to_come[number];
            to_come[number - 1] = [least + least_after, most + most_after];
        }
        Self { rule, goal, to_come, budget, visit }
    }

    fn run(&mut self, state: i32, masks: &[DigitMask]) -> ControlFlow<()> {
        self.begin_group(0, state, masks, DigitMask::EMPTY)
    }

    fn begin_group(
        &mut self,
        number: usize,
        mut state: i32,
        masks: &[DigitMask],
        held: DigitMask,
    ) -> ControlFlow<()> {
        let Some(group) = self.rule.groups.get(number) else { return self.end(state, masks, held) };
        let (mut chosen, mut offered, mut wanted) = (DigitMask::EMPTY, DigitMask::EMPTY, 0);
        for mask in group.places().map(|place| masks[place]) {
            match mask.only() {
                Some(digit) => {
                    let Some(next) = self.read(state, digit, group.factor) else {
                        return Continue(());
                    };
                    (state, chosen) = (next, chosen | mask);
                }
                None => (offered, wanted) = (offered | mask, wanted + 1),
            }
        }
        let choice = Choice { group: number, chosen, offered: offered - chosen, wanted, state };
        self.choose(choice, masks, held)
    }

    fn choose(&mut self, choice: Choice, masks: &[DigitMask], held: DigitMask) -> ControlFlow<()> {
        let Choice { group, chosen, mut offered, wanted, state } = choice;
        let factor = self.rule.groups[group].factor;
        if let Goal::Total = self.goal {
            let ([least, most], after) = (reach(offered, wanted, factor), self.to_come[group]);
            if state < least + after[0] || state > most + after[1] {
                return Continue(());
            }
            if wanted == 1 && group + 1 == self.to_come.len() {
                offered &= DigitMask::up_to(state / factor) - DigitMask::up_to(state / factor - 1);
            }
        }
        if wanted == 0 {
            return self.end_group(choice, masks, held);
        }
        while !offered.has_at_most(wanted - 1)
            && let Some(digit) = offered.first()
        {
            offered = offered.without_first();
            let Some(budget) = self.budget.checked_sub(1) else { return Break(()) };
            self.budget = budget;
            if let Some(state) = self.read(state, digit, factor) {
                let chosen = chosen | digit.into();
                self.choose(
                    Choice { group, chosen, offered, wanted: wanted - 1, state },
                    masks,
                    held,
                )?;
            }
        }
        Continue(())
    }

    fn end_group(
        &mut self,
        choice: Choice,
        masks: &[DigitMask],
        held: DigitMask,
    ) -> ControlFlow<()> {
        let (mut left, mut see_all) = (Masks::from_slice(masks), u64::MAX);
        for place in self.rule.groups[choice.group].places() {
            left[place] &= choice.chosen;
            see_all &= self.rule.sees[place];
        }
        crate::bits::ones(see_all).for_each(|place| left[place] -= choice.chosen);
        if left.iter().any(|mask| mask.is_empty()) {
            return Continue(());
        }
        self.begin_group(choice.group + 1, choice.state, &left, held | choice.chosen)
    }

    fn end(&mut self, state: i32, masks: &[DigitMask], held: DigitMask) -> ControlFlow<()> {
        let is_met = match self.goal {
            Goal::Total => state == 0,
            Goal::Accepted(automaton) => automaton.accepts[state as usize],
        };
        let mut case = Masks::from_slice(masks);
        if is_met && self.rule.settle(&mut case).is_some() {
            (self.visit)(&case, held, 0)?;
        }
        Continue(())
    }

    #[inline]
    fn read(&self, state: i32, digit: Digit, factor: i32) -> Option<i32> {
        match self.goal {
            Goal::Total => Some(state - factor * value(digit)),
            Goal::Accepted(automaton) => {
                let mut moves = automaton.moves[state as usize].iter();
                moves.find(|(digits, _)| digits.contains(digit)).map(|&(_, next)| next as i32)
            }
        }
    }
}

/// The least and the most that `count` different ones of `digits` make, each times `factor`.
#[inline]
fn reach(digits: DigitMask, count: usize, factor: i32) -> [i32; 2] {
    let (mut from_below, mut from_above, mut least, mut most) = (digits, digits, 0, 0);
    for _ in 0..count {
        (least, most) = (least + from_below.least(), most + from_above.greatest());
        from_below = from_below.without_first();
        from_above &= DigitMask::up_to(from_above.greatest() - 1);
    }
    if factor > 0 { [least * factor, most * factor] } else { [most * factor, least * factor] }
}
