//! Unique and hidden rectangles: four open cells.
//!
//! The floor is the corners that have no candidates but the rectangle's two, and the roof the rest.

use super::rectangle::{Rectangle, can_swap};
use crate::board::Digit;
use crate::logic::words::number;
use crate::logic::{
    Board, CellId, CellSet, DigitMask, Effect, Flow, GO_ON, HouseId, Pattern, Role, Sink,
    StepBuilder, Workspace,
};

/// The most cells that join the roof in a subset.
const MAX_PARTNERS: usize = 4;

/// Types 1 to 6, the simpler kinds of argument first.
pub(crate) fn unique_rectangle<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    for check in [one_roof, one_extra, locked_roof, locked_lines, roof_subset] {
        each_rectangle(board, &mut |rectangle, start, _| {
            let others = board.digits().filter(|&digit| !rectangle.digits.contains(digit));
            let roof = others.fold(S::EMPTY, |all, d| all | board.places(d)) & rectangle.corners;
            // A rectangle is met once from each floor corner that has both digits.
            let starts = rectangle
                .digits
                .iter()
                .fold(rectangle.corners - roof, |cells, digit| cells & board.places(digit));
            if starts.first() == Some(start) { check(board, rectangle, roof, sink) } else { GO_ON }
        })?;
    }
    GO_ON
}

/// One digit keeps to the rectangle on both lines through the corner opposite a floor corner, so
/// the other digit in that corner would complete it.
pub(crate) fn hidden_rectangle<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let geometry = board.geometry();
    each_rectangle(board, &mut |rectangle, floor, opposite| {
        let lines = geometry.lines_of(opposite);
        for (locked, other) in both_ways(rectangle.digits) {
            if lines.iter().all(|&line| keeps_to(board, locked, line, rectangle.corners)) {
                let kind = RectangleType::Hidden { locked, other, lines, floor, opposite };
                let targets = board.places(other) & S::single(opposite);
                sink.eliminate(other, targets, &UniqueRectangle { rectangle, kind })?;
            }
        }
        GO_ON
    })
}

/// Visits each rectangle with a corner that has just its two digits, that corner, and the opposite.
fn each_rectangle<S: CellSet>(
    board: &Board<S>,
    visit: &mut dyn FnMut(Rectangle<S>, CellId, CellId) -> Flow,
) -> Flow {
    let geometry = board.geometry();
    for start in board.cells_with::<2>().iter() {
        let digits = board.candidates(start);
        let usable = usable_corners(board, digits) - S::single(start);
        let [row, column] = geometry.lines_of(start).map(|line| usable & geometry.house(line));
        for beside in row.iter() {
            for below in column.iter() {
                let opposite = geometry.corner(below, beside);
                if usable.contains(opposite)
                    && can_swap(geometry, [start, opposite], [beside, below])
                {
                    let corners = S::of([start, beside, below, opposite]);
                    visit(Rectangle { corners, digits }, start, opposite)?;
                }
            }
        }
    }
    GO_ON
}

/// A corner may already have lost one of the digits by deduction: the swap would still solve the
/// puzzle as it was given. That does not hold where the candidates are the puzzle.
fn usable_corners<S: CellSet>(board: &Board<S>, digits: DigitMask) -> S {
    let places = digits.iter().map(|digit| board.places(digit));
    if board.is_sukaku() {
        return places.fold(board.open_cells(), |both, places| both & places);
    }
    let filled = digits.iter().flat_map(|digit| board.filled(digit).iter());
    let either = places.fold(S::EMPTY, |either, places| either | places);
    filled.fold(either, |usable, cell| usable - board.geometry().peers(cell))
}

fn both_ways(pair: DigitMask) -> impl Iterator<Item = (Digit, Digit)> {
    pair.iter().flat_map(move |one| (pair - one.into()).iter().map(move |other| (one, other)))
}

fn keeps_to<S: CellSet>(board: &Board<S>, digit: Digit, house: HouseId, cells: S) -> bool {
    let places = board.places(digit) & board.geometry().house(house);
    !places.is_empty() && places.is_within(cells)
}

fn extras<S: CellSet>(board: &Board<S>, rectangle: Rectangle<S>, roof: S) -> DigitMask {
    board.candidates_in(roof) - rectangle.digits
}

/// Type 1.
fn one_roof<S: CellSet>(
    board: &Board<S>,
    rectangle: Rectangle<S>,
    roof: S,
    sink: &mut dyn Sink<S>,
) -> Flow {
    if roof.only().is_none() {
        return GO_ON;
    }
    let mut effect = Effect::default();
    rectangle.digits.iter().for_each(|digit| effect.eliminate(digit, board.places(digit) & roof));
    sink.report(&effect, &UniqueRectangle { rectangle, kind: RectangleType::OneRoof })
}

/// Types 2 and 5.
fn one_extra<S: CellSet>(
    board: &Board<S>,
    rectangle: Rectangle<S>,
    roof: S,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (Some(extra), None) = (extras(board, rectangle, roof).only(), roof.only()) else {
        return GO_ON;
    };
    let targets = board.places(extra) & board.geometry().common_peers(roof);
    sink.eliminate(
        extra,
        targets,
        &UniqueRectangle { rectangle, kind: RectangleType::OneExtra { extra, roof } },
    )
}

/// Type 4.
fn locked_roof<S: CellSet>(
    board: &Board<S>,
    rectangle: Rectangle<S>,
    roof: S,
    sink: &mut dyn Sink<S>,
) -> Flow {
    if roof.pair().is_none() {
        return GO_ON;
    }
    for house in board.geometry().houses_holding(roof) {
        for (locked, other) in both_ways(rectangle.digits) {
            if keeps_to(board, locked, house, roof) {
                let kind = RectangleType::LockedRoof { locked, other, house, roof };
                sink.eliminate(
                    other,
                    board.places(other) & roof,
                    &UniqueRectangle { rectangle, kind },
                )?;
            }
        }
    }
    GO_ON
}

/// Type 6.
fn locked_lines<S: CellSet>(
    board: &Board<S>,
    rectangle: Rectangle<S>,
    roof: S,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let Some(cells) = roof.pair() else { return GO_ON };
    let [[top, left], [bottom, right]] = cells.map(|cell| board.geometry().lines_of(cell));
    if top == bottom || left == right {
        return GO_ON;
    }
    for locked in rectangle.digits.iter() {
        for lines in [[top, bottom], [left.min(right), left.max(right)]] {
            if lines.iter().all(|&line| keeps_to(board, locked, line, rectangle.corners)) {
                let kind = RectangleType::LockedLines { locked, lines, roof };
                sink.eliminate(
                    locked,
                    board.places(locked) & roof,
                    &UniqueRectangle { rectangle, kind },
                )?;
            }
        }
    }
    GO_ON
}

/// Type 3: the roof's extras act as one cell of a naked subset.
fn roof_subset<S: CellSet>(
    board: &Board<S>,
    rectangle: Rectangle<S>,
    roof: S,
    sink: &mut dyn Sink<S>,
) -> Flow {
    if roof.pair().is_none() {
        return GO_ON;
    }
    let (geometry, extras) = (board.geometry(), extras(board, rectangle, roof));
    for house in geometry.houses_holding(roof) {
        let rest = (geometry.house(house) & board.open_cells()) - roof;
        each_subset(board, rest, S::EMPTY, extras, &mut |partners, digits| {
            let targets = geometry.rest_of_houses(roof | partners);
            let mut effect = Effect::default();
            for digit in digits.iter() {
                effect.eliminate(digit, board.places(digit) & targets);
            }
            sink.report(
                &effect,
                &UniqueRectangle {
                    rectangle,
                    kind: RectangleType::Subset { roof, partners, digits },
                },
            )
        })?;
    }
    GO_ON
}

/// Visits each way to add some of `rest` to `partners` that leaves one more digit than partners.
fn each_subset<S: CellSet>(
    board: &Board<S>,
    mut rest: S,
    partners: S,
    digits: DigitMask,
    visit: &mut dyn FnMut(S, DigitMask) -> Flow,
) -> Flow {
    while let Some(cell) = rest.first() {
        rest = rest.without_first();
        let (partners, digits) = (partners | S::single(cell), digits | board.candidates(cell));
        if digits.len() == partners.len() + 1 {
            visit(partners, digits)?;
        }
        if digits.len() <= MAX_PARTNERS + 1 && partners.len() < MAX_PARTNERS {
            each_subset(board, rest, partners, digits, visit)?;
        }
    }
    GO_ON
}

struct UniqueRectangle<S> {
    rectangle: Rectangle<S>,
    kind: RectangleType<S>,
}

#[derive(Clone, Copy)]
enum RectangleType<S> {
    OneRoof,
    OneExtra { extra: Digit, roof: S },
    Subset { roof: S, partners: S, digits: DigitMask },
    LockedRoof { locked: Digit, other: Digit, house: HouseId, roof: S },
    LockedLines { locked: Digit, lines: [HouseId; 2], roof: S },
    Hidden { locked: Digit, other: Digit, lines: [HouseId; 2], floor: CellId, opposite: CellId },
}

impl<S: CellSet> Pattern<S> for UniqueRectangle<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let danger = self.rectangle.describe(step);
        let pair = step.digits(self.rectangle.digits, "or");
        let reason = match self.kind {
            RectangleType::OneRoof => format!("Three of them can only be {pair}"),
            RectangleType::OneExtra { extra, roof } => {
                step.mark(extra, roof, Role::Fin);
                let (extra, roof) = (step.digit(extra), step.cells(roof, "or"));
                format!("The only way out is {extra} in {roof}")
            }
            RectangleType::Subset { roof, partners, digits } => {
                let extras = extras(step.board, self.rectangle, roof);
                step.mark_digits(digits, partners, Role::Fin);
                step.mark_digits(extras, roof, Role::Fin);
                format!(
                    "The only way out is {} in {}. That cell and {} then use up the {} digits {}",
                    step.digits(extras, "or"),
                    step.cells(roof, "or"),
                    step.cells(partners, "and"),
                    number(digits.len()),
                    step.digits(digits, "and"),
                )
            }
            RectangleType::LockedRoof { locked, other, house, roof } => {
                step.mark_house(house, Role::Base);
                format!(
                    "Two of them can only be {pair}, and in {}, {} must go in {}. With {} in the \
                     other of those the swap would be complete",
                    step.house(house),
                    step.digit(locked),
                    step.cells(roof, "or"),
                    step.digit(other),
                )
            }
            RectangleType::LockedLines { locked, lines, roof } => format!(
                "{} With {} in {}, both would have it, and the other corners can only be {pair}",
                confine(step, locked, lines),
                step.digit(locked),
                step.cells(roof, "or"),
            ),
            RectangleType::Hidden { locked, other, lines, floor, opposite } => format!(
                "{} With {} in {}, the two corners beside it would be {}, and {} can only be {pair}",
                confine(step, locked, lines),
                step.digit(other),
                step.cell(opposite),
                step.digit(locked),
                step.cell(floor),
            ),
        };
        format!("{danger} {reason}, so {}.", step.conclusion())
    }
}

fn confine<S: CellSet>(step: &mut StepBuilder<S>, digit: Digit, lines: [HouseId; 2]) -> String {
    lines.iter().for_each(|&line| step.mark_house(line, Role::Base));
    format!("In {}, {} can only go in these cells.", step.houses(lines, "and"), step.digit(digit))
}
