//! The grids that lie close to a solution, which its cages must tell from it.

use smallvec::SmallVec;

use crate::board::{Geometry, House};

/// Ways to turn the grid into another. Each must change the total of some cage, or it gives the
/// puzzle a second solution.
#[derive(Clone)]
pub(super) struct Swaps {
    cell_count: usize,
    /// What each swap adds to each cage, one swap after another.
    changes: Vec<i8>,
    /// How many cages each swap changes.
    changed: Vec<usize>,
}

impl Swaps {
    pub(super) fn of(values: &[u8], geometry: &Geometry) -> Self {
        let mut swaps = Self { cell_count: values.len(), changes: Vec::new(), changed: Vec::new() };
        let layout = geometry.layout();
        let top = layout.digit_count();
        let mut holders = vec![0; geometry.houses().len() * top];
        for (cell, &digit) in values.iter().enumerate() {
            for &house in geometry.houses_of(cell) {
                holders[usize::from(house) * top + usize::from(digit) - 1] = cell;
            }
        }
        let holder = |house: usize, digit: u8| holders[house * top + usize::from(digit) - 1];
        // Two digits change places in each house that they are both in.
        for (low, high) in (1..=top as u8).flat_map(|high| (1..high).map(move |low| (low, high))) {
            let other = |cell: usize| low + high - values[cell];
            let cells = (0..top).map(|row| holder(row, low));
            swaps.add_cycles(
                cells,
                |cell| other(cell) as i8 - values[cell] as i8,
                |cell| {
                    geometry.houses_of(cell).iter().map(move |&it| holder(it.into(), other(cell)))
                },
            );
        }
        // Two lines that run through the same boxes exchange some digits.
        let lines = layout.houses().enumerate();
        for (line, house) in lines.filter(|it| matches!(it.1, House::Row(_) | House::Column(_))) {
            let step = if matches!(house, House::Row(_)) { top } else { 1 };
            let cells = || geometry.cells_of(line).iter().map(|&cell| usize::from(cell));
            for apart in 1..top - line % top {
                let box_of = |cell| layout.box_of(layout.cell(cell));
                if cells().any(|cell| box_of(cell) != box_of(cell + apart * step)) {
                    break;
                }
                let facing = |cell| match holder(line, values[cell]) == cell {
                    true => cell + apart * step,
                    false => cell - apart * step,
                };
                let change = |cell| values[facing(cell)] as i8 - values[cell] as i8;
                swaps
                    .add_cycles(cells(), change, |cell| [facing(cell), holder(line, values[cell])]);
            }
        }
        swaps
    }

    /// Adds a swap for each of `starts` that is not yet in one. When a cell changes, so must all
    /// that `follow` from it.
    fn add_cycles<Cells: IntoIterator<Item = usize>>(
        &mut self,
        starts: impl Iterator<Item = usize>,
        change: impl Fn(usize) -> i8,
        follow: impl Fn(usize) -> Cells,
    ) {
        let first = self.changes.len();
        for start in starts {
            let earlier = self.changes[first..].iter().skip(start).step_by(self.cell_count);
            if earlier.copied().any(|change| change != 0) {
                continue;
            }
            let end = self.changes.len();
            self.changes.resize(end + self.cell_count, 0);
            let (changes, mut changed) = (&mut self.changes[end..], 0);
            let mut waiting = SmallVec::<[usize; 64]>::from_slice(&[start]);
            while let Some(cell) = waiting.pop() {
                if changes[cell] == 0 {
                    (changes[cell], changed) = (change(cell), changed + 1);
                    waiting.extend(follow(cell));
                }
            }
            self.changed.push(changed);
        }
    }

    /// Makes two cages one, and tells whether each swap still changes some total.
    pub(super) fn join(&mut self, kept: usize, gone: usize) -> bool {
        for (changes, changed) in self.changes.chunks_mut(self.cell_count).zip(&mut self.changed) {
            *changed -= usize::from(changes[kept] != 0) + usize::from(changes[gone] != 0);
            changes[kept] += changes[gone];
            *changed += usize::from(changes[kept] != 0);
        }
        !self.changed.contains(&0)
    }
}
