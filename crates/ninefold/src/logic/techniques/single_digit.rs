//! The shortest chains on one digit, which have names of their own.

use super::twins::{Twin, report_with_twins};
use crate::board::Digit;
use crate::logic::geometry::Square;
use crate::logic::{
    Board, CellId, CellSet, Direction, Flow, GO_ON, HouseId, Pattern, Role, Sink, StepBuilder,
    Technique, Workspace,
};

/// A turbot fish of two parallel lines, whose feet share a crossing line and whose tips do not.
pub(crate) fn skyscraper<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let geometry = board.geometry();
    each_turbot(board, work, &mut |turbot| {
        let [first, second] = turbot.arms;
        let across = match turbot.arms.map(|arm| geometry.direction_of(arm.house)) {
            [Some(one), Some(other)] if one == other => one.across(),
            _ => return GO_ON,
        };
        let are_level = |a, b| {
            let mut shared = geometry.houses_holding(S::of([a, b]));
            shared.any(|house| geometry.direction_of(house) == Some(across))
        };
        if are_level(first.foot, second.foot) && !are_level(first.tip, second.tip) {
            sink.eliminate(turbot.digit, turbot.targets, &turbot)?;
        }
        GO_ON
    })
}

/// A turbot fish of a row and a column, whose feet share a house of another kind.
pub(crate) fn two_string_kite<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let geometry = board.geometry();
    let is_no_line = |house| geometry.direction_of(house).is_none();
    report_with_twins(sink, |visit| {
        each_turbot(board, work, &mut |turbot| {
            let strings = turbot.arms.map(|arm| geometry.direction_of(arm.house));
            let is_kite = strings == [Some(Direction::Row), Some(Direction::Column)]
                && geometry.houses_holding(turbot.feet()).any(is_no_line);
            if is_kite { visit(turbot) } else { GO_ON }
        })
    })
}

/// Two houses have two places each for a digit. If a place of one sees a place of the other, one of
/// the remaining two holds the digit.
pub(crate) fn turbot_fish<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    each_turbot(board, work, &mut |turbot| sink.eliminate(turbot.digit, turbot.targets, &turbot))
}

/// Visits the turbot fish that eliminate something, with their houses in order.
fn each_turbot<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    visit: &mut dyn FnMut(Turbot<S>) -> Flow,
) -> Flow {
    let geometry = board.geometry();
    let mut arms = smallvec::SmallVec::<[Arm; 64]>::new();
    work.failed_searches.each_digit(Technique::TurbotFish, board, |digit, found| {
        let places = board.places(digit);
        let mut feet = S::EMPTY;
        arms.clear();
        for (house, cells) in geometry.each_house() {
            let own = cells & places;
            let Some([a, b]) = own.pair() else { continue };
            let turned = [Arm { house, foot: a, tip: b }, Arm { house, foot: b, tip: a }];
            for second in turned {
                let joined = (feet & geometry.peers(second.foot)) - own;
                if joined.is_empty() {
                    continue;
                }
                let reach = (places & geometry.peers(second.tip)) - own;
                for &first in arms.iter().filter(|first| joined.contains(first.foot)) {
                    let targets = (reach & geometry.peers(first.tip)) - S::single(first.foot);
                    if !targets.is_empty() && !own.contains(first.tip) {
                        *found = true;
                        visit(Turbot { digit, arms: [first, second], targets })?;
                    }
                }
            }
            feet |= own;
            arms.extend_from_slice(&turned);
        }
        GO_ON
    })
}

/// A box whose places for a digit lie on one row and one column, and a line with two places, one of
/// them on that row or column.
pub(crate) fn empty_rectangle<'a, S: CellSet>(
    board: &Board<'a, S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let geometry = board.geometry();
    report_with_twins(sink, |visit| {
        work.failed_searches.each_digit(Technique::EmptyRectangle, board, |digit, found| {
            let visit = &mut |pattern| {
                *found = true;
                visit(pattern)
            };
            let boxes_of = |square: &'a Square<S>| {
                let is_in = move |house| geometry.house(house).is_within(square.cells);
                let boxes =
                    geometry.other_houses().filter(move |&it| geometry.is_box(it) && is_in(it));
                boxes.map(move |house| (square, house))
            };
            for (square, house) in geometry.squares().iter().flat_map(boxes_of) {
                let inside = board.places(digit) & geometry.house(house);
                let Some(cell) = inside.first() else { continue };
                // That cell is on the row or on the column, and the rest decide the other line.
                for direction in Direction::BOTH {
                    let line = square.line_of(geometry.coordinates(cell), direction);
                    let rest = inside - geometry.house(line);
                    let Some(off_line) = rest.first() else { continue };
                    let across = square.line_of(geometry.coordinates(off_line), direction.across());
                    if rest.is_within(geometry.house(across))
                        && !inside.is_within(geometry.house(across))
                    {
                        each_empty_rectangle(board, digit, (square, house), [line, across], visit)?;
                        each_empty_rectangle(board, digit, (square, house), [across, line], visit)?;
                    }
                }
            }
            GO_ON
        })
    })
}

fn each_empty_rectangle<S: CellSet>(
    board: &Board<S>,
    digit: Digit,
    (square, house): (&Square<S>, HouseId),
    [entry, exit]: [HouseId; 2],
    visit: &mut dyn FnMut(EmptyRectangle<S>) -> Flow,
) -> Flow {
    let (geometry, places) = (board.geometry(), board.places(digit));
    let outside = places - geometry.house(house);
    let Some(along_exit) = geometry.direction_of(exit) else { return GO_ON };
    for foot in (outside & geometry.house(entry)).iter() {
        let line = square.line_of(geometry.coordinates(foot), along_exit);
        let Some(tip) = ((places & geometry.house(line)) - S::single(foot)).only() else {
            continue;
        };
        let targets = (outside & geometry.house(exit) & geometry.peers(tip)) - S::single(foot);
        if outside.contains(tip) && !targets.is_empty() {
            let arm = Arm { house: line, foot, tip };
            visit(EmptyRectangle { digit, house, entry, exit, arm, targets })?;
        }
    }
    GO_ON
}

/// A house with two places for the digit: the foot joins the rest of the pattern.
#[derive(Clone, Copy)]
struct Arm {
    house: HouseId,
    foot: CellId,
    tip: CellId,
}

impl Arm {
    fn describe<S: CellSet>(self, digit: Digit, step: &mut StepBuilder<S>) -> String {
        let (foot, tip) = (S::single(self.foot), S::single(self.tip));
        step.mark_house(self.house, Role::Base);
        step.mark(digit, foot, Role::Pivot);
        step.mark(digit, tip, Role::Base);
        step.strong_link((digit, tip), (digit, foot));
        let (house, digit) = (step.house(self.house), step.digit(digit));
        format!("In {house}, {digit} can only go in {}.", step.cells(foot | tip, "or"))
    }
}

#[derive(Clone, Copy)]
struct Turbot<S> {
    digit: Digit,
    arms: [Arm; 2],
    targets: S,
}

impl<S: CellSet> Turbot<S> {
    fn feet(&self) -> S {
        S::of(self.arms.map(|arm| arm.foot))
    }
}

impl<S: CellSet> Pattern<S> for Turbot<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let first = self.arms[0].describe(self.digit, step);
        let [from, to] = self.arms.map(|arm| (self.digit, S::single(arm.foot)));
        step.weak_link(from, to);
        let second = self.arms[1].describe(self.digit, step);
        let feet = match step.board.geometry().houses_holding(self.feet()).next() {
            Some(house) => {
                format!("{} share {}", step.cells(self.feet(), "and"), step.house(house))
            }
            None => {
                let name = |foot| step.cell(foot).to_string();
                step.sight_clauses([(self.arms[0].foot, self.feet())], name).unwrap_or_default()
            }
        };
        let tips = S::of(self.arms.map(|arm| arm.tip));
        format!(
            "{first} {second} {feet}, so they are not both {digit}. So {tips} is {digit}, and a \
             cell that sees both is not: {denial}{sight}.",
            digit = step.digit(self.digit),
            tips = step.cells(tips, "or"),
            denial = step.denial(self.digit, self.targets),
            sight = step.sight(self.targets, tips),
        )
    }
}

impl<S: CellSet> Twin<S> for Turbot<S> {
    const TWINS_MAY_DIFFER_IN_DIGIT: bool = true;

    fn targets(&self) -> (Digit, S) {
        (self.digit, self.targets)
    }

    fn shares_body_with(&self, other: &Self) -> bool {
        self.feet() == other.feet()
    }
}

#[derive(Clone, Copy)]
struct EmptyRectangle<S> {
    digit: Digit,
    house: HouseId,
    /// The line through the box that holds the arm's foot, and the one that holds the targets.
    entry: HouseId,
    exit: HouseId,
    arm: Arm,
    targets: S,
}

impl<S: CellSet> Pattern<S> for EmptyRectangle<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let (geometry, digit) = (step.board.geometry(), self.digit);
        let arm = self.arm.describe(digit, step);
        let inside = step.board.places(digit) & geometry.house(self.house);
        let blocked = inside & geometry.house(self.entry);
        step.mark_house(self.house, Role::Base);
        step.mark_house(self.exit, Role::Cover);
        step.mark(digit, inside, Role::Base);
        step.weak_link((digit, S::single(self.arm.foot)), (digit, blocked));
        step.strong_link((digit, blocked), (digit, inside - blocked));
        format!(
            "In {house}, every place for {digit} is in {entry} or {exit}. {arm} If {foot} is \
             {digit}, the {digit} of {house} must be in {exit}; if not, {tip} is {digit}. Either \
             way, {denial}{sight}.",
            house = step.house(self.house),
            digit = step.digit(digit),
            entry = step.house(self.entry),
            exit = step.house(self.exit),
            foot = step.cell(self.arm.foot),
            tip = step.cell(self.arm.tip),
            denial = step.denial(digit, self.targets),
            sight = step.sight(self.targets, S::single(self.arm.tip)),
        )
    }
}

impl<S: CellSet> Twin<S> for EmptyRectangle<S> {
    fn targets(&self) -> (Digit, S) {
        (self.digit, self.targets)
    }

    fn shares_body_with(&self, other: &Self) -> bool {
        self.house == other.house && self.exit != other.exit
    }
}
