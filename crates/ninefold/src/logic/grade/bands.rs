//! Singles and locked digits on the plain 9x9 board, for all digits at once and without a branch.
//!
//! Grading spends most of its time on these, and most puzzles are plain. A band is three rows in
//! 27 bits, and the loops over the digits are written so that the compiler vectorises them.

use fearless_simd::{Level, dispatch};

use crate::board::Digit;
use crate::logic::{Board, CellSet, Technique};

/// Nine digits, padded to whole vectors.
const LANES: usize = 12;
const BAND_CELLS: usize = 27;
const BAND: u32 = (1 << BAND_CELLS) - 1;
const ROW: u32 = 0o777;
/// The first cell of each row, of each box, and of each row of each box.
const ROW_STARTS: u32 = 0o001_001_001;
const BOX_STARTS: u32 = 0o111;
const TRIAD_STARTS: u32 = 0o111_111_111;

/// A set of cells, band by band.
pub(super) type Cells = [u32; 3];

/// A set of cells for each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Bands([[u32; LANES]; 3]);

impl Bands {
    pub(super) fn places<S: CellSet>(board: &Board<S>) -> Self {
        let mut bands = Self::default();
        for index in 0..9 {
            let places = board.all_places()[index].low_bits();
            for band in 0..3 {
                bands.0[band][index] = (places >> (BAND_CELLS * band)) as u32 & BAND;
            }
        }
        bands
    }

    /// Brings `board` up to date with these places, which came of filling `filled`.
    fn write<S: CellSet>(&self, filled: &Self, board: &mut Board<S>) {
        for index in 0..9 {
            let digit = Digit::from_index(index);
            board.settle(digit, filled.of_digit(index), self.of_digit(index));
        }
    }

    fn of_digit<S: CellSet>(&self, index: usize) -> S {
        let band = |band: usize| u128::from(self.0[band][index]) << (BAND_CELLS * band);
        S::from_low_bits(band(0) | band(1) | band(2))
    }

    #[inline(always)]
    fn map(&self, each: impl Fn(usize, usize, u32) -> u32) -> Self {
        let mut mapped = *self;
        for band in 0..3 {
            for lane in 0..LANES {
                mapped.0[band][lane] = each(band, lane, self.0[band][lane]);
            }
        }
        mapped
    }

    /// One value for each digit, from its three bands.
    #[inline(always)]
    fn per_digit(&self, each: impl Fn([u32; 3]) -> u32) -> [u32; LANES] {
        let mut values = [0; LANES];
        for (lane, value) in values.iter_mut().enumerate() {
            *value = each([self.0[0][lane], self.0[1][lane], self.0[2][lane]]);
        }
        values
    }

    #[inline(always)]
    fn or(&self, other: &Self) -> Self {
        self.map(|band, lane, cells| cells | other.0[band][lane])
    }

    #[inline(always)]
    pub(super) fn within(&self, mask: Cells) -> Self {
        self.map(|band, _, cells| cells & mask[band])
    }

    /// The cells of any digit.
    #[inline(always)]
    pub(super) fn cells(&self) -> Cells {
        let mut all = [0; 3];
        for (all, band) in all.iter_mut().zip(&self.0) {
            for cells in band {
                *all |= cells;
            }
        }
        all
    }

    /// The cells of exactly one digit.
    #[inline(always)]
    pub(super) fn lone_cells(&self) -> Cells {
        let mut lone = [0; 3];
        for (lone, band) in lone.iter_mut().zip(&self.0) {
            let (mut once, mut twice) = (0, 0);
            for cells in &band[..9] {
                (once, twice) = (once | cells, twice | once & cells);
            }
            *lone = once & !twice;
        }
        lone
    }

    /// For each digit, how many boxes have any of its cells.
    #[inline(always)]
    pub(super) fn box_counts(&self) -> [u32; LANES] {
        self.map(|_, _, cells| boxes_of(cells)).per_digit(|[a, b, c]| {
            let by_stack = a + b + c;
            (by_stack & 7) + (by_stack >> 3 & 7) + (by_stack >> 6)
        })
    }

    /// The places that are a digit's only one in a box.
    #[inline(always)]
    pub(super) fn box_singles(&self) -> Self {
        self.map(|_, _, cells| {
            let (once, twice) = tally_rows(cells);
            let crowded =
                (twice | twice >> 1 | twice >> 2 | two_of(once, once >> 1, once >> 2)) & BOX_STARTS;
            cells & !down(across(crowded))
        })
    }

    /// The places that are a digit's only one in a row or in a column.
    #[inline(always)]
    pub(super) fn line_singles(&self) -> Self {
        let lone_columns = self.per_digit(|[a, b, c]| {
            let ((_, twice), stacked) = (tally_rows(a | b | c), two_of(a, b, c));
            !down((twice | stacked | stacked >> 9 | stacked >> 18) & ROW)
        });
        self.map(|_, lane, cells| {
            // Takes one from each row, with its top bit set so that no borrow leaves the row.
            let but_first = cells & ((cells | ROW_STARTS << 8) - ROW_STARTS);
            cells & (!whole_rows(but_first) | lone_columns[lane])
        })
    }

    /// The places that are left once every box has cleared the line that it confines a digit to.
    #[inline(always)]
    pub(super) fn after_pointing(&self) -> Self {
        let pointing_down = self.map(|_, _, cells| {
            let (columns, _) = tally_rows(cells);
            columns & ROW & !across(two_of(columns, columns >> 1, columns >> 2) & BOX_STARTS)
        });
        let columns = pointing_down.per_digit(|[a, b, c]| a | b | c);
        self.map(|band, lane, cells| {
            let triads = (cells | cells >> 1 | cells >> 2) & TRIAD_STARTS;
            let pointing = triads & !down(tally_rows(triads).1 & ROW);
            let by_rows = whole_rows(pointing) & !across(pointing);
            cells & !(by_rows | down(columns[lane] & !pointing_down.0[band][lane]))
        })
    }

    /// The places that are left once every line has cleared the box that it confines a digit to.
    #[inline(always)]
    fn after_claiming(&self) -> Self {
        let columns = self.map(|_, _, cells| tally_rows(cells).0 & ROW);
        let in_several_bands = columns.per_digit(|[a, b, c]| two_of(a, b, c));
        self.map(|band, lane, cells| {
            let triads = (cells | cells >> 1 | cells >> 2) & TRIAD_STARTS;
            let in_several_boxes = two_of(triads, triads >> 3, triads >> 6) & ROW_STARTS;
            let by_rows = triads & !whole_rows(in_several_boxes);
            let by_columns = columns.0[band][lane] & !in_several_bands[lane];
            let rest_of_box = |claiming| down(across(boxes_of(claiming))) & !claiming;
            cells & !(rest_of_box(across(by_rows)) | rest_of_box(down(by_columns)))
        })
    }

    /// Fills each digit's `moves`.
    #[inline(always)]
    pub(super) fn play(&mut self, moves: &Self) {
        let taken = moves.cells();
        let columns = moves.per_digit(|[a, b, c]| down(tally_rows(a | b | c).0 & ROW));
        *self = self.map(|band, lane, cells| {
            let own = moves.0[band][lane];
            let boxes = down(across(boxes_of(own)));
            cells & !(taken[band] | whole_rows(own) | boxes | columns[lane])
        });
    }
}

/// Applies the techniques up to `hardest`, a single or `MultipleLines`, until they find nothing.
pub(super) fn exhaust<S: CellSet>(board: &mut Board<S>, hardest: Technique) {
    let mut places = Bands::places(board);
    let filled = play_out(&mut places, hardest);
    places.write(&filled, board);
}

/// Returns the cells that each digit has filled.
fn play_out(places: &mut Bands, hardest: Technique) -> Bands {
    let (naked, locked) = (hardest >= Technique::NakedSingle, hardest >= Technique::MultipleLines);
    let mut filled = Bands::default();
    dispatch!(Level::new(), _simd => loop {
        let lone = if naked { places.lone_cells() } else { [0; 3] };
        let moves = places.box_singles().or(&places.line_singles()).or(&places.within(lone));
        if moves.cells() != [0; 3] {
            places.play(&moves);
            filled = filled.or(&moves);
            continue;
        }
        if !locked {
            break filled;
        }
        let left = places.after_pointing().after_claiming();
        if left == *places {
            break filled;
        }
        *places = left;
    })
}

#[inline(always)]
fn two_of(a: u32, b: u32, c: u32) -> u32 {
    a & b | (a | b) & c
}

/// In the low nine bits: the columns of a band that have a cell, and those that have several.
#[inline(always)]
fn tally_rows(band: u32) -> (u32, u32) {
    (band | band >> 9 | band >> 18, two_of(band, band >> 9, band >> 18))
}

/// The first cells of the boxes of a band that hold any of `cells`.
#[inline(always)]
fn boxes_of(cells: u32) -> u32 {
    let (columns, _) = tally_rows(cells);
    (columns | columns >> 1 | columns >> 2) & BOX_STARTS
}

/// Copies a row to all three rows.
#[inline(always)]
fn down(row: u32) -> u32 {
    row | row << 9 | row << 18
}

/// Copies the first cell of a box's row to all three.
#[inline(always)]
fn across(starts: u32) -> u32 {
    (starts << 3) - starts
}

/// The rows of a band that hold any of `cells`.
#[inline(always)]
fn whole_rows(cells: u32) -> u32 {
    const LOW: u32 = 0o377_377_377;
    let tops = (((cells & LOW) + LOW) | cells) & ROW_STARTS << 8;
    (tops << 1) - (tops >> 8)
}
