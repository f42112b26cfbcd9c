//! Almost locked sets: cells of one house with one candidate more than there are cells. A set that
//! loses one digit must hold all the others.

mod blossom;
mod linked;
mod naming;
mod set_chain;
mod sue_de_coq;

pub(crate) use sue_de_coq::sue_de_coq;

use crate::logic::{Board, CellSet, Flow, Sink, Workspace};

/// Two sets, linked by one digit or by two.
pub(crate) fn als_xz<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    work.almost_locked.update(board, &mut work.masks, &work.cancel)?;
    linked::pairs(&work.almost_locked, &work.cancel, sink)
}

/// Three sets in a row.
pub(crate) fn als_xy_wing<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    work.almost_locked.update(board, &mut work.masks, &work.cancel)?;
    linked::chains(&work.almost_locked, 3..=3, &work.cancel, sink)
}

/// Four or more sets in a row.
pub(crate) fn als_chain<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    work.almost_locked.update(board, &mut work.masks, &work.cancel)?;
    linked::chains(&work.almost_locked, 4..=usize::MAX, &work.cancel, sink)
}

/// A cell, and a set for each of its candidates.
pub(crate) fn death_blossom<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    work.almost_locked.update(board, &mut work.masks, &work.cancel)?;
    blossom::blossoms(board, &work.almost_locked, &work.cancel, sink)
}
