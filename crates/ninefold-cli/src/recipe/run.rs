//! Making new puzzles on all threads.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ninefold::format::Alphabet;
use ninefold::generate::{GenerateError, Generated, Generator, Recipe};

use crate::limits::Limits;
use crate::pool;
use crate::status::Failure;

/// Puzzle `i` is made to recipe `i` modulo their number.
pub struct Run {
    pub(super) recipes: Vec<Recipe>,
    /// The symbols in which to write them.
    pub alphabet: Alphabet,
    pub seed: u64,
    pub indices: Range<u64>,
}

/// One thread's generators, one for each recipe.
pub struct Generators(Vec<Generator>);

impl Run {
    /// The first recipe. The others differ from it only in their level.
    pub fn recipe(&self) -> &Recipe {
        &self.recipes[0]
    }

    /// Makes the run in pieces on all threads, and delivers them in order.
    ///
    /// `make` fills a piece for some indices. If it fails, what it had made is still delivered.
    pub fn in_pieces<Piece: Send>(
        &self,
        limits: &Limits,
        new_piece: impl Fn() -> Piece + Sync,
        make: impl Fn(&mut Generators, Range<u64>, &mut Piece) -> Result<(), GenerateError> + Sync,
        mut deliver: impl FnMut(Piece) -> Result<(), Failure> + Send,
    ) -> Result<(), Failure> {
        let stop = Arc::new(AtomicBool::new(false));
        let cancel = limits.timer().cancel_or(&stop);
        let mut left = self.indices.clone();
        pool::in_order(
            limits.threads(),
            |items| pool::next_indices(&mut left, items),
            || {
                let generators =
                    self.recipes.iter().flat_map(|recipe| Generator::new(recipe, self.seed));
                let mut own =
                    Generators(generators.map(|one| one.with_cancel(cancel.clone())).collect());
                let (new_piece, make) = (&new_piece, &make);
                move |indices| {
                    let mut piece = new_piece();
                    let made = make(&mut own, indices, &mut piece);
                    (piece, made)
                }
            },
            |(piece, made)| {
                let delivered = deliver(piece).and(made.map_err(failure));
                stop.store(delivered.is_err(), Ordering::Relaxed);
                delivered
            },
        )
    }
}

impl Generators {
    /// Shows each puzzle at `indices` to `each` in order, up to the first that cannot be made.
    pub fn each(
        &mut self,
        indices: Range<u64>,
        mut each: impl FnMut(Generated, &mut Generator) -> Result<(), GenerateError>,
    ) -> Result<(), GenerateError> {
        let turns = self.0.len() as u64;
        let mut made = Vec::new();
        for (turn, generator) in (0..).zip(&mut self.0) {
            let own = |index: u64| index.saturating_sub(turn).div_ceil(turns);
            let mut until_failure = Vec::new();
            for puzzle in generator.puzzles(own(indices.start)..own(indices.end)) {
                let has_failed = puzzle.is_err();
                until_failure.push(puzzle);
                if has_failed {
                    break;
                }
            }
            made.push(until_failure.into_iter());
        }
        for index in indices {
            let turn = (index % turns) as usize;
            let mut puzzle = made[turn].next().unwrap_or(Err(GenerateError::OutOfReach))?;
            puzzle.index = index;
            each(puzzle, &mut self.0[turn])?;
        }
        Ok(())
    }

    pub fn first(&mut self) -> &mut Generator {
        &mut self.0[0]
    }
}

fn failure(error: GenerateError) -> Failure {
    match error {
        GenerateError::Cancelled(_) => Failure::out_of_time(),
        GenerateError::NoSolution | GenerateError::Impossible(_) => Failure::invalid(error),
        _ => Failure::gave_up(format_args!("gave up: {error}; loosen it, or raise --effort")),
    }
}
