//! Asking the solver about variant boards in ways that leave no trace of how it searches.
//!
//! Only "none", "one" and "several" steer the generator, and a question costs the same however long
//! it took. So a faster solver gives a seed the same puzzle. The exception is a search that passes
//! [`PROOF_MILLISECONDS`], which is rare up to 9x9.

use super::tools::MICROSECONDS_PER_MILLISECOND;
use crate::board::sealed::Parts;
use crate::board::{DigitSet, Geometry, Layout, Puzzle, RuleKind};
use crate::cancel::Cancelled;
use crate::random::Random;
use crate::search::{Counted, Outcome, Solver, WORK_PER_MILLISECOND};

/// How long one search may take.
const PROOF_MILLISECONDS: u64 = 300;
/// The same for the first grid of a board, which no other choice could stand in for.
const FIRST_GRID_MILLISECONDS_PER_CELL: u64 = 10;

/// What a question costs for each cell of the board, in rough microseconds.
const WORK_PER_CELL: u64 = 3;

/// A solver, and the work that it has been put to.
pub(super) struct Verdicts<'a> {
    pub solver: &'a mut Solver,
    pub work: &'a mut u64,
}

impl Verdicts<'_> {
    /// Whether it is proved that some grid keeps the rules.
    pub(super) fn has_a_grid(&mut self, layout: &Layout) -> Result<bool, Cancelled> {
        let allowed = vec![layout.digits(); layout.cell_count()];
        Ok(self.count(layout, &allowed, 1, PROOF_MILLISECONDS)?.is_some_and(|it| it.count > 0))
    }

    /// Whether these givens, which have a solution, have no other; `None` if that is not proved
    /// either way.
    pub(super) fn is_unique(
        &mut self,
        layout: &Layout,
        givens: &[u8],
    ) -> Result<Option<bool>, Cancelled> {
        let allowed = Puzzle::from_valid(layout.clone(), givens).allowed();
        Ok(self.count(layout, &allowed, 2, PROOF_MILLISECONDS)?.map(|it| it.count == 1))
    }

    /// The first of `kinds` that the puzzle is not proved to need.
    pub(super) fn idle_kind(
        &mut self,
        kinds: &[RuleKind],
        layout: &Layout,
        givens: &[u8],
    ) -> Result<Option<RuleKind>, Cancelled> {
        for &kind in kinds {
            if let Some(looser) = layout.without(kind)
                && self.is_unique(&looser, givens)? != Some(false)
            {
                return Ok(Some(kind));
            }
        }
        Ok(None)
    }

    /// A random grid. It guesses a few digits at a time, and keeps them if a solution is left, until
    /// just one is.
    pub(super) fn random_grid(
        &mut self,
        layout: &Layout,
        random: &mut Random,
    ) -> Result<Outcome, Cancelled> {
        let geometry = Geometry::new(layout);
        let mut guesses = Guesses::new(&geometry, random);
        let milliseconds = FIRST_GRID_MILLISECONDS_PER_CELL * layout.cell_count() as u64;
        let Some(mut known) = self.count(layout, &guesses.allowed, 2, milliseconds)? else {
            return Ok(Outcome::Undecided);
        };
        let mut stride = layout.digit_count() / 2;
        while known.count > 1 {
            let mut trial = guesses.clone();
            let Some((cell, digit)) = trial.guess(random) else { break };
            let more = (1..stride).map_while(|_| trial.guess(random)).count();
            let found = if trial.is_stuck() {
                Some(Counted::default())
            } else {
                self.count(layout, &trial.allowed, 2, PROOF_MILLISECONDS)?
            };
            match found {
                None => break,
                Some(found) if found.count > 0 => {
                    (guesses, known, stride) = (trial, found, stride + stride.div_ceil(2));
                }
                Some(_) if more > 0 => stride = more.div_ceil(2),
                Some(_) => guesses.narrow(cell, guesses.allowed[cell] - digit),
            }
        }
        Ok(if known.count == 0 { Outcome::NoSolution } else { Outcome::Found(known.solution) })
    }

    fn count(
        &mut self,
        layout: &Layout,
        allowed: &[DigitSet],
        limit: u64,
        milliseconds: u64,
    ) -> Result<Option<Counted>, Cancelled> {
        let budget = milliseconds * WORK_PER_MILLISECOND;
        let counted = self.solver.count_within(layout, allowed, limit, budget)?;
        *self.work += match counted {
            Some(_) => WORK_PER_CELL * layout.cell_count() as u64,
            None => milliseconds * MICROSECONDS_PER_MILLISECOND,
        };
        Ok(counted)
    }
}

/// A board that is being filled. It knows only that peers differ, which spares the solver the
/// plainest mistakes.
#[derive(Clone)]
struct Guesses<'a> {
    geometry: &'a Geometry,
    allowed: Vec<DigitSet>,
}

impl<'a> Guesses<'a> {
    fn new(geometry: &'a Geometry, random: &mut Random) -> Self {
        let layout = geometry.layout();
        let any_digit = layout.digits().iter().take(1).collect();
        // A hole is in no house, so it can pass for a filled cell.
        let allowed = |cell| if layout.has_cell(cell) { layout.digits() } else { any_digit };
        let mut guesses = Self { geometry, allowed: layout.cells().map(allowed).collect() };
        // Where digits only have to differ, any order of a house does as well as any other. Choosing
        // one spares a proof that there is no grid from trying them all.
        if layout.rule_beyond_peers().is_none() {
            let mut digits: Vec<DigitSet> = layout.digits().iter().map(DigitSet::from).collect();
            random.shuffle(&mut digits);
            for (&cell, digit) in geometry.cells_of(0).iter().zip(digits) {
                guesses.narrow(cell.into(), digit);
            }
        }
        guesses
    }

    /// Gives a random digit to the first of the cells with the least choice; `None` if none has any.
    fn guess(&mut self, random: &mut Random) -> Option<(usize, DigitSet)> {
        let open = (0..self.allowed.len()).filter(|&cell| self.allowed[cell].len() > 1);
        let cell = open.min_by_key(|&cell| self.allowed[cell].len())?;
        let digit = self.allowed[cell].iter().nth(random.below(self.allowed[cell].len()))?.into();
        self.narrow(cell, digit);
        Some((cell, digit))
    }

    /// Leaves `cell` only `digits`, and follows the naked singles.
    fn narrow(&mut self, cell: usize, digits: DigitSet) {
        self.allowed[cell] = digits;
        if digits.len() == 1 {
            for peer in self.geometry.peers(cell).into_iter().map(usize::from) {
                if !(self.allowed[peer] & digits).is_empty() {
                    self.narrow(peer, self.allowed[peer] - digits);
                }
            }
        }
    }

    fn is_stuck(&self) -> bool {
        self.allowed.contains(&DigitSet::EMPTY)
    }
}
