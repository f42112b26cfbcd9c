//! The board as the clue steps read it: cell by cell, whatever the width of its cell sets.

use smallvec::SmallVec;

use super::digits::Masks;
use super::rule::Rule;
use super::{Cells, Rulebook};
use crate::logic::{CandidateId, CellId, CellSet, DigitMask};

/// Cells, each with digits that it loses.
pub(crate) type Losses = SmallVec<[(CellId, DigitMask); 12]>;

/// Adds to `losses`, which then still names each cell once.
#[inline]
pub(crate) fn lose(losses: &mut Losses, cell: CellId, digits: DigitMask) {
    if digits.is_empty() {
        return;
    }
    match losses.iter_mut().find(|(known, _)| *known == cell) {
        Some((_, lost)) => *lost |= digits,
        None => losses.push((cell, digits)),
    }
}

/// The candidates of each open cell, and the digit of each filled one.
#[derive(Clone, Debug)]
pub(crate) struct Notes {
    pub digits: Vec<DigitMask>,
    pub open: Cells,
}

/// What an argument takes for granted. The easiest need no pencil marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// The digits that stand in the clue's own cells.
    Filled,
    Candidates,
}

impl Notes {
    #[inline]
    pub(crate) fn of(&self, cell: CellId) -> DigitMask {
        self.digits[cell.index()]
    }

    #[inline]
    pub(crate) fn is_open(&self, cell: CellId) -> bool {
        self.open.contains(cell)
    }

    #[inline]
    pub(crate) fn open_count(&self, rule: &Rule) -> usize {
        rule.cells.iter().filter(|&&cell| self.is_open(cell)).count()
    }

    pub(crate) fn candidates(&self) -> impl Iterator<Item = CandidateId> {
        let of_cell = |cell| self.of(cell).iter().map(move |digit| CandidateId::new(cell, digit));
        self.open.cells().flat_map(of_cell)
    }

    /// What the open cells lose if `cell` holds one of `digits`.
    pub(crate) fn losses_if(&self, book: &Rulebook, cell: CellId, digits: DigitMask) -> Losses {
        let mut losses = Losses::new();
        if digits.is_single() {
            let peers = (book.peers[cell.index()] & self.open).cells();
            losses.extend(peers.filter(|&it| !self.of(it).misses(digits)).map(|it| (it, digits)));
        }
        lose(&mut losses, cell, self.of(cell) - digits);
        losses
    }

    /// What the cells of `rule` may hold, as far as `basis` shows.
    #[inline]
    pub(crate) fn masks(&self, book: &Rulebook, rule: &Rule, basis: Basis) -> Masks {
        let mut masks = rule.masks(&self.digits);
        if basis == Basis::Filled {
            for (place, &cell) in rule.cells.iter().enumerate() {
                if self.is_open(cell) {
                    let seen = rule.seen_from(place).map(|other| rule.cells[other]);
                    let filled = seen.filter(|&other| !self.is_open(other));
                    masks[place] = filled.fold(book.digits, |left, other| left - self.of(other));
                }
            }
        }
        masks
    }

    /// What the cells of `rule` lose if they are left with `masks`.
    #[inline]
    pub(crate) fn losses(&self, rule: &Rule, masks: &[DigitMask]) -> Losses {
        let mut losses = Losses::new();
        for (&cell, &left) in rule.cells.iter().zip(masks) {
            if !self.of(cell).is_within(left) && self.is_open(cell) {
                losses.push((cell, self.of(cell) - left));
            }
        }
        losses
    }
}
