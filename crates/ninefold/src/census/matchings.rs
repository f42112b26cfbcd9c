//! Perfect matchings of regular bipartite graphs.

use std::ops::Range;

use super::matrix::{Lines, MASKS, MAX_ORDER, Matrix, full_line};
use crate::bits::ones;

/// The edges of a matching of some rows, with the columns that it uses kept above them.
#[derive(Clone, Copy, Default)]
struct Partial(u128);

impl Partial {
    const COLUMNS: usize = MAX_ORDER * MAX_ORDER;

    fn edge(row: usize, column: usize) -> Self {
        Self(1 << (row * MAX_ORDER + column) | 1 << (Self::COLUMNS + column))
    }

    fn edges(self) -> u128 {
        self.0 & ((1 << Self::COLUMNS) - 1)
    }

    fn columns(self) -> usize {
        (self.0 >> Self::COLUMNS) as usize % MASKS
    }
}

/// Lists matchings, and keeps its buffers from one graph to the next.
#[derive(Default)]
pub(super) struct Matcher {
    upper: Vec<Partial>,
    lower: Vec<Partial>,
    spare: Vec<Partial>,
    /// For each lower half, one more than the index of the previous one on the same columns.
    previous: Vec<u16>,
    remainders: Vec<Matrix>,
}

impl Matcher {
    /// What is left of `graph` without each perfect matching that holds its first edge.
    ///
    /// The upper and the lower rows are matched apart, and joined where their columns fit.
    pub(super) fn remainders(&mut self, graph: Matrix, order: usize) -> &[Matrix] {
        let mut rows = graph.rows();
        let first = rows[0] & rows[0].wrapping_neg();
        rows.iter_mut().for_each(|row| *row &= !first);
        rows[0] = first;
        let middle = (order / 2 + 1).min(order);
        let upper = match_rows(&rows, 0..middle, &mut self.upper, &mut self.spare);
        let lower = match_rows(&rows, middle..order, &mut self.lower, &mut self.spare);

        let mut latest = [0; MASKS];
        self.previous.clear();
        self.previous.extend(
            (1..)
                .zip(lower)
                .map(|(link, half)| std::mem::replace(&mut latest[half.columns()], link)),
        );
        self.remainders.clear();
        for half in upper {
            let mut link = latest[half.columns() ^ usize::from(full_line(order))];
            while let Some(index) = usize::from(link).checked_sub(1) {
                self.remainders.push(Matrix(graph.0 ^ half.edges() ^ lower[index].edges()));
                link = self.previous[index];
            }
        }
        &self.remainders
    }
}

/// Every matching of some rows. The search is breadth first, so no branch can be mispredicted.
fn match_rows<'a>(
    rows: &Lines,
    range: Range<usize>,
    partials: &'a mut Vec<Partial>,
    grown: &mut Vec<Partial>,
) -> &'a [Partial] {
    partials.resize(partials.len().max(1), Partial::default());
    partials[0] = Partial::default();
    let mut count = 1;
    for row in range {
        let room = count * rows[row].count_ones() as usize;
        grown.resize(grown.len().max(room), Partial::default());
        let (before, after, mut kept) = (&partials[..count], &mut grown[..], 0);
        for column in ones(rows[row]) {
            let edge = Partial::edge(row, column);
            for partial in before {
                after[kept] = Partial(partial.0 | edge.0);
                kept += usize::from(partial.columns() & edge.columns() == 0);
            }
        }
        std::mem::swap(partials, grown);
        count = kept;
    }
    &partials[..count]
}

/// The ways to split a regular graph into perfect matchings, taken in no order, by plain search.
pub(super) fn factorisations(graph: Matrix, order: usize) -> u32 {
    if graph.row(0).count_ones() <= 1 {
        return 1;
    }
    // Exactly one matching of each factorisation holds the first edge.
    Matcher::default()
        .remainders(graph, order)
        .iter()
        .map(|&rest| factorisations(rest, order))
        .sum()
}
