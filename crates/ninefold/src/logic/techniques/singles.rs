//! Singles: the steps that fill a cell.

use std::collections::BTreeMap;

use crate::board::Digit;
use crate::logic::{
    Board, CellId, CellSet, Flow, GO_ON, HouseId, Outline, Pattern, Role, Sink, StepBuilder,
    Workspace,
};

/// A digit with one place in a house goes there.
///
/// People see a house's last cell first, then singles in boxes, then those in lines, so they are
/// reported in that order: once for each house in which the cell is the digit's only place.
pub(crate) fn hidden_single<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let geometry = board.geometry();
    for wants_last_cell in [true, false] {
        for house in geometry.other_houses().chain(geometry.lines()) {
            let open = geometry.house(house) & board.open_cells();
            if open.is_empty() || open.only().is_some() != wants_last_cell {
                continue;
            }
            for digit in board.digits() {
                if let Some(cell) = (board.places(digit) & open).only() {
                    sink.place(cell, digit, &HiddenSingle { house, cell, digit })?;
                }
            }
        }
    }
    GO_ON
}

/// A cell with one candidate holds it.
pub(crate) fn naked_single<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    for cell in board.cells_with::<1>().iter() {
        for digit in board.candidates(cell).iter() {
            sink.place(cell, digit, &NakedSingle { cell, digit })?;
        }
    }
    GO_ON
}

struct HiddenSingle {
    house: HouseId,
    cell: CellId,
    digit: Digit,
}

impl HiddenSingle {
    /// A few cells that hold the digit and between them see as many of `others` as any can, with
    /// the rest of `others`.
    fn blockers<S: CellSet>(&self, board: &Board<S>, mut others: S) -> (S, S) {
        let mut blockers = S::EMPTY;
        loop {
            let blocked = |cell| (board.geometry().peers(cell) & others).len();
            let best = board.filled(self.digit).iter().max_by_key(|&cell| blocked(cell));
            match best {
                Some(blocker) if blocked(blocker) > 0 => {
                    blockers |= S::single(blocker);
                    others -= board.geometry().peers(blocker);
                }
                _ => return (blockers, others),
            }
        }
    }
}

/// One of `blockers` that `cell` sees by a constraint, unless it shares a house with any of them.
fn needed_blocker<S: CellSet>(board: &Board<S>, cell: CellId, blockers: S) -> S {
    let geometry = board.geometry();
    let (seen, by_constraint) = (geometry.peers(cell) & blockers, geometry.constraint_peers(cell));
    if seen.is_within(by_constraint) { S::of(seen.first()) } else { S::EMPTY }
}

impl<S: CellSet> Pattern<S> for HiddenSingle {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let board = step.board;
        let others =
            (board.geometry().house(self.house) & board.open_cells()) - S::single(self.cell);
        let (blockers, unblocked) = self.blockers(board, others);
        step.mark_house(self.house, Role::Base);
        step.mark(self.digit, S::single(self.cell), Role::Base);
        step.mark(self.digit, blockers, Role::Pivot);
        let (house, cell) = (step.house(self.house), step.cell(self.cell));
        let digit = step.digit(self.digit);
        if others.is_empty() {
            return format!("Only {digit} is missing from {house}, so {cell} is {digit}.");
        }
        let reason = if unblocked.is_empty() {
            let which = if others.has_several() { "every" } else { "the" };
            let sight = step
                .sights(others.iter().map(|cell| (cell, needed_blocker(board, cell, blockers))));
            let blockers = step.cells(blockers, "or");
            format!("{which} other empty cell sees the {digit} in {blockers}{sight}")
        } else {
            format!("no other cell has {digit} left as a candidate")
        };
        format!("In {house}, {reason}, so {cell} is {digit}.")
    }

    fn outline(&self) -> Outline<S> {
        let (cells, digits) = (S::single(self.cell), self.digit.into());
        Outline { cells, digits, house: Some(self.house), cover: None }
    }
}

struct NakedSingle {
    cell: CellId,
    digit: Digit,
}

impl NakedSingle {
    /// Marks the digits that only a constraint rules out of the cell, and says where they stand.
    fn seen_by_constraints<S: CellSet>(&self, step: &mut StepBuilder<S>) -> Option<String> {
        let (board, geometry) = (step.board, step.board.geometry());
        let in_houses = geometry.rest_of_houses(S::single(self.cell));
        let mut blockers = BTreeMap::new();
        for digit in board.digits().filter(|&digit| board.filled(digit).misses(in_houses)) {
            if let Some(blocker) = (board.filled(digit) & geometry.peers(self.cell)).first() {
                step.mark(digit, S::single(blocker), Role::Pivot);
                blockers.insert(blocker, step.digit(digit));
            }
        }
        let name = |blocker| format!("the {} in {}", blockers[&blocker], step.cell(blocker));
        step.sight_clauses([(self.cell, S::of(blockers.keys().copied()))], name)
    }
}

impl<S: CellSet> Pattern<S> for NakedSingle {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let (board, geometry) = (step.board, step.board.geometry());
        step.mark(self.digit, S::single(self.cell), Role::Base);
        let (cell, digit) = (step.cell(self.cell), step.digit(self.digit));
        let in_sight = |other| board.filled(other).meets(geometry.peers(self.cell));
        if !board.digits().all(|other| other == self.digit || in_sight(other)) {
            return format!("The only candidate left in {cell} is {digit}, so {cell} is {digit}.");
        }
        geometry.houses_of(self.cell).for_each(|house| step.mark_house(house, Role::Base));
        let houses = step.houses(geometry.houses_of(self.cell), "or");
        let rest = format!("digit but {digit} is already in {houses}, so {cell} is {digit}.");
        match self.seen_by_constraints(step) {
            Some(clause) => format!("{clause}. Every other {rest}"),
            None => format!("Every {rest}"),
        }
    }

    fn outline(&self) -> Outline<S> {
        Outline { cells: S::single(self.cell), digits: self.digit.into(), ..Outline::default() }
    }
}
