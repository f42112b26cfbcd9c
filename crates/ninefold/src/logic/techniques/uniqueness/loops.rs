//! Unique loops: six or more cells in which two digits could change places.

use crate::board::Digit;
use crate::logic::techniques::shortlist::Shortlist;
use crate::logic::{
    Board, CellSet, DigitMask, Effect, Flow, HouseId, Pattern, Role, Sink, StepBuilder, Workspace,
};

const SHORTEST: usize = 6;
const LONGEST: usize = 14;

pub(crate) fn unique_loop<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (mut found, mut tried) = (Shortlist::new(), S::EMPTY);
    for start in board.cells_with::<2>().iter() {
        let pair = board.candidates(start);
        let usable = pair.iter().fold(board.open_cells() - tried, |all, it| all & board.places(it));
        Search { board, pair, usable, found: &mut found }.extend([S::single(start), S::EMPTY]);
        tried |= S::single(start);
    }
    found.report(sink)
}

struct Search<'a, S: CellSet> {
    board: &'a Board<'a, S>,
    pair: DigitMask,
    /// The cells that have both digits.
    usable: S,
    found: &'a mut Shortlist<S, Loop<S>>,
}

impl<S: CellSet> Search<'_, S> {
    /// `sides` are the cells that would take one digit, and those that would take the other. The
    /// digits can swap once each house has a cell of both sides, or of neither.
    fn extend(&mut self, sides: [S; 2]) {
        let (geometry, cells) = (self.board.geometry(), sides[0] | sides[1]);
        let extras = self.board.candidates_in(cells) - self.pair;
        let roof = extras.iter().fold(S::EMPTY, |all, it| all | self.board.places(it)) & cells;
        if cells.len() > LONGEST || (roof.has_more_than(2) && extras.len() > 1) {
            return;
        }
        let is_uneven = |house: &&S| house.meets(sides[0]) != house.meets(sides[1]);
        let Some(&house) = geometry.houses().iter().find(is_uneven) else {
            return self.conclude(cells, roof, extras);
        };
        let side = usize::from(house.meets(sides[0]));
        for cell in ((house & self.usable) - cells - geometry.all_peers(sides[side])).iter() {
            let mut longer = sides;
            longer[side] |= S::single(cell);
            self.extend(longer);
        }
    }

    fn conclude(&mut self, cells: S, roof: S, extras: DigitMask) {
        let (board, pair, geometry) = (self.board, self.pair, self.board.geometry());
        if cells.len() < SHORTEST {
            return;
        }
        let mut offer = |escape, digits: DigitMask, targets: S| {
            let mut effect = Effect::default();
            digits.iter().for_each(|digit| effect.eliminate(digit, targets & board.places(digit)));
            self.found.offer(cells.len(), &effect, || Loop { cells, pair, roof, escape });
        };
        if roof.only().is_some() {
            return offer(Escape::OneCell, pair, roof);
        }
        if let Some(digit) = extras.only() {
            offer(Escape::OneDigit(digit), extras, geometry.common_peers(roof));
        }
        for house in geometry.houses_holding(roof) {
            for digit in pair.iter().filter(|&it| geometry.house(house) & board.places(it) == roof)
            {
                offer(Escape::Locked(digit, house), pair - digit.into(), roof);
            }
        }
    }
}

/// How the cells with other candidates, the roof, must break the loop.
#[derive(Clone, Copy)]
enum Escape {
    OneCell,
    OneDigit(Digit),
    /// One of the two roof cells has this digit of the pair, for this house.
    Locked(Digit, HouseId),
}

struct Loop<S> {
    cells: S,
    pair: DigitMask,
    roof: S,
    escape: Escape,
}

impl<S: CellSet> Pattern<S> for Loop<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        step.mark_digits(self.pair, self.cells, Role::Base);
        step.mark_digits(step.board.candidates_in(self.roof) - self.pair, self.roof, Role::Fin);
        let roof = step.cells(self.roof, "or");
        let escape = match self.escape {
            Escape::OneCell => format!("Only {roof} has another candidate"),
            Escape::OneDigit(digit) => {
                format!("The only way out is {} in {roof}", step.digit(digit))
            }
            Escape::Locked(digit, house) => {
                step.mark_house(house, Role::Base);
                let (house, digit) = (step.house(house), step.digit(digit));
                format!(
                    "The {digit} of {house} is in {roof}, and the other of the two must break the loop"
                )
            }
        };
        format!(
            "If {} held only {}, those digits could swap and give a second solution, since each \
             house has two of these cells or none. {escape}, so {}.",
            step.cells(self.cells, "and"),
            step.digits(self.pair, "and"),
            step.conclusion(),
        )
    }
}
