//! Wings: a few cells, one of which must hold a certain digit.

use crate::board::Digit;
use crate::logic::{
    Board, CellId, CellSet, DigitMask, Flow, GO_ON, HouseId, Outline, Pattern, Role, Sink,
    StepBuilder, Workspace,
};

/// A cell that is X or Y sees one that is X or Z and one that is Y or Z, so one of those is Z.
pub(crate) fn y_wing<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    wings_on(board, board.cells_with::<2>(), sink)
}

/// A Y-Wing whose pivot may be Z too.
pub(crate) fn xyz_wing<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    wings_on(board, board.cells_with::<3>(), sink)
}

fn wings_on<S: CellSet>(board: &Board<S>, pivots: S, sink: &mut dyn Sink<S>) -> Flow {
    let bivalue = board.cells_with::<2>();
    for pivot in pivots.iter() {
        let pincers = bivalue & board.geometry().peers(pivot);
        if pincers.has_several() {
            wings_around(board, pivot, pincers, sink)?;
        }
    }
    GO_ON
}

/// The wings of `pivot`, whose two pincers are among the bivalue cells `pincers`.
fn wings_around<S: CellSet>(
    board: &Board<S>,
    pivot: CellId,
    pincers: S,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (geometry, own) = (board.geometry(), board.candidates(pivot));
    // A pivot of three candidates may be Z itself, so the targets must see it too.
    let (possible_z, in_reach) = if own.has_at_most(2) {
        (DigitMask::lowest(geometry.size()), geometry.all_cells())
    } else {
        (own, geometry.peers(pivot))
    };
    for x in own.iter() {
        for y in own.above(x).iter() {
            let (with_x, with_y) = (board.places(x), board.places(y));
            let (firsts, seconds) = ((pincers & with_x) - with_y, (pincers & with_y) - with_x);
            if firsts.is_empty() || seconds.is_empty() {
                continue;
            }
            for z in possible_z.iter() {
                let with_z = board.places(z);
                for first in (with_z & firsts).iter() {
                    for second in (with_z & seconds).iter() {
                        let see_both = geometry.peers(first) & geometry.peers(second);
                        let wing = Wing { pivot, pincers: [(first, x), (second, y)], z };
                        sink.eliminate(z, with_z & in_reach & see_both, &wing)?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// Two cells that are X or Z cannot both be X, where that would leave a house with no place for X.
pub(crate) fn w_wing<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (geometry, mut later) = (board.geometry(), board.cells_with::<2>());
    while let Some(first) = later.first() {
        later = later.without_first();
        let Some([a, b]) = board.candidates(first).pair() else { continue };
        for second in ((later & board.places(a) & board.places(b)) - geometry.peers(first)).iter() {
            for (x, z) in [(a, b), (b, a)] {
                let targets = board.places(z) & geometry.peers(first) & geometry.peers(second);
                if !targets.is_empty()
                    && let Some((house, bridge)) = bridge(board, x, [first, second])
                {
                    let ends = [first, second];
                    sink.eliminate(z, targets, &WWing { ends, house, bridge, x, z })?;
                }
            }
        }
    }
    GO_ON
}

/// A house with two places for `digit`, one seen by each of `ends`, and those places in that order.
fn bridge<S: CellSet>(
    board: &Board<S>,
    digit: Digit,
    ends: [CellId; 2],
) -> Option<(HouseId, [CellId; 2])> {
    let [left, right] = ends.map(|end| board.geometry().peers(end));
    for (house, cells) in board.geometry().each_house() {
        let places = board.places(digit) & cells;
        if places.is_within(left | right)
            && let Some([a, b]) = places.pair()
        {
            for [near, far] in [[a, b], [b, a]] {
                if left.contains(near) && right.contains(far) {
                    return Some((house, [near, far]));
                }
            }
        }
    }
    None
}

struct Wing {
    pivot: CellId,
    /// Each with the digit that it shares with the pivot.
    pincers: [(CellId, Digit); 2],
    z: Digit,
}

impl<S: CellSet> Pattern<S> for Wing {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let (own, at_pivot) = (step.board.candidates(self.pivot), S::single(self.pivot));
        step.mark_digits(own, at_pivot, Role::Pivot);
        let (pivot, z) = (step.cell(self.pivot), step.digit(self.z));
        let [first, second] = self.pincers.map(|(cell, shared)| {
            let at = S::single(cell);
            step.mark_digits(DigitMask::from(shared) | self.z.into(), at, Role::Base);
            step.weak_link((shared, at_pivot), (shared, at));
            step.strong_link((shared, at), (self.z, at));
            let (cell, shared, sight) =
                (step.cell(cell), step.digit(shared), step.sight(at, at_pivot));
            format!("If it is {shared}, then {cell} ({shared} or {z}) must be {z}{sight}.")
        });
        let pincers = S::of(self.pincers.map(|(cell, _)| cell));
        let (holders, which, all) = if own.contains(self.z) {
            (pincers | at_pivot, "these three cells", "all three")
        } else {
            (pincers, "those two cells", "both")
        };
        format!(
            "{pivot} can only be {own}. {first} {second} So one of {which} is {z}, and a cell \
             that sees {all} is not: {conclusion}.",
            own = step.digits(own, "or"),
            conclusion = step.conclusion_seeing(holders),
        )
    }

    fn outline(&self) -> Outline<S> {
        let [(first, x), (second, y)] = self.pincers;
        let digits = [x, y, self.z].into_iter().collect();
        Outline { cells: S::of([self.pivot, first, second]), digits, ..Outline::default() }
    }
}

struct WWing {
    ends: [CellId; 2],
    house: HouseId,
    bridge: [CellId; 2],
    x: Digit,
    z: Digit,
}

impl<S: CellSet> Pattern<S> for WWing {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let (x, z) = (self.x, self.z);
        let ([first, second], [near, far]) = (self.ends.map(S::single), self.bridge.map(S::single));
        step.mark_digits(DigitMask::from(x) | z.into(), first | second, Role::Base);
        step.mark(x, near | far, Role::Pivot);
        step.mark_house(self.house, Role::Pivot);
        step.strong_link((z, first), (x, first));
        step.weak_link((x, first), (x, near));
        step.strong_link((x, near), (x, far));
        step.weak_link((x, far), (x, second));
        step.strong_link((x, second), (z, second));
        let (near_sight, far_sight) = (step.sight(near, first), step.sight(far, second));
        let conclusion = step.conclusion_seeing(first | second);
        let [first, second] = self.ends.map(|cell| step.cell(cell));
        let [near, far] = self.bridge.map(|cell| step.cell(cell));
        format!(
            "{first} and {second} can only be {x} or {z}. In {house}, {x} must go in {near}, which \
             sees {first}{near_sight}, or in {far}, which sees {second}{far_sight}. So one of the \
             pair is not {x} but {z}, and a cell that sees both is not: {conclusion}.",
            x = step.digit(x),
            z = step.digit(z),
            house = step.house(self.house),
        )
    }
}
