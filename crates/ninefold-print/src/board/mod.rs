//! The parts of a board, which pictures and pages share.

mod shapes;
mod symbols;
mod view;

use std::rc::Rc;

use ninefold::figure::Figure;
use ninefold::{Layout, RuleKind};
pub(crate) use symbols::{Emphasis, Symbols};
#[cfg(feature = "pdf")]
pub(crate) use view::cells_down;
pub(crate) use view::{BoardView, cells_across, note_grid};

use crate::PrintError;

/// The figure of `layout`, unless it would leave out a clue.
pub(crate) fn figure_of(layout: &Layout) -> Result<Rc<Figure>, PrintError> {
    match constraint_kinds(layout).into_iter().find(|kind| kind.has_clues()) {
        Some(kind) => Err(PrintError::CannotDraw(kind)),
        None => Ok(Rc::new(Figure::new(layout))),
    }
}

/// The kinds of rule that `layout` has beyond its houses.
pub(crate) fn constraint_kinds(layout: &Layout) -> Vec<RuleKind> {
    let mut kinds = layout.kinds();
    kinds.retain(|&kind| layout.constraints().iter().any(|constraint| constraint.kind() == kind));
    kinds
}
