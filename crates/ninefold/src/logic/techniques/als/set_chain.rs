//! A row of almost locked sets that has been found: what it eliminates, and how it is told.

use smallvec::SmallVec;

use super::naming::{COST_OF_NESTING, are_nested, introduce, name};
use crate::board::Digit;
use crate::logic::links::AlmostLockedSets;
use crate::logic::{CellSet, DigitMask, Effect, Pattern, Role, StepBuilder};

#[derive(Clone)]
pub(super) struct SetChain<'a, S: CellSet> {
    pub sets: &'a AlmostLockedSets<S>,
    pub members: SmallVec<[usize; 6]>,
    /// The digit between each set and the next.
    pub links: SmallVec<[Digit; 8]>,
    /// A second such digit between just two sets.
    pub closing: Option<Digit>,
}

impl<S: CellSet> SetChain<'_, S> {
    fn ends(&self) -> [usize; 2] {
        [self.members[0], self.members[self.members.len() - 1]]
    }

    /// Whether one of its sets lies inside another, which is hard to follow and to draw.
    pub(super) fn is_nested(&self) -> bool {
        are_nested(self.members.iter().map(|&set| self.sets.all[set].cells))
    }

    pub(super) fn cost(&self) -> usize {
        let size: usize = self.members.iter().map(|&set| 1 + self.sets.all[set].size).sum();
        size + if self.is_nested() { COST_OF_NESTING } else { 0 }
    }

    /// The places of `digit` that see all of its places in both end sets.
    fn targets(&self, digit: Digit) -> S {
        let [first, last] = self.ends().map(|set| self.sets.part(set, digit).sees);
        first & last
    }

    /// The digits that one of the end sets must hold, where that eliminates something.
    pub(super) fn end_digits(&self) -> DigitMask {
        let [first, last] = self.ends().map(|set| self.sets.all[set].digits);
        let common =
            (first - self.links[0].into()) & (last - self.links[self.links.len() - 1].into());
        common.iter().filter(|&digit| !self.targets(digit).is_empty()).collect()
    }

    pub(super) fn effect(&self) -> Effect<S> {
        let mut effect = Effect::default();
        let Some(closing) = self.closing else {
            self.end_digits().iter().for_each(|digit| effect.eliminate(digit, self.targets(digit)));
            return effect;
        };
        let inside = self.ends().iter().fold(S::EMPTY, |all, &set| all | self.sets.all[set].cells);
        for set in self.ends() {
            for digit in self.sets.all[set].digits.iter() {
                let is_link = digit == closing || digit == self.links[0];
                let targets =
                    if is_link { self.targets(digit) } else { self.sets.part(set, digit).sees };
                effect.eliminate(digit, targets - inside);
            }
        }
        effect
    }

    /// Draws the chain that runs from `digit` in the first set to `digit` in the last.
    fn draw(&self, step: &mut StepBuilder<S>, digit: Digit) {
        let mut entry = digit;
        for (at, &set) in self.members.iter().enumerate() {
            let exit = self.links.get(at).copied().unwrap_or(digit);
            let held = self.sets.part(set, exit).digit_and_cells();
            step.strong_link(self.sets.part(set, entry).digit_and_cells(), held);
            step.rest_link_on_set(self.sets.all[set].cells);
            if let Some(&next) = self.members.get(at + 1).or(self.closing.and(self.members.first()))
            {
                step.weak_link(held, self.sets.part(next, exit).digit_and_cells());
            }
            entry = exit;
        }
    }

    /// How the places of `digit` in the set at `at` see those in the next, where no house shows it.
    fn link_sight(&self, step: &StepBuilder<S>, at: usize, digit: Digit) -> String {
        let [these, next] = [at, at + 1].map(|at| self.sets.part(self.members[at], digit).cells);
        step.sight(next, these)
    }

    /// The conclusion. Its targets see a digit's places in both end sets, or in a set that is locked.
    fn conclusion(&self, step: &StepBuilder<S>) -> String {
        let mut sights = Vec::new();
        for target in step.effect.eliminated() {
            for set in self.ends() {
                if self.sets.all[set].digits.contains(target.digit) {
                    let part = self.sets.part(set, target.digit);
                    if part.sees.contains(target.cell) {
                        sights.push((target.cell, part.cells));
                    }
                }
            }
        }
        step.conclusion() + &step.sights(sights)
    }

    /// Where one end set lies inside the other, the larger need not be a set at all: its own cells
    /// lose every digit that the smaller holds. Gives the chain from the smaller, and those cells.
    fn without_outer_set(&self) -> Option<(Self, S)> {
        let mut chain = self.clone();
        let cells = |chain: &Self| chain.ends().map(|set| self.sets.all[set].cells);
        if cells(&chain)[1].is_within(cells(&chain)[0]) {
            chain.members.reverse();
            chain.links.reverse();
        }
        let ([inner, outer], [first, last]) = (cells(&chain), chain.ends());
        let is_in_rest = |digit| self.sets.part(last, digit).cells.meets(outer - inner);
        let is_plain = inner.is_within(outer)
            && self.closing.is_none()
            && !self.sets.all[first].digits.contains(chain.links[chain.links.len() - 1])
            && self.end_digits().iter().all(is_in_rest);
        is_plain.then_some((chain, outer - inner))
    }

    /// `rest` are the cells that stand for the last set, if it is not named.
    fn describe_open(&self, step: &mut StepBuilder<S>, rest: Option<S>) -> String {
        let digits = self.end_digits();
        let Some(lacked) = digits.first() else { return String::new() };
        self.draw(step, lacked);
        let digit = step.digit(lacked);
        let mut last = format!("set {}", name(self.links.len()));
        let mut text = format!("If set A has no {digit}, it holds");
        for (at, &link) in self.links.iter().enumerate() {
            let sight = self.link_sight(step, at, link);
            let (link, next) = (step.digit(link), name(at + 1));
            text += &format!(" {link}. That takes {link} from ");
            text += &match rest {
                Some(rest) if at + 1 == self.links.len() => {
                    step.mark_digits(step.board.candidates_in(rest), rest, Role::Base);
                    last = format!("in {}", step.cells(rest, "or"));
                    let cells = step.cells(rest, "and");
                    format!(
                        "{cells}{sight}. Set A takes its own digits from there too, which forces"
                    )
                }
                _ => format!("set {next}{sight}, which then holds"),
            };
        }
        let others = match digits - lacked.into() {
            others if others.is_empty() => String::new(),
            others => format!(", and the same goes for {}", step.digits(others, "and")),
        };
        format!("{text} {digit}. So {digit} is in set A or {last}{others}. Either way,")
    }

    fn describe_closed(&self, step: &mut StepBuilder<S>, closing: Digit) -> String {
        self.draw(step, closing);
        let (one, other) = (step.digit(self.links[0]), step.digit(closing));
        let [sight, other_sight] = [self.links[0], closing].map(|d| self.link_sight(step, 0, d));
        format!(
            "The places of {one} in the two sets all see each other{sight}, so only one set can \
             hold it, and the same goes for {other}{other_sight}. Neither set can spare both, so \
             each holds one of the two and all of its other digits. Either way,"
        )
    }
}

impl<S: CellSet> Pattern<S> for SetChain<'_, S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let plainer = self.without_outer_set();
        let (chain, rest) = plainer.as_ref().map_or((self, None), |(it, rest)| (it, Some(*rest)));
        let named = &chain.members[..chain.members.len() - usize::from(rest.is_some())];
        let sets = introduce(step, named.iter().map(|&set| &self.sets.all[set]));
        let argument = match self.closing {
            Some(closing) => self.describe_closed(step, closing),
            None => chain.describe_open(step, rest),
        };
        format!("{sets} {argument} {}.", self.conclusion(step))
    }
}
