//! Eureka notation, read back from its text and checked against the board alone.

use std::collections::BTreeSet;

use crate::board::{Cell, Digit, Position};
use crate::generate::Generator;
use crate::logic::{Explainer, Level, Notation, Technique, TechniqueSet, with_candidates};

/// That a digit is in one of some cells.
#[derive(Clone, Debug, PartialEq)]
struct Claim {
    digit: Digit,
    cells: BTreeSet<Cell>,
}

struct Reader<'a> {
    position: &'a Position,
}

fn digit(symbol: char) -> Digit {
    Digit::new(symbol.to_digit(10).unwrap() as u8).unwrap()
}

/// `r1c23,r45c6`.
fn cells(text: &str) -> BTreeSet<Cell> {
    let mut cells = BTreeSet::new();
    for part in text.split(',') {
        let (rows, columns) = part.strip_prefix('r').unwrap().split_once('c').unwrap();
        for row in rows.chars().map(digit) {
            cells.extend(columns.chars().map(|it| Cell::new(row.get() - 1, digit(it).get() - 1)));
        }
    }
    cells
}

impl Reader<'_> {
    fn candidates(&self, cells: &BTreeSet<Cell>) -> BTreeSet<Digit> {
        cells.iter().flat_map(|&cell| self.position.notes(cell).iter()).collect()
    }

    fn claim(&self, digit: Digit, cells: &BTreeSet<Cell>) -> Claim {
        let has_it = |cell: &Cell| self.position.notes(*cell).contains(digit);
        let cells: BTreeSet<Cell> = cells.iter().copied().filter(has_it).collect();
        assert!(!cells.is_empty());
        Claim { digit, cells }
    }

    fn houses(&self) -> impl Iterator<Item = BTreeSet<Cell>> {
        let layout = self.position.layout();
        layout.houses().map(|house| layout.cells_of(house).into_iter().collect())
    }

    fn sees(&self, one: Cell, other: Cell) -> bool {
        one != other && self.houses().any(|house| house.contains(&one) && house.contains(&other))
    }

    fn is_weak(&self, one: &Claim, other: &Claim) -> bool {
        if one.digit != other.digit {
            return one.cells == other.cells && one.cells.len() == 1;
        }
        one.cells.iter().all(|&a| other.cells.iter().all(|&b| self.sees(a, b)))
    }

    fn is_strong(&self, one: &Claim, other: &Claim) -> bool {
        let both = &one.cells | &other.cells;
        let holds_all = |house: BTreeSet<Cell>| {
            self.candidates(&house).contains(&one.digit)
                && self.claim(one.digit, &house).cells.is_subset(&both)
        };
        one.digit == other.digit && self.houses().any(holds_all)
    }

    /// The first and the last claim of `(5)r1c2` or `(5=7)r1c23`.
    fn node(&self, text: &str) -> [Claim; 2] {
        let (digits, place) = text.strip_prefix('(').unwrap().split_once(')').unwrap();
        let cells = cells(place);
        if digits.contains('=') {
            assert!(self.houses().any(|house| cells.is_subset(&house)), "{text}");
            assert_eq!(self.candidates(&cells).len(), cells.len() + 1, "{text}");
        }
        let ends = [digits.chars().next(), digits.chars().last()];
        ends.map(|symbol| self.claim(digit(symbol.unwrap()), &cells))
    }

    /// `=[UR(12)r12c34]=` holds if its ends are all that the corners have besides those digits.
    fn is_way_out(&self, link: &str, ends: [&Claim; 2]) -> bool {
        let inner = link.strip_prefix("=[UR(").unwrap().strip_suffix("]=").unwrap();
        let (pair, corners) = inner.split_once(')').unwrap();
        cells(corners).into_iter().all(|cell| {
            let is_end = |it| ends.iter().any(|end| end.digit == it && end.cells.contains(&cell));
            let notes = self.position.notes(cell);
            notes.iter().all(|it| pair.chars().map(digit).any(|own| own == it) || is_end(it))
        })
    }

    /// Checks each link, and that strong and weak take turns. Gives the ends, unless it is a loop.
    fn chain(&self, text: &str) -> Option<[Claim; 2]> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let [first, mut last] = self.node(words[0]);
        let mut was_strong = (first != last).then_some(true);
        for pair in words[1..].chunks(2) {
            let is_closing = pair[1] == "loop";
            let [from, to] =
                if is_closing { [first.clone(), first.clone()] } else { self.node(pair[1]) };
            let holds = match pair[0] {
                "-" => self.is_weak(&last, &from),
                "=" => self.is_strong(&last, &from),
                link => self.is_way_out(link, [&last, &from]),
            };
            let is_strong = pair[0] != "-";
            assert!(holds && was_strong != Some(is_strong), "{pair:?} in {text}");
            assert!(from == to || !is_strong, "{text}");
            if is_closing {
                return None;
            }
            (was_strong, last) = (Some(is_strong || from != to), to);
        }
        Some([first, last])
    }

    /// Checks a step that is told by chains, and tells whether it is one.
    fn step(&self, technique: Technique, text: &str) -> bool {
        let (reason, results) = text.split_once(" => ").unwrap();
        if !reason.contains(" - ") || reason.contains("->") {
            return false;
        }
        let parts = reason.split(" ; ").flat_map(|part| part.split(" || "));
        let has_pattern = matches!(technique, Technique::KrakenFish | Technique::Tridagon);
        let ends: Vec<_> = parts.skip(usize::from(has_pattern)).map(|it| self.chain(it)).collect();
        for (place, symbol) in results.split(", ").filter_map(|result| result.split_once(" <> ")) {
            let target = self.claim(digit(symbol.chars().next().unwrap()), &cells(place));
            let rules_it_out = |end: &Claim| *end == target || self.is_weak(end, &target);
            let is_shown = |ends: &Option<[Claim; 2]>| {
                ends.as_ref().is_none_or(|[first, last]| {
                    rules_it_out(last) && (reason.contains("||") || rules_it_out(first))
                })
            };
            assert!(ends.iter().any(is_shown), "{place} <> {symbol} in {text}");
        }
        true
    }
}

#[test]
fn every_link_that_is_written_is_true() {
    let mut explainer = Explainer::new();
    explainer.set_notation(Notation::Eureka);
    let mut generator = Generator::new(&Level::Extreme.into(), 8).unwrap();
    let mut seen = BTreeSet::new();
    for index in 0..54 {
        let start = with_candidates(&generator.puzzle(index).unwrap().puzzle.into());
        // Left to themselves, the usual chains would take the steps of the rarer ones.
        let rare = ["rectangle-chain", "death-blossom", "kraken-fish,cell-forcing-chain"];
        let [one, two, three] = rare.map(|names| TechniqueSet::CLASSIC | names.parse().unwrap());
        let plain = TechniqueSet::up_to(Level::Hard) | Technique::Aic.into();
        let sets = [TechniqueSet::ALL, one, two, three, TechniqueSet::STANDARD];
        explainer.set_techniques(if index < 50 { sets[index as usize % 5] } else { plain });
        let explain = if index % 10 == 4 { Explainer::explain_short } else { Explainer::explain };
        let mut position = start.clone();
        for step in explain(&mut explainer, &start).unwrap().steps {
            if (Reader { position: &position }).step(step.technique, &step.text) {
                seen.insert(step.technique);
            }
            position = step.apply(&position).unwrap();
        }
    }
    let wanted = "y-wing,w-wing,skyscraper,xy-chain,forcing-chain,aic,grouped-aic,als-xz,\
        death-blossom,rectangle-chain,kraken-fish,cell-forcing-chain";
    let wanted: TechniqueSet = wanted.parse().unwrap();
    assert_eq!(wanted - seen.into_iter().collect(), TechniqueSet::EMPTY);
}
