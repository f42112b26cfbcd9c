//! The canonical form of a puzzle with constraints or overlapping grids. They tie cells to their
//! places, so the only disguises are the eight symmetries of the square.

use super::relabelled;
use crate::board::{Layout, Puzzle, Relation, Rules, Turn};

/// The turn with the least houses, then the least constraints, then the least values.
pub(super) fn least_turn(puzzle: &Puzzle) -> Puzzle {
    let rank = |turned: &Puzzle| {
        let Rules { box_shape, regions, grids, constraints, .. } = Rules::from(turned.layout());
        (box_shape, regions, grids, constraints, turned.values().to_vec())
    };
    let turned = Turn::ALL.into_iter().filter_map(|turn| turn.puzzle(puzzle));
    turned.map(with_least_labels).min_by_key(rank).expect("the first turn changes nothing")
}

fn with_least_labels(puzzle: Puzzle) -> Puzzle {
    if !treats_digits_alike(puzzle.layout()) {
        return puzzle;
    }
    Puzzle::from_valid(puzzle.layout().clone(), &relabelled(puzzle.values().iter().copied()))
}

/// Most constraints tie digits to their values. Those that only keep cells different do not.
pub(super) fn treats_digits_alike(layout: &Layout) -> bool {
    layout.relations().iter().all(|it| matches!(it.relation, Relation::Distinct(_)))
}
