//! Filling a book with new puzzles.

use ninefold::logic::{self, Level, LogicError};
use ninefold_print::{Book, Entry, PrintError};

use super::Volume;
use crate::commands::draw::outcome::refusal;
use crate::input::RuleArgs;
use crate::progress::Progress;
use crate::recipe::RecipeArgs;
use crate::status::Failure;

/// The puzzles are held in memory until they are sorted, and this is already some 30,000 pages.
const MOST_PUZZLES: u64 = 100_000;
/// After this many repeats in a row, a recipe is taken to have no more puzzles.
const MOST_REPEATS: u64 = 2000;

/// The share of the book that falls to one level of the list.
#[derive(Clone, Copy, Default)]
struct Quota {
    wanted: u64,
    found: u64,
    repeats: u64,
    most_repeats: u64,
}

/// Takes the puzzles that `generate` would print. Each repeat gives way to a later puzzle of the
/// same level.
pub fn fill(volume: &mut Volume, recipe: &RecipeArgs, rules: &RuleArgs) -> Result<(), Failure> {
    let (book, allows_copies) = (&mut volume.book, volume.allows_copies || recipe.gentle);
    let count = recipe.count.unwrap_or(1);
    if !(1..=MOST_PUZZLES).contains(&count) {
        let message = format_args!("a book takes 1 to {MOST_PUZZLES} puzzles, not {count}");
        return Err(Failure::invalid(message));
    }
    let size = rules.rules()?.layout().map_err(Failure::invalid)?.size();
    if size > logic::MAX_SIZE {
        let cause = LogicError::TooLarge(size);
        return Err(Failure::invalid(format_args!("a book needs each puzzle's level: {cause}")));
    }
    let mut run = recipe.run(rules)?;
    let levels = &recipe.difficulty;
    let turn_of = |index: u64| (index % levels.len().max(1) as u64) as usize;
    // From the same seed, the puzzles of earlier volumes and sections all come up again first.
    let (before, alphabet) = (book.len() as u64, run.alphabet.clone());
    let most_repeats = MOST_REPEATS + volume.excluded + before;
    let mut quotas = vec![Quota { most_repeats, ..Quota::default() }; levels.len().max(1)];
    run.indices.clone().for_each(|index| quotas[turn_of(index)].wanted += 1);
    run.indices.end = u64::MAX;

    let progress = Progress::new("puzzles", Some(count));
    let outcome = run.in_pieces(
        volume.limits,
        Vec::new,
        |maker, indices, piece| {
            maker.each(indices, |made, generator| {
                let turn = turn_of(made.index);
                let level = match levels.get(turn) {
                    Some(&level) => level,
                    None => generator.rating(&made.puzzle)?.map_or(Level::Extreme, |r| r.level),
                };
                let entry = Entry::generated(made, level, alphabet.clone());
                piece.push((turn, if allows_copies { entry.allowing_copies() } else { entry }));
                Ok(())
            })
        },
        |piece| {
            for (turn, entry) in piece {
                progress.advance(quotas[turn].offer(book, entry, levels.get(turn))?.into());
                if book.len() as u64 == before + count {
                    // The book has seen enough, and so ends the run as a closed pipe would.
                    return Err(Failure::ClosedPipe);
                }
            }
            Ok(())
        },
    );
    match outcome {
        _ if book.len() as u64 == before + count => Ok(()),
        Ok(()) => Err(Failure::invalid("--start leaves too few indices to replace the repeats")),
        failure => failure,
    }
}

impl Quota {
    /// Tells whether the book took `entry`.
    fn offer(
        &mut self,
        book: &mut Book,
        entry: Entry,
        level: Option<&Level>,
    ) -> Result<bool, Failure> {
        if self.found == self.wanted {
            return Ok(false);
        }
        match book.add(entry) {
            Ok(()) => (self.found, self.repeats) = (self.found + 1, 0),
            Err(PrintError::Repeat(_) | PrintError::Excluded) => self.repeats += 1,
            Err(error) => return Err(refusal(error)),
        }
        if self.repeats == self.most_repeats {
            let Self { wanted, found, repeats, .. } = self;
            let level = level.map(|level| format!(" {level}")).unwrap_or_default();
            return Err(Failure::gave_up(format_args!(
                "gave up: found {found} of {wanted}{level} puzzles, and the next {repeats} were \
                 all disguised copies; ask for fewer, or allow more with --symmetry none, \
                 a range of --clues or --gentle"
            )));
        }
        Ok(self.repeats == 0)
    }
}
