//! Cases of a clue that would leave something else with no way to be filled.

use super::combinations::held_digits;
use crate::logic::clues::network::Network;
use crate::logic::clues::rule::{Case, FEW, MANY, Rule, Source, Study, Test};
use crate::logic::clues::supposition::{Need, Supposition};
use crate::logic::clues::{Clues, Losses, Reports, View, Writer};
use crate::logic::words::list;
use crate::logic::{Flow, GO_ON, Role, Want, poll_every};

/// How many different things may stand in the way, at the hard level and at the expert one.
const FEW_NEEDS: usize = 2;
const MANY_NEEDS: usize = 5;

/// The most cells of a house that are counted against their digits.
pub(super) const LARGEST_CROWD: usize = 5;

/// A combination that would empty a cell, or leave a digit no place in a house, is not the one.
pub(super) fn blocked_combination(clues: &mut Clues, reports: &mut Reports) -> Flow {
    let view = View { book: &clues.book, notes: &clues.notes };
    let mut supposition = Supposition::new(view);
    for (rule, kept) in view.book.rules.iter().zip(&mut clues.kept) {
        if has_choices(view, rule)
            && !rule.is_line()
            && let Some(study) = kept.if_few(view, rule).filter(|study| study.cases.len() <= FEW)
        {
            let needs = unmet_needs(view, rule, study, &mut supposition, |it| it.unmet_single());
            if let Some(blocked) = Blocked::simplest(view, rule, study, &needs, FEW_NEEDS) {
                blocked.report(view, None, reports)?;
            }
        }
    }
    GO_ON
}

/// The cells of a line take turns to be high and low, or go round three classes. So there are only
/// two or three cases.
pub(super) fn high_and_low(clues: &mut Clues, reports: &mut Reports) -> Flow {
    let view = View { book: &clues.book, notes: &clues.notes };
    let mut supposition = Supposition::new(view);
    for (rule, kept) in view.book.rules.iter().zip(&mut clues.kept) {
        if rule.is_line()
            && has_choices(view, rule)
            && let Some(study) = kept.if_few(view, rule)
        {
            let unmet = |it: &Supposition| it.unmet_single().or_else(|| it.crowd(LARGEST_CROWD));
            let needs = unmet_needs(view, rule, study, &mut supposition, unmet);
            if let Some(blocked) = Blocked::simplest(view, rule, study, &needs, FEW_NEEDS) {
                blocked.report(view, None, reports)?;
            }
        }
    }
    GO_ON
}

/// As [`blocked_combination`], where another clue, or several cells of a house, stand in the way.
pub(super) fn by_another_clue(clues: &mut Clues, reports: &mut Reports) -> Flow {
    let cancel = clues.cancel.clone();
    let mut network = Network::new(clues);
    let (view, mut supposition) = (network.view, Supposition::new(network.view));
    let mut found = Vec::new();
    for number in 0..network.len() {
        poll_every(8, number, &cancel)?;
        let (rule, mut study) = (network.rule(number), Study::default());
        let limit = if matches!(rule.source, Source::Clue(_)) { MANY / 2 } else { FEW };
        let masks = rule.masks(&view.notes.digits);
        if !has_choices(view, rule)
            || study.of(rule, &masks, limit).is_none_or(|it| it.cases.len() > MANY)
        {
            continue;
        }
        let unmet = |it: &Supposition| {
            let other_clue = || it.broken_rule(&mut network, number);
            it.unmet_single().or_else(other_clue).or_else(|| it.crowd(LARGEST_CROWD))
        };
        let needs = unmet_needs(view, rule, &study, &mut supposition, unmet);
        found.extend(Blocked::simplest(view, rule, &study, &needs, MANY_NEEDS));
        if reports.want == Want::Simplest && found.last().is_some_and(|it| it.needs.len() == 1) {
            break;
        }
    }
    found.sort_by_key(|blocked| blocked.needs.len());
    found.iter().try_for_each(|blocked| blocked.report(view, Some(&network), reports))
}

fn has_choices(view: View, rule: &Rule) -> bool {
    !matches!(rule.test, Test::Allowed(_) | Test::Distinct | Test::Includes(_))
        && view.notes.open_count(rule) > 1
}

/// For each case, what it would leave unmet.
fn unmet_needs(
    view: View,
    rule: &Rule,
    study: &Study,
    supposition: &mut Supposition,
    mut unmet: impl FnMut(&Supposition) -> Option<Need>,
) -> Vec<Option<Need>> {
    if study.cases.len() < 2 {
        return Vec::new();
    }
    let of_case = |case: &Case| {
        let mut losses = Losses::new();
        rule.add_losses(view, (&case.masks, case.held), &mut losses);
        supposition.suppose(&losses);
        unmet(supposition)
    };
    study.cases.iter().map(of_case).collect()
}

struct Blocked<'a> {
    rule: &'a Rule,
    /// Each thing that stands in the way, and the cases that it blocks.
    needs: Vec<(Need, Vec<Case>)>,
    left: Vec<Case>,
    losses: Losses,
}

impl<'a> Blocked<'a> {
    /// The fewest of `needs`, and at most `most`, that remove a candidate.
    fn simplest(
        view: View,
        rule: &'a Rule,
        study: &Study,
        needs: &[Option<Need>],
        most: usize,
    ) -> Option<Self> {
        if needs.iter().all(Option::is_none) || needs.iter().all(Option::is_some) {
            return None;
        }
        let cases = || study.cases.iter().zip(needs);
        let losses_without = |blocking: &dyn Fn(&Need) -> bool| {
            let left = cases().filter(|(_, need)| !need.as_ref().is_some_and(blocking));
            let (masks, held) = Case::common(left.map(|(case, _)| case), rule.cells.len());
            let mut losses = Losses::new();
            rule.add_losses(view, (&masks, held), &mut losses);
            losses
        };
        let all_losses = losses_without(&|_| true);
        let targets =
            all_losses.iter().flat_map(|&(cell, lost)| lost.iter().map(move |digit| (cell, digit)));
        let needed_for = |(cell, digit)| {
            let mut needed: Vec<&Need> = Vec::new();
            for (case, need) in cases().filter_map(|(case, need)| Some((case, need.as_ref()?))) {
                let allows = !rule.rules_out(view.book, (&case.masks, case.held), cell, digit);
                if allows && !needed.contains(&need) {
                    needed.push(need);
                }
            }
            needed
        };
        let choices = targets.map(needed_for).filter(|needed| (1..=most).contains(&needed.len()));
        let (needed, losses) = choices
            .map(|needed| (losses_without(&|need| needed.contains(&need)), needed))
            .filter(|(losses, _)| !losses.is_empty())
            .map(|(losses, needed)| (needed, losses))
            .min_by_key(|(needed, _)| needed.len())?;
        let blocked_by = |&need: &&Need| {
            let blocked = cases().filter(|(_, own)| own.as_ref() == Some(need));
            (need.clone(), blocked.map(|(case, _)| case.clone()).collect())
        };
        let left =
            cases().filter(|(_, need)| need.as_ref().is_none_or(|need| !needed.contains(&need)));
        let left = left.map(|(case, _)| case.clone()).collect();
        Some(Self { rule, needs: needed.iter().map(blocked_by).collect(), left, losses })
    }

    fn report(&self, view: View, network: Option<&Network>, reports: &mut Reports) -> Flow {
        reports.eliminate(view, self.losses.clone(), &|writer| self.describe(writer, network))
    }

    fn describe(&self, writer: &mut Writer, network: Option<&Network>) -> String {
        /// More cases than this are summed up, where they can be.
        const MOST_NAMED: usize = 6;
        let (rule, masks) = (self.rule, self.rule.masks(&writer.view.notes.digits));
        let mut text = writer.rule(rule) + &writer.rest_of_sum(rule, &masks);
        if rule.is_line() {
            text += &writer.classes(rule);
        }
        for (need, cases) in &self.needs {
            let labels = writer.labels_apart_from(rule, &masks, cases, &self.left);
            let is_inside = |house: usize, digit| {
                let mut places = writer.view.book.houses[house].members.iter();
                places.all(|cell| {
                    rule.cells.contains(cell) || !writer.view.notes.of(*cell).contains(digit)
                })
            };
            text += &match *need {
                Need::Digit(house, digit)
                    if is_inside(house, digit)
                        && !rule.is_line()
                        && cases.iter().all(|case| !case.held.contains(digit)) =>
                {
                    let cells = writer.view.book.houses[house].members.iter().copied();
                    let places: Vec<_> =
                        cells.filter(|&it| writer.view.notes.of(it).contains(digit)).collect();
                    places.iter().for_each(|&cell| writer.mark(cell, digit.into(), Role::Pivot));
                    let (house, digit) = (writer.house(house, Role::Base), writer.or(digit.into()));
                    format!(
                        " In {house}, {digit} can only go in {}, so it has to be among them.",
                        writer.cells(&places, "or")
                    )
                }
                _ => {
                    let each = if labels.len() > MOST_NAMED {
                        let (some, more) =
                            (labels[..MOST_NAMED - 2].join(", "), labels.len() + 2 - MOST_NAMED);
                        format!("{some} and {more} more like them")
                    } else {
                        list(&labels, "or")
                    };
                    format!(" Having {each} would leave {}.", writer.unmet(need, network))
                }
            };
        }
        let (left, _) = Case::common(self.left.iter(), masks.len());
        let blocked: Vec<Case> = self.needs.iter().flat_map(|(_, cases)| cases.clone()).collect();
        let labels = writer.labels_apart_from(rule, &masks, &self.left, &blocked);
        writer.mark_rule(rule, &left);
        let rest = match labels.len() {
            count if count > 2 * MOST_NAMED => format!("{count} other ways"),
            _ => list(labels, "or"),
        };
        format!("{text} That leaves {rest}. So {}.", held_digits(writer, rule, &left))
    }
}
