//! Death blossom: whichever value a stem cell takes, it locks one of several sets, its petals.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::naming::{introduce, name};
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
    let size = board.geometry().size();
    // The sets that lose a digit to each candidate, by cell and then digit.
    let mut petals = vec![Vec::new(); board.geometry().candidate_count()];
    for id in 0..sets.graph.node_count() as NodeId {
        let node = sets.graph.node(id);
        for stem in node.sees.iter() {
            petals[CandidateId::new(stem, node.digit).index(size)].push(id);
        }
    }
    let mut found = Shortlist::new();
    for stem in board.open_cells().iter() {
        poll(cancel)?;
        let values = board.candidates(stem);
        let choices = |value: Digit| {
            let nodes = petals[CandidateId::new(stem, value).index(size)].iter();
            nodes.flat_map(|&node| sets.owners(node)).copied()
        };
        let targets = common_targets(board, sets, values, choices);
        if values.len() < 2 || targets.is_empty() {
            continue;
        }
        let mut blossoms = vec![Blossom { sets, stem, petals: SmallVec::new(), targets }];
        for value in values.iter() {
            blossoms = grow(&blossoms, value, choices(value));
        }
        for blossom in blossoms {
            let mut effect = Effect::default();
            blossom.targets.iter().for_each(|&(digit, cells)| effect.eliminate(digit, cells));
            found.offer(blossom.cost(), &effect, || blossom);
        }
    }
    found.report(sink)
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
) -> Vec<Blossom<'a, S>> {
    let (mut grown, mut places) = (Vec::<Blossom<S>>::new(), FxHashMap::default());
    for set in choices {
        for blossom in blossoms.iter().filter_map(|blossom| blossom.with_petal(value, set)) {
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
    sets: &'a AlmostLockedSets<S>,
    stem: CellId,
    /// Values of the stem, each with the set that it locks.
    petals: SmallVec<[(Digit, usize); 4]>,
    targets: Targets<S>,
}

impl<S: CellSet> Blossom<'_, S> {
    fn cost(&self) -> usize {
        self.petals.iter().map(|&(_, set)| 1 + self.sets.all[set].size).sum()
    }

    /// The blossom with one more petal, if it still eliminates anything.
    fn with_petal(&self, value: Digit, set: usize) -> Option<Self> {
        let targets: Targets<S> = (self.targets.iter())
            .filter(|&&(digit, _)| self.sets.all[set].digits.contains(digit))
            .map(|&(digit, cells)| (digit, cells & self.sets.part(set, digit).sees))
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
        let (stem, values) = (S::single(self.stem), step.board.candidates(self.stem));
        step.mark_digits(values, stem, Role::Pivot);
        let mut members = Vec::new();
        let mut cases = Vec::new();
        for &(value, set) in &self.petals {
            if !members.contains(&set) {
                members.push(set);
            }
            let lost = self.sets.part(set, value).digit_and_cells();
            step.weak_link((value, stem), lost);
            for &(digit, _) in &self.targets {
                step.strong_link(lost, self.sets.part(set, digit).digit_and_cells());
                step.rest_link_on_set(self.sets.all[set].cells);
            }
            let petal = name(members.iter().take_while(|&&member| member != set).count());
            let sight = step.sight(stem, lost.1);
            cases.push(format!("if it is {0}, set {petal} loses {0}{sight}", step.digit(value)));
        }
        let petals = members.iter().fold(S::EMPTY, |all, &set| all | self.sets.all[set].cells);
        let sets = introduce(step, members.iter().map(|&set| &self.sets.all[set]));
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
