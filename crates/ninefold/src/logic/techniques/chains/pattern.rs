//! A chain that has been found: what it eliminates, and how it is drawn and told.

use crate::board::Digit;
use crate::logic::links::{Graph, LinkReason, Links, NodeId, StrongLink};
use crate::logic::{Board, CandidateId, CellSet, DigitMask, Effect, Pattern, Role, StepBuilder};

/// The conclusion that is drawn from a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Conclusion {
    /// One of its ends is true.
    Ends,
    /// Its ends exclude each other, so each of its weak links has a true end.
    Loop,
    /// This candidate, which excludes both ends, contradicts itself.
    Refutes(CandidateId),
    /// Both values of the cell at this link lead to the same result.
    Fork(usize),
}

#[derive(Clone)]
pub(super) struct Chain<'a, S> {
    pub(super) graph: &'a Graph<S>,
    pub(super) links: Links,
    pub(super) conclusion: Conclusion,
}

impl<S: CellSet> Chain<'_, S> {
    pub(super) fn ends(&self) -> [NodeId; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    pub(super) fn is_closed(&self) -> bool {
        let [first, last] = self.ends();
        self.links.len() > 1 && self.graph.exclude(first, last)
    }

    pub(super) fn effect(&self, board: &Board<S>) -> Effect<S> {
        let (mut effect, ends) = (Effect::default(), self.ends());
        let first = self.graph.node(ends[0]);
        match (self.conclusion, first.cell) {
            (Conclusion::Fork(_), Some(cell)) if ends[0] == ends[1] => {
                return Effect::placing(cell, first.digit);
            }
            (Conclusion::Ends | Conclusion::Fork(_), _) => {
                self.graph.eliminate_between(board, ends, &mut effect);
            }
            (Conclusion::Refutes(CandidateId { cell, digit }), _) => {
                effect.eliminate(digit, S::single(cell))
            }
            (Conclusion::Loop, _) => return self.loop_effect(board),
        }
        effect
    }

    /// A weak link between cells clears only cells off the loop, which keeps the drawing plain.
    fn loop_effect(&self, board: &Board<S>) -> Effect<S> {
        let nodes = self.links.iter().flat_map(|link| [link.from, link.to]);
        let on_loop = nodes.fold(S::EMPTY, |cells, id| cells | self.graph.node(id).cells);
        let mut effect = Effect::default();
        for (link, next) in self.links.iter().zip(self.links.iter().cycle().skip(1)) {
            let (one, other) = (self.graph.node(link.to), self.graph.node(next.from));
            if one.digit == other.digit {
                effect.eliminate(one.digit, (one.sees & other.sees) - on_loop);
            } else {
                self.graph.eliminate_between(board, [link.to, next.from], &mut effect);
            }
            for (digit, cells) in self.locked_digits(board, link) {
                effect.eliminate(digit, board.geometry().common_peers(cells) & board.places(digit));
            }
        }
        effect
    }

    /// In a loop an almost locked set loses one of its two linking digits, so it holds all the rest.
    /// Gives each of those with its places, if `link` runs through a set.
    fn locked_digits(&self, board: &Board<S>, link: &StrongLink) -> Vec<(Digit, S)> {
        let LinkReason::Set(set) = link.reason else { return Vec::new() };
        let cells = self.graph.sets[set as usize];
        let linking = [link.from, link.to].map(|id| self.graph.node(id).digit);
        let locked = board.candidates_in(cells) - linking.into_iter().collect();
        locked.iter().map(|digit| (digit, cells & board.places(digit))).collect()
    }

    /// `r1c1 is 5`, or `5 is not in r1c1 or r1c2`.
    fn claim(&self, step: &StepBuilder<S>, id: NodeId, holds: bool) -> String {
        let node = self.graph.node(id);
        let (digit, cells) = (step.digit(node.digit), step.cells(node.cells, "or"));
        let is = if holds { "is" } else { "is not" };
        match node.cell {
            Some(_) => format!("{cells} {is} {digit}"),
            None => format!("{digit} {is} in {cells}"),
        }
    }

    /// Draws a strong link, and gives the clause for its far end being true, with the reason.
    fn cross(&self, step: &mut StepBuilder<S>, link: &StrongLink) -> String {
        let (from, to) = (self.graph.node(link.from), self.graph.node(link.to));
        step.mark(from.digit, from.cells, Role::Off);
        step.mark(to.digit, to.cells, Role::On);
        step.strong_link(from.digit_and_cells(), to.digit_and_cells());
        match link.reason {
            LinkReason::Cell => {
                format!("it is {} (its only other candidate)", step.digit(to.digit))
            }
            LinkReason::House(house) => {
                step.mark_house(house, Role::Base);
                let places = if to.cell.is_some() { "place" } else { "places" };
                let (claim, house) = (self.claim(step, link.to, true), step.house(house));
                format!("{claim} (the only other {places} in {house})")
            }
            LinkReason::Set(set) => {
                let cells = self.graph.sets[set as usize];
                let left = step.board.candidates_in(cells) - from.digit.into();
                step.mark_cells(cells);
                step.rest_link_on_set(cells);
                format!(
                    "{} ({} are left with just {}, and need them all)",
                    self.claim(step, link.to, true),
                    step.cells(cells, "and"),
                    step.digits(left, "and"),
                )
            }
            LinkReason::Rectangle(rectangle) => {
                let (corners, pair) = self.graph.rectangles[rectangle as usize];
                step.mark_digits(pair, corners, Role::Base);
                step.rest_link_on_rectangle(corners, pair);
                format!(
                    "{} (or else {} would hold only {}, which could change places and give a \
                     second solution)",
                    self.claim(step, link.to, true),
                    step.cells(corners, "and"),
                    step.digits(pair, "and"),
                )
            }
        }
    }

    /// Draws `links` as following from the true claim `last`, and gives a sentence for each.
    fn follow(
        &self,
        step: &mut StepBuilder<S>,
        mut last: (Digit, S),
        links: &[StrongLink],
    ) -> String {
        let mut text = String::new();
        for link in links {
            let excluded = self.graph.node(link.from).digit_and_cells();
            step.weak_link(last, excluded);
            let cause = self.claim(step, link.from, false) + &step.link_sight(last, excluded);
            text += &format!(" Then {cause}, so {}.", self.cross(step, link));
            last = self.graph.node(link.to).digit_and_cells();
        }
        text
    }

    /// The argument that if the first end is false, the last is true.
    fn end_to_end(&self, step: &mut StepBuilder<S>) -> String {
        let first = &self.links[0];
        let (cause, result) = (self.claim(step, first.from, false), self.cross(step, first));
        let rest = self.follow(step, self.graph.node(first.to).digit_and_cells(), &self.links[1..]);
        format!("If {cause}, {result}.{rest}")
    }

    /// The conclusion of an open chain, whose targets see its ends.
    fn conclusion_from_ends(&self, step: &StepBuilder<S>) -> String {
        step.conclusion_seeing_each(|digit| {
            let ends = self.ends().into_iter().map(|end| self.graph.node(end));
            ends.filter(|end| end.digit == digit).fold(S::EMPTY, |cells, end| cells | end.cells)
        })
    }

    /// The conclusion of a loop, whose targets see both ends of a weak link, or a locked set.
    fn conclusion_from_loop(&self, step: &StepBuilder<S>) -> String {
        let mut sources = Vec::new();
        for (link, next) in self.links.iter().zip(self.links.iter().cycle().skip(1)) {
            let (one, other) = (self.graph.node(link.to), self.graph.node(next.from));
            if one.digit == other.digit {
                sources.push((one.digit, one.cells | other.cells));
            }
            sources.extend(self.locked_digits(step.board, link));
        }
        let mut sights = Vec::new();
        for (digit, cells) in sources {
            let targets = step.board.geometry().common_peers(cells) & step.effect.losing(digit);
            sights.extend(targets.iter().map(|target| (target, cells)));
        }
        step.conclusion() + &step.sights(sights)
    }

    fn describe_ends(&self, step: &mut StepBuilder<S>) -> String {
        let argument = self.end_to_end(step);
        let [first, last] = self.ends().map(|end| self.claim(step, end, true));
        let conclusion = self.conclusion_from_ends(step);
        if first == last {
            format!("{argument} That contradicts the start, so {first}, and {conclusion}.")
        } else {
            format!("{argument} So {first}, or else {last}. Either way, {conclusion}.")
        }
    }

    fn describe_loop(&self, step: &mut StepBuilder<S>) -> String {
        let argument = self.end_to_end(step);
        let [first, last] = self.ends();
        let [start, end] = [first, last].map(|id| self.graph.node(id).digit_and_cells());
        step.weak_link(end, start);
        format!(
            "{argument} Then {}, which closes a loop. So either all of these statements are true, \
             or all of them are false. Either way, {}.",
            self.claim(step, first, false) + &step.link_sight(end, start),
            self.conclusion_from_loop(step),
        )
    }

    fn describe_refutation(&self, step: &mut StepBuilder<S>, refuted: CandidateId) -> String {
        let CandidateId { cell, digit } = refuted;
        let start = (digit, S::single(cell));
        step.mark(digit, start.1, Role::Pivot);
        let argument = self.follow(step, start, &self.links);
        let end = self.graph.node(self.ends()[1]).digit_and_cells();
        step.weak_link(end, start);
        let sight = step.link_sight(end, start);
        let (cell, digit) = (step.cell(cell), step.digit(digit));
        format!(
            "Suppose {cell} is {digit}.{argument} That takes {digit} from {cell}{sight}, which \
             contradicts the start. So {}.",
            step.conclusion()
        )
    }

    fn describe_fork(&self, step: &mut StepBuilder<S>, at: usize) -> String {
        let back: Links = self.links[..at].iter().rev().map(|link| link.reversed()).collect();
        let [one, other] = [self.links[at].from, self.links[at].to].map(|id| self.graph.node(id));
        let values = DigitMask::from(one.digit) | other.digit.into();
        step.mark_digits(values, one.cells, Role::Pivot);
        step.strong_link(one.digit_and_cells(), other.digit_and_cells());
        let cell = step.cells(one.cells, "or");
        let (digit, other_digit) = (step.digit(one.digit), step.digit(other.digit));
        let long = self.follow(step, other.digit_and_cells(), &self.links[at + 1..]);
        let short = self.follow(step, one.digit_and_cells(), &back);
        let [near, far] = self.ends().map(|end| self.claim(step, end, true));
        let mut text = format!("{cell} is either {}.", step.digits(values, "or"));
        let branches = [(other_digit, long), (digit, short)];
        let told = branches.iter().filter(|(_, branch)| !branch.is_empty());
        for ((digit, branch), opening) in told.zip(["Suppose", "Now suppose that"]) {
            text += &format!(" {opening} {cell} is {digit}.{branch}");
        }
        if near != far {
            text += &format!(" So {far}, or else {near}.");
        }
        format!("{text} Either way, {}.", self.conclusion_from_ends(step))
    }
}

impl<S: CellSet> Pattern<S> for Chain<'_, S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        match self.conclusion {
            Conclusion::Ends => self.describe_ends(step),
            Conclusion::Loop => self.describe_loop(step),
            Conclusion::Refutes(candidate) => self.describe_refutation(step, candidate),
            Conclusion::Fork(at) => self.describe_fork(step, at),
        }
    }
}
