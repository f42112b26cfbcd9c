//! Simple coloring: the two ways to place a digit in a cluster of houses that each have two places.

use smallvec::SmallVec;

use super::shortlist::Shortlist;
use crate::board::Digit;
use crate::logic::links::conjugate_pairs;
use crate::logic::{
    Board, CellSet, Effect, Flow, GO_ON, HouseId, Pattern, Role, Sink, StepBuilder, Technique,
    Want, Workspace,
};

pub(crate) fn simple_coloring<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (masks, mut shortlist) = (work.masks.of(board), Shortlist::new());
    work.failed_searches.each_digit(Technique::SimpleColoring, board, |digit, found| {
        let mut pairs =
            conjugate_pairs(board, masks, digit).map(|(_, cells)| S::of(cells)).collect();
        while let Some(colours) = next_cluster(&mut pairs) {
            let cells = colours[0] | colours[1];
            // One pair alone is an intersection.
            if cells.pair().is_some() {
                continue;
            }
            for coloring in conclusions(board, digit, colours) {
                if coloring.targets.is_empty() {
                    continue;
                }
                *found = true;
                let mut effect = Effect::default();
                effect.eliminate(digit, coloring.targets);
                if sink.want() == Want::Effects {
                    sink.report(&effect, &coloring)?;
                } else {
                    shortlist.offer(cells.len(), &effect, || coloring);
                }
            }
        }
        GO_ON
    })?;
    shortlist.report(sink)
}

/// Takes one connected cluster out of `pairs`, and gives the two cells of each opposite colours.
pub(super) fn next_cluster<S: CellSet>(pairs: &mut SmallVec<[S; 32]>) -> Option<[S; 2]> {
    let mut colours = pairs.pop()?.pair()?.map(S::single);
    while let Some(at) = pairs.iter().position(|pair| pair.meets(colours[0] | colours[1])) {
        let pair = pairs.swap_remove(at);
        let uncoloured = pair - colours[0] - colours[1];
        colours[usize::from(pair.meets(colours[0]))] |= uncoloured;
    }
    Some(colours)
}

/// What a cluster shows: a colour that sees itself is false, and so is a place that sees both.
fn conclusions<S: CellSet>(
    board: &Board<S>,
    digit: Digit,
    [one, other]: [S; 2],
) -> [Coloring<S>; 3] {
    let [sees_one, sees_other] = [one, other].map(|cells| board.geometry().all_peers(cells));
    let if_false = |colour: S, sees_it: S| if colour.meets(sees_it) { colour } else { S::EMPTY };
    let see_both = (board.places(digit) & sees_one & sees_other) - one - other;
    [
        Coloring { digit, colours: [one, other], targets: if_false(one, sees_one) },
        Coloring { digit, colours: [other, one], targets: if_false(other, sees_other) },
        Coloring { digit, colours: [one, other], targets: see_both },
    ]
}

/// The targets see both colours, or else they are the first colour, which sees itself.
struct Coloring<S> {
    digit: Digit,
    colours: [S; 2],
    targets: S,
}

impl<S: CellSet> Coloring<S> {
    /// Why the targets go.
    fn verdict(&self, step: &mut StepBuilder<S>) -> String {
        let (geometry, [first, second]) = (step.board.geometry(), self.colours);
        let digit = step.digit(self.digit);
        if self.targets != first {
            let sights = self.targets.iter().flat_map(|target| {
                let in_houses = geometry.rest_of_houses(S::single(target));
                let unseen = [first, second].into_iter().filter(move |list| list.misses(in_houses));
                unseen.map(move |list| (target, list))
            });
            let sight = step.sights(sights);
            return format!("A cell that sees both lists sees a {digit} either way{sight}");
        }
        match geometry.each_house().find(|&(_, cells)| (cells & first).has_several()) {
            Some((house, _)) => {
                step.mark_house(house, Role::Cover);
                format!("The first choice would put {digit} twice in {}", step.house(house))
            }
            None => {
                let clashing = (first & geometry.all_peers(first)).first();
                let sight = step.sights(clashing.map(|cell| (cell, first)));
                format!(
                    "The first choice would put {digit} in two cells that see each other{sight}"
                )
            }
        }
    }
}

/// Marks the two colours as the group `group` and the next, and gives the houses that join them.
pub(super) fn draw_cluster<S: CellSet>(
    step: &mut StepBuilder<S>,
    digit: Digit,
    [first, second]: [S; 2],
    group: u8,
) -> Vec<HouseId> {
    step.mark(digit, first, Role::Group(group));
    step.mark(digit, second, Role::Group(group + 1));
    let (mut drawn, mut houses) = (Vec::new(), Vec::new());
    for (house, cells) in step.board.geometry().each_house() {
        let pair = cells & step.board.places(digit);
        if pair.len() == 2 && pair.meets(first) && !drawn.contains(&pair) {
            step.strong_link((digit, pair & first), (digit, pair - first));
            step.mark_house(house, Role::Base);
            drawn.push(pair);
            houses.push(house);
        }
    }
    houses
}

impl<S: CellSet> Pattern<S> for Coloring<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let [first, second] = self.colours;
        let houses = draw_cluster(step, self.digit, self.colours, 0);
        let digit = step.digit(self.digit);
        let verdict = self.verdict(step);
        format!(
            "{digit} has just two places in each of {}, and those pairs join up. So either {} \
             {} {digit}, or {} {}. {verdict}, so {}.",
            step.houses(houses, "and"),
            step.cells(first, "and"),
            if first.len() == 1 { "is" } else { "are" },
            step.cells(second, "and"),
            if second.len() == 1 { "is" } else { "are" },
            step.conclusion(),
        )
    }
}
