//! Candidate lines and naked pairs, where cells see each other by a constraint and not by a house.
//!
//! These are what a player of such a puzzle turns to first. Without them the same eliminations would
//! take a chain or a net.

use crate::board::Digit;
use crate::logic::{
    Board, CellId, CellSet, DigitMask, Effect, Flow, GO_ON, HouseId, Pattern, Role, Sink,
    StepBuilder,
};

/// A cell that sees every place of a digit in a house cannot hold that digit.
pub(super) fn seen_by_every_place<S: CellSet>(board: &Board<S>, sink: &mut dyn Sink<S>) -> Flow {
    let geometry = board.geometry();
    if !geometry.has_constraints() {
        return GO_ON;
    }
    for house in geometry.other_houses().chain(geometry.lines()) {
        for digit in board.digits() {
            let places = board.places(digit) & geometry.house(house);
            if !places.has_several() {
                continue;
            }
            let mut targets = S::EMPTY;
            for cell in (board.places(digit) & geometry.common_peers(places)).iter() {
                // What houses alone show is left to the techniques that show it on any board.
                if geometry.constraint_peers(cell).meets(places) {
                    targets |= S::single(cell);
                }
            }
            sink.eliminate(digit, targets, &SeenPlaces { house, digit, places })?;
        }
    }
    GO_ON
}

/// Two cells that have the same two candidates and see each other hold one of them each.
pub(super) fn pair_in_sight<S: CellSet>(board: &Board<S>, sink: &mut dyn Sink<S>) -> Flow {
    let geometry = board.geometry();
    if !geometry.has_constraints() {
        return GO_ON;
    }
    let bivalue = board.cells_with::<2>();
    for first in bivalue.iter() {
        let digits = board.candidates(first);
        for second in (bivalue & geometry.constraint_peers(first)).iter() {
            if first < second && board.candidates(second) == digits {
                let see_both = geometry.peers(first) & geometry.peers(second);
                let mut effect = Effect::default();
                for digit in digits.iter() {
                    effect.eliminate(digit, board.places(digit) & see_both);
                }
                sink.report(&effect, &PairInSight { first, second, digits })?;
            }
        }
    }
    GO_ON
}

struct SeenPlaces<S> {
    house: HouseId,
    digit: Digit,
    places: S,
}

impl<S: CellSet> Pattern<S> for SeenPlaces<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        step.mark_house(self.house, Role::Base);
        step.mark(self.digit, self.places, Role::Base);
        format!(
            "In {house}, {digit} can only go in {places}. A cell that sees {all} is not \
             {digit}, so {conclusion}.",
            house = step.house(self.house),
            digit = step.digit(self.digit),
            places = step.cells(self.places, "or"),
            all = if self.places.pair().is_some() { "both" } else { "them all" },
            conclusion = step.conclusion_seeing(self.places),
        )
    }
}

struct PairInSight {
    first: CellId,
    second: CellId,
    digits: DigitMask,
}

impl<S: CellSet> Pattern<S> for PairInSight {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let (first, second) = (S::single(self.first), S::single(self.second));
        step.mark_digits(self.digits, first | second, Role::Base);
        format!(
            "{cells} can only be {digits}, and they see each other{sight}, so they hold one each. \
             A cell that sees both is neither, so {conclusion}.",
            cells = step.cells(first | second, "and"),
            digits = step.digits(self.digits, "or"),
            sight = step.sight(first, second),
            conclusion = step.conclusion_seeing(first | second),
        )
    }
}
