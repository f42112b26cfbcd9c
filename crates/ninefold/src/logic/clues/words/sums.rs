//! The arithmetic of a sum. It is in numbers, whatever symbols the digits have.

use super::{Writer, capitalised};
use crate::board::House;
use crate::logic::clues::implied::Derivation;
use crate::logic::clues::rule::{Rule, Source, Test};
use crate::logic::clues::rulebook::HouseName;
use crate::logic::words::list;
use crate::logic::{CellId, DigitMask, Role};

/// `r1c1`, or `2×r1c1`.
pub(super) fn times(factor: i32, term: impl ToString) -> String {
    match factor.abs() {
        1 => term.to_string(),
        factor => format!("{factor}×{}", term.to_string()),
    }
}

/// `38 (10+12+16)`.
fn total_of(numbers: &[i32]) -> String {
    let total: i32 = numbers.iter().sum();
    let each: Vec<String> = numbers.iter().map(i32::to_string).collect();
    if each.len() > 1 { format!("{total} ({})", each.join("+")) } else { total.to_string() }
}

impl Writer<'_> {
    /// `1+2+4`.
    pub(crate) fn added(&self, digits: DigitMask) -> String {
        digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
    }

    /// `r1c2 + r1c3 + 4 = r1c1`, with the digit of each cell that `is_known` in its place.
    pub(crate) fn equation(&self, rule: &Rule, is_known: &dyn Fn(CellId) -> bool) -> String {
        let mut terms: Vec<(CellId, i32)> = rule.terms().collect();
        terms.sort_by_key(|&(cell, factor)| (is_known(cell), -factor.abs(), cell));
        let mut sides = [Vec::new(), Vec::new()];
        for (cell, factor) in terms {
            let term = if is_known(cell) {
                self.view.notes.of(cell).least().to_string()
            } else {
                self.cell(cell).to_string()
            };
            sides[usize::from(factor < 0)].push(times(factor, term));
        }
        if rule.total() != 0 {
            sides[usize::from(rule.total() > 0)].push(rule.total().abs().to_string());
        }
        let [left, right] =
            sides.map(|side| if side.is_empty() { "0".into() } else { side.join(" + ") });
        format!("{left} = {right}")
    }

    /// What a sum asks of its undecided cells, where the clue does not say it outright.
    pub(crate) fn rest_of_sum(&self, rule: &Rule, masks: &[DigitMask]) -> String {
        let Test::Sum(total) = rule.test else { return String::new() };
        let cells = || rule.cells.iter().copied().zip(masks.iter().copied());
        let known: Vec<DigitMask> = masks.iter().copied().filter(|mask| mask.is_single()).collect();
        let is_stated = matches!(rule.source, Source::Clue(_));
        if known.is_empty() && (rule.is_plain_sum() || !is_stated) {
            String::new()
        } else if rule.is_plain_sum() && known.len() < masks.len() {
            let rest: Vec<CellId> = cells().filter(|it| !it.1.is_single()).map(|it| it.0).collect();
            let (known, rest) = (self.each_of(&known), self.cells(&rest, "and"));
            format!(
                " With {known} in place, that leaves {} for {rest}.",
                rule.rest_of(total, masks)
            )
        } else {
            let is_known = |cell| {
                self.view.notes.of(cell).is_single()
                    && cells().any(|it| it.0 == cell && it.1.is_single())
            };
            format!(" That is, {}.", self.equation(rule, &is_known))
        }
    }

    /// `rows 1 to 3`, or `box 1 and box 2`.
    fn area(&mut self, houses: &[usize]) -> String {
        let names: Vec<String> =
            houses.iter().map(|&house| self.house(house, Role::Base)).collect();
        let numbered = |&house: &usize| match self.view.book.houses[house].name {
            HouseName::House(house) => match self.canvas.house(house) {
                House::Row(index) => Some(("rows", index + 1)),
                House::Column(index) => Some(("columns", index + 1)),
                House::Box(index) => Some(("boxes", index + 1)),
                House::Region(index) => Some(("regions", index + 1)),
                _ => None,
            },
            HouseName::Clue(_) => None,
        };
        match houses.iter().map(numbered).collect::<Option<Vec<_>>>().as_deref() {
            Some(all @ [(kind, first), .., (_, last)]) if all.iter().all(|it| it.0 == *kind) => {
                if all.len() > 2 && usize::from(last - first) + 1 == all.len() {
                    format!("{kind} {first} to {last}")
                } else {
                    format!("{kind} {}", list(all.iter().map(|it| it.1), "and"))
                }
            }
            _ => list(names, "and"),
        }
    }

    /// `the sum r1c1 + r1c2 = 7 (left over in box 1)`.
    pub(crate) fn implied_name(&mut self, rule: &Rule, derivation: &Derivation) -> String {
        let origin = if derivation.houses.is_empty() {
            let clues = derivation
                .taken
                .iter()
                .map(|&(rule, _)| self.rule_name(&self.view.book.rules[rule]));
            format!("{} together", list(clues, "and"))
        } else {
            format!("the total of {}", self.area(&derivation.houses))
        };
        format!("the sum {}, from {origin}", self.equation(rule, &|_| false))
    }

    /// The sentences that lead to an implied sum, the last of which states it.
    pub(crate) fn derivation(&mut self, rule: &Rule, derivation: &Derivation) -> String {
        let book = self.view.book;
        let taken: Vec<&Rule> =
            derivation.taken.iter().map(|&(rule, _)| &book.rules[rule]).collect();
        for cell in taken.iter().flat_map(|rule| &rule.cells) {
            self.mark(*cell, DigitMask::EMPTY, Role::Base);
        }
        let (plain, others): (Vec<&Rule>, Vec<&Rule>) =
            taken.iter().partition(|rule| rule.is_plain_sum() && !derivation.houses.is_empty());
        let mut sentences = Vec::new();
        if !derivation.houses.is_empty() {
            sentences.push(self.totals(rule, derivation, &plain));
        }
        let names: Vec<String> = others.iter().map(|other| self.rule_name(other)).collect();
        let named: Vec<_> = names.iter().zip(&others).collect();
        for of_one_clue in named.chunk_by(|one, next| one.0 == next.0) {
            let is_known = |cell| !self.view.notes.is_open(cell);
            let equations = of_one_clue.iter().map(|(_, sum)| self.equation(sum, &is_known));
            sentences.push(format!("By {}, {}.", of_one_clue[0].0, list(equations, "and")));
        }
        let filled = |sign: i32| {
            let terms = derivation.filled.iter().filter(move |term| term.1.signum() == sign);
            terms
                .map(|&(cell, factor)| factor.abs() * self.view.notes.of(cell).least())
                .collect::<Vec<_>>()
        };
        let (inside, outside) = (filled(1), filled(-1));
        let is_simple = others.is_empty() && rule.terms().all(|term| term.1.abs() == 1);
        if !is_simple {
            let digits = if derivation.houses.is_empty() || derivation.filled.is_empty() {
                ""
            } else {
                " with the digits in place"
            };
            return format!(
                "{} Together{digits}, that makes {}.",
                sentences.join(" "),
                self.equation(rule, &|_| false)
            );
        }
        let they = if derivation.houses.len() == 1 { "it" } else { "them" };
        if !inside.is_empty() {
            sentences
                .push(format!("The other digits placed in {they} make {}.", total_of(&inside)));
        }
        if !outside.is_empty() {
            sentences.push(format!(
                "Of those clues, {} is already placed outside {they}.",
                total_of(&outside)
            ));
        }
        let whole = derivation.houses.len() as i32 * book.digits.total();
        let stated: i32 = plain.iter().map(|rule| rule.total()).sum();
        let parts = [whole, -stated, -inside.iter().sum::<i32>(), outside.iter().sum()];
        format!("{} {}", sentences.join(" "), self.left_over(rule, derivation.is_negated, parts))
    }

    /// `Box 1 adds up to 45, and its whole cages to 38 (10+12+16).`
    fn totals(&mut self, rule: &Rule, derivation: &Derivation, plain: &[&Rule]) -> String {
        let (count, book) = (derivation.houses.len(), self.view.book);
        let area = capitalised(&self.area(&derivation.houses));
        let whole = match count as i32 * book.digits.total() {
            total if count == 1 => format!("{area} adds up to {total}"),
            total => format!("{area} add up to {total} ({count}×{})", book.digits.total()),
        };
        let noun_of = |rule: &&Rule| match rule.source {
            Source::Clue(clue) => self.constraint(clue).called().ends_with("cage"),
            Source::Implied(_) => false,
        };
        let noun = if plain.iter().all(noun_of) { "cages" } else { "clues" };
        let totals: Vec<i32> = plain.iter().map(|rule| rule.total()).collect();
        let is_inside =
            |cell| derivation.houses.iter().any(|&it| book.houses[it].members.contains(cell));
        let straddlers: Vec<&&Rule> =
            plain.iter().filter(|rule| !rule.cells.iter().all(is_inside)).collect();
        let (its, it) = if count == 1 { ("its", "it") } else { ("their", "them") };
        let has_innies = !derivation.is_negated && rule.terms().any(|term| term.1 > 0);
        let clues = match (plain, &straddlers[..]) {
            ([], _) => return format!("{whole}."),
            ([only], _) => self.rule_name(only),
            (_, []) => format!("{its} whole {noun}"),
            _ if !has_innies && derivation.filled.iter().all(|term| term.1 < 0) => {
                format!("the {noun} that cover {it}")
            }
            _ => {
                let names = list(straddlers.iter().map(|rule| self.rule_name(rule)), "and");
                if straddlers.len() == plain.len() {
                    names
                } else {
                    format!("{its} whole {noun}, with {names},")
                }
            }
        };
        format!("{whole}, and {clues} to {}.", total_of(&totals))
    }

    /// `That leaves 45 − 38 = 7 for r3c3.` The `parts` add up to the innies less the outies.
    fn left_over(&self, rule: &Rule, is_negated: bool, parts: [i32; 4]) -> String {
        let side = |sign: i32| {
            rule.terms().filter(|term| term.1 == sign).map(|term| term.0).collect::<Vec<_>>()
        };
        let (innies, outies) = if is_negated { (side(-1), side(1)) } else { (side(1), side(-1)) };
        let sign = if parts.iter().sum::<i32>() < 0 { -1 } else { 1 };
        let mut parts: Vec<i32> =
            parts.into_iter().filter(|&part| part != 0).map(|part| sign * part).collect();
        parts.sort_by_key(|&part| part < 0);
        let mut sum = parts[0].to_string();
        for part in &parts[1..] {
            sum += &format!(" {} {}", if *part < 0 { "−" } else { "+" }, part.abs());
        }
        let gap: i32 = parts.iter().sum();
        let (inner, outer) = (self.cells(&innies, "and"), self.cells(&outies, "and"));
        if outies.is_empty() {
            format!("That leaves {sum} = {gap} for {inner}.")
        } else if innies.is_empty() {
            format!("That is {sum} = {gap} too much, which lies outside, in {outer}.")
        } else {
            let equation = self.equation(rule, &|_| false);
            format!(
                "The difference, {sum} = {gap}, is that between {inner} inside and {outer} outside: {equation}."
            )
        }
    }
}
