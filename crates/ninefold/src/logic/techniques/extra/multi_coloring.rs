//! Multi-coloring: two clusters of one digit, as in simple coloring, that see each other.

use crate::board::Digit;
use crate::logic::links::conjugate_pairs;
use crate::logic::techniques::coloring::{draw_cluster, next_cluster};
use crate::logic::techniques::shortlist::Shortlist;
use crate::logic::{Board, CellSet, Effect, Flow, Pattern, Sink, StepBuilder, Workspace};

/// Each way to take one colour of the first cluster and one of the second. A colour's opposite is its
/// number with the lowest bit turned over.
const PAIRINGS: [[usize; 2]; 4] = [[0, 2], [0, 3], [1, 2], [1, 3]];

pub(crate) fn multi_coloring<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (masks, mut found) = (work.masks.of(board), Shortlist::new());
    for digit in board.open_digits() {
        let mut pairs =
            conjugate_pairs(board, masks, digit).map(|(_, cells)| S::of(cells)).collect();
        let clusters: Vec<[S; 2]> = std::iter::from_fn(|| next_cluster(&mut pairs)).collect();
        for (at, &[a, b]) in clusters.iter().enumerate() {
            for &[c, d] in &clusters[at + 1..] {
                let colours = [a, b, c, d];
                for (verdict, targets) in verdicts(board, digit, colours) {
                    let mut effect = Effect::default();
                    effect.eliminate(digit, targets);
                    let pattern = Clusters { digit, colours, verdict };
                    found.offer((a | b | c | d).len(), &effect, || pattern);
                }
            }
        }
    }
    found.report(sink)
}

/// What two clusters show, with the places that the digit loses by it.
fn verdicts<S: CellSet>(board: &Board<S>, digit: Digit, colours: [S; 4]) -> Vec<(Verdict, S)> {
    let sees = colours.map(|cells| board.geometry().all_peers(cells));
    let clash = |&[one, other]: &[usize; 2]| sees[one].meets(colours[other]);
    let targets =
        |&[one, other]: &[usize; 2]| board.places(digit) & sees[one ^ 1] & sees[other ^ 1];
    let is_false = |&own: &usize| clash(&[own, own ^ 2]) && clash(&[own, own ^ 3]);
    let mut verdicts: Vec<_> =
        (0..4).filter(is_false).map(|own| (Verdict::False(own), colours[own])).collect();
    let clashes: Vec<_> =
        PAIRINGS.into_iter().filter(|it| clash(it) && !targets(it).is_empty()).collect();
    verdicts.extend(clashes.iter().map(|it| (Verdict::Clashes(vec![*it]), targets(it))));
    let all = clashes.iter().fold(S::EMPTY, |all, it| all | targets(it));
    verdicts.push((Verdict::Clashes(clashes), all));
    verdicts
}

enum Verdict {
    /// This colour sees both of the other cluster.
    False(usize),
    /// In each pair the colours see each other, so one of their opposites is true.
    Clashes(Vec<[usize; 2]>),
}

struct Clusters<S> {
    digit: Digit,
    /// Two of one cluster, then two of another.
    colours: [S; 4],
    verdict: Verdict,
}

impl<S: CellSet> Clusters<S> {
    /// Draws that two colours exclude each other, and names two cells that do.
    fn clash(&self, step: &mut StepBuilder<S>, pair: [usize; 2]) -> String {
        let (geometry, [own, other]) = (step.board.geometry(), pair.map(|it| self.colours[it]));
        let first_of = |cells: S| S::of(cells.first());
        let one = first_of(own & geometry.all_peers(other));
        let seen = first_of(other & geometry.all_peers(one));
        step.weak_link((self.digit, one), (self.digit, seen));
        format!("{} sees {}{}", step.cells(one, ""), step.cells(seen, ""), step.sight(one, seen))
    }

    fn verdict(&self, step: &mut StepBuilder<S>) -> String {
        let clashes = match &self.verdict {
            &Verdict::False(own) => {
                let [one, other] = [2, 3].map(|it| self.clash(step, [own, own ^ it]));
                let (group, conclusion) = (own + 1, step.conclusion());
                return format!(
                    "{one}, and {other}, so group {group} fits neither of the other two. So \
                     {conclusion}."
                );
            }
            Verdict::Clashes(clashes) => clashes,
        };
        let (mut text, mut seen) = (String::new(), S::EMPTY);
        for &pair in clashes {
            let ([one, other], [left, right]) =
                (pair.map(|it| it + 1), pair.map(|it| (it ^ 1) + 1));
            seen |= self.colours[left - 1] | self.colours[right - 1];
            text += &format!(
                "{}, so groups {one} and {other} are not both right, and group {left} or {right} \
                 is. ",
                self.clash(step, pair)
            );
        }
        format!("{text}So {}.", step.conclusion_seeing(seen))
    }
}

impl<S: CellSet> Pattern<S> for Clusters<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let [a, b, c, d] = self.colours;
        draw_cluster(step, self.digit, [a, b], 0);
        draw_cluster(step, self.digit, [c, d], 2);
        let [one, two, three, four] = self.colours.map(|cells| step.cells(cells, "and"));
        let (digit, verdict) = (step.digit(self.digit), self.verdict(step));
        format!(
            "Following the houses with two places for {digit}, it is in group 1 ({one}) or else in \
             group 2 ({two}). It is also in group 3 ({three}) or else in group 4 ({four}). {verdict}"
        )
    }
}
