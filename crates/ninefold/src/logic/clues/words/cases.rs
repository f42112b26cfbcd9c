//! The cases of a rule, as a player would list them.

use super::Writer;
use super::sums::times;
use crate::board::{Digit, DigitSet};
use crate::logic::clues::Losses;
use crate::logic::clues::digits::union;
use crate::logic::clues::rule::{Case, FEW, Rule, Source, Study, Test};
use crate::logic::words::{list, number};
use crate::logic::{CellId, DigitMask, Role};

/// More cases than this are counted, not listed.
const MOST_LISTED: usize = 12;

/// The same, where a rule is one link of a longer argument.
const MOST_IN_PASSING: usize = 4;

/// Stands for a case that settles no cell.
const NO_LABEL: &str = "its other digits";

impl Writer<'_> {
    /// `127`.
    pub(crate) fn run_together(&self, digits: DigitMask) -> String {
        digits.iter().map(|digit| self.canvas.symbol(digit)).collect()
    }

    /// The cases in words, each once. They leave out the cells that `masks` had decided before.
    pub(crate) fn labels(&self, rule: &Rule, masks: &[DigitMask], cases: &[Case]) -> Vec<String> {
        if let Some(labels) = self.headed_labels(rule, cases) {
            return labels;
        }
        let mut labels: Vec<String> = Vec::new();
        for label in cases.iter().map(|case| self.label(rule, masks, case)) {
            if !labels.contains(&label) {
                labels.push(label);
            }
        }
        labels
    }

    /// As [`Self::labels`]. A case that would read like one of `others` also says where its digits go.
    pub(crate) fn labels_apart_from(
        &self,
        rule: &Rule,
        masks: &[DigitMask],
        cases: &[Case],
        others: &[Case],
    ) -> Vec<String> {
        let (labels, taken) = (self.labels(rule, masks, cases), self.labels(rule, masks, others));
        if matches!(rule.test, Test::Cases { .. }) || labels.iter().all(|it| !taken.contains(it)) {
            return labels;
        }
        let apart = |case: &Case| match self.label(rule, masks, case) {
            label if taken.contains(&label) => label + &self.places(rule, masks, case),
            label => label,
        };
        cases.iter().map(apart).collect()
    }

    /// `crusts in r1c1 and r1c4 (2+8 or 3+7)`, where the kind has such words.
    fn headed_labels(&self, rule: &Rule, cases: &[Case]) -> Option<Vec<String>> {
        let (Test::Cases { masks, .. }, Source::Clue(clue)) = (&rule.test, &rule.source) else {
            return None;
        };
        let mut headings: Vec<(String, Vec<String>)> = Vec::new();
        for case in cases {
            let listed = &masks[case.number * rule.cells.len()..][..rule.cells.len()];
            let listed: Vec<DigitSet> = listed.iter().map(|mask| mask.iter().collect()).collect();
            let (heading, digits) = self.constraint(*clue).case_is(&listed)?;
            let digits = Some(self.added(DigitMask::of_set(digits))).filter(|it| !it.is_empty());
            match headings.iter_mut().find(|known| known.0 == heading) {
                Some((_, sums)) => sums.extend(digits),
                None => headings.push((heading, digits.into_iter().collect())),
            }
        }
        let label = |(heading, sums): (String, Vec<String>)| match sums.len() {
            1..=MOST_IN_PASSING if cases.len() <= MOST_LISTED => {
                format!("{heading} ({})", list(sums, "or"))
            }
            _ => heading,
        };
        Some(headings.into_iter().map(label).collect())
    }

    fn label(&self, rule: &Rule, masks: &[DigitMask], case: &Case) -> String {
        let undecided = || (0..masks.len()).filter(|&place| !masks[place].is_single());
        // The digits of the undecided cells with each factor, repeats and all.
        let mut terms: Vec<(i32, Digit)> = Vec::new();
        for group in &rule.groups {
            let digits = union(group.undecided(masks).map(|place| case.masks[place]));
            terms.extend(digits.iter().map(|digit| (group.factor, digit)));
        }
        terms.sort_unstable_by_key(|&(factor, digit)| (-factor.abs(), digit));
        match &rule.test {
            Test::Sum(total) => {
                let side = |sign: i32| {
                    let own = terms.iter().filter(|term| term.0.signum() == sign);
                    let mut side: Vec<String> =
                        own.map(|&(factor, digit)| times(factor, digit)).collect();
                    let rest = -sign * rule.rest_of(*total, masks);
                    side.extend((rest > 0).then(|| rest.to_string()));
                    side.join("+")
                };
                match (terms.iter().any(|term| term.0 > 0), terms.iter().any(|term| term.0 < 0)) {
                    (true, true) => format!("{}={}", side(1), side(-1)),
                    (is_left, _) => side(if is_left { 1 } else { -1 }),
                }
            }
            Test::Pairs(pairs) if pairs.len() > 1 => {
                format!("{} as {}", self.cell(rule.cells[0]), self.class_name(rule, case.number))
            }
            Test::Pairs(_) if case.masks[0] != case.masks[1] => {
                format!("{} with {}", self.or(case.masks[0]), self.or(case.masks[1]))
            }
            Test::Pairs(_) if case.masks[0].is_single() => {
                format!("{0} with {0}", self.or(case.masks[0]))
            }
            Test::Pairs(_) => self.and(case.masks[0]),
            Test::Combinations(_) => self.run_together(union(case.masks.iter().copied())),
            Test::Sequence { is_ordered: true, .. } => {
                case.masks.iter().map(|&it| self.run_together(it)).collect()
            }
            Test::Sequence { .. } => {
                let symbols: Vec<_> = terms.iter().map(|term| self.canvas.symbol(term.1)).collect();
                let is_product = matches!(rule.source, Source::Clue(clue) if self.constraint(clue).sign == Some("*"));
                if is_product { symbols.join("×") } else { format!("({})", symbols.join(", ")) }
            }
            _ => {
                let fixed = undecided().filter(|&place| case.masks[place].is_single());
                let fixed: Vec<_> = fixed
                    .map(|it| {
                        format!("{} in {}", self.or(case.masks[it]), self.cell(rule.cells[it]))
                    })
                    .collect();
                match &fixed[..] {
                    [] => NO_LABEL.into(),
                    [only] => only.clone(),
                    _ => format!("({})", fixed.join(", ")),
                }
            }
        }
    }

    /// The sentences, each after a space, that give the ways in which a rule can be kept.
    pub(crate) fn ways(&mut self, rule: &Rule, study: &Study) -> String {
        let (masks, notes) = (&study.masks[..], self.view.notes);
        match rule.test {
            Test::Allowed(_) => return String::new(),
            Test::Distinct | Test::Includes(_) => return self.subsets(rule, study),
            _ => {}
        }
        let by_candidates =
            rule.cells.iter().zip(masks).all(|(&cell, &mask)| notes.of(cell) == mask);
        let mut text = self.rest_of_sum(rule, masks);
        let known: Vec<DigitMask> = masks.iter().copied().filter(|mask| mask.is_single()).collect();
        if !matches!(rule.test, Test::Sum(_) | Test::Cases { .. }) && !known.is_empty() {
            text += &format!(" It already has {}.", self.each_of(&known));
        }
        let labels = match study.cases.len() {
            ..=MOST_IN_PASSING if !matches!(rule.test, Test::Cases { .. }) => study
                .cases
                .iter()
                .map(|case| self.label(rule, masks, case) + &self.pins(rule, masks, case))
                .collect(),
            _ => self.labels(rule, masks, &study.cases),
        };
        let it = if by_candidates { "With the candidates left, it" } else { "It" };
        let has_words = !matches!(rule.test, Test::Cases { .. })
            || self.headed_labels(rule, &study.cases).is_some();
        let takes_own = self.losses().iter().any(|(cell, _)| rule.cells.contains(cell));
        let most_labels = if has_words { MOST_LISTED } else { MOST_IN_PASSING };
        if labels.len() <= most_labels && labels.iter().all(|label| !label.starts_with(NO_LABEL)) {
            let is_by_place = study.cases.len() > MOST_IN_PASSING
                && has_words
                && !matches!(rule.test, Test::Cases { .. })
                && study.cases.iter().any(|case| !self.pins(rule, masks, case).is_empty());
            let fits = if is_by_place {
                format!(" None of them fits its cells with {}.", self.lost_options())
            } else {
                String::new()
            };
            format!("{text} {it} can only have {}.{fits}", list(labels, "or"))
        } else if takes_own {
            format!("{text} {it} cannot do that with {}.", self.lost_options())
        } else {
            let digits = union(self.losses().iter().map(|loss| loss.1));
            format!("{text} {it} cannot do that without {}.", self.and(digits))
        }
    }

    /// ` (8 in r1c2)`, if the step takes a digit of `case` from a cell because of where it must go.
    fn pins(&self, rule: &Rule, masks: &[DigitMask], case: &Case) -> String {
        let is_by_place = rule.groups.iter().any(|group| {
            let digits = union(group.undecided(masks).map(|place| case.masks[place]));
            let in_group = |cell: &CellId| group.places().any(|place| rule.cells[place] == *cell);
            self.losses().iter().any(|(cell, lost)| in_group(cell) && !lost.misses(digits))
        });
        let is_unordered = !matches!(rule.test, Test::Sequence { is_ordered: true, .. });
        if is_by_place && is_unordered { self.places(rule, masks, case) } else { String::new() }
    }

    /// ` (8 in r1c2)`: the cells that `case` narrows most.
    fn places(&self, rule: &Rule, masks: &[DigitMask], case: &Case) -> String {
        let undecided = || (0..masks.len()).filter(|&place| !masks[place].is_single());
        let fewest = undecided().map(|place| case.masks[place].len()).min();
        let pinned = undecided().filter(|&place| Some(case.masks[place].len()) == fewest);
        let pins: Vec<_> = pinned
            .map(|it| format!("{} in {}", self.or(case.masks[it]), self.cell(rule.cells[it])))
            .collect();
        format!(" ({})", pins.join(", "))
    }

    /// The cells that some digits fill, in a clue that must hold digits or that repeats none.
    fn subsets(&mut self, rule: &Rule, study: &Study) -> String {
        let notes = self.view.notes;
        let open = || {
            rule.cells
                .iter()
                .copied()
                .zip(study.left.iter().copied())
                .filter(|it| notes.is_open(it.0))
        };
        let losses: Losses =
            self.losses().iter().copied().filter(|(cell, _)| rule.cells.contains(cell)).collect();
        if losses.is_empty() {
            return String::new();
        }
        let lost = union(losses.iter().map(|loss| loss.1));
        let own: Vec<CellId> =
            open().filter(|it| notes.of(it.0).is_within(lost)).map(|it| it.0).collect();
        let used = union(own.iter().map(|&cell| notes.of(cell)));
        if matches!(rule.test, Test::Distinct) && used == lost && own.len() == lost.len() {
            return format!(
                " {} can only be {}, and so use them up.",
                self.cells(&own, "and"),
                self.or(lost)
            );
        }
        let kept =
            union(open().filter(|it| losses.iter().any(|loss| loss.0 == it.0)).map(|it| it.1));
        let places: Vec<CellId> = open().filter(|it| !it.1.misses(kept)).map(|it| it.0).collect();
        let (digits, cells) = (self.and(kept), self.cells(&places, "and"));
        if places.len() == kept.len() {
            format!(" Only {cells} can take {digits}, which leaves no room for other digits there.")
        } else {
            format!(
                " Its {} empty cells cannot all be filled with {}.",
                number(open().count()),
                self.lost_options()
            )
        }
    }

    /// ` (1+8 or 2+7)`, if `rule` has very few cases that fit `masks`.
    fn in_passing(&self, rule: &Rule, masks: &[DigitMask]) -> String {
        let mut study = Study::default();
        let has_labels = matches!(
            rule.test,
            Test::Sum(_) | Test::Combinations(_) | Test::Sequence { .. } | Test::Cases { .. }
        );
        if !has_labels {
            return String::new();
        }
        let Some(study) = study.of(rule, masks, FEW) else { return String::new() };
        let labels = self.labels(rule, &rule.masks(&self.view.notes.digits), &study.cases);
        if labels.len() > MOST_IN_PASSING || labels.iter().any(|label| label == NO_LABEL) {
            String::new()
        } else {
            format!(" ({})", list(labels, "or"))
        }
    }

    /// `by the 12 cage at r1c1 (3+9), r1c2 must be 9`, where its cells have `masks`.
    pub(crate) fn by_rule(&mut self, rule: &Rule, masks: &[DigitMask], losses: &Losses) -> String {
        let mut left = masks.to_vec();
        rule.narrow(&mut left);
        let mut sights = Vec::new();
        for &(cell, lost) in losses {
            self.mark(cell, lost, Role::Off);
            if rule.cells.contains(&cell) {
                continue;
            }
            for digit in lost.iter() {
                sights.extend(rule.places_of(&left, digit).map(|place| [cell, place]));
            }
        }
        let (name, cases) = (self.rule_name(rule), self.in_passing(rule, masks));
        let outside = losses.iter().filter(|(cell, _)| !rule.cells.contains(cell));
        let held = |digit: Digit| {
            let single =
                rule.cells.iter().zip(&left).filter(|it| *it.1 == digit.into()).map(|it| *it.0);
            let places: Vec<CellId> = single.collect();
            if places.is_empty() {
                format!(
                    "{} is in {}",
                    self.or(digit.into()),
                    self.cells(&rule.places_of(&left, digit).collect::<Vec<_>>(), "or")
                )
            } else {
                format!("{} is in {}", self.or(digit.into()), self.cells(&places, "and"))
            }
        };
        let held: Vec<String> = union(outside.map(|loss| loss.1)).iter().map(held).collect();
        let so =
            if held.is_empty() { String::new() } else { format!("{}, so ", list(held, "and")) };
        format!("by {name}{cases}, {so}{}{}", self.clauses(losses), self.sights(&sights))
    }

    /// `no way to fill the 7 cage at r1c1 (1+6 or 2+5)`.
    pub(crate) fn no_way(&mut self, rule: &Rule) -> String {
        let verb = if rule.cells.len() > 2 && matches!(rule.source, Source::Clue(_)) {
            "fill"
        } else {
            "keep"
        };
        let cases = self.in_passing(rule, &rule.masks(&self.view.notes.digits));
        format!("no way to {verb} {}{cases}", self.rule_name(rule))
    }
}
