//! A search that has the solver to itself: one node at a time, depth first.

use super::node::Node;
use super::spread::{End, Saved, Spread};
use super::vector::Vector;
use super::{Goal, Start, Tally, Work};

/// It adds what it finds to `tally`, and leaves the nodes that it has not tried in `untried`, the
/// next one last. It stops well within a poll's worth of work, so it takes no [`Cancel`](crate::Cancel).
pub(super) struct Alone<'a> {
    /// Without one, it goes on from `untried`.
    pub start: Option<Start<'a>>,
    pub goal: Goal,
    pub tally: &'a mut Tally,
    pub untried: &'a mut Vec<Saved>,
    /// With these it only cuts the search up. Without, it stops once the lanes would be quicker.
    pub parts: Option<Parts<'a>>,
}

/// Nodes that hold the next solutions between them, in order.
pub(super) struct Parts<'a> {
    pub nodes: &'a mut Vec<Node>,
    pub wanted: usize,
    pub most_open_cells: u32,
}

/// The solutions and dead ends after which a search is likely to be long enough to fill the lanes.
/// Only the widest gain much on a search of a few hundred nodes.
const fn ends_before_lanes(lanes: usize) -> u32 {
    if lanes > 16 { 8 } else { 256 }
}

impl Work for Alone<'_> {
    type Output = ();

    #[inline(always)]
    fn on<V: Vector>(self, token: V::Token) {
        let Self { start, goal, tally, untried, mut parts } = self;
        let mut node = match start {
            Some(Start::Values(values)) => Spread::<V::Rows>::from_values(token, values),
            Some(start) => Spread::from_saved(token, &Saved::of(&Node::new::<V>(token, start))),
            None => {
                let Some(next) = untried.pop() else { return };
                Spread::from_saved(token, &next)
            }
        };
        let mut ends = 0;
        loop {
            match (node.settle(), &mut parts) {
                (End::Dead, _) => {}
                (_, Some(parts)) if node.open_cells() <= parts.most_open_cells => {
                    parts.nodes.push(node.saved().node());
                    if parts.nodes.len() == parts.wanted {
                        return;
                    }
                }
                (End::Solved, _) => {
                    if let Some(kept) = tally.add_solution(goal) {
                        *kept = node.values(token);
                    }
                    if tally.is_closed(goal) {
                        return;
                    }
                }
                (End::Stuck, _) => {
                    let [inside, outside] = node.split(token, node.choose());
                    untried.push(outside.saved());
                    node = inside;
                    tally.add_guesses(1, goal);
                    if tally.gave_up || (parts.is_none() && ends >= ends_before_lanes(V::LANES)) {
                        return untried.push(node.saved());
                    }
                    continue;
                }
            }
            ends += 1;
            let Some(next) = untried.pop() else { return };
            node = Spread::from_saved(token, &next);
        }
    }
}
