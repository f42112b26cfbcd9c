//! The junior exocet: whichever two digits two base cells take, two target cells take the same.
//!
//! It is told here for a band of rows; the search also turns it on its side. The pattern was named
//! by champagne, and its rules were set down by David P. Bird.

use smallvec::SmallVec;

use super::nine::{self, is_nine_by_nine};
use crate::board::Digit;
use crate::logic::words::list;
use crate::logic::{
    Board, CellId, CellSet, DigitMask, Effect, Flow, GO_ON, HouseId, Pattern, Role, Sink,
    StepBuilder, Workspace,
};

pub(crate) fn exocet<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    if !is_nine_by_nine(board) {
        return GO_ON;
    }
    for is_turned in [false, true] {
        for (row, col) in (0..9).flat_map(|row| (0..9).map(move |col| (row, col))) {
            View { board, is_turned }.search(row, col, sink)?;
        }
    }
    GO_ON
}

/// The board, perhaps with its rows and columns swapped.
struct View<'a, S: CellSet> {
    board: &'a Board<'a, S>,
    is_turned: bool,
}

impl<S: CellSet> View<'_, S> {
    fn cell(&self, row: usize, col: usize) -> CellId {
        if self.is_turned { nine::cell(col, row) } else { nine::cell(row, col) }
    }

    fn column(&self, col: usize) -> HouseId {
        if self.is_turned { nine::row(col) } else { nine::column(col) }
    }

    /// Reports the exocets whose base is the other two cells of `row` in the box of `col`.
    fn search(&self, row: usize, col: usize, sink: &mut dyn Sink<S>) -> Flow {
        let (board, [upper, lower]) = (self.board, nine::beside(row));
        let base = S::of(nine::beside(col).map(|col| self.cell(row, col)));
        let digits = board.candidates_in(base);
        if !base.is_within(board.open_cells()) || !(3..=4).contains(&digits.len()) {
            return GO_ON;
        }
        // A target is the one cell of its column in the band that can take a digit from the base.
        let targets_in = |stack: usize| {
            let columns = 3 * stack..3 * stack + 3;
            let places = columns.flat_map(|col| [(upper, lower, col), (lower, upper, col)]);
            let fitting = places.filter(move |&(row, companion, col)| {
                !board.candidates(self.cell(row, col)).misses(digits)
                    && held_in(board, S::single(self.cell(companion, col))).misses(digits)
            });
            fitting.map(|(row, _, col)| (row, col))
        };
        let [near, far] = [1, 2].map(|step| (col / 3 + step) % 3);
        for targets in targets_in(near).flat_map(|one| targets_in(far).map(move |it| [one, it])) {
            let lines = [col, targets[0].1, targets[1].1];
            let rest = (0..9).filter(|other| other / 3 != row / 3);
            let rest = S::of(rest.flat_map(|row| lines.map(|col| self.cell(row, col))));
            let cover = |digit| {
                let cells = rest & (board.places(digit) | board.filled(digit));
                Some((digit, two_houses_over(board, cells)?))
            };
            let Some(covers) = digits.iter().map(cover).collect() else { continue };
            // The third box has the digit of a target in the third row, away from the other target.
            let mirror = |(own_row, _), (_, other_col)| {
                let third = if own_row == upper { lower } else { upper };
                S::of(nine::beside(other_col).map(|col| self.cell(third, col)))
            };
            let exocet = Exocet {
                base,
                digits,
                targets: targets.map(|(row, col)| self.cell(row, col)),
                mirrors: [mirror(targets[0], targets[1]), mirror(targets[1], targets[0])],
                lines: lines.map(|col| self.column(col)),
                rest,
                covers,
            };
            sink.report(&exocet.effect(board), &exocet)?;
        }
        GO_ON
    }
}

/// The digits that any of `cells` holds or may hold.
fn held_in<S: CellSet>(board: &Board<S>, cells: S) -> DigitMask {
    board.digits().filter(|&digit| cells.meets(board.places(digit) | board.filled(digit))).collect()
}

/// One or two houses that hold all of `cells`.
fn two_houses_over<S: CellSet>(board: &Board<S>, cells: S) -> Option<SmallVec<[HouseId; 2]>> {
    let geometry = board.geometry();
    geometry.houses_of(cells.first()?).find_map(|house| match cells - geometry.house(house) {
        left if left.is_empty() => Some([house].into_iter().collect()),
        left => Some([house, geometry.houses_holding(left).next()?].into()),
    })
}

struct Exocet<S> {
    base: S,
    digits: DigitMask,
    targets: [CellId; 2],
    /// For each target, two cells of which one has the same digit.
    mirrors: [S; 2],
    /// The three lines that cross the band, and their cells outside it.
    lines: [HouseId; 3],
    rest: S,
    /// For each digit of the base, houses that hold all its places in `rest`.
    covers: Vec<(Digit, SmallVec<[HouseId; 2]>)>,
}

impl<S: CellSet> Exocet<S> {
    fn effect(&self, board: &Board<S>) -> Effect<S> {
        let mut effect = Effect::default();
        let mut keep = |cells: S, kept: DigitMask| {
            for digit in (board.candidates_in(cells) - kept).iter() {
                effect.eliminate(digit, cells & board.places(digit));
            }
        };
        let mut in_targets = DigitMask::EMPTY;
        for (target, mirror) in self.targets.into_iter().zip(self.mirrors) {
            let left = board.candidates(target) & self.digits & held_in(board, mirror);
            keep(S::single(target), left);
            let can_match = |&cell: &CellId| !held_in(board, S::single(cell)).misses(left);
            if let Some(twin) = S::of(mirror.iter().filter(can_match)).only() {
                keep(S::single(twin), left);
            }
            in_targets |= left;
        }
        keep(self.base, in_targets);
        effect
    }

    /// Whether the step rests on the cells that repeat the targets.
    fn uses_mirrors(&self, effect: &Effect<S>) -> bool {
        let is_target = |cell| self.targets.contains(&cell);
        effect.eliminated().any(|it| !is_target(it.cell) || self.digits.contains(it.digit))
    }
}

impl<S: CellSet> Pattern<S> for Exocet<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let targets = S::of(self.targets);
        step.mark_digits(self.digits, self.base, Role::Pivot);
        step.mark_digits(self.digits, targets, Role::Fin);
        self.lines.into_iter().for_each(|line| step.mark_house(line, Role::Base));
        let mut covers = Vec::new();
        for (digit, houses) in &self.covers {
            let cells = self.rest & (step.board.places(*digit) | step.board.filled(*digit));
            step.mark(*digit, cells, Role::Base);
            let houses = step.houses(houses.iter().copied(), "and");
            covers.push(format!("{} to {houses}", step.digit(*digit)));
        }
        let mut mirrors = String::new();
        if self.uses_mirrors(step.effect) {
            step.mark_cells(self.mirrors[0] | self.mirrors[1]);
            let [one, other] = self.targets.map(|cell| step.cell(cell));
            let [first, second] = self.mirrors.map(|cells| step.cells(cells, "or"));
            mirrors = format!(
                " The three boxes then need the digit of {one} again in {first}, and that of {other} in {second}."
            );
        }
        let mut lines = self.lines;
        lines.sort_unstable();
        format!(
            "The base cells {} hold two of {}. Each of those two must appear three times in {}. \
             Outside the three boxes in line with the base, it can appear there only twice, since \
             those places keep {}. Inside them, only the targets {} are left for it. So the targets \
             hold the same two digits as the base.{mirrors} So {}.",
            step.cells(self.base, "and"),
            step.digits(self.digits, "and"),
            step.houses(lines, "and"),
            list(covers, "and"),
            step.cells(targets, "and"),
            step.conclusion(),
        )
    }
}
