//! 3D Medusa: coloring through cells with two candidates as well, and so over several digits.

use crate::logic::techniques::shortlist::Shortlist;
use crate::logic::words::list;
use crate::logic::{
    Board, CandidateId, CellId, CellSet, Effect, Flow, Pattern, Role, Sink, StepBuilder, Workspace,
};

pub(crate) fn medusa<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (mut found, mut done) = (Shortlist::new(), S::EMPTY);
    // A cluster with no such cell is simple coloring.
    for cell in board.cells_with::<2>().iter() {
        let Some(digit) = board.candidates(cell).first() else { continue };
        if done.contains(cell) {
            continue;
        }
        let cluster = Cluster::around(board, CandidateId::new(cell, digit));
        done |= S::of(cluster.colours.iter().flatten().map(|candidate| candidate.cell));
        for (verdict, effect) in cluster.conclusions(board) {
            let pattern = || Medusa { cluster: cluster.clone(), verdict };
            found.offer(cluster.links.len(), &effect, pattern);
        }
    }
    found.report(sink)
}

/// All candidates of one colour are true, and all of the other false.
#[derive(Clone)]
struct Cluster {
    colours: [Vec<CandidateId>; 2],
    links: Vec<[CandidateId; 2]>,
}

#[derive(Clone, Copy)]
enum Verdict {
    /// These two candidates of this colour exclude each other.
    Clash(usize, [CandidateId; 2]),
    /// This colour would leave the cell with no candidate.
    Empties(usize, CellId),
    /// The targets are excluded by both colours.
    Traps,
}

impl Cluster {
    fn around<S: CellSet>(board: &Board<S>, start: CandidateId) -> Self {
        let mut cluster = Self { colours: [vec![start], Vec::new()], links: Vec::new() };
        let (mut queue, mut next) = (vec![(start, 0)], 0);
        while let Some(&(candidate, colour)) = queue.get(next) {
            for (partner, _) in super::branches::only_alternatives(board, candidate) {
                if queue.iter().all(|&(known, _)| known != partner) {
                    queue.push((partner, 1 - colour));
                    cluster.colours[1 - colour].push(partner);
                    cluster.links.push([candidate, partner]);
                }
            }
            next += 1;
        }
        cluster.colours.iter_mut().for_each(|colour| colour.sort_unstable());
        cluster
    }

    fn conclusions<S: CellSet>(&self, board: &Board<S>) -> Vec<(Verdict, Effect<S>)> {
        let excluded = self.colours.each_ref().map(|colour| excluded_by(board, colour));
        let mut conclusions = Vec::new();
        for (number, colour) in self.colours.iter().enumerate() {
            let pairs =
                colour.iter().flat_map(|&one| colour.iter().map(move |&other| [one, other]));
            let clash = pairs.into_iter().find(|&[one, other]| exclude(board, one, other));
            let left = |digit| board.places(digit) - excluded[number][digit.index()];
            let emptied = board.digits().fold(board.open_cells(), |cells, it| cells - left(it));
            let verdict = (clash.map(|pair| Verdict::Clash(number, pair)))
                .or(emptied.first().map(|cell| Verdict::Empties(number, cell)));
            let mut effect = Effect::default();
            colour.iter().for_each(|it| effect.eliminate(it.digit, S::single(it.cell)));
            conclusions.extend(verdict.map(|verdict| (verdict, effect)));
        }
        if conclusions.is_empty() {
            let mut effect = Effect::default();
            for digit in board.digits() {
                effect.eliminate(digit, excluded[0][digit.index()] & excluded[1][digit.index()]);
            }
            conclusions.push((Verdict::Traps, effect));
        }
        conclusions
    }
}

fn exclude<S: CellSet>(board: &Board<S>, one: CandidateId, other: CandidateId) -> bool {
    if one.digit == other.digit {
        board.geometry().peers(one.cell).contains(other.cell)
    } else {
        one.cell == other.cell
    }
}

/// The places that each digit loses if all of `colour` are true.
fn excluded_by<S: CellSet>(board: &Board<S>, colour: &[CandidateId]) -> S::PerDigit {
    let mut excluded = S::PerDigit::default();
    for candidate in colour {
        for digit in board.digits() {
            let lost = if digit == candidate.digit {
                board.geometry().peers(candidate.cell)
            } else {
                S::single(candidate.cell)
            };
            excluded[digit.index()] |= lost & board.places(digit);
        }
    }
    excluded
}

struct Medusa {
    cluster: Cluster,
    verdict: Verdict,
}

impl<S: CellSet> Pattern<S> for Medusa {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        for (number, colour) in (0..).zip(&self.cluster.colours) {
            colour
                .iter()
                .for_each(|it| step.mark(it.digit, S::single(it.cell), Role::Group(number)));
        }
        for [from, to] in &self.cluster.links {
            step.strong_link(from.node(), to.node());
        }
        let name = |it: &CandidateId| format!("{} in {}", step.digit(it.digit), step.cell(it.cell));
        let [first, second] =
            self.cluster.colours.each_ref().map(|colour| list(colour.iter().map(name), "and"));
        let verdict = match self.verdict {
            Verdict::Clash(colour, [one, other]) => format!(
                "Group {} has both {} and {}{}, so it is false",
                colour + 1,
                name(&one),
                name(&other),
                step.link_sight(one.node(), other.node()),
            ),
            Verdict::Empties(colour, cell) => format!(
                "Group {} would leave nothing for {}, so it is false",
                colour + 1,
                step.cell(cell)
            ),
            Verdict::Traps => "A candidate that each group rules out is false either way".into(),
        };
        format!(
            "Following cells with two candidates and houses with two places for a digit, either \
             group 1 is all true ({first}), or group 2 is ({second}). {verdict}. So {}.",
            step.conclusion()
        )
    }
}
