//! The canonical form of a jigsaw, which has only the eight symmetries of the square.

use super::relabelled;
use crate::board::{Puzzle, Turn};

/// The turn or reflection with the least regions, and of those the least values.
pub(super) fn least_turn(puzzle: &Puzzle, regions: &[u8]) -> Puzzle {
    let layout = puzzle.layout();
    let image = |turn: Turn| {
        let turned_regions = turn.board(layout, regions).into_iter().map(|region| region + 1);
        (relabelled(turned_regions), relabelled(turn.board(layout, puzzle.values()).into_iter()))
    };
    let turns = Turn::ALL.into_iter().filter(|turn| turn.keeps_windows(layout));
    let (regions, values) = turns.map(image).min().expect("the first turn changes nothing");
    Puzzle::from_valid(layout.with_regions(&regions), &values)
}
