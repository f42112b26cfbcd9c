//! Aligned exclusion: two or three cells cannot take digits that would empty a cell they all see.
//! Such a cell is a witness.

use super::candidates::{Board, CandidateSet, PencilMarks};
use super::findings::RatedStep;
use crate::logic::cell_set::Small;
use crate::logic::{CellId, CellSet, DigitMask};

const PAIR_RATING: u8 = 62;
const TRIPLE_RATING: u8 = 75;

/// Two cells share at most 13 peers, and one more place spares a branch.
const ROOM_FOR_WITNESSES: usize = 14;

pub(super) fn pair(board: &Board) -> Option<RatedStep> {
    let marks = PencilMarks::new(board);
    each_pair(board, board.cells_with::<2>(), |cells, witnesses| {
        RatedStep::new(PAIR_RATING, excluded(board, &marks, cells, witnesses)?)
    })
}

pub(super) fn triple(board: &Board) -> Option<RatedStep> {
    let (geometry, marks) = (board.geometry(), PencilMarks::new(board));
    let narrow = board.cells_with::<2>() | board.cells_with::<3>();
    each_pair(board, narrow, |[a, b], witnesses| {
        let thirds = (narrow & (geometry.peers(a) | geometry.peers(b))) - Small::of([a, b]);
        thirds.iter().find_map(|c| {
            let witnesses = witnesses & geometry.peers(c);
            if !witnesses.has_several() {
                return None;
            }
            RatedStep::new(TRIPLE_RATING, excluded(board, &marks, [a, b, c], witnesses)?)
        })
    })
}

/// Tries each two open cells that both see several of `possible_witnesses`, with those that they see.
fn each_pair(
    board: &Board,
    possible_witnesses: Small,
    mut try_pair: impl FnMut([CellId; 2], Small) -> Option<RatedStep>,
) -> Option<RatedStep> {
    let cells: Vec<(CellId, Small)> = (board.open_cells().iter())
        .map(|cell| (cell, possible_witnesses & board.geometry().peers(cell)))
        .filter(|(_, seen)| seen.has_several())
        .collect();
    for (earlier, &(b, seen_by_b)) in cells.iter().enumerate() {
        for &(a, seen_by_a) in &cells[..earlier] {
            let witnesses = seen_by_a & seen_by_b;
            if witnesses.has_several()
                && let Some(step) = try_pair([a, b], witnesses)
            {
                return Some(step);
            }
        }
    }
    None
}

/// The candidates of `cells` that are in no way of filling them all, if there are any.
fn excluded<const N: usize>(
    board: &Board,
    marks: &PencilMarks,
    cells: [CellId; N],
    witnesses: Small,
) -> Option<CandidateSet> {
    let offered = cells.iter().fold(DigitMask::EMPTY, |all, &cell| all | marks.digits(cell));
    let (mut at_risk, mut count) = ([DigitMask::EMPTY; ROOM_FOR_WITNESSES], 0);
    for witness in witnesses.iter() {
        at_risk[count] = marks.digits(witness);
        count += usize::from(at_risk[count].is_within(offered));
    }
    if count == 0 {
        return None;
    }
    let mut unused = cells.map(|cell| marks.digits(cell));
    let filling = Filling { board, marks, cells, at_risk: &at_risk[..count] };
    filling.strike_used(0, [DigitMask::EMPTY; N], &mut unused);
    if unused == [DigitMask::EMPTY; N] {
        return None;
    }
    let mut removed = CandidateSet::default();
    for (cell, digits) in cells.into_iter().zip(unused) {
        removed |= CandidateSet::spread(digits, Small::single(cell));
    }
    Some(removed)
}

struct Filling<'a, const N: usize> {
    board: &'a Board<'a>,
    marks: &'a PencilMarks<'a>,
    cells: [CellId; N],
    /// The digits of each witness that the cells could empty.
    at_risk: &'a [DigitMask],
}

impl<const N: usize> Filling<'_, N> {
    /// Takes from `unused` the digits of each legal filling that starts with `chosen[..next]`.
    fn strike_used(&self, next: usize, mut chosen: [DigitMask; N], unused: &mut [DigitMask; N]) {
        let cell = self.cells[next];
        let mut allowed = self.marks.digits(cell);
        for (&earlier, digit) in self.cells[..next].iter().zip(chosen) {
            if self.board.geometry().peers(cell).contains(earlier) {
                allowed -= digit;
            }
        }
        let taken = chosen.into_iter().fold(DigitMask::EMPTY, |all, digit| all | digit);
        for left in self.at_risk.iter().map(|&digits| digits - taken) {
            if left.has_at_most(1) {
                allowed -= left;
            }
        }
        if next + 1 < N {
            for digit in allowed.iter() {
                chosen[next] = digit.into();
                let is_news = |(place, unused): (usize, &DigitMask)| match place <= next {
                    true => !unused.misses(chosen[place]),
                    false => !unused.is_empty(),
                };
                if !unused.iter().enumerate().any(is_news) {
                    continue;
                }
                self.strike_used(next + 1, chosen, unused);
            }
        } else if !allowed.is_empty() {
            chosen[next] = allowed;
            for (unused, used) in unused.iter_mut().zip(chosen) {
                *unused -= used;
            }
        }
    }
}
