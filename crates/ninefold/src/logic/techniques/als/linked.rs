//! Almost locked sets in a row, each sharing with the next a digit that only one of them can hold.

use std::collections::VecDeque;
use std::ops::{ControlFlow, RangeInclusive};

use smallvec::{SmallVec, smallvec};

use super::naming::{COST_OF_NESTING, are_nested, introduce, name};
use crate::board::Digit;
use crate::cancel::Cancel;
use crate::logic::links::{AlmostLockedSets, LinkReason, NodeId};
use crate::logic::techniques::shortlist::Shortlist;
use crate::logic::{
    CellSet, DigitMask, Effect, Flow, GO_ON, Pattern, Role, Sink, StepBuilder, Stop, Want, poll,
    poll_every,
};

const LINKS_BETWEEN_POLLS: usize = 4096;

/// The most sets that one listing visits. Only the largest boards come near it.
const MOST_WORK: usize = 50_000_000;

/// Reports each two sets that share one such digit, or two.
pub(super) fn pairs<S: CellSet>(
    sets: &AlmostLockedSets<S>,
    cancel: &Cancel,
    sink: &mut dyn Sink<S>,
) -> Flow {
    // Two sets with two links make a chain of three, with one of them at both ends.
    if sets.shortest.as_ref().is_none_or(|links| links.len() > 3) {
        return GO_ON;
    }
    let (mut found, mut most_cells) = (Shortlist::new(), usize::MAX);
    let only_simplest = sink.want() == Want::Simplest;
    for (at, &[node, other_node]) in sets.graph.weak.iter().enumerate() {
        poll_every(LINKS_BETWEEN_POLLS, at, cancel)?;
        let link = sets.graph.node(node).digit;
        for &one in sets.owners(node) {
            for &other in sets.owners(other_node) {
                let cost = sets.all[one].size + sets.all[other].size;
                if cost >= most_cells {
                    break;
                }
                let common = (sets.all[one].digits & sets.all[other].digits) - link.into();
                let share_targets =
                    |&digit: &Digit| sets.part(one, digit).sees.meets(sets.part(other, digit).sees);
                let is_link_too = |&digit: &Digit| {
                    sets.part(one, digit).cells.is_within(sets.part(other, digit).sees)
                };
                if !common.iter().any(|digit| share_targets(&digit) || is_link_too(&digit)) {
                    continue;
                }
                let chain = SetChain {
                    sets,
                    members: smallvec![one, other],
                    links: smallvec![link],
                    closing: None,
                };
                let closed = common
                    .iter()
                    .find(is_link_too)
                    .map(|digit| SetChain { closing: Some(digit), ..chain.clone() });
                for chain in closed.into_iter().chain([chain]) {
                    if found.offer(cost, &chain.effect(), || chain) && only_simplest {
                        most_cells = cost;
                    }
                }
            }
        }
    }
    found.report(sink)
}

/// Reports chains of sets whose number is in `lengths`, which starts at 3 or 4.
pub(super) fn chains<S: CellSet>(
    sets: &AlmostLockedSets<S>,
    lengths: RangeInclusive<usize>,
    cancel: &Cancel,
    sink: &mut dyn Sink<S>,
) -> Flow {
    if sink.want() == Want::Simplest {
        let graph = &sets.graph;
        let Some(strong) = &sets.shortest else { return GO_ON };
        if strong.len() > *lengths.end() {
            return GO_ON;
        }
        if lengths.contains(&strong.len()) {
            let members = strong.iter().filter_map(|link| match link.reason {
                LinkReason::Set(set) => Some(set as usize),
                _ => None,
            });
            let links = strong[1..].iter().map(|link| graph.node(link.from).digit).collect();
            let chain = SetChain { sets, members: members.collect(), links, closing: None };
            let effect = chain.effect();
            if chain.is_nested()
                && let Some(plainer) = list(sets, lengths.clone(), cancel)?.get(&effect)
            {
                sink.report(&effect, plainer)?;
            }
            sink.report(&effect, &chain)?;
        }
    }
    list(sets, lengths, cancel)?.report(sink)
}

fn list<'a, S: CellSet>(
    sets: &'a AlmostLockedSets<S>,
    lengths: RangeInclusive<usize>,
    cancel: &Cancel,
) -> ControlFlow<Stop, Shortlist<S, SetChain<'a, S>>> {
    let weak = sets.graph.weak_neighbours();
    let mut listing = Listing { sets, weak, lengths, work: 0, found: Shortlist::new() };
    for first in 0..sets.all.len() {
        for &exit in sets.nodes_of(first) {
            if listing.work < MOST_WORK {
                poll(cancel)?;
                listing.chains_from(first, exit);
            }
        }
    }
    ControlFlow::Continue(listing.found)
}

/// A breadth-first search for chains of sets.
struct Listing<'a, S: CellSet> {
    sets: &'a AlmostLockedSets<S>,
    weak: Vec<Vec<NodeId>>,
    lengths: RangeInclusive<usize>,
    work: usize,
    found: Shortlist<S, SetChain<'a, S>>,
}

impl<'a, S: CellSet> Listing<'a, S> {
    /// Offers the chains that start with the set `first` holding its node `exit`.
    fn chains_from(&mut self, first: usize, exit: NodeId) {
        let (sets, fewest) = (self.sets, *self.lengths.start());
        // A node counts as seen apart for each length of chain that is still too short.
        let mut held = vec![0u8; sets.graph.node_count()];
        let mut lost = held.clone();
        let is_new = |seen: &mut [u8], node: NodeId, length: usize| {
            let bit = 1 << length.min(fewest - 1);
            let before = seen[node as usize];
            seen[node as usize] |= bit;
            before & bit == 0
        };
        let start = SetChain { sets, members: smallvec![first], links: smallvec![], closing: None };
        let mut queue = VecDeque::from([(start, exit)]);
        while let Some((mut chain, exit)) = queue.pop_front() {
            let length = chain.members.len();
            chain.links.push(sets.graph.node(exit).digit);
            self.work += self.weak[exit as usize].len();
            for &entry in &self.weak[exit as usize] {
                if !is_new(&mut lost, entry, length) {
                    continue;
                }
                for &next in sets.owners(entry) {
                    if chain.members.contains(&next) {
                        continue;
                    }
                    self.work += 1;
                    chain.members.push(next);
                    if length + 1 >= fewest && !chain.end_digits().is_empty() {
                        self.found.offer(chain.cost(), &chain.effect(), || chain.clone());
                    }
                    for &onward in sets.nodes_of(next) {
                        if length + 1 < *self.lengths.end()
                            && onward != entry
                            && is_new(&mut held, onward, length + 1)
                        {
                            queue.push_back((chain.clone(), onward));
                        }
                    }
                    chain.members.pop();
                }
            }
        }
    }
}

#[derive(Clone)]
struct SetChain<'a, S: CellSet> {
    sets: &'a AlmostLockedSets<S>,
    members: SmallVec<[usize; 6]>,
    /// The digit between each set and the next.
    links: SmallVec<[Digit; 8]>,
    /// A second such digit between just two sets.
    closing: Option<Digit>,
}

impl<S: CellSet> SetChain<'_, S> {
    fn ends(&self) -> [usize; 2] {
        [self.members[0], self.members[self.members.len() - 1]]
    }

    /// Whether one of its sets lies inside another, which is hard to follow and to draw.
    fn is_nested(&self) -> bool {
        are_nested(self.members.iter().map(|&set| self.sets.all[set].cells))
    }

    fn cost(&self) -> usize {
        let size: usize = self.members.iter().map(|&set| 1 + self.sets.all[set].size).sum();
        size + if self.is_nested() { COST_OF_NESTING } else { 0 }
    }

    /// The places of `digit` that see all of its places in both end sets.
    fn targets(&self, digit: Digit) -> S {
        let [first, last] = self.ends().map(|set| self.sets.part(set, digit).sees);
        first & last
    }

    /// The digits that one of the end sets must hold, where that eliminates something.
    fn end_digits(&self) -> DigitMask {
        let [first, last] = self.ends().map(|set| self.sets.all[set].digits);
        let common =
            (first - self.links[0].into()) & (last - self.links[self.links.len() - 1].into());
        common.iter().filter(|&digit| !self.targets(digit).is_empty()).collect()
    }

    fn effect(&self) -> Effect<S> {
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
