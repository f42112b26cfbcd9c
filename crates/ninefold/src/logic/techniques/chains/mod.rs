//! Chains of strong and weak links.
//!
//! Every technique here but the remote pair is one search, run on a different part of one link
//! [`Graph`]. [`ChainSearch`](crate::logic::links::ChainSearch) finds the shortest chain, or all that
//! the chains eliminate; `listing` lists them.

mod kind;
mod listing;
mod pattern;
mod remote_pair;
#[cfg(test)]
pub(super) mod tests;

pub(crate) use remote_pair::remote_pair;

use kind::ChainKind;
use pattern::{Chain, Conclusion};

use super::uniqueness::add_rectangles;
use crate::logic::links::{Exclusion, Graph, LinkReason, Links};
use crate::logic::{
    Board, CellSet, Flow, GO_ON, Pattern, Sink, StepBuilder, Technique, Want, Workspace,
};

/// A chain on one digit.
pub(crate) fn x_chain<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    find(board, work, ChainKind::X, sink)
}

/// A chain through cells of two candidates.
pub(crate) fn xy_chain<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    find(board, work, ChainKind::Xy, sink)
}

/// Both values of a cell of two candidates lead, by unbranched chains, to the same conclusion.
pub(crate) fn forcing_chain<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    find(board, work, ChainKind::Forcing, sink)
}

/// Any chain or loop of single candidates. It eliminates whatever another master technique does.
pub(crate) fn aic<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    find(board, work, ChainKind::Alternating, sink)
}

/// A chain or loop that runs through a group of cells, or through an almost locked set.
pub(crate) fn grouped_aic<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    find(board, work, ChainKind::Grouped, sink)?;
    work.almost_locked.update(board, &mut work.masks, &work.cancel)?;
    // A chain of sets alone has a technique and a name of its own, so it goes first.
    let mut own_names = [Technique::AlsXz, Technique::AlsXyWing, Technique::AlsChain].into_iter();
    let leaves_it = sink.want() == Want::Simplest && own_names.all(|name| sink.is_in_use(name));
    if leaves_it && work.almost_locked.shortest.is_some() {
        return GO_ON;
    }
    build_graph(board, work, ChainKind::WithSets);
    let mut nodes = Vec::new();
    for set in work.almost_locked.all.iter().filter(|set| set.size > 1) {
        work.graph.add_set(board, set.cells, set.digits, &mut nodes);
    }
    search_graph(board, work, ChainKind::WithSets, sink)
}

/// A chain with a link between the only two ways out of a unique rectangle.
pub(crate) fn rectangle_chain<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    build_graph(board, work, ChainKind::WithRectangles);
    add_rectangles(board, &mut work.graph);
    search_graph(board, work, ChainKind::WithRectangles, sink)
}

fn find<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    kind: ChainKind,
    sink: &mut dyn Sink<S>,
) -> Flow {
    build_graph(board, work, kind);
    search_graph(board, work, kind, sink)
}

/// Starts the workspace's graph afresh, with the strong links that `kind` may use.
fn build_graph<S: CellSet>(board: &Board<S>, work: &mut Workspace<S>, kind: ChainKind) {
    let (graph, masks) = (&mut work.graph, work.masks.of(board));
    let exclusion = match kind {
        ChainKind::X | ChainKind::Xy => Exclusion::Peers,
        _ => Exclusion::PeersAndCell,
    };
    graph.reset(board, exclusion);
    if kind != ChainKind::X {
        graph.add_cells(board, masks);
    }
    if kind != ChainKind::Xy {
        let dead_places = &mut work.failed_searches.dead_places;
        let is_useful = |&digit: &_| kind != ChainKind::X || dead_places.may_have_any(board, digit);
        graph.add_houses(board, masks, board.open_digits().filter(is_useful).collect());
    }
    if matches!(kind, ChainKind::Grouped | ChainKind::WithSets | ChainKind::WithRectangles) {
        graph.add_groups(board);
    }
}

fn search_graph<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    kind: ChainKind,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let Workspace { graph, chain_search: search, cancel, .. } = work;
    if graph.strong.is_empty() {
        return GO_ON;
    }
    graph.link_weakly(cancel)?;
    let graph: &Graph<S> = graph;
    let mut middles = &graph.strong[..];
    if kind == ChainKind::Forcing {
        // The links within cells were added first.
        middles = &middles[..middles.partition_point(|link| link.reason == LinkReason::Cell)];
    }
    if kind == ChainKind::WithRectangles {
        middles = &middles[middles.len() - graph.rectangles.len()..];
    }
    if sink.want() == Want::Effects {
        return sink.report(&search.effect(board, graph, middles, cancel)?, &AnyChain);
    }
    if sink.want() == Want::Choices {
        let chains = search.shortest_for_each(board, graph, middles, cancel)?;
        return chains.into_iter().try_for_each(|links| report(board, graph, kind, links, sink));
    }
    // The listing is not exhaustive, so a list too begins with the shortest chain.
    let Some(links) = search.shortest(board, graph, middles, cancel)? else { return GO_ON };
    report(board, graph, kind, links, sink)?;
    listing::list(board, graph, kind, cancel, sink)
}

/// Reports a chain that deserves the name of `kind`: as a loop first, if it closes.
fn report<S: CellSet>(
    board: &Board<S>,
    graph: &Graph<S>,
    kind: ChainKind,
    links: Links,
    sink: &mut dyn Sink<S>,
) -> Flow {
    if !kind.fits(graph, &links) {
        return GO_ON;
    }
    let open = Chain { graph, conclusion: kind.conclusion(&links), links };
    if kind.has_loops() && open.is_closed() {
        let closed = Chain { conclusion: Conclusion::Loop, ..open.clone() };
        sink.report(&closed.effect(board), &closed)?;
    }
    sink.report(&open.effect(board), &open)
}

/// Stands for all the chains of a graph, when only their effect is wanted.
struct AnyChain;

impl<S: CellSet> Pattern<S> for AnyChain {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        format!("Chains show that {}.", step.conclusion())
    }
}
