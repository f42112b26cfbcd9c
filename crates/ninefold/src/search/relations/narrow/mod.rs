//! How each relation narrows the candidates of its own cells, and why.
//!
//! A [`Narrower`] works on a copy of those candidates, so it serves both searches.

mod cage;
mod cases;
mod includes;
mod sequence;
mod sum;

use smallvec::SmallVec;

use self::cage::Cage;
pub(super) use self::cases::Cases;
pub(super) use self::sequence::Sequence;
pub(super) use self::sum::{Sum, Terms};
use super::digits::Digits;
use super::houses::Houses;
use crate::board::{Cell, Layout, Relation};

/// Cells by their place in reading order, or in the cells of a relation.
pub(super) type Indices = SmallVec<[u16; 8]>;

/// A relation made ready for search.
#[derive(Debug)]
pub(super) struct Narrower {
    /// Each comes once.
    pub cells: Indices,
    pub method: Method,
}

#[derive(Debug)]
pub(super) enum Method {
    Cage(Cage),
    Sum(Sum),
    Includes(Digits),
    Sequence(Sequence),
    Cases(Cases),
}

/// What narrowing found, besides the candidates that it removed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Narrowed {
    /// Digits that one of the open cells must hold.
    pub required: Digits,
    /// Whether narrowing again at once would be of little use.
    pub is_settled: bool,
}

impl Narrowed {
    const SETTLED: Self = Self { required: Digits::NONE, is_settled: true };
}

impl Narrower {
    /// `None` for the relations that the search keeps in tables of its own.
    pub(super) fn new(relation: &Relation, layout: &Layout, houses: &Houses) -> Option<Self> {
        let indices = |cells: &[Cell]| cells.iter().map(|&it| layout.index(it) as u16).collect();
        let (cells, method) = match relation {
            Relation::Allowed(..) | Relation::Distinct(_) | Relation::Pair(..) => return None,
            Relation::Sum(terms, total) => {
                let terms = terms.iter().map(|&(cell, factor)| (layout.index(cell) as u16, factor));
                return Some(Self::sum(terms.collect(), *total, houses));
            }
            Relation::Combinations(cells, sets) => {
                (indices(cells), Method::Cage(Cage::new(sets.iter().copied().map(Digits::from))))
            }
            Relation::Includes(cells, digits) => {
                (indices(cells), Method::Includes((*digits).into()))
            }
            Relation::Sequence(cells, automaton) => {
                (indices(cells), Method::Sequence(Sequence::new(automaton)))
            }
            Relation::Cases(cells, allowed) => {
                let cells: Indices = indices(cells);
                let is_house = cells.len() == houses.top && houses.all_see_each_other(&cells);
                let needed = Digits::up_to(houses.top as i32).when(is_house);
                let cases = Cases::new(allowed, cells.len(), needed);
                (cells, Method::Cases(cases))
            }
        };
        Some(Self { cells, method })
    }

    /// A sum of cells that all see each other is a cage, whose combinations say more than bounds.
    pub(super) fn sum(terms: Terms, total: i32, houses: &Houses) -> Self {
        let (cells, sum) = Sum::new(terms, total, houses);
        let method = match sum.cage_total() {
            Some(total) => Method::Cage(Cage::with_total(cells.len(), total, houses.top)),
            None => Method::Sum(sum),
        };
        Self { cells, method }
    }

    /// Removes candidates that cannot be part of the relation; `None` if it cannot hold. Where every
    /// cell has one candidate, that verdict is exact.
    pub(super) fn narrow(&self, candidates: &mut [Digits]) -> Option<Narrowed> {
        match &self.method {
            Method::Cage(cage) => cage.narrow(candidates),
            Method::Sum(sum) => sum.narrow(candidates),
            Method::Includes(digits) => includes::narrow(*digits, candidates),
            Method::Sequence(sequence) => sequence.narrow(candidates),
            Method::Cases(cases) => cases.narrow(candidates),
        }
    }

    /// The relation cannot hold within `tight`. Removes enough from the wider sets in `loose`, but
    /// nothing that is in `tight`, that it cannot hold within those either.
    pub(super) fn explain(&self, tight: &[Digits], loose: &mut [Digits]) {
        match &self.method {
            Method::Cage(cage) => cage.explain(tight, loose),
            Method::Sum(sum) => sum.explain(tight, loose),
            Method::Includes(digits) => includes::explain(*digits, tight, loose),
            Method::Cases(cases) => cases.explain(tight, loose),
            Method::Sequence(_) => loose.copy_from_slice(tight),
        }
    }
}

fn union(candidates: &[Digits]) -> Digits {
    candidates.iter().fold(Digits::NONE, |all, &digits| all | digits)
}
