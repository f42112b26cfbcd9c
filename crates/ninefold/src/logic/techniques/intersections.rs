//! A digit that one house confines to where it crosses another.

use super::through_constraints::seen_by_every_place;
use crate::board::{Digit, House};
use crate::logic::technique::Cost;
use crate::logic::{
    Board, CellSet, Crossing, DigitMask, Flow, GO_ON, Outline, Pattern, Role, Sink, StepBuilder,
    Technique, Workspace,
};

const DOUBLE_PAIRS: Cost = Cost { first: 500, later: 250 };

/// A digit confined to one line of a box cannot appear elsewhere on that line.
pub(crate) fn candidate_lines<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let crossings = board.geometry().crossings_from_boxes();
    let digits = locked_digits(Technique::CandidateLines, board, work, crossings);
    each_locked(board, crossings, digits, |locked| locked.report(board, sink))?;
    seen_by_every_place(board, sink)
}

/// A digit confined to one box of a line cannot appear elsewhere in that box.
///
/// Double pairs are the easier form, so they come first.
pub(crate) fn multiple_lines<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let crossings = board.geometry().crossings_from_lines();
    let digits = locked_digits(Technique::MultipleLines, board, work, crossings);
    for double_pair in [true, false] {
        each_locked(board, crossings, digits, |locked| {
            if locked.is_double_pair(board) != double_pair {
                return GO_ON;
            }
            Locked { double_pair, ..locked }.report(board, sink)
        })?;
    }
    GO_ON
}

#[inline]
fn is_locked<S: CellSet>(places: S, crossing: &Crossing<S>) -> bool {
    // One branch, seldom taken, is much quicker than three that are hard to predict.
    places.misses(crossing.rest_of_base)
        & places.meets(crossing.shared)
        & places.meets(crossing.rest_of_cover)
}

/// The digits that are locked in any of `crossings`.
fn locked_digits<S: CellSet>(
    technique: Technique,
    board: &Board<S>,
    work: &mut Workspace<S>,
    crossings: &[Crossing<S>],
) -> DigitMask {
    let mut digits = DigitMask::EMPTY;
    let _ = work.failed_searches.each_digit(technique, board, |digit, found| {
        let places = board.places(digit);
        if crossings.iter().any(|crossing| is_locked(places, crossing)) {
            *found = true;
            digits |= digit.into();
        }
        GO_ON
    });
    digits
}

fn each_locked<S: CellSet>(
    board: &Board<S>,
    crossings: &[Crossing<S>],
    digits: DigitMask,
    mut visit: impl FnMut(Locked<S>) -> Flow,
) -> Flow {
    if digits.is_empty() {
        return GO_ON;
    }
    // Published scores depend on this order: house, then crossing house, then digit.
    for crossing in crossings {
        for digit in digits.iter().filter(|&digit| is_locked(board.places(digit), crossing)) {
            let cells = board.places(digit) & crossing.shared;
            // One place alone is a hidden single.
            if cells.has_several() {
                visit(Locked { digit, crossing, cells, double_pair: false })?;
            }
        }
    }
    GO_ON
}

struct Locked<'a, S> {
    digit: Digit,
    crossing: &'a Crossing<S>,
    cells: S,
    double_pair: bool,
}

impl<S: CellSet> Locked<'_, S> {
    fn report(&self, board: &Board<S>, sink: &mut dyn Sink<S>) -> Flow {
        sink.eliminate(self.digit, board.places(self.digit) & self.crossing.rest_of_cover, self)
    }

    /// Whether the line runs through two other boxes, each with just two places for the digit.
    fn is_double_pair(&self, board: &Board<S>) -> bool {
        let geometry = board.geometry();
        let others = geometry.other_houses().filter(|&house| {
            matches!(geometry.name_of(house), House::Box(_))
                && geometry.house(house).meets(self.crossing.rest_of_base)
        });
        let counts = others.map(|house| (geometry.house(house) & board.places(self.digit)).len());
        counts.eq([2, 2])
    }
}

impl<S: CellSet> Pattern<S> for Locked<'_, S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        step.mark_house(self.crossing.base, Role::Base);
        step.mark_house(self.crossing.cover, Role::Cover);
        step.mark(self.digit, self.cells, Role::Base);
        let (base, cover) = (step.house(self.crossing.base), step.house(self.crossing.cover));
        format!(
            "In {base}, {digit} can only go in {cells}. That puts it in {cover}, which has room \
             for one {digit} only, so {conclusion}.",
            digit = step.digit(self.digit),
            cells = step.cells(self.cells, "or"),
            conclusion = step.conclusion(),
        )
    }

    fn outline(&self) -> Outline<S> {
        let (house, cover) = (Some(self.crossing.base), Some(self.crossing.cover));
        Outline { cells: self.cells, digits: self.digit.into(), house, cover }
    }

    fn special_cost(&self) -> Option<Cost> {
        self.double_pair.then_some(DOUBLE_PAIRS)
    }
}
