//! Aligned exclusion: two or three cells cannot take digits that would empty a cell they all see.
//! Such a cell is a witness.

use super::candidates::{Board, CandidateSet, PencilMarks};
use super::findings::RatedStep;
use crate::logic::cell_set::Small;
use crate::logic::{CellId, CellSet, DigitMask};

const PAIR_RATING: u8 = 62;
const TRIPLE_RATING: u8 = 75;

/// The most peers that two cells share.
const MOST_WITNESSES: usize = 13;
/// A table by sets of digits is split in two at this many, to keep it small.
const LOW_DIGITS: usize = 5;

pub(super) fn pair(board: &Board) -> Option<RatedStep> {
    let search = Search::new(board);
    each_pair(board, board.cells_with::<2>(), |cells, witnesses| {
        RatedStep::new(PAIR_RATING, search.excluded(cells, witnesses)?)
    })
}

pub(super) fn triple(board: &Board) -> Option<RatedStep> {
    let (geometry, search) = (board.geometry(), Search::new(board));
    let narrow = board.cells_with::<2>() | board.cells_with::<3>();
    each_pair(board, narrow, |[a, b], witnesses| {
        let thirds = (narrow & (geometry.peers(a) | geometry.peers(b))) - Small::of([a, b]);
        // A third cell must see two of the witnesses.
        let (mut see_one, mut see_two) = (Small::EMPTY, Small::EMPTY);
        for peers in witnesses.iter().map(|witness| geometry.peers(witness)) {
            see_two |= see_one & peers;
            see_one |= peers;
        }
        (thirds & see_two).iter().find_map(|c| {
            let removed = search.excluded([a, b, c], witnesses & geometry.peers(c))?;
            RatedStep::new(TRIPLE_RATING, removed)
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

struct Search<'a> {
    board: &'a Board<'a>,
    marks: PencilMarks<'a>,
    /// For each set of the low digits, and of the high ones, the cells that have any other of them.
    beyond: [[Small; 1 << LOW_DIGITS]; 2],
}

impl<'a> Search<'a> {
    fn new(board: &'a Board) -> Self {
        let mut beyond = [[Small::EMPTY; 1 << LOW_DIGITS]; 2];
        for digit in board.digits() {
            let (half, bit) = (digit.index() / LOW_DIGITS, digit.index() % LOW_DIGITS);
            for set in (0..1 << LOW_DIGITS).filter(|set| set >> bit & 1 == 0) {
                beyond[half][set] |= board.places(digit);
            }
        }
        Self { board, marks: PencilMarks::new(board), beyond }
    }

    /// The candidates of `cells` that are in no way of filling them all, if there are any.
    #[inline]
    fn excluded<const N: usize>(
        &self,
        cells: [CellId; N],
        witnesses: Small,
    ) -> Option<CandidateSet> {
        let digits = cells.map(|cell| self.marks.digits(cell));
        let offered = digits.iter().fold(0, |all, digits| all | digits.bits() as usize);
        let (low, high) = (offered % (1 << LOW_DIGITS), offered >> LOW_DIGITS);
        let at_risk = witnesses - self.beyond[0][low] - self.beyond[1][high];
        if at_risk.is_empty() { None } else { self.excluded_by(cells, at_risk) }
    }

    /// As [`Self::excluded`], where `cells` offer every digit of each of `witnesses`.
    fn excluded_by<const N: usize>(
        &self,
        cells: [CellId; N],
        witnesses: Small,
    ) -> Option<CandidateSet> {
        let (mut at_risk, mut count, mut minded) =
            ([DigitMask::EMPTY; MOST_WITNESSES], 0, DigitMask::EMPTY);
        for witness in witnesses.iter() {
            at_risk[count] = self.marks.digits(witness);
            minded |= at_risk[count];
            count += 1;
        }
        // What goes without the help of a free cell has already gone by an easier pattern. So with one,
        // only its own digits can go, and with two, none.
        let is_free = cells.map(|cell| self.is_free(cell, cells, minded));
        let free_cells = is_free.iter().filter(|&&is_free| is_free).count();
        if free_cells > 1 {
            return None;
        }
        let mut unused = std::array::from_fn(|place| match free_cells == 0 || is_free[place] {
            true => self.marks.digits(cells[place]),
            false => DigitMask::EMPTY,
        });
        let filling =
            Filling { board: self.board, marks: &self.marks, cells, at_risk: &at_risk[..count] };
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

    /// Whether `cell` can take a digit that is not `minded`, whatever the rest of `cells` take.
    #[inline]
    fn is_free<const N: usize>(&self, cell: CellId, cells: [CellId; N], minded: DigitMask) -> bool {
        let (peers, spare) = (self.board.geometry().peers(cell), self.marks.digits(cell) - minded);
        let mut contested = DigitMask::EMPTY;
        for other in cells.into_iter().filter(|&other| peers.contains(other)) {
            contested |= self.marks.digits(other);
        }
        !spare.is_within(contested) || !spare.has_at_most(N - 1)
    }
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
