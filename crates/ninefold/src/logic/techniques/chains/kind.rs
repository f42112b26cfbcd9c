//! The named kinds of chain, and what a chain must have to deserve each name.

use super::pattern::Conclusion;
use crate::logic::CellSet;
use crate::logic::links::{Graph, LinkReason, StrongLink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ChainKind {
    X,
    Xy,
    Forcing,
    Alternating,
    Grouped,
    WithSets,
    WithRectangles,
}

/// A chain deserves its name once its links have earned this many points. An XY-chain takes three
/// links and an X-chain two; the other kinds take one link of the right sort.
pub(super) const FULL_POINTS: usize = 3;

impl ChainKind {
    /// The points of a chain that had `points` before `link` was added, up to [`FULL_POINTS`].
    pub(super) fn add_points<S: CellSet>(
        self,
        graph: &Graph<S>,
        points: usize,
        link: &StrongLink,
    ) -> usize {
        let is_group = |id| graph.node(id).cell.is_none();
        let earned = match (self, link.reason) {
            (Self::Xy, _) => 1,
            (Self::X, _) => 2,
            (Self::Alternating, _)
            | (Self::Forcing, LinkReason::Cell)
            | (Self::WithSets, LinkReason::Set(_))
            | (Self::WithRectangles, LinkReason::Rectangle(_)) => FULL_POINTS,
            (Self::Grouped, _) if is_group(link.from) || is_group(link.to) => FULL_POINTS,
            _ => 0,
        };
        FULL_POINTS.min(points + earned)
    }

    /// Whether a chain of `links` deserves this name.
    pub(super) fn fits<S: CellSet>(self, graph: &Graph<S>, links: &[StrongLink]) -> bool {
        links.iter().fold(0, |points, link| self.add_points(graph, points, link)) == FULL_POINTS
    }

    pub(super) fn has_loops(self) -> bool {
        matches!(self, Self::Alternating | Self::Grouped | Self::WithSets)
    }

    /// How an open chain is read. A forcing chain starts from the cell nearest to its middle.
    pub(super) fn conclusion(self, links: &[StrongLink]) -> Conclusion {
        if self != Self::Forcing {
            return Conclusion::Ends;
        }
        let forks = (0..links.len()).filter(|&at| links[at].reason == LinkReason::Cell);
        let longer_branch = |&at: &usize| at.max(links.len() - 1 - at);
        forks.min_by_key(longer_branch).map_or(Conclusion::Ends, Conclusion::Fork)
    }
}
