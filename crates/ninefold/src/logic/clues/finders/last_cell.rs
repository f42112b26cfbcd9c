//! The steps that fill a cell from one clue and the digits in it.

use crate::logic::clues::digits::union;
use crate::logic::clues::notes::Basis;
use crate::logic::clues::rule::{Rule, Test};
use crate::logic::clues::{Clues, Reports, View, Writer};
use crate::logic::{CellId, DigitMask, Flow, GO_ON, Role};

/// A clue with one empty cell leaves it one digit, or has one place for a digit that it needs.
pub(super) fn last_cell(clues: &mut Clues, reports: &mut Reports) -> Flow {
    clues.each_rule(reports, |view, rule, _, reports| match &rule.test {
        Test::Pairs(pairs) => pairs.iter().try_for_each(|&(places, ref pair)| {
            let [one, other] = places.map(|place| rule.cells[place]);
            let (known, cell, allowed) = match [one, other].map(|cell| view.notes.is_open(cell)) {
                [false, true] => (one, other, pair.partners(view.notes.of(one))),
                [true, false] => (other, one, pair.reversed().partners(view.notes.of(other))),
                _ => return GO_ON,
            };
            let reason = |writer: &mut Writer| {
                writer.mark(known, view.notes.of(known), Role::Pivot);
                format!(
                    "{} {} is {}",
                    writer.rule(rule),
                    writer.cell(known),
                    writer.or(view.notes.of(known))
                )
            };
            fill(view, (cell, allowed), reports, &reason)
        }),
        Test::Includes(digits) => last_places(view, rule, *digits, reports),
        Test::Distinct if rule.cells.len() == view.book.top() => {
            last_places(view, rule, view.book.digits, reports)
        }
        Test::Distinct => GO_ON,
        _ if view.notes.open_count(rule) == 1 => sole_open_cell(view, rule, reports),
        _ if view.notes.open_count(rule) == 2 && fills_a_house(view, rule) => {
            last_two_cells(view, rule, reports)
        }
        _ => GO_ON,
    })
}

fn fills_a_house(view: View, rule: &Rule) -> bool {
    let is_it = |members: &[CellId]| members.iter().all(|cell| rule.cells.contains(cell));
    rule.cells.len() == view.book.top() && view.book.houses.iter().any(|it| is_it(&it.members))
}

/// A house settles its own last cell, so a clue along it, such as a sandwich, first tells when two
/// are left.
fn last_two_cells(view: View, rule: &Rule, reports: &mut Reports) -> Flow {
    let masks = rule.masks(&view.notes.digits);
    let (open, filled): (Vec<usize>, Vec<usize>) =
        (0..masks.len()).partition(|&place| view.notes.is_open(rule.cells[place]));
    let missing = filled.iter().fold(view.book.digits, |left, &place| left - masks[place]);
    for (first, second) in [(open[0], open[1]), (open[1], open[0])] {
        let keeps_it = |&digit: &DigitMask| {
            let mut tried = masks.clone();
            (tried[first], tried[second]) = (digit, missing - digit);
            rule.narrow(&mut tried).is_some()
        };
        let allowed = union(missing.iter().map(DigitMask::from).filter(keeps_it));
        if allowed.is_single() {
            fill(view, (rule.cells[first], allowed), reports, &|writer| {
                let (lead, digits) = (writer.rule(rule), writer.and(missing));
                format!("{lead} Its last two cells take {digits}, and only one order keeps it")
            })?;
        }
    }
    GO_ON
}

fn sole_open_cell(view: View, rule: &Rule, reports: &mut Reports) -> Flow {
    let before = view.notes.masks(view.book, rule, Basis::Filled);
    let mut masks = before.clone();
    let place = rule.cells.iter().position(|&cell| view.notes.is_open(cell));
    let (Some(place), Some(_)) = (place, rule.narrow(&mut masks)) else { return GO_ON };
    let cell = rule.cells[place];
    fill(view, (cell, masks[place]), reports, &|writer| {
        let lead = writer.rule(rule);
        let others = rule.cells.iter().filter(|&&other| other != cell);
        let others: Vec<_> = others.map(|&other| view.notes.of(other)).collect();
        match rule.test {
            _ if others.is_empty() => lead.trim_end_matches('.').into(),
            Test::Sum(_) => format!("{lead} That is, {}", writer.equation(rule, &|it| it != cell)),
            _ => format!("{lead} It already has {}", writer.each_of(&others)),
        }
    })
}

/// Fills `cell`, if only one of the digits that a clue allows there is a candidate. `reason` leaves
/// its last sentence open.
fn fill(
    view: View,
    (cell, allowed): (CellId, DigitMask),
    reports: &mut Reports,
    reason: &dyn Fn(&mut Writer) -> String,
) -> Flow {
    let left = allowed & view.notes.of(cell);
    if left == view.notes.of(cell) && left != allowed {
        return GO_ON;
    }
    reports.place(view, cell, left, &|writer| {
        let (reason, name, digit) = (reason(writer), writer.cell(cell), writer.or(left));
        writer.mark(cell, left, Role::Base);
        let lost = view.notes.of(cell) - left;
        if left == allowed {
            format!("{reason}, so {name} is {digit}.")
        } else if allowed.has_at_most(4) {
            let allowed = writer.or(allowed);
            format!("{reason}, so {name} can only be {allowed}. Of those, only {digit} is still a candidate, so {name} is {digit}.")
        } else {
            format!("{reason}, so {name} cannot be {}. That leaves only {digit}, so {name} is {digit}.", writer.or(lost))
        }
    })
}

fn last_places(view: View, rule: &Rule, digits: DigitMask, reports: &mut Reports) -> Flow {
    let masks = rule.masks(&view.notes.digits);
    for digit in digits.iter() {
        let mut places = rule.places_of(&masks, digit);
        if let (Some(cell), None) = (places.next(), places.next())
            && view.notes.is_open(cell)
        {
            reports.place(view, cell, digit.into(), &|writer| {
                let (lead, name, symbol) =
                    (writer.rule(rule), writer.cell(cell), writer.or(digit.into()));
                writer.mark(cell, digit.into(), Role::Base);
                format!(
                    "{lead} Of its cells, only {name} can take the {symbol}, so {name} is {symbol}."
                )
            })?;
        }
    }
    GO_ON
}
