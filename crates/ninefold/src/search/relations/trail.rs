//! The candidates of the board, and each change to them since the search began, with its reason.

use super::digits::Digits;

/// Why a cell lost candidates.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reason {
    /// It was guessed, or all that was left to try.
    Guess,
    /// This peer holds the digit.
    Peer(u16),
    /// The digit that it keeps has no other place in this house.
    Hidden(u16),
    /// The other cell of a pair has no partner for them. The table leads back to that cell.
    Link { other: u16, partners: u16 },
    /// This narrower, of which it is a cell, has no use for them.
    Narrower(u32),
    /// The cells of this narrower must hold the digit, and it sees all that can.
    Required(u32),
    /// Every other way out of this nogood is closed.
    Nogood(u32),
}

/// The statement that a cell holds one of some digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Claim {
    pub cell: u16,
    pub digits: Digits,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    pub claim: Claim,
    pub before: Digits,
    pub reason: Reason,
}

/// A dead end.
#[derive(Clone, Copy, Debug)]
pub(super) enum Conflict {
    /// A claim that had to be true left its cell with nothing.
    Cell(Claim, Reason),
    /// This narrower cannot hold.
    Narrower(u32),
}

#[derive(Debug)]
pub(super) struct Trail {
    pub candidates: Vec<Digits>,
    pub changes: Vec<Change>,
    /// How many of the changes have had their consequences drawn.
    pub propagated: usize,
    /// Where each guess stands in `changes`.
    guesses: Vec<usize>,
    /// The candidates just before each guess, end to end.
    snapshots: Vec<Digits>,
}

impl Claim {
    pub(super) fn new(cell: usize, digits: Digits) -> Self {
        Self { cell: cell as u16, digits }
    }

    pub(super) fn cell(self) -> usize {
        self.cell.into()
    }
}

impl Trail {
    /// Every cell starts as a change, so that the first propagation visits it.
    pub(super) fn new(candidates: Vec<Digits>) -> Self {
        let mut changes = Vec::with_capacity(8 * candidates.len());
        changes.extend(candidates.iter().enumerate().map(|(cell, &digits)| Change {
            claim: Claim::new(cell, digits),
            before: Digits::ALL,
            reason: Reason::Guess,
        }));
        Self { candidates, changes, propagated: 0, guesses: Vec::new(), snapshots: Vec::new() }
    }

    /// The number of guesses in force.
    pub(super) fn level(&self) -> usize {
        self.guesses.len()
    }

    /// The candidates as they were with only `level` guesses, where there are more now.
    pub(super) fn at_level(&self, level: usize) -> &[Digits] {
        &self.snapshots[level * self.candidates.len()..][..self.candidates.len()]
    }

    /// Where the guess that began `level` stands among the changes. The first level is 1.
    pub(super) fn start_of(&self, level: usize) -> usize {
        self.guesses[level - 1]
    }

    /// The first level at which `claim`, which is false now, was false.
    pub(super) fn level_of_failure(&self, claim: Claim) -> usize {
        let earlier = self.snapshots.iter().skip(claim.cell()).step_by(self.candidates.len());
        earlier.take_while(|candidates| candidates.meets(claim.digits)).count()
    }

    #[inline]
    pub(super) fn enforce(&mut self, claim: Claim, reason: Reason) -> Result<(), Conflict> {
        let before = self.candidates[claim.cell()];
        if !before.is_within(claim.digits) {
            if !before.meets(claim.digits) {
                return Err(Conflict::Cell(claim, reason));
            }
            self.candidates[claim.cell()] &= claim.digits;
            self.changes.push(Change { claim, before, reason });
        }
        Ok(())
    }

    /// Opens a new level with `claim`, which must be neither true nor false yet.
    pub(super) fn guess(&mut self, claim: Claim) {
        self.guesses.push(self.changes.len());
        self.snapshots.extend_from_slice(&self.candidates);
        let before = self.candidates[claim.cell()];
        self.candidates[claim.cell()] &= claim.digits;
        self.changes.push(Change { claim, before, reason: Reason::Guess });
    }

    /// Undoes all guesses but the first `level`.
    pub(super) fn back_to(&mut self, level: usize) {
        if level < self.level() {
            let cells = self.candidates.len();
            self.candidates.copy_from_slice(&self.snapshots[level * cells..][..cells]);
            self.snapshots.truncate(level * cells);
            self.changes.truncate(self.guesses[level]);
            self.guesses.truncate(level);
            self.propagated = self.changes.len();
        }
    }
}
