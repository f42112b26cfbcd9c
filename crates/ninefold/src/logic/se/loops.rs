//! Unique rectangles and longer loops: cells that could swap two digits if they held no others.

use super::candidates::{ALL_DIGITS, Board, CandidateSet, PencilMarks, houses_of};
use super::findings::RatedStep;
use crate::logic::cell_set::Small;
use crate::logic::{CellId, CellSet, DigitMask};

/// The ways to argue from a loop, types 1 to 4. The earlier settles a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LoopType {
    OneRoofCell,
    OneExtraDigit,
    Subset,
    LockedDigit,
}

pub(super) fn easiest(board: &Board) -> Option<RatedStep> {
    let marks = PencilMarks::new(board);
    let (mut easiest, mut tried) = (None, Small::EMPTY);
    for start in board.cells_with::<2>().iter() {
        let pair = marks.digits(start);
        let holders = pair.iter().fold(board.open_cells(), |all, digit| all & marks.all[digit]);
        let mut search = Search { board, marks: &marks, pair, start, easiest: &mut easiest };
        search.extend(Path::default(), start, holders - tried);
        tried |= Small::single(start);
    }
    easiest.map(|(_, step)| step)
}

#[derive(Clone, Copy, Default)]
struct Path {
    cells: Small,
    length: usize,
    /// One bit for each house of the cells in even places, and of those in odd places.
    houses: [u32; 2],
    /// The cells that have other digits than the pair, and those digits.
    roof: Small,
    extras: DigitMask,
}

struct Search<'a> {
    board: &'a Board<'a>,
    marks: &'a PencilMarks<'a>,
    pair: DigitMask,
    start: CellId,
    easiest: &'a mut Option<(LoopType, RatedStep)>,
}

impl Search<'_> {
    /// A loop is deadly when each house that it enters holds one even cell and one odd one.
    fn extend(&mut self, mut path: Path, cell: CellId, mut free: Small) {
        let geometry = self.board.geometry();
        let houses = houses_of(cell);
        let extras = self.marks.digits(cell) - self.pair;
        let house_bits = houses.iter().fold(0, |all, house| all | 1 << house.index());
        let side = path.length % 2;
        if path.houses[side] & house_bits != 0 {
            return;
        }
        path.houses[side] |= house_bits;
        path.cells |= Small::single(cell);
        path.length += 1;
        if !extras.is_empty() {
            path.roof |= Small::single(cell);
            path.extras |= extras;
            if path.extras.only().is_none() && path.roof.len() > 2 {
                return;
            }
        }
        if path.houses[0] == path.houses[1] && geometry.peers(cell).contains(self.start) {
            return self.conclude(&path);
        }
        free -= Small::single(cell);
        let unpaired =
            houses.into_iter().filter(|house| path.houses[1 - side] >> house.index() & 1 == 0);
        let mut onward = Small::EMPTY;
        for house in unpaired {
            if free.misses(geometry.house(house)) {
                return;
            }
            onward |= free & geometry.house(house);
        }
        onward.iter().for_each(|next| self.extend(path, next, free));
    }

    /// Offers what the closed loop `path` eliminates. A longer loop rates higher.
    fn conclude(&mut self, path: &Path) {
        let rating = match path.length {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        let geometry = self.board.geometry();
        if path.roof.only().is_some() {
            return self.offer(
                rating,
                LoopType::OneRoofCell,
                CandidateSet::spread(self.pair, path.roof),
            );
        }
        if path.extras.only().is_some() {
            self.offer(
                rating,
                LoopType::OneExtraDigit,
                CandidateSet::spread(path.extras, geometry.common_peers(path.roof)),
            );
        }
        if path.roof.len() != 2 {
            return;
        }
        for house in geometry.houses_holding(path.roof) {
            let rest = (geometry.house(house) & self.board.open_cells()) - path.roof;
            if path.extras.only().is_none() {
                self.subsets_with_roof(rating, path, rest);
            }
            for locked in self.pair.iter().filter(|&digit| self.marks.all[digit].misses(rest)) {
                let targets = CandidateSet::spread(self.pair - locked.into(), path.roof);
                self.offer(rating, LoopType::LockedDigit, targets);
            }
        }
    }

    /// Type 3: the two roof cells act as one in a subset with the `rest` of their house.
    fn subsets_with_roof(&mut self, rating: u8, path: &Path, rest: Small) {
        let (marks, open) = (self.marks, rest.len() + 2);
        let in_both = path.roof.iter().fold(path.extras, |all, cell| all & marks.digits(cell));
        for (cells, digits) in marks.subsets(rest) {
            let size = cells.len() + 1;
            let naked = digits | in_both;
            if 2 * size <= open && naked.len() == size && path.extras.is_within(naked) {
                self.offer(
                    rating + size as u8 - 1,
                    LoopType::Subset,
                    CandidateSet::spread(naked, rest - cells),
                );
            }
            let others = path.extras | marks.digits_in(rest - cells);
            let hidden = (digits | self.pair) - others;
            if 2 * size < open && hidden.len() == size && self.pair.is_within(hidden) {
                self.offer(
                    rating + size as u8 - 2,
                    LoopType::Subset,
                    CandidateSet::spread(ALL_DIGITS - hidden, cells),
                );
            }
        }
    }

    fn offer(&mut self, rating: u8, kind: LoopType, targets: CandidateSet) {
        if self.easiest.as_ref().is_none_or(|(best, step)| (rating, kind) < (step.rating, *best))
            && let Some(step) = RatedStep::new(rating, targets & self.marks.all)
        {
            *self.easiest = Some((kind, step));
        }
    }
}
