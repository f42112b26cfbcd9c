//! Steps in Eureka notation, as the forums write them.
//!
//! `(5)r1c2` claims a digit for a cell or a group. `=` is a strong link and `-` a weak one, and
//! `(5=7)r1c2` is a strong link within a cell or an almost locked set. `=>` leads to the result.

use std::collections::{BTreeMap, BTreeSet};

use super::step::LinkBasis;
use super::{Argument, Fact, Link, Node, Role, Step, Technique};
use crate::board::{Cell, Digit, House};
use crate::format::Alphabet;

/// How the text of a step is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Notation {
    /// Plain sentences.
    #[default]
    Words,
    /// As the forums write, such as `(5=7)r1c2 - (7)r1c8 = (7)r3c9 => r3c1 <> 5`. The text then holds
    /// a net's whole argument, so the step has no [`arguments`](Step::arguments).
    Eureka,
}

pub(super) struct Eureka<'a> {
    pub alphabet: &'a Alphabet,
    /// The number of digits, and of rows.
    pub digits: usize,
    pub rows: usize,
}

impl Eureka<'_> {
    pub(super) fn rewrite(&self, step: &mut Step) {
        let placed = step.placements.iter().map(|it| (it, "="));
        let results = placed.chain(step.eliminations.iter().map(|it| (it, "<>")));
        let results =
            results.map(|(it, sign)| format!("{} {sign} {}", it.cell, self.symbol(it.digit)));
        let reason = if !step.arguments.is_empty() {
            join(step.arguments.iter().map(|argument| self.net(argument)), " || ")
        } else {
            self.chains(step).unwrap_or_else(|| self.pattern(step))
        };
        step.text = format!("{reason} => {}", join(results, ", "));
        step.arguments.clear();
    }

    /// `None` unless the step's links are its whole argument.
    fn chains(&self, step: &Step) -> Option<String> {
        use Technique::*;
        let mut links = step.links.clone();
        // A Y-Wing is drawn without the link inside its pivot.
        if let (YWing, [one, _, other, _]) = (step.technique, &links[..]) {
            let (from, to) = (one.from.clone(), other.from.clone());
            links.insert(2, Link { from, to, strong: true, basis: LinkBasis::Plain });
        }
        let mut runs = runs(links);
        match step.technique {
            CellForcingChain | RegionForcingChain | DeathBlossom => {
                Some(join(runs.iter().map(|run| self.chain(run)), " || "))
            }
            KrakenFish | Tridagon if !runs.is_empty() => {
                let chains = join(runs.iter().map(|run| self.chain(run)), " || ");
                Some(format!("{} || {chains}", self.marked(step, |role| role == Role::Base)))
            }
            AlsXz | AlsXyWing | AlsChain if runs.len() == 1 && runs[0].len() % 2 == 1 => {
                // The same sets may remove several digits, each by a chain with its own ends.
                let digits: BTreeSet<Digit> = step.eliminations.iter().map(|it| it.digit).collect();
                let for_digit = |digit| {
                    let last = runs[0].len() - 1;
                    (runs[0][0].from.digit, runs[0][last].to.digit) = (digit, digit);
                    self.chain(&runs[0])
                };
                Some(join(digits.into_iter().map(for_digit), " ; "))
            }
            YWing | WWing | Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | XChain
            | XyChain | ForcingChain | Aic | GroupedAic | RectangleChain | AlsXz
                if !runs.is_empty() =>
            {
                Some(join(runs.iter().map(|run| self.chain(run)), " ; "))
            }
            _ => None,
        }
    }

    fn chain(&self, links: &[Link]) -> String {
        let mut text = String::new();
        let mut needs_node = true;
        for link in links {
            let within = match &link.basis {
                LinkBasis::Set(cells) => Some(cells),
                _ if link.strong && link.from.cells == link.to.cells => Some(&link.from.cells),
                _ => None,
            };
            if let Some(cells) = within {
                let [from, to] = [link.from.digit, link.to.digit].map(|digit| self.symbol(digit));
                text += &format!("({from}={to}){}", self.cells(cells));
                needs_node = false;
                continue;
            }
            if needs_node {
                text += &self.node(&link.from);
            }
            text += &match &link.basis {
                LinkBasis::Rectangle(cells, digits) => {
                    format!(
                        " =[UR({}){}]= ",
                        self.symbols(digits.iter().copied()),
                        self.cells(cells)
                    )
                }
                _ if link.strong => " = ".into(),
                _ => " - ".into(),
            };
            needs_node = true;
        }
        match links {
            [first, .., last] if first.strong && !last.strong && first.from == last.to => {
                text + "loop"
            }
            [.., last] if needs_node => text + &self.node(&last.to),
            _ => text,
        }
    }

    /// The candidates of a pattern by their parts, then its houses: those that it clears after `\`.
    fn pattern(&self, step: &Step) -> String {
        let roles: BTreeSet<Role> = step.candidates.iter().map(|marked| marked.role).collect();
        let mut parts =
            join(roles.into_iter().map(|own| self.marked(step, |role| role == own)), " / ");
        if parts.is_empty()
            || !step.placements.is_empty() && step.technique.level() <= super::Level::Easy
        {
            let digits = step.placements.iter().map(|placed| placed.digit);
            parts = match step.placements.first() {
                Some(placed) => format!("({}){}", self.symbols(digits), placed.cell),
                None => self.cells(&step.cells),
            };
        }
        let houses = |is_cover: bool| {
            let own = step.houses.iter().filter(|it| (it.role == Role::Cover) == is_cover);
            join(own.map(|marked| house(marked.house)), ",")
        };
        match (houses(false), houses(true)) {
            (base, cover) if base.is_empty() && cover.is_empty() => parts,
            (one, other) if one.is_empty() || other.is_empty() => {
                format!("{parts} in {one}{other}")
            }
            (base, cover) => format!("{parts} in {base}\\{cover}"),
        }
    }

    /// `(12)r1c12, (3)r2c1`: the marked candidates, with cells that have the same digits together.
    fn marked(&self, step: &Step, is_wanted: impl Fn(Role) -> bool) -> String {
        let mut digits_of = BTreeMap::<Cell, BTreeSet<Digit>>::new();
        for marked in step.candidates.iter().filter(|marked| is_wanted(marked.role)) {
            digits_of.entry(marked.candidate.cell).or_default().insert(marked.candidate.digit);
        }
        let mut cells_of = BTreeMap::<BTreeSet<Digit>, Vec<Cell>>::new();
        digits_of
            .into_iter()
            .for_each(|(cell, digits)| cells_of.entry(digits).or_default().push(cell));
        let group = |(digits, cells): (BTreeSet<Digit>, Vec<Cell>)| {
            format!("({}){}", self.symbols(digits.into_iter()), self.cells(&cells))
        };
        join(cells_of.into_iter().map(group), ", ")
    }

    /// What an assumption forces in turn, with inner trials in brackets, up to what it leaves empty.
    fn net(&self, argument: &Argument) -> String {
        let fact = |&Fact { candidate, holds }: &Fact| {
            format!(
                "{}({}){}",
                if holds { "" } else { "-" },
                self.symbol(candidate.digit),
                candidate.cell
            )
        };
        let mut parts = vec![fact(&argument.assumption)];
        for consequence in &argument.consequences {
            let facts =
                join([&consequence.fact].into_iter().chain(&consequence.also).map(fact), ", ");
            parts.push(match &consequence.argument {
                Some(inner) => format!("[{}] {facts}", self.net(inner)),
                None => facts,
            });
        }
        parts.extend(
            argument.contradiction.iter().map(|end| format!("!{}", self.cells(&end.cells))),
        );
        parts.join(" -> ")
    }

    fn node(&self, node: &Node) -> String {
        format!("({}){}", self.symbol(node.digit), self.cells(&node.cells))
    }

    /// `r1c23`, `r12c3` or `r1c23,r2c1`. Past nine rows, each cell stands alone.
    fn cells(&self, cells: &[Cell]) -> String {
        if self.rows > 9 {
            return join(cells.iter().map(Cell::to_string), ",");
        }
        let mut columns_of = BTreeMap::<usize, String>::new();
        for cell in cells.iter().collect::<BTreeSet<_>>() {
            *columns_of.entry(cell.row() + 1).or_default() += &(cell.col() + 1).to_string();
        }
        let mut groups: Vec<(String, String)> = Vec::new();
        for (row, columns) in columns_of {
            match groups.iter_mut().find(|group| group.1 == columns) {
                Some((rows, _)) => *rows += &row.to_string(),
                None => groups.push((row.to_string(), columns)),
            }
        }
        join(groups.iter().map(|(rows, columns)| format!("r{rows}c{columns}")), ",")
    }

    fn symbol(&self, digit: Digit) -> String {
        self.alphabet.symbol(digit, self.digits).to_string()
    }

    fn symbols(&self, digits: impl Iterator<Item = Digit>) -> String {
        digits.map(|digit| self.symbol(digit)).collect()
    }
}

fn join(parts: impl Iterator<Item = String>, between: &str) -> String {
    parts.collect::<Vec<_>>().join(between)
}

fn house(house: House) -> String {
    match house {
        House::Row(index) => format!("r{}", index + 1),
        House::Column(index) => format!("c{}", index + 1),
        House::Box(index) | House::Region(index) => format!("b{}", index + 1),
        other => other.to_string(),
    }
}

/// `links` as chains in which strong and weak take turns. A fork is told from the cell in its
/// middle outwards, so its second branch is turned round and put first.
fn runs(mut links: Vec<Link>) -> Vec<Vec<Link>> {
    let turned =
        |link: &Link| Link { from: link.to.clone(), to: link.from.clone(), ..link.clone() };
    // The second arm of a turbot fish is drawn towards the first.
    for at in 1..links.len() {
        if links[at].to == links[at - 1].to && links[at].strong && !links[at - 1].strong {
            links[at] = turned(&links[at]);
        }
    }
    let follows = |one: &Link, next: &Link| one.to == next.from && one.strong != next.strong;
    let mut runs: Vec<Vec<Link>> = Vec::new();
    for run in links.chunk_by(follows) {
        match runs.last_mut() {
            Some(last) if last[0].from == run[0].from && last[0].strong != run[0].strong => {
                last.splice(0..0, run.iter().rev().map(turned));
            }
            _ => runs.push(run.to_vec()),
        }
    }
    runs
}
