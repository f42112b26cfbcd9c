//! Growing a line that is easy to follow: mostly straight, with no sharp bend, and clear of itself.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::room::{Footprint, SLANTED, STRAIGHT};
use super::sketch::{Sketcher, touch};
use crate::board::{Cell, Cells, Place};
use crate::random::Random;

/// A line may grow so many times in a row without holding. An arrow holds only once it is whole.
const MOST_STEPS_ASTRAY: usize = 4;

/// How much a line likes to go on as it is, to take a step to a side, and to take one to a corner.
const LIKING_AHEAD: usize = 5;
const LIKING_STRAIGHT: usize = 4;
const LIKING_SLANTED: usize = 3;
/// Each liking is multiplied by a random number below this.
const CHANCE: usize = 1000;

impl Sketcher<'_> {
    /// A line from `start` of up to `length` cells, not counting an arrow's circle.
    pub(super) fn line(&mut self, start: Cell, length: usize) -> Option<Footprint> {
        let circle = if self.place == Place::Arrow { self.proposal.circle } else { 0 };
        let layout = self.board.layout();
        let mut path: Cells =
            layout.ray(start, STRAIGHT[self.random.below(4)]).take(circle.max(1)).collect();
        if path.len() < circle || !path.iter().all(|&cell| self.room.is_free(cell)) {
            return None;
        }
        let footprint = |path: &Cells| Footprint {
            partners: Cells::from_slice(&path[..circle]),
            cells: Cells::from_slice(&path[circle..]),
        };
        let (mut longest, mut steps_astray) = (None, 0);
        while steps_astray <= MOST_STEPS_ASTRAY {
            let choices = self.longer_paths(&path);
            let Some(first) = choices.first().filter(|it| it.len() <= circle + length) else {
                break;
            };
            match choices.iter().find(|path| self.clue_at(&footprint(path)).is_some()) {
                Some(holding) => {
                    (path, steps_astray) = (holding.clone(), 0);
                    longest = Some(footprint(&path));
                }
                None => (path, steps_astray) = (first.clone(), steps_astray + 1),
            }
        }
        longest.filter(|line| self.lengths().contains(&line.cells.len()))
    }

    /// The ways in which `path` can grow, in a random order that favours the handsome ones.
    fn longer_paths(&mut self, path: &Cells) -> Vec<Cells> {
        let mut paths = self.with_another_cell(path);
        if self.proposal.grows_from_middle {
            paths.iter_mut().for_each(|path| path.reverse());
            paths = paths.iter().flat_map(|path| self.with_another_cell(path)).collect();
        }
        paths
    }

    fn with_another_cell(&mut self, path: &Cells) -> Vec<Cells> {
        let [earlier @ .., last] = &path[..] else { return Vec::new() };
        let heading = earlier.last().map(|&before| step_between(before, *last));
        let mut choices = SmallVec::<[(usize, Cell); 8]>::new();
        for step in STRAIGHT.into_iter().chain(SLANTED) {
            if let Some(next) = self.board.layout().step(*last, step)
                && heading.is_none_or(|(down, right)| down * step.0 + right * step.1 >= 0)
                && !earlier.iter().any(|&cell| touch(cell, next))
                && self.room.allows_step(*last, next)
            {
                choices.push((liking(step, heading, self.random), next));
            }
        }
        choices.sort_by_key(|&(liking, _)| Reverse(liking));
        choices.iter().map(|&(_, next)| path.iter().copied().chain([next]).collect()).collect()
    }
}

fn liking(step: (i8, i8), heading: Option<(i8, i8)>, random: &mut Random) -> usize {
    let usual = if Some(step) == heading {
        LIKING_AHEAD
    } else if STRAIGHT.contains(&step) {
        LIKING_STRAIGHT
    } else {
        LIKING_SLANTED
    };
    usual * random.below(CHANCE)
}

/// The rows down and columns right from one cell to another.
pub(super) fn step_between(from: Cell, to: Cell) -> (i8, i8) {
    (to.row() as i8 - from.row() as i8, to.col() as i8 - from.col() as i8)
}

/// How often a line changes its direction.
pub(super) fn bends(line: &Footprint) -> i32 {
    let is_bend =
        |three: &&[Cell]| step_between(three[0], three[1]) != step_between(three[1], three[2]);
    line.all().windows(3).filter(is_bend).count() as i32
}
