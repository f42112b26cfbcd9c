//! The state that techniques read: one bitboard of candidates for each digit.

use super::cell_set::Small;
use super::{BitGeometry, CellId, CellSet, DigitMask, Effect};
use crate::bits::ones;
use crate::board::{Digit, Position};

/// A position as bitboards. It is `Copy`, so a technique can try things out on a copy.
///
/// A filled cell has no candidates, and neither has a peer of it for that digit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Board<'a, S: CellSet> {
    geometry: &'a BitGeometry<S>,
    places: S::PerDigit,
    filled: S::PerDigit,
    open: S,
    givens: S,
    is_sukaku: bool,
}

impl<'a, S: CellSet> Board<'a, S> {
    /// The start of a puzzle, from its cells in reading order with 0 for a blank.
    pub(crate) fn new(geometry: &'a BitGeometry<S>, values: &[u8]) -> Self {
        let (mut filled, mut seen) = (S::PerDigit::default(), S::PerDigit::default());
        let mut givens = S::EMPTY;
        // Finding the givens by a mask saves a mispredicted branch for every other cell.
        for (chunk, values) in values.chunks(64).enumerate() {
            let given = values.iter().rev().fold(0, |mask, &v| mask << 1 | u64::from(v != 0));
            for offset in ones(given) {
                let cell = CellId::new(chunk * 64 + offset);
                let index = usize::from(values[offset]) - 1;
                filled[index] |= S::single(cell);
                seen[index] |= geometry.peers(cell);
                givens |= S::single(cell);
            }
        }
        let open = geometry.all_cells() - givens;
        let mut places = S::PerDigit::default();
        for index in 0..geometry.size() {
            places[index] = open - seen[index];
        }
        Self { geometry, places, filled, open, givens, is_sukaku: false }
    }

    /// A player's position. A cell without notes has every candidate that its peers allow.
    pub(crate) fn from_position(geometry: &'a BitGeometry<S>, position: &Position) -> Self {
        let mut board = Self::new(geometry, position.filled().values());
        let givens = position.puzzle().values();
        board.givens = S::of(geometry.all_cells().iter().filter(|cell| givens[cell.index()] != 0));
        for cell in board.open.iter() {
            let notes = position.notes(geometry.coordinates(cell));
            if notes.is_empty() {
                continue;
            }
            for digit in board.digits().filter(|&digit| !notes.contains(digit)) {
                board.eliminate(digit, S::single(cell));
            }
        }
        board
    }

    /// Makes the candidates part of the puzzle: without them it would have more solutions.
    pub(crate) fn make_sukaku(&mut self) {
        self.is_sukaku = true;
    }

    /// Whether a missing candidate may be a rule of the puzzle, as against a deduction.
    pub(crate) fn is_sukaku(&self) -> bool {
        self.is_sukaku
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &'a BitGeometry<S> {
        self.geometry
    }

    /// Whether this is the plain 9x9 board.
    #[inline]
    pub(crate) fn is_classic(&self) -> bool {
        // The first test is a constant, which keeps the code for 9x9 out of the wider boards.
        S::MAX_SIZE == Small::MAX_SIZE && self.geometry.layout().is_classic()
    }

    /// Every digit of the layout.
    #[inline]
    pub(crate) fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<S> {
        (0..self.geometry.size()).map(Digit::from_index)
    }

    /// The digits that are still a candidate somewhere.
    #[inline]
    pub(crate) fn open_digits(&self) -> impl Iterator<Item = Digit> + Clone {
        self.digits().filter(|&digit| !self.places(digit).is_empty())
    }

    /// The open cells that have `digit` as a candidate.
    #[inline]
    pub(crate) fn places(&self, digit: Digit) -> S {
        self.places[digit.index()]
    }

    /// The places of every digit. It changes with every step, so it can key a cache.
    #[inline]
    pub(crate) fn all_places(&self) -> &S::PerDigit {
        &self.places
    }

    /// The cells that hold `digit`, given or placed.
    #[inline]
    pub(crate) fn filled(&self, digit: Digit) -> S {
        self.filled[digit.index()]
    }

    #[inline]
    pub(crate) fn open_cells(&self) -> S {
        self.open
    }

    pub(crate) fn givens(&self) -> S {
        self.givens
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: CellId) -> DigitMask {
        let if_there = |digit| DigitMask::single_if(self.places(digit).contains(cell), digit);
        self.digits().fold(DigitMask::EMPTY, |all, digit| all | if_there(digit))
    }

    /// The digits that are a candidate in any of `cells`.
    pub(crate) fn candidates_in(&self, cells: S) -> DigitMask {
        self.digits().filter(|&digit| self.places(digit).meets(cells)).collect()
    }

    pub(crate) fn candidate_count(&self) -> usize {
        self.digits().map(|digit| self.places(digit).len()).sum()
    }

    /// The cells that have exactly `COUNT` candidates: `cells_with::<2>()` are the bivalue cells.
    #[inline]
    pub(crate) fn cells_with<const COUNT: usize>(&self) -> S {
        let (mut at_least, mut more) = ([S::EMPTY; COUNT], S::EMPTY);
        for &places in &self.places.as_ref()[..self.geometry.size()] {
            more |= at_least[COUNT - 1] & places;
            for count in (1..COUNT).rev() {
                at_least[count] |= at_least[count - 1] & places;
            }
            at_least[0] |= places;
        }
        at_least[COUNT - 1] - more
    }

    #[inline]
    pub(crate) fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// Fills `cell`, and takes `digit` from its peers.
    #[inline]
    pub(crate) fn place(&mut self, cell: CellId, digit: Digit) {
        self.fill(digit, S::single(cell), self.geometry.peers(cell));
    }

    /// Fills `cells` at once, where `peers` is every cell that sees one of them.
    #[inline]
    pub(crate) fn fill(&mut self, digit: Digit, cells: S, peers: S) {
        for index in 0..self.geometry.size() {
            self.places[index] -= cells;
        }
        self.places[digit.index()] -= peers;
        self.filled[digit.index()] |= cells;
        self.open -= cells;
    }

    /// Records work that was done elsewhere: `digit` fills `cells`, and has `places` left. The board
    /// is in order again once every digit has been settled.
    #[inline]
    pub(crate) fn settle(&mut self, digit: Digit, cells: S, places: S) {
        self.places[digit.index()] = places;
        self.filled[digit.index()] |= cells;
        self.open -= cells;
    }

    #[inline]
    pub(crate) fn eliminate(&mut self, digit: Digit, cells: S) {
        self.places[digit.index()] -= cells;
    }

    pub(crate) fn apply(&mut self, effect: &Effect<S>) {
        for (digit, cells) in effect.eliminations() {
            self.eliminate(digit, cells);
        }
        if let Some((digit, cells)) = effect.placement() {
            cells.iter().for_each(|cell| self.place(cell, digit));
        }
    }
}
