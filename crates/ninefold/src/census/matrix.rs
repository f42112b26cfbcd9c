//! Small matrices of zeros and ones. Each is also a bipartite graph of rows against columns.

/// The most rows and columns. The next order has 156 million classes of graph to factorise.
pub(super) const MAX_ORDER: usize = 10;

/// Rows or columns as bit masks, with zeros past the last.
pub(super) type Lines = [u16; MAX_ORDER];

pub(super) const MASKS: usize = 1 << MAX_ORDER;

/// A matrix in one word, with row `i` at bit `i * MAX_ORDER`. Its size is known from the context.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Matrix(pub(super) u128);

/// Each mask stood on end, as the first column of a matrix.
static AS_COLUMN: [u128; MASKS] = {
    let mut columns = [0; MASKS];
    let mut mask = 1;
    while mask < MASKS {
        columns[mask] = columns[mask >> 1] << MAX_ORDER | mask as u128 & 1;
        mask += 1;
    }
    columns
};

impl Matrix {
    pub(super) fn from_rows(rows: &Lines) -> Self {
        Self(rows.iter().rev().fold(0, |bits, &row| bits << MAX_ORDER | u128::from(row)))
    }

    pub(super) fn from_columns(columns: &Lines) -> Self {
        let placed = |(index, &mask): (usize, &u16)| AS_COLUMN[usize::from(mask) % MASKS] << index;
        Self(columns.iter().enumerate().map(placed).fold(0, |bits, column| bits | column))
    }

    #[inline(always)]
    pub(super) fn row(self, index: usize) -> u16 {
        (self.0 >> (index * MAX_ORDER)) as u16 % MASKS as u16
    }

    pub(super) fn rows(self) -> Lines {
        std::array::from_fn(|index| self.row(index))
    }

    pub(super) fn transposed(self) -> Self {
        Self::from_columns(&self.rows())
    }

    /// Swaps the zeros and ones of a square matrix.
    pub(super) fn complement(self, order: usize) -> Self {
        let mut rows = self.rows();
        rows[..order].iter_mut().for_each(|row| *row ^= full_line(order));
        Self::from_rows(&rows)
    }
}

pub(super) const fn full_line(length: usize) -> u16 {
    (1 << length) - 1
}

/// Calls `visit` with `chosen` joined to each subset of `free` that has `size` members.
pub(super) fn for_each_subset(free: u16, size: u32, chosen: u16, visit: &mut impl FnMut(u16)) {
    if size == 0 {
        return visit(chosen);
    }
    let mut rest = free;
    for _ in size..=free.count_ones() {
        let lowest = rest & rest.wrapping_neg();
        rest ^= lowest;
        for_each_subset(rest, size - 1, chosen | lowest, visit);
    }
}
