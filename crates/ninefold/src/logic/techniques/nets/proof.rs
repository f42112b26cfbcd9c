//! The argument that an assumption breaks a rule, and how it is drawn and told.

use smallvec::SmallVec;

use crate::board::Digit;
use crate::logic::words::{list, number};
use crate::logic::{
    Argument, Board, CandidateId, CellId, CellSet, Consequence, Contradiction, Fact, HouseId,
    Pattern, Role, StepBuilder,
};

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    pub(super) candidate: CandidateId,
    pub(super) holds: bool,
}

impl Claim {
    fn fact<S: CellSet>(self, step: &StepBuilder<S>) -> Fact {
        step.fact(self.candidate, self.holds)
    }

    fn text<S: CellSet>(self, step: &StepBuilder<S>) -> String {
        let is = if self.holds { "is" } else { "is not" };
        format!("{} {is} {}", step.cell(self.candidate.cell), step.digit(self.candidate.digit))
    }
}

/// That a cell needs a digit, or that a house needs this digit.
#[derive(Clone, Copy, Debug)]
pub(super) enum Requirement {
    Cell(CellId),
    House(HouseId, Digit),
}

impl Requirement {
    /// The candidates that would satisfy it, before any assumption.
    pub(super) fn options<S: CellSet>(self, board: &Board<S>) -> SmallVec<[CandidateId; 9]> {
        match self {
            Self::Cell(cell) => {
                board.candidates(cell).iter().map(|digit| CandidateId { cell, digit }).collect()
            }
            Self::House(house, digit) => {
                let places = board.places(digit) & board.geometry().house(house);
                places.iter().map(|cell| CandidateId::new(cell, digit)).collect()
            }
        }
    }

    fn broken_text<S: CellSet>(self, step: &StepBuilder<S>) -> String {
        match self {
            Self::Cell(cell) => format!("{} has no candidate left", step.cell(cell)),
            Self::House(house, digit) => {
                format!("{} has no place left in {}", step.digit(digit), step.house(house))
            }
        }
    }
}

#[derive(Debug)]
pub(super) enum Reason {
    Assumed,
    /// It is the last option of this requirement.
    Forced(Requirement),
    Refuted(Box<Proof>),
}

/// An option of a requirement, and what removed it.
#[derive(Debug)]
pub(super) struct LostOption {
    pub(super) candidate: CandidateId,
    pub(super) cause: Claim,
}

#[derive(Debug)]
pub(super) struct Inference {
    pub(super) claim: Claim,
    pub(super) reason: Reason,
    pub(super) losses: Vec<LostOption>,
}

/// Why `assumption` is false. Each inference is used by a later one, or by the broken requirement.
#[derive(Debug)]
pub(super) struct Proof {
    pub(super) assumption: CandidateId,
    /// What it takes from the arguments around it, each with its place among the trial's events.
    pub(super) premises: Vec<(usize, Claim)>,
    pub(super) inferences: Vec<Inference>,
    pub(super) broken: Requirement,
    pub(super) losses: Vec<LostOption>,
}

impl Proof {
    /// How much there is to read: one for each option that is ruled out, inner proofs included.
    pub(super) fn size(&self) -> usize {
        let of_inference = |inference: &Inference| match &inference.reason {
            Reason::Refuted(inner) => 1 + inner.size(),
            _ => inference.losses.len(),
        };
        self.losses.len() + self.inferences.iter().map(of_inference).sum::<usize>()
    }

    fn inner(&self) -> impl Iterator<Item = &Self> {
        self.inferences.iter().filter_map(|inference| match &inference.reason {
            Reason::Refuted(inner) => Some(&**inner),
            _ => None,
        })
    }

    fn argument<S: CellSet>(&self, step: &StepBuilder<S>) -> Argument {
        let assumption = Claim { candidate: self.assumption, holds: true };
        let mut cells: Vec<_> =
            self.losses.iter().map(|loss| step.cell(loss.candidate.cell)).collect();
        cells.dedup();
        let (broken, why) = (self.broken.broken_text(step), reasons(step, &self.losses));
        let contradiction = Contradiction {
            cells,
            because: causes(step, &self.losses),
            text: format!("Now {broken}{why}."),
        };
        Argument {
            assumption: assumption.fact(step),
            text: format!("Suppose {}.", assumption.text(step)),
            consequences: self
                .inferences
                .iter()
                .map(|inference| inference.consequence(step))
                .collect(),
            contradiction: Some(contradiction),
        }
    }

    /// Draws the outermost argument only: inner ones would cover it with marks of their own.
    fn draw<S: CellSet>(&self, step: &mut StepBuilder<S>) {
        step.mark(self.assumption.digit, S::single(self.assumption.cell), Role::Pivot);
        for Inference { claim, losses, .. } in &self.inferences {
            draw_losses(step, losses);
            let role = if claim.holds { Role::On } else { Role::Off };
            step.mark(claim.candidate.digit, S::single(claim.candidate.cell), role);
            if let [only] = &losses[..] {
                step.strong_link(only.candidate.node(), claim.candidate.node());
            }
        }
        draw_losses(step, &self.losses);
        if let Requirement::House(house, _) = self.broken {
            step.mark_house(house, Role::Cover);
        }
    }
}

impl Inference {
    fn consequence<S: CellSet>(&self, step: &StepBuilder<S>) -> Consequence {
        let (fact, claim) = (self.claim.fact(step), self.claim.text(step));
        let last = match &self.reason {
            Reason::Refuted(inner) => {
                return Consequence {
                    fact,
                    also: Vec::new(),
                    because: inner.premises.iter().map(|(_, claim)| claim.fact(step)).collect(),
                    text: format!("So {claim}."),
                    argument: Some(Box::new(inner.argument(step))),
                };
            }
            Reason::Forced(Requirement::House(house, _)) => {
                format!("the last place for it in {}", step.house(*house))
            }
            Reason::Forced(Requirement::Cell(_)) | Reason::Assumed => "its last candidate".into(),
        };
        let text = format!("Then {claim}, {last}{}.", reasons(step, &self.losses));
        Consequence {
            fact,
            also: Vec::new(),
            because: causes(step, &self.losses),
            text,
            argument: None,
        }
    }
}

fn draw_losses<S: CellSet>(step: &mut StepBuilder<S>, losses: &[LostOption]) {
    for LostOption { candidate, cause } in losses {
        step.mark(candidate.digit, S::single(candidate.cell), Role::Off);
        if cause.holds {
            step.weak_link(cause.candidate.node(), candidate.node());
        }
    }
}

/// The claims that caused `losses`, each once.
fn distinct_causes(losses: &[LostOption]) -> impl Iterator<Item = Claim> {
    let is_first = |&(at, loss): &(usize, &LostOption)| {
        losses[..at].iter().all(|earlier| earlier.cause.candidate != loss.cause.candidate)
    };
    losses.iter().enumerate().filter(is_first).map(|(_, loss)| loss.cause)
}

fn causes<S: CellSet>(step: &StepBuilder<S>, losses: &[LostOption]) -> Vec<Fact> {
    distinct_causes(losses).map(|claim| claim.fact(step)).collect()
}

/// `, because r1c1 is 5 and r2c2 is not 3`.
fn reasons<S: CellSet>(step: &StepBuilder<S>, losses: &[LostOption]) -> String {
    if losses.is_empty() {
        return String::new();
    }
    let claims = list(distinct_causes(losses).map(|claim| claim.text(step)), "and");
    let by_placing = losses.iter().filter(|loss| loss.cause.holds);
    let sights = by_placing.map(|loss| (loss.candidate.cell, S::single(loss.cause.candidate.cell)));
    format!(", because {claims}{}", step.sights(sights))
}

impl<S: CellSet> Pattern<S> for Proof {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        self.draw(step);
        let argument = self.argument(step);
        let counted = |count: usize, noun: &str| {
            format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
        };
        let trials = self.inner().count();
        let work = [(self.inferences.len() - trials, "forced cell"), (trials, "further trial")];
        let work = work.iter().filter(|work| work.0 > 0).map(|&(count, noun)| counted(count, noun));
        let after = match list(work, "and") {
            work if work.is_empty() => "Then".into(),
            work => format!("After {work},"),
        };
        let (start, broken) = (argument.text.clone(), self.broken.broken_text(step));
        step.argue(argument);
        format!("{start} {after} {broken}. So {}.", step.conclusion())
    }
}
