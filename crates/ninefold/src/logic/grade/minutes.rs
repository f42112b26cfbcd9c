//! The time that a typical player takes.
//!
//! What costs time is searching while few moves are open (Pelánek, "Difficulty Rating of Sudoku
//! Puzzles"). So the puzzle is played as people play it, singles in boxes first, and each move is
//! charged the open cells divided by the moves on offer, each weighted by how easily it is seen.
//!
//! Only sums, products and quotients are used, in an order that does not depend on the digits, so
//! the result is the same on every machine and under any relabelling.

use fearless_simd::dispatch;

use super::bands::{Bands, Cells};
use crate::logic::{Board, CellSet, Level};

/// The fitted parameters. The ignored test in `fit.rs` prints them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Model {
    /// Minutes to write the digits down.
    pub(super) base: f64,
    /// Minutes for each unit of search.
    pub(super) search: f64,
    /// How easily a move is seen, where a single in a box counts 1 divided by the digit's open boxes.
    pub(super) in_line: f64,
    pub(super) naked: f64,
    pub(super) after_pointing: f64,
    /// Minutes for each cell that is open when singles run out, at the `hard` level.
    pub(super) stall: f64,
}

pub(super) const FITTED: Model = Model {
    base: 2.9,
    search: 0.00207,
    in_line: 0.093,
    naked: 0.0369,
    after_pointing: 0.0491,
    stall: 0.0932,
};

/// How the cost of a stall grows with the level. The data has too few hard puzzles to fit this.
const STALL_FACTORS: [f64; Level::ALL.len()] = [0.0, 0.0, 0.25, 1.0, 1.5, 2.25, 3.5];

/// The colours of a chessboard. Each of two plays prefers one, which evens out the luck of the order.
const COLOURS: [Cells; 2] = [[LIGHT, !LIGHT, LIGHT], [!LIGHT, LIGHT, !LIGHT]];
const LIGHT: u32 = 0x5555_5555;

/// Divisible by every count of open boxes, so that shares add up exactly.
const SHARES: u32 = 2520;

/// What a player faces at one moment. Each cell counts under its easiest kind of single only.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    open: u32,
    played: u32,
    /// In [`SHARES`]: a digit that few boxes lack is quickly scanned.
    in_box: u32,
    in_line: u32,
    naked: u32,
    /// Singles in a box that show once candidate lines are followed.
    after_pointing: u32,
}

impl Model {
    pub(super) fn effort(&self, turn: &Turn) -> f64 {
        let on_offer = f64::from(turn.in_box) / f64::from(SHARES)
            + self.in_line * f64::from(turn.in_line)
            + self.naked * f64::from(turn.naked)
            + self.after_pointing * f64::from(turn.after_pointing);
        f64::from(turn.played * turn.open) / on_offer
    }

    /// `effort` is summed over both plays.
    pub(super) fn minutes(&self, effort: f64, stalled_cells: u32, level: Level) -> f64 {
        let stall = STALL_FACTORS[level as usize] * f64::from(stalled_cells);
        self.base + self.search * effort / 2.0 + self.stall * stall
    }
}

/// To a hundredth of a minute.
pub(super) fn minutes<S: CellSet>(board: &Board<S>, level: Level) -> f64 {
    if board.is_solved() {
        return 0.0;
    }
    let mut effort = 0.0;
    let stalled_cells = play_twice(board, |turn| effort += FITTED.effort(turn));
    rounded(FITTED.minutes(effort, stalled_cells, level))
}

pub(super) fn rounded(minutes: f64) -> f64 {
    (minutes * 100.0).round() / 100.0
}

/// Plays as far as singles and candidate lines go. Returns the cells open when singles first run out.
pub(super) fn play_twice<S: CellSet>(board: &Board<S>, mut visit: impl FnMut(&Turn)) -> u32 {
    let places = Bands::places(board);
    COLOURS.iter().fold(0, |most, &colour| most.max(play(places, colour, &mut visit)))
}

fn play(places: Bands, colour: Cells, visit: &mut dyn FnMut(&Turn)) -> u32 {
    dispatch!(fearless_simd::Level::new(), _simd => play_turns(places, colour, visit))
}

#[inline(always)]
fn play_turns(mut places: Bands, colour: Cells, visit: &mut dyn FnMut(&Turn)) -> u32 {
    let (mut open, mut stalled_cells) = (count(places.cells()), 0);
    loop {
        let pointed = places.after_pointing();
        let (box_singles, line_singles) = (places.box_singles(), places.line_singles());
        let in_box = box_singles.cells();
        let in_line = without(line_singles.cells(), in_box);
        let naked = without(without(places.lone_cells(), in_box), in_line);
        let moves = match (in_box, in_line, naked) {
            ([0, 0, 0], [0, 0, 0], [0, 0, 0]) => {
                stalled_cells = stalled_cells.max(open);
                if pointed == places {
                    return stalled_cells;
                }
                places = pointed;
                continue;
            }
            ([0, 0, 0], [0, 0, 0], _) => places.within(naked),
            ([0, 0, 0], ..) => line_singles,
            _ => box_singles,
        };
        let preferred = moves.within(colour);
        let moves = if preferred.cells() == [0; 3] { moves } else { preferred };
        let played = count(moves.cells());
        visit(&Turn {
            open,
            played,
            in_box: shares(&box_singles, &places),
            in_line: count(in_line),
            naked: count(naked),
            after_pointing: count(without(pointed.box_singles().cells(), in_box)),
        });
        places.play(&moves);
        open -= played;
    }
}

/// The sum over the digits of the share of their open boxes that have a single.
#[inline(always)]
fn shares(box_singles: &Bands, places: &Bands) -> u32 {
    const SHARE: [u32; 16] = {
        let (mut shares, mut boxes) = ([0; 16], 1);
        while boxes <= 9 {
            shares[boxes] = SHARES / boxes as u32;
            boxes += 1;
        }
        shares
    };
    let (singles, open) = (box_singles.box_counts(), places.box_counts());
    (0..9).map(|digit| singles[digit] * SHARE[open[digit] as usize % 16]).sum()
}

#[inline(always)]
fn without(cells: Cells, others: Cells) -> Cells {
    [cells[0] & !others[0], cells[1] & !others[1], cells[2] & !others[2]]
}

#[inline(always)]
fn count([a, b, c]: Cells) -> u32 {
    (u64::from(a) << 32 | u64::from(b)).count_ones() + c.count_ones()
}
