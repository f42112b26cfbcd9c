//! One search node on its own, and its way in and out of a lane.

use super::Start;
use super::round::Cells;
use super::vector::{Vector, transpose, unrolled};
use crate::board::DigitSet;

pub(super) const ALL_DIGITS: u16 = 0x1ff;
const GROUPS: usize = 11;
/// The 81 cells, padded to whole groups of eight.
pub(super) const WORDS: usize = GROUPS * 8;
pub(super) const MAX_LANES: usize = 32;

/// The candidates of each cell, with bit 0 for the digit 1.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub(crate) struct Node(pub [u16; WORDS]);

impl Node {
    pub(super) const OPEN: Self = Self([ALL_DIGITS; WORDS]);

    #[inline(always)]
    pub(super) fn new<V: Vector>(token: V::Token, start: Start) -> Self {
        match start {
            Start::Values(values) => Self::from_values::<V>(token, values),
            Start::Differing { values, cell, digit } => {
                let mut node = Self::from_values::<V>(token, values);
                node.0[cell] = ALL_DIGITS ^ candidates_of(digit);
                node
            }
            Start::Allowed(allowed) => Self::from_allowed(allowed),
            Start::Node(node) => *node,
        }
    }

    pub(super) fn from_allowed(allowed: &[DigitSet]) -> Self {
        let mut node = Self::OPEN;
        node.0.iter_mut().zip(allowed).for_each(|(cell, set)| *cell = set.bits() as u16);
        node
    }

    pub(super) fn allowed(&self) -> Vec<DigitSet> {
        self.0[..81].iter().map(|&cell| DigitSet::from_bits(cell.into())).collect()
    }

    #[inline(always)]
    fn from_values<V: Vector>(token: V::Token, values: &[u8; 81]) -> Self {
        let mut node = Self([candidates_of(values[80]); WORDS]);
        for (cells, values) in node.0.as_chunks_mut().0.iter_mut().zip(values.as_chunks().0) {
            *cells = V::candidates_of(token, values);
        }
        node
    }

    /// Writes the digits of a node whose every cell has one.
    #[inline(always)]
    pub(super) fn write_values<V: Vector>(&self, token: V::Token, values: &mut [u8; 81]) {
        for (values, cells) in values.as_chunks_mut().0.iter_mut().zip(self.0.as_chunks().0) {
            *values = V::values_of(token, cells);
        }
        values[80] = self.0[80].trailing_zeros() as u8 + 1;
    }
}

#[inline(always)]
pub(super) fn candidates_of(value: u8) -> u16 {
    if value == 0 { ALL_DIGITS } else { 1 << (value - 1) }
}

/// The lanes turned on their side, so that a node moves in 11 pieces of eight cells, not in 81.
#[repr(align(64))]
pub(super) struct NodeStore([[[u16; 8]; MAX_LANES]; GROUPS]);

impl NodeStore {
    pub(super) const EMPTY: Self = Self([[[0; 8]; MAX_LANES]; GROUPS]);

    /// Where the pieces of `lane` lie, when there are `lanes` of them.
    #[inline(always)]
    pub(super) fn slot(lane: usize, lanes: usize) -> usize {
        (lane % 8 * (lanes / 8) + lane / 8) % MAX_LANES
    }

    #[inline(always)]
    pub(super) fn unload<V: Vector>(&mut self, cells: &Cells<V>) {
        for (pieces, &group) in self.0.iter_mut().zip(cells.as_chunks::<8>().0) {
            let (turned, words) = (transpose(group), pieces.as_flattened_mut());
            unrolled!(NTH in [0, 1, 2, 3, 4, 5, 6, 7] {
                words[NTH * V::LANES..][..V::LANES].copy_from_slice(turned[NTH].words());
            });
        }
    }

    #[inline(always)]
    pub(super) fn load<V: Vector>(&self, token: V::Token, cells: &mut Cells<V>) {
        for (pieces, group) in self.0.iter().zip(cells.as_chunks_mut::<8>().0) {
            let (mut turned, words) = (*group, pieces.as_flattened());
            unrolled!(NTH in [0, 1, 2, 3, 4, 5, 6, 7] {
                turned[NTH] = V::load(token, &words[NTH * V::LANES..]);
            });
            *group = transpose(turned);
        }
    }

    #[inline(always)]
    pub(super) fn read(&self, slot: usize, node: &mut Node) {
        for (piece, pieces) in node.0.as_chunks_mut().0.iter_mut().zip(&self.0) {
            *piece = pieces[slot];
        }
    }

    #[inline(always)]
    pub(super) fn write(&mut self, slot: usize, node: &Node) {
        for (piece, pieces) in node.0.as_chunks().0.iter().zip(&mut self.0) {
            pieces[slot] = *piece;
        }
    }

    #[inline(always)]
    pub(super) fn cell(&mut self, slot: usize, cell: usize) -> &mut u16 {
        &mut self.0[cell / 8][slot][cell % 8]
    }
}
