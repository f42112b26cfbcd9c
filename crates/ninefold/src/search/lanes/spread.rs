//! One node spread across nine vectors, for a search that has no others to fill the lanes with.
//!
//! A round here changes just what a round in the lanes does, and the guesses are the same, so a
//! search can move from one to the other.
//!
//! Each stack has three vectors, one for each wrapped diagonal of its boxes. A lane is a row. So a
//! row's triad lies in one lane of the three, and a column's does once two of them are turned.

use super::branch::{self, Guess};
use super::node::{ALL_DIGITS, Node};
use super::vector::{Plain, Rows, unrolled};

/// The cell in each lane of each vector, by stack and then by diagonal.
const CELLS: [[[u8; 16]; 3]; 3] = {
    let (mut cells, mut entry) = ([[[0; 16]; 3]; 3], 0);
    while entry < 9 * 16 {
        let (stack, diagonal, lane) = (entry / 48, entry / 16 % 3, entry % 16);
        let row = lane / 4 % 3 * 3 + lane % 4 % 3;
        cells[stack][diagonal][lane] = (row * 9 + stack * 3 + (row + diagonal) % 3) as u8;
        entry += 1;
    }
    cells
};

/// A bit for the row of each lane, and for its column within the stack, by diagonal.
const ROW_BITS: [u16; 16] = [1, 2, 4, 1, 8, 16, 32, 8, 64, 128, 256, 64, 1, 2, 4, 1];
const COLUMN_BITS: [[u16; 16]; 3] = [
    [1, 2, 4, 1, 1, 2, 4, 1, 1, 2, 4, 1, 1, 2, 4, 1],
    [2, 4, 1, 2, 2, 4, 1, 2, 2, 4, 1, 2, 2, 4, 1, 2],
    [4, 1, 2, 4, 4, 1, 2, 4, 4, 1, 2, 4, 4, 1, 2, 4],
];

/// What rounds of propagation bring a node to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Dead,
    Solved,
    Stuck,
}

/// The candidates of each cell, as in [`CELLS`].
#[derive(Clone, Copy)]
pub(super) struct Spread<V>([[V; 3]; 3]);

/// A [`Spread`] that has been put aside.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Saved([[[u16; 16]; 3]; 3]);

/// A set of digits for each triad, by stack. A lane is a row; or a band, and a column in it.
type Triads<V> = [V; 3];

/// Builds an array of three, with every index a constant.
macro_rules! three {
    (|$name:ident| $item:expr) => {
        [
            {
                const $name: usize = 0;
                $item
            },
            {
                const $name: usize = 1;
                $item
            },
            {
                const $name: usize = 2;
                $item
            },
        ]
    };
}

impl<V: Rows> Spread<V> {
    #[inline(always)]
    pub(super) fn from_values(token: V::Token, values: &[u8; 81]) -> Self {
        Self(three!(|STACK| three!(|DIAGONAL| {
            let mut lanes = [0; 16];
            for (value, cell) in lanes.iter_mut().zip(CELLS[STACK][DIAGONAL]) {
                *value = values[usize::from(cell)];
            }
            V::load(token, &V::candidates_of(token, &lanes))
        })))
    }

    #[inline(always)]
    pub(super) fn from_saved(token: V::Token, saved: &Saved) -> Self {
        Self(three!(|STACK| three!(|DIAGONAL| V::load(token, &saved.0[STACK][DIAGONAL]))))
    }

    #[inline(always)]
    pub(super) fn saved(&self) -> Saved {
        Saved(three!(|STACK| three!(|DIAGONAL| self.0[STACK][DIAGONAL].to_words())))
    }

    /// The digits of a node whose every cell has one.
    #[inline(always)]
    pub(super) fn values(&self, token: V::Token) -> [u8; 81] {
        let spread = three!(|STACK| three!(|DIAGONAL| {
            V::values_of(token, &self.0[STACK][DIAGONAL].to_words())
        }));
        let mut values = [0; 81];
        gather(&spread, &mut values);
        values
    }

    #[inline(always)]
    pub(super) fn settle(&mut self) -> End {
        loop {
            let before = self.0;
            self.propagate();
            let none = before[0][0].all(0);
            let (mut changed, mut open) = (none, none);
            unrolled!(STACK in [0, 1, 2] { unrolled!(DIAGONAL in [0, 1, 2] {
                let cells = self.0[STACK][DIAGONAL];
                changed = changed | cells ^ before[STACK][DIAGONAL];
                open = open | cells.without_lowest();
            })});
            if self.is_dead() {
                return End::Dead;
            } else if open.is_empty() {
                return End::Solved;
            } else if changed.is_empty() {
                return End::Stuck;
            }
        }
    }

    /// See [`super::round::propagate`].
    #[inline(always)]
    fn propagate(&mut self) {
        let (may, in_rows) = deduce::<V, true>(&self.0);
        let columns =
            three!(|STACK| by_column(three!(|DIAGONAL| self.0[STACK][DIAGONAL] & may[STACK])));
        let (may, must) = deduce::<V, false>(&columns);
        unrolled!(STACK in [0, 1, 2] {
            let in_rows = by_column([in_rows[STACK]; 3]);
            let [first, second, third] = three!(|DIAGONAL| {
                let hidden = must[STACK] & in_rows[DIAGONAL];
                (columns[STACK][DIAGONAL] & may[STACK]).within_any(hidden)
            });
            self.0[STACK] = [first, second.turned::<1>(), third.turned::<2>()];
        });
    }

    #[inline(always)]
    fn is_dead(&self) -> bool {
        let (rows, columns) = self.triads();
        let (mut everywhere, mut least) = (rows[0] | rows[1] | rows[2], rows[0]);
        unrolled!(STACK in [0, 1, 2] {
            let (in_line, in_box) = elsewhere::<V, false>(&columns, STACK);
            everywhere = everywhere & (columns[STACK] | in_line & in_box);
            let [first, second, third] = self.0[STACK];
            least = least.least(first).least(second.least(third));
        });
        !least.if_empty(least.all(1), everywhere ^ least.all(ALL_DIGITS)).is_empty()
    }

    /// The digits in the triads of the rows, and of the columns.
    #[inline(always)]
    fn triads(&self) -> (Triads<V>, Triads<V>) {
        (three!(|STACK| union(self.0[STACK])), three!(|STACK| union(by_column(self.0[STACK]))))
    }

    #[inline(always)]
    pub(super) fn open_cells(&self) -> u32 {
        /// The lanes that are not copies.
        const OWN_LANES: u32 = 0x777;
        let mut open = 0;
        for cells in self.0.as_flattened() {
            open += (OWN_LANES & !cells.without_lowest().empty_lanes()).count_ones();
        }
        open
    }

    /// The guess of [`branch::choose`].
    #[inline(always)]
    pub(super) fn choose(&self) -> Guess<u16> {
        let (rows, columns) = self.triads();
        let rows = three!(|STACK| rows[STACK].boxes());
        let bands = three!(|BAND| three!(|STACK| rows[STACK][BAND]));
        let chutes = [bands, three!(|STACK| columns[STACK].boxes())];
        let mut rank = u16::MAX;
        unrolled!(CHUTE in [0, 1, 2, 3, 4, 5] {
            let count = Plain([placement_count(chutes[CHUTE / 3][CHUTE % 3])]);
            rank = rank.min(branch::rank(count, CHUTE).0[0]);
        });
        let boxes = chutes.as_flattened()[usize::from(rank & branch::CHUTE_BITS)];
        let may = three!(|LINE| three!(|BOX| Plain([(boxes[BOX] >> (16 * LINE)) as u16])));
        let Guess { triad, digit } = branch::choose_in(Plain([rank]), &may);
        Guess { triad: triad.0[0], digit: digit.0[0] }
    }

    /// The node with the digit inside the triad, and the node with it outside.
    #[inline(always)]
    pub(super) fn split(&self, token: V::Token, Guess { triad, digit }: Guess<u16>) -> [Self; 2] {
        let (line, in_triad) = (1 << (triad / 3 % 9), 0b111 << (triad % 3 * 3));
        let [rest, own] = [ALL_DIGITS ^ in_triad, in_triad];
        let [rest, own] =
            if triad < 27 { [[line, rest], [line, own]] } else { [[rest, line], [own, line]] };
        [self.without(token, digit, rest), self.without(token, digit, own)]
    }

    /// Takes `digit` from the cells where some rows and some columns cross, each given as a bit.
    #[inline(always)]
    fn without(&self, token: V::Token, digit: u16, [rows, columns]: [u16; 2]) -> Self {
        let row_bits = V::load(token, &ROW_BITS);
        let all = |word| row_bits.all(word);
        let in_rows = (row_bits & all(rows)).if_empty(all(0), all(digit));
        Self(three!(|STACK| three!(|DIAGONAL| {
            let column = V::load(token, &COLUMN_BITS[DIAGONAL]) & all(columns >> (3 * STACK));
            self.0[STACK][DIAGONAL] & !column.if_empty(all(0), in_rows)
        })))
    }
}

impl Saved {
    pub(super) fn of(node: &Node) -> Self {
        Self(CELLS.map(|stack| stack.map(|lanes| lanes.map(|cell| node.0[usize::from(cell)]))))
    }

    #[inline(always)]
    pub(super) fn node(&self) -> Node {
        let mut node = Node::OPEN;
        gather(&self.0, &mut node.0);
        node
    }
}

/// Puts what is known of each cell in reading order.
#[inline(always)]
fn gather<T: Copy>(spread: &[[[T; 16]; 3]; 3], cells: &mut [T]) {
    unrolled!(ROW in [0, 1, 2, 3, 4, 5, 6, 7, 8] { unrolled!(STACK in [0, 1, 2] {
        unrolled!(DIAGONAL in [0, 1, 2] {
            let lane = ROW / 3 * 4 + ROW % 3;
            cells[usize::from(CELLS[STACK][DIAGONAL][lane])] = spread[STACK][DIAGONAL][lane];
        });
    })});
}

/// Turns the diagonals of a stack so that each lane keeps to one column.
#[inline(always)]
fn by_column<V: Rows>([first, second, third]: [V; 3]) -> [V; 3] {
    [first, second.turned::<2>(), third.turned::<1>()]
}

#[inline(always)]
fn union<V: Rows>([first, second, third]: [V; 3]) -> V {
    first | second | third
}

/// The digits that may lie in each triad of the rows or of the columns, and those that must.
#[inline(always)]
fn deduce<V: Rows, const ROWS: bool>(cells: &[[V; 3]; 3]) -> (Triads<V>, Triads<V>) {
    let must = three!(|STACK| union(three!(|DIAGONAL| cells[STACK][DIAGONAL].if_single())));
    let may = exclude::<V, ROWS>(three!(|STACK| union(cells[STACK])), &must);
    let must = three!(|STACK| {
        let (here, (in_line, in_box)) = (may[STACK], elsewhere::<V, ROWS>(&may, STACK));
        here.if_at_most::<3>(here, must[STACK] | here & !(in_line & in_box))
    });
    let may = three!(|STACK| must[STACK].if_at_most::<2>(may[STACK], must[STACK]));
    (exclude::<V, ROWS>(may, &must), must)
}

#[inline(always)]
fn exclude<V: Rows, const ROWS: bool>(may: Triads<V>, must: &Triads<V>) -> Triads<V> {
    three!(|STACK| {
        let (in_line, in_box) = elsewhere::<V, ROWS>(must, STACK);
        may[STACK] & !(in_line | in_box)
    })
}

/// The digits of the other triads of a line, and of the other triads of a box.
#[inline(always)]
fn elsewhere<V: Rows, const ROWS: bool>(triads: &Triads<V>, stack: usize) -> (V, V) {
    let here = triads[stack];
    let in_line = match ROWS {
        true => triads[(stack + 1) % 3] | triads[(stack + 2) % 3],
        false => here.of_band::<1>() | here.of_band::<2>(),
    };
    (in_line, here.turned::<1>() | here.turned::<2>())
}

/// The placements of all digits in a chute, whose boxes are as in [`Rows::boxes`].
#[inline(always)]
fn placement_count([first, second, third]: [u64; 3]) -> u16 {
    const THIRD_LINE: u64 = 0xffff << 32;
    let once = |lines: u64| lines >> 16;
    let twice = |lines: u64| lines >> 32 | lines << 16 & THIRD_LINE;
    let placements = [first & once(second) & twice(third), first & twice(second) & once(third)];
    (placements[0].count_ones() + placements[1].count_ones()) as u16
}
