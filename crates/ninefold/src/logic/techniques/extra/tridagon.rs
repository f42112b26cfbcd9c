//! The tridagon: twelve cells in four boxes that three digits cannot fill.
//!
//! Each box has three of the cells, one in each of its rows and columns. Two boxes side by side must
//! run through the three digits in the same rotation, and a box whose cells slant one way keeps the
//! rotation from its rows to its columns, while the other slant reverses it. So an odd number of
//! reversals cannot go round four boxes. Some cell must take another digit: a guardian.

use super::branches::{Branches, Implications};
use super::nine::{self, is_nine_by_nine};
use crate::logic::techniques::shortlist::Shortlist;
use crate::logic::{
    Board, CandidateId, CellSet, DigitMask, Effect, Flow, GO_ON, Pattern, Role, Sink, StepBuilder,
    Workspace,
};

const MOST_GUARDIAN_CELLS: usize = 3;
/// The most guardians that are each followed by a chain.
const MOST_GUARDIANS: usize = 4;

pub(crate) fn tridagon<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    if !is_nine_by_nine(board) {
        return GO_ON;
    }
    let (shapes, mut found) = (shapes(board), Shortlist::new());
    for &shape in &shapes {
        found.offer(0, &shape.effect(board), || Tridagon { shape, branches: None });
    }
    if found.len() == 0 && !shapes.is_empty() {
        Implications::of_each(board, |implied| {
            let is_ruled_out = |it: CandidateId| implied.ruled_out(it.digit).contains(it.cell);
            for &shape in &shapes {
                let guardians = || shape.guardians(board);
                if guardians().count() <= MOST_GUARDIANS && guardians().all(is_ruled_out) {
                    let pattern =
                        || Tridagon { shape, branches: Some(implied.branches(guardians())) };
                    found.offer(implied.length(guardians()), &implied.effect(), pattern);
                }
            }
        });
    }
    found.report(sink)
}

#[derive(Clone, Copy)]
struct Shape<S> {
    cells: S,
    digits: DigitMask,
}

fn shapes<S: CellSet>(board: &Board<S>) -> Vec<Shape<S>> {
    let mut shapes = Vec::new();
    for digits in (0..1 << 9).map(DigitMask::from_bits).filter(|digits| digits.len() == 3) {
        let others = board.digits().filter(|&digit| !digits.contains(digit));
        let guarded = others.fold(S::EMPTY, |all, digit| all | board.places(digit));
        let has_two = |&cell: &_| (board.candidates(cell) & digits).len() >= 2;
        let usable = S::of(board.open_cells().iter().filter(has_two));
        let pairs = [(0, 1), (0, 2), (1, 2)];
        for ((top, bottom), (left, right)) in
            pairs.into_iter().flat_map(|it| pairs.map(|c| (it, c)))
        {
            // The cells so far, and whether an odd number of their boxes reverse the rotation.
            let mut partial = vec![(S::EMPTY, false)];
            for (band, stack) in [(top, left), (top, right), (bottom, left), (bottom, right)] {
                let slants =
                    || slants::<S>(band, stack).filter(|(cells, _)| cells.is_within(usable));
                let longer = partial.iter().flat_map(|&(cells, is_odd)| {
                    slants().map(move |(more, reverses)| (cells | more, is_odd != reverses))
                });
                let is_near =
                    |(cells, _): &(S, bool)| !(*cells & guarded).has_more_than(MOST_GUARDIAN_CELLS);
                partial = longer.filter(is_near).collect();
            }
            let odd = partial.into_iter().filter(|&(cells, is_odd)| is_odd && cells.meets(guarded));
            shapes.extend(odd.map(|(cells, _)| Shape { cells, digits }));
        }
    }
    shapes
}

/// The six ways to take one cell from each row and column of a box, and whether they slant upwards.
fn slants<S: CellSet>(band: usize, stack: usize) -> impl Iterator<Item = (S, bool)> {
    (0..6).map(move |way| {
        let (shift, stride) = (way % 3, 1 + way / 3);
        let cell = |row: usize| nine::cell(3 * band + row, 3 * stack + (shift + stride * row) % 3);
        (S::of((0..3).map(cell)), stride == 2)
    })
}

impl<S: CellSet> Shape<S> {
    fn guardians(self, board: &Board<S>) -> impl Iterator<Item = CandidateId> {
        self.cells.iter().flat_map(move |cell| {
            (board.candidates(cell) - self.digits).iter().map(move |it| CandidateId::new(cell, it))
        })
    }

    /// What every guardian rules out at once.
    fn effect(self, board: &Board<S>) -> Effect<S> {
        let mut effect = Effect::default();
        let cells = S::of(self.guardians(board).map(|guardian| guardian.cell));
        if cells.only().is_some() {
            self.digits.iter().for_each(|it| effect.eliminate(it, cells & board.places(it)));
        } else if let Some(digit) = (board.candidates_in(cells) - self.digits).only() {
            effect.eliminate(digit, board.geometry().common_peers(cells) & board.places(digit));
        }
        effect
    }
}

struct Tridagon<S> {
    shape: Shape<S>,
    branches: Option<Branches>,
}

impl<S: CellSet> Pattern<S> for Tridagon<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let (board, Shape { cells, digits }) = (step.board, self.shape);
        step.mark_digits(digits, cells, Role::Base);
        let guarded = S::of(self.shape.guardians(board).map(|guardian| guardian.cell));
        let others = board.candidates_in(guarded) - digits;
        step.mark_digits(others, guarded, Role::Fin);
        let cases = self.branches.as_ref().map(|branches| branches.tell(step, Role::Fin));
        format!(
            "{} lie three to a box, one in each of its rows and columns. In three of the boxes they \
             slant one way and in the fourth the other, so {} cannot fill them all: going round the \
             four boxes would reverse the order of those digits. So {} takes {}{} {}.",
            step.cells(cells, "and"),
            step.digits(digits, "and"),
            step.cells(guarded, "or"),
            step.digits(others, "or"),
            cases.map_or(", and".into(), |cases| format!(".{cases} In every case,")),
            step.conclusion(),
        )
    }
}
