//! The canonical form of a puzzle with constraints. They tie digits to their values and cells to
//! their places, so the only disguises are the eight symmetries of the square.

use crate::board::{Puzzle, Rules, Turn};

/// The turn with the least boxes or regions, then the least constraints, then the least values.
pub(super) fn least_turn(puzzle: &Puzzle) -> Puzzle {
    let rank = |turned: &Puzzle| {
        let Rules { box_shape, regions, constraints, .. } = Rules::from(turned.layout());
        (box_shape, regions, constraints, turned.values().to_vec())
    };
    let turned = Turn::ALL.into_iter().filter_map(|turn| turn.puzzle(puzzle));
    turned.min_by_key(rank).expect("the first turn changes nothing")
}
