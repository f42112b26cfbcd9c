//! Why an assumption fails, line by line.

use crate::logic::clues::digits::Masks;
use crate::logic::clues::network::Network;
use crate::logic::clues::notes::lose;
use crate::logic::clues::supposition::Need;
use crate::logic::clues::{Losses, Writer};
use crate::logic::words::{list, number};
use crate::logic::{Argument, Candidate, CandidateId, Consequence, Contradiction, Fact, Role};

/// Why `assumption` is false. Each line is used by a later one, or by the unmet need.
pub(super) struct Proof {
    pub assumption: CandidateId,
    /// The removals that it takes from the arguments around it.
    pub premises: Vec<CandidateId>,
    pub lines: Vec<Line>,
    pub unmet: Need,
    pub because: Vec<LostOption>,
}

pub(super) struct Line {
    pub reason: Reason,
    pub because: Vec<LostOption>,
}

pub(super) enum Reason {
    /// The candidate is the last option of the need.
    Forced(CandidateId, Need),
    /// A rule of the network, with `masks` in its cells, takes `losses` away.
    Narrowed {
        rule: usize,
        masks: Masks,
        losses: Losses,
    },
    Refuted(Box<Proof>),
}

/// A candidate that is gone, and the placement that it was lost to, if it was.
pub(super) struct LostOption {
    pub candidate: CandidateId,
    pub to: Option<CandidateId>,
}

fn fact(writer: &Writer, CandidateId { cell, digit }: CandidateId, holds: bool) -> Fact {
    Fact { candidate: Candidate { cell: writer.cell(cell), digit }, holds }
}

impl Proof {
    /// How much there is to read. A line about a clue asks more of the reader than a single does.
    pub(super) fn size(&self) -> usize {
        let of_line = |line: &Line| match &line.reason {
            Reason::Forced(..) => 2,
            Reason::Narrowed { .. } => 3,
            Reason::Refuted(inner) => 2 + inner.size(),
        };
        self.lines.iter().map(of_line).sum()
    }

    pub(super) fn describe(&self, writer: &mut Writer, network: &Network) -> String {
        let argument = self.argument(writer, network);
        let trials =
            self.lines.iter().filter(|line| matches!(line.reason, Reason::Refuted(_))).count();
        let work =
            [(argument.consequences.len() - trials, "forced move"), (trials, "further trial")];
        let counted = |&(count, noun): &(usize, &str)| {
            format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
        };
        let after = match list(work.iter().filter(|work| work.0 > 0).map(counted), "and") {
            work if work.is_empty() => "That".into(),
            work => format!("After {work}, that"),
        };
        let (start, unmet) = (argument.text.clone(), writer.unmet(&self.unmet, Some(network)));
        writer.argue(argument);
        format!("{start} {after} leaves {unmet}. So {}.", writer.conclusion())
    }

    fn argument(&self, writer: &mut Writer, network: &Network) -> Argument {
        let text = writer.suppose(self.assumption.cell, self.assumption.digit.into());
        let mut consequences: Vec<Consequence> = Vec::new();
        for (at, line) in self.lines.iter().enumerate() {
            let consequence = line.consequence(writer, network);
            match consequences.last_mut() {
                Some(last) if line.is_said_by(&self.lines[at - 1]) => {
                    last.also.push(consequence.fact)
                }
                _ => consequences.push(consequence),
            }
        }
        let mut cells: Vec<_> =
            self.because.iter().map(|lost| writer.cell(lost.candidate.cell)).collect();
        cells.sort_unstable();
        cells.dedup();
        let (because, reasons) = reasons(writer, &self.because);
        let end = format!("That leaves {}{reasons}.", writer.unmet(&self.unmet, Some(network)));
        let contradiction = Some(Contradiction { cells, because, text: end });
        Argument {
            assumption: fact(writer, self.assumption, true),
            text,
            consequences,
            contradiction,
        }
    }
}

impl Line {
    /// Whether it fills a cell that the line `before` it has already left with one digit.
    fn is_said_by(&self, before: &Self) -> bool {
        let (Reason::Forced(_, Need::Cell(_)), Reason::Narrowed { losses, .. }) =
            (&self.reason, &before.reason)
        else {
            return false;
        };
        let is_taken = |it: &CandidateId| {
            losses.iter().any(|&(cell, lost)| cell == it.cell && lost.contains(it.digit))
        };
        self.because.iter().all(|lost| is_taken(&lost.candidate))
    }

    fn consequence(&self, writer: &mut Writer, network: &Network) -> Consequence {
        let is_drawing = writer.is_drawing;
        // An inner argument would cover the outer one with marks of its own.
        writer.is_drawing &= !matches!(self.reason, Reason::Refuted(_));
        let (because, reasons) = reasons(writer, &self.because);
        let (facts, text, argument) = match &self.reason {
            Reason::Forced(placed, need) => {
                writer.mark(placed.cell, placed.digit.into(), Role::On);
                let last = match need {
                    Need::Digit(house, _) => {
                        format!("the last place for it in {}", writer.house_name(*house))
                    }
                    _ => "its last candidate".into(),
                };
                let (cell, digit) = (writer.cell(placed.cell), writer.or(placed.digit.into()));
                (
                    vec![fact(writer, *placed, true)],
                    format!("Then {cell} is {digit}, {last}{reasons}."),
                    None,
                )
            }
            Reason::Narrowed { rule, masks, losses } => {
                let text = format!(
                    "Then, {}{reasons}.",
                    writer.by_rule(network.rule(*rule), masks, losses)
                );
                let lost = losses.iter().flat_map(|&(cell, lost)| {
                    lost.iter().map(move |digit| CandidateId::new(cell, digit))
                });
                (lost.map(|candidate| fact(writer, candidate, false)).collect(), text, None)
            }
            Reason::Refuted(inner) => {
                let (argument, CandidateId { cell, digit }) =
                    (inner.argument(writer, network), inner.assumption);
                writer.is_drawing = is_drawing;
                writer.mark(cell, digit.into(), Role::Off);
                let text = format!("So {} is not {}.", writer.cell(cell), writer.or(digit.into()));
                (vec![fact(writer, inner.assumption, false)], text, Some(Box::new(argument)))
            }
        };
        Consequence { fact: facts[0], also: facts[1..].to_vec(), because, text, argument }
    }
}

/// The facts that removed `options`, and `, because r1c1 is 5 and r2c2 is not 3 or 4`.
fn reasons(writer: &mut Writer, options: &[LostOption]) -> (Vec<Fact>, String) {
    let (mut placed, mut denied, mut sights) = (Vec::new(), Losses::new(), Vec::new());
    for &LostOption { candidate, to } in options {
        let Some(to) = to else {
            lose(&mut denied, candidate.cell, candidate.digit.into());
            continue;
        };
        if to.cell != candidate.cell {
            writer.mark(candidate.cell, candidate.digit.into(), Role::Off);
            writer.link(to, candidate.cell);
            sights.push([candidate.cell, to.cell]);
        }
        if !placed.contains(&to) {
            placed.push(to);
        }
    }
    let mut facts: Vec<Fact> = placed.iter().map(|&it| fact(writer, it, true)).collect();
    let mut clauses: Vec<String> = placed
        .iter()
        .map(|it| format!("{} is {}", writer.cell(it.cell), writer.or(it.digit.into())))
        .collect();
    for &(cell, digits) in &denied {
        facts.extend(digits.iter().map(|digit| fact(writer, CandidateId::new(cell, digit), false)));
        clauses.push(format!("{} is not {}", writer.cell(cell), writer.or(digits)));
    }
    let words = if clauses.is_empty() {
        String::new()
    } else {
        format!(", because {}{}", list(clauses, "and"), writer.sights(&sights))
    };
    (facts, words)
}
