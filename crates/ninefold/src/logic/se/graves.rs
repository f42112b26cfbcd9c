//! The bivalue universal grave: were every cell down to two candidates, and every digit to two
//! places in each house, the solution would not be unique. So one of the extra candidates is true.
//!
//! The roof is the cells that have those extras.

use super::candidates::{ALL_DIGITS, Board, CandidateSet, PencilMarks};
use super::findings::RatedStep;
use crate::logic::cell_set::Small;
use crate::logic::{CandidateId, CellSet, DigitMask};

/// Type 1 has one roof cell. Type 3 adds a tenth for each cell of its subset.
const TYPE_1_RATING: u8 = 56;
const OTHER_RATING: u8 = 57;

pub(super) fn first(board: &Board) -> Option<RatedStep> {
    let geometry = board.geometry();
    let roof = board.open_cells() - board.cells_with::<2>();
    let see_roof = geometry.common_peers(roof) & board.open_cells();
    if see_roof.is_empty() {
        return None;
    }
    let marks = PencilMarks::new(board);
    let (grave, extras) = strip_to_grave(board, marks, roof)?;
    if roof.only().is_some() {
        return RatedStep::new(TYPE_1_RATING, grave.all & CandidateSet::spread(ALL_DIGITS, roof));
    }
    let locked_digit = || {
        let [a, b] = roof.pair()?;
        let locked = (marks.digits(a) & marks.digits(b)) - extras;
        if locked.only().is_none() || !geometry.peers(a).contains(b) {
            return None;
        }
        RatedStep::new(OTHER_RATING, CandidateSet::spread(ALL_DIGITS - locked, roof) & grave.all)
    };
    if extras.only().is_some() {
        let removed = CandidateSet::spread(extras, see_roof) & marks.all;
        return RatedStep::new(OTHER_RATING, removed).or_else(locked_digit);
    }
    locked_digit().or_else(|| {
        let rests = geometry.houses_holding(roof).map(|house| see_roof & geometry.house(house));
        rests.flat_map(|rest| naked_subsets(&marks, extras, rest)).min_by_key(|step| step.rating)
    })
}

/// The grave that is left without the extra candidates of `roof`, and their digits.
fn strip_to_grave<'a>(
    board: &Board,
    marks: PencilMarks<'a>,
    roof: Small,
) -> Option<(PencilMarks<'a>, DigitMask)> {
    let houses = || board.geometry().each_house().map(|(house, _)| house);
    let units = || houses().flat_map(|house| board.digits().map(move |digit| (digit, house)));
    let is_paired = |places: Small| places.is_empty() || places.pair().is_some();
    let (mut grave, mut extras, mut unpaired) = (marks, DigitMask::EMPTY, DigitMask::EMPTY);
    for (digit, house) in units() {
        let places = marks.places(digit, house);
        if !is_paired(places) {
            unpaired |= digit.into();
            if let Some(cell) = (places & roof).only() {
                grave.remove(CandidateId { cell, digit });
                extras |= digit.into();
            }
        }
    }
    if let Some(digit) = unpaired.only() {
        roof.iter().for_each(|cell| grave.remove(CandidateId { cell, digit }));
        extras = unpaired;
    }
    let is_grave = roof.iter().all(|cell| grave.digits(cell).len() == 2)
        && units().all(|(digit, house)| is_paired(grave.places(digit, house)));
    is_grave.then_some((grave, extras))
}

/// The extra digits act as one cell in a naked subset with some of `rest`.
fn naked_subsets(
    marks: &PencilMarks,
    extras: DigitMask,
    rest: Small,
) -> impl Iterator<Item = RatedStep> {
    marks.subsets(rest).filter_map(move |(cells, digits)| {
        if digits.len() != cells.len() + 1 || !extras.is_within(digits) {
            return None;
        }
        let removed = CandidateSet::spread(digits, rest - cells) & marks.all;
        RatedStep::new(OTHER_RATING + cells.len() as u8, removed)
    })
}
