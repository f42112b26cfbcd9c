//! Puzzles as graphs and formulas, and the colouring of any graph.
//!
//! A Sudoku is a partly coloured graph: a vertex for each cell, an edge between cells that share a
//! house, and a colour for each digit.
//!
//! ```
//! use ninefold::graph::Graph;
//! use ninefold::{Cancel, Puzzle};
//!
//! let puzzle: Puzzle = "1..4.4..2....3.1".parse()?;
//! let graph = Graph::from_puzzle(&puzzle);
//! assert_eq!((graph.vertex_count(), graph.edge_count()), (16, 56));
//! let colors = graph.color(4, &Cancel::never())?;
//! assert_eq!(colors.unwrap()[..4], [1, 2, 3, 4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cliques;
mod cnf;
mod color;
mod dimacs;
mod dot;
mod exact;
mod relations;
mod tabu;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io;

pub use cnf::write_cnf;
pub use dimacs::{GraphError, write_dimacs};
pub use dot::write_dot;

use crate::board::{Geometry, Layout, Solvable};
use crate::search::general::cover::Lists;

/// An undirected graph without loops, in which some vertices may take only certain colours.
///
/// Vertices count from 0 here, and from 1 in DIMACS text. Colours count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// Each list is in rising order.
    neighbours: Lists,
    /// Each list is in rising order.
    allowed: BTreeMap<u32, Vec<u32>>,
}

/// Refuses a layout whose graph would lack one of its rules.
fn check_is_a_graph(layout: &Layout) -> io::Result<()> {
    let Some(kind) = layout.rule_beyond_peers() else { return Ok(()) };
    Err(io::Error::new(io::ErrorKind::InvalidInput, format!("a graph cannot hold the {kind} rule")))
}

impl Graph {
    /// The cells in reading order, joined where they share a house. Givens and entries are fixed
    /// colours, and notes are lists of colours.
    ///
    /// Constraints that keep cells different add edges. No other can be part of a graph, so ask
    /// [`Layout::rule_beyond_peers`](crate::Layout::rule_beyond_peers) first.
    pub fn from_puzzle(puzzle: &impl Solvable) -> Self {
        let filled = puzzle.parts().0;
        let (layout, geometry) = (filled.layout(), Geometry::new(filled.layout()));
        let mut neighbours = Lists::with_capacity(layout.cell_count(), 0);
        let mut allowed = BTreeMap::new();
        for (cell, digits) in puzzle.allowed().into_iter().enumerate() {
            neighbours.push(geometry.peers(cell).into_iter().map(u32::from));
            if digits != layout.digits() || filled.values()[cell] != 0 {
                allowed
                    .insert(cell as u32, digits.iter().map(|digit| digit.get().into()).collect());
            }
        }
        Self { neighbours, allowed }
    }

    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.neighbours.len()
    }

    /// The number of edges.
    pub fn edge_count(&self) -> usize {
        self.neighbours.total() / 2
    }

    /// Each edge once, with its lesser vertex first, in rising order.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        self.neighbours.iter().enumerate().flat_map(|(vertex, neighbours)| {
            neighbours.iter().map(move |&other| (vertex, other as usize)).filter(|(a, b)| a < b)
        })
    }

    /// The only colours that `vertex` may take, in rising order; `None` if it may take any.
    pub fn allowed_colors(&self, vertex: usize) -> Option<&[u32]> {
        self.allowed.get(&u32::try_from(vertex).ok()?).map(Vec::as_slice)
    }
}
