//! The least and the most that a sum can make, and the rule of 45.

use super::combinations::{report_cases, report_held};
use crate::logic::clues::implied::Reach;
use crate::logic::clues::notes::Basis;
use crate::logic::clues::rule::{End, Rule, Test};
use crate::logic::clues::{Clues, Reports, View, Writer};
use crate::logic::words::list;
use crate::logic::{DigitMask, Flow, GO_ON, Role, Want, poll_every};

/// The most innies and outies that are taken together at the hard level.
const FEW_CELLS: usize = 4;

/// The most cells of an implied sum whose combinations are listed, and whose bounds are worked out.
const LISTED_CELLS: usize = 6;
const BOUNDED_CELLS: usize = 20;

/// No cell of a sum can be so high, or so low, that the others cannot make up the total.
pub(super) fn bounds(clues: &mut Clues, reports: &mut Reports, basis: Basis) -> Flow {
    clues.each_rule(reports, |view, rule, _, reports| match rule.test {
        Test::Sum(_) => {
            report_bounds(view, rule, &view.notes.masks(view.book, rule, basis), reports)
        }
        Test::Sequence { .. } => {
            let Some(left) = rule.swept(&view.notes.masks(view.book, rule, basis)) else {
                return GO_ON;
            };
            reports.eliminate(view, view.notes.losses(rule, &left), &|writer| {
                let lead = writer.rule(rule);
                let with = if basis == Basis::Filled {
                    "Whatever its other cells hold"
                } else {
                    "With the candidates left"
                };
                format!(
                    "{lead} {with}, it cannot do that with {}. So {}.",
                    writer.lost_options(),
                    writer.conclusion()
                )
            })
        }
        _ => GO_ON,
    })
}

fn report_bounds(view: View, rule: &Rule, masks: &[DigitMask], reports: &mut Reports) -> Flow {
    for end in End::BOTH {
        let Some(left) = rule.within_room(rule.total(), masks, end) else { continue };
        reports.eliminate(view, view.notes.losses(rule, &left), &|writer| {
            let (lead, rest) = (writer.rule(rule), writer.rest_of_sum(rule, masks));
            writer.mark_rule(rule, &left);
            format!("{lead}{rest} {} So {}.", room(writer, rule, masks, end), writer.conclusion())
        })?;
    }
    GO_ON
}

/// `r1c1 and r1c2 make at least 1+2, and r1c3 is at most 9, which leaves 6 to spare.`
fn room(writer: &Writer, rule: &Rule, masks: &[DigitMask], end: End) -> String {
    let mut parts = Vec::new();
    for group in &rule.groups {
        let is_low = end.is_low_for(group);
        let cells: Vec<_> = group.undecided(masks).map(|place| rule.cells[place]).collect();
        let Some(digits) = group.extreme(masks, is_low, None).filter(|it| !it.is_empty()) else {
            continue;
        };
        let (names, bound) = (writer.cells(&cells, "and"), if is_low { "least" } else { "most" });
        parts.push(match cells.len() {
            1 => format!("{names} is at {bound} {}", digits.total()),
            _ => format!("{names} make at {bound} {} ({})", digits.total(), writer.added(digits)),
        });
    }
    let spare = match rule.room(rule.total(), masks, end) {
        Some(0) | None => "nothing".into(),
        Some(room) => format!("only {room}"),
    };
    format!("{}, which leaves {spare} to spare.", list(parts, "and"))
}

/// The clues of one house leave one cell over.
pub(super) fn innie_or_outie(clues: &mut Clues, reports: &mut Reports) -> Flow {
    let view = View { book: &clues.book, notes: &clues.notes };
    let mut sums = clues.implied.sums(view, Reach::OneHouse, 1);
    sums.try_for_each(|sum| report_lone_cell(view, &sum.rule, reports))
}

fn report_lone_cell(view: View, rule: &Rule, reports: &mut Reports) -> Flow {
    let mut masks = rule.masks(&view.notes.digits);
    if rule.narrow(&mut masks).is_none() {
        return GO_ON;
    }
    reports.place(view, rule.cells[0], masks[0], &|writer| {
        writer.mark(rule.cells[0], masks[0], Role::Pivot);
        format!("{}, so {}.", writer.rule(rule).trim_end_matches('.'), writer.conclusion())
    })
}

/// The clues of some houses leave a few cells over, which then make a sum of their own.
pub(super) fn innies_and_outies(clues: &mut Clues, reports: &mut Reports) -> Flow {
    let view = View { book: &clues.book, notes: &clues.notes };
    // The areas of one house are far cheaper, and grading takes findings in any order.
    let reaches = if reports.want == Want::Effects {
        &[Reach::OneHouse, Reach::Neighbours][..]
    } else {
        &[Reach::Neighbours]
    };
    for &reach in reaches {
        let mut sums: Vec<_> = clues.implied.sums(view, reach, FEW_CELLS).collect();
        sums.sort_by_key(|sum| sum.rule.cells.len());
        for sum in sums {
            let rule = &sum.rule;
            if rule.cells.len() == 1 {
                report_lone_cell(view, rule, reports)?;
            } else if let study @ Some(_) = sum.kept.if_few(view, rule) {
                report_cases(view, rule, study, reports)?;
                report_held(view, rule, study, reports)?;
            } else {
                report_bounds(view, rule, &rule.masks(&view.notes.digits), reports)?;
            }
        }
        if reports.count > 0 {
            break;
        }
    }
    GO_ON
}

/// Longer sums: from any area, or from clues that compete for the digits of a house.
pub(super) fn combined(clues: &mut Clues, reports: &mut Reports) -> Flow {
    let view = View { book: &clues.book, notes: &clues.notes };
    let mut sums: Vec<_> = clues.implied.sums(view, Reach::Anywhere, BOUNDED_CELLS).collect();
    sums.sort_by_key(|sum| sum.rule.cells.len());
    for (turn, sum) in sums.into_iter().enumerate() {
        poll_every(64, turn, &clues.cancel)?;
        let rule = &sum.rule;
        if rule.cells.len() == 1 {
            report_lone_cell(view, rule, reports)?;
            continue;
        }
        let masks = rule.masks(&view.notes.digits);
        report_bounds(view, rule, &masks, reports)?;
        let is_tight = |end| rule.room(rule.total(), &masks, end) <= Some(2);
        if rule.cells.len() <= LISTED_CELLS || End::BOTH.into_iter().any(is_tight) {
            let study = sum.kept.if_few(view, rule);
            report_cases(view, rule, study, reports)?;
            report_held(view, rule, study, reports)?;
        }
    }
    GO_ON
}
