//! What the techniques need for one layout, at the narrowest width of cell set that holds it.

use super::cell_set::{Large, Medium, Small};
use super::clues::ClueSteps;
use super::{BitGeometry, CellSet, LogicError, Workspace};
use crate::board::Layout;
use crate::cancel::Cancel;

/// A layout's geometry, and a workspace for it.
#[derive(Debug)]
pub(crate) enum Tables {
    Small(Box<(BitGeometry<Small>, Workspace<Small>)>),
    Medium(Box<(BitGeometry<Medium>, Workspace<Medium>)>),
    Large(Box<(BitGeometry<Large>, Workspace<Large>)>),
}

/// Evaluates `$body` with the geometry and the workspace of a `&mut Tables`, whatever their width.
macro_rules! with_tables {
    ($tables:expr, |$geometry:pat_param, $work:pat_param| $body:expr) => {
        match $tables {
            $crate::logic::Tables::Small(parts) => {
                let ($geometry, $work) = (&parts.0, &mut parts.1);
                $body
            }
            $crate::logic::Tables::Medium(parts) => {
                let ($geometry, $work) = (&parts.0, &mut parts.1);
                $body
            }
            $crate::logic::Tables::Large(parts) => {
                let ($geometry, $work) = (&parts.0, &mut parts.1);
                $body
            }
        }
    };
}
pub(crate) use with_tables;

impl Tables {
    /// Refuses a layout that the techniques cannot work on.
    pub(crate) fn new(layout: &Layout, cancel: &Cancel) -> Result<Self, LogicError> {
        match layout.size() {
            size if size <= Small::MAX_SIZE => Ok(Self::Small(parts(layout, cancel))),
            size if size <= Medium::MAX_SIZE => Ok(Self::Medium(parts(layout, cancel))),
            size if size <= super::MAX_SIZE => Ok(Self::Large(parts(layout, cancel))),
            size => Err(LogicError::TooLarge(size)),
        }
    }
}

fn parts<S: CellSet>(layout: &Layout, cancel: &Cancel) -> Box<(BitGeometry<S>, Workspace<S>)> {
    let geometry = BitGeometry::new(layout);
    let clues = ClueSteps::new(geometry.source(), cancel);
    Box::new((geometry, Workspace { cancel: cancel.clone(), clues, ..Workspace::default() }))
}
