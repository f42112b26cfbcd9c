//! One clue, and the ways in which it can still be filled. The more ways, the harder the technique.

use crate::logic::clues::notes::Basis;
use crate::logic::clues::rule::{FEW, MANY, Rule, Study, Test};
use crate::logic::clues::{Clues, Kept, Losses, Reports, View, Writer};
use crate::logic::words::list;
use crate::logic::{DigitMask, Flow, GO_ON, Role};

/// Whether its cases are sets of digits, as against arrangements.
fn has_combinations(rule: &Rule) -> bool {
    matches!(
        rule.test,
        Test::Sum(_) | Test::Combinations(_) | Test::Sequence { is_ordered: false, .. }
    )
}

fn has_cases(rule: &Rule) -> bool {
    has_combinations(rule) || matches!(rule.test, Test::Cases { .. } | Test::Sequence { .. })
}

impl Kept {
    pub(crate) fn by_filled(&mut self, view: View, rule: &Rule) -> Option<&Study> {
        self.filled.of(rule, &view.notes.masks(view.book, rule, Basis::Filled), FEW)
    }

    pub(crate) fn if_few(&mut self, view: View, rule: &Rule) -> Option<&Study> {
        self.few.of(rule, &rule.masks(&view.notes.digits), FEW)
    }

    pub(crate) fn if_many(&mut self, view: View, rule: &Rule) -> Option<&Study> {
        let masks = rule.masks(&view.notes.digits);
        self.few.of(rule, &masks, FEW).or_else(|| self.many.of(rule, &masks, MANY))
    }
}

/// The digits in a clue leave it one combination.
pub(super) fn sole(clues: &mut Clues, reports: &mut Reports) -> Flow {
    clues.each_rule(reports, |view, rule, kept, reports| {
        let study = has_cases(rule).then(|| kept.by_filled(view, rule)).flatten();
        report_cases(view, rule, study.filter(|study| study.cases.len() == 1), reports)
    })
}

/// A clue that names its digits, or has so little choice that a player knows them by heart.
pub(super) fn allowed_digits(clues: &mut Clues, reports: &mut Reports) -> Flow {
    clues.each_rule(reports, |view, rule, kept, reports| {
        let is_simple = match rule.test {
            Test::Allowed(_) | Test::Includes(_) | Test::Combinations(_) | Test::Cases { .. } => {
                true
            }
            _ => has_cases(rule) && view.notes.open_count(rule) <= 2,
        };
        let study = is_simple.then(|| kept.by_filled(view, rule)).flatten();
        let is_listed = matches!(rule.test, Test::Cases { .. });
        report_cases(view, rule, study.filter(|it| !is_listed || it.count(rule) <= 2), reports)
    })
}

/// The candidates leave a small clue some combinations, or a larger one very few.
pub(super) fn combinations(clues: &mut Clues, reports: &mut Reports) -> Flow {
    clues.each_rule(reports, |view, rule, kept, reports| {
        if matches!(rule.test, Test::Cases { .. }) {
            report_cases(view, rule, kept.by_filled(view, rule), reports)?;
        }
        let most = match rule.test {
            Test::Includes(_) => FEW,
            _ if has_combinations(rule) && view.notes.open_count(rule) <= 3 => FEW,
            _ if has_combinations(rule) => 4,
            _ if has_cases(rule) => 2,
            _ => return GO_ON,
        };
        report_cases(
            view,
            rule,
            kept.if_few(view, rule).filter(|it| it.count(rule) <= most),
            reports,
        )
    })
}

pub(super) fn few_cases(clues: &mut Clues, reports: &mut Reports) -> Flow {
    clues.each_rule(reports, |view, rule, kept, reports| {
        let most = if has_combinations(rule) { 12 } else { 4 };
        let study = has_cases(rule).then(|| kept.if_few(view, rule)).flatten();
        report_cases(view, rule, study.filter(|study| study.count(rule) <= most), reports)
    })
}

pub(super) fn many_cases(clues: &mut Clues, reports: &mut Reports) -> Flow {
    clues.each_rule(reports, |view, rule, kept, reports| {
        let study = has_cases(rule).then(|| kept.if_many(view, rule)).flatten();
        report_cases(view, rule, study, reports)?;
        report_held(view, rule, study, reports)
    })
}

/// Cells of a clue that repeats no digit use some digits up.
pub(super) fn subset(clues: &mut Clues, reports: &mut Reports) -> Flow {
    clues.each_rule(reports, |view, rule, kept, reports| {
        let study = matches!(rule.test, Test::Distinct).then(|| kept.if_few(view, rule)).flatten();
        report_cases(view, rule, study, reports)
    })
}

/// A digit that a clue must hold cannot be in a cell that sees all of its places there.
pub(super) fn required_digit(clues: &mut Clues, reports: &mut Reports) -> Flow {
    clues.each_rule(reports, |view, rule, kept, reports| {
        let is_tried = match &rule.test {
            Test::Pairs(pairs) if pairs.len() == 1 => {
                let digits = [0, 1].map(|place| view.notes.of(rule.cells[place]));
                view.notes.open_count(rule) == 2 && !pairs[0].1.held(digits).is_empty()
            }
            Test::Pairs(_) | Test::Allowed(_) => false,
            Test::Distinct => rule.cells.len() == view.book.top(),
            _ => true,
        };
        let study = is_tried.then(|| kept.if_few(view, rule)).flatten();
        let is_listed = matches!(rule.test, Test::Cases { .. });
        report_held(view, rule, study.filter(|it| !is_listed || it.count(rule) <= 2), reports)
    })
}

/// Reports what no case of `study` allows in the rule's own cells.
pub(super) fn report_cases(
    view: View,
    rule: &Rule,
    study: Option<&Study>,
    reports: &mut Reports,
) -> Flow {
    let Some(study) = study else { return GO_ON };
    reports.eliminate(view, view.notes.losses(rule, &study.left), &|writer| {
        let (lead, ways) = (writer.rule(rule), writer.ways(rule, study));
        writer.mark_rule(rule, &study.left);
        format!("{lead}{ways} So {}.", writer.conclusion())
    })
}

/// Reports what the digits that every case of `study` holds take from the cells that see them.
pub(super) fn report_held(
    view: View,
    rule: &Rule,
    study: Option<&Study>,
    reports: &mut Reports,
) -> Flow {
    let Some(study) = study else { return GO_ON };
    let mut losses = Losses::new();
    rule.add_losses(view, (&study.left, study.held), &mut losses);
    losses.retain(|(cell, _)| !rule.cells.contains(cell));
    reports.eliminate(view, losses, &|writer| {
        let (lead, ways) = (writer.rule(rule), writer.ways(rule, study));
        format!("{lead}{ways} So {}.", held_digits(writer, rule, &study.left))
    })
}

/// `9 is in r1c1 or r1c2, and r1c5 cannot be 9`, for the digits that the step takes from other cells.
pub(super) fn held_digits(writer: &mut Writer, rule: &Rule, masks: &[DigitMask]) -> String {
    let outside = writer.losses().iter().filter(|(cell, _)| !rule.cells.contains(cell));
    let mut groups: Vec<(DigitMask, Vec<_>)> = Vec::new();
    let mut sights = Vec::new();
    for digit in crate::logic::clues::digits::union(outside.clone().map(|loss| loss.1)).iter() {
        let places: Vec<_> = rule.places_of(masks, digit).collect();
        for &(target, _) in outside.clone().filter(|loss| loss.1.contains(digit)) {
            sights.extend(places.iter().map(|&place| [target, place]));
        }
        places.iter().for_each(|&cell| writer.mark(cell, digit.into(), Role::Base));
        match groups.iter_mut().find(|group| group.1 == places) {
            Some(group) => group.0 |= digit.into(),
            None => groups.push((digit.into(), places)),
        }
    }
    let clause = |(digits, places): &(DigitMask, Vec<_>)| {
        let (is, word) = if digits.is_single() { ("is", "or") } else { ("are", "and") };
        let among = if digits.is_single() || digits.len() == places.len() { "in" } else { "among" };
        format!("{} {is} {among} {}", writer.and(*digits), writer.cells(places, word))
    };
    let held = list(groups.iter().map(clause), "and");
    let conclusion = writer.conclusion() + &writer.sights(&sights);
    if groups.is_empty() { conclusion } else { format!("{held}, which means that {conclusion}") }
}
