//! Death blossom: whichever value a stem cell takes, it locks one of several sets, its petals.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::naming::{are_nested, introduce, name};
use crate::board::Digit;
use crate::cancel::Cancel;
use crate::logic::links::{AlmostLockedSets, NodeId};
use crate::logic::techniques::shortlist::Shortlist;
use crate::logic::{
    Board, CandidateId, CellId, CellSet, DigitMask, Effect, Flow, Pattern, Role, Sink, StepBuilder,
    poll,
};

/// The most blossoms that are kept for one stem while they still lack petals.
const MOST_UNFINISHED: usize = 512;

pub(super) fn blossoms<S: CellSet>(
    board: &Board<S>,
    sets: &AlmostLockedSets<S>,
    cancel: &Cancel,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (garden, mut found) = (Garden::new(board, sets), Shortlist::new());
    for stem in board.open_cells().iter() {
        poll(cancel)?;
        for blossom in garden.on_stem(stem, |_| true) {
            let mut effect = Effect::default();
            blossom.targets.iter().for_each(|&(digit, cells)| effect.eliminate(digit, cells));
            found.offer(blossom.cost(), &effect, || blossom);
        }
    }
    found.report(sink)
}

/// A board, and the petals that it offers.
struct Garden<'a, S: CellSet> {
    board: &'a Board<'a, S>,
    sets: &'a AlmostLockedSets<S>,
    /// The sets that lose a digit to each candidate, by cell and then digit.
    petals: Vec<Vec<NodeId>>,
}

impl<'a, S: CellSet> Garden<'a, S> {
    fn new(board: &'a Board<'a, S>, sets: &'a AlmostLockedSets<S>) -> Self {
        let mut petals = vec![Vec::new(); board.geometry().candidate_count()];
        for id in 0..sets.graph.node_count() as NodeId {
            let node = sets.graph.node(id);
            for stem in node.sees.iter() {
                petals[CandidateId::new(stem, node.digit).index(board.geometry().size())].push(id);
            }
        }
        Self { board, sets, petals }
    }

    /// The blossoms on `stem` that `may_grow` at each petal, the smallest first.
    fn on_stem(&'a self, stem: CellId, may_grow: fn(&Blossom<S>) -> bool) -> Vec<Blossom<'a, S>> {
        let (size, values) = (self.board.geometry().size(), self.board.candidates(stem));
        let choices = |value: Digit| {
            let nodes = self.petals[CandidateId::new(stem, value).index(size)].iter();
            nodes.flat_map(|&node| self.sets.owners(node)).copied()
        };
        let targets = common_targets(self.board, self.sets, values, choices);
        if values.len() < 2 || targets.is_empty() {
            return Vec::new();
        }
        let bud = Blossom { garden: self, stem, petals: SmallVec::new(), targets };
        values
            .iter()
            .fold(vec![bud], |blossoms, value| grow(&blossoms, value, choices(value), may_grow))
    }
}

/// Some places of some digits, in rising order of digit.
type Targets<S> = SmallVec<[(Digit, S); 2]>;

/// The candidates that some petal of each of `values` eliminates. For most stems there are none.
fn common_targets<S: CellSet, I: Iterator<Item = usize>>(
    board: &Board<S>,
    sets: &AlmostLockedSets<S>,
    values: DigitMask,
    choices: impl Fn(Digit) -> I,
) -> Targets<S> {
    let mut targets: Targets<S> =
        board.digits().map(|digit| (digit, board.places(digit))).collect();
    for value in values.iter() {
        let mut seen = S::PerDigit::default();
        for &id in choices(value).flat_map(|set| sets.nodes_of(set)) {
            let node = sets.graph.node(id);
            seen[node.digit.index()] |= node.sees;
        }
        targets.retain(|(digit, cells)| {
            *cells &= seen[digit.index()];
            *digit != value && !cells.is_empty()
        });
        if targets.is_empty() {
            break;
        }
    }
    targets
}

/// Gives each blossom a petal for `value`, and keeps the smallest blossom for each set of targets.
fn grow<'a, S: CellSet>(
    blossoms: &[Blossom<'a, S>],
    value: Digit,
    choices: impl Iterator<Item = usize>,
    may_grow: fn(&Blossom<S>) -> bool,
) -> Vec<Blossom<'a, S>> {
    let (mut grown, mut places) = (Vec::<Blossom<S>>::new(), FxHashMap::default());
    for set in choices {
        for blossom in
            blossoms.iter().filter_map(|blossom| blossom.with_petal(value, set)).filter(may_grow)
        {
            let place = *places.entry(blossom.targets.clone()).or_insert(grown.len());
            match grown.get_mut(place) {
                Some(kept) if kept.cost() <= blossom.cost() => {}
                Some(kept) => *kept = blossom,
                None => grown.push(blossom),
            }
        }
    }
    grown.sort_by_key(Blossom::cost);
    grown.truncate(MOST_UNFINISHED);
    grown
}

struct Blossom<'a, S: CellSet> {
    garden: &'a Garden<'a, S>,
    stem: CellId,
    /// Values of the stem, each with the set that it locks.
    petals: SmallVec<[(Digit, usize); 4]>,
    targets: Targets<S>,
}

impl<S: CellSet> Blossom<'_, S> {
    fn cost(&self) -> usize {
        self.petals.iter().map(|&(_, set)| 1 + self.garden.sets.all[set].size).sum()
    }

    fn is_nested(&self) -> bool {
        are_nested(self.petals.iter().map(|&(_, set)| self.garden.sets.all[set].cells))
    }

    /// A blossom on any stem that eliminates as much, with no petal inside another.
    fn plainer(&self) -> Option<Self> {
        let covers = |other: &Self| {
            self.targets.iter().all(|&(digit, cells)| {
                other.targets.iter().any(|own| own.0 == digit && cells.is_within(own.1))
            })
        };
        let stems = self.garden.board.open_cells().iter();
        let plain = stems.flat_map(|stem| self.garden.on_stem(stem, |it| !it.is_nested()));
        let plainest = plain.filter(covers).min_by_key(Self::cost)?;
        Some(Self { targets: self.targets.clone(), ..plainest })
    }

    /// The blossom with one more petal, if it still eliminates anything.
    fn with_petal(&self, value: Digit, set: usize) -> Option<Self> {
        let targets: Targets<S> = (self.targets.iter())
            .filter(|&&(digit, _)| self.garden.sets.all[set].digits.contains(digit))
            .map(|&(digit, cells)| (digit, cells & self.garden.sets.part(set, digit).sees))
            .filter(|(_, cells)| !cells.is_empty())
            .collect();
        if targets.is_empty() {
            return None;
        }
        let petals = self.petals.iter().copied().chain([(value, set)]).collect();
        Some(Self { petals, targets, ..*self })
    }
}

impl<S: CellSet> Pattern<S> for Blossom<'_, S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        if self.is_nested()
            && let Some(plainer) = self.plainer()
        {
            return plainer.describe(step);
        }
        let (stem, values) = (S::single(self.stem), step.board.candidates(self.stem));
        step.mark_digits(values, stem, Role::Pivot);
        let mut members = Vec::new();
        let mut cases = Vec::new();
        for &(value, set) in &self.petals {
            if !members.contains(&set) {
                members.push(set);
            }
            let lost = self.garden.sets.part(set, value).digit_and_cells();
            step.weak_link((value, stem), lost);
            for &(digit, _) in &self.targets {
                step.strong_link(lost, self.garden.sets.part(set, digit).digit_and_cells());
                step.rest_link_on_set(self.garden.sets.all[set].cells);
            }
            let petal = name(members.iter().take_while(|&&member| member != set).count());
            let sight = step.sight(stem, lost.1);
            cases.push(format!("if it is {0}, set {petal} loses {0}{sight}", step.digit(value)));
        }
        let petals =
            members.iter().fold(S::EMPTY, |all, &set| all | self.garden.sets.all[set].cells);
        let sets = introduce(step, members.iter().map(|&set| &self.garden.sets.all[set]));
        format!(
            "{sets} {} is {}: {}. Whichever set loses a digit must hold {}. In every case, {}.",
            step.cell(self.stem),
            step.digits(values, "or"),
            cases.join("; "),
            step.digits(self.targets.iter().map(|&(digit, _)| digit).collect(), "and"),
            step.conclusion_seeing_each(|digit| petals & step.board.places(digit)),
        )
    }
}
