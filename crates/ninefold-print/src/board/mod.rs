//! The parts of a board, which pictures and pages share.

mod shapes;
mod symbols;
mod view;

use ninefold::{Layout, RuleKind};
pub(crate) use symbols::{Emphasis, Symbols, look_for};
#[cfg(feature = "pdf")]
pub(crate) use view::cells_down;
pub(crate) use view::{BoardView, cells_across, note_grid};

/// The kinds of rule that `layout` has beyond its houses.
pub(crate) fn constraint_kinds(layout: &Layout) -> Vec<RuleKind> {
    let mut kinds = layout.kinds();
    kinds.retain(|&kind| layout.constraints().iter().any(|constraint| constraint.kind() == kind));
    kinds
}
