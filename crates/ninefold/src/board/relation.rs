//! The few relations between cells in which every constraint is stated to the solvers.

use smallvec::SmallVec;

use super::{Cell, Layout};

pub(crate) type Cells = SmallVec<[Cell; 8]>;

/// Something that must be true of the digits in some cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub(crate) enum Relation {
    /// No two of the cells hold the same digit.
    Distinct(Cells),
}

/// A relation, and the constraint that it comes from.
#[derive(Clone, Debug)]
pub(crate) struct Lowered {
    pub relation: Relation,
    /// A place in [`Layout::constraints`].
    pub constraint: usize,
}

/// Collects the relations of a layout's constraints.
pub(super) struct Lowering<'a> {
    pub layout: &'a Layout,
    constraint: usize,
    lowered: Vec<Lowered>,
}

impl Lowering<'_> {
    pub(super) fn add(&mut self, relation: Relation) {
        self.lowered.push(Lowered { relation, constraint: self.constraint });
    }

    pub(super) fn distinct(&mut self, cells: &[Cell]) {
        self.add(Relation::Distinct(Cells::from_slice(cells)));
    }
}

impl Layout {
    /// What the constraints ask, in their order.
    pub(crate) fn relations(&self) -> Vec<Lowered> {
        let mut lowering = Lowering { layout: self, constraint: 0, lowered: Vec::new() };
        for (number, constraint) in self.constraints().iter().enumerate() {
            lowering.constraint = number;
            (constraint.rule().lower)(constraint, &mut lowering);
        }
        lowering.lowered
    }
}
