//! Between a board of some width and the clue steps, which serve every width.

use super::words::{Canvas, Writer};
use super::{Cells, Clues, Deduction, Kept, Notes, Reports, Rulebook, View, Words, finders};
use crate::board::{Digit, Geometry, House};
use crate::cancel::Cancel;
use crate::logic::{
    Argument, Board, CandidateId, CellId, CellSet, DigitMask, Effect, Flow, GO_ON, HouseId,
    Pattern, Role, Sink, StepBuilder, Technique, TechniqueSet, Workspace,
};

/// The clues of a layout, and the board that they were last asked about.
#[derive(Debug)]
pub(crate) struct ClueSteps<S: CellSet> {
    clues: Clues,
    /// The cells that had each digit, as a candidate or filled in.
    had: S::PerDigit,
    open: S,
}

impl<S: CellSet> ClueSteps<S> {
    /// `None` if the layout's constraints, if any, say no more than which cells see each other.
    pub(crate) fn new(geometry: &Geometry, cancel: &Cancel) -> Option<Box<Self>> {
        if geometry.layout().constraints().is_empty() {
            return None;
        }
        crate::first_load::needs_full_engine();
        let clues = Clues::new(geometry, cancel)?;
        Some(Box::new(Self { clues, had: S::PerDigit::default(), open: S::EMPTY }))
    }

    /// Only what differs from the last board costs anything.
    fn catch_up(&mut self, board: &Board<S>) {
        let notes = &mut self.clues.notes;
        let mut changed = self.open ^ board.open_cells();
        let mut has_gained = !board.open_cells().is_within(self.open);
        changed.iter().for_each(|cell| notes.open.toggle(cell));
        self.open = board.open_cells();
        for digit in board.digits() {
            let has = board.places(digit) | board.filled(digit);
            let had = std::mem::replace(&mut self.had[digit.index()], has);
            (has ^ had).iter().for_each(|cell| notes.digits[cell.index()] ^= digit.into());
            changed |= has ^ had;
            has_gained |= !has.is_within(had);
        }
        if has_gained {
            self.clues.kept.iter_mut().for_each(|kept| kept.spent = TechniqueSet::EMPTY);
        }
        for cell in changed.iter() {
            for &rule in &self.clues.book.rules_of[cell.index()] {
                self.clues.kept[rule as usize].spent = TechniqueSet::EMPTY;
            }
        }
    }
}

impl Clues {
    fn new(geometry: &Geometry, cancel: &Cancel) -> Option<Self> {
        let book = Rulebook::new(geometry)?;
        let digits = vec![DigitMask::EMPTY; book.layout.cell_count()];
        Some(Self {
            notes: Notes { digits, open: Cells::EMPTY },
            kept: book.rules.iter().map(|_| Kept::default()).collect(),
            implied: Default::default(),
            memo: Default::default(),
            cancel: cancel.clone(),
            book,
        })
    }
}

/// Reports the steps of `technique`, which argues from clues, to `sink`.
pub(crate) fn find<S: CellSet>(
    technique: Technique,
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let Some(steps) = &mut work.clues else { return GO_ON };
    crate::first_load::needs_full_engine();
    steps.catch_up(board);
    let want = sink.want();
    let take = &mut |view: View, deduction: &Deduction, words: Words| {
        let placing = |placed: CandidateId| Effect::placing(placed.cell, placed.digit);
        let mut effect = deduction.placement.map_or_else(Effect::default, placing);
        for &(cell, digits) in &deduction.losses {
            digits.iter().for_each(|digit| effect.eliminate(digit, S::single(cell)));
        }
        sink.report(&effect, &Finding { view, deduction, words })
    };
    finders::find(&mut steps.clues, &mut Reports { technique, want, count: 0, take })
}

struct Finding<'a> {
    view: View<'a>,
    deduction: &'a Deduction,
    words: Words<'a>,
}

impl<S: CellSet> Pattern<S> for Finding<'_> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        (self.words)(&mut Writer::new(step, self.view, self.deduction))
    }
}

impl<S: CellSet> Canvas for StepBuilder<'_, S> {
    fn mark(&mut self, cell: CellId, digits: DigitMask, role: Role) {
        self.mark_cells(S::single(cell));
        digits.iter().for_each(|digit| Self::mark(self, digit, S::single(cell), role));
    }

    fn mark_house(&mut self, house: HouseId, role: Role) {
        Self::mark_house(self, house, role);
    }

    fn exclude(&mut self, digit: Digit, cells: &[CellId], target: CellId) {
        self.weak_link((digit, S::of(cells.iter().copied())), (digit, S::single(target)));
    }

    fn argue(&mut self, argument: Argument) {
        Self::argue(self, argument);
    }

    fn symbol(&self, digit: Digit) -> String {
        self.digit(digit)
    }

    fn house(&self, house: HouseId) -> House {
        Self::house(self, house)
    }

    fn sights(&self, pairs: &[[CellId; 2]]) -> String {
        Self::sights(self, pairs.iter().map(|&[cell, seen]| (cell, S::single(seen))))
    }
}
