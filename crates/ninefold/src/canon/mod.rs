//! Canonical forms, which see through a puzzle's disguises.
//!
//! Two puzzles are equivalent when one becomes the other by relabelling the digits, transposing,
//! and reordering rows and columns so that every house stays a house of its kind. On the classic
//! board that moves bands, stacks, and the lines within them. A jigsaw may be turned and mirrored,
//! regions and all. A puzzle with constraints may only be turned and mirrored, and is
//! relabelled only if its rules treat all digits alike.

mod colours;
mod complete;
mod constrained;
mod disguise;
mod groups;
mod least;
mod lines;
#[cfg(test)]
mod tests;
mod turns;

pub use disguise::disguise;
#[cfg(test)]
pub(crate) use disguise::{Disguise, scramble};

use crate::board::{Boxes, Puzzle, Rules};
use crate::cancel::{Cancel, Cancelled};

/// The one puzzle that stands for all those equivalent to `puzzle`, in this and every later release.
///
/// On the classic board it is the one whose cells, in reading order with blanks first, sort lowest.
/// On other boards it need not be the lowest, and a large, highly regular one can take seconds. The
/// puzzle is not solved: it may be a full grid, have many solutions, or clash.
///
/// ```
/// use ninefold::{Cancel, Puzzle, canon};
///
/// let puzzle: Puzzle = format!("75{}", ".".repeat(79)).parse()?;
/// let form = canon::canonical(&puzzle, &Cancel::never())?;
/// assert_eq!(form.to_string(), format!("{}12", ".".repeat(79)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn canonical(puzzle: &Puzzle, cancel: &Cancel) -> Result<Puzzle, Cancelled> {
    match (classic_rows(puzzle), puzzle.layout().boxes()) {
        (Some(rows), _) => {
            let least = least::least_form(rows);
            Ok(Puzzle::from_valid(puzzle.layout().clone(), least.as_flattened()))
        }
        _ if !puzzle.layout().constraints().is_empty() || puzzle.layout().is_overlapping() => {
            Ok(constrained::least_turn(puzzle))
        }
        (_, Boxes::Regions(regions)) => Ok(turns::least_turn(puzzle, regions)),
        _ => lines::in_canonical_order(puzzle, cancel),
    }
}

/// A canonical form in 36 bytes, for comparing within a run: the form itself on the classic board,
/// and elsewhere a 256-bit hash of it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key([u32; 9]);

impl Key {
    /// No row of a canonical form reads as a number this large, so the two kinds never meet.
    const HASHED: u32 = u32::MAX;

    /// The key of `puzzle`.
    pub fn of(puzzle: &Puzzle, cancel: &Cancel) -> Result<Self, Cancelled> {
        let decimal = |row: [u8; 9]| row.iter().fold(0, |n, &digit| n * 10 + u32::from(digit));
        if let Some(rows) = classic_rows(puzzle) {
            return Ok(Self(least::least_form(rows).map(decimal)));
        }
        let form = canonical(puzzle, cancel)?;
        let rules = format!("{:?}", Rules::from(form.layout()));
        let hash = |seed: usize| {
            let bytes = rules.as_bytes().iter().chain(form.values());
            bytes
                .fold(colours::mix(seed as u64), |hash, &byte| colours::mix(hash ^ u64::from(byte)))
        };
        Ok(Self(std::array::from_fn(|at| if at == 0 { Self::HASHED } else { hash(at) as u32 })))
    }
}

fn classic_rows(puzzle: &Puzzle) -> Option<&least::Rows> {
    puzzle.classic_values()?.as_chunks().0.try_into().ok()
}

/// The values with their digits numbered in order of first appearance.
fn relabelled(values: impl Iterator<Item = u8>) -> Vec<u8> {
    let (mut labels, mut used) = ([0; 256], 0);
    let label = |value: u8| {
        let label = &mut labels[usize::from(value)];
        if value != 0 && *label == 0 {
            used += 1;
            *label = used;
        }
        *label
    };
    values.map(label).collect()
}
